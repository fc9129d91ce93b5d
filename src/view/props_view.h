/* props_view.h: a track's loose props as instances. A prop's model is its shape too. */
#pragma once

#include "render/world.h"
#include "sim/frame.h"

typedef struct {
    struct {
        const Prop *prop;
        int instance;
    } loose[TRACK_MOST_LOOSE_PROPS];
    int loose_count;
} PropsView;

/* Adds an instance for each loose prop. The world draws the others by itself. */
PropsView props_view_create(RenderWorld *world, const Track *track);

/* A frame with no props leaves them as they are. */
void props_view_pose(const PropsView *view, RenderWorld *world, const RaceFrame *frame);
