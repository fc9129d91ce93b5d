/* shape_vertex.h: a vertex of a shape, as it is worked out and as the GPU keeps it. */
#pragma once

#include "render/gpu.h"

typedef struct {
    Vec3 position;
    Vec3 normal;
    Vec4 tangent;
    Vec4 uv_and_finish; /* the finish is roughness and metalness */
    Vec3 colour;
    Vec3 emissive;
    float coat_part; /* plus half of the clear coat */
    int bones[4];
    Vec4 weights;    /* heaviest first; all 0 if it has no bones */
    float bend_m;    /* how far a gale takes it downwind */
    float flutter_m; /* how far a gale shakes it; of an impostor, the height that it turns about */
    float role;
    float alpha_cutoff; /* of glass, its opacity */
} LooseVertex;

typedef struct {
    Vec3 position; /* shaders/dents.comp reads this and the normal */
    uint32_t normal;
    uint32_t tangent;
    float uv_and_finish[4];
    uint16_t colour[4];
    uint16_t emissive_and_part[4];
    uint16_t bones[4];
    uint8_t weights[4];
    uint16_t give[4]; /* the last four of a LooseVertex, for shaders/common/scenery.glsl */
} ShapeVertex;

/* The bindings of a vertex array that draws shapes. */
enum {
    PER_VERTEX,
    PER_INSTANCE
};

#define SHAPE_MEMBER(format, member)                                                               \
    { format, offsetof(ShapeVertex, member), PER_VERTEX }

/* Each is a VertexAttribute. */
#define SHAPE_POSITION SHAPE_MEMBER(FLOATS_3, position)
#define SHAPE_NORMAL SHAPE_MEMBER(DIRECTION_4, normal)
#define SHAPE_TANGENT SHAPE_MEMBER(DIRECTION_4, tangent)
#define SHAPE_UV_AND_FINISH SHAPE_MEMBER(FLOATS_4, uv_and_finish)
#define SHAPE_COLOUR SHAPE_MEMBER(HALVES_4, colour)
#define SHAPE_EMISSIVE_AND_PART SHAPE_MEMBER(HALVES_4, emissive_and_part)
#define SHAPE_BONES SHAPE_MEMBER(COUNTS_4, bones)
#define SHAPE_WEIGHTS SHAPE_MEMBER(SHARES_4, weights)
#define SHAPE_GIVE SHAPE_MEMBER(HALVES_4, give)
#define SHAPE_ALPHA_CUTOFF SHAPE_MEMBER(HALVES_1, give[3])

/* The weights still add up to exactly 1, and what is too large for a half is the largest. */
ShapeVertex shape_vertex_pack(const LooseVertex *vertex);
