#include "core/cook.h"

#include "core/cache.h"
#include "core/folders.h"
#include "core/hash.h"
#include "core/jobs.h"

#include <SDL_atomic.h>
#include <SDL_mutex.h>

#include <assert.h>
#include <string.h>

typedef struct {
    const Cooker *cooker;
    void *context;
    Cache cache;
    Arena *arena;
    SDL_mutex *arena_lock;
    int batch;
} Kitchen;

static CookProgress progress;
static SDL_SpinLock progress_lock;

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

static bool cook_item(void *context, int item, Error *error) {
    Kitchen *kitchen = context;
    const Cooker *cooker = kitchen->cooker;
    uint64_t key = hash_bytes(HASH_START, cooker->name, strlen(cooker->name));
    key = hash_bytes(key, &cooker->version, sizeof cooker->version);
    key = cooker->hash(kitchen->context, item, key);

    Arena scratch = {0};
    Bytes kept;
    ByteWriter fresh = {.arena = &scratch};
    bool served = cache_read(&kitchen->cache, &scratch, key, &kept) && serve(kitchen, item, kept);
    if (!served && cooker->make(kitchen->context, item, &fresh, error)) {
        served = serve(kitchen, item, fresh.bytes);
        assert(served);
        cache_write(&kitchen->cache, key, fresh.bytes);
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
