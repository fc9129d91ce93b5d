#include "support/testing.h"

#include "core/maths.h"
#include "settings/wheel_models.h"

static Error error;

static void a_control_is_written_as_it_was_read(void **state) {
    (void)state;
    const char *const texts[] = {"", "none", "button 0", "hat 1 left on A stick on a stand #2",
                                 "axis 31 from 0.85 to -1 on Pedals"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        WheelControl control;
        char text[FIELD_TEXT_SIZE];
        assert_succeeds(wheel_control_parse(texts[i], &control, &error), &error);
        wheel_control_format(&control, text);
        assert_string_equal(text, texts[i]);
    }
}

static void a_control_that_makes_no_sense_is_refused(void **state) {
    (void)state;
    const char *const texts[] = {
        "button",
        "button -1",
        "button 256",
        "button 1.5",
        "button 1 on",
        "button 1 Wheel",
        "hat 0",
        "hat 0 sideways",
        "axis 0",
        "axis 32 from 0 to 1",
        "axis 0 from 1 to 1",
        "axis 0 from 0 to 2",
        "axis 0 from nan to 1",
        "buttons 1",
        arena_printf(test_arena(), "button 1 on %0*d", DEVICE_NAME_SIZE, 0)};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        WheelControl control;
        assert_false(wheel_control_parse(texts[i], &control, &error));
        assert_contains(error.message, texts[i]);
    }
}

static void each_known_wheel_has_a_control_of_its_own_for_every_action(void **state) {
    (void)state;
    WheelModels known;
    assert_succeeds(wheel_models_load(test_arena(), asset_path("wheels.json"), &known, &error),
                    &error);
    assert_true(known.count >= 4);
    for (int i = 0; i < known.count; i++) {
        const WheelModel *model = &known.models[i];
        const WheelControl *controls = model->layout.controls;
        assert_ptr_equal(wheel_models_find(&known, model->vendor, model->product), model);
        for (int a = 0; a < ACTION_COUNT; a++) {
            for (int b = 0; b < ACTION_COUNT; b++) {
                assert_int_equal(wheel_controls_clash(&controls[a], &controls[b]), a == b);
            }
        }
    }
}

static void a_broken_list_of_wheels_is_refused_by_field(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"7", "wheels must be a list"},
        {"[7]", "wheels[0] must be an object"},
        {"[{\"usb\": \"046d\"}]", "wheels[0].usb must be"},
        {"[{\"usb\": \"046d:c24f\", \"brake\": {\"control\": \"foot\"}}]",
         "wheels[0].brake.control must be"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *text =
            arena_printf(test_arena(), "{\"version\": 1, \"wheels\": %s}", cases[i][0]);
        WheelModels known;
        assert_false(wheel_models_load(test_arena(), scratch_file("w.json", text), &known, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_control_is_written_as_it_was_read),
        cmocka_unit_test(a_control_that_makes_no_sense_is_refused),
        cmocka_unit_test(each_known_wheel_has_a_control_of_its_own_for_every_action),
        cmocka_unit_test(a_broken_list_of_wheels_is_refused_by_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
