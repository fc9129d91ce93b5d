#include "sim/vehicle/beam.h"

/* Builders set the links unevenly to cancel the rest. With all of it, a truck under full power
 * veers by two degrees a second. */
#define PINION_TWIST_SHARE 0.4f

/* Springs and dampers stand inboard of the wheels, so they resist the axle's tilt less than its
 * rise, by the square of their leverage. A bump under one wheel therefore lifts the other too. */
static float slack_n(const AxleDef *axle, BeamLoad load) {
    const SuspensionDef *suspension = &axle->suspension;
    float damping_nspm = lesser(suspension->bump_nspm, suspension->rebound_nspm);
    float uneven_n = suspension->spring_npm * (load.left->travel_m - load.right->travel_m) +
                     damping_nspm * (load.left->rising_mps - load.right->rising_mps);
    return uneven_n * (1 - square(axle->beam.spring_base_share)) / 2;
}

float beam_twist_n(const AxleDef *axle, BeamLoad load) {
    if (axle->linkage != AXLE_BEAM) {
        return 0;
    }
    /* The links hand cornering force to the body at the roll centre, which loads the outer tyre
     * without waiting for the body to lean. The pinion tries to turn the whole axle with it. */
    float twist_nm =
        PINION_TWIST_SHARE * load.pinion_nm - load.leftward_n * axle->beam.roll_centre_m;
    return twist_nm / load.track_m - slack_n(axle, load);
}
