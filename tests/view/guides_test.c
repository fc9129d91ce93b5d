#include "support/test_canvas.h"
#include "support/testing.h"

#include "session/intents.h"
#include "support/drawn.h"
#include "support/tracks.h"
#include "ui/theme.h"
#include "view/guides/intent_overlay.h"
#include "view/guides/line_guide.h"

/* Of the paperclip, forwards and in reverse: where its first straight ends in a hairpin. */
static const float HAIRPINS_M[] = {300, 100};
static const RaceContent *paperclips[2];
static Ribbons ribbons;

static int set_up(void **state) {
    for (int reverse = 0; reverse < 2; reverse++) {
        Error error;
        RaceContentDesc desc = {
            .track = track_file_paperclip(""), .car = "jackal", .reverse = reverse};
        paperclips[reverse] = race_content_load(test_arena(), &desc, &error);
        assert_succeeds(paperclips[reverse] != NULL, &error);
    }
    return create_test_canvas(state);
}

static void show_line(int reverse, float distance_m, float speed_mps, LineGuideMode mode) {
    const RaceContent *content = paperclips[reverse];
    RoadSample road = road_sample_at(&content->track.road, distance_m);
    CarFrame car = {.pose.position = road.centre,
                    .velocity_mps = v3_scale(road.forward, speed_mps),
                    .progress_m = distance_m};
    ribbons.count = 0;
    line_guide_show(
        &(LineGuide){&content->track, &content->cars[0].guide.lanes[LANE_BEST], &car, mode},
        &ribbons);
}

/* How far along the road the first plainly red point is; infinite if there is none. */
static float first_red_m(int reverse) {
    for (int i = 0; i < ribbons.count; i++) {
        Vec4 colour = ribbons.vertices[i].colour;
        if (colour.x > 0.9f && colour.y < 0.3f && colour.w > 0.2f) {
            return road_nearest(&paperclips[reverse]->track.road, ribbons.vertices[i].position)
                .distance_m;
        }
    }
    return INFINITY;
}

static void red_comes_before_a_corner_when_too_fast_and_not_when_slow(void **state) {
    (void)state;
    for (int reverse = 0; reverse < 2; reverse++) {
        float hairpin_m = HAIRPINS_M[reverse];
        show_line(reverse, hairpin_m - 95, 36, LINE_GUIDE_FULL);
        float fast_m = first_red_m(reverse);
        show_line(reverse, hairpin_m - 60, 26, LINE_GUIDE_FULL);
        float slower_m = first_red_m(reverse);

        /* At about 0.8 g, 36 m/s takes 40 m more to lose than 26 m/s does. */
        assert_between(hairpin_m - fast_m, 30, 90);
        assert_between(slower_m - fast_m, 20, 60);

        show_line(reverse, hairpin_m - 30, 9, LINE_GUIDE_FULL);
        assert_between(ribbons.count, 100, RIBBONS_MOST_VERTICES);
        for (int i = 0; i < ribbons.count; i++) {
            assert_true(ribbons.vertices[i].colour.y > 2 * ribbons.vertices[i].colour.x);
        }
    }
}

static void braking_shows_only_where_it_matters_and_off_shows_nothing(void **state) {
    (void)state;
    show_line(0, 270, 9, LINE_GUIDE_BRAKING);
    assert_int_equal(ribbons.count, 0);
    show_line(0, 220, 36, LINE_GUIDE_BRAKING);
    assert_between(first_red_m(0), 220, 290);
    show_line(0, 220, 36, LINE_GUIDE_OFF);
    assert_int_equal(ribbons.count, 0);
}

static void the_line_lies_on_the_road_ahead_through_the_start_of_a_later_lap(void **state) {
    (void)state;
    const Road *road = &paperclips[0]->track.road;
    show_line(0, 2 * road->length_m - 20, 20, LINE_GUIDE_FULL);
    for (int i = 0; i < ribbons.count; i++) {
        Vec3 at = ribbons.vertices[i].position;
        assert_near(at.y, 0, 0.01);
        assert_between(at.x, -7.5, 7.5);
        assert_between(at.z, -22, 95);
    }
    assert_between(ribbons.vertices[ribbons.count - 1].position.z, 80, 95);
    assert_near(ribbons.vertices[ribbons.count - 1].colour.w, 0, 0.01);
}

static Session *start_race(int players, int ai) {
    static Settings settings;
    settings = settings_defaults();
    SessionDesc desc = {paperclips[0], &settings, .laps = 1, .players = players, .ai = ai};
    return session_create(test_arena(), &desc);
}

static void only_cars_that_the_ai_drives_have_intents(void **state) {
    (void)state;
    Session *session = start_race(1, 1);
    DriverIntent intents[MAX_CARS];
    intents_describe(session, true, intents);
    assert_null(intents[0].doing);
    assert_non_null(intents[1].doing);
    intents_describe(session, false, intents);
    assert_non_null(intents[0].doing);
    session_destroy(session);
}

static void a_drivers_path_starts_at_its_car_and_its_tag_stands_over_it(void **state) {
    (void)state;
    Session *session = start_race(1, 1);
    session_tick(session, NULL);
    RaceFrame frame;
    DriverIntent intents[MAX_CARS];
    sim_describe(session->sim, &frame);
    intents_describe(session, true, intents);
    IntentOverlay overlay = {&frame, session->entrants, intents, 0};
    Vec3 car = frame.cars[1].pose.position;

    ribbons.count = 0;
    intent_overlay_show_ways(&overlay, &ribbons);
    assert_between(v3_length(v3_flat(v3_sub(ribbons.vertices[0].position, car))), 0, 3);
    assert_between(ribbons.vertices[ribbons.count - 1].position.z - car.z, 15, 60);

    /* From 20 m behind and 5 m to its left, with a quarter turn of view: an eighth to the right. */
    Rect view = {600, 0, 600, 600};
    RenderCamera camera = {{v3_add(car, v3(5, 0, -20)), glms_quat_identity()}, .fov_rad = PI / 2};
    canvas_begin(test_canvas);
    intent_overlay_draw_tags(test_canvas, &overlay, &camera, view);
    Drawn tag = drawn_in_colour(canvas_list(test_canvas), THEME_GLASS);
    assert_near(tag.centre.x, 900 + 75, 2);
    assert_between(tag.high.y, 240, 290);

    camera.pose.position.z += 40;
    canvas_begin(test_canvas);
    intent_overlay_draw_tags(test_canvas, &overlay, &camera, view);
    assert_int_equal(canvas_list(test_canvas).vertex_count, 0);
    session_destroy(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(red_comes_before_a_corner_when_too_fast_and_not_when_slow),
        cmocka_unit_test(braking_shows_only_where_it_matters_and_off_shows_nothing),
        cmocka_unit_test(the_line_lies_on_the_road_ahead_through_the_start_of_a_later_lap),
        cmocka_unit_test(only_cars_that_the_ai_drives_have_intents),
        cmocka_unit_test(a_drivers_path_starts_at_its_car_and_its_tag_stands_over_it),
    };
    return cmocka_run_group_tests(tests, set_up, destroy_test_canvas);
}
