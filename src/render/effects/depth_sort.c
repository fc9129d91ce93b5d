#include "render/effects/depth_sort.h"

#include "core/maths.h"

#include <limits.h>
#include <string.h>

/* The bits of floats above zero are in the same order as their values. */
DepthKey depth_key(float depth_m, int index) {
    uint32_t bits;
    memcpy(&bits, &depth_m, sizeof bits);
    return (DepthKey){~bits, index};
}

static void sort_by_byte(const DepthKey *from, DepthKey *to, int count, int byte) {
    int ends[UINT8_MAX + 1] = {0};
    int shift = byte * CHAR_BIT;
    for (int i = 0; i < count; i++) {
        ends[(uint8_t)(from[i].nearness >> shift)]++;
    }
    for (int i = 1; i < COUNT_OF(ends); i++) {
        ends[i] += ends[i - 1];
    }
    for (int i = count - 1; i >= 0; i--) {
        to[--ends[(uint8_t)(from[i].nearness >> shift)]] = from[i];
    }
}

void depth_sort(DepthKey *keys, DepthKey *spare, int count) {
    for (int byte = 0; byte < (int)sizeof keys->nearness; byte += 2) {
        sort_by_byte(keys, spare, count, byte);
        sort_by_byte(spare, keys, count, byte + 1);
    }
}
