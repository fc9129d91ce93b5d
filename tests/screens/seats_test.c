#include "support/testing.h"

#include "couch.h"

#define START SDL_CONTROLLER_BUTTON_START
#define THROTTLE SDL_CONTROLLER_AXIS_TRIGGERRIGHT
#define STICK SDL_CONTROLLER_AXIS_LEFTX

static float speed_mps(int player) {
    return v3_length(couch.frame.cars[player].velocity_mps);
}

/* Gives the one player whose throttle the pad works, or -1. */
static int player_of(Fake *pad) {
    fake_axis(pad, THROTTLE, 1);
    couch_frame(1);
    int found = -1;
    for (int player = 0; player < couch.screen.seats.count; player++) {
        if (couch.screen.devices[player].values[ACTION_THROTTLE] > 0) {
            assert_int_equal(found, -1);
            found = player;
        }
    }
    fake_axis(pad, THROTTLE, -1);
    couch_frame(1);
    return found;
}

static void start_on_a_spare_pad_joins_and_restarts_the_countdown(void **state) {
    (void)state;
    couch_start(1);
    couch_play(1);
    assert_false(couch.screen.can_join);
    Fake *pad = fake_plug_pad();
    couch_play(1);
    assert_true(couch.screen.can_join);

    fake_tap(pad, START);
    couch_frame(0);
    assert_int_equal(couch.frame.car_count, 2);
    assert_near(couch.frame.time_s, -COUNTDOWN_S, 1e-6);
    assert_int_equal(couch.screen.phase, PHASE_RACING);
    assert_false(couch.screen.can_join);
    assert_int_equal(player_of(pad), 1);
}

static void after_the_green_light_start_pauses_and_nobody_joins(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    couch_start(1);
    couch_wait_for_green();
    fake_tap(pad, START);
    couch_frame(1);
    assert_int_equal(couch.screen.seats.count, 1);
    assert_int_equal(couch.restarts, 0);
    assert_int_equal(couch.screen.phase, PHASE_PAUSED);
}

static void pads_that_press_start_together_all_join_up_to_four_players(void **state) {
    (void)state;
    Fake *pads[] = {fake_plug_pad(), fake_plug_pad(), fake_plug_pad(), fake_plug_pad()};
    couch_start(1);
    for (int i = 0; i < COUNT_OF(pads); i++) {
        fake_tap(pads[i], START);
    }
    couch_frame(1);
    assert_int_equal(couch.frame.car_count, MAX_PLAYERS);
    assert_int_equal(player_of(pads[2]), 3);
}

static void driving_with_a_spare_pad_takes_the_first_seat_without_one(void **state) {
    (void)state;
    Fake *first = fake_plug_pad();
    Fake *second = fake_plug_pad();
    couch_start(1);
    assert_int_equal(player_of(second), 0);
    assert_int_equal(player_of(first), -1);
}

static void four_pads_with_one_name_and_guid_drive_four_cars(void **state) {
    (void)state;
    Fake *pads[] = {fake_plug_pad(), fake_plug_pad(), fake_plug_pad(), fake_plug_pad()};
    SDL_JoystickGUID first = SDL_JoystickGetGUID(pads[0]->handle);
    SDL_JoystickGUID last = SDL_JoystickGetGUID(pads[3]->handle);
    assert_memory_equal(&first, &last, sizeof first);

    couch_start(MAX_PLAYERS);
    couch_wait_for_green();
    for (int driver = 0; driver < MAX_PLAYERS; driver++) {
        fake_axis(pads[driver], THROTTLE, 1);
        couch_play(1);
        for (int car = 0; car < MAX_PLAYERS; car++) {
            assert_int_equal(speed_mps(car) > 1, car <= driver);
        }
    }
}

static void a_third_player_waits_for_a_controller(void **state) {
    (void)state;
    couch_start(3);
    assert_int_equal(couch.screen.phase, PHASE_PAUSED);
    assert_int_equal(seats_waiting_player(&couch.screen.seats), 2);

    Fake *pad = fake_plug_pad();
    couch_frame(1);
    fake_tap(pad, START);
    couch_frame(1);
    assert_int_equal(couch.screen.phase, PHASE_RACING);
    assert_int_equal(player_of(pad), 2);
}

static void an_unplugged_pad_pauses_lets_go_and_returns_to_the_same_player(void **state) {
    (void)state;
    Fake *pads[] = {fake_plug_pad(), fake_plug_pad(), fake_plug_pad(), fake_plug_pad()};
    couch_start(3);
    couch_wait_for_green();
    fake_axis(pads[1], THROTTLE, 1);
    fake_axis(pads[1], STICK, 1);
    couch_play(0.2f);
    assert_true(couch_controls(1).throttle > 0 && couch_controls(1).steer > 0);

    fake_unplug(pads[1]);
    float paused_at_s = couch.frame.time_s;
    couch_play(1);
    assert_true(couch.frame.time_s == paused_at_s);
    assert_int_equal(seats_waiting_player(&couch.screen.seats), 1);

    fake_key_tap(SDL_SCANCODE_ESCAPE);
    couch_play(0.5f);
    assert_true(couch.frame.time_s > paused_at_s);
    assert_near(couch.session->hands[1].throttle, 0, 0);
    assert_near(couch.session->hands[1].steer, 0, 0);

    Fake *returned = fake_plug_pad();
    couch_frame(1);
    assert_int_equal(seats_waiting_player(&couch.screen.seats), -1);
    assert_int_equal(player_of(returned), 1);
    assert_int_equal(player_of(pads[0]), 0);
    assert_int_equal(player_of(pads[2]), 2);
    assert_int_equal(player_of(pads[3]), -1);
}

static void unlike_pads_return_to_their_owners_in_either_order(void **state) {
    (void)state;
    FakeDesc other = {.name = "Other pad", .is_pad = true, .vendor = 0x1209, .product = 2};
    fake_plug_pad();
    fake_plug(&other);
    couch_start(2);
    fakes_unplug_all();
    couch_frame(1);

    Fake *second = fake_plug(&other);
    Fake *first = fake_plug_pad();
    fake_key_tap(SDL_SCANCODE_ESCAPE);
    couch_frame(1);
    assert_int_equal(player_of(first), 0);
    assert_int_equal(player_of(second), 1);
}

static void a_pad_that_drops_out_and_returns_within_a_frame_still_pauses(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    couch_start(2);
    fake_unplug(pad);
    pad = fake_plug_pad();
    couch_frame(1);
    assert_int_equal(couch.screen.phase, PHASE_PAUSED);
    assert_int_equal(player_of(pad), 1);
}

static void unplugging_a_spare_pad_does_not_pause(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    couch_start(1);
    fake_unplug(pad);
    couch_frame(1);
    assert_int_equal(couch.screen.phase, PHASE_RACING);
}

static void keys_stay_smooth_beside_an_idle_pad(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    couch_start(1);
    assert_int_equal(player_of(pad), 0);
    fake_key(SDL_SCANCODE_RIGHT, true);
    couch_play(1);
    fake_key(SDL_SCANCODE_RIGHT, false);
    couch_frame(1);
    assert_between(couch.session->hands[0].steer, 0.8, 0.99);
    assert_int_equal(player_of(pad), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COUCH_TEST(start_on_a_spare_pad_joins_and_restarts_the_countdown),
        COUCH_TEST(after_the_green_light_start_pauses_and_nobody_joins),
        COUCH_TEST(pads_that_press_start_together_all_join_up_to_four_players),
        COUCH_TEST(driving_with_a_spare_pad_takes_the_first_seat_without_one),
        COUCH_TEST(four_pads_with_one_name_and_guid_drive_four_cars),
        COUCH_TEST(a_third_player_waits_for_a_controller),
        COUCH_TEST(an_unplugged_pad_pauses_lets_go_and_returns_to_the_same_player),
        COUCH_TEST(unlike_pads_return_to_their_owners_in_either_order),
        COUCH_TEST(a_pad_that_drops_out_and_returns_within_a_frame_still_pauses),
        COUCH_TEST(unplugging_a_spare_pad_does_not_pause),
        COUCH_TEST(keys_stay_smooth_beside_an_idle_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
