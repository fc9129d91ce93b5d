/* sanity.h: checks of numbers that were read as they lay in a file. A checksum says only that they
 * are what was written, and whatever wrote them may have been at fault. */
#pragma once

#include "core/maths.h"

#include <stddef.h>

/* No length, speed or time of ours comes near it, and its square is still a float. */
#define SANE_MOST 1e7f

static inline bool floats_are_sane(const void *floats, size_t size) {
    const float *numbers = floats;
    int faults = 0;
    for (size_t i = 0; i < size / sizeof(float); i++) {
        faults |= !(fabsf(numbers[i]) <= SANE_MOST);
    }
    return faults == 0;
}

/* Of a float, or of a struct that has nothing else in it. */
#define IS_SANE(value) floats_are_sane(&(value), sizeof(value))

static inline bool is_rotation(Quat rotation) {
    const float rounding = 0.01f;
    return fabsf(glms_quat_dot(rotation, rotation) - 1) < rounding;
}
