#include "support/test_canvas.h"
#include "support/testing.h"

#include "hud_scene.h"
#include "support/drawn.h"
#include "ui/theme.h"
#include "view/hud/banner.h"
#include "view/hud/damage_gauge.h"
#include "view/hud/dial.h"
#include "view/hud/hints.h"
#include "view/hud/hud.h"
#include "view/hud/minimap.h"
#include "view/hud/standings.h"

static const PixelSize WINDOWS[] = {
    {640, 360}, {1024, 768}, {1281, 721}, {3840, 2160}, {5120, 1440}};

static HudScene *scene_of(int players) {
    canvas_begin(test_canvas);
    return hud_scene_create(players);
}

static void assert_drawn_within(Rect area) {
    Drawn drawn = drawn_all(canvas_list(test_canvas));
    assert_between(drawn.low.x, area.x, rect_right(area));
    assert_between(drawn.high.x, area.x, rect_right(area));
    assert_between(drawn.low.y, area.y, rect_bottom(area));
    assert_between(drawn.high.y, area.y, rect_bottom(area));
    canvas_begin(test_canvas);
}

static void assert_headline(const HudScene *scene, const char *expected) {
    Banner banner = banner_for(&scene->race, 0);
    assert_string_equal(banner.headline.text, expected);
}

static void assert_reads(Readout readout, const char *expected) {
    assert_string_equal(readout.text, expected);
}

static void views_tile_a_window_of_odd_size(void **state) {
    (void)state;
    for (int players = 0; players <= MAX_PLAYERS; players++) {
        Split split = split_layout(1281, 721, players);
        float area = split.spare.width * split.spare.height;
        for (int i = 0; i < split.view_count; i++) {
            area += split.views[i].width * split.views[i].height;
        }
        assert_near(area, 1281 * 721, 0);
        assert_int_equal(split.view_count, players == 0 ? 1 : players);
        assert_int_equal(split.spare.width > 0, players == 3);
    }
}

static void two_players_are_stacked_and_three_leave_the_last_quarter(void **state) {
    (void)state;
    Rect lower = split_layout(1280, 720, 2).views[1];
    assert_true(lower.x == 0 && lower.y == 360 && lower.width == 1280);
    Rect spare = split_layout(1280, 720, 3).spare;
    assert_true(spare.x == 640 && spare.y == 360);
}

static void nothing_spills_from_its_view_at_any_size(void **state) {
    (void)state;
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        HudScene *scene = scene_of(players);
        scene->frame.cars[0].notice = NOTICE_CUT;
        scene->frame.cars[1].pose.position = v3(-9000, 0, 9000);
        scene->frame.cars[0].damage.body = 0.5f;
        scene->settings.ui.scale = players % 2 ? 1.3f : 1;
        scene->race.records[0].splits = (Splits){{80}, 1};
        for (int action = 0; action < ACTION_COUNT; action++) {
            scene->race.hints[0].controls[action] = readout_printf("A control with a long name");
        }
        for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
            Split split = split_layout(WINDOWS[i].width, WINDOWS[i].height, players);
            for (int view = 0; view < split.view_count; view++) {
                hud_draw(test_canvas, &scene->race, view, split.views[view], NULL);
                assert_drawn_within(split.views[view]);
                scene->race.in_cockpit[view] = true;
                hud_draw(test_canvas, &scene->race, view, split.views[view], NULL);
                assert_drawn_within(split.views[view]);
                scene->race.in_cockpit[view] = false;
            }
            if (split.spare.width > 0) {
                hud_draw_overview(test_canvas, &scene->race, split.spare);
                assert_drawn_within(split.spare);
            }
        }
    }
}

static int vertices_over_the_dashboard(bool in_cockpit) {
    HudScene *scene = scene_of(1);
    scene->race.in_cockpit[0] = in_cockpit;
    hud_draw(test_canvas, &scene->race, 0, (Rect){0, 0, 1280, 720}, NULL);
    DrawList list = canvas_list(test_canvas);
    int count = 0;
    for (int i = 0; i < list.vertex_count; i++) {
        Vec2 at = list.vertices[i].position;
        count += at.y > 400 && !rect_holds((Rect){1060, 630, 220, 90}, at);
    }
    assert_drawn_within((Rect){0, 0, 1280, 720});
    return count;
}

static void the_cockpits_dashboard_is_left_clear_but_for_one_corner(void **state) {
    (void)state;
    assert_true(vertices_over_the_dashboard(false) > 0);
    assert_int_equal(vertices_over_the_dashboard(true), 0);
}

static void free_roam_has_a_compass_in_place_of_places_and_times(void **state) {
    (void)state;
    HudScene *scene = scene_of(1);
    scene->frame.mode = MODE_FREE_ROAM;
    scene->frame.time_s = 0.5f;
    hud_draw(test_canvas, &scene->race, 0, (Rect){0, 0, 1280, 720}, NULL);
    DrawList list = canvas_list(test_canvas);
    int over_the_road = 0;
    for (int i = 0; i < list.vertex_count; i++) {
        Vec2 at = list.vertices[i].position;
        over_the_road += at.y < 480;
        assert_true(at.y > 480 || rect_holds((Rect){440, 0, 400, 80}, at));
    }
    assert_true(over_the_road > 0);
}

static void a_car_to_the_left_of_one_heading_up_the_map_is_on_the_left(void **state) {
    (void)state;
    HudScene *scene = scene_of(1);
    Pose own = {v3(100, 0, 100), quat_facing(v3(0, 0, -1), V3_UP)};
    scene->frame.cars[0].pose = own;
    scene->frame.cars[1].pose.position = pose_point(own, v3(50, 0, 50));
    scene->entrants[0].paint = v3(1, 0, 0);
    scene->entrants[1].paint = v3(0, 1, 0);
    minimap_draw(test_canvas, &scene->race, &(MinimapDesc){.area = {0, 0, 400, 400}, .unit_px = 1});

    Drawn arrow = drawn_in_colour(canvas_list(test_canvas), (Colour){.r = UINT8_MAX});
    Drawn rival = drawn_in_colour(canvas_list(test_canvas), (Colour){.g = UINT8_MAX});
    assert_true(arrow.centre.y - arrow.low.y > 1.5f * (arrow.high.y - arrow.centre.y));
    assert_between(arrow.centre.x - rival.centre.x, 50, 100);
    assert_between(arrow.centre.y - rival.centre.y, 50, 100);
}

static float dial_area(Colour colour, float rpm, float limit_rpm) {
    canvas_begin(test_canvas);
    dial_draw(test_canvas, &(CarFrame){.rpm = rpm}, &(EngineDef){.limit_rpm = limit_rpm},
              (Measure){"m/s", 1}, v2(0, 0), 100);
    return drawn_in_colour(canvas_list(test_canvas), colour).area_px;
}

static void the_dial_fills_with_the_revs_and_is_red_from_the_limit(void **state) {
    (void)state;
    assert_near(dial_area(THEME_ACCENT, 6000, 6800) / dial_area(THEME_ACCENT, 2000, 6800), 3, 0.05);
    float per_rpm = dial_area(THEME_ACCENT, 1000, 6800) / 1000;
    assert_near(dial_area(THEME_DANGER, 0, 6700) - dial_area(THEME_DANGER, 0, 6900), 200 * per_rpm,
                2);
}

static void the_countdown_runs_to_go_and_offers_joining_only_when_asked(void **state) {
    (void)state;
    HudScene *scene = scene_of(1);
    scene->frame.cars[0].laps_done = 0;
    static const char *const STEPS[] = {"3", "2", "1", "GO", ""};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        scene->frame.time_s = (float)(i - COUNTDOWN_S);
        assert_headline(scene, STEPS[i]);
    }
    scene->frame.time_s = -1;
    assert_reads(banner_for(&scene->race, 0).detail, "Press Start on a spare pad to join");
    scene->race.can_join = false;
    assert_reads(banner_for(&scene->race, 0).detail, "");
}

static void a_lap_gives_way_to_a_notice_and_a_notice_to_the_finish(void **state) {
    (void)state;
    HudScene *scene = scene_of(1);
    CarFrame *car = &scene->frame.cars[0];
    assert_headline(scene, "");
    car->lap_s = 1;
    assert_headline(scene, "1:20.00");
    car->laps_done = 2;
    assert_headline(scene, "FINAL LAP");
    car->notice = NOTICE_WRONG_WAY;
    assert_headline(scene, "WRONG WAY");
    car->finished = true;
    car->position = 12;
    assert_headline(scene, "FINISHED 12TH");
}

static void times_round_into_the_next_minute(void **state) {
    (void)state;
    assert_reads(readout_time(59.996f), "1:00.00");
    assert_reads(readout_time(-2), "0:00.00");
    assert_reads(readout_printf("%45s%s", "", "ééé"), readout_printf("%45sé", "").text);
    assert_reads(readout_printf("%46s%s", "", "ééé"), readout_printf("%46s", "").text);
    assert_reads(readout_gap(59.99f), "+59.99");
    assert_reads(readout_gap(59.996f), "+1:00.00");
    assert_reads(readout_difference(-1.07f), "−1.07");
    assert_reads(readout_interval(59.94f), "59.9");
    assert_reads(readout_interval(59.96f), "1:00");
}

static void gaps_are_measured_from_whoever_leads(void **state) {
    (void)state;
    HudScene *scene = scene_of(1);
    CarFrame *cars = scene->frame.cars;
    scene->frame.car_count = 3;
    cars[0] = (CarFrame){.position = 3, .progress_m = 2880, .velocity_mps = v3(0, 0, 25)};
    cars[1] = (CarFrame){.position = 2, .finished = true, .total_s = 251.5f};
    cars[2] = (CarFrame){.position = 1, .finished = true, .total_s = 248, .progress_m = 3000};
    assert_reads(standings_result(&scene->race, 0), "+4.8");
    assert_reads(standings_result(&scene->race, 1), "+3.50");
    assert_reads(standings_result(&scene->race, 2), "4:08.00");
}

static void a_stage_shows_a_bar_that_fills_and_its_own_start_and_finish(void **state) {
    (void)state;
    HudScene *scene = scene_of(1);
    RoadPoint points[4];
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = (RoadPoint){.at = v3(300 * (float)i, 0, 0), .width_m = 12};
    }
    Error error;
    assert_succeeds(road_build(test_arena(), points, 4, false, &scene->road, &error), &error);
    scene->frame.car_count = 1;
    scene->frame.laps = 1;
    scene->frame.start_m = 150;
    scene->frame.lap_m = 450;

    float areas_px[3];
    for (int i = 0; i < COUNT_OF(areas_px); i++) {
        scene->frame.cars[0].progress_m = 225 * (float)i;
        canvas_begin(test_canvas);
        hud_draw(test_canvas, &scene->race, 0, (Rect){0, 0, 1280, 720}, NULL);
        areas_px[i] = drawn_in_colour(canvas_list(test_canvas), THEME_ACCENT).area_px;
    }
    assert_between(areas_px[1] - areas_px[0], 100, 400);
    assert_near(areas_px[2] - areas_px[1], areas_px[1] - areas_px[0], 10);

    /* Inside its margin of 17, this map has a pixel to a metre. */
    canvas_begin(test_canvas);
    minimap_draw(test_canvas, &scene->race, &(MinimapDesc){{0, 0, 934, 200}, v2(0, 0), 1, 0});
    Drawn lines = drawn_in_colour(canvas_list(test_canvas), THEME_ACCENT);
    assert_near(lines.low.x, 17 + 150, 5);
    assert_near(lines.high.x, 17 + 150, 5);

    /* The finish is a flag, whose squares stand taller than the road. */
    DrawList list = canvas_list(test_canvas);
    Range flag = {INFINITY, -INFINITY};
    for (const DrawVertex *at = list.vertices; at < list.vertices + list.vertex_count; at++) {
        if (at->position.y > 17 + 7 && at->position.x > 17 + 300) {
            flag = (Range){lesser(flag.low, at->position.x), greater(flag.high, at->position.x)};
        }
    }
    assert_near(flag.low, 17 + 600 - 10, 3);
    assert_near(flag.high, 17 + 600 + 10, 3);
}

static Drawn gauge_in(Colour colour, DamageFrame damage) {
    const CarShape shape = {.bounds = {v3(-1, 0, -2), v3(1, 1.5f, 2)}};
    canvas_begin(test_canvas);
    damage_gauge_draw(test_canvas, &damage, &shape, v2(0, 0), 100);
    return drawn_in_colour(canvas_list(test_canvas), colour);
}

static void the_gauge_reddens_the_side_that_was_hit_and_a_whole_car_has_none(void **state) {
    (void)state;
    assert_near(gauge_in(THEME_GLASS, (DamageFrame){0}).area_px, 0, 0);
    DamageFrame damage = {{{v3(1, 0.5f, 0.3f), v3(-0.4f, 0, 0), 1}}, 1, .body = 0.1f};
    assert_true(gauge_in(THEME_DANGER, damage).high.x < 0);
    damage.dents[0].centre = v3(0.3f, 0.5f, 2);
    assert_true(gauge_in(THEME_DANGER, damage).high.y < -20);
}

static void hints_teach_what_is_bound_and_turn_to_rescue_when_the_car_is_stuck(void **state) {
    (void)state;
    HudScene *scene = scene_of(1);
    CarFrame *car = &scene->frame.cars[0];
    scene->frame.time_s = -2;
    assert_int_equal(hints_choose(&scene->race, 0).count, 0);
    scene->race.hints[0].controls[ACTION_THROTTLE] = readout_printf("Up");
    scene->race.hints[0].controls[ACTION_RESET] = readout_printf("R");
    assert_int_equal(hints_choose(&scene->race, 0).items[0].actions[0], ACTION_THROTTLE);

    scene->frame.time_s = 120;
    car->progress_m = 500;
    assert_int_equal(hints_choose(&scene->race, 0).items[0].actions[0], ACTION_RESET);
    car->velocity_mps = v3(0, 0, 20);
    assert_int_equal(hints_choose(&scene->race, 0).count, 0);

    scene->race.hints[0].taught = true;
    scene->frame.time_s = 1;
    assert_int_equal(hints_choose(&scene->race, 0).count, 0);
    scene->frame.time_s = 120;
    car->velocity_mps = v3(0, 0, 0);
    assert_int_equal(hints_choose(&scene->race, 0).items[0].actions[0], ACTION_RESET);
}

static void fly(HudScene *scene, float air_s, float length_m, float roll_deg) {
    CarFrame *car = &scene->frame.cars[0];
    for (int step = 0; step <= 2; step++) {
        car->wheels[WHEEL_RL].load_n = step == 1 ? 0 : 3000;
        car->pose.rotation = glms_quatv(step == 1 ? radians(roll_deg) : 0, v3(0, 0, 1));
        car->pose.position.z += step > 0 ? length_m / 2 : 0;
        scene->frame.time_s += step > 0 ? air_s / 2 : 5;
        hud_race_follow(&scene->race, &scene->frame);
    }
}

static void free_roam_measures_jumps_but_not_hops_or_tumbles(void **state) {
    (void)state;
    HudScene *scene = scene_of(1);
    scene->frame.mode = MODE_FREE_ROAM;
    fly(scene, 1.6f, 42, 20);
    assert_headline(scene, "42 m");
    assert_reads(banner_for(&scene->race, 0).detail, "Longest jump  ·  1.6 s in the air");
    fly(scene, 0.4f, 12, 0);
    assert_headline(scene, "");
    fly(scene, 3, 60, 180);
    assert_headline(scene, "");

    scene->settings.ui.units = UNITS_MPH;
    fly(scene, 1.2f, 36.576f, 0);
    assert_headline(scene, "40 yd");
    assert_int_equal(banner_for(&scene->race, 0).kind, BANNER_PLAIN);
}

static void the_rewind_bar_empties_as_time_is_undone(void **state) {
    (void)state;
    HudScene *scene = scene_of(1);
    float areas_px[3];
    for (int i = 0; i < COUNT_OF(areas_px); i++) {
        scene->race.rewind = (HudRewind){true, 5 * (float)i, 10};
        canvas_begin(test_canvas);
        hud_draw(test_canvas, &scene->race, 0, (Rect){0, 0, 1280, 720}, NULL);
        areas_px[i] = drawn_in_colour(canvas_list(test_canvas), THEME_ACCENT).area_px;
    }
    assert_true(areas_px[2] > areas_px[0] + 500);
    assert_near(ramp(areas_px[0], areas_px[2], areas_px[1]), 0.5, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_shows_a_bar_that_fills_and_its_own_start_and_finish),
        cmocka_unit_test(views_tile_a_window_of_odd_size),
        cmocka_unit_test(two_players_are_stacked_and_three_leave_the_last_quarter),
        cmocka_unit_test(nothing_spills_from_its_view_at_any_size),
        cmocka_unit_test(the_cockpits_dashboard_is_left_clear_but_for_one_corner),
        cmocka_unit_test(free_roam_has_a_compass_in_place_of_places_and_times),
        cmocka_unit_test(a_car_to_the_left_of_one_heading_up_the_map_is_on_the_left),
        cmocka_unit_test(the_dial_fills_with_the_revs_and_is_red_from_the_limit),
        cmocka_unit_test(the_countdown_runs_to_go_and_offers_joining_only_when_asked),
        cmocka_unit_test(a_lap_gives_way_to_a_notice_and_a_notice_to_the_finish),
        cmocka_unit_test(the_gauge_reddens_the_side_that_was_hit_and_a_whole_car_has_none),
        cmocka_unit_test(hints_teach_what_is_bound_and_turn_to_rescue_when_the_car_is_stuck),
        cmocka_unit_test(free_roam_measures_jumps_but_not_hops_or_tumbles),
        cmocka_unit_test(the_rewind_bar_empties_as_time_is_undone),
        cmocka_unit_test(times_round_into_the_next_minute),
        cmocka_unit_test(gaps_are_measured_from_whoever_leads),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
