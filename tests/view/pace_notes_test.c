#include "support/test_canvas.h"
#include "support/testing.h"

#include "session/session.h"
#include "support/drawn.h"
#include "support/tracks.h"
#include "view/hud/corner_sign.h"
#include "view/hud/projection.h"

/* A stage that runs up a ramp at z = 300, and then turns a right angle to the right, which is -X.
 */
static const char RAMP_AND_CORNER[] =
    "{\"version\": 1, \"road\": {\"closed\": false, \"points\": ["
    "{\"at\": [0, 0, 0]}, {\"at\": [0, 0, 150]}, {\"at\": [0, 0, 260]}, {\"at\": [0, 0, 280]},"
    "{\"at\": [0, 3, 300]}, {\"at\": [0, 0, 320]}, {\"at\": [0, 0, 340]}, {\"at\": [0, 0, 450]},"
    "{\"at\": [0, 0, 560]}, {\"at\": [0, 0, 580]}, {\"at\": [-6, 0, 594]}, {\"at\": [-20, 0, 600]},"
    "{\"at\": [-40, 0, 600]}, {\"at\": [-250, 0, 600]}]}}";

typedef struct {
    Settings settings;
    Session *session;
    RaceFrame frame;
    HudRace hud;
} Race;

static Race *race_on(const char *track, bool reverse, int cars) {
    Error error;
    RaceContentDesc desc = {.track = track, .car = "jackal", .reverse = reverse};
    const RaceContent *content = race_content_load(test_arena(), &desc, &error);
    assert_succeeds(content, &error);

    Race *race = ARENA_NEW(test_arena(), Race);
    race->settings = settings_defaults();
    race->session = session_create(
        test_arena(), &(SessionDesc){content, &race->settings, .laps = 2, .seed = 1, .ai = cars});
    sim_describe(race->session->sim, &race->frame);
    Meeting meeting = session_meeting(race->session);
    race->hud = hud_race_create(test_arena(), &meeting, &race->frame);
    return race;
}

static void tick(Race *race) {
    session_tick(race->session, NULL);
    sim_describe(race->session->sim, &race->frame);
}

static Vec3 place_of(const Race *race, float distance_m) {
    return road_sample_at(race->hud.road, distance_m).centre;
}

static void a_paperclip_has_two_hairpins_to_the_left_and_reversed_to_the_right(void **state) {
    (void)state;
    for (int reverse = 0; reverse <= 1; reverse++) {
        Race *race = race_on(track_file_paperclip(""), reverse, 1);
        const PaceNotes *notes = &race->hud.notes[0];
        assert_int_equal(notes->count, 2);
        for (int i = 0; i < notes->count; i++) {
            const PaceNote *note = &notes->list[i];
            assert_int_equal(note->call, CALL_HAIRPIN);
            assert_near(degrees(note->turn_rad), reverse ? -180 : 180, 12);
            assert_near(place_of(race, note->done_m).z, i == reverse ? 315 : -115, 8);
        }
        session_destroy(race->session);
    }
}

static void a_stage_calls_its_jump_and_its_corner_in_the_order_that_they_come(void **state) {
    (void)state;
    const char *track = scratch_file("stage/track.json", RAMP_AND_CORNER);
    for (int reverse = 0; reverse <= 1; reverse++) {
        Race *race = race_on(track, reverse, 1);
        const PaceNotes *notes = &race->hud.notes[0];
        assert_int_equal(notes->count, 2);
        const PaceNote *jump = &notes->list[reverse];
        const PaceNote *corner = &notes->list[!reverse];
        assert_int_equal(jump->call, CALL_JUMP);
        assert_near(place_of(race, jump->entry_m).z, reverse ? 310 : 290, 11);
        assert_int_equal(corner->call, CALL_SHARP);
        assert_near(degrees(corner->turn_rad), reverse ? 90 : -90, 12);
        assert_null(pace_notes_call(notes, race->hud.road, notes->list[1].exit_m).note);
        session_destroy(race->session);
    }
}

static void a_driver_has_three_seconds_of_warning_on_every_lap(void **state) {
    (void)state;
    Race *race = race_on(track_file_paperclip(""), true, 1);
    const CarFrame *car = &race->frame.cars[0];
    float warned_s = 0;
    int corners = 0;
    for (bool inside = false; !car->finished && race->frame.time_s < 200; tick(race)) {
        PaceCall call = pace_notes_call(&race->hud.notes[0], race->hud.road, car->progress_m);
        bool enters = call.note && call.at_m >= call.note->entry_m;
        if (enters && !inside) {
            bool from_rest = corners == 0;
            assert_between(warned_s, 3, from_rest ? 12 : 6);
            corners++;
        }
        inside = enters;
        warned_s = call.note ? warned_s + TICK_S : 0;
    }
    assert_int_equal(corners, 4);
    session_destroy(race->session);
}

static DrawList sign_at(Race *race, float short_m, float speed_mps) {
    CarFrame *car = &race->frame.cars[0];
    race->frame.time_s = 10;
    car->progress_m = race->hud.notes[0].list[0].entry_m - short_m;
    car->velocity_mps = v3(0, 0, speed_mps);
    Rect view = {0, 0, 1280, 720};
    canvas_begin(test_canvas);
    corner_sign_draw(&(Hud){test_canvas, &race->hud, &race->frame, 0, car, view, view, 1}, 0);
    return canvas_list(test_canvas);
}

static void the_sign_turns_red_for_a_car_that_is_too_fast_to_take_the_corner(void **state) {
    (void)state;
    Race *race = race_on(track_file_paperclip(""), false, 1);
    assert_int_equal(sign_at(race, 250, 30).vertex_count, 0);
    assert_true(drawn_in_colour(sign_at(race, 20, 15), THEME_GLASS).area_px > 0);
    assert_near(drawn_in_colour(sign_at(race, 20, 40), THEME_GLASS).area_px, 0, 0);
    session_destroy(race->session);
}

static void times_projected_with_most_of_a_lap_to_go_are_within_3_percent(void **state) {
    (void)state;
    Race *race = race_on(track_file_paperclip(""), false, 2);
    while (race->frame.cars[0].progress_m < 1.25f * race->frame.lap_m) {
        tick(race);
    }
    Projection projection = projection_of(&race->hud, &race->frame);
    while (!session_finished(race->session, 2) && race->frame.time_s < 200) {
        tick(race);
    }
    for (int i = 0; i < race->frame.car_count; i++) {
        float total_s = race->frame.cars[i].total_s;
        assert_near(projection.totals_s[i], total_s, 0.03 * total_s);
        assert_near(projection_of(&race->hud, &race->frame).totals_s[i], total_s, 0);
    }
    session_destroy(race->session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_paperclip_has_two_hairpins_to_the_left_and_reversed_to_the_right),
        cmocka_unit_test(a_stage_calls_its_jump_and_its_corner_in_the_order_that_they_come),
        cmocka_unit_test(a_driver_has_three_seconds_of_warning_on_every_lap),
        cmocka_unit_test(the_sign_turns_red_for_a_car_that_is_too_fast_to_take_the_corner),
        cmocka_unit_test(times_projected_with_most_of_a_lap_to_go_are_within_3_percent),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
