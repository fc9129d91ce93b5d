#include "settings/safe_write.h"

#include "core/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool write_to_disk(const char *path, const void *data, size_t size, Error *error) {
    FILE *file = file_create(path, error);
    if (!file) {
        return false;
    }
    /* Without the sync, a power cut could leave the new name on an empty file. */
    if (fwrite(data, 1, size, file) < size || fflush(file) != 0 || fsync(fileno(file)) != 0) {
        error_set(error, "%s: cannot be written: %s", path, strerror(errno));
        fclose(file);
        return false;
    }
    return file_finish(file, path, error);
}

typedef bool Writer(const char *path, const void *data, size_t size, Error *error);

static bool replace(Writer *writer, const char *path, const void *data, size_t size, Error *error) {
    Arena scratch = {0};

    /* A folder that cannot be made is reported when the file in it cannot be. */
    Error unmade;
    folder_create(path_beside(&scratch, path, "."), &unmade);
    char *real_path = realpath(path, NULL);
    const char *target = real_path ? real_path : path;
    const char *draft = arena_printf(&scratch, "%s.new", target);

    bool written = writer(draft, data, size, error) &&
                   (rename(draft, target) == 0 ||
                    fail(error, "%s: cannot be replaced: %s", path, strerror(errno)));
    if (!written) {
        unlink(draft);
    }
    free(real_path);
    arena_free(&scratch);
    return written;
}

bool safe_write(const char *path, const void *data, size_t size, Error *error) {
    return replace(write_to_disk, path, data, size, error);
}

bool safe_write_quickly(const char *path, const void *data, size_t size, Error *error) {
    return replace(file_write, path, data, size, error);
}
