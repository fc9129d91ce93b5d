#include "sim/race/progress.h"

#define MOST_UNDER_ROAD_M 2.0f

/* A car that joins another stretch must be on it, and not passing over it. */
#define MOST_OVER_NEW_ROAD_M 4.0f

/* Land may fall away from the road by this much, and by a grade that a car can climb back up. */
#define LOST_UNDER_M 10.0f
#define LOST_UNDER_GRADE 0.25f

typedef struct {
    float beside_m; /* from the nearer edge; negative within the road */
    float above_m;
} Clearance;

static Clearance clearance_at(const Road *road, RoadPlace place, Vec3 position) {
    const RoadSample *sample = &road->samples[road_index_at(road, place.distance_m)];
    float nearest_m = clamp(place.offset_m, -sample->half_width_m, sample->half_width_m);
    return (Clearance){
        .beside_m = fabsf(place.offset_m) - sample->half_width_m,
        .above_m = position.y - road_point(sample, nearest_m).y,
    };
}

static bool is_on_road(Clearance clearance) {
    return clearance.beside_m < PROGRESS_ROADSIDE_M && clearance.above_m > -MOST_UNDER_ROAD_M;
}

Progress progress_at(float distance_m) {
    return (Progress){
        .place.distance_m = distance_m, .earned_m = distance_m, .left_at_m = distance_m};
}

static bool has_jumped(const Progress *progress, RoadPlace place) {
    return fabsf(place.distance_m - progress->left_at_m) >
           progress->detour_m + PROGRESS_ALLOWED_SAVING_M;
}

/* Keeps to the stretch that the car was beside, unless the car has left it and is on another. Where
 * it is on both, as at a crossing, its own comes first. */
static Clearance locate(Progress *progress, const Road *road, Vec3 position) {
    if (has_jumped(progress, progress->place)) {
        RoadPlace own = road_follow(road, progress->left_at_m, position);
        if (!has_jumped(progress, own) && is_on_road(clearance_at(road, own, position))) {
            progress->place = own;
        }
    }
    progress->place = road_follow(road, progress->place.distance_m, position);
    Clearance clearance = clearance_at(road, progress->place, position);
    if (is_on_road(clearance)) {
        return clearance;
    }
    RoadPlace nearest = road_nearest(road, position);
    Clearance other = clearance_at(road, nearest, position);
    if (!is_on_road(other) || other.above_m > MOST_OVER_NEW_ROAD_M) {
        return clearance;
    }
    nearest.distance_m =
        progress->left_at_m + road_gap_m(road, progress->left_at_m, nearest.distance_m);
    progress->place = nearest;
    return other;
}

Course progress_step(Progress *progress, const Road *road, Vec3 position, float moved_m) {
    Clearance clearance = locate(progress, road, position);
    progress->detour_m += moved_m;

    float gained_m = progress->place.distance_m - progress->left_at_m;
    if (has_jumped(progress, progress->place)) {
        progress->earned_m = lesser(progress->earned_m, progress->left_at_m);
        return gained_m > 0 ? COURSE_CUT : COURSE_LOST;
    }

    progress->earned_m = progress->place.distance_m;
    if (is_on_road(clearance)) {
        progress->left_at_m = progress->earned_m;
        progress->detour_m = 0;
        return COURSE_ON_ROAD;
    }
    float deepest_m = LOST_UNDER_M + LOST_UNDER_GRADE * greater(clearance.beside_m, 0);
    bool lost = clearance.beside_m > PROGRESS_LOST_BESIDE_M || clearance.above_m < -deepest_m;
    return lost ? COURSE_LOST : COURSE_BESIDE_ROAD;
}
