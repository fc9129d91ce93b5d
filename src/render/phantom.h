/* phantom.h: hidden instances, drawn as one see-through body. It is in no other pass, so it casts
 * no shadow and has no reflection. */
#pragma once

#include "render/world.h"

/* Zeroed, there is none. */
typedef struct {
    int first_instance;
    int instance_count;
    Vec3 tint;
    float opacity;
} Phantom;

/* For the views that are drawn from now on. */
void world_show_phantom(RenderWorld *world, Phantom phantom);
