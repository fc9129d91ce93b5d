#include "render/lamps/lamp_buffers.h"

#define BLOCK_LAMPS 10
#define LAMPS_UNIT 27
#define LISTS_UNIT 28

#define NARROWEST_FADE 1e-4f /* of a cone's cosine */
#define LEAST_RADIUS_M 0.01f
#define CM_PER_M 100
#define THROW_STEPS_PER_M 4
#define SQUASH_STEPS 16

/* Laid out as the block in shaders/common/lamps.glsl. */
typedef struct {
    Vec3 right;
    float orthographic;
    Vec3 up;
    float light_per_lux;
    Vec3 forward;
    float darkness;
} LampsBlock;

LampBuffers lamp_buffers_create(Arena *arena, GpuPool *pool, int most_in_cluster) {
    return (LampBuffers){
        .clusters = clusters_create(arena),
        .most_in_cluster = most_in_cluster,
        .lamp_texture = buffer_texture_create(pool),
        .list_texture = buffer_texture_create(pool),
    };
}

/* A small angle takes half its square off a cosine. Flattening takes more off for the part of it
 * that is up or down, which is v.y - direction.y; the square of that is multiplied out here. */
static void pack_cone(const Lamp *lamp, PackedLamp *packed) {
    float edge = cosf(lamp->outer_rad);
    float gain = 1 / greater(cosf(lamp->inner_rad) - edge, NARROWEST_FADE);
    float wanted = gain * (square(greater(lamp->flatten, 1)) - 1) / 2;
    packed->squash_sixteenths = (uint16_t)lesser(wanted * SQUASH_STEPS, UINT16_MAX);

    float squash = (float)packed->squash_sixteenths / SQUASH_STEPS;
    packed->cone_axis = v3_scale(lamp->direction, gain);
    packed->cone_axis.y += 2 * squash * lamp->direction.y;
    packed->cone_offset = -edge * gain - squash * square(lamp->direction.y);
}

PackedLamp lamp_packed(const Lamp *lamp, Vec3 eye, float light_per_lux) {
    PackedLamp packed = {
        .place = v3_sub(lamp->position, eye),
        .per_range_m2 = 1 / square(greater(lamp->range_m, LEAST_RADIUS_M)),
        .light = v3_scale(lamp->intensity_cd, light_per_lux),
        .radius_cm = (uint8_t)clamp(roundf(lamp->radius_m * CM_PER_M), 1, UINT8_MAX),
        .throw_quarters_m = (uint8_t)lesser(lamp->throw_m * THROW_STEPS_PER_M, UINT8_MAX),
        .cone_offset = 1,
    };
    if (lamp_is_spot(lamp)) {
        pack_cone(lamp, &packed);
    }
    return packed;
}

void lamp_buffers_fill(LampBuffers *buffers, Ring *ring, Crew *crew, const Viewpoint *viewpoint,
                       const ViewLamps *lamps) {
    Slice slice = ring_take(ring, (size_t)lamps->count * sizeof(PackedLamp));
    PackedLamp *packed = slice.bytes;
    for (int i = 0; i < lamps->count; i++) {
        packed[i] = lamp_packed(&lamps->all[i], viewpoint->eye, lamps->light_per_lux);
    }
    slice_bind_texels(slice, LAMPS_UNIT, buffers->lamp_texture, GL_RGBA32UI);

    ClusterLists lists =
        clusters_build(buffers->clusters, crew, viewpoint, lamps, buffers->most_in_cluster);
    slice_bind_texels(ring_copy(ring, lists.words, (size_t)lists.count * sizeof(uint32_t)),
                      LISTS_UNIT, buffers->list_texture, GL_R32UI);

    LampsBlock block = {
        .right = v3_scale(viewpoint->axes.left, -CLUSTER_COLUMNS / (2 * viewpoint->half_size.x)),
        .orthographic = viewpoint->orthographic ? 1 : 0,
        .up = v3_scale(viewpoint->axes.up, CLUSTER_ROWS / (2 * viewpoint->half_size.y)),
        .light_per_lux = lamps->light_per_lux,
        .forward = viewpoint->axes.forward,
        .darkness = lamps->darkness,
    };
    ring_bind_block(ring, BLOCK_LAMPS, &block, sizeof block);
}
