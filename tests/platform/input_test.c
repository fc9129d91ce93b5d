#include "support/testing.h"

#include "core/maths.h"
#include "platform/input.h"
#include "support/joysticks.h"

#define LOGITECH 0x046d

static Settings settings;
static Input *input;

static int set_up(void **state) {
    (void)state;
    settings = settings_defaults();
    input = NULL;
    fakes_hide_real_devices();
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    fakes_unplug_all();
    if (input) {
        input_close(input);
    }
    return 0;
}

#define INPUT_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void set(const char *assignment) {
    Error error;
    assert_succeeds(settings_assign(&settings, assignment, &error), &error);
}

static void open_input(void) {
    Error error;
    input = input_open(test_arena(), &settings, &error);
    assert_succeeds(input, &error);
}

static DeviceInput poll_slot(int slot) {
    const ControllerSlot *controller = &input_poll(input)->controllers[slot];
    assert_true(controller->connected);
    return controller->input;
}

static void assert_only(DeviceInput device, int expected_action, float value) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        assert_near(device.values[action], action == expected_action ? value : 0, 0.001);
    }
}

static void assert_untouched(DeviceInput device) {
    assert_only(device, ACTION_COUNT, 0);
    assert_int_equal(device.pressed, 0);
}

static void a_trigger_reads_zero_until_it_moves_and_is_then_analogue(void **state) {
    (void)state;
    open_input();
    Fake *pad = fake_plug_pad();
    fake_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    assert_untouched(poll_slot(0));
    fake_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -0.5f);
    assert_only(poll_slot(0), ACTION_BRAKE, 0.25f);
}

static void keys_and_pad_controls_can_be_rebound(void **state) {
    (void)state;
    set("keys1.throttle=I");
    set("pad.throttle=-righty");
    open_input();
    Fake *pad = fake_plug_pad();
    fake_axis(pad, SDL_CONTROLLER_AXIS_RIGHTY, -0.5f);
    assert_only(poll_slot(0), ACTION_THROTTLE, 0.5f);
    fake_key(SDL_SCANCODE_UP, true);
    assert_untouched(input_poll(input)->keys[0]);
    fake_key(SDL_SCANCODE_I, true);
    assert_only(input_poll(input)->keys[0], ACTION_THROTTLE, 1);
}

static void a_binding_that_names_nothing_is_refused_by_its_key(void **state) {
    (void)state;
    const char *const keys[] = {"keys2.brake", "pad.camera", "wheel.clutch"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        settings = settings_defaults();
        set(arena_printf(test_arena(), "%s=elbow", keys[i]));
        Error error;
        assert_null(input_open(test_arena(), &settings, &error));
        assert_contains(error.message, keys[i]);
        assert_contains(error.message, "elbow");
    }
}

/* Before its first report, a device may read anywhere on an axis. */
static void pedals_on_separate_devices_read_zero_untouched_wherever_they_rest(void **state) {
    (void)state;
    const float throws[][2] = {{-1, 1}, {1, -1}, {0, 1}, {0, -1}};
    for (int i = 0; i < COUNT_OF(throws); i++) {
        for (int unreported = -1; unreported <= 1; unreported++) {
            float rest = throws[i][0];
            float full = throws[i][1];
            set("wheel.steer_left=axis 0 from 0 to -1 on Wheel");
            set(arena_printf(test_arena(), "wheel.throttle=axis 0 from %g to %g on Right", rest,
                             full));
            set(arena_printf(test_arena(), "wheel.brake=axis 0 from %g to %g on Left", -rest,
                             -full));
            open_input();
            fake_plug(&(FakeDesc){"Wheel", .rests = {(float)unreported}});
            Fake *right = fake_plug(&(FakeDesc){"Right", .rests = {(float)unreported}});
            Fake *left = fake_plug(&(FakeDesc){"Left", .rests = {(float)unreported}});
            assert_untouched(poll_slot(0));
            assert_untouched(poll_slot(0));

            fake_axis(right, 0, rest);
            fake_axis(left, 0, -rest);
            assert_untouched(poll_slot(0));
            fake_axis(right, 0, lerp(rest, full, 0.3f));
            assert_only(poll_slot(0), ACTION_THROTTLE, 0.3f);
            fake_axis(right, 0, rest);
            fake_axis(left, 0, lerp(-rest, -full, 0.8f));
            assert_only(poll_slot(0), ACTION_BRAKE, 0.8f);
            assert_false(input_poll(input)->controllers[1].connected);

            fakes_unplug_all();
            input_close(input);
            input = NULL;
        }
    }
}

static void logitech_wheels_work_with_no_binding(void **state) {
    (void)state;
    const struct {
        int product, throttle, brake, clutch;
    } models[] = {{0xc299, 2, 3, 1}, {0xc29b, 2, 3, 1}, {0xc24f, 2, 3, 1}, {0xc262, 1, 2, 3}};
    open_input();
    for (int i = 0; i < COUNT_OF(models); i++) {
        Fake *wheel = fake_plug(
            &(FakeDesc){"Wheel", false, LOGITECH, models[i].product, .rests = {0, 1, 1, 1}});
        assert_int_equal(poll_slot(i).kind, DEVICE_WHEEL);
        assert_untouched(poll_slot(i));

        const int pedals[][2] = {{models[i].throttle, ACTION_THROTTLE},
                                 {models[i].brake, ACTION_BRAKE},
                                 {models[i].clutch, ACTION_CLUTCH}};
        for (int pedal = 0; pedal < COUNT_OF(pedals); pedal++) {
            fake_axis(wheel, pedals[pedal][0], -0.5f);
            assert_only(poll_slot(i), pedals[pedal][1], 0.75f);
            fake_axis(wheel, pedals[pedal][0], 1);
        }
        fake_axis(wheel, 0, -0.25f);
        assert_only(poll_slot(i), ACTION_STEER_LEFT, 0.25f);
        fake_tap(wheel, 4);
        assert_int_equal(poll_slot(i).pressed, 1U << ACTION_SHIFT_UP);
    }
}

static void a_wheel_that_sdl_maps_as_a_pad_is_still_one_wheel(void **state) {
    (void)state;
    open_input();
    fake_plug(&(FakeDesc){"G920", .is_pad = true, .vendor = LOGITECH, .product = 0xc262});
    assert_int_equal(poll_slot(0).kind, DEVICE_WHEEL);
    assert_false(input_poll(input)->controllers[1].connected);
}

static void an_unknown_joystick_is_left_alone_until_it_is_bound(void **state) {
    (void)state;
    open_input();
    fake_plug(&(FakeDesc){.name = "Stick"});
    assert_false(input_poll(input)->controllers[0].connected);
    fakes_unplug_all();
    input_close(input);

    set("wheel.steer_left=hat 0 left");
    open_input();
    fake_hat(fake_plug(&(FakeDesc){.name = "Stick"}), SDL_HAT_LEFTUP);
    assert_only(poll_slot(0), ACTION_STEER_LEFT, 1);
}

static void a_binding_moves_a_button_on_the_first_wheel_only(void **state) {
    (void)state;
    set("wheel.camera=button 4");
    open_input();
    Fake *wheels[] = {fake_plug_g29(), fake_plug_g29()};
    input_poll(input);
    fake_tap(wheels[0], 4);
    fake_tap(wheels[1], 4);
    const InputFrame *frame = input_poll(input);
    assert_int_equal(frame->controllers[0].input.pressed, 1U << ACTION_CAMERA);
    assert_int_equal(frame->controllers[1].input.pressed, 1U << ACTION_SHIFT_UP);
    assert_string_equal(frame->controllers[0].labels->names[ACTION_CAMERA], "Right paddle");
    assert_string_equal(frame->controllers[1].labels->names[ACTION_CAMERA], "Triangle");
}

static void two_devices_of_one_name_are_told_apart(void **state) {
    (void)state;
    set("wheel.steer_left=axis 0 from 0 to -1 on Board");
    set("wheel.throttle=axis 0 from 0 to -1 on Board #2");
    open_input();
    fake_plug(&(FakeDesc){.name = "Board"});
    Fake *second = fake_plug(&(FakeDesc){.name = "Board"});
    input_poll(input);
    fake_axis(second, 0, -1);
    assert_only(poll_slot(0), ACTION_THROTTLE, 1);
}

static void controls_that_a_wheel_does_not_have_read_zero(void **state) {
    (void)state;
    set("wheel.throttle=axis 31 from 1 to -1");
    set("wheel.brake=button 255");
    set("wheel.clutch=hat 9 up");
    open_input();
    fake_plug_g29();
    assert_untouched(poll_slot(0));
}

static void a_wheels_hat_and_buttons_work_the_menus(void **state) {
    (void)state;
    open_input();
    Fake *wheel = fake_plug_g29();
    input_poll(input);
    fake_hat(wheel, SDL_HAT_DOWN);
    fake_tap(wheel, 0);
    const InputFrame *frame = input_poll(input);
    assert_int_equal(frame->command_count, 2);
    assert_int_equal(frame->commands[0], COMMAND_NEXT);
    assert_int_equal(frame->commands[1], COMMAND_ACCEPT);
}

static void an_arrow_is_held_until_its_own_key_is_let_go(void **state) {
    (void)state;
    open_input();
    fake_key(SDL_SCANCODE_DOWN, true);
    fake_key(SDL_SCANCODE_LEFT, true);
    fake_key(SDL_SCANCODE_DOWN, false);
    const InputFrame *frame = input_poll(input);
    assert_int_equal(frame->command_count, 2);
    assert_int_equal(frame->arrows[0], ARROW_DOWN);
    assert_int_equal(frame->arrows[1], ARROW_LEFT);
    assert_int_equal(frame->commands[1], COMMAND_PREVIOUS);
    assert_int_equal(input_poll(input)->held_arrow, ARROW_LEFT);
    fake_key(SDL_SCANCODE_LEFT, false);
    assert_int_equal(input_poll(input)->held_arrow, ARROW_NONE);
}

static void a_pad_that_is_unplugged_lets_go_of_its_arrow(void **state) {
    (void)state;
    open_input();
    Fake *pad = fake_plug_pad();
    input_poll(input);
    fake_button(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    assert_int_equal(input_poll(input)->held_arrow, ARROW_RIGHT);
    fake_unplug(pad);
    assert_int_equal(input_poll(input)->held_arrow, ARROW_NONE);
}

static void push_button(Uint32 type, Uint8 button, int x) {
    SDL_PushEvent(&(SDL_Event){.button = {.type = type, .button = button, .x = x}});
}

static void a_whole_drag_within_one_poll_keeps_its_order(void **state) {
    (void)state;
    open_input();
    push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 10);
    for (int x = 11; x <= 200; x++) {
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x}});
    }
    push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT, 200);
    push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, 201);
    for (int i = 0; i < 3; i++) {
        SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -0.5f}});
    }
    const MouseEvent expected[] = {{MOUSE_PRESS, v2(10, 0), 0},
                                   {MOUSE_MOVE, v2(200, 0), 0},
                                   {MOUSE_RELEASE, v2(201, 0), 0},
                                   {MOUSE_SCROLL, v2(201, 0), -1.5f}};
    const Mouse *mouse = &input_poll(input)->mouse;
    assert_int_equal(mouse->event_count, COUNT_OF(expected));
    assert_memory_equal(mouse->events, expected, sizeof expected);
    assert_int_equal(input_poll(input)->mouse.event_count, 0);
}

static void more_clicks_than_a_poll_holds_still_end_with_the_button_up(void **state) {
    (void)state;
    open_input();
    SDL_PushEvent(&(SDL_Event){.motion.type = SDL_MOUSEMOTION});
    for (int i = 0; i < MOUSE_MOST_EVENTS; i++) {
        push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, i);
        push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, i);
    }
    const Mouse *mouse = &input_poll(input)->mouse;
    assert_int_equal(mouse->event_count, MOUSE_MOST_EVENTS);
    assert_int_equal(mouse->events[MOUSE_MOST_EVENTS - 1].kind, MOUSE_RELEASE);
}

static void pads_past_the_last_slot_are_ignored(void **state) {
    (void)state;
    open_input();
    for (int i = 0; i < MOST_CONTROLLERS; i++) {
        fake_plug_pad();
    }
    Fake *extra = fake_plug_pad();
    input_poll(input);
    fake_tap(extra, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(input_poll(input)->command_count, 0);
    fake_unplug(extra);
    assert_untouched(poll_slot(MOST_CONTROLLERS - 1));
}

static const char *typed_with_ctrl(SDL_Scancode place, SDL_Keycode letter) {
    SDL_Keysym key = {.scancode = place, .sym = letter, .mod = KMOD_LCTRL};
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    return input_poll(input)->typed;
}

static void ctrl_v_pastes_on_latin_layouts_and_on_others(void **state) {
    (void)state;
    const SDL_Keycode cyrillic_em = 0x43c;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    open_input();
    input_set_typing(input, true);
    SDL_SetClipboardText("copied");
    assert_string_equal(typed_with_ctrl(SDL_SCANCODE_V, cyrillic_em), "copied");
    assert_string_equal(typed_with_ctrl(SDL_SCANCODE_PERIOD, SDLK_v), "copied");
    assert_string_equal(typed_with_ctrl(SDL_SCANCODE_V, SDLK_k), "");
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

static void a_letter_with_ctrl_is_no_arrow(void **state) {
    (void)state;
    open_input();
    typed_with_ctrl(SDL_SCANCODE_S, SDLK_s);
    assert_int_equal(input_frame(input)->command_count, 0);
    typed_with_ctrl(SDL_SCANCODE_DOWN, SDLK_DOWN);
    assert_int_equal(input_frame(input)->held_arrow, ARROW_DOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        INPUT_TEST(a_trigger_reads_zero_until_it_moves_and_is_then_analogue),
        INPUT_TEST(keys_and_pad_controls_can_be_rebound),
        INPUT_TEST(a_binding_that_names_nothing_is_refused_by_its_key),
        INPUT_TEST(pedals_on_separate_devices_read_zero_untouched_wherever_they_rest),
        INPUT_TEST(logitech_wheels_work_with_no_binding),
        INPUT_TEST(a_wheel_that_sdl_maps_as_a_pad_is_still_one_wheel),
        INPUT_TEST(an_unknown_joystick_is_left_alone_until_it_is_bound),
        INPUT_TEST(a_binding_moves_a_button_on_the_first_wheel_only),
        INPUT_TEST(two_devices_of_one_name_are_told_apart),
        INPUT_TEST(controls_that_a_wheel_does_not_have_read_zero),
        INPUT_TEST(a_wheels_hat_and_buttons_work_the_menus),
        INPUT_TEST(an_arrow_is_held_until_its_own_key_is_let_go),
        INPUT_TEST(a_pad_that_is_unplugged_lets_go_of_its_arrow),
        INPUT_TEST(a_whole_drag_within_one_poll_keeps_its_order),
        INPUT_TEST(more_clicks_than_a_poll_holds_still_end_with_the_button_up),
        INPUT_TEST(pads_past_the_last_slot_are_ignored),
        INPUT_TEST(ctrl_v_pastes_on_latin_layouts_and_on_others),
        INPUT_TEST(a_letter_with_ctrl_is_no_arrow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
