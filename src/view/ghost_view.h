/* ghost_view.h: the ghost that one player races, which only that player's view shows. */
#pragma once

#include "render/phantom.h"
#include "session/ghost/ghost.h"
#include "view/car_view.h"

/* The opposite of sand and red rock, and lighter than a forest. */
#define GHOST_TINT v3(0.06f, 0.5f, 1)

typedef struct {
    CarView car;
    Vec3 position;
    float presence; /* from 0 to 1 */
} GhostView;

/* It adds CAR_PARTS instances. */
GhostView ghost_view_create(RenderWorld *world, const CarRig *rig);

/* Call it once a frame. `ghost` may be null. It keeps the time of the player's own lap. */
void ghost_view_pose(GhostView *view, RenderWorld *world, const Ghost *ghost,
                     const CarFrame *player);

/* It thins out where it would be in the way: close to the eye, and inside the player's car. */
Phantom ghost_view_phantom(const GhostView *view, Vec3 eye);
