#include "ai/craft/crossing.h"

#define FORESIGHT_S 4.5f
#define LEAST_FORESIGHT_M 25.0f
#define STEP_M 6.0f
#define MOST_STEPS 40
#define HEADROOM_M 3.0f

/* Two cars clash if they get to the crossing within this of each other, and the time that the
 * first takes to clear it. */
#define CLASH_S 0.7f
#define STANDOFF_M 6.0f
#define BRAKING_SHARE 0.5f
#define LEAST_MPS 2.0f

typedef struct {
    float own_m; /* how far each car has to go */
    float its_m;
    float half_width_m;
} Meeting;

static float foresight_m(float speed_mps) {
    return lesser(greater(FORESIGHT_S * speed_mps, LEAST_FORESIGHT_M), STEP_M * MOST_STEPS);
}

static Vec3 centre_at(const Road *road, float distance_m) {
    return road->samples[road_index_at(road, distance_m)].centre;
}

/* Where the middle of the road ahead of one car cuts that ahead of the other. Each may be a little
 * past it. */
static bool find_meeting(const Road *road, float own_m, float own_reach_m, float its_m,
                         float its_reach_m, Meeting *out) {
    for (int i = -2; (float)i * STEP_M < own_reach_m; i++) {
        float from_m = own_m + (float)i * STEP_M;
        Vec3 from = centre_at(road, from_m);
        Vec3 own = v3_sub(centre_at(road, from_m + STEP_M), from);
        for (int j = -2; (float)j * STEP_M < its_reach_m; j++) {
            Vec3 start = centre_at(road, its_m + (float)j * STEP_M);
            Vec3 apart = v3_sub(start, from);
            float spare_m = v3_length(apart) - 3 * STEP_M;
            if (spare_m > 0) {
                j += (int)(spare_m / STEP_M);
                continue;
            }
            Vec3 its = v3_sub(centre_at(road, its_m + (float)(j + 1) * STEP_M), start);
            float skew = v3_cross(own, its).y;
            float own_share = v3_cross(apart, its).y / skew;
            float its_share = v3_cross(apart, own).y / skew;
            bool other_stretch =
                fabsf(road_gap_m(road, from_m, its_m + (float)j * STEP_M)) > LEAST_FORESIGHT_M;
            if (other_stretch && fabsf(apart.y) < HEADROOM_M && own_share >= 0 && own_share <= 1 &&
                its_share >= 0 && its_share <= 1) {
                /* Roads that cross at a shallow angle overlap for longer. */
                float sine = greater(fabsf(skew) / square(STEP_M), 1.0f / 4);
                *out = (Meeting){((float)i + own_share) * STEP_M, ((float)j + its_share) * STEP_M,
                                 road->samples[road_index_at(road, from_m)].half_width_m / sine};
                return true;
            }
        }
    }
    return false;
}

int crossing_gives_way_to(const Situation *now, Pinch *wait) {
    float own_mps = greater(now->motion.speed_mps, LEAST_MPS);
    Vec3 position = now->car->vehicle.body.pose.position;
    for (int car = 0; car < now->sim->car_count; car++) {
        const CarState *other = &now->sim->state.cars[car];
        float its_mps = greater(v3_length(other->vehicle.body.velocity_mps), LEAST_MPS);
        float its_m = other->progress.place.distance_m;
        float apart_m = v3_distance(position, other->vehicle.body.pose.position);
        float by_road_m = fabsf(road_gap_m(now->road, now->place.distance_m, its_m));
        Meeting meeting;
        if (by_road_m < 2 * apart_m + LEAST_FORESIGHT_M || sim_is_ghost(now->sim, car) ||
            apart_m > foresight_m(own_mps) + foresight_m(its_mps) ||
            !find_meeting(now->road, now->place.distance_m, foresight_m(own_mps), its_m,
                          foresight_m(its_mps), &meeting)) {
            continue;
        }
        float own_enters_s = (meeting.own_m - meeting.half_width_m) / own_mps;
        float its_enters_s = (meeting.its_m - meeting.half_width_m) / its_mps;
        float its_leaves_s = (meeting.its_m + meeting.half_width_m) / its_mps;
        if (own_enters_s > greater(its_enters_s, 0) && own_enters_s < its_leaves_s + CLASH_S) {
            float stop_m = meeting.own_m - meeting.half_width_m - STANDOFF_M;
            *wait = (Pinch){now->place.distance_m + stop_m, 0,
                            BRAKING_SHARE * now->motion.grip * GRAVITY_MPS2};
            return car;
        }
    }
    return -1;
}
