#include "core/folders.h"

#include "core/file.h"
#include "core/maths.h"

#include <SDL_error.h>
#include <SDL_filesystem.h>

#include <stdlib.h>
#include <string.h>

#define CLIMB "../"

enum {
    ASSETS,
    SHADERS,
    FONTS
};

/* CMake names them: in the checkout and the build folder or, for the program that is installed,
 * from that program's own folder. */
static const char *game_folders[] = {
    [ASSETS] = ROOST_DATA_DIR "/assets",
    [SHADERS] = ROOST_DATA_DIR "/shaders",
    [FONTS] = ROOST_FONT_DIR,
};

static Arena located_arena; /* lasts as long as the program */

/* `base` ends in a slash. It has no links in it, so to climb is to drop its last name. */
static const char *path_from(const char *base, const char *relative) {
    int length = (int)strlen(base);
    for (; strncmp(relative, CLIMB, strlen(CLIMB)) == 0; relative += strlen(CLIMB)) {
        length = int_max(length - 1, 1);
        while (length > 1 && base[length - 1] != '/') {
            length--;
        }
    }
    return arena_printf(&located_arena, "%.*s%s", length, base, relative);
}

static bool make_absolute(const char **folder, Error *error) {
    char *base = SDL_GetBasePath();
    if (!base) {
        return fail(error, "the program cannot tell where it is, so mount /proc: %s",
                    SDL_GetError());
    }
    *folder = path_from(base, *folder);
    SDL_free(base);
    return true;
}

bool folders_locate(Error *error) {
    for (int i = 0; i < COUNT_OF(game_folders); i++) {
        if (game_folders[i][0] != '/' && !make_absolute(&game_folders[i], error)) {
            return false;
        }
        if (!file_exists(game_folders[i])) {
            return fail(error,
                        "%s: is missing; install the game again or, if the program was copied "
                        "away from its files, make a link to it instead",
                        game_folders[i]);
        }
    }
    return true;
}

const char *folder_of_assets(void) {
    return game_folders[ASSETS];
}

const char *folder_of_shaders(void) {
    const char *chosen = getenv("ROOST_SHADERS");
    return chosen && chosen[0] ? chosen : game_folders[SHADERS];
}

const char *folder_of_fonts(void) {
    return game_folders[FONTS];
}

static const char *folder_of_user(Arena *arena, const char *variable, const char *usual) {
    const char *chosen = getenv(variable);
    if (chosen && chosen[0]) {
        return arena_printf(arena, "%s/roost", chosen);
    }
    const char *home = getenv("HOME");
    return arena_printf(arena, "%s/%s/roost", home && home[0] ? home : ".", usual);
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
