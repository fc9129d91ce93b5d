/* AI drivers on tracks that are modelled. `--full` races every car, both ways, at three levels. */

#include "racing.h"
#include "support/ground_model.h"
#include "support/sample.h"
#include "support/testing.h"

#include <string.h>

static bool full;

/* Both laps are tight, and the last of eight at `easy` is slower than racing_run_to_end allows. */
static int run_to_end(Session *session) {
    const float slowest_mps = 7;
    const Sim *sim = session->sim;
    while (!session_finished(session, sim->car_count)) {
        session_tick(session, NULL);
        assert_between(sim_time_s(sim), -COUNTDOWN_S, sim->track->road.length_m / slowest_mps);
    }
    return racing_run_to_end(session);
}

static void assert_raced_without_a_reset(const char *track, int cars) {
    static const char *const CARS[] = {"jackal", "mule", "gecko"};
    static const Difficulty LEVELS[] = {DIFFICULTY_PRO, DIFFICULTY_MEDIUM, DIFFICULTY_EASY};
    int resets = 0;
    int laps = 0;
    for (int i = 0; i < (full ? 2 * COUNT_OF(CARS) : 1); i++) {
        const RaceContent *content = racing_load_car(CARS[i / 2], track, i % 2);
        for (int level = 0; level < (full ? COUNT_OF(LEVELS) : 1); level++) {
            Session *session = racing_start(content, cars, 1, i + 1, LEVELS[level]);
            resets += run_to_end(session);
            laps += cars;
            session_destroy(session);
        }
    }
    print_message("%d resets in %d laps\n", resets, laps);
    assert_int_equal(resets, 0);
}

/* A leading minus enters a piece backwards. */
static const char *track_of_pieces(const char *names, const char *more_json) {
    const char *list = "";
    for (char *name = strtok(arena_printf(test_arena(), "%s", names), " "); name;
         name = strtok(NULL, " ")) {
        list = arena_printf(
            test_arena(), "%s%s{\"model\": \"../../scenery/modules/%s.glb\", \"backwards\": %s}",
            list, list[0] ? ", " : "", name + (name[0] == '-'), name[0] == '-' ? "true" : "false");
    }
    return scratch_file(
        "pieces/track.json",
        arena_printf(test_arena(), "{\"version\": 1, \"modules\": [%s]%s}", list, more_json));
}

/* It climbs 6 m to cross over its own start, and a spline closes the lap. */
static void modules_and_points_make_a_lap_with_an_overpass(void **state) {
    (void)state;
    const char *track =
        track_of_pieces("start straight table_top banked_90 whoops straight_short curve_45 "
                        "curve_45 ramp_up ramp_up "
                        "curve_90 straight straight straight straight_short straight straight "
                        "-ramp_up -ramp_up -curve_90 kicker",
                        ", \"road\": {\"points\": [{\"at\": [0, 0, 0]}, {\"at\": [-85, 0, -110]}, "
                        "{\"at\": [-15, 0, -70]}]}");
    assert_raced_without_a_reset(track, full ? 8 : SAMPLE(4, 1));
}

static void a_folder_with_only_a_model_is_a_track(void **state) {
    (void)state;
    GroundModel model = ground_model_eight();
    if (full) {
        assert_raced_without_a_reset(ground_model_save(&model, "clear/eight"), 8);
    }
    /* The line must go round a pillar. One car tries it, as a pack may jam there. */
    for (int i = 0; i < 4; i++) {
        Vec3 middle = ground_model_eight_course(0.13f, 0);
        Vec3 from = v3_add(middle, v3_from_heading(PI / 2 * (float)i));
        Vec3 to = v3_add(middle, v3_from_heading(PI / 2 * (float)(i + 1)));
        ground_model_quad(&model, from, to, v3_add(to, v3(0, 3, 0)), v3_add(from, v3(0, 3, 0)));
    }
    ground_model_end_mesh(&model, "Pillar in the road", "stone");
    ground_model_save(&model, "eight/eight");
    assert_raced_without_a_reset(scratch_path("eight"), 1);
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modules_and_points_make_a_lap_with_an_overpass),
        cmocka_unit_test(a_folder_with_only_a_model_is_a_track),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
