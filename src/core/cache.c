#include "core/cache.h"

#include "core/bytes.h"
#include "core/hash.h"
#include "core/log.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* An entry is this version, a checksum of its key and its blob, and the blob. */
#define ENTRY_VERSION 1
#define PRUNINGS_A_FILLING 32
#define ENDING ".cooked"
#define NS_PER_S 1e9

typedef struct {
    const char *path;
    size_t size;
    double used_s;
} Entry;

static const char *entry_path(Arena *arena, const Cache *cache, uint64_t key) {
    return arena_printf(arena, "%s/%016" PRIx64 ENDING, cache->folder, key);
}

bool cache_read(const Cache *cache, Arena *arena, uint64_t key, Bytes *out) {
    const char *path = entry_path(arena, cache, key);
    ByteReader reader = {0};
    Error ignored;
    if (!file_read(arena, path, &reader.bytes, &ignored)) {
        return false;
    }
    int version = bytes_read_int(&reader);
    uint64_t checksum = bytes_read_u64(&reader);
    Bytes blob = {reader.bytes.data + reader.used, reader.bytes.size - reader.used};
    if (reader.ran_out || version != ENTRY_VERSION ||
        checksum != hash_bulk(key, blob.data, blob.size)) {
        return false;
    }
    /* Many file systems do not record reading, so the time of writing stands for the last use. */
    utimensat(AT_FDCWD, path, NULL, 0);
    *out = blob;
    return true;
}

/* The draft is renamed only when it is whole, so no reader ever sees half an entry. */
static bool write_entry(Arena *scratch, const Cache *cache, uint64_t key, Bytes blob,
                        Error *error) {
    if (!folder_create(cache->folder, error)) {
        return false;
    }
    char *draft = arena_printf(scratch, "%s/draft-XXXXXX" ENDING, cache->folder);
    int descriptor = mkstemps(draft, (int)strlen(ENDING));
    if (descriptor < 0) {
        return fail(error, "%s: cannot be written: %s", cache->folder, strerror(errno));
    }
    close(descriptor);

    ByteWriter header = {.arena = scratch};
    bytes_write_int(&header, ENTRY_VERSION);
    bytes_write_u64(&header, hash_bulk(key, blob.data, blob.size));
    FILE *file = file_create(draft, error);
    if (file) {
        fwrite(header.bytes.data, 1, header.bytes.size, file);
        fwrite(blob.data, 1, blob.size, file);
    }
    const char *path = entry_path(scratch, cache, key);
    bool written = file && file_finish(file, draft, error) &&
                   (rename(draft, path) == 0 ||
                    fail(error, "%s: cannot be written: %s", path, strerror(errno)));
    if (!written) {
        unlink(draft);
    }
    return written;
}

static int newest_first(const void *a, const void *b) {
    double first_s = ((const Entry *)a)->used_s;
    double second_s = ((const Entry *)b)->used_s;
    return (first_s < second_s) - (first_s > second_s);
}

/* Drafts that a crash left behind have the same ending, and so go in their turn. */
static void prune(Arena *scratch, const Cache *cache) {
    FolderList list = folder_list(scratch, cache->folder);
    Entry *entries = ARENA_ARRAY(scratch, Entry, list.count);
    size_t count = 0;
    for (int i = 0; i < list.count; i++) {
        const char *ending = strrchr(list.names[i], '.');
        const char *path = arena_printf(scratch, "%s/%s", cache->folder, list.names[i]);
        struct stat status;
        if (ending && strcmp(ending, ENDING) == 0 && stat(path, &status) == 0) {
            double used_s =
                (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec / NS_PER_S;
            entries[count++] = (Entry){path, (size_t)status.st_size, used_s};
        }
    }
    qsort(entries, count, sizeof *entries, newest_first);
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += entries[i].size;
        if (total > cache->most_bytes) {
            unlink(entries[i].path);
        }
    }
}

/* Pruning looks at every entry, so it waits until a fair share of the room has been written. */
static bool is_due_for_pruning(const Cache *cache, size_t written) {
    static atomic_size_t unpruned = SIZE_MAX / 2;
    bool due =
        atomic_fetch_add(&unpruned, written) + written >= cache->most_bytes / PRUNINGS_A_FILLING;
    if (due) {
        unpruned = 0;
    }
    return due;
}

void cache_write(const Cache *cache, uint64_t key, Bytes blob) {
    static atomic_flag warned = ATOMIC_FLAG_INIT;
    Arena scratch = {0};
    Error error;
    bool written = write_entry(&scratch, cache, key, blob, &error);
    if (written && is_due_for_pruning(cache, blob.size)) {
        prune(&scratch, cache);
    } else if (!written && !atomic_flag_test_and_set(&warned)) {
        log_warning("%s; loading stays slow until the cache works, or XDG_CACHE_HOME moves it",
                    error.message);
    }
    arena_free(&scratch);
}
