#include "solo.h"

#include "support/testing.h"

#define JOINING_M 60.0f
#define RUN_UP_M 110.0f
#define LEAST_MEAN_MPS 5.0f

#define HALF_STRAIGHT_POINTS 6
#define POINT_SPACING_M 8.0f

static void look_around(Solo *solo) {
    const Sim *sim = solo->session->sim;
    const CarState *car = &sim->state.cars[0];
    solo->now = (Situation){
        .sim = sim,
        .guide = &solo->session->desc.content->cars[0].guide,
        .road = &sim->track->road,
        .vehicle = &sim->vehicles[0],
        .car = car,
        .place = car->progress.place,
        .motion = vehicle_motion(&sim->vehicles[0], &car->vehicle, sim->track->surfaces),
    };
}

Solo *solo_start(const RaceContent *content, Difficulty difficulty, int team, int seed) {
    Solo *solo = ARENA_NEW(test_arena(), Solo);
    Driver driver = driver_create(difficulty, (uint64_t)seed, team);
    solo->session = racing_start(content, 1, MAX_LAPS, seed, difficulty);
    solo->character = driver.character;
    solo->character.mistakes_per_min = 0;
    solo->pilot = driver.pilot;
    solo->orders = (Orders){.path = &solo->path, .most_mps = INFINITY};
    look_around(solo);

    Path grid = path_through(&content->cars[0].guide, solo->now.place);
    solo->path = path_change(&grid, solo->now.place.distance_m, JOINING_M, (LaneMix){0});
    return solo;
}

void solo_end(Solo *solo) {
    session_destroy(solo->session);
}

CarControls solo_decide(Solo *solo) {
    return pilot_step(&solo->pilot, &solo->character, &solo->now, &solo->orders);
}

void solo_apply(Solo *solo, CarControls controls) {
    CarInput input = input_pack(controls);
    sim_step(solo->session->sim, &input, &solo->session->events);
    look_around(solo);
    assert_int_equal(solo->now.car->marshal.resets, 0);
    assert_between(sim_time_s(solo->now.sim), -COUNTDOWN_S,
                   (solo->now.car->progress.earned_m + RUN_UP_M) / LEAST_MEAN_MPS);
}

void solo_tick(Solo *solo) {
    solo_apply(solo, solo_decide(solo));
}

float solo_run_to(Solo *solo, float earned_m) {
    while (solo->now.car->progress.earned_m < earned_m) {
        solo_tick(solo);
    }
    return sim_time_s(solo->now.sim);
}

void solo_watch(const Solo *solo, Stint *stint) {
    stint->time_s += TICK_S;
    stint->most_slip_deg = greater(stint->most_slip_deg, degrees(fabsf(solo->now.motion.slip_rad)));
    stint->most_miss_m = greater(stint->most_miss_m, solo_miss_m(solo));
    stint->handbrake_s += solo->now.car->vehicle.input.handbrake ? TICK_S : 0;
}

float solo_flying_lap_s(Solo *solo) {
    float began_s = solo_run_to(solo, RUN_UP_M);
    return solo_run_to(solo, RUN_UP_M + solo->now.road->length_m) - began_s;
}

float solo_miss_m(const Solo *solo) {
    RoadPlace place = solo->now.place;
    return fabsf(path_at(&solo->path, solo->now.guide, place.distance_m).offset_m - place.offset_m);
}

/* The second half of the loop is the first, turned about its middle. */
const char *track_file_hairpins(const char *surface, float radius_m) {
    Arena *arena = test_arena();
    const float end_m = HALF_STRAIGHT_POINTS * POINT_SPACING_M;
    int bend_points = (int)(PI * radius_m / POINT_SPACING_M);
    int half_points = 2 * HALF_STRAIGHT_POINTS + bend_points;
    const char *points = "";
    for (int i = 0; i < 2 * half_points; i++) {
        int along = i % half_points - HALF_STRAIGHT_POINTS;
        int round = int_clamp(along, 0, bend_points);
        float angle_rad = PI * (float)round / (float)bend_points;
        float back_m = fabsf((float)(along - round)) * POINT_SPACING_M;
        float half = i < half_points ? 1 : -1;
        points =
            arena_printf(arena, "%s%s{\"at\": [%g, 0, %g], \"width\": 10, \"surface\": \"%s\"}",
                         points, i ? ", " : "", -half * radius_m * cosf(angle_rad),
                         half * (end_m - back_m + radius_m * sinf(angle_rad)), surface);
    }
    return scratch_file(
        arena_printf(arena, "hairpins-%s-%g/track.json", surface, radius_m),
        arena_printf(arena, "{\"version\": 1, \"road\": {\"points\": [%s]}}", points));
}
