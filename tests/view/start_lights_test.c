#include "support/testing.h"

#include "view/start_lights.h"

static void the_gantry_lights_two_four_and_five_red_and_then_five_green(void **state) {
    (void)state;
    Model gantry;
    Error error;
    assert_succeeds(
        model_load(test_arena(), asset_path("scenery/furniture/gantry.glb"), &gantry, &error),
        &error);
    Prop props[] = {{.mass_kg = 10}, {.mass_kg = 0}};
    Track track = {.models = &gantry, .props = props, .model_count = 1, .prop_count = 2};
    ShapeDesc shapes[START_LIGHTS_MOST_SHAPES];
    int count = 0;
    start_lights_create(test_arena(), &track, shapes, &count);
    assert_int_equal(count, START_LIGHTS_ASPECTS);

    const struct {
        float time_s;
        int lenses;
    } STEPS[] = {{-3, 2}, {-2.01f, 2}, {-2, 4}, {-0.01f, 5}, {0, 5}, {3, 5}};
    int per_lens = model_triangle_count(shapes[0].model) / STEPS[0].lenses;
    assert_true(per_lens > 0);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const Model *lit =
            shapes[start_lights_aspect(&(RaceFrame){.time_s = STEPS[i].time_s})].model;
        Vec3 glow = lit->materials[0].emissive;
        assert_int_equal(model_triangle_count(lit), STEPS[i].lenses * per_lens);
        assert_int_equal(glow.y > glow.x, STEPS[i].time_s >= 0);
    }
}

static void they_are_dark_once_the_field_has_gone_and_in_free_roam(void **state) {
    (void)state;
    assert_int_equal(start_lights_aspect(&(RaceFrame){.time_s = 10}), START_LIGHTS_DARK);
    assert_int_equal(start_lights_aspect(&(RaceFrame){.mode = MODE_FREE_ROAM}), START_LIGHTS_DARK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gantry_lights_two_four_and_five_red_and_then_five_green),
        cmocka_unit_test(they_are_dark_once_the_field_has_gone_and_in_free_roam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
