/* chance.h: random numbers for effects, which owe nothing to the race's or to the frame rate. */
#pragma once

#include "content/track/scatter.h"
#include "core/random.h"
#include "view/effects/tyre_contact.h"

/* The same for the same sample, whatever came before it. */
static inline Random random_for_sample(const TyreSample *sample, uint64_t stream) {
    return random_seeded(
        (uint64_t)((int64_t)sample->number * MAX_CARS * WHEEL_COUNT + sample->tyre), stream);
}

static inline float random_in_range(Random *random, Range range) {
    return random_between(random, range.low, range.high);
}

/* Each coordinate is within `most` of zero. */
static inline Vec3 random_in_cube(Random *random, float most) {
    Vec3 point;
    for (int i = 0; i < COUNT_OF(point.raw); i++) {
        point.raw[i] = random_between(random, -most, most);
    }
    return point;
}
