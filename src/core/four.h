/* four.h: sums on four things at once, such as a car's wheels, in the processor's vectors.
 *
 * C's operators work on a Four slot by slot, and take a plain float on either side. Each slot gets
 * the very bits that the same sum on floats would give. There are no branches: a comparison gives a
 * FourMask, both ways are worked out, and four_pick keeps one. */
#pragma once

#include "core/maths.h"

#include <stdint.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

#define FOUR 4

typedef float Four __attribute__((vector_size(FOUR * sizeof(float))));
typedef int32_t FourInts __attribute__((vector_size(FOUR * sizeof(int32_t))));
typedef FourInts FourMask; /* every bit set where it is true, so join them with &, | and ~ */

typedef struct {
    Four x, y, z;
} FourVec3;

static inline Four four_of(float value) {
    return (Four){value, value, value, value};
}

/* Masks */

/* Bit n is slot n. */
static inline unsigned four_bits(FourMask mask) {
#ifdef __SSE__
    return (unsigned)_mm_movemask_ps((Four)mask);
#else
    return (unsigned)((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}

static inline bool four_any(FourMask mask) {
    return four_bits(mask) != 0;
}

static inline bool four_all(FourMask mask) {
    return four_bits(mask) == (1U << FOUR) - 1;
}

static inline Four four_pick(FourMask mask, Four if_true, Four if_false) {
    return (Four)((mask & (FourInts)if_true) | (~mask & (FourInts)if_false));
}

/* Zero where the mask is false. */
static inline Four four_only(FourMask mask, Four value) {
    return (Four)(mask & (FourInts)value);
}

/* Scalars, as in maths.h */

static inline Four four_lesser(Four a, Four b) {
#ifdef __SSE__
    return _mm_min_ps(a, b);
#else
    return four_pick(a < b, a, b);
#endif
}

static inline Four four_greater(Four a, Four b) {
#ifdef __SSE__
    return _mm_max_ps(a, b);
#else
    return four_pick(a > b, a, b);
#endif
}

static inline Four four_sqrt(Four value) {
#ifdef __SSE__
    return _mm_sqrt_ps(value);
#else
    return (Four){sqrtf(value[0]), sqrtf(value[1]), sqrtf(value[2]), sqrtf(value[3])};
#endif
}

static inline Four four_abs(Four value) {
    return (Four)((FourInts)value & INT32_MAX);
}

/* 1 or -1, even for zero. */
static inline Four four_sign(Four value) {
    return (Four)(((FourInts)value & INT32_MIN) | (FourInts)four_of(1));
}

static inline Four four_at_least(Four value, float least) {
    return four_greater(value, four_of(least));
}

static inline Four four_at_most(Four value, float most) {
    return four_lesser(value, four_of(most));
}

static inline Four four_clamp(Four value, Four low, Four high) {
    return four_lesser(four_greater(value, low), high);
}

static inline Four four_saturate(Four value) {
    return four_at_most(four_at_least(value, 0), 1);
}

static inline Four four_square(Four value) {
    return value * value;
}

static inline Four four_lerp(Four from, Four to, Four share) {
    return from + (to - from) * share;
}

static inline Four four_ramp(Four from, Four to, Four value) {
    return four_saturate((value - from) / (to - from));
}

static inline Four four_smooth_ramp(float from, float to, Four value) {
    Four share = four_ramp(four_of(from), four_of(to), value);
    return share * share * (3 - 2 * share);
}

/* Vectors, as in maths.h */

static inline FourVec3 four3_of(Vec3 v) {
    return (FourVec3){four_of(v.x), four_of(v.y), four_of(v.z)};
}

static inline Vec3 four3_get(const FourVec3 *vectors, int slot) {
    return v3(vectors->x[slot], vectors->y[slot], vectors->z[slot]);
}

static inline void four3_set(FourVec3 *vectors, int slot, Vec3 v) {
    vectors->x[slot] = v.x;
    vectors->y[slot] = v.y;
    vectors->z[slot] = v.z;
}

static inline FourVec3 four3_pick(FourMask mask, FourVec3 if_true, FourVec3 if_false) {
    return (FourVec3){four_pick(mask, if_true.x, if_false.x),
                      four_pick(mask, if_true.y, if_false.y),
                      four_pick(mask, if_true.z, if_false.z)};
}

static inline FourVec3 four3_add(FourVec3 a, FourVec3 b) {
    return (FourVec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline FourVec3 four3_sub(FourVec3 a, FourVec3 b) {
    return (FourVec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline FourVec3 four3_scale(FourVec3 v, Four amount) {
    return (FourVec3){v.x * amount, v.y * amount, v.z * amount};
}

static inline FourVec3 four3_add_scaled(FourVec3 base, FourVec3 direction, Four amount) {
    return four3_add(base, four3_scale(direction, amount));
}

static inline Four four3_dot(FourVec3 a, FourVec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline FourVec3 four3_cross(FourVec3 a, FourVec3 b) {
    return (FourVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline FourVec3 four3_to_world(const Axes *axes, FourVec3 local) {
    FourVec3 world = four3_scale(four3_of(axes->left), local.x);
    world = four3_add_scaled(world, four3_of(axes->up), local.y);
    return four3_add_scaled(world, four3_of(axes->forward), local.z);
}

static inline FourVec3 four3_to_local(const Axes *axes, FourVec3 world) {
    return (FourVec3){four3_dot(four3_of(axes->left), world), four3_dot(four3_of(axes->up), world),
                      four3_dot(four3_of(axes->forward), world)};
}
