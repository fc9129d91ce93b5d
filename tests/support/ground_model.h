/* ground_model.h: glTF files of roads and walls, which tests put together from quads. */
#pragma once

#include "core/bytes.h"
#include "core/maths.h"

/* Zeroed, it is empty. */
typedef struct {
    ByteWriter corners;
    const char *nodes;
    const char *meshes;
    const char *materials;
    const char *accessors;
    int node_count;
    int mesh_count;
    size_t used; /* of the corners, by the meshes so far */
} GroundModel;

/* A place for each share of the way along a road, and each offset to its left. */
typedef Vec3 GroundCourse(float share, float left_m);

/* Anticlockwise, seen from the front. */
void ground_model_quad(GroundModel *model, Vec3 a, Vec3 b, Vec3 c, Vec3 d);

/* A strip of quads between two offsets, each with a rise. It faces up if `from` is on the right. */
void ground_model_strip(GroundModel *model, GroundCourse *course, int steps, Vec2 from, Vec2 to);

/* Makes a node, with a material of its own, of the quads since the last. */
void ground_model_end_mesh(GroundModel *model, const char *node, const char *material);

void ground_model_empty(GroundModel *model, const char *node, Vec3 at, float scale);

/* As a scratch file NAME.gltf, whose path it gives. */
const char *ground_model_save(const GroundModel *model, const char *name);

/* A figure of eight, 10 m wide and about 420 m long, that crosses 6 m over itself at the origin. */
Vec3 ground_model_eight_course(float share, float left_m);

/* That road, of "OldAsphalt" with a white line, shoulders and walls of no thickness, on
 * "Grass.001". Its nodes are few, and lie up to 2 m off its middle. */
GroundModel ground_model_eight(void);
