#include "core/heap.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define LARGE_BLOCK_BYTES (128 * 1024)

void heap_trim(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void heap_keep_lean(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
#endif
}
