/* stance.h: how the viewer's showpiece is posed at the moment. */
#pragma once

#include "screens/viewer/viewer_screen.h"

typedef struct {
    Mat4 to_world;  /* from the model's space */
    Mat4 *motions;  /* of each node, as model_pose gives them; null for a track */
    bool is_puppet; /* a clip poses it; if not, a car is as `car` has it */
    CarFrame car;
} Stance;

Stance stance_of(Arena *arena, const ViewerScreen *screen);
