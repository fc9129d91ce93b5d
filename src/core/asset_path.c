#include "core/asset_path.h"

#include "core/file.h"
#include "core/folders.h"

#include <SDL_atomic.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CLIMB "../"

typedef struct Folder {
    const char *path;
    const struct Folder *next;
} Folder;

/* These last as long as the program. The lists only grow at their fronts, so what follows a front
 * may be read without the lock. */
static SDL_SpinLock lock;
static Arena lasting_arena;
static const Folder *added_folders;
static const Folder *json_folders; /* the real places of the JSON files that have named a path */

static const Folder *folder_before(Arena *arena, const char *path, const Folder *next) {
    return arena_copy(arena, &(Folder){arena_printf(arena, "%s", path), next}, sizeof(Folder));
}

static void add_lasting(const Folder **list, const char *path) {
    SDL_AtomicLock(&lock);
    const Folder *known = *list;
    while (known && strcmp(known->path, path) != 0) {
        known = known->next;
    }
    if (!known) {
        *list = folder_before(&lasting_arena, path, *list);
    }
    SDL_AtomicUnlock(&lock);
}

static const Folder *front_of(const Folder *const *list) {
    SDL_AtomicLock(&lock);
    const Folder *front = *list;
    SDL_AtomicUnlock(&lock);
    return front;
}

void asset_folder_add(const char *folder) {
    add_lasting(&added_folders, folder);
}

/* In the order that they are searched. */
static const Folder *assets_folders(Arena *arena) {
    const Folder *folders = folder_before(arena, folder_of_assets(), NULL);
    folders = folder_before(arena, folder_of_data(arena), folders);
    for (const Folder *added = front_of(&added_folders); added; added = added->next) {
        folders = folder_before(arena, added->path, folders);
    }
    return folders;
}

/* Unlike file_exists, it leaves no watch on the many folders that are only passed through. */
static bool is_there(const char *path) {
    return access(path, F_OK) == 0;
}

/* Of the path, or of the nearest folder above it that exists: absolute, with no link or "..".
 * Empty if the system cannot say. */
static char *real_place(Arena *arena, const char *path) {
    char *rest = arena_printf(arena, "%s%s", path[0] == '/' ? "/" : "./", path);
    while (!is_there(rest) && strchr(rest + 1, '/')) {
        *strrchr(rest, '/') = '\0';
    }
    char real[PATH_MAX];
    return arena_printf(arena, "%s", realpath(rest, real) ? real : "");
}

/* Both are real places. */
static bool is_under(const char *place, const char *folder) {
    size_t length = strlen(folder);
    return length > 0 && strncmp(place, folder, length) == 0 &&
           (place[length] == '/' || place[length] == '\0' || folder[length - 1] == '/');
}

/* A model may lie deep in its track's folder. But a track.json that nobody asked for, and that just
 * happens to lie above a file, gives it nothing. */
static const char *own_folder(Arena *arena, const char *file) {
    const char *own = real_place(arena, path_beside(arena, file, "."));
    if (path_has_ending(file, ".json")) {
        add_lasting(&json_folders, own);
        return own;
    }
    for (const Folder *folder = front_of(&json_folders); folder; folder = folder->next) {
        own = is_under(own, folder->path) ? folder->path : own;
    }
    return own;
}

static bool is_within(Arena *arena, const char *path, const Folder *folders) {
    const char *place = real_place(arena, path);
    for (; folders; folders = folders->next) {
        if (is_there(folders->path) && is_under(place, real_place(arena, folders->path))) {
            return true;
        }
    }
    return false;
}

/* Its folder must be in bounds too, since the paths that it holds in turn start from there. */
static bool may_reach(Arena *arena, const char *path, const Folder *folders) {
    return is_within(arena, path, folders) &&
           is_within(arena, path_beside(arena, path, "."), folders);
}

/* Null if the name does not climb, or no assets folder has it. */
static const char *find_shared(Arena *arena, const char *name, const Folder *folders) {
    const char *climbing = path_beside(arena, "", name);
    const char *rest = climbing;
    while (strncmp(rest, CLIMB, strlen(CLIMB)) == 0) {
        rest += strlen(CLIMB);
    }
    for (const Folder *folder = folders; rest != climbing && folder; folder = folder->next) {
        const char *path = arena_printf(arena, "%s/%s", folder->path, rest);
        if (file_exists(path) && may_reach(arena, path, folders)) {
            return path;
        }
    }
    return NULL;
}

bool asset_path_resolve(Arena *arena, const char *file, const char *name, const char **out,
                        Error *error) {
    Arena scratch = {0};
    const Folder *shared = assets_folders(&scratch);
    const char *path = path_beside(&scratch, file, name);
    bool allowed =
        may_reach(&scratch, path, folder_before(&scratch, own_folder(&scratch, file), shared));
    const char *found = allowed && file_exists(path) ? path : find_shared(&scratch, name, shared);
    if (found || allowed) {
        *out = arena_printf(arena, "%s", found ? found : path);
    }
    arena_free(&scratch);
    return found || allowed ||
           fail(error,
                "%s is neither in this asset's folder nor in an assets folder; copy it into "
                "either, or name its folder with --assets",
                name);
}
