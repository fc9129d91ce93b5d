/* lamp_buffers.h: a view's lamps and their clusters, as shaders/common/lamps.glsl reads them. */
#pragma once

#include "render/gpu.h"
#include "render/lamps/clusters.h"

/* Three texels. Along a unit vector `v` from the lamp, a spot has the square of this share of its
 * light, held from 0 to 1: cone_offset + dot(v, cone_axis) - squash * v.y * v.y. */
typedef struct {
    Vec3 place;
    float per_range_m2; /* 1 over the square of its range */
    Vec3 light;         /* at one metre */
    uint8_t radius_cm;
    uint8_t throw_quarters_m;
    uint16_t squash_sixteenths;
    Vec3 cone_axis;
    float cone_offset;
} PackedLamp;

typedef struct {
    Clusters *clusters;
    int most_in_cluster;
    GLuint lamp_texture;
    GLuint list_texture;
} LampBuffers;

LampBuffers lamp_buffers_create(Arena *arena, GpuPool *pool, int most_in_cluster);

/* Clusters the lamps, uploads them, and binds them until the next call. */
void lamp_buffers_fill(LampBuffers *buffers, Ring *ring, Crew *crew, const Viewpoint *viewpoint,
                       const ViewLamps *lamps);

PackedLamp lamp_packed(const Lamp *lamp, Vec3 eye, float light_per_lux);
