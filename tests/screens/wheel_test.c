/* SDL has no virtual haptic device, so this program has its own of the functions that drive one. */
#include "support/testing.h"

#include "couch.h"
#include "platform/binder.h"

#define G29_STEERING 0
#define G29_THROTTLE 2
#define G29_OPTIONS 9

static struct {
    SDL_HapticConstant effect;
    bool open;
    bool running;
    int autocentre;
} motor;

int SDL_JoystickIsHaptic(SDL_Joystick *joystick) {
    return SDL_strcmp(SDL_JoystickName(joystick), "G29") == 0;
}

SDL_Haptic *SDL_HapticOpenFromJoystick(SDL_Joystick *joystick) {
    motor.open = true;
    motor.autocentre = 100;
    return (SDL_Haptic *)joystick;
}

void SDL_HapticClose(SDL_Haptic *haptic) {
    assert_non_null(haptic);
    motor.open = false;
}

unsigned SDL_HapticQuery(SDL_Haptic *haptic) {
    assert_non_null(haptic);
    return SDL_HAPTIC_CONSTANT | SDL_HAPTIC_AUTOCENTER;
}

int SDL_HapticSetAutocenter(SDL_Haptic *haptic, int autocenter) {
    assert_non_null(haptic);
    motor.autocentre = autocenter;
    return 0;
}

int SDL_HapticUpdateEffect(SDL_Haptic *haptic, int effect, SDL_HapticEffect *data) {
    assert_true(haptic && motor.open && effect == 0 && data->type == SDL_HAPTIC_CONSTANT);
    motor.effect = data->constant;
    return 0;
}

int SDL_HapticNewEffect(SDL_Haptic *haptic, SDL_HapticEffect *effect) {
    return SDL_HapticUpdateEffect(haptic, 0, effect);
}

int SDL_HapticRunEffect(SDL_Haptic *haptic, int effect, Uint32 iterations) {
    assert_true(haptic && motor.open && effect == 0 && iterations == 1);
    motor.running = true;
    return 0;
}

int SDL_HapticStopEffect(SDL_Haptic *haptic, int effect) {
    assert_true(haptic && motor.open && effect == 0);
    motor.running = false;
    return 0;
}

static float left_force(void) {
    return motor.running ? (float)motor.effect.level / INT16_MAX : 0;
}

static Fake *drive_off_with_a_g29(void) {
    Fake *wheel = fake_plug_g29();
    couch_start(1);
    couch_wait_for_green();
    fake_axis(wheel, G29_THROTTLE, -0.2f);
    couch_play(3);
    assert_between(v3_length(couch.frame.cars[0].velocity_mps), 5, 40);
    return wheel;
}

static Fake *turn_left_with_a_g29(void) {
    Fake *wheel = drive_off_with_a_g29();
    fake_axis(wheel, G29_THROTTLE, 1);
    fake_axis(wheel, G29_STEERING, -0.1f);
    couch_play(0.5f);
    return wheel;
}

static void in_a_left_turn_the_wheel_pulls_back_to_the_right(void **state) {
    (void)state;
    turn_left_with_a_g29();
    assert_true(couch.frame.cars[0].spin_radps.y > 0);
    assert_between(left_force(), -1, -0.1);
    assert_int_equal(motor.autocentre, 0);
    assert_between(motor.effect.length, 50, 500);
}

/* The wheel has no friction, 2.5 Nm of motor and 0.02 kg m2 of inertia. */
static void a_wheel_that_is_flicked_and_let_go_at_speed_settles(void **state) {
    (void)state;
    Fake *wheel = drive_off_with_a_g29();
    fake_axis(wheel, G29_THROTTLE, -1);
    while (v3_length(couch.frame.cars[0].velocity_mps) < 30 && couch.frame.time_s < 15) {
        couch_frame(2);
    }
    fake_axis(wheel, G29_THROTTLE, 0.3f);

    const float frame_s = 2 * TICK_S;
    float left_deg = 15;
    float left_degps = 0;
    float swings_deg[4] = {0};
    for (int frame = 0; frame < COUNT_OF(swings_deg) * TICKS_PER_SECOND / 2; frame++) {
        fake_axis(wheel, G29_STEERING, clamp(-left_deg / 450, -1, 1));
        couch_frame(2);
        left_degps += degrees(2.5f * left_force() / 0.02f) * frame_s;
        left_deg += left_degps * frame_s;
        float *swing_deg = &swings_deg[2 * frame / TICKS_PER_SECOND];
        *swing_deg = greater(*swing_deg, fabsf(left_deg));
    }
    assert_between(swings_deg[3], 0, swings_deg[0] / 2);
}

static void there_is_no_force_while_paused_and_it_returns_gently(void **state) {
    (void)state;
    Fake *wheel = turn_left_with_a_g29();
    float before = left_force();
    fake_tap(wheel, G29_OPTIONS);
    couch_frame(2);
    assert_false(motor.running);

    fake_tap(wheel, G29_OPTIONS);
    couch_frame(2);
    assert_between(left_force() / before, 0.001, 0.2);
}

static void unplugging_a_wheel_pauses_and_its_return_brings_the_force_back(void **state) {
    (void)state;
    fake_unplug(turn_left_with_a_g29());
    couch_frame(2);
    assert_int_equal(couch.screen.phase, PHASE_PAUSED);
    assert_false(motor.open);

    Fake *wheel = fake_plug_g29();
    couch_frame(2);
    fake_axis(wheel, G29_STEERING, -0.1f);
    fake_tap(wheel, G29_OPTIONS);
    couch_play(0.5f);
    assert_between(left_force(), -1, -0.05);
}

static void a_wheel_steers_the_same_at_any_speed_unless_it_asks_for_help(void **state) {
    (void)state;
    Fake *wheel = drive_off_with_a_g29();
    couch.settings.wheel.range_deg = 900;
    couch.settings.wheel.lock_deg = 450;
    fake_axis(wheel, G29_STEERING, 0.25f);
    couch_frame(1);
    assert_near(couch_controls(0).steer, 0.5, 0.01);

    couch.settings.wheel.speed_sensitive_steering = 1;
    couch_frame(1);
    assert_between(couch_controls(0).steer, 0, 0.45);
}

static void unplugging_the_pedals_pauses_and_they_work_again_on_their_return(void **state) {
    (void)state;
    FakeDesc desc = {.name = "Pedals", .rests = {-1}};
    Error error;
    assert_true(
        settings_assign(&couch.settings, "wheel.throttle=axis 0 from -1 to 1 on Pedals", &error));
    couch_rebind();
    fake_plug_g29();
    Fake *pedals = fake_plug(&desc);
    couch_start(1);
    fake_axis(pedals, 0, 1);
    couch_frame(2);
    assert_near(couch.session->hands[0].throttle, 1, 0);

    fake_unplug(pedals);
    couch_frame(2);
    assert_int_equal(couch.screen.phase, PHASE_PAUSED);
    assert_near(couch.screen.devices[0].values[ACTION_THROTTLE], 0, 0);

    pedals = fake_plug(&desc);
    couch_frame(2);
    fake_key_tap(SDL_SCANCODE_ESCAPE);
    fake_axis(pedals, 0, 0);
    couch_frame(2);
    assert_near(couch.session->hands[0].throttle, 0.5, 0.01);
}

/* Its steering is reversed, and its pedals rest at opposite ends. */
static const FakeDesc HOME_MADE = {.name = "Home-made rig", .rests = {-1, 0, 0, 0, 1}};
enum {
    RIG_BRAKE = 0,
    RIG_STEERING = 3,
    RIG_THROTTLE = 4
};

static void bind_the_rig(Fake *rig) {
    fake_tap(rig, 0);
    fake_swing(rig, RIG_STEERING, 0, 1);
    fake_swing(rig, RIG_THROTTLE, 1, -1);
    for (int action = ACTION_BRAKE; action < ACTION_COUNT; action++) {
        fake_swing(rig, RIG_BRAKE, -1, 1);
    }
    Binder *binder = ARENA_NEW(test_arena(), Binder);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        binder_handle(binder, &event);
    }
    assert_int_equal(binder->phase, BINDER_DONE);
    binder_result(binder, &couch.settings.wheel_bindings);
    binder_close(binder);
}

static void a_bare_joystick_can_be_bound_and_finishes_a_lap(void **state) {
    (void)state;
    Fake *rig = fake_plug(&HOME_MADE);
    assert_false(SDL_IsGameController(0));
    bind_the_rig(rig);
    fake_unplug(rig);
    couch_rebind();
    rig = fake_plug(&HOME_MADE);
    couch_start(1);

    const WheelSettings *wheel = &couch.settings.wheel;
    Driver driver = driver_create(DIFFICULTY_MEDIUM, 1, 0);
    const CarFrame *car = &couch.frame.cars[0];
    fake_axis(rig, RIG_THROTTLE, -1);
    couch_frame(1);
    while (!car->finished && couch.frame.time_s < 120) {
        CarControls wish = input_unpack(driver_step(
            &driver, couch.session->sim, &couch.session->desc.content->cars[0].guide, 0));
        fake_axis(rig, RIG_STEERING, -wish.steer * wheel->lock_deg / wheel->range_deg);
        fake_axis(rig, RIG_THROTTLE, lerp(1, -1, wish.throttle));
        fake_axis(rig, RIG_BRAKE, lerp(-1, 1, wish.brake));
        couch_frame(1);
        assert_int_equal(couch.screen.phase, PHASE_RACING);
    }
    assert_true(car->finished);
    assert_int_equal(car->resets, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COUCH_TEST(in_a_left_turn_the_wheel_pulls_back_to_the_right),
        COUCH_TEST(a_wheel_that_is_flicked_and_let_go_at_speed_settles),
        COUCH_TEST(there_is_no_force_while_paused_and_it_returns_gently),
        COUCH_TEST(unplugging_a_wheel_pauses_and_its_return_brings_the_force_back),
        COUCH_TEST(a_wheel_steers_the_same_at_any_speed_unless_it_asks_for_help),
        COUCH_TEST(unplugging_the_pedals_pauses_and_they_work_again_on_their_return),
        COUCH_TEST(a_bare_joystick_can_be_bound_and_finishes_a_lap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
