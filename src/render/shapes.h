/* shapes.h: every model's triangles, in one vertex buffer and one index buffer.
 *
 * A material's factors are kept in its vertices, so meshes need separate draws only where their
 * images differ. */
#pragma once

#include "render/gpu.h"
#include "render/world.h"

typedef struct {
    Vec3 position;
    Vec3 normal;
    Vec4 tangent;
    Vec2 uv;
    Vec3 colour;
    Vec3 emissive;
    Vec2 finish; /* roughness and metalness */
} ShapeVertex;

enum {
    SKIN_BASE_COLOUR,
    SKIN_NORMAL,
    SKIN_METAL_ROUGH,
    SKIN_IMAGES
};

/* The state that a draw call needs. */
typedef struct {
    GLuint textures[SKIN_IMAGES];
    bool textured;
    bool two_sided;
} Skin;

/* The triangles of one shape that have one skin. */
typedef struct {
    int shape;
    int skin;
    int first_index;
    int index_count;
} Piece;

typedef struct {
    GLuint vertices;
    GLuint indices;
    Box *bounds; /* of each shape */
    Skin *skins;
    Piece *pieces; /* in the order of their skins */
    int count;
    int skin_count;
    int piece_count;
} Shapes;

bool shapes_create(Arena *arena, GpuPool *pool, const WorldDesc *desc, int anisotropy, Shapes *out,
                   Error *error);
