#include "ai/pilot/flight.h"

#define LOOK_S 0.08f
#define MOST_LOOKS 32
#define LEAST_FLIGHT_S 0.12f
#define SLOPE_SPAN_M 2.0f

/* Wheels that were braked must be spun up by the ground, which costs speed; so a nose that will be
 * only a little high is left be. */
#define HARMLESS_RAD 0.04f
#define FULL_PEDAL_RAD 0.08f

#define LIP_FORESIGHT_S 0.25f
#define LIP_SPAN_S 0.3f

/* Shares of the car's weight that a crest takes off it. */
#define LIGHT_SHARE 0.6f
#define FLYING_SHARE 1.1f

typedef struct {
    float in_s;
    float slope_rad;
} Landing;

float flight_looming(const Situation *now, const Path *path) {
    float lip_m = now->place.distance_m + LIP_FORESIGHT_S * now->motion.speed_mps;
    float span_m = LIP_SPAN_S * now->motion.speed_mps;
    float hump_m = 2 * path_at(path, now->guide, lip_m).position.y -
                   path_at(path, now->guide, lip_m - span_m).position.y -
                   path_at(path, now->guide, lip_m + span_m).position.y;
    return ramp(LIGHT_SHARE, FLYING_SHARE, hump_m / (square(LIP_SPAN_S) * GRAVITY_MPS2));
}

static Landing foresee_landing(const Situation *now, const Path *path) {
    const BodyState *body = &now->car->vehicle.body;
    float speed_mps = v3_length(v3_flat(body->velocity_mps));
    float wheels_y_m = body->pose.position.y - now->vehicle->tuning->centre_height_m;
    float time_s = 0;
    float distance_m = now->place.distance_m;
    float above_before_m = 0;
    for (int look = 0; look < MOST_LOOKS; look++) {
        float y_m = wheels_y_m + (body->velocity_mps.y - GRAVITY_MPS2 * time_s / 2) * time_s;
        float above_m = y_m - path_at(path, now->guide, distance_m).position.y;
        if (above_m < 0) {
            float too_far_s = LOOK_S * above_m / (above_m - above_before_m);
            time_s -= too_far_s;
            distance_m -= too_far_s * speed_mps;
            break;
        }
        above_before_m = above_m;
        time_s += LOOK_S;
        distance_m += LOOK_S * speed_mps;
    }
    float rise_m = path_at(path, now->guide, distance_m + SLOPE_SPAN_M).position.y -
                   path_at(path, now->guide, distance_m - SLOPE_SPAN_M).position.y;
    return (Landing){time_s, atanf(rise_m / (2 * SLOPE_SPAN_M))};
}

bool flight_pedals(const Situation *now, const Path *path, CarControls *out) {
    Landing landing = foresee_landing(now, path);
    if (landing.in_s < LEAST_FLIGHT_S) {
        return false;
    }
    const Axes *axes = &now->motion.axes;
    float rising_radps = -v3_dot(now->car->vehicle.body.spin_radps, axes->left);
    float pitch_rad = asinf(clamp(axes->forward.y, -1, 1));
    float high_rad = pitch_rad + rising_radps * landing.in_s - landing.slope_rad;
    *out = (CarControls){
        .throttle = ramp(HARMLESS_RAD / 2, -FULL_PEDAL_RAD, high_rad),
        .brake = ramp(HARMLESS_RAD, HARMLESS_RAD + 2 * FULL_PEDAL_RAD, high_rad),
    };
    return true;
}
