/* depth_sort.h: puts things in order from far to near, without the heap, and keeping equals in the
 * order that they came in. */
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t nearness;
    int index;
} DepthKey;

/* The depth must be above zero. */
DepthKey depth_key(float depth_m, int index);

/* `spare` is working room for as many keys. */
void depth_sort(DepthKey *keys, DepthKey *spare, int count);
