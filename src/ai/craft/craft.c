#include "ai/craft/craft.h"

#define JOINING_M 100.0f
#define SIGHT_M 110.0f
#define IN_THE_WAY_M 2.7f
#define FOLLOWING_M 12.0f

Craft craft_create(const Situation *now) {
    Path path = path_through(now->guide, now->place);
    return (Craft){path_change(&path, now->place.distance_m, JOINING_M, (LaneMix){0, 0}),
                   .rival = -1};
}

Orders craft_step(Craft *craft, const Character *character, const Situation *now) {
    (void)character;
    Orders orders = {.path = &craft->path, .most_mps = INFINITY};
    for (int i = 0; i < now->sim->car_count; i++) {
        const CarState *other = &now->sim->state.cars[i];
        RoadPlace place = other->progress.place;
        float ahead_m = road_gap_m(now->road, now->place.distance_m, place.distance_m);
        if (ahead_m > 0 && ahead_m < SIGHT_M && !sim_is_ghost(now->sim, i) &&
            fabsf(place.offset_m - now->place.offset_m) < IN_THE_WAY_M) {
            float lead_mps = v3_length(other->vehicle.body.velocity_mps);
            orders.most_mps = lesser(orders.most_mps, lead_mps + (ahead_m - FOLLOWING_M) / 2);
        }
    }
    craft->queuing = orders.most_mps < 1;
    return orders;
}
