/* The screen of an online race, with real input, on a real server, and with no window. */

#include "support/drawn.h"
#include "support/joysticks.h"
#include "support/sample.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#include "page_check.h"
#include "screens/menu_input.h"
#include "screens/online/online_pause.h"
#include "screens/online/spectator.h"
#include "session/meet.h"

#include <string.h>

#define FRAME_S (1.0f / 60)
#define CHAT_ITEM ONLINE_PAUSE_BUTTONS
#define FIRST_PLAYER_ITEM (CHAT_ITEM + 1)

/* The guest whose screen it is. The others have none. */
static struct {
    Meet *meet;
    Guest *guest;
    int serial;
    Settings settings;
    Input *input;
    Gui gui;
    MenuInput menu_input;
    RaceFrame frame;
    HudRace hud;
    OnlineScreen screen;
} own;

static const PageTrial TRIAL = {&own.gui, online_screen_page, &own.screen,
                                .context_size = sizeof own.screen};

static int set_up(void **state) {
    (void)state;
    memset(&own, 0, sizeof own);
    own.settings = settings_defaults();
    own.gui.canvas = test_canvas;
    own.serial = -1;
    fakes_hide_real_devices();
    Error error;
    own.input = input_open(test_arena(), &own.settings, &error);
    assert_succeeds(own.input, &error);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    meet_close(own.meet);
    fakes_unplug_all();
    input_close(own.input);
    return 0;
}

static void open_screen(const InputFrame *input) {
    const Session *session = own.guest->session;
    Meeting meeting = session_meeting(session);
    own.serial = own.guest->client->race->serial;
    own.hud = hud_race_create(test_arena(), &meeting, &own.frame);
    Seats seats = seats_create(int_max(session->desc.players, 1), input);
    own.screen = online_screen_create(race_screen_create(&own.settings, own.input, seats),
                                      own.guest->client, &own.hud);
}

static void frame(void) {
    const InputFrame *input = input_poll(own.input);
    const JoinedRace *race = own.guest->client->race;
    if (race) {
        if (race->serial != own.serial) {
            open_screen(input);
        }
        prediction_describe(race->prediction, &own.frame);
        if (race->prediction->begun) {
            race_screen_ticked(&own.screen.race, own.guest->session, &own.frame);
        }
        canvas_begin(test_canvas);
        gui_begin(&own.gui, (PixelSize){1280, 720}, FRAME_S);
        menu_input_read(&own.menu_input, input, FRAME_S, &own.gui);
        online_screen_handle(&own.screen, &own.gui, input, &own.frame);
    }
    meet_run_for(own.meet, FRAME_S * 0.99);
}

static void play(float seconds) {
    for (int i = 0; (float)i < seconds / FRAME_S; i++) {
        frame();
    }
}

static void tap(SDL_Scancode key) {
    fake_key_tap(key);
    frame();
}

static void type(const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
    frame();
}

/* Ann is at the screen. Bob, whom it gives, comes first, so that the server numbers the cars
 * otherwise than she does. */
static Guest *gather(ServerConfig config, GuestDesc ann) {
    snprintf(config.admin_password, sizeof config.admin_password, "boss");
    config.min_players = int_max(config.min_players, 2);
    own.meet = meet_open(&config);
    Guest *bob = meet_join(own.meet, (GuestDesc){.name = "Bob"});
    meet_run_for(own.meet, 0.2);
    ann.name = "Ann";
    own.guest = meet_join(own.meet, ann);
    return bob;
}

static Guest *start_race(const char *password) {
    GuestDesc ann = {.password = password, .devices = own.screen.race.devices};
    Guest *bob = gather(meet_config("ring"), ann);
    meet_run_until(own.meet, SERVER_RACING);
    play(0.5f);
    return bob;
}

static bool sign_says(const char *words) {
    return strstr(online_screen_sign(&own.screen).headline.text, words);
}

static bool has_no_sign(void) {
    return !online_screen_sign(&own.screen).headline.text[0];
}

static void the_grid_says_that_it_waits_and_saves_up_no_press(void **state) {
    (void)state;
    Guest *bob = gather(meet_config("ring"), (GuestDesc){.devices = own.screen.race.devices});
    meet_run_until(own.meet, SERVER_LOADING);
    bob->frozen = true;
    play(2);
    assert_true(sign_says("WAITING"));
    tap(SDL_SCANCODE_R);
    frame();
    assert_int_equal(own.screen.race.devices[0].pressed, 0);

    bob->frozen = false;
    play(1);
    assert_true(has_no_sign());
    assert_between(own.frame.time_s, -COUNTDOWN_S + 0.5, 0);
}

static void the_race_goes_on_under_the_pause_page_whose_keys_do_not_drive(void **state) {
    (void)state;
    start_race(NULL);
    fake_key(SDL_SCANCODE_UP, true);
    play(COUNTDOWN_S);
    assert_true(own.frame.cars[0].throttle > 0);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    frame();
    assert_int_equal(own.screen.race.phase, PHASE_RACING);

    tap(SDL_SCANCODE_ESCAPE);
    float paused_s = own.frame.time_s;
    play(1);
    assert_int_equal(own.screen.race.phase, PHASE_PAUSED);
    assert_near(own.frame.time_s - paused_s, 1, 0.1);
    assert_near(own.frame.cars[0].throttle, 0, 0);
    fake_key(SDL_SCANCODE_UP, false);

    page_choose(&TRIAL, ONLINE_PAUSE_SETTINGS);
    assert_int_equal(own.screen.race.phase, PHASE_SETTINGS);
    tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(own.gui.focus, ONLINE_PAUSE_SETTINGS);
    assert_false(own.screen.leaves);
    page_choose(&TRIAL, ONLINE_PAUSE_LEAVE);
    assert_true(own.screen.leaves);
}

static void typed_lines_reach_the_others_while_the_arrows_still_drive(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    Guest *bob = start_race(NULL);
    fake_tap(pad, SDL_CONTROLLER_BUTTON_A);
    frame();
    assert_false(own.screen.chat.writing);

    tap(SDL_SCANCODE_RETURN);
    fake_key(SDL_SCANCODE_UP, true);
    type("100%s 赛车");
    tap(SDL_SCANCODE_BACKSPACE);
    assert_true(device_holds(&own.screen.race.devices[0], ACTION_THROTTLE));
    fake_key(SDL_SCANCODE_UP, false);
    fake_tap(pad, SDL_CONTROLLER_BUTTON_B);
    frame();
    tap(SDL_SCANCODE_RETURN);

    /* Sooner than a client may speak again. */
    tap(SDL_SCANCODE_RETURN);
    type("second");
    tap(SDL_SCANCODE_RETURN);

    tap(SDL_SCANCODE_RETURN);
    type("unsaid");
    tap(SDL_SCANCODE_ESCAPE);
    play(2);
    assert_int_equal(own.screen.race.phase, PHASE_RACING);
    const ChatLine *last = &bob->client->chat[bob->client->chat_count - 1];
    assert_string_equal(last[-1].text, "100%s 赛");
    assert_string_equal(last->text, "second");
    assert_string_equal(last->name, "Ann");
}

static void a_pad_says_a_ready_made_line_which_soon_leaves_the_race(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    Guest *bob = start_race(NULL);
    own.settings.ui.hints = false;
    fake_tap(pad, SDL_CONTROLLER_BUTTON_START);
    frame();
    own.gui.focus = CHAT_ITEM;
    const int buttons[] = {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                           SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        fake_tap(pad, buttons[i]);
        frame();
    }
    play(0.5f);
    assert_true(guest_was_told(bob, "Good luck!"));
    assert_int_equal(own.screen.race.phase, PHASE_RACING);
    assert_true(page_draw(&TRIAL).vertex_count > 0);
    play(9);
    assert_int_equal(page_draw(&TRIAL).vertex_count, 0);
}

static void only_an_admin_kicks_and_only_by_choosing_twice_running(void **state) {
    (void)state;
    Guest *bob = start_race("boss");
    tap(SDL_SCANCODE_ESCAPE);
    LobbyMember *self = &own.guest->client->lobby.members[own.guest->client->welcome.member];
    int bobs_item = FIRST_PLAYER_ITEM + own.frame.cars[1].position - 1;
    self->admin = false;
    page_choose(&TRIAL, bobs_item);
    assert_int_equal(own.screen.to_be_kicked, NOBODY);
    self->admin = true;

    page_choose(&TRIAL, bobs_item);
    page_tap(&TRIAL, GUI_DOWN);
    page_choose(&TRIAL, bobs_item);
    play(0.5f);
    assert_int_equal(bob->client->state, CLIENT_JOINED);
    page_tap(&TRIAL, GUI_ACCEPT);
    play(0.5f);
    assert_true(guest_was_told(bob, "You were kicked"));
}

static void the_pause_page_holds_a_full_server_with_long_names(void **state) {
    (void)state;
    start_race("boss");
    const int parties = SAMPLE(4, 1);
    const char *name = "赛车 Wolfgang Wilhelm Wunderlich";
    for (int i = 0; i < parties; i++) {
        meet_join(own.meet, (GuestDesc){name, .players = SAMPLE(MAX_PLAYERS, 1)});
    }
    play(0.5f);
    tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(own.gui.item_count, FIRST_PLAYER_ITEM + 2 + SAMPLE(MAX_CARS, 1));
    page_check(&TRIAL);
}

static void the_longest_line_stays_in_its_place_as_it_is_typed_and_once_it_is_said(void **state) {
    (void)state;
    Guest *bob = start_race(NULL);
    tap(SDL_SCANCODE_RETURN);
    for (int i = 0; i < ONLINE_LINE_SIZE / 20 + 1; i++) {
        type("ЖЖЖЖЖЖЖЖЖЖ");
    }
    assert_between(drawn_all(page_draw(&TRIAL)).high.x, 300, 1280 / 3.0);
    tap(SDL_SCANCODE_RETURN);
    play(0.2f);
    assert_between(drawn_all(page_draw(&TRIAL)).high.x, 300, 1280 / 3.0);
    assert_int_equal(strlen(bob->client->chat[bob->client->chat_count - 1].text),
                     ONLINE_LINE_SIZE - 2);
}

static void a_driver_gets_up_to_watch_and_takes_a_car_again(void **state) {
    (void)state;
    start_race(NULL);
    assert_false(own.screen.watching[0]);
    for (int players = 0; players <= 1; players++) {
        tap(SDL_SCANCODE_ESCAPE);
        page_choose(&TRIAL, ONLINE_PAUSE_SEAT);
        play(1);
        assert_int_equal(own.guest->session->desc.players, players);
        assert_int_equal(own.screen.watching[0], players == 0);
        assert_true(has_no_sign());
    }
}

static void a_spectator_steps_through_the_field_in_order_and_through_every_camera(void **state) {
    (void)state;
    ServerConfig config = meet_config("ring");
    config.grid = 5;
    gather(config, (GuestDesc){.spectates = true});
    meet_join(own.meet, (GuestDesc){.name = "Cy"});
    meet_run_until(own.meet, SERVER_RACING);
    play(0.3f);
    Fake *pad = fake_plug_pad();
    frame();
    fake_tap(pad, SDL_CONTROLLER_BUTTON_Y);
    frame();
    assert_true(device_pressed(&own.screen.race.devices[0], ACTION_CAMERA));

    Audience audience = {.count = 2};
    audience.cars[1] = spectator_first_choice(&own.frame, own.hud.entrants);
    assert_true(own.hud.entrants[audience.cars[1]].remote);

    const int positions[] = {5, 1, 2, 3, 4};
    for (int i = 0; i < COUNT_OF(positions); i++) {
        spectator_control(&audience, 1, &(DeviceInput){.pressed = 1U << ACTION_STEER_RIGHT},
                          &own.frame);
        assert_int_equal(own.frame.cars[audience.cars[1]].position, positions[i]);
    }
    for (int i = 1; i <= CAMERA_COUNT; i++) {
        spectator_control(&audience, 1, &(DeviceInput){.pressed = 1U << ACTION_CAMERA}, &own.frame);
        assert_int_equal(audience.cameras[1].kind, i % CAMERA_COUNT);
    }
    assert_int_equal(audience.cars[0], 0);
}

static void the_results_and_their_points_are_the_servers(void **state) {
    (void)state;
    ServerConfig config = meet_config("dash");
    config.grid = 5;
    config.min_players = 3;
    config.finish_s = 4;
    config.results_s = 10;

    /* Bob never moves off, and so holds the race open. */
    static const DeviceInput idle[MAX_PLAYERS] = {0};
    gather(config, (GuestDesc){.players = 2})->desc.devices = idle;
    meet_run_until(own.meet, SERVER_RACING);
    while (!own.screen.watching[0]) {
        frame();
        assert_false(own.screen.has_result);
    }
    tap(SDL_SCANCODE_ESCAPE);
    page_choose(&TRIAL, ONLINE_PAUSE_SEAT);
    assert_false(own.guest->client->party.spectates);
    meet_run_to_results(own.meet);
    play(0.3f);
    assert_int_equal(own.screen.race.phase, PHASE_RESULTS);

    const RaceResult *truth = &own.meet->result;
    const Client *client = own.guest->client;
    int awarded = 0;
    for (int i = 0; i < truth->frame.car_count; i++) {
        int shown = 0;
        while (strcmp(own.screen.finishers[shown].name, truth->entrants[i].name) != 0) {
            shown++;
        }
        const CarFrame *car = &own.screen.race.result.cars[shown];
        assert_int_equal(car->position, truth->frame.cars[i].position);
        assert_near(car->total_s, truth->frame.cars[i].total_s, 0);
        const Starter *starter = &client->start.starters[i];
        int points = starter->member == NOBODY
                         ? 0
                         : client->lobby.members[starter->member].points[starter->player];
        assert_int_equal(own.screen.points[car->position - 1], points);
        awarded += points > 0;
    }
    assert_int_equal(awarded, 2);
    assert_string_equal(own.screen.finishers[0].name, "Ann");
    assert_string_equal(online_screen_wait(&own.screen).text, "Back to the lobby in 10 s");
    page_check(&TRIAL);
}

static void a_silent_server_brings_a_warning_and_then_a_sign_until_it_is_back(void **state) {
    (void)state;
    start_race(NULL);
    assert_true(isinf(own.screen.faltered_s));
    own.guest->link.quality.loss = 1;
    play(0.6f);
    assert_near(own.screen.faltered_s, 0, 0);
    assert_true(has_no_sign());
    play(1);
    assert_true(sign_says("CONNECTION LOST"));
    own.guest->link.quality.loss = 0;
    play(0.5f);
    assert_true(has_no_sign());
}

#define ONLINE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        ONLINE_TEST(the_grid_says_that_it_waits_and_saves_up_no_press),
        ONLINE_TEST(the_race_goes_on_under_the_pause_page_whose_keys_do_not_drive),
        ONLINE_TEST(typed_lines_reach_the_others_while_the_arrows_still_drive),
        ONLINE_TEST(a_pad_says_a_ready_made_line_which_soon_leaves_the_race),
        ONLINE_TEST(only_an_admin_kicks_and_only_by_choosing_twice_running),
        ONLINE_TEST(the_pause_page_holds_a_full_server_with_long_names),
        ONLINE_TEST(the_longest_line_stays_in_its_place_as_it_is_typed_and_once_it_is_said),
        ONLINE_TEST(a_driver_gets_up_to_watch_and_takes_a_car_again),
        ONLINE_TEST(a_spectator_steps_through_the_field_in_order_and_through_every_camera),
        ONLINE_TEST(the_results_and_their_points_are_the_servers),
        ONLINE_TEST(a_silent_server_brings_a_warning_and_then_a_sign_until_it_is_back),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
