#include "screens/foyer.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#include "screens/front/choices.h"

#define TO_JOIN "!d!"

#define A SDL_CONTROLLER_BUTTON_A
#define B SDL_CONTROLLER_BUTTON_B

static const Lobby *const LOBBY = &foyer.front.lobby;
static const Seats *const SEATS = &foyer.memory.seats;

static void tap_key(SDL_Scancode key) {
    fake_key_tap(key);
    foyer_frame();
}

static float throttle_of(int player) {
    return seats_input(SEATS, input_poll(foyer.input), player).values[ACTION_THROTTLE];
}

static void four_join_in_any_order_and_each_drives_with_what_they_pressed(void **state) {
    (void)state;
    Fake *pads[] = {fake_plug_pad(), fake_plug_pad(), fake_plug_pad()};
    foyer_keys(TO_JOIN);
    for (int round = 0; round < 2; round++) {
        assert_int_equal(front_current(&foyer.front), FRONT_JOIN);
        foyer_tap(pads[1], A);
        tap_key(SDL_SCANCODE_SPACE);
        foyer_tap(pads[0], A);
        tap_key(SDL_SCANCODE_RETURN);
        if (round == 0) {
            foyer_tap(pads[2], A);
            assert_int_equal(foyer.gui.cue, CUE_REFUSE);
        }
    }
    foyer_keys("!!");
    assert_int_equal(foyer.front.plan.players, 4);

    fake_key(SDL_SCANCODE_UP, true);
    assert_true(throttle_of(3) == 1 && throttle_of(0) + throttle_of(1) + throttle_of(2) == 0);
    fake_key(SDL_SCANCODE_UP, false);
    fake_axis(pads[0], SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    SDL_JoystickUpdate();
    fake_axis(pads[0], SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    assert_true(throttle_of(2) == 1 && throttle_of(0) + throttle_of(1) + throttle_of(3) == 0);
    fake_key(SDL_SCANCODE_W, true);
    assert_true(throttle_of(1) == 1 && throttle_of(0) + throttle_of(3) == 0);
}

static void each_changes_only_their_own_car_and_paint(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    Fake *wheel = fake_plug_g29();
    foyer_keys(TO_JOIN "!");
    foyer_tap(pad, A);
    fake_swing(wheel, 2, 1, -1);
    fake_axis(wheel, 2, -1);
    foyer_frame();
    assert_int_equal(LOBBY->count, 3);
    assert_int_equal(LOBBY->hands[2].kind, DEVICE_WHEEL);

    int car = choices_car(&foyer.front, 0);
    foyer_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    foyer_keys("u");
    assert_int_equal(choices_car(&foyer.front, 0), car);
    assert_int_not_equal(choices_car(&foyer.front, 1), car);
    assert_null(foyer.front.catalogue->cars[choices_car(&foyer.front, 1)].listing.problem);
    assert_int_equal(foyer.front.bays[1].staying.kind, choices_car(&foyer.front, 1));

    const Paint *paint = &foyer.career.cups.paints[choices_paint(&foyer.front, 0)];
    assert_true(paint > foyer.career.cups.paints && paint->medal == MEDAL_NONE);
    assert_int_equal(choices_paint(&foyer.front, 1), 1);
}

static void back_steps_out_one_stage_at_a_time_and_an_unplugged_pad_leaves(void **state) {
    (void)state;
    Fake *pads[] = {fake_plug_pad(), fake_plug_pad()};
    foyer_keys(TO_JOIN);
    foyer_tap(pads[0], A);
    foyer_tap(pads[1], A);
    foyer_tap(pads[1], A);
    fake_unplug(pads[0]);
    foyer_frame();
    assert_true(LOBBY->count == 1 && LOBBY->hands[0].controller == 1);

    foyer_tap(pads[1], A);
    assert_true(LOBBY->ready[0]);
    foyer_tap(pads[1], B);
    assert_true(LOBBY->count == 1 && !LOBBY->ready[0]);
    foyer_tap(pads[1], B);
    assert_int_equal(LOBBY->count, 0);
    assert_int_equal(front_current(&foyer.front), FRONT_JOIN);
    foyer_tap(pads[1], B);
    assert_int_equal(front_current(&foyer.front), FRONT_MODE);
    assert_int_equal(SEATS->count, 0);
}

static void the_mouse_alone_seats_two_and_goes_back_to_one(void **state) {
    (void)state;
    foyer_keys(TO_JOIN);
    PageTrial trial = foyer_trial();
    const int card_items = 3; /* car, paint and ready */
    page_click(&trial, 0, 0.5f);
    page_click(&trial, card_items, 0.5f);
    page_check(&trial);
    page_click(&trial, card_items - 1, 0.5f);
    assert_int_equal(SEATS->count, 0);
    page_click(&trial, 2 * card_items - 1, 0.5f);
    assert_int_equal(SEATS->count, 2);
    page_click(&trial, TILE_COUNT + 1, 0.5f);
    assert_int_equal(SEATS->count, 0);
}

static void a_player_alone_is_seated_with_the_pad_that_starts_the_race(void **state) {
    (void)state;
    fake_plug_pad();
    Fake *pad = fake_plug_pad();
    foyer_keys("!!");
    foyer_tap(pad, SDL_CONTROLLER_BUTTON_START);
    assert_true(SEATS->count == 1 && SEATS->players[0].controller == 1);

    foyer_reopen(false);
    foyer_keys("!");
    assert_int_equal(foyer.front.request, FRONT_RACE);
    assert_int_equal(SEATS->count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOYER_TEST(four_join_in_any_order_and_each_drives_with_what_they_pressed),
        FOYER_TEST(each_changes_only_their_own_car_and_paint),
        FOYER_TEST(back_steps_out_one_stage_at_a_time_and_an_unplugged_pad_leaves),
        FOYER_TEST(the_mouse_alone_seats_two_and_goes_back_to_one),
        FOYER_TEST(a_player_alone_is_seated_with_the_pad_that_starts_the_race),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
