/* heap_use.h: how much of the heap the whole program holds. */
#pragma once

#include <malloc.h>

/* It does not change under the sanitizers, which have a heap of their own. */
static inline size_t heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
