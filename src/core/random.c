#include "core/random.h"

#include <assert.h>
#include <sys/random.h>

#include "core/maths.h"

#define FLOAT_BITS 24

Random random_seeded(uint64_t seed, uint64_t stream) {
    Random random = {seed};
    random.state = random_bits(&random) ^ stream;
    random.state = random_bits(&random);
    return random;
}

uint64_t random_bits(Random *random) {
    random->state += 0x9e3779b97f4a7c15;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

float random_between(Random *random, float low, float high) {
    float share = (float)(random_bits(random) >> (64 - FLOAT_BITS)) / (1 << FLOAT_BITS);
    return lerp(low, high, share);
}

int random_below(Random *random, int count) {
    return (int)(random_bits(random) % (uint64_t)count);
}

uint64_t random_secret(void) {
    uint64_t secret;
    int result = getentropy(&secret, sizeof secret);
    assert(result == 0);
    return secret;
}
