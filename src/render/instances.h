/* instances.h: shapes placed in the world, and the indirect draws of those that a pass picks. */
#pragma once

#include "render/shapes.h"

/* What the vertex shader is told of an instance. Matrices are their first three rows. */
typedef struct {
    Vec4 rows[3];
    Vec4 previous_rows[3];
    Vec4 paint; /* w is 1 if it is painted */
    float material;
} InstanceData;

typedef struct {
    InstanceData data;
    Vec3 centre; /* of a sphere round it */
    float radius_m;
    int shape;
    int next; /* of the same shape, or -1 */
    bool grounded;
    bool ghostly;
} Instance;

typedef struct {
    const Shapes *shapes;
    Instance *all;
    int count;
    int capacity;
    int *first_of_shape; /* or -1 */

    /* What was last picked. */
    InstanceData *picked;
    DrawCommand *commands;
    Span *shape_instances;
    Span *skin_commands;
    int command_count;

    GLuint data_stream;
    GLuint command_stream;
    GLuint whole_vertices; /* vertex arrays, for models.vert and for shadows.vert */
    GLuint bare_vertices;
} Instances;

typedef bool (*InstanceFilter)(const Instance *instance, const void *context);

Instances instances_create(Arena *arena, GpuPool *pool, const Shapes *shapes, int capacity);
int instances_add(Instances *instances, const InstanceDesc *desc);
void instances_move(Instances *instances, int index, Mat4 transform, bool jumped);

/* Makes and uploads the commands that draw the instances which pass the filter. */
void instances_pick(Instances *instances, InstanceFilter filter, const void *context);

/* Draws some of those commands in one call, with the program and vertex array that are bound. */
void instances_draw(const Instances *instances, Gpu *gpu, Span commands);
