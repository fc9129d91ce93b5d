#include "ai/pilot/feel.h"

#define LOAD_LAG_S 0.35f
#define FORCE_LAG_S 0.03f
#define PULL_LAG_S 0.16f
#define LEAST_LOAD_SHARE 0.3f

/* Past this share of grip the curve is so flat that following it would make the hands snatch. */
#define FLATTENING_GRIP 0.5f

static void feel_axle(AxleFeel *feel, const Situation *now, int axle) {
    const TyreDef *tyre = &now->vehicle->tuning->axles[axle].tyre;
    float rest_n = now->vehicle->rest_loads_n[axle];
    AxleFeel sum = {.grip_n = FLT_EPSILON};
    float least_n = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        if ((int)wheel_axle(i) != axle) {
            continue;
        }
        const WheelState *wheel = &now->car->vehicle.wheels[i];
        const SurfaceDef *surface = &now->sim->track->surfaces->defs[wheel->surface];
        float grip_n = tyre_grip_n(tyre, surface, wheel->load_n, rest_n);
        least_n += LEAST_LOAD_SHARE * rest_n * tyre->grip * surface->grip;
        sum.grip_n += grip_n;
        sum.along += wheel->force.forward_n;
        sum.across += wheel->force.left_n;
        sum.spin += grip_n * wheel->tyre.slip_ratio / surface->peak_slip_ratio;
        sum.peak_rad += radians(surface->peak_slip_angle_deg) / 2;
    }

    bool fresh = feel->grip_n == 0;
    float slow = fresh ? 1 : TICK_S / LOAD_LAG_S;
    float quick = TICK_S / FORCE_LAG_S;
    feel->grip_n = greater(lerp(feel->grip_n, sum.grip_n, slow), least_n);
    feel->peak_rad = lerp(feel->peak_rad, sum.peak_rad * tyre->peak_slip_scale, slow);
    feel->along = lerp(feel->along, sum.along / sum.grip_n, quick);
    feel->across = lerp(feel->across, sum.across / sum.grip_n, quick);
    feel->spin = lerp(feel->spin, sum.spin / (sum.grip_n * tyre->peak_slip_scale), quick);
}

void feel_step(TyreFeel *feel, const Situation *now) {
    for (int axle = 0; axle < AXLE_COUNT; axle++) {
        feel_axle(&feel->axles[axle], now, axle);
    }
    float pull_nm = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        pull_nm -= now->car->vehicle.wheels[i].force.forward_n * now->vehicle->shape->hubs[i].x;
    }
    feel->pull_nm = lerp(feel->pull_nm, pull_nm, TICK_S / PULL_LAG_S);
}

float feel_slip_for(float across, float spin) {
    float curved = lesser(fabsf(across), FLATTENING_GRIP);
    float root = sqrtf(1 - curved);
    float slip = 1 - root + (fabsf(across) - curved) / (2 * root);
    return copysignf(slip * (1 + square(spin)), across);
}

float feel_drive_at(float spin, float slip) {
    float both = sqrtf(square(spin) + square(slip));
    return spin * (both < 1 ? 2 - both : 1 / both);
}
