#include "settings/safe_write.h"

#include "core/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *target;
    const void *data;
    size_t size;
    bool syncs;
} Saving;

static bool write_draft(const Saving *saving, const char *draft, Error *error) {
    FILE *file = file_create(draft, error);
    if (!file) {
        return false;
    }
    /* A file that was kept private stays so. One that was read-only would leave, after a crash, a
     * draft that could not be written over. */
    struct stat old;
    if (stat(saving->target, &old) == 0) {
        fchmod(fileno(file), old.st_mode | S_IWUSR);
    }
    /* Without the sync, a power cut could leave the new name on an empty file. */
    if (fwrite(saving->data, 1, saving->size, file) < saving->size || fflush(file) != 0 ||
        (saving->syncs && fsync(fileno(file)) != 0)) {
        error_set(error, "%s: cannot be written: %s", draft, strerror(errno));
        fclose(file);
        return false;
    }
    return file_finish(file, draft, error);
}

/* Some file systems can neither lock a folder nor sync one, and saving goes on without. */
static bool replace(Arena *scratch, const Saving *saving, Error *error) {
    const char *target = saving->target;
    const char *draft = arena_printf(scratch, "%s" SAFE_WRITE_DRAFT_ENDING, target);
    int folder = open(path_beside(scratch, target, "."), O_RDONLY | O_CLOEXEC);

    /* Two games that saved at once would write into the same draft. */
    flock(folder, LOCK_EX);
    bool written = write_draft(saving, draft, error) &&
                   (rename(draft, target) == 0 ||
                    fail(error, "%s: cannot be replaced: %s", target, strerror(errno)));
    if (!written) {
        unlink(draft);
    } else if (saving->syncs) {
        /* Until then, a power cut could undo the renaming. */
        fsync(folder);
    }
    close(folder);
    return written;
}

static bool save(Saving saving, Error *error) {
    Arena scratch = {0};

    /* A folder that cannot be made is reported when the file in it cannot be. */
    Error unmade;
    folder_create(path_beside(&scratch, saving.target, "."), &unmade);
    char *real_path = realpath(saving.target, NULL);
    saving.target = real_path ? real_path : saving.target;
    bool written = replace(&scratch, &saving, error);
    free(real_path);
    arena_free(&scratch);
    return written;
}

bool safe_write(const char *path, const void *data, size_t size, Error *error) {
    return save((Saving){path, data, size, .syncs = true}, error);
}

bool safe_write_quickly(const char *path, const void *data, size_t size, Error *error) {
    return save((Saving){path, data, size, .syncs = false}, error);
}
