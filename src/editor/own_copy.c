#include "editor/own_copy.h"

#include "content/identity.h"
#include "core/folders.h"
#include "settings/safe_write.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool own_copy_is_needed(const char *path) {
    Arena scratch = {0};
    bool needed = access(path_beside(&scratch, path, "."), W_OK) != 0 ||
                  (file_exists(path) && access(path, W_OK) != 0);
    arena_free(&scratch);
    return needed;
}

/* Links are left behind, as one could bring in a file from outside the assets. */
static bool copy_folder(const char *from, const char *to, const char *skipped, Error *error) {
    Arena scratch = {0};
    FolderList list = folder_list(&scratch, from);
    bool copied = folder_create(to, error);
    for (int i = 0; copied && i < list.count; i++) {
        const char *source = arena_printf(&scratch, "%s/%s", from, list.names[i]);
        const char *target = arena_printf(&scratch, "%s/%s", to, list.names[i]);
        struct stat status;
        Bytes bytes;
        if (strcmp(list.names[i], skipped) == 0 || lstat(source, &status) != 0) {
            continue;
        }
        if (S_ISDIR(status.st_mode)) {
            copied = copy_folder(source, target, "", error);
        } else if (S_ISREG(status.st_mode)) {
            copied = file_read(&scratch, source, &bytes, error) &&
                     safe_write(target, bytes.data, bytes.size, error);
        }
    }
    arena_free(&scratch);
    return copied;
}

const char *own_copy_make(Arena *arena, const char *kinds, const char *path, Error *error) {
    const char *stem = arena_printf(arena, "%s/%s/%s-copy", folder_of_data(arena), kinds,
                                    identity_name(arena, path));
    const char *folder = stem;
    for (int twin = 2; file_exists(folder); twin++) {
        folder = arena_printf(arena, "%s-%d", stem, twin);
    }
    const char *file = path_last_name(path);
    return copy_folder(path_beside(arena, path, "."), folder, file, error)
               ? arena_printf(arena, "%s/%s", folder, file)
               : NULL;
}
