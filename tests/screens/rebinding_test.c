#include "screens/settings_menu.h"

#include "core/random.h"
#include "platform/keyboard.h"
#include "platform/pads.h"
#include "support/sample.h"

#include <string.h>

#define DEFAULTS_ITEM (-2)

enum {
    G29_CROSS,
    G29_SQUARE,
    G29_CIRCLE,
    G29_TRIANGLE,
    G29_RIGHT_PADDLE,
    G29_LEFT_PADDLE,
    G29_R2,
    G29_OPTIONS = 9
};

static const char *key_of(int set, Action action) {
    return menu.settings.keys[set].names[action];
}

static const char *on_pad(Action action) {
    return menu.settings.pad_bindings.names[action];
}

static void give_key(int set, Action action, SDL_Scancode key) {
    menu.gui.focus = (int)action * KEYBOARD_PLAYERS + set;
    menu_key(SDL_SCANCODE_RETURN);
    assert_true(menu.pages.bindings.is_asking);
    menu_key(key);
    assert_false(menu.pages.bindings.is_asking);
    assert_int_equal(menu.pages.page, SETTINGS_KEYBOARD);
    assert_int_equal(menu.gui.focus, (int)action * KEYBOARD_PLAYERS + set);
}

/* A pad's and a wheel's table ends just before the page's last two items. */
static void ask_for(Action action, Fake *fake, int accept) {
    menu.gui.focus = menu.gui.item_count + DEFAULTS_ITEM - (ACTION_COUNT - (int)action);
    menu_button(fake, accept);
    assert_true(menu.pages.bindings.is_asking);
    assert_int_equal(menu.pages.bindings.asked.action, action);
}

static void a_new_key_drives_at_once_and_the_old_one_does_not(void **state) {
    (void)state;
    menu_turn_to(SETTINGS_KEYBOARD);
    give_key(1, ACTION_HANDBRAKE, SDL_SCANCODE_LSHIFT);
    assert_string_equal(key_of(1, ACTION_HANDBRAKE), "Left Shift");
    fake_key(SDL_SCANCODE_SPACE, true);
    assert_false(device_holds(&menu_frame(0)->keys[1], ACTION_HANDBRAKE));
    fake_key(SDL_SCANCODE_LSHIFT, true);
    assert_true(device_holds(&menu_frame(0)->keys[1], ACTION_HANDBRAKE));
}

static void a_key_that_is_taken_swaps_places_and_does_not_work_the_menu(void **state) {
    (void)state;
    menu_turn_to(SETTINGS_KEYBOARD);
    give_key(0, ACTION_CAMERA, SDL_SCANCODE_S);
    assert_string_equal(key_of(0, ACTION_CAMERA), "S");
    assert_string_equal(key_of(1, ACTION_BRAKE), "M");
    assert_contains(menu.pages.bindings.news, "player 2’s “Brake, reverse”, which now has M");
    give_key(0, ACTION_RESET, SDL_SCANCODE_RETURN);
    assert_string_equal(key_of(0, ACTION_RESET), "Return");
}

static void escape_leaves_a_key_as_it_is_and_the_same_key_clears_it(void **state) {
    (void)state;
    menu_turn_to(SETTINGS_KEYBOARD);
    give_key(0, ACTION_LINE, SDL_SCANCODE_ESCAPE);
    assert_string_equal(key_of(0, ACTION_LINE), "L");
    give_key(0, ACTION_LINE, SDL_SCANCODE_L);
    assert_string_equal(key_of(0, ACTION_LINE), "");
    give_key(0, ACTION_THROTTLE, SDL_SCANCODE_UP);
    assert_string_equal(key_of(0, ACTION_THROTTLE), "Up");
}

static void what_driving_or_the_menus_need_is_refused_with_the_reason(void **state) {
    (void)state;
    menu_turn_to(SETTINGS_KEYBOARD);
    give_key(0, ACTION_CLUTCH, SDL_SCANCODE_UP);
    assert_contains(menu.pages.bindings.news, "Up is needed for “Accelerate”");
    assert_int_equal(menu.gui.cue, CUE_REFUSE);
    give_key(0, ACTION_PAUSE, SDL_SCANCODE_RETURN);
    assert_contains(menu.pages.bindings.news, "Enter has a job of its own");
    give_key(0, ACTION_CAMERA, SDL_SCANCODE_F11);
    assert_contains(menu.pages.bindings.news, "F11 has a job of its own");
    Settings defaults = settings_defaults();
    assert_memory_equal(menu.settings.keys, defaults.keys, sizeof defaults.keys);
}

static void escape_leaves_menus_even_when_it_does_not_pause_and_can_be_given_back(void **state) {
    (void)state;
    menu_turn_to(SETTINGS_KEYBOARD);
    give_key(0, ACTION_PAUSE, SDL_SCANCODE_P);
    menu_key(SDL_SCANCODE_ESCAPE);
    assert_int_equal(menu.pages.page, SETTINGS_CONTENTS);
    menu_turn_to(SETTINGS_KEYBOARD);
    give_key(0, ACTION_PAUSE, SDL_SCANCODE_ESCAPE);
    assert_string_equal(key_of(0, ACTION_PAUSE), "Escape");
}

static void a_pad_or_the_mouse_calls_off_a_question_for_a_key(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    menu_turn_to(SETTINGS_KEYBOARD);
    menu_button(pad, SDL_CONTROLLER_BUTTON_A);
    assert_true(menu.pages.bindings.is_asking);
    menu_button(pad, SDL_CONTROLLER_BUTTON_B);
    assert_false(menu.pages.bindings.is_asking);
    page_click(&MENU_TRIAL, 3, 0.5f);
    assert_true(menu.pages.bindings.is_asking);
    page_click(&MENU_TRIAL, 6, 0.5f);
    assert_false(menu.pages.bindings.is_asking);
    assert_int_equal(menu.pages.page, SETTINGS_KEYBOARD);
}

static void a_page_that_is_closed_from_outside_gives_the_keys_back(void **state) {
    (void)state;
    menu_turn_to(SETTINGS_KEYBOARD);
    menu_key(SDL_SCANCODE_RETURN);
    input_poll(menu.input);
    fake_key_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(input_poll(menu.input)->command_count, 1);
}

static void a_pad_alone_binds_even_its_back_button_and_waits_to_say_no(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    menu_turn_to(SETTINGS_PAD);
    ask_for(ACTION_HANDBRAKE, pad, SDL_CONTROLLER_BUTTON_A);
    menu_button(pad, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(on_pad(ACTION_HANDBRAKE), "b");
    assert_string_equal(on_pad(ACTION_LOOK_BACK), "a");
    assert_int_equal(menu.pages.page, SETTINGS_PAD);

    ask_for(ACTION_PAUSE, pad, SDL_CONTROLLER_BUTTON_A);
    menu_button(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_string_equal(on_pad(ACTION_PAUSE), "start");

    ask_for(ACTION_CAMERA, pad, SDL_CONTROLLER_BUTTON_A);
    menu_frame(7);
    assert_false(menu.pages.bindings.is_asking);
    assert_string_equal(on_pad(ACTION_CAMERA), "y");
}

static void a_button_that_is_still_held_does_not_do_its_new_job(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    menu_turn_to(SETTINGS_PAD);
    ask_for(ACTION_PAUSE, pad, SDL_CONTROLLER_BUTTON_A);
    fake_button(pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK, true);
    assert_int_equal(menu_frame(0)->command_count, 0);
    assert_int_equal(menu_frame(0)->command_count, 0);
    fake_button(pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK, false);
    menu_frame(0);
    fake_button(pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK, true);
    const InputFrame *input = menu_frame(0);
    assert_true(input->command_count == 1 && input->commands[0] == COMMAND_PAUSE);
}

static void a_stick_steers_both_ways_and_one_that_was_leaning_is_not_heard(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    menu_turn_to(SETTINGS_PAD);
    menu_axis(pad, SDL_CONTROLLER_AXIS_RIGHTY, 0.8f);
    ask_for(ACTION_STEER_LEFT, pad, SDL_CONTROLLER_BUTTON_A);
    menu_axis(pad, SDL_CONTROLLER_AXIS_RIGHTY, 0.9f);
    menu_axis(pad, SDL_CONTROLLER_AXIS_RIGHTX, -0.9f);
    assert_string_equal(on_pad(ACTION_STEER_LEFT), "-rightx");
    fake_axis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 0.5f);
    assert_near(menu_frame(0)->controllers[0].input.values[ACTION_STEER_RIGHT], 0.5, 0.001);
}

static void a_wheel_alone_swaps_its_buttons_and_gets_them_back(void **state) {
    (void)state;
    Fake *wheel = fake_plug_g29();
    menu_turn_to(SETTINGS_WHEEL);
    ask_for(ACTION_HANDBRAKE, wheel, G29_CROSS);
    menu_button(wheel, G29_TRIANGLE);
    const ControllerSlot *slot = &menu_frame(0)->controllers[0];
    assert_true(slot->connected && !slot->left && !slot->arrived);
    assert_string_equal(slot->labels->names[ACTION_HANDBRAKE], "Triangle");
    assert_string_equal(slot->labels->names[ACTION_CAMERA], "Cross");
    assert_string_equal(menu.settings.wheel_bindings.names[ACTION_RESET], "");

    ask_for(ACTION_LINE, wheel, G29_TRIANGLE);
    menu_button(wheel, G29_SQUARE);
    assert_string_equal(menu.settings.wheel_bindings.names[ACTION_LINE], "none");
    ask_for(ACTION_LINE, wheel, G29_TRIANGLE);
    menu_button(wheel, G29_OPTIONS);
    assert_contains(menu.pages.bindings.news, "Options is needed for “Pause”");

    menu_button(wheel, G29_RIGHT_PADDLE);
    menu_button(wheel, G29_RIGHT_PADDLE);
    menu_button(wheel, G29_TRIANGLE);
    menu_button(wheel, G29_TRIANGLE);
    assert_string_equal(slot->labels->names[ACTION_HANDBRAKE], "Cross");
    assert_string_equal(slot->labels->names[ACTION_LINE], "Square");
}

static void a_lever_with_its_own_plug_becomes_the_handbrake(void **state) {
    (void)state;
    Fake *wheel = fake_plug_g29();
    Fake *lever = fake_plug(&(FakeDesc){"Lever", .rests = {-1}});
    menu_turn_to(SETTINGS_WHEEL);
    ask_for(ACTION_HANDBRAKE, wheel, G29_CROSS);
    menu_swing(lever, 0, -1, 0.6f);
    menu_axis(lever, 0, -0.2f);
    assert_near(menu_frame(0)->controllers[0].input.values[ACTION_HANDBRAKE], 0.5, 0.001);
}

static void unplugging_the_wheel_ends_the_question(void **state) {
    (void)state;
    Fake *wheel = fake_plug_g29();
    menu_turn_to(SETTINGS_WHEEL);
    ask_for(ACTION_CAMERA, wheel, G29_CROSS);
    fake_unplug(wheel);
    menu_frame(0);
    assert_false(menu.pages.bindings.is_asking);
}

static void assert_playable(BindingTable table) {
    for (int i = 0; i < binding_set_count(table.kind) * ACTION_COUNT; i++) {
        const char *name = table.sets[i / ACTION_COUNT].names[i % ACTION_COUNT];
        Action action = i % ACTION_COUNT;
        assert_true(name[0] || (action >= FIRST_EXTRA_ACTION && i != ACTION_PAUSE));
        bool works_menus =
            table.kind == DEVICE_PAD ? pads_works_menus(name) : keyboard_works_menus(name);
        assert_false(action == ACTION_PAUSE && works_menus);
        for (int j = 0; name[0] && j < i; j++) {
            assert_true(strcmp(name, table.sets[j / ACTION_COUNT].names[j % ACTION_COUNT]) != 0);
        }
    }
}

static void no_run_of_changes_locks_a_player_out_or_gives_a_control_two_jobs(void **state) {
    (void)state;
    static const char *const CONTROLS[][12] = {
        {"Up", "W", "Return", "Escape", "P", "Space", "F2", "Left", "M", "1", "2", "Keypad Enter"},
        {"a", "b", "start", "dpup", "-leftx", "+leftx", "-rightx", "+lefty", "righttrigger", "y",
         "leftstick", "lefttrigger"}};
    Random random = random_seeded(1, 0);
    for (int i = 0; i < SAMPLE(4000, 400); i++) {
        DeviceKind kind = i % 2 ? DEVICE_PAD : DEVICE_KEYBOARD;
        BindingTable table = {kind, i % 2 ? &menu.settings.pad_bindings : menu.settings.keys};
        BindingPlace place = {random_below(&random, binding_set_count(kind)),
                              random_below(&random, ACTION_COUNT)};
        rebind(table, place, CONTROLS[kind][random_below(&random, COUNT_OF(CONTROLS[0]))]);
        assert_playable(table);
    }
    Error error;
    assert_succeeds(input_check_bindings(&menu.settings, &error), &error);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MENU_TEST(a_new_key_drives_at_once_and_the_old_one_does_not),
        MENU_TEST(a_key_that_is_taken_swaps_places_and_does_not_work_the_menu),
        MENU_TEST(escape_leaves_a_key_as_it_is_and_the_same_key_clears_it),
        MENU_TEST(what_driving_or_the_menus_need_is_refused_with_the_reason),
        MENU_TEST(escape_leaves_menus_even_when_it_does_not_pause_and_can_be_given_back),
        MENU_TEST(a_pad_or_the_mouse_calls_off_a_question_for_a_key),
        MENU_TEST(a_page_that_is_closed_from_outside_gives_the_keys_back),
        MENU_TEST(a_pad_alone_binds_even_its_back_button_and_waits_to_say_no),
        MENU_TEST(a_button_that_is_still_held_does_not_do_its_new_job),
        MENU_TEST(a_stick_steers_both_ways_and_one_that_was_leaning_is_not_heard),
        MENU_TEST(a_wheel_alone_swaps_its_buttons_and_gets_them_back),
        MENU_TEST(a_lever_with_its_own_plug_becomes_the_handbrake),
        MENU_TEST(unplugging_the_wheel_ends_the_question),
        MENU_TEST(no_run_of_changes_locks_a_player_out_or_gives_a_control_two_jobs),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
