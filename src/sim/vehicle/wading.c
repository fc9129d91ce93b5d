#include "sim/vehicle/wading.h"

#define WATER_DENSITY_KGPM3 1000.0f

/* Of the area that is under water, seen from ahead. A tyre rolls over much of what it meets, and
 * most of a hull's outline is open. */
#define TYRE_DRAG 0.14f
#define HULL_DRAG 0.2f

#define BORNE_SHARE 0.7f /* of the weight, once the hull is all under */
#define SPIN_LAG_S 0.5f  /* likewise */

static float tyres_area_m2(const Vehicle *vehicle, const VehicleState *state, const Water *water) {
    const CarShape *shape = vehicle->shape;
    float area_m2 = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        Vec3 hub = v3_add_scaled(shape->hubs[i], V3_UP, state->wheels[i].suspension.travel_m);
        Vec3 bottom =
            v3_add_scaled(pose_point(state->body.pose, hub), V3_UP, -shape->wheel_radius_m);
        area_m2 +=
            shape->wheel_width_m * lesser(water_depth_m(water, bottom), 2 * shape->wheel_radius_m);
    }
    return area_m2;
}

void wading_step(const Vehicle *vehicle, VehicleState *state, const Water *water) {
    BodyState *body = &state->body;
    Vec3 position = body->pose.position;
    Box bounds = vehicle->shape->bounds;
    Vec3 size = box_size(bounds);

    /* The hull's floor is taken to be level with the hubs. */
    float level_m = water_level_m(water, position.x, position.z) - position.y;
    float sunk = ramp(vehicle->shape->hubs[WHEEL_FL].y, bounds.high.y, level_m);
    float area_m2 =
        TYRE_DRAG * tyres_area_m2(vehicle, state, water) + HULL_DRAG * sunk * size.x * size.y;
    if (area_m2 == 0) {
        return;
    }

    /* Dividing cannot turn the car back, however fast it hits. */
    float drag_per_s = WATER_DENSITY_KGPM3 / 2 * area_m2 * v3_length(body->velocity_mps) /
                       vehicle->tuning->mass_kg;
    body->velocity_mps = v3_scale(body->velocity_mps, 1 / (1 + drag_per_s * TICK_S));
    body->velocity_mps.y += BORNE_SHARE * sunk * GRAVITY_MPS2 * TICK_S;
    body->spin_radps = v3_scale(body->spin_radps, 1 - sunk * TICK_S / SPIN_LAG_S);
}
