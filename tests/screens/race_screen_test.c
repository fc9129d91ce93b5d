#include "support/testing.h"

#include "couch.h"

static void start_with_manual_gears(void) {
    couch.settings.assists.automatic_gears = false;
    couch_start(1);
    couch_wait_for_green();
    assert_int_equal(couch.frame.cars[0].gear, 1);
}

static void a_tap_waits_through_frames_that_run_no_tick(void **state) {
    (void)state;
    start_with_manual_gears();
    fake_key_tap(SDL_SCANCODE_E);
    for (int i = 0; i < 8; i++) {
        couch_frame(0);
    }
    couch_play(1);
    assert_int_equal(couch.frame.cars[0].gear, 2);
}

static void a_tap_in_each_of_two_slow_frames_shifts_twice(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    couch.settings.assists.automatic_gears = false;
    couch_start(2);
    couch_wait_for_green();
    for (int i = 0; i < 2; i++) {
        fake_tap(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        couch_frame(TICKS_PER_SECOND / 4);
    }
    assert_int_equal(couch.frame.cars[0].gear, 1);
    assert_int_equal(couch.frame.cars[1].gear, 3);
}

static void a_tap_of_steering_within_a_frame_steers(void **state) {
    (void)state;
    couch_start(1);
    fake_key_tap(SDL_SCANCODE_LEFT);
    couch_frame(10);
    assert_true(couch_controls(0).steer < -0.1f);
}

static void what_is_pressed_while_paused_never_reaches_the_car(void **state) {
    (void)state;
    start_with_manual_gears();
    fake_key_tap(SDL_SCANCODE_ESCAPE);
    couch_frame(1);
    fake_key_tap(SDL_SCANCODE_E);
    couch_frame(1);
    fake_key_tap(SDL_SCANCODE_E);
    fake_key_tap(SDL_SCANCODE_RETURN);
    couch_play(1);
    assert_int_equal(couch.screen.phase, PHASE_RACING);
    assert_int_equal(couch.frame.cars[0].gear, 1);
}

static void a_key_that_was_held_to_drive_does_not_run_through_the_pause_menu(void **state) {
    (void)state;
    couch_start(1);
    fake_key(SDL_SCANCODE_UP, true);
    couch_play(0.2f);
    fake_key_tap(SDL_SCANCODE_ESCAPE);
    couch_play(0.55f);
    assert_int_equal(couch.gui.focus, 0);

    fake_key(SDL_SCANCODE_UP, false);
    fake_key(SDL_SCANCODE_DOWN, true);
    couch_play(0.45f);
    assert_int_equal(couch.gui.focus, 2);
    fake_key(SDL_SCANCODE_DOWN, false);
}

static void keys_within_one_frame_work_the_menu_in_order(void **state) {
    (void)state;
    couch_start(1);
    const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
                                 SDL_SCANCODE_UP, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        fake_key_tap(keys[i]);
    }
    couch_frame(1);
    assert_int_equal(couch.restarts, 1);
    assert_int_equal(couch.request, REQUEST_RESTART);
}

static void losing_the_focus_pauses(void **state) {
    (void)state;
    couch_start(1);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    couch_frame(1);
    assert_int_equal(couch.screen.phase, PHASE_PAUSED);
}

static void f3_switches_the_telemetry_from_its_setting(void **state) {
    (void)state;
    couch_start(1);
    assert_false(couch.screen.show_telemetry);
    couch.settings.ui.telemetry = true;
    couch_start(1);
    assert_true(couch.screen.show_telemetry);
    fake_key_tap(SDL_SCANCODE_F3);
    couch_frame(1);
    assert_false(couch.screen.show_telemetry);
}

static void f4_switches_the_intents_and_l_or_a_pads_x_asks_for_the_line(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    couch_start(2);
    assert_false(couch.screen.show_intents);
    fake_key_tap(SDL_SCANCODE_F4);
    fake_key_tap(SDL_SCANCODE_L);
    couch_frame(0);
    assert_true(couch.screen.show_intents);
    assert_true(device_pressed(&couch.screen.devices[0], ACTION_LINE));
    assert_false(device_pressed(&couch.screen.devices[1], ACTION_LINE));
    fake_tap(pad, SDL_CONTROLLER_BUTTON_X);
    couch_frame(0);
    assert_true(device_pressed(&couch.screen.devices[1], ACTION_LINE));
}

static void results_appear_after_the_last_player_finishes_and_a_pad_restarts(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    couch_start(2);
    couch.session->desc.autopilot = true;
    while (couch.screen.phase == PHASE_RACING && couch.frame.time_s < 200) {
        couch_frame(2);
    }
    const CarFrame *cars = couch.frame.cars;
    assert_int_equal(couch.screen.phase, PHASE_RESULTS);
    assert_true(cars[0].finished && cars[1].finished);
    assert_between(couch.frame.time_s - greater(cars[0].total_s, cars[1].total_s), 2, 4);

    fake_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    fake_tap(pad, SDL_CONTROLLER_BUTTON_A);
    couch_play(1);
    assert_int_equal(couch.screen.phase, PHASE_RACING);
    assert_near(couch.frame.time_s, 1 - COUNTDOWN_S, 0.1);
}

static void a_pads_b_looks_back_in_a_race_and_backs_out_of_the_pause(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    couch_start(2);
    fake_tap(pad, SDL_CONTROLLER_BUTTON_B);
    couch_frame(1);
    assert_int_equal(couch.screen.phase, PHASE_RACING);
    assert_int_equal(couch.gui.cue, CUE_NONE);

    fake_tap(pad, SDL_CONTROLLER_BUTTON_START);
    couch_frame(1);
    assert_int_equal(couch.screen.phase, PHASE_PAUSED);
    assert_int_equal(couch.gui.cue, CUE_CHOOSE);
    fake_tap(pad, SDL_CONTROLLER_BUTTON_B);
    couch_frame(0);
    assert_int_equal(couch.screen.phase, PHASE_RACING);
    assert_int_equal(couch.gui.cue, CUE_BACK);
    assert_false(device_pressed(&couch.screen.devices[1], ACTION_LOOK_BACK));
}

static void wreck(int car) {
    couch.session->sim->damage = DAMAGE_FULL;
    couch.session->sim->state.cars[car].wrecked_ticks = 1;
    couch_play(3);
}

static void a_wreck_that_can_be_rewound_holds_the_race_until_it_has_been(void **state) {
    (void)state;
    couch_start(1);
    couch.screen.offers.rewind = true;
    couch_wait_for_green();
    SessionState *whole = ARENA_NEW(test_arena(), SessionState);
    session_save(couch.session, whole);
    wreck(0);
    assert_int_equal(couch.screen.phase, PHASE_WRECKED);
    assert_near(race_screen_pace(&couch.screen), 0, 0);

    fake_key_tap(SDL_SCANCODE_RETURN);
    couch_frame(1);
    assert_int_equal(couch.request, REQUEST_REWIND);
    session_restore(couch.session, whole);
    sim_describe(couch.session->sim, &couch.frame);
    couch_frame(1);
    assert_int_equal(couch.screen.phase, PHASE_RACING);
}

static void one_wreck_leaves_the_other_player_racing_and_two_can_retire(void **state) {
    (void)state;
    couch_start(2);
    couch_wait_for_green();
    wreck(0);
    assert_int_equal(couch.screen.phase, PHASE_RACING);
    wreck(1);
    assert_int_equal(couch.screen.phase, PHASE_WRECKED);
    fake_key_tap(SDL_SCANCODE_DOWN);
    fake_key_tap(SDL_SCANCODE_RETURN);
    couch_play(0.5f);
    assert_int_equal(couch.screen.phase, PHASE_RESULTS);
    assert_near(couch.screen.result.time_s, couch.frame.time_s, 0.1);

    /* What a cup has scored must not change under the player's eyes. */
    couch.screen.offers.points = (const int[MAX_CARS]){10, 8};
    couch_play(1);
    assert_near(couch.screen.result.time_s, couch.frame.time_s - 1, 0.1);
}

static const char *hint_for(Action action) {
    couch_frame(1);
    return couch.screen.hints[0].controls[action].text;
}

static void hints_name_the_controls_of_the_device_that_is_being_driven_with(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    couch_start(1);
    couch_frame(1);
    assert_true(couch.screen.hints[0].taught);
    couch.screen.offers.hints = true;
    assert_string_equal(hint_for(ACTION_THROTTLE), "Up");
    assert_false(couch.screen.hints[0].taught);
    fake_key_tap(SDL_SCANCODE_W);
    assert_string_equal(hint_for(ACTION_HANDBRAKE), "Space");
    fake_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    assert_string_equal(hint_for(ACTION_THROTTLE), "Right trigger");

    assert_string_equal(hint_for(ACTION_SHIFT_UP), "");
    assert_string_equal(hint_for(ACTION_REWIND), "");
    couch.settings.ui.hints = false;
    assert_string_equal(hint_for(ACTION_THROTTLE), "");
}

static void spin_wheels_until_it_rumbles(Fake *pad, int players) {
    couch.settings.assists.traction_control = 0;
    couch_start(players);
    couch_wait_for_green();
    fake_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    fake_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.5f);
    while (pad->light_motor < 0.1f && couch.frame.time_s < 3) {
        couch_frame(2);
    }
}

static void wheelspin_rumbles_its_drivers_pad_alone_until_the_pause(void **state) {
    (void)state;
    Fake *idle = fake_plug_pad();
    Fake *driven = fake_plug_pad();
    spin_wheels_until_it_rumbles(driven, 2);
    assert_between(driven->light_motor, 0.1, 1);
    assert_near(idle->light_motor + idle->heavy_motor, 0, 0);

    fake_tap(driven, SDL_CONTROLLER_BUTTON_START);
    couch_frame(2);
    assert_near(driven->light_motor + driven->heavy_motor, 0, 0);
}

static void a_rewind_stills_the_pad_and_forgets_what_was_pressed(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    spin_wheels_until_it_rumbles(pad, 1);
    fake_tap(pad, SDL_CONTROLLER_BUTTON_Y);
    couch_frame(0);
    assert_between(pad->light_motor, 0.1, 1);
    assert_int_not_equal(couch.screen.devices[0].pressed, 0);

    race_screen_rewound(&couch.screen);
    couch_frame(0);
    assert_near(pad->light_motor + pad->heavy_motor, 0, 0);
    assert_int_equal(couch.screen.devices[0].pressed, 0);
}

static void a_button_past_the_known_ones_does_nothing(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    couch_start(2);
    for (int button = SDL_CONTROLLER_BUTTON_MAX; button <= UINT8_MAX; button++) {
        SDL_PushEvent(&(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                               .which = SDL_JoystickInstanceID(pad->handle),
                                               .button = (Uint8)button,
                                               .state = SDL_PRESSED}});
    }
    const InputFrame *input = input_poll(couch.input);
    assert_true(input->controllers[0].connected);
    assert_int_equal(input->controllers[0].input.pressed, 0);
    assert_int_equal(input->command_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COUCH_TEST(a_tap_waits_through_frames_that_run_no_tick),
        COUCH_TEST(a_tap_in_each_of_two_slow_frames_shifts_twice),
        COUCH_TEST(a_tap_of_steering_within_a_frame_steers),
        COUCH_TEST(what_is_pressed_while_paused_never_reaches_the_car),
        COUCH_TEST(a_key_that_was_held_to_drive_does_not_run_through_the_pause_menu),
        COUCH_TEST(keys_within_one_frame_work_the_menu_in_order),
        COUCH_TEST(losing_the_focus_pauses),
        COUCH_TEST(f3_switches_the_telemetry_from_its_setting),
        COUCH_TEST(f4_switches_the_intents_and_l_or_a_pads_x_asks_for_the_line),
        COUCH_TEST(results_appear_after_the_last_player_finishes_and_a_pad_restarts),
        COUCH_TEST(a_pads_b_looks_back_in_a_race_and_backs_out_of_the_pause),
        COUCH_TEST(a_wreck_that_can_be_rewound_holds_the_race_until_it_has_been),
        COUCH_TEST(one_wreck_leaves_the_other_player_racing_and_two_can_retire),
        COUCH_TEST(hints_name_the_controls_of_the_device_that_is_being_driven_with),
        COUCH_TEST(wheelspin_rumbles_its_drivers_pad_alone_until_the_pause),
        COUCH_TEST(a_rewind_stills_the_pad_and_forgets_what_was_pressed),
        COUCH_TEST(a_button_past_the_known_ones_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
