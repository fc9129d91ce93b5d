#include "couch.h"

#include "support/testing.h"
#include "support/tracks.h"

Couch couch;

static const RaceContent *paperclip(void) {
    static const RaceContent *content;
    if (!content) {
        Error error;
        RaceContentDesc desc = {.track = track_file_paperclip(""), .car = "jackal"};
        content = race_content_load(test_arena(), &desc, &error);
        assert_succeeds(content, &error);
    }
    return content;
}

static void open_input(void) {
    Error error;
    couch.input = input_open(test_arena(), &couch.settings, &error);
    assert_succeeds(couch.input, &error);
}

int couch_set_up(void **state) {
    (void)state;
    couch = (Couch){.settings = settings_defaults()};
    Error error;
    assert_succeeds(canvas_create(test_arena(), &couch.gui.canvas, &error), &error);
    fakes_hide_real_devices();
    open_input();
    return 0;
}

int couch_tear_down(void **state) {
    (void)state;
    if (couch.session) {
        session_destroy(couch.session);
    }
    canvas_destroy(couch.gui.canvas);
    fakes_unplug_all();
    input_close(couch.input);
    return 0;
}

void couch_rebind(void) {
    Input *old = couch.input;
    open_input();
    input_close(old);
    couch.screen.input = couch.input;
}

static void go_to_the_grid(int players) {
    if (couch.session) {
        session_destroy(couch.session);
    }
    SessionDesc desc = {
        .content = paperclip(), .settings = &couch.settings, .laps = 1, .players = players};
    couch.session = session_create(test_arena(), &desc);
    sim_describe(couch.session->sim, &couch.frame);
    Meeting meeting = session_meeting(couch.session);
    couch.race = hud_race_create(test_arena(), &meeting, &couch.frame);
}

void couch_start(int players) {
    go_to_the_grid(players);
    couch.screen = race_screen_create(&couch.settings, couch.input,
                                      seats_create(players, input_poll(couch.input)));
}

void couch_frame(int ticks) {
    const InputFrame *input = input_poll(couch.input);
    float step_s = (float)ticks * TICK_S;
    canvas_begin(couch.gui.canvas);
    gui_begin(&couch.gui, (PixelSize){1280, 720}, step_s);
    menu_input_read(&couch.menu_input, input, step_s, &couch.gui);
    RaceRequest request =
        race_screen_handle(&couch.screen, &couch.gui, input, &couch.race, &couch.frame);
    couch.request = request == REQUEST_NONE ? couch.request : request;
    if (request == REQUEST_RESTART) {
        couch.restarts++;
        go_to_the_grid(couch.screen.seats.count);
    }
    for (int i = 0; i < ticks && !race_screen_is_paused(&couch.screen); i++) {
        session_tick(couch.session, couch.screen.devices);
        sim_describe(couch.session->sim, &couch.frame);
        race_screen_ticked(&couch.screen, couch.session, &couch.frame);
    }
    hud_race_follow(&couch.race, &couch.frame);
    race_screen_feed_back(&couch.screen, couch.input);
}

void couch_play(float seconds) {
    const int ticks_a_frame = 2;
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick += ticks_a_frame) {
        couch_frame(ticks_a_frame);
    }
}

void couch_wait_for_green(void) {
    couch_play(TICK_S - couch.frame.time_s);
    assert_true(couch.frame.time_s >= 0);
}

CarControls couch_controls(int player) {
    return input_unpack(couch.session->sim->state.cars[player].vehicle.input);
}
