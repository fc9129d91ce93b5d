#include "career/replay_store.h"

#include "career/dated_path.h"
#include "settings/safe_write.h"

#include <errno.h>
#include <string.h>

static const char *name_in(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool replay_store_is_automatic(const char *path) {
    return name_is_dated(name_in(path)) && path_has_ending(path, AUTOMATIC_REPLAY_ENDING);
}

/* The newest is named, since a clock that was set back would make it look the oldest. */
static bool prune_beside(const char *newest, Error *error) {
    Arena scratch = {0};
    FolderList files = folder_list(&scratch, path_beside(&scratch, newest, "."));
    bool pruned = true;
    int count = 1;
    for (int i = files.count - 1; i >= 0; i--) {
        const char *name = files.names[i];
        if (replay_store_is_automatic(name) && strcmp(name, name_in(newest)) != 0 &&
            ++count > MOST_AUTOMATIC_REPLAYS) {
            pruned &= replay_store_delete(path_beside(&scratch, newest, name), error);
        }
    }
    arena_free(&scratch);
    return pruned;
}

bool replay_store_add(const char *path, Bytes file, Error *error) {
    return safe_write(path, file.data, file.size, error) && prune_beside(path, error);
}

const char *replay_store_keep(Arena *arena, const char *path, Error *error) {
    int length = (int)(strlen(path) - strlen(AUTOMATIC_REPLAY_ENDING));
    const char *kept =
        path_untaken(arena, arena_printf(arena, "%.*s", length, path), REPLAY_ENDING);
    if (rename(path, kept) != 0) {
        fail(error, "%s: cannot be renamed: %s", path, strerror(errno));
        return NULL;
    }
    return kept;
}

bool replay_store_delete(const char *path, Error *error) {
    return remove(path) == 0 || errno == ENOENT ||
           fail(error, "%s: cannot be deleted: %s", path, strerror(errno));
}
