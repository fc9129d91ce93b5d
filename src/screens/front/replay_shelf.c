#include "screens/front/replay_shelf.h"

#include "career/replay_store.h"

#include <stdlib.h>
#include <string.h>

static int newest_first(const void *a, const void *b) {
    const ShelvedReplay *first = a;
    const ShelvedReplay *second = b;
    if (first->date_s != second->date_s) {
        return first->date_s > second->date_s ? -1 : 1;
    }
    return strcmp(second->path, first->path);
}

static bool describe(ReplayShelf *shelf, ShelvedReplay *replay) {
    Error error;
    if (!replay_load_info(replay->path, shelf->info, &error)) {
        replay->problem = arena_printf(&shelf->arena, "%s", error.message);
    }
    return !replay->problem;
}

void replay_shelf_read(ReplayShelf *shelf, const char *folder) {
    replay_shelf_free(shelf);
    Arena *arena = &shelf->arena;
    FolderList files = folder_list(arena, folder);
    shelf->replays = ARENA_ARRAY(arena, ShelvedReplay, files.count);
    shelf->info = ARENA_NEW(arena, ReplayInfo);
    for (int i = 0; i < files.count; i++) {
        if (!path_has_ending(files.names[i], REPLAY_ENDING)) {
            continue;
        }
        ShelvedReplay *replay = &shelf->replays[shelf->count++];
        replay->path = arena_printf(arena, "%s/%s", folder, files.names[i]);
        replay->title = files.names[i];
        if (describe(shelf, replay)) {
            replay->title = arena_printf(arena, "%s", shelf->info->track_name);
            replay->date_s = shelf->info->date_s;
        }
    }
    qsort(shelf->replays, (size_t)shelf->count, sizeof(ShelvedReplay), newest_first);
}

void replay_shelf_free(ReplayShelf *shelf) {
    arena_free(&shelf->arena);
    *shelf = (ReplayShelf){0};
}

bool replay_shelf_keep(ReplayShelf *shelf, int index, Error *error) {
    ShelvedReplay *replay = &shelf->replays[index];
    const char *kept = replay_store_keep(&shelf->arena, replay->path, error);
    replay->path = kept ? kept : replay->path;
    return kept != NULL;
}

bool replay_shelf_delete(ReplayShelf *shelf, int index, Error *error) {
    ShelvedReplay *replay = &shelf->replays[index];
    if (!replay_store_delete(replay->path, error)) {
        return false;
    }
    shelf->count--;
    memmove(replay, replay + 1, (size_t)(shelf->count - index) * sizeof *replay);
    shelf->described = NULL;
    return true;
}

const ReplayInfo *replay_shelf_info(ReplayShelf *shelf, int index) {
    ShelvedReplay *replay = &shelf->replays[index];
    if (replay != shelf->described && !replay->problem) {
        shelf->described = describe(shelf, replay) ? replay : NULL;
    }
    return replay->problem ? NULL : shelf->info;
}
