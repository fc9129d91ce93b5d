#include "support/testing.h"
#include "view/instruments.h"

#define PIVOT v3(0.3f, 1, 0.5f)
#define LENGTH_M 0.05f

/* The driver sits straight behind the dial and faces +Z, so has -X on the right. */
static Instruments dashboard_of(Arena *arena, const char *name, Mat4 turn) {
    ModelNode nodes[] = {
        {.name = "body", .parent = -1, .to_model = glms_mat4_identity()},
        {.name = name, .parent = 0, .to_model = glms_mat4_mul(glms_translate_make(PIVOT), turn)},
        {.name = name, .parent = 1, .to_model = glms_translate_make(PIVOT)},
    };
    Car car = {.model = {.nodes = nodes, .node_count = COUNT_OF(nodes)},
               .shape.eye = v3(0.3f, 1.2f, -0.2f),
               .tuning.engine.limit_rpm = 5400};
    return instruments_find(arena, &car);
}

/* Where the tip of a needle that rests pointing up has gone, from its pivot. */
static Vec3 tip_of(const char *name, Mat4 turn, CarFrame frame) {
    Arena arena = {0};
    Instruments found = dashboard_of(&arena, name, turn);
    assert_int_equal(found.count, 1);
    Vec3 tip =
        mat4_point(instrument_motion(found.all, &frame), v3_add_scaled(PIVOT, V3_UP, LENGTH_M));
    arena_free(&arena);
    return v3_scale(v3_sub(tip, PIVOT), 1 / LENGTH_M);
}

static void assert_points(const char *name, CarFrame frame, Vec3 way) {
    assert_near(v3_distance(tip_of(name, glms_mat4_identity(), frame), way), 0, 1e-3);
}

static bool is_lit(const char *name, CarFrame frame) {
    return v3_length(tip_of(name, glms_mat4_identity(), frame)) > 0.5f;
}

static void needles_sweep_three_quarters_of_a_turn_clockwise_and_stop(void **state) {
    (void)state;
    assert_points("needle_rpm_9000", (CarFrame){0}, V3_UP);
    assert_points("needle_rpm_9000", (CarFrame){.rpm = 3000}, v3(-1, 0, 0));
    assert_points("needle_rpm_9000", (CarFrame){.rpm = 12000}, v3(1, 0, 0));
    assert_points("needle_speed_108", (CarFrame){.velocity_mps = v3(12, 0, 16)}, v3(0, -1, 0));
    assert_points("needle_boost", (CarFrame){.boost = 1}, v3(1, 0, 0));
}

static void a_needle_with_no_figure_has_the_usual_scale(void **state) {
    (void)state;
    assert_points("Needle_RPM.001", (CarFrame){.rpm = 2000}, v3(-1, 0, 0));
    assert_points("needle_rpm_0", (CarFrame){.rpm = 2000}, v3(-1, 0, 0));
    assert_points("needle_speed", (CarFrame){.velocity_mps = v3(0, 0, 80 / 3.6f)}, v3(-1, 0, 0));
}

static void any_of_a_nodes_axes_may_face_the_driver(void **state) {
    (void)state;
    Mat4 turns[] = {glms_rotate_make(PI / 2, v3(1, 0, 0)), glms_rotate_make(PI, V3_UP),
                    glms_rotate_make(PI / 2, V3_UP), glms_scale_make(v3(-0.01f, 0.01f, 0.01f))};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        assert_near(tip_of("needle_rpm_9000", turns[i], (CarFrame){.rpm = 3000}).x, -1, 1e-3);
    }
}

static void lights_show_at_their_revs_and_in_their_gears(void **state) {
    (void)state;
    assert_false(is_lit("dash_rpm_5000", (CarFrame){.rpm = 4990}));
    assert_true(is_lit("dash_rpm_5000", (CarFrame){.rpm = 5010}));
    assert_false(is_lit("dash_rpm", (CarFrame){.rpm = 5000}));
    assert_true(is_lit("dash_rpm", (CarFrame){.rpm = 5300}));
    const char *gears[] = {"dash_gear_r", "dash_gear_N", "dash_gear_1", "dash_gear_2.001"};
    for (int light = 0; light < COUNT_OF(gears); light++) {
        for (int gear = -1; gear <= 3; gear++) {
            assert_int_equal(is_lit(gears[light], (CarFrame){.gear = gear}), light == gear + 1);
        }
    }
}

static void other_nodes_are_left_alone(void **state) {
    (void)state;
    Arena arena = {0};
    assert_int_equal(dashboard_of(&arena, "dashboard", glms_mat4_identity()).count, 0);
    arena_free(&arena);
}

static int count_of_kind(const Instruments *found, InstrumentKind kind, float least, float most) {
    int count = 0;
    for (int i = 0; i < found->count; i++) {
        const Instrument *it = &found->all[i];
        count += it->kind == kind && it->figure >= least && it->figure <= most;
    }
    return count;
}

/* The art scripts repeat these figures from car.json. */
static void each_stock_dashboard_suits_its_engine_and_gearbox(void **state) {
    (void)state;
    const char *paths[] = {"cars/gecko/car.json", "cars/jackal/car.json", "cars/mule/car.json"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Arena arena = {0};
        Car car;
        Error error;
        assert_succeeds(car_load(&arena, asset_path(paths[i]), &car, &error), &error);
        Instruments found = instruments_find(&arena, &car);
        float limit_rpm = car.tuning.engine.limit_rpm;
        assert_int_equal(count_of_kind(&found, INSTRUMENT_RPM_NEEDLE, limit_rpm, limit_rpm + 1000),
                         1);
        assert_int_equal(count_of_kind(&found, INSTRUMENT_SPEED_NEEDLE, 160, 260), 1);
        assert_true(count_of_kind(&found, INSTRUMENT_RPM_LIGHT, 0.9f * limit_rpm, limit_rpm) > 0);
        assert_int_equal(count_of_kind(&found, INSTRUMENT_GEAR_LIGHT, 1, INFINITY),
                         car.tuning.gearbox.ratios.count);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(needles_sweep_three_quarters_of_a_turn_clockwise_and_stop),
        cmocka_unit_test(a_needle_with_no_figure_has_the_usual_scale),
        cmocka_unit_test(any_of_a_nodes_axes_may_face_the_driver),
        cmocka_unit_test(lights_show_at_their_revs_and_in_their_gears),
        cmocka_unit_test(other_nodes_are_left_alone),
        cmocka_unit_test(each_stock_dashboard_suits_its_engine_and_gearbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
