#include "render/shape_vertex.h"

#include <string.h>

#define DIRECTION_BITS 10
#define DIRECTION_ONE ((1 << (DIRECTION_BITS - 1)) - 1)

#define HALF_MOST 65504.0f
#define HALF_SIGN 0x8000U
#define HALF_DROPPED_BITS 13     /* of a float's fraction */
#define HALF_REBIASING 0x1p-112f /* from a float's exponent to a half's */

static uint16_t half_of(float value) {
    float size = lesser(fabsf(value), HALF_MOST) * HALF_REBIASING;
    uint32_t bits;
    memcpy(&bits, &size, sizeof bits);
    bits = (bits + (1U << (HALF_DROPPED_BITS - 1))) >> HALF_DROPPED_BITS;
    return (uint16_t)(value < 0 ? bits | HALF_SIGN : bits);
}

static void pack_halves(Vec4 values, uint16_t out[4]) {
    for (int i = 0; i < COUNT_OF(values.raw); i++) {
        out[i] = half_of(values.raw[i]);
    }
}

/* The last two bits hold -1, 0 or 1. */
static uint32_t pack_direction(Vec3 direction, float sign) {
    uint32_t bits = (uint32_t)((sign > 0) - (sign < 0)) << (3 * DIRECTION_BITS);
    for (int i = 0; i < COUNT_OF(direction.raw); i++) {
        int steps =
            (int)((clamp(direction.raw[i], -1, 1) + 1) * DIRECTION_ONE + 0.5f) - DIRECTION_ONE;
        bits |= ((uint32_t)steps & ((1U << DIRECTION_BITS) - 1)) << (i * DIRECTION_BITS);
    }
    return bits;
}

ShapeVertex shape_vertex_pack(const LooseVertex *vertex) {
    ShapeVertex packed = {
        .position = vertex->position,
        .normal = pack_direction(vertex->normal, 0),
        .tangent = pack_direction(glms_vec3(vertex->tangent), vertex->tangent.w),
        .bones = {(uint16_t)vertex->bones[0]},
        .weights = {vertex->weights.x > 0 ? UINT8_MAX : 0},
    };
    memcpy(packed.uv_and_finish, vertex->uv_and_finish.raw, sizeof packed.uv_and_finish);
    pack_halves(glms_vec4(vertex->colour, 0), packed.colour);
    pack_halves(glms_vec4(vertex->emissive, vertex->coat_part), packed.emissive_and_part);
    pack_halves(v4(vertex->bend_m, vertex->flutter_m, vertex->role, vertex->alpha_cutoff),
                packed.give);
    for (int i = 1; i < COUNT_OF(packed.bones); i++) {
        packed.bones[i] = (uint16_t)vertex->bones[i];
        packed.weights[i] = unit_to_byte(vertex->weights.raw[i]);
        packed.weights[0] -= packed.weights[i];
    }
    return packed;
}
