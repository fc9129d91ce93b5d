/* placements.h: the meshes that a world's shapes are made of, and their vertices, for shapes.c. */
#pragma once

#include "render/shapes.h"

/* One mesh of one node of one shape. */
typedef struct {
    int shape;
    int skin;
    const Model *model;
    const ModelMesh *mesh;
    const ModelMaterial *material;
    CoatPart coat_part;
    const Mat4 *to_model;
    const int *bone_of_node; /* null if no bone moves it */
    int node;
    int first_level;
    bool dentable;
    bool in_plant;
    bool supple; /* it bends, which a level that was simplified while straight could not */
    float coarseness;
    int lender; /* the placement whose vertices it uses: itself, or an earlier one */
    MeshDetail detail;
    int first_vertex;
} Placement;

/* Gives how many there are. With no room given, it only counts. */
int placements_list(const WorldDesc *desc, Placement *placements);

/* If so, its triangles must be wound the other way. */
bool placement_is_mirrored(const Placement *placement);

/* One for each of its `detail`. */
void placement_make_vertices(const Placement *placement, ShapeVertex *out);
