#include "controls/assists.h"

#include "sim/vehicle/motion.h"

/* Full steering asks for the tightest circle that grip allows, and this share of the peak slip. */
#define SPARE_LOCK_SHARE 0.4f

/* The tail slips this share of its peak in any hard corner. Only what is beyond it is a slide. */
#define USUAL_SLIP_SHARE 0.45f
#define FULL_LOCK_SLIDE_RAD 0.25f

#define SLIDE_LOCK 1.6f
#define SPIN_LOCK_S 0.5f
#define SUSTAINED_YAW_SHARE 0.9f

/* Slips, as shares of the peak, at which each aid starts to act when it is weakest and strongest,
 * and how much more it takes to act fully. */
#define LENIENT_SPIN 3.0f
#define STRICT_SPIN 0.6f
#define LENIENT_LOCK 2.0f
#define STRICT_LOCK 0.6f
#define ACTING_SLIP 0.9f
#define LEAST_PEDAL 0.12f

/* At a crawl the tyres must be let slip, to get the car moving and to hold it still. */
#define CRAWL_MPS 4.0f

static float assisted_steer(const AssistSettings *assists, const Vehicle *vehicle,
                            const VehicleMotion *motion, CarControls controls) {
    float lock_rad = radians(vehicle->tuning->steering.lock_deg);
    float tightest_rad = vehicle->shape->wheelbase_m * motion->grip * GRAVITY_MPS2 /
                         square(greater(motion->forward_mps, 1));
    float useful_rad = lesser(tightest_rad + SPARE_LOCK_SHARE * motion->peak_slip_rad, lock_rad);
    float reach_rad = lock_rad * powf(useful_rad / lock_rad, assists->speed_sensitive_steering);

    float usual_rad = USUAL_SLIP_SHARE * motion->peak_slip_rad;
    float slide_rad = motion->rear_slip_rad - clamp(motion->rear_slip_rad, -usual_rad, usual_rad);
    float leftward = -controls.steer;
    if (leftward * slide_rad > 0) {
        reach_rad =
            lerp(reach_rad, lock_rad, square(ramp(0, FULL_LOCK_SLIDE_RAD, fabsf(slide_rad))));
    }

    /* The help steers into the slide, and against yaw that is faster than grip can turn the car,
     * which is a slide on its way. With the handbrake on, the slide is what the driver wants. */
    float most_radps =
        SUSTAINED_YAW_SHARE * motion->grip * GRAVITY_MPS2 / greater(motion->speed_mps, 1);
    float spinning_radps = motion->yaw_radps - clamp(motion->yaw_radps, -most_radps, most_radps);
    float help_rad = SLIDE_LOCK * slide_rad - SPIN_LOCK_S * spinning_radps;
    help_rad *=
        assists->countersteer * (1 - controls.handbrake) * ramp(0, CRAWL_MPS, motion->forward_mps);
    return vehicle_steer_for(vehicle, leftward * reach_rad + help_rad);
}

static float eased_pedal(float pedal, float strength, float slip, float lenient, float strict,
                         float speed_mps) {
    if (strength <= 0) {
        return pedal;
    }
    float from = lerp(lenient, strict, sqrtf(strength));
    float least = lerp(LEAST_PEDAL, 1 - strength / 2, ramp(CRAWL_MPS, 0, speed_mps));
    return lesser(pedal, greater(ramp(from + ACTING_SLIP, from, slip), least));
}

CarControls assists_apply(const AssistSettings *assists, const Sim *sim, int car,
                          CarControls controls) {
    const Vehicle *vehicle = &sim->vehicles[car];
    const VehicleState *state = &sim->state.cars[car].vehicle;
    VehicleMotion motion = vehicle_motion(vehicle, state, sim->track->surfaces);
    controls.steer = assisted_steer(assists, vehicle, &motion, controls);

    /* The pedals may have changed places for reversing; changing them twice puts them back. */
    CarControls pedals = gearbox_pedals(&state->drivetrain.gearbox, controls);
    if (pedals.handbrake == 0) {
        float spin = motion.wheelspin > 0 ? motion.driven_slip : 0;
        pedals.throttle = eased_pedal(pedals.throttle, assists->traction_control, spin,
                                      LENIENT_SPIN, STRICT_SPIN, motion.speed_mps);
        pedals.brake = eased_pedal(pedals.brake, assists->abs, motion.lock_up, LENIENT_LOCK,
                                   STRICT_LOCK, motion.speed_mps);
    }
    return gearbox_pedals(&state->drivetrain.gearbox, pedals);
}
