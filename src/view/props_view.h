/* props_view.h: a track's props as instances. A prop's model is its shape too. */
#pragma once

#include "render/world.h"
#include "sim/frame.h"

typedef struct {
    const Track *track;
    int first_instance;
} PropsView;

/* Adds an instance for each prop. */
PropsView props_view_create(RenderWorld *world, const Track *track);

void props_view_pose(PropsView *view, RenderWorld *world, const RaceFrame *frame);
