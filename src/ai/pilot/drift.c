#include "ai/pilot/drift.h"

#define WIDEST_RADIUS_M 24.0f
#define LEAST_DRIFTING_MPS 4.5f
#define LEAST_SLIDING_SHARE 0.92f /* of their grip, that sliding tyres keep */

#define APPROACH_FORESIGHT_S 2.0f
#define FLICK_FORESIGHT_S 0.7f
#define APEX_SPAN_S 0.15f
#define PLATEAU_SHARE 1.02f
#define LONGEST_FLICK_S 0.38f
#define FLICKED_TAIL 1.3f

/* The tail comes back in as the bend ahead opens, between these shares of its apex's curvature. */
#define EXIT_FORESIGHT_S 0.85f
#define OPENING_SHARE 0.95f
#define OPENED_SHARE 0.5f

#define AMOUNT_LAG_S 0.12f
#define DARING_LAG_S 0.4f

static float tightness_ipm(const Situation *now, const Path *path, float ahead_s) {
    float distance_m = now->place.distance_m + ahead_s * now->motion.speed_mps;
    return fabsf(path_at(path, now->guide, distance_m).curvature_ipm);
}

/* Both the handbrake and the engine must be strong enough. */
static bool can_slide_tail(const Vehicle *vehicle, const SurfaceDef *surface, float speed_mps) {
    const CarTuning *tuning = vehicle->tuning;
    const GearboxDef *gearbox = &tuning->gearbox;
    float radius_m = vehicle->shape->wheel_radius_m;
    float ratio = gearbox_ratio(gearbox, gearbox_gear_for(gearbox, speed_mps / radius_m));
    float engine_nm =
        engine_peak_nm(&tuning->engine, gearbox->down_rpm) * ratio * gearbox->efficiency;
    float gripping_nm = 2 * vehicle->rest_loads_n[AXLE_REAR] * surface->grip * radius_m;
    return lesser(engine_nm, 2 * tuning->handbrake_nm) > gripping_nm;
}

static bool is_hairpin(const Situation *now, const Path *path, float ahead_s) {
    float distance_m = now->place.distance_m + ahead_s * now->motion.speed_mps;
    const RoadSample *road = &now->road->samples[road_index_at(now->road, distance_m)];
    const SurfaceDef *surface = &now->sim->track->surfaces->defs[road->surface];
    if (surface->sliding_grip_share < LEAST_SLIDING_SHARE || road->support != ROAD_ON_LAND) {
        return false;
    }
    LineNode node = path_at(path, now->guide, distance_m);
    return fabsf(node.curvature_ipm) > 1 / WIDEST_RADIUS_M &&
           can_slide_tail(now->vehicle, surface, node.limit_mps);
}

static void await_apex(Drift *drift, const Situation *now, const Path *path) {
    if (!is_hairpin(now, path, FLICK_FORESIGHT_S)) {
        return;
    }
    float apex_ipm = tightness_ipm(now, path, FLICK_FORESIGHT_S);
    float past_ipm = tightness_ipm(now, path, FLICK_FORESIGHT_S + APEX_SPAN_S);
    if (apex_ipm > tightness_ipm(now, path, 0) && PLATEAU_SHARE * apex_ipm > past_ipm) {
        drift->stage = DRIFT_FLICKING;
        drift->flicked_s = 0;
        drift->apex_ipm = apex_ipm;
    }
}

/* Gives the amount of drift that it wants. */
static float carry_on(Drift *drift, const Situation *now, const Path *path, float tail) {
    float share = tightness_ipm(now, path, EXIT_FORESIGHT_S) / drift->apex_ipm;
    drift->flicked_s += TICK_S;
    if (share < OPENED_SHARE) {
        drift->stage = DRIFT_NONE;
    } else if (tail > FLICKED_TAIL || drift->flicked_s > LONGEST_FLICK_S) {
        drift->stage = DRIFT_HOLDING;
    }
    return ramp(OPENED_SHARE, OPENING_SHARE, share);
}

void drift_step(Drift *drift, const Situation *now, const Path *path, bool allowed, float tail) {
    float amount = 0;
    bool daring = false;
    if (!allowed || now->motion.speed_mps < LEAST_DRIFTING_MPS) {
        drift->stage = DRIFT_NONE;
    } else if (drift->stage == DRIFT_NONE) {
        daring = is_hairpin(now, path, APPROACH_FORESIGHT_S);
        await_apex(drift, now, path);
    } else {
        daring = true;
        amount = carry_on(drift, now, path, tail);
    }
    drift->amount = lerp(drift->amount, amount, TICK_S / AMOUNT_LAG_S);
    drift->daring = lerp(drift->daring, daring ? 1 : 0, TICK_S / DARING_LAG_S);
}
