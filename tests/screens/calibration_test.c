#include "screens/settings_menu.h"

#include "controls/hands.h"
#include "settings/settings_file.h"
#include "support/drawn.h"
#include "ui/theme.h"

#define DEFAULTS_ITEM (-2)
#define BUTTON_STEPS 4

enum {
    G29_STEERING,
    G29_CLUTCH,
    G29_THROTTLE,
    G29_BRAKE
};

static CarControls car_gets(int slot) {
    return hands_step(&(Hands){0}, &menu.settings, &menu_frame(0)->controllers[slot].input);
}

static void start_wheel_setup(void) {
    menu_turn_to(SETTINGS_WHEEL);
    menu_key(SDL_SCANCODE_RETURN);
    assert_int_equal(menu.pages.page, SETTINGS_WHEEL_SETUP);
    menu_key(SDL_SCANCODE_RETURN);
}

static void assert_nothing_changed(void) {
    Settings defaults = settings_defaults();
    assert_false(settings_differ(&menu.settings, &defaults, ""));
}

static void an_unknown_wheel_and_separate_pedals_drive_and_work_the_menus(void **state) {
    (void)state;
    fake_plug_pad();
    Fake *wheel = fake_plug(&(FakeDesc){.name = "Roue à moi"});
    Fake *pedals = fake_plug(&(FakeDesc){"Pedals", .rests = {1, -1}});
    start_wheel_setup();
    menu_button(wheel, 3);
    menu_swing(wheel, 2, 0, 0.7f);
    menu_swing(wheel, 2, 0, -0.5f);
    menu_swing(pedals, 0, 1, -1);
    menu_swing(pedals, 0, 1, -1);
    menu_swing(pedals, 1, -1, 0.5f);
    for (int button = 0; button < BUTTON_STEPS; button++) {
        menu_button(wheel, button);
    }
    assert_nothing_changed();
    menu_axis(wheel, 2, -0.63f);
    menu_button(wheel, 7);

    assert_int_equal(menu.pages.page, SETTINGS_WHEEL);
    assert_near(menu.settings.wheel.range_deg, 270, 0);
    fake_axis(pedals, 0, 0);
    fake_axis(pedals, 1, 0.5f);
    CarControls car = car_gets(1);
    assert_near(car.steer, 0.63, 0.001);
    assert_near(car.throttle, 0.5, 0.001);
    assert_near(car.brake, 1, 0.001);
    assert_int_equal(menu_frame(0)->controllers[0].input.kind, DEVICE_PAD);

    page_choose(&MENU_TRIAL, DEFAULTS_ITEM);
    menu_button(wheel, 0);
    menu_button(wheel, 3);
    assert_int_equal(menu.pages.page, SETTINGS_CONTENTS);
}

static void a_known_wheel_alone_measures_a_stiff_brake_and_keeps_the_rest(void **state) {
    (void)state;
    Fake *wheel = fake_plug_g29();
    menu_turn_to(SETTINGS_WHEEL);
    menu_button(wheel, 0);
    page_check(&MENU_TRIAL);
    menu_button(wheel, 0);
    menu_swing(wheel, G29_STEERING, 0, -0.6f);
    menu_swing(wheel, G29_THROTTLE, 1, -1);
    for (int step = 0; step < 1 + BUTTON_STEPS + 1; step++) {
        menu_swing(wheel, G29_BRAKE, 1, -0.4f);
    }
    assert_int_equal(menu.pages.page, SETTINGS_WHEEL);
    fake_axis(wheel, G29_BRAKE, -0.4f);
    assert_near(car_gets(0).brake, 1, 0);
    assert_string_equal(menu_frame(0)->controllers[0].labels->names[ACTION_BRAKE], "Middle pedal");
    menu.settings.wheel_bindings.names[ACTION_BRAKE][0] = '\0';
    assert_nothing_changed();
}

/* Until a device first reports, the system gives the middle of each axis. */
static void a_pedal_that_has_not_reported_yet_is_measured_from_its_real_rest(void **state) {
    (void)state;
    Fake *wheel = fake_plug(&(FakeDesc){.name = "Wheel"});
    start_wheel_setup();
    menu_swing(wheel, 0, 0, -1);
    menu_swing(wheel, 1, 0.98f, -1);
    assert_string_equal(menu.pages.wheel_setup.draft.names[ACTION_THROTTLE],
                        "axis 1 from 1 to -1 on Wheel");
}

static void a_set_up_is_called_off_by_a_pad_or_by_leaving_it_alone(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    Fake *wheel = fake_plug(&(FakeDesc){.name = "Wheel"});
    start_wheel_setup();
    menu_swing(pad, SDL_CONTROLLER_AXIS_RIGHTX, 0, -1);
    assert_int_equal(menu.pages.wheel_setup.guide.step, 0);
    menu_button(pad, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(menu.pages.page, SETTINGS_WHEEL);

    menu_button(pad, SDL_CONTROLLER_BUTTON_B);
    start_wheel_setup();
    menu_frame(15);
    menu_swing(wheel, 0, 0, -1);
    menu_frame(15);
    assert_int_equal(menu.pages.page, SETTINGS_WHEEL_SETUP);
    menu_frame(15);
    assert_int_equal(menu.pages.page, SETTINGS_WHEEL);
    assert_nothing_changed();
}

static void push_and_let_go(Fake *pad, int axis, float furthest, float rest) {
    menu_axis(pad, axis, furthest);
    menu_frame(2);
    menu_axis(pad, axis, rest);
    menu_frame(1);
}

static void a_worn_pad_is_still_when_let_go_and_reaches_full_throttle(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    menu_turn_to(SETTINGS_PAD);
    menu_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.22f);
    assert_true(car_gets(0).steer > 0);
    menu_button(pad, SDL_CONTROLLER_BUTTON_A);
    push_and_let_go(pad, SDL_CONTROLLER_AXIS_LEFTX, -1, 0.05f);
    push_and_let_go(pad, SDL_CONTROLLER_AXIS_LEFTX, 1, 0.22f);
    push_and_let_go(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.8f, -1);
    assert_nothing_changed();
    push_and_let_go(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, -0.9f);

    assert_int_equal(menu.pages.page, SETTINGS_PAD);
    fake_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.8f);
    CarControls car = car_gets(0);
    assert_true(car.steer == 0 && car.throttle == 1 && car.brake == 0);
    assert_between(menu.settings.pad.dead_zone, 0.23, 0.3);
}

static void calibration_needs_a_pad_and_ends_with_b_or_the_plug(void **state) {
    (void)state;
    menu_turn_to(SETTINGS_PAD);
    menu_key(SDL_SCANCODE_RETURN);
    assert_true(menu.pages.page == SETTINGS_PAD && menu.gui.cue == CUE_REFUSE);
    Fake *pad = fake_plug_pad();
    menu_key(SDL_SCANCODE_RETURN);
    assert_int_equal(menu.pages.page, SETTINGS_PAD_CALIBRATION);
    menu_button(pad, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(menu.pages.page, SETTINGS_PAD);
    menu_key(SDL_SCANCODE_RETURN);
    fake_unplug(pad);
    menu_frame(0);
    assert_int_equal(menu.pages.page, SETTINGS_PAD);
    assert_nothing_changed();
}

static float orange_px(void) {
    return drawn_in_colour(page_draw(&MENU_TRIAL), THEME_ACCENT).area_px;
}

static void the_bars_follow_the_pad_and_trying_the_stick_moves_no_slider(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    menu_turn_to(SETTINGS_PAD);
    menu_button(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    float still_px = orange_px();
    menu_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.1f);
    assert_near(orange_px(), still_px, 1);
    menu_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    float steering_px = orange_px() - still_px;
    menu_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    menu_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    assert_true(steering_px > 1000);
    assert_near(orange_px() - still_px, 2 * steering_px, 0.05 * steering_px);
    assert_nothing_changed();
    menu_button(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_near(menu.settings.pad.dead_zone, 0.14, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MENU_TEST(an_unknown_wheel_and_separate_pedals_drive_and_work_the_menus),
        MENU_TEST(a_known_wheel_alone_measures_a_stiff_brake_and_keeps_the_rest),
        MENU_TEST(a_pedal_that_has_not_reported_yet_is_measured_from_its_real_rest),
        MENU_TEST(a_set_up_is_called_off_by_a_pad_or_by_leaving_it_alone),
        MENU_TEST(a_worn_pad_is_still_when_let_go_and_reaches_full_throttle),
        MENU_TEST(calibration_needs_a_pad_and_ends_with_b_or_the_plug),
        MENU_TEST(the_bars_follow_the_pad_and_trying_the_stick_moves_no_slider),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
