/* Each test works the controls first. Their events wait in SDL's queue for the command to read. */
#include "support/testing.h"

#include "app/command.h"
#include "core/file.h"
#include "support/joysticks.h"

#include <stdlib.h>

static Error error;

static int set_up(void **state) {
    (void)state;
    static int count;
    setenv("XDG_CONFIG_HOME", scratch_path(arena_printf(test_arena(), "café %d", count++)), 1);
    fakes_hide_real_devices();
    return SDL_InitSubSystem(SDL_INIT_JOYSTICK);
}

static int tear_down(void **state) {
    (void)state;
    fakes_unplug_all();
    SDL_Quit();
    return 0;
}

#define BIND_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static Status run_until_interrupted(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    Settings settings = settings_defaults();
    return BIND_COMMAND.run(&(Options){0}, &settings, &error);
}

static void assert_saved(Action action, const char *text) {
    Settings settings = settings_defaults();
    assert_succeeds(settings_load(settings_path(test_arena()), &settings, &error), &error);
    assert_string_equal(settings.wheel_bindings.names[action], text);
}

static void skip_the_rest(Fake *fake, int brake_axis, float rest, float full) {
    for (int action = FIRST_EXTRA_ACTION; action < ACTION_COUNT; action++) {
        fake_swing(fake, brake_axis, rest, full);
    }
}

static void a_wheel_and_separate_pedals_are_bound_and_saved(void **state) {
    (void)state;
    Fake *wheel = fake_plug(&(FakeDesc){.name = "Wheel"});
    Fake *pedals = fake_plug(&(FakeDesc){"Pedals", .rests = {-1, -1}});
    fake_button(wheel, 20, true);
    fake_swing(pedals, 1, 1, -1);
    fake_tap(wheel, 3);

    fake_swing(wheel, 0, 0, -0.6f);
    fake_swing(wheel, 0, 0, 0.5f);
    fake_swing(pedals, 0, -1, -0.9f);
    fake_swing(pedals, 1, 1, -1);
    fake_swing(pedals, 0, -1, 0.5f);
    fake_tap(wheel, 3);
    fake_tap(wheel, 3);
    fake_swing(pedals, 0, -1, 0.5f);
    fake_hat(wheel, SDL_HAT_DOWN);
    skip_the_rest(pedals, 0, -1, 0.5f);

    assert_succeeds(run_until_interrupted() == STATUS_DONE, &error);
    assert_saved(ACTION_STEER_LEFT, "axis 0 from 0 to -1 on Wheel");
    assert_saved(ACTION_STEER_RIGHT, "axis 0 from 0 to 1 on Wheel");
    assert_saved(ACTION_THROTTLE, "axis 1 from 1 to -1 on Pedals");
    assert_saved(ACTION_BRAKE, "axis 0 from -1 to 0.5 on Pedals");
    assert_saved(ACTION_HANDBRAKE, "button 3 on Wheel");
    assert_saved(ACTION_CLUTCH, "none");
    assert_saved(ACTION_SHIFT_UP, "hat 0 down on Wheel");
}

static void two_pedals_on_one_axis_each_take_a_half(void **state) {
    (void)state;
    Fake *stick = fake_plug(&(FakeDesc){.name = "Stick"});
    fake_tap(stick, 0);
    fake_tap(stick, 1);
    fake_tap(stick, 2);
    fake_swing(stick, 1, 0, -1);
    fake_swing(stick, 1, 0, 1);
    skip_the_rest(stick, 1, 0, 1);

    assert_succeeds(run_until_interrupted() == STATUS_DONE, &error);
    assert_saved(ACTION_STEER_RIGHT, "button 2 on Stick");
    assert_saved(ACTION_THROTTLE, "axis 1 from 0 to -1 on Stick");
    assert_saved(ACTION_BRAKE, "axis 1 from 0 to 1 on Stick");
}

static void giving_up_saves_nothing(void **state) {
    (void)state;
    Fake *wheel = fake_plug(&(FakeDesc){.name = "Wheel"});
    fake_tap(wheel, 0);
    fake_swing(wheel, 0, 0, -1);
    assert_int_equal(run_until_interrupted(), STATUS_FAILED);
    assert_contains(error.message, "unchanged");
    assert_false(file_exists(settings_path(test_arena())));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BIND_TEST(a_wheel_and_separate_pedals_are_bound_and_saved),
        BIND_TEST(two_pedals_on_one_axis_each_take_a_half),
        BIND_TEST(giving_up_saves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
