#include "sim/damage/damage.h"

#include <string.h>

/* What ruins each, if it takes all of it. A wall takes 139 J/kg at 60 km/h and 386 at 100. */
#define BODY_JPKG 1000.0f
#define ENGINE_JPKG 600.0f
#define STEERING_JPKG 450.0f
#define PART_JPKG 45.0f

/* A blow is felt half as much this far away. */
#define ENGINE_REACH_M 1.6f
#define STEERING_REACH_M 1.2f
#define PART_REACH_M 0.65f
#define RUB_REACH_M 0.25f

#define ENGINE_SHOCK_SHARE 0.3f /* of a blow, wherever it falls */

#define HANGING_LOOSENESS 0.75f
#define BUFFETING_MPS 22.0f
#define BUFFETING_PER_S 0.04f

/* Gilbert's search for the nearest point of a convex hull is within a few centimetres by then. */
#define NEAREST_POINT_STEPS 16

#define MOST_POWER_LOSS 0.5f
#define MOST_LOCK_LOSS 0.35f
#define MOST_PULL_RAD 0.012f

static float felt_share(float distance_m, float reach_m) {
    float reaches = greater(distance_m, 0) / reach_m;
    return 1 / (1 + reaches * square(reaches));
}

static float distance_to_part_m(const CarPart *part, const Blow *blow) {
    Vec3 nearest = glms_vec3_minv(glms_vec3_maxv(blow->point, part->bounds.low), part->bounds.high);
    float distance_m = v3_distance(blow->point, nearest);
    for (int i = 0; blow->level && i < part->corner_count; i++) {
        distance_m = lesser(distance_m, v3_dot(v3_sub(part->corners[i], blow->point), blow->way));
    }
    return distance_m;
}

/* Parts differ a little in strength, so that a pair does not leave as one. */
static float part_strength_jpkg(int part) {
    const float golden_share = 0.618034f;
    const float spread = 0.4f;
    return PART_JPKG * (1 + spread * (fmodf((float)part * golden_share, 1) - 0.5f));
}

static void loosen_parts(Damage *damage, const CarShape *shape, const Blow *blow, float per_j) {
    for (int i = 0; i < shape->part_count; i++) {
        float distance_m = distance_to_part_m(&shape->parts[i], blow);
        float felt_j = blow->crush_j * felt_share(distance_m, PART_REACH_M) +
                       blow->rub_j * felt_share(distance_m, RUB_REACH_M);
        damage->looseness[i] =
            lesser(damage->looseness[i] + felt_j * per_j / part_strength_jpkg(i), 1);
    }
}

static void bend_steering(Damage *damage, const CarShape *shape, Vec3 point, float energy_jpkg) {
    float left = felt_share(v3_distance(point, shape->hubs[WHEEL_FL]), STEERING_REACH_M);
    float right = felt_share(v3_distance(point, shape->hubs[WHEEL_FR]), STEERING_REACH_M);
    float harm = energy_jpkg / STEERING_JPKG;
    damage->steering = lesser(damage->steering + harm * lesser(left + right, 1), 1);
    damage->pull = clamp(damage->pull + harm * (left - right), -1, 1);
}

/* A blow falls on the hull, which spans the wheels; the bodywork lies further in. */
static Vec3 onto_bodywork(const CarShape *shape, Vec3 point) {
    Vec3 nearest = v3(0, 0, 0);
    for (int step = 0; step < NEAREST_POINT_STEPS; step++) {
        Vec3 towards = v3_sub(point, nearest);
        Vec3 edge = v3(0, 0, 0);
        for (int i = 0; i < CAR_MOST_HULL_POINTS; i++) {
            Vec3 other = v3_sub(shape->bodywork[i], nearest);
            edge = v3_dot(other, towards) > v3_dot(edge, towards) ? other : edge;
        }
        if (v3_dot(edge, edge) == 0) {
            break;
        }
        nearest =
            v3_add_scaled(nearest, edge, saturate(v3_dot(edge, towards) / v3_dot(edge, edge)));
    }
    return nearest;
}

void damage_take(Damage *damage, const Vehicle *vehicle, const Blow *blow) {
    const CarShape *shape = vehicle->shape;
    float per_j = 1 / (vehicle->tuning->mass_kg * vehicle->tuning->damage.toughness);
    loosen_parts(damage, shape, blow, per_j);
    float energy_jpkg = blow->crush_j * per_j;
    if (energy_jpkg <= 0) {
        return;
    }
    dents_add(&damage->dents, onto_bodywork(shape, blow->point), blow->way, blow->half_width_m,
              energy_jpkg);
    bend_steering(damage, shape, blow->point, energy_jpkg);

    float near_engine = felt_share(v3_distance(blow->point, shape->engine), ENGINE_REACH_M);
    float engine_jpkg = energy_jpkg * lerp(ENGINE_SHOCK_SHARE, 1, near_engine);
    damage->engine = lesser(damage->engine + engine_jpkg / ENGINE_JPKG, 1);
    damage->body = lesser(damage->body + energy_jpkg / BODY_JPKG, 1);
}

void damage_buffet(Damage *damage, const Vehicle *vehicle, float speed_mps) {
    for (int i = 0; speed_mps > BUFFETING_MPS && i < vehicle->shape->part_count; i++) {
        if (damage->looseness[i] > HANGING_LOOSENESS) {
            float gain = BUFFETING_PER_S * square(speed_mps / BUFFETING_MPS) * TICK_S;
            damage->looseness[i] = lesser(damage->looseness[i] + gain, 1);
        }
    }
}

void damage_impair(const Damage *damage, VehicleState *vehicle) {
    vehicle->drivetrain.engine.power_loss = MOST_POWER_LOSS * damage->engine;
    vehicle->lock_loss = MOST_LOCK_LOSS * damage->steering;
    vehicle->pull_rad = MOST_PULL_RAD * damage->pull;
}

void damage_describe(const Damage *damage, DamageFrame *out) {
    memcpy(out->dents, damage->dents.items, sizeof out->dents);
    out->dent_count = damage->dents.count;
    out->body = damage->body;
    out->engine = damage->engine;
    out->steering = damage->steering;
}
