/* instances.h: shapes placed in the world, and the indirect draws of those that a pass picks. */
#pragma once

#include "render/coat_parts.h"
#include "render/dent_parts.h"
#include "render/shapes.h"

/* What the vertex shader is told of an instance. Matrices are their first three rows. */
typedef struct {
    Vec4 rows[3];
    Vec4 previous_rows[3];
    float material; /* these four are read together */
    float first_bone;
    float coat;
    float dent_offset; /* from a vertex's index to its entry among the dents, or NOT_DENTED */
} InstanceData;

/* What it is told of a bone, through shaders/common/bones.glsl. */
typedef struct {
    Vec4 rows[3];
    Vec4 previous_rows[3];
} BoneData;

typedef struct {
    InstanceData data;
    Vec3 centre; /* of a sphere round it */
    float radius_m;
    float scale; /* along the axis that is stretched most */
    int shape;
    int next;        /* of the same shape, or -1 */
    int first_entry; /* among the dents */
    float dent_reach_m;
    bool grounded;
    bool trim;
    bool hidden;
    bool ghostly;
} Instance;

typedef struct {
    const Shapes *shapes;
    Instance *all;
    int count;
    int capacity;
    int *first_of_shape; /* or -1 */
    Coats coats;
    Dents dents;

    Arena *arena; /* `bones` grows in it as instances are added */
    BoneData *bones;
    int bone_count;
    int bone_capacity;

    /* What was last picked. */
    int *levels; /* of each instance, or -1 */
    InstanceData *picked;
    DrawCommand *commands;
    Span (*shape_instances)[DETAIL_LEVELS];
    Span *skin_commands;
    int command_count;
    int rigid_command_count; /* these come before those of skins with bones */
    bool any_dented;

    GLuint bone_texture;
    GLuint whole_vertices; /* vertex arrays, for models.vert and for shadows.vert */
    GLuint bare_vertices;
} Instances;

/* What a pass wants drawn. */
typedef struct {
    bool (*wants)(const Instance *instance, const void *context);
    /* How far the instance's surface may stray, which chooses its level of detail. */
    float (*tolerance_m)(const Instance *instance, const void *context);
    const void *context;
} InstanceFilter;

Instances instances_create(Arena *arena, GpuPool *pool, const Shapes *shapes, int capacity);
int instances_add(Instances *instances, const InstanceDesc *desc);
void instances_move(Instances *instances, int index, Mat4 transform, bool jumped);
void instances_pose(Instances *instances, int index, const Mat4 *motions, bool jumped);

/* Makes the commands that draw the instances which pass the filter, and binds those, their
 * bones and their dents. */
void instances_pick(Instances *instances, Gpu *gpu, InstanceFilter filter);

/* The same, among those that are hidden. */
void instances_pick_hidden(Instances *instances, Gpu *gpu, InstanceFilter filter);

/* For shaders/common/bones.glsl. */
void instances_bind_bones(const Instances *instances, Ring *ring);

/* Draws some of those commands in one call, with the program and vertex array that are bound. */
void instances_draw(const Instances *instances, Gpu *gpu, Span commands);
