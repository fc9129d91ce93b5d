#include "core/hash.h"

#include <string.h>

#define FNV_PRIME UINT64_C(0x100000001b3)
#define GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)
#define HALF_WORD_BITS 32

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const uint8_t *byte = bytes;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ byte[i]) * FNV_PRIME;
    }
    return hash;
}

/* A product carries a change only upwards, so each is folded back down. */
static uint64_t stir(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * GOLDEN_RATIO;
    hash = (hash ^ hash >> HALF_WORD_BITS) * GOLDEN_RATIO;
    return hash ^ hash >> HALF_WORD_BITS;
}

uint64_t hash_bulk(uint64_t hash, const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    hash = stir(hash, size);
    for (; size >= sizeof hash; size -= sizeof hash, next += sizeof hash) {
        uint64_t word;
        memcpy(&word, next, sizeof word);
        hash = stir(hash, word);
    }
    return stir(hash, hash_bytes(HASH_START, next, size));
}
