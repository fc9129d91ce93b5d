/* puppet.h: a whole model with every node on a string, for showing its clips. */
#pragma once

#include "render/world.h"

/* Zeroed, it has no model, and does nothing. */
typedef struct {
    const Model *model;
    Mat4 *bones; /* one that stays still, and then each node's */
    int shape;
    int instance;
} Puppet;

/* Describes it as the next of `shapes`. `model` may be null. */
Puppet puppet_create(Arena *arena, const Model *model, ShapeDesc *shapes, int *shape_count);

/* It starts hidden. With a car's coat it takes that car's paint. */
void puppet_add(Puppet *puppet, RenderWorld *world, int coat);

/* `motions` are as model_pose gives them; null hides it. */
void puppet_pose(const Puppet *puppet, RenderWorld *world, Mat4 transform, const Mat4 *motions);
