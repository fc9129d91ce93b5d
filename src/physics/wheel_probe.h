/* wheel_probe.h: where a round tyre meets the ground.
 *
 * The tyre is an ellipsoid, so it finds a rock or a step with its front, and climbs it. */
#pragma once

#include "physics/ground.h"

typedef struct {
    Vec3 centre;
    Vec3 axle; /* unit length */
    float radius_m;
    float half_width_m;
    float reach_m; /* ground this far from the tyre still counts, with a negative depth */
} WheelProbe;

/* Where the tyre presses on two things at once, the normal lies between theirs. */
bool ground_touch_wheel(const Ground *ground, const WheelProbe *probe, GroundTouch *out);
