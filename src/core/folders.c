#include "core/folders.h"

#include <stdlib.h>

/* CMake names the checkout and the build folder, so that a build reads its files in place. */

const char *folder_of_assets(void) {
    return ROOST_DATA_DIR "/assets";
}

const char *folder_of_shaders(void) {
    return ROOST_DATA_DIR "/shaders";
}

const char *folder_of_fonts(void) {
    return ROOST_FONT_DIR;
}

const char *folder_of_settings(Arena *arena) {
    const char *config = getenv("XDG_CONFIG_HOME");
    if (config && config[0]) {
        return arena_printf(arena, "%s/roost", config);
    }
    const char *home = getenv("HOME");
    return arena_printf(arena, "%s/.config/roost", home ? home : ".");
}
