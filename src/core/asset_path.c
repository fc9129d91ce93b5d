#include "core/asset_path.h"

#include "core/file.h"
#include "core/folders.h"
#include "core/maths.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CLIMB "../"

static const char *const ASSET_FILES[] = {"car.json", "track.json"};

typedef struct Folder {
    const char *path;
    const struct Folder *next;
} Folder;

static Arena added_arena; /* lasts as long as the program */
static const Folder *added_folders;

static const Folder *folder_before(Arena *arena, const char *path, const Folder *next) {
    return arena_copy(arena, &(Folder){arena_printf(arena, "%s", path), next}, sizeof(Folder));
}

void asset_folder_add(const char *folder) {
    added_folders = folder_before(&added_arena, folder, added_folders);
}

/* In the order that they are searched. */
static const Folder *assets_folders(Arena *arena) {
    const Folder *folders = folder_before(arena, folder_of_assets(), NULL);
    folders = folder_before(arena, folder_of_data(arena), folders);
    for (const Folder *added = added_folders; added; added = added->next) {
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

static bool lies_in(Arena *arena, const char *place, const char *folder) {
    const char *real = is_there(folder) ? real_place(arena, folder) : "";
    size_t length = strlen(real);
    return length > 0 && strncmp(place, real, length) == 0 &&
           (place[length] == '/' || place[length] == '\0' || real[length - 1] == '/');
}

static const char *own_folder(Arena *arena, const char *file) {
    const char *nearest = real_place(arena, path_beside(arena, file, "."));
    for (char *folder = arena_printf(arena, "%s", nearest); strchr(folder, '/');
         *strrchr(folder, '/') = '\0') {
        for (int i = 0; i < COUNT_OF(ASSET_FILES); i++) {
            if (is_there(arena_printf(arena, "%s/%s", folder, ASSET_FILES[i]))) {
                return folder;
            }
        }
    }
    return nearest;
}

static bool is_within(Arena *arena, const char *path, const Folder *folders) {
    const char *place = real_place(arena, path);
    for (; folders; folders = folders->next) {
        if (lies_in(arena, place, folders->path)) {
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
