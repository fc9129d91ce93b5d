#include "content/car.h"
#include "support/kit_car.h"
#include "support/testing.h"

/* A body 4 m long with its roof at 1.6 m, on wheels 0.8 m tall and 0.3 m wide. */
static void write_model(const char *more) {
    kit_car_write("cart.obj", &(KitCar){{v3(2.1f, 1.6f, 4), 3, 0.4f, 0.3f},
                                        {"wheel_FL", "wheel_FR", "wheel_RL", "wheel_RR"},
                                        .more = more});
}

static bool load(const char *keys, Car *car, Error *error) {
    const char *text =
        arena_printf(test_arena(), "{\"version\": 1, \"model\": \"cart.obj\", %s}", keys);
    return car_load(test_arena(), scratch_file("car.json", text), car, error);
}

static void assert_refused(const char *keys, const char *message) {
    Car car;
    Error error;
    assert_false(load(keys, &car, &error));
    assert_contains(error.message, message);
}

static void wheels_and_hull_are_measured_from_the_model(void **state) {
    (void)state;
    write_model(NULL);
    Car car = {0};
    Error error;
    assert_succeeds(load("\"front_weight_share\": 0.4, \"centre_height_m\": 0.7", &car, &error),
                    &error);
    assert_near(car.model.bounds.high.y, 1.6, 1e-4);

    const CarShape *shape = &car.shape;
    assert_near(shape->wheel_radius_m, 0.4, 1e-4);
    assert_near(shape->wheel_width_m, 0.3, 1e-4);
    assert_near(shape->wheelbase_m, 3, 1e-4);
    assert_near(v3_distance(shape->centre_in_model, v3(0, 0.7f, -0.3f)), 0, 1e-4);
    assert_near(v3_distance(shape->hubs[WHEEL_FL], v3(0.9f, -0.3f, 1.8f)), 0, 1e-4);
    assert_near(v3_distance(shape->bounds.high, v3(1.05f, 0.9f, 2.3f)), 0, 1e-4);
    assert_between(shape->bounds.low.y + 0.7, 0.2, 0.6);
}

static void parts_and_the_engine_are_placed_in_the_cars_space(void **state) {
    (void)state;
    write_model(arena_printf(test_arena(), "%s%s",
                             kit_box("Panel_Door.001", v3(0.7f, 1, 0), v3(0, 0.3f, 0.5f)),
                             kit_box("bumper", v3(0, 0.6f, 2), v3(0.7f, 0.1f, 0.1f))));
    Car car;
    Error error;
    assert_succeeds(load("\"front_weight_share\": 0.5, \"centre_height_m\": 0.6, "
                         "\"damage\": {\"engine_forward_share\": 1}",
                         &car, &error),
                    &error);
    assert_int_equal(car.shape.part_count, 1);
    assert_near(v3_distance(car.shape.parts[0].centre, v3(0.7f, 0.4f, 0)), 0, 1e-4);
    assert_int_equal(car.shape.parts[0].corner_count, 4);
    assert_near(car.shape.engine.z, 1.5, 1e-4);
}

static void impossible_parameters_are_refused_by_name(void **state) {
    (void)state;
    write_model(NULL);
    assert_refused("\"mass_kg\": -900", "car.json: mass_kg must be a number from");
    assert_refused("\"mass_kg\": 200, \"front\": {\"wheel_mass_kg\": 40}", "wheel_mass_kg");
    assert_refused("\"gearbox\": {\"ratios\": [3, 1, 2]}", "car.json: gearbox.ratios");
    assert_refused("\"gearbox\": {\"ratios\": []}", "car.json: gearbox.ratios");
    assert_refused("\"engine\": {\"curve_nm\": [300]}", "car.json: engine.curve_nm");
    assert_refused("\"rear\": {\"suspension\": {\"travel_m\": 0}}", "rear.suspension.travel_m");
}

static void a_paint_key_is_read_as_a_paint_program_shows_it(void **state) {
    (void)state;
    write_model(NULL);
    const char *const spellings[] = {"#ff00bc", "#FF00BC", "ff00bc"};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Car car = {0};
        Error error;
        const char *key = arena_printf(test_arena(), "\"paint_key\": \"%s\"", spellings[i]);
        assert_succeeds(load(key, &car, &error), &error);
        assert_near(v3_distance(car.tuning.paint_key, v3(1, 0, 0.503f)), 0, 1e-3);
    }
    assert_refused("\"paint_key\": \"magenta\"", "paint_key must be a colour as #RRGGBB");
    assert_refused("\"paint_key\": [1, 0, 1]", "paint_key must be a colour as #RRGGBB");
    assert_refused("\"paint_key\": \"#ff00ffff\"", "paint_key must be a colour as #RRGGBB");
    assert_refused("\"paint_key\": \"#c0c8c0\"", "paint_key is too near grey");
    assert_refused("\"paint_key\": \"#000000\"", "paint_key is too near grey");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wheels_and_hull_are_measured_from_the_model),
        cmocka_unit_test(parts_and_the_engine_are_placed_in_the_cars_space),
        cmocka_unit_test(impossible_parameters_are_refused_by_name),
        cmocka_unit_test(a_paint_key_is_read_as_a_paint_program_shows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
