/* cache.h: blobs that are slow to make, kept on disk under a key.
 *
 * Nothing here fails: an entry that is missing or damaged is not found, and a cache that cannot be
 * written gives one warning. Any number of threads and processes may share a folder. */
#pragma once

#include "core/file.h"

#define CACHE_MOST_BYTES ((size_t)1 << 30)

typedef struct {
    const char *folder; /* made when it is first needed */
    size_t most_bytes;  /* beyond this, a write removes the entries that were used longest ago */
} Cache;

bool cache_read(const Cache *cache, Arena *arena, uint64_t key, Bytes *out);
void cache_write(const Cache *cache, uint64_t key, Bytes blob);
