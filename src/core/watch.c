#include "core/watch.h"

#include "core/file.h"
#include "core/hash.h"

#include <SDL_mutex.h>

#include <assert.h>
#include <string.h>
#include <sys/stat.h>

/* Files are polled, as that works on shared and network folders too, and needs no care for editors
 * that save by renaming. This is also how long they must stand still. */
#define LOOK_EVERY_S 0.15

#define BUCKET_COUNT 256
#define FOLDER_STAMP 1

typedef struct Entry {
    const char *path;
    bool listed;    /* the names in it count, not only that it is there */
    uint64_t taken; /* stamps: as it was last acted on, and at the last look */
    uint64_t seen;
    struct Entry *next;
    struct Entry *next_in_bucket;
    struct Entry *next_change;
} Entry;

struct Watch {
    Arena arena;
    SDL_mutex *lock;
    Entry *entries;
    Entry *changes; /* in the last news */
    Entry *buckets[BUCKET_COUNT];
    double next_look_s;
};

static _Thread_local Watch *recording;

Watch *watch_create(void) {
    Arena arena = {0};
    Watch *watch = ARENA_NEW(&arena, Watch);
    watch->arena = arena;
    watch->lock = SDL_CreateMutex();
    assert(watch->lock);
    return watch;
}

void watch_destroy(Watch *watch) {
    if (watch) {
        Arena arena = watch->arena;
        SDL_DestroyMutex(watch->lock);
        arena_free(&arena);
    }
}

Watch *watch_record(Watch *watch) {
    Watch *before = recording;
    recording = watch;
    return before;
}

Watch *watch_recording(void) {
    return recording;
}

/* The time of the last change of status is in it, as a copy may keep the time of its original. */
uint64_t watch_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    int64_t parts[] = {status.st_mtim.tv_sec,  status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec, status.st_size,         (int64_t)status.st_ino};
    return S_ISDIR(status.st_mode) ? FOLDER_STAMP : hash_bytes(HASH_START, parts, sizeof parts);
}

/* A folder's own time will not do: an editor's hidden swap file changes that. */
static uint64_t stamp_of_names(const char *folder) {
    Arena scratch = {0};
    Watch *outer = watch_record(NULL);
    FolderList list = folder_list(&scratch, folder);
    watch_record(outer);
    uint64_t stamp = HASH_START;
    for (int i = 0; i < list.count; i++) {
        stamp = hash_bytes(stamp, list.names[i], strlen(list.names[i]) + 1);
    }
    arena_free(&scratch);
    return stamp;
}

static uint64_t stamp_of(const Entry *entry) {
    return entry->listed ? stamp_of_names(entry->path) : watch_stamp(entry->path);
}

static Entry **link_to(Watch *watch, const char *path, bool listed) {
    Entry **link = &watch->buckets[hash_bytes(HASH_START, path, strlen(path)) % BUCKET_COUNT];
    while (*link && ((*link)->listed != listed || strcmp((*link)->path, path) != 0)) {
        link = &(*link)->next_in_bucket;
    }
    return link;
}

/* One that is known keeps its stamp, since whatever read it first may now be out of date. */
static void note(Watch *watch, const char *path, bool listed) {
    SDL_LockMutex(watch->lock);
    Entry **link = link_to(watch, path, listed);
    if (!*link) {
        Entry *entry = ARENA_NEW(&watch->arena, Entry);
        *entry = (Entry){arena_printf(&watch->arena, "%s", path), listed, .next = watch->entries};
        entry->taken = entry->seen = stamp_of(entry);
        *link = watch->entries = entry;
    }
    SDL_UnlockMutex(watch->lock);
}

void watch_note_file(const char *path) {
    if (recording) {
        note(recording, path, false);
    }
}

void watch_note_listing(const char *folder) {
    if (recording) {
        note(recording, folder, true);
    }
}

/* Gives whether there are changes, and all is as it was at the last look. */
static bool look(Watch *watch) {
    bool still = true;
    bool changed = false;
    for (Entry *entry = watch->entries; entry; entry = entry->next) {
        uint64_t stamp = stamp_of(entry);
        still &= stamp == entry->seen;
        changed |= stamp != entry->taken;
        entry->seen = stamp;
    }
    return still && changed;
}

/* A file's name tells the user more than a folder's. */
static const char *take_changes(Watch *watch) {
    const char *named = NULL;
    watch->changes = NULL;
    for (Entry *entry = watch->entries; entry; entry = entry->next) {
        if (entry->seen != entry->taken) {
            entry->taken = entry->seen;
            entry->next_change = watch->changes;
            watch->changes = entry;
            named = named && entry->listed ? named : entry->path;
        }
    }
    return named;
}

const char *watch_poll(Watch *watch, double now_s) {
    if (now_s < watch->next_look_s) {
        return NULL;
    }
    watch->next_look_s = now_s + LOOK_EVERY_S;
    SDL_LockMutex(watch->lock);
    const char *changed = look(watch) ? take_changes(watch) : NULL;
    SDL_UnlockMutex(watch->lock);
    return changed;
}

int watch_change_count(Watch *watch) {
    int count = 0;
    for (const Entry *entry = watch->changes; entry; entry = entry->next_change) {
        count++;
    }
    return count;
}

const char *watch_change(Watch *watch, int index) {
    const Entry *entry = watch->changes;
    for (; index > 0; index--) {
        entry = entry->next_change;
    }
    return entry->path;
}

/* A first save adds a name to its folder too. */
void watch_accept(Watch *watch, const char *path) {
    Arena scratch = {0};
    const char *slash = strrchr(path, '/');
    const char *folder = slash ? arena_printf(&scratch, "%.*s", (int)(slash - path), path) : ".";
    SDL_LockMutex(watch->lock);
    Entry *entries[] = {*link_to(watch, path, false), *link_to(watch, folder, true)};
    for (size_t i = 0; i < sizeof entries / sizeof(Entry *); i++) {
        if (entries[i]) {
            entries[i]->taken = entries[i]->seen = stamp_of(entries[i]);
        }
    }
    SDL_UnlockMutex(watch->lock);
    arena_free(&scratch);
}
