#include "core/folders.h"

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
