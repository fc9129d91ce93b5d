/* shapes.h: every model's triangles, in one vertex buffer and one index buffer.
 *
 * A material's factors are kept in its vertices, so meshes need separate draws only where their
 * images differ. */
#pragma once

#include "content/mesh_detail.h"
#include "render/shape_vertex.h"
#include "render/skins.h"
#include "render/world.h"

/* The triangles of one shape that have one skin. */
typedef struct {
    int shape;
    int skin;
    Span levels[DETAIL_LEVELS]; /* of the index buffer */
} Piece;

typedef struct {
    int count;
    float reach_m;
} ShapeBones;

typedef struct {
    bool plant;
    unsigned modelled_levels; /* a bit for each level of detail at which other nodes take over */
    Span dentable;            /* its vertices, if it is */
} ShapeTraits;

typedef struct {
    GLuint vertices;
    GLuint indices;
    Box *bounds;         /* of each shape, at rest */
    ShapeBones *bones;   /* of each shape */
    ShapeTraits *traits; /* of each shape */
    Skin *skins;
    int *skin_order; /* those with the largest triangles first, as they hide the most */
    Piece *pieces;   /* in the order of their skins, those with bones last */
    Piece *glass;    /* of each shape; it has no skin, and is in none of those pieces */
    int count;
    int skin_count;
    int piece_count;
    size_t texture_bytes;
} Shapes;

bool shapes_create(Arena *arena, GpuPool *pool, const WorldDesc *desc, Texturing texturing,
                   Shapes *out, Error *error);

/* It has the shapes' vertices and indices. The caller binds the instances. */
GLuint shapes_vertex_array(const Shapes *shapes, GpuPool *pool, const VertexAttribute *attributes,
                           int count);
