#include "core/random.h"
#include "sim/yard.h"
#include "support/ground_model.h"
#include "support/sample.h"

#include <stdlib.h>

#define LOW_WALL_X_M 20.0f
#define ROOF_M 6.0f

static Vec3 runway(float share, float left_m) {
    return v3(left_m, 0, 220 * share);
}

/* On the right is a wall of 220 panels with no thickness, which face away; on the left, a low one
 * of blocks whose ends face along it. One sloping roof covers the last 60 m. */
static const Track *arena_track(void) {
    static const Track *track;
    if (track) {
        return track;
    }
    GroundModel model = {0};
    ground_model_strip(&model, runway, 1, v2(-30, 0), v2(30, 0));
    ground_model_end_mesh(&model, "Floor", "tarmac");
    ground_model_strip(&model, runway, 220, v2(-20, 0), v2(-20, 3));
    ground_model_strip(&model, runway, 55, v2(LOW_WALL_X_M, 0), v2(LOW_WALL_X_M, 1.1f));
    ground_model_strip(&model, runway, 55, v2(LOW_WALL_X_M, 1.1f), v2(LOW_WALL_X_M + 1, 1.1f));
    for (int z_m = 0; z_m < 220; z_m += 4) {
        Vec3 foot = v3(LOW_WALL_X_M, 0, (float)z_m);
        ground_model_quad(&model, foot, v3_add(foot, v3(0, 1.1f, 0)), v3_add(foot, v3(1, 1.1f, 0)),
                          v3_add(foot, v3(1, 0, 0)));
    }
    ground_model_quad(&model, v3(-19, 0, 160), v3(-19, 0, 220), v3(19, 2 * ROOF_M, 220),
                      v3(19, 2 * ROOF_M, 160));
    ground_model_end_mesh(&model, "Walls", "concrete");
    ground_model_empty(&model, "road_000", v3(10, 0, 5), 4);
    ground_model_empty(&model, "road_001", v3(10, 0, 215), 4);
    return track = yard_track(ground_model_save(&model, "arena"));
}

static float speed_mps(Sim *sim) {
    return v3_length(yard_body(sim, 0)->velocity_mps);
}

static void a_wall_with_no_thickness_stops_a_car_at_any_speed(void **state) {
    (void)state;
    Sim *sim = yard_sim(arena_track(), MODE_FREE_ROAM, 1);
    Random random = random_seeded(1, 0);
    for (int hit = 0; hit < SAMPLE(60, 6); hit++) {
        float before_mps = random_between(&random, 5, 60);
        yard_place_new(sim, 0, v3(-16, 0, 70), radians(random_between(&random, -150, -30)),
                       before_mps);
        int hits = 0;
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            hits += yard_run(sim, TICK_S, (CarControls){.throttle = hits == 0}, EVENT_HIT);
            assert_between(yard_body(sim, 0)->pose.position.x, -20, 20);
        }
        assert_between(hits, 1, 1000);
        assert_between(speed_mps(sim), 0, before_mps + 3);
    }
    sim_destroy(sim);
}

static void a_car_slides_along_a_wall_without_catching_on_its_seams(void **state) {
    (void)state;
    Sim *sim = yard_sim(arena_track(), MODE_FREE_ROAM, 1);
    for (int side = -1; side <= 1; side += 2) {
        yard_place_new(sim, 0, v3((float)side * 18.4f, 0, 10), radians((float)side * 4), 30);
        int hits = 0;
        for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
            float before_mps = speed_mps(sim);
            CarControls leaning = {.steer = (float)side * -0.1f, .throttle = 0.6f};
            hits += yard_run(sim, TICK_S, leaning, EVENT_HIT);
            assert_between(before_mps - speed_mps(sim), -1, 0.7);
        }
        assert_between(hits, 1, 1000);
        assert_near(yard_body(sim, 0)->pose.position.x, side * 18.8, 0.5);
        assert_between(speed_mps(sim), 22, 45);
    }
    sim_destroy(sim);
}

/* The roof's two triangles reach down to the floor, further to the right. */
static void a_car_drives_under_a_roof_and_lands_on_it(void **state) {
    (void)state;
    Sim *sim = yard_sim(arena_track(), MODE_FREE_ROAM, 1);
    yard_place_new(sim, 0, v3(0, 0, 150), 0, 25);
    assert_int_equal(yard_run(sim, 2, (CarControls){.throttle = 0.5f}, EVENT_HIT), 0);
    assert_between(yard_body(sim, 0)->pose.position.y, 0.3, 1);

    yard_place_new(sim, 0, v3(0, ROOF_M + 5, 190), 0, 0);
    yard_body(sim, 0)->velocity_mps.y = -60;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        yard_run(sim, TICK_S, (CarControls){0}, EVENT_HIT);
        Vec3 at = yard_body(sim, 0)->pose.position;
        assert_between(at.y, ROOF_M * (1 + at.x / 19), 50);
    }
    sim_destroy(sim);
}

static void the_land_lies_under_the_model_at_every_level_and_meets_its_rim(void **state) {
    (void)state;
    const Track *track = arena_track();
    for (int i = 0; i < 61 * 221; i++) {
        div_t place = div(i, 61);
        for (int level = 0; level < TERRAIN_LEVELS; level++) {
            const HeightField *land = &track->terrain.levels[level];
            assert_between(height_field_height_m(land, (float)place.rem - 30, (float)place.quot),
                           -5, -0.02);
        }
    }
    assert_near(track_ground_height_m(track, 30.5f, 100), 0, 0.3);
    assert_near(track_ground_height_m(track, 0, 190), ROOF_M, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_with_no_thickness_stops_a_car_at_any_speed),
        cmocka_unit_test(a_car_slides_along_a_wall_without_catching_on_its_seams),
        cmocka_unit_test(a_car_drives_under_a_roof_and_lands_on_it),
        cmocka_unit_test(the_land_lies_under_the_model_at_every_level_and_meets_its_rim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
