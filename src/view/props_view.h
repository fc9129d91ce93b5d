/* props_view.h: what moves of a track's props, as instances: the loose ones, and the parts that a
 * model's own clips move. The world draws the rest by itself. */
#pragma once

#include "render/world.h"
#include "sim/frame.h"

typedef struct PropsView PropsView;

/* The most shapes that `props_view_create` adds. */
static inline int props_view_most_shapes(const Track *track) {
    return track->model_count;
}

/* The first shapes must be the track's models, so that a prop's model is its shape too. What a
 * model's clips move is taken out of its shape, and added to the list as one of its own. */
PropsView *props_view_create(Arena *arena, const Track *track, ShapeDesc *shapes, int *shape_count);

int props_view_instance_count(const PropsView *view);

void props_view_add(PropsView *view, RenderWorld *world);

/* Clips follow the frame's time, so a replay shows what the race did. A frame with no props leaves
 * the loose ones where they are. */
void props_view_pose(PropsView *view, RenderWorld *world, const RaceFrame *frame);
