/* folders.h: where the game's files and the user's are, whatever the working folder. No final
 * slash. */
#pragma once

#include "core/arena.h"

const char *folder_of_assets(void);

/* ROOST_SHADERS names another in its place. */
const char *folder_of_shaders(void);

/* Holds RobotoCondensed-Medium.ttf and RobotoCondensed-BoldItalic.ttf. */
const char *folder_of_fonts(void);

/* Under XDG_CONFIG_HOME. It may not exist yet. */
const char *folder_of_settings(Arena *arena);

/* Under XDG_DATA_HOME. It may not exist yet. */
const char *folder_of_data(Arena *arena);

/* Under XDG_CACHE_HOME. It may not exist yet. */
const char *folder_of_cache(Arena *arena);
