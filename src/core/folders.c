#include "core/folders.h"

#include <stdlib.h>

/* CMake names the checkout and the build folder, so that a build reads its files in place. */

const char *folder_of_assets(void) {
    return ROOST_DATA_DIR "/assets";
}

const char *folder_of_shaders(void) {
    const char *chosen = getenv("ROOST_SHADERS");
    return chosen && chosen[0] ? chosen : ROOST_DATA_DIR "/shaders";
}

const char *folder_of_fonts(void) {
    return ROOST_FONT_DIR;
}

static const char *folder_of_user(Arena *arena, const char *variable, const char *usual) {
    const char *chosen = getenv(variable);
    if (chosen && chosen[0]) {
        return arena_printf(arena, "%s/roost", chosen);
    }
    const char *home = getenv("HOME");
    return arena_printf(arena, "%s/%s/roost", home ? home : ".", usual);
}

const char *folder_of_settings(Arena *arena) {
    return folder_of_user(arena, "XDG_CONFIG_HOME", ".config");
}

const char *folder_of_data(Arena *arena) {
    return folder_of_user(arena, "XDG_DATA_HOME", ".local/share");
}

const char *folder_of_cache(Arena *arena) {
    return folder_of_user(arena, "XDG_CACHE_HOME", ".cache");
}
