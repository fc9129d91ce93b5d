/* folders.h: where the game's files and the user's are, whatever the working folder. No final
 * slash. */
#pragma once

#include "core/arena.h"

/* Finds the game's own folders, and fails if one is missing. An installed program's lie at a fixed
 * place from itself, so this must come before it asks for them, and before any other thread. */
bool folders_locate(Error *error);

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
