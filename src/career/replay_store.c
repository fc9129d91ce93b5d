#include "career/replay_store.h"

#include "career/dated_path.h"
#include "settings/safe_write.h"

#include <errno.h>
#include <string.h>

bool replay_store_is_automatic(const char *path) {
    return name_is_dated(path_last_name(path)) && path_has_ending(path, AUTOMATIC_REPLAY_ENDING);
}

/* The newest is named, since a clock that was set back would make it look the oldest. */
static bool prune_beside(const char *newest, Error *error) {
    Arena scratch = {0};
    FolderList files = folder_list(&scratch, path_beside(&scratch, newest, "."));
    bool pruned = true;
    int count = 1;
    for (int i = files.count - 1; i >= 0; i--) {
        const char *name = files.names[i];
        if (replay_store_is_automatic(name) && strcmp(name, path_last_name(newest)) != 0 &&
            ++count > MOST_AUTOMATIC_REPLAYS) {
            pruned &= replay_store_delete(path_beside(&scratch, newest, name), error);
        }
    }
    arena_free(&scratch);
    return pruned;
}

/* No two replays have the same name, so no later save would take up a draft that a crash left. */
static void remove_drafts_beside(const char *path) {
    Arena scratch = {0};
    FolderList files = folder_list(&scratch, path_beside(&scratch, path, "."));
    for (int i = 0; i < files.count; i++) {
        if (name_is_dated(files.names[i]) &&
            path_has_ending(files.names[i], AUTOMATIC_REPLAY_ENDING SAFE_WRITE_DRAFT_ENDING)) {
            remove(path_beside(&scratch, path, files.names[i]));
        }
    }
    arena_free(&scratch);
}

bool replay_store_add(const char *path, Bytes file, Error *error) {
    remove_drafts_beside(path);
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
