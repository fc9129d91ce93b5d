#include "content/car.h"
#include "content/rig/fit.h"
#include "support/kit_car.h"
#include "support/testing.h"

#define USUAL_NAMES                                                                                \
    { "wheel_FL", "wheel_FR", "wheel_RL", "wheel_RR" }

static Car load(KitCar kit) {
    Car car = {0};
    Error error;
    assert_succeeds(car_load(test_arena(), kit_car_write("cars/Älg/a.obj", &kit), &car, &error),
                    &error);
    return car;
}

static Car load_with(KitCar kit, const char *keys) {
    kit_car_write("a.obj", &kit);
    Car car = {0};
    Error error;
    const char *text =
        arena_printf(test_arena(), "{\"version\": 1, \"model\": \"a.obj\", %s}", keys);
    assert_succeeds(car_load(test_arena(), scratch_file("car.json", text), &car, &error), &error);
    return car;
}

static int wheel_of(const Car *car, const char *name) {
    int node = model_find_node(&car->model, name);
    assert_true(node >= 0);
    return car->wheel_of_node[node];
}

/* The hatchback, standing as it was built. */
static void assert_in_place(const Car *car, const char *const names[WHEEL_COUNT]) {
    assert_near(v3_distance(car->model.bounds.low, v3(-0.875f, 0, -2)), 0, 0.01);
    assert_near(v3_distance(car->model.bounds.high, v3(0.875f, 1.45f, 2)), 0, 0.01);
    assert_near(car->shape.wheelbase_m, 2.5, 0.01);
    assert_near(car->shape.wheel_radius_m, 0.3, 0.01);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        assert_int_equal(wheel_of(car, names[wheel]), wheel);
    }
}

static void wheels_are_known_by_the_names_that_people_use(void **state) {
    (void)state;
    const KitCar kits[] = {
        {.tyres = USUAL_NAMES},
        {.tyres = {"wheel-front-left", "wheel-front-right", "wheel-back-left", "wheel-back-right"}},
        {.tyres = {"Wheel.Front.L", "Wheel.Front.R", "Wheel.Rear.L", "Wheel.Rear.R"}},
        {.tyres = {"FrontLeftTire", "FrontRightTire", "RearLeftTire", "RearRightTire"}},
        {.tyres = {"LFWHEEL.001", "RFWHEEL.001", "LRWHEEL.001", "RRWHEEL.001"}},
        {.tyres = {"SM_Car_TyreFL", "SM_Car_TyreFR", "SM_Car_TyreBL", "SM_Car_TyreBR"}},
        {.tyres = {"whl_f_l", "whl_f_r", "whl_r_l", "whl_r_r"}},
        {.tyres = {"wheel_L", "wheel_R", "wheel_L.001", "wheel_R.001"}},
    };
    /* It faces -Z, so only its names can tell which end is the front. */
    Mat4 about = glms_rotate_make(PI, V3_UP);
    for (int i = 0; i < COUNT_OF(kits); i++) {
        KitCar kit = kits[i];
        kit.shape = KIT_HATCHBACK;
        kit.moved = &about;
        Car car = load(kit);
        assert_in_place(&car, kit.tyres);
    }
}

static void it_may_face_any_way_lie_anywhere_and_have_any_unit(void **state) {
    (void)state;
    const Mat4 moves[] = {
        glms_rotate_make(PI / 2, V3_UP),
        glms_rotate_make(radians(-150), V3_UP),
        glms_rotate_make(PI / 2, v3(1, 0, 0)),
        glms_rotate_y(glms_rotate_make(-PI / 2, v3(1, 0, 0)), PI / 2),
        glms_translate_make(v3(30, -2, 7)),
        glms_scale_make(v3(100, 100, 100)),
        glms_scale_make(v3(1 / 64.0f, 1 / 64.0f, 1 / 64.0f)),
    };
    for (int i = 0; i < COUNT_OF(moves); i++) {
        KitCar kit = {KIT_HATCHBACK, USUAL_NAMES, .moved = &moves[i]};
        Car car = load(kit);
        assert_in_place(&car, kit.tyres);
    }
}

static void left_and_right_go_by_place(void **state) {
    (void)state;
    KitCar kit = {KIT_HATCHBACK, .tyres = {"wheel_FR", "wheel_FL", "wheel_RR", "wheel_RL"}};
    Car car = load(kit);
    assert_in_place(&car, kit.tyres);
}

static void names_that_say_no_more_than_wheel_or_not_even_that_will_do(void **state) {
    (void)state;
    Mat4 aside = glms_rotate_make(PI / 2, V3_UP);
    KitCar kits[] = {
        {KIT_HATCHBACK, {"Wheel.003", "Wheel", "Wheel.001", "Wheel.002"}, .moved = &aside},
        {KIT_HATCHBACK, .tyres = {"Cylinder", "Rad", "Roue", "Koleso"}}};
    for (int i = 0; i < COUNT_OF(kits); i++) {
        Car car = load(kits[i]);
        assert_in_place(&car, kits[i].tyres);
    }

    const char *const turned[] = {"Koleso", "Roue", "Rad", "Cylinder"};
    Car car = load_with(kits[1], "\"placing\": {\"backwards\": true}");
    assert_in_place(&car, turned);
    kits[1].more = kit_box("Headlights", v3(0, 0.7f, -1.9f), v3(0.6f, 0.05f, 0.05f));
    car = load(kits[1]);
    assert_in_place(&car, turned);
}

static void a_wheel_takes_in_its_rim_but_not_its_arch_and_a_spare_stays_put(void **state) {
    (void)state;
    const char *more =
        arena_printf(test_arena(), "%s%s%s",
                     kit_box("Wheel.Arch", v3(0.7f, 0.35f, 1.25f), v3(0.1f, 0.33f, 0.33f)),
                     kit_box("wheel.004", v3(0, 1, -1.8f), v3(0.3f, 0.3f, 0.1f)),
                     kit_box("SteeringWheel", v3(0.3f, 0.9f, 0.5f), v3(0.2f, 0.2f, 0.02f)));
    KitCar kit = {
        KIT_HATCHBACK, USUAL_NAMES, {"Rim", "Rim.001", "Hubcap", "wheel_bolts"}, .more = more};
    Car car = load(kit);
    assert_in_place(&car, kit.tyres);
    assert_in_place(&car, kit.rims);
    assert_int_equal(wheel_of(&car, "Wheel.Arch"), NOT_A_WHEEL);
    assert_int_equal(wheel_of(&car, "wheel.004"), NOT_A_WHEEL);
    assert_int_equal(wheel_of(&car, "SteeringWheel"), NOT_A_WHEEL);
}

static void assert_refused(KitCar kit, const char *message) {
    Car car;
    Error error;
    kit.shape = KIT_HATCHBACK;
    assert_false(car_load(test_arena(), kit_car_write("bad.obj", &kit), &car, &error));
    assert_contains(error.message, "bad.obj: ");
    assert_contains(error.message, message);
}

static void a_model_without_four_wheels_says_what_it_has(void **state) {
    (void)state;
    assert_refused((KitCar){0}, "has no wheels");
    assert_refused((KitCar){.tyres = {"wheel_a", "wheel_b", "wheel_c", "Cube"}},
                   "has 3 (wheel_a, wheel_b, wheel_c)");
    assert_refused((KitCar){.more = kit_box("Wheels", v3(0, 0.3f, 0), v3(0.9f, 0.3f, 1.5f))},
                   "node Wheels is too long or wide for one wheel");
}

static void a_collision_mesh_takes_the_bodys_place_in_the_hull(void **state) {
    (void)state;
    Car car = load((KitCar){KIT_HATCHBACK, USUAL_NAMES,
                            .more = kit_box("collision", v3(0, 0.6f, 0), v3(0.6f, 0.3f, 1.7f))});
    Vec3 high = v3_add(car.shape.bounds.high, car.shape.centre_in_model);
    assert_near(v3_distance(high, v3(0.875f, 0.9f, 1.7f)), 0, 0.01);
}

static void what_is_left_out_follows_what_is_given(void **state) {
    (void)state;
    KitCar kit = {KIT_HATCHBACK, .tyres = USUAL_NAMES};
    Car bare = load(kit);
    assert_string_equal(bare.tuning.name, "Älg");
    assert_between(bare.tuning.mass_kg, 750, 1200);

    Car heavy = load_with(kit, "\"mass_kg\": 2700, \"rear.suspension\": {\"spring_npm\": 20000}");
    assert_near(heavy.tuning.axles[AXLE_FRONT].suspension.spring_npm /
                    bare.tuning.axles[AXLE_FRONT].suspension.spring_npm,
                2700 / bare.tuning.mass_kg, 0.01);
    assert_near(heavy.tuning.axles[AXLE_REAR].suspension.spring_npm, 20000, 0);
    assert_near(load_with(kit, "\"placing\": {\"length_m\": 6}").shape.wheelbase_m, 3.75, 0.01);
}

static void a_bare_rig_gets_the_travel_and_lock_that_its_clips_hold(void **state) {
    (void)state;
    Car car = {0};
    Error error;
    assert_succeeds(
        car_load(test_arena(), asset_path("../tests/content/cart/clips.fbx"), &car, &error),
        &error);
    assert_string_equal(car.tuning.name, "clips");
    assert_between(car.tuning.axles[AXLE_REAR].suspension.travel_m, 0.4, 0.45);
    assert_between(car.tuning.steering.lock_deg, 30, 33);
}

static float ackermann_of_bare(const char *model) {
    Car car = {0};
    Error error;
    assert_succeeds(car_load(test_arena(), asset_path(model), &car, &error), &error);
    assert_between(degrees(fit_measure(&car).steer_rad.error), 0, FIT_MOST_STEER_ERROR_DEG);
    return car.tuning.steering.ackermann;
}

/* The cart's wheels stay parallel, and the Gecko's steering arms were angled for 0.4. */
static void a_bare_rig_steers_each_wheel_as_its_clip_does(void **state) {
    (void)state;
    assert_near(ackermann_of_bare("../tests/content/cart/clips.fbx"), 0, 0.01);
    assert_near(ackermann_of_bare("cars/gecko/gecko.glb"), 0.4, 0.06);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wheels_are_known_by_the_names_that_people_use),
        cmocka_unit_test(it_may_face_any_way_lie_anywhere_and_have_any_unit),
        cmocka_unit_test(left_and_right_go_by_place),
        cmocka_unit_test(names_that_say_no_more_than_wheel_or_not_even_that_will_do),
        cmocka_unit_test(a_wheel_takes_in_its_rim_but_not_its_arch_and_a_spare_stays_put),
        cmocka_unit_test(a_model_without_four_wheels_says_what_it_has),
        cmocka_unit_test(a_collision_mesh_takes_the_bodys_place_in_the_hull),
        cmocka_unit_test(what_is_left_out_follows_what_is_given),
        cmocka_unit_test(a_bare_rig_gets_the_travel_and_lock_that_its_clips_hold),
        cmocka_unit_test(a_bare_rig_steers_each_wheel_as_its_clip_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
