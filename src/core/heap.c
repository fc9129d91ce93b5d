#include "core/heap.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#else
#define mallopt(option, value)
#define malloc_trim(spare)
#endif

#define MIDDLING_BLOCK_BYTES (30 * 1024)
#define LARGE_BLOCK_BYTES (128 * 1024)
#define MOST_SPARE_BYTES (64 * 1024 * 1024)

void heap_prepare(void) {
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
    mallopt(M_TRIM_THRESHOLD, MOST_SPARE_BYTES);
}

void heap_trim(void) {
    malloc_trim(0);
}

void heap_keep_lean(void) {
    mallopt(M_TRIM_THRESHOLD, LARGE_BLOCK_BYTES);
}

void heap_begin_sparse(void) {
    heap_trim();
    mallopt(M_MMAP_THRESHOLD, MIDDLING_BLOCK_BYTES);
}

void heap_end_sparse(void) {
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
}
