/* hinge.h: how a loose part hangs from its last fastener, and flaps. */
#pragma once

#include "sim/frame.h"

/* In the model's space. A positive turn about `open_axis` takes the part away from the car. */
typedef struct {
    Vec3 pivot;
    Vec3 open_axis;
    Vec3 sag_axis;
    Vec3 outward;
    float most_open_rad;
    float most_sag_rad;
    float flap_hz;
} Hinge;

/* Zeroed, it hangs still. */
typedef struct {
    float open; /* a share of the most */
    float rate_ips;
    float flap_rad; /* the phase of the air's buffeting */
} Swing;

/* From the part's shape alone: it opens across its thinnest way, and hangs from a corner at its top
 * and its back, so that the wind gets under it. */
Hinge hinge_find(const Car *car, int index);

/* `acceleration_mps2` is the car's, in its own space. An infinite step settles it. */
void swing_advance(Swing *swing, const Hinge *hinge, float looseness, float speed_mps,
                   Vec3 acceleration_mps2, float step_s);

/* From rest. `pivot_push_m` is how far dents have moved the pivot. */
Mat4 hinge_motion(const Hinge *hinge, const Swing *swing, float looseness, Vec3 pivot_push_m);
