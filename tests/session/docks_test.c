#include "solo.h"
#include "support/testing.h"

static bool full;

static const RaceContent *docks(bool reverse) {
    static const RaceContent *loaded[2];
    loaded[reverse] = loaded[reverse] ? loaded[reverse] : racing_load("docks", reverse);
    return loaded[reverse];
}

/* The short sample is the slowest difficulty one way round, and the quickest the other. */
static void every_difficulty_laps_in_55_to_75_seconds(void **state) {
    (void)state;
    for (int reverse = 0; reverse < 2; reverse++) {
        for (int level = 0; level < DIFFICULTY_COUNT; level++) {
            if (full || level == (reverse ? DIFFICULTY_PRO : DIFFICULTY_EASY)) {
                Solo *solo = solo_start(docks(reverse), level, 0, 1);
                float lap_s = solo_flying_lap_s(solo);
                solo_end(solo);
                print_message("docks%s, %s: %.1f s\n", reverse ? " reversed" : "",
                              DIFFICULTY_NAMES[level], lap_s);
                assert_between(lap_s, 55, 75);
            }
        }
    }
}

static void a_field_needs_under_one_reset_in_twenty_laps(void **state) {
    (void)state;
    int laps = 0;
    int resets = 0;
    for (int race = 0; race < (full ? 4 * DIFFICULTY_COUNT : 1); race++) {
        int cars = race / 2 % 2 ? 16 : 8;
        int race_laps = full ? 3 : 1;
        Session *session =
            racing_start(docks(race % 2), cars, race_laps, 1 + race, DIFFICULTY_PRO - race / 4);
        resets += racing_run_to_end(session);
        laps += cars * race_laps;
        session_destroy(session);
    }
    print_message("%d resets in %d laps\n", resets, laps);
    assert_between(20 * resets, 0, laps - 1);
}

/* Those with less range are only points of glare. */
static int count_lighting(const Lamp *lamps, int count) {
    int lighting = 0;
    for (int i = 0; i < count; i++) {
        lighting += lamps[i].range_m >= 3;
    }
    return lighting;
}

static void three_hundred_lamps_light_it(void **state) {
    (void)state;
    const Track *track = &docks(false)->track;
    int lamps = count_lighting(track->lamps, track->lamp_count);
    for (int i = 0; i < track->prop_count; i++) {
        const Model *model = &track->models[track->props[i].model];
        lamps += count_lighting(model->lamps, model->lamp_count);
    }
    print_message("%d lamps\n", lamps);
    assert_true(lamps >= 300);
}

/* So nobody can cut the course, or drive off a quay. A ray may slip between two sections of wall,
 * but no two rays that are a metre apart. */
static void a_wall_runs_round_both_sides_of_the_road(void **state) {
    (void)state;
    const float reach_m = 8;
    const float height_m = 0.6f;
    Session *session = racing_start(docks(false), 1, 1, 1, DIFFICULTY_EASY);
    const Ground *ground = physics_ground(session->sim->physics);
    const Road *road = &docks(false)->track.road;
    for (int side = -1; side <= 1; side += 2) {
        int open_run = 0;
        for (int i = 0; i <= road->count; i++) {
            const RoadSample *sample = &road->samples[road_index(road, i)];
            Vec3 edge = road_point(sample, (float)side * sample->half_width_m);
            edge.y += height_m;
            Vec3 beyond = v3_add_scaled(edge, sample->left, (float)side * reach_m);
            open_run = ground_cast_ray(ground, edge, beyond) < 1 ? 0 : open_run + 1;
            assert_between(open_run, 0, 1);
        }
    }
    session_destroy(session);
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_difficulty_laps_in_55_to_75_seconds),
        cmocka_unit_test(a_field_needs_under_one_reset_in_twenty_laps),
        cmocka_unit_test(three_hundred_lamps_light_it),
        cmocka_unit_test(a_wall_runs_round_both_sides_of_the_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
