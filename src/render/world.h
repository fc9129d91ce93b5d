/* world.h: what the renderer draws: a track's ground and scenery, instances that move, and the sun.
 */
#pragma once

#include "content/track.h"
#include "render/coats.h"

/* Kept in the G-buffer for passes that treat some things specially. */
typedef enum {
    MATERIAL_SKY,
    MATERIAL_TERRAIN,
    MATERIAL_ROAD,
    MATERIAL_SCENERY,
    MATERIAL_BODY,
    MATERIAL_WHEEL,
    MATERIAL_FOLIAGE, /* lets light through */
    MATERIAL_WATER    /* written after the lighting */
} MaterialId;

/* Nodes of a model that move as one or by bones, in the model's space. Collision nodes are left
 * out. */
typedef struct {
    const Model *model;
    const bool *nodes;          /* for each node, whether it belongs; null takes them all */
    const CoatPart *coat_parts; /* for each material; null leaves them all plain */

    /* For a shape with bones. A vertex follows the bones of the nodes that it is skinned to, or
     * else that of its own node. Bone 0 is for what stays still, and must not be moved. */
    const int *bone_of_node;
    int bone_count;
    float bone_reach_m; /* how far they can take a vertex outside the shape at rest */

    /* See render/dents.h. Its triangles are split, so that it bends between its own vertices. A
     * later shape that is not dentable shares the vertices of the nodes that both have. */
    bool dentable;
    bool stout; /* it is not sheet metal, and is split less finely */
} ShapeDesc;

typedef struct {
    const Track *track; /* it must outlive the world, which draws all of it but loose props */
    Vec3 to_sun;
    const ShapeDesc *shapes; /* the first are the track's models, in their order */
    int shape_count;
    int most_instances;
    Image digits; /* for number plates: 0 to 9 in a row of equal cells, with the ink in alpha */
} WorldDesc;

typedef struct {
    int shape;
    Mat4 transform; /* it may scale and shear, but not mirror */
    MaterialId material;
    bool grounded; /* it hides the sky from the ground close by */
    bool trim;     /* it is a lesser part of something else, which draws the lamps' shadows to it */
    int coat;
} InstanceDesc;

/* Null on failure. */
RenderWorld *world_create(Arena *arena, Renderer *renderer, const WorldDesc *desc, Error *error);
void world_destroy(RenderWorld *world);

/* For an editor: takes the fixed props and the lamps of `track` in place of its own, which is
 * quick. That must have the same land and models, and no scatter rules, and need not outlive the
 * call. */
void world_restand(RenderWorld *world, const Track *track);

/* Call it once a frame. The time moves whatever the wind blows. */
void world_set_time(RenderWorld *world, float time_s, Vec3 to_sun);

/* Gives the instance's index. */
int world_add_instance(RenderWorld *world, const InstanceDesc *desc);

/* Call it once a frame for whatever can move: the way from its last place is its velocity, unless
 * it has `jumped`. */
void world_move_instance(RenderWorld *world, int instance, Mat4 transform, bool jumped);

/* The same for the bones of an instance's shape. Each motion is from rest, in the model's space. */
void world_pose_instance(RenderWorld *world, int instance, const Mat4 *motions, bool jumped);

/* A hidden instance is in no pass. Go on moving it, and it has its velocity when it shows. */
void world_set_hidden(RenderWorld *world, int instance, bool hidden);

/* A ghostly instance is drawn on every second pixel. */
void world_set_ghostly(RenderWorld *world, int instance, bool ghostly);
