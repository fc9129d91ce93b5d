#include "core/cook.h"

#include "core/cache.h"
#include "core/folders.h"
#include "core/hash.h"
#include "core/jobs.h"
#include "core/watch.h"

#include <SDL_atomic.h>
#include <SDL_mutex.h>

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

#define DRAFTS_MOST_BYTES (CACHE_MOST_BYTES / 2)

typedef struct {
    const Cooker *cooker;
    void *context;
    Cache cache;
    Cache drafts; /* it has no folder unless drafting is on */
    Arena *arena;
    SDL_mutex *arena_lock;
    int batch;
} Kitchen;

static atomic_bool drafting;
static CookProgress progress;
static SDL_SpinLock progress_lock;

void cook_set_drafting(bool on) {
    drafting = on;
}

static int begin_batch(const char *name, int count) {
    SDL_AtomicLock(&progress_lock);
    int batch = progress.batches + 1;
    progress = (CookProgress){batch, name, 0, count};
    SDL_AtomicUnlock(&progress_lock);
    return batch;
}

static void count_done(int batch) {
    SDL_AtomicLock(&progress_lock);
    progress.done += batch == progress.batches;
    SDL_AtomicUnlock(&progress_lock);
}

CookProgress cook_progress(void) {
    SDL_AtomicLock(&progress_lock);
    CookProgress now = progress;
    SDL_AtomicUnlock(&progress_lock);
    return now;
}

static bool serve(Kitchen *kitchen, int item, Bytes blob) {
    ByteReader reader = {.bytes = blob};
    SDL_LockMutex(kitchen->arena_lock);
    bool read = kitchen->cooker->read(kitchen->context, item, kitchen->arena, &reader);
    SDL_UnlockMutex(kitchen->arena_lock);
    return read && bytes_read_exactly(&reader);
}

/* The cache's own files come and go, and are not what a load depends on. */
static bool fetch(const Kitchen *kitchen, Arena *arena, uint64_t key, Bytes *out) {
    Watch *watch = watch_record(NULL);
    bool found = cache_read(&kitchen->cache, arena, key, out) ||
                 (kitchen->drafts.folder && cache_read(&kitchen->drafts, arena, key, out));
    watch_record(watch);
    return found;
}

static void store(const Kitchen *kitchen, uint64_t key, Bytes blob) {
    Watch *watch = watch_record(NULL);
    cache_write(kitchen->drafts.folder ? &kitchen->drafts : &kitchen->cache, key, blob);
    watch_record(watch);
}

static bool cook_item(void *context, int item, Error *error) {
    Kitchen *kitchen = context;
    const Cooker *cooker = kitchen->cooker;
    uint64_t key = hash_bytes(HASH_START, cooker->name, strlen(cooker->name));
    key = hash_bytes(key, &cooker->version, sizeof cooker->version);
    key = cooker->hash(kitchen->context, item, key);

    Arena scratch = {0};
    Bytes kept;
    ByteWriter fresh = {.arena = &scratch};
    bool served = fetch(kitchen, &scratch, key, &kept) && serve(kitchen, item, kept);
    if (!served && cooker->make(kitchen->context, item, &fresh, error)) {
        served =
            serve(kitchen, item, fresh.bytes) ||
            fail(error, "the %s came out too large to use; make heights and sizes less extreme",
                 cooker->name);
        store(kitchen, key, fresh.bytes);
    }
    arena_free(&scratch);
    count_done(kitchen->batch);
    return served;
}

bool cook_all(Arena *arena, const Cooker *cooker, void *context, int count, Error *error) {
    Arena scratch = {0};
    Kitchen kitchen = {
        .cooker = cooker,
        .context = context,
        .cache = {folder_of_cache(&scratch), CACHE_MOST_BYTES},
        .drafts = {drafting ? arena_printf(&scratch, "%s/drafts", folder_of_cache(&scratch)) : NULL,
                   DRAFTS_MOST_BYTES},
        .arena = arena,
        .arena_lock = SDL_CreateMutex(),
        .batch = begin_batch(cooker->name, count),
    };
    assert(kitchen.arena_lock);
    bool cooked = jobs_finish(jobs_start(&scratch, count, cook_item, &kitchen), error);
    SDL_DestroyMutex(kitchen.arena_lock);
    arena_free(&scratch);
    return cooked;
}
