#include "app/play.h"

#include "app/car_watch.h"
#include "app/display.h"
#include "core/clock.h"
#include "core/log.h"

/* What a frame owes beyond this, after a stall, is dropped. */
#define MOST_TICKS_A_FRAME (TICKS_PER_SECOND / 4)

/* Time is paid a tick's worth at once, so that the screen sees every tick go by. */
static void step_race(Run *run, RaceView *view, RaceScreen *screen, double elapsed_s) {
    const double tick_s = 1.0 / TICKS_PER_SECOND;
    float step_s = 0;
    for (int i = 0; i < MOST_TICKS_A_FRAME && i * tick_s < elapsed_s; i++) {
        int tick = run->session->sim->state.tick;
        step_s += run_advance(run, fmin(elapsed_s - i * tick_s, tick_s), screen->devices);
        if (run->session->sim->state.tick != tick) {
            for (int player = 0; player < screen->seats.count; player++) {
                race_view_control(view, player, &screen->devices[player]);
            }
            race_screen_ticked(screen, run->session, &run->current);
        }
    }
    RaceFrame frame;
    run_frame(run, &frame);
    race_view_update(view, &frame, step_s);
}

static void reload_car(CarWatch *watch, Run *run, RaceView *view, double now_s) {
    Error error;
    CarNews news = car_watch_poll(watch, run, now_s, &error);
    if (news == CAR_RELOADED) {
        race_view_announce(view, "Reloaded car.json", false);
    } else if (news == CAR_REFUSED) {
        log_warning("%s", error.message);
        race_view_announce(view, error.message, true);
    }
}

static bool loop(Run *run, Display *display, Input *input, Error *error) {
    const SessionDesc *desc = &run->session->desc;
    RaceScreen screen = race_screen_create(desc->settings, desc->players, input_poll(input));
    CarWatch watch = car_watch_begin(run);
    double last_s = clock_wall_s();
    while (!run_out_of_time(run)) {
        RaceRequest request = race_screen_handle(&screen, input_poll(input), &run->current);
        if (request == REQUEST_QUIT) {
            break;
        }
        if (request == REQUEST_RESTART) {
            if (!display_restart(display, run, screen.seats.count, error)) {
                return false;
            }
            last_s = clock_wall_s();
        }

        double now_s = clock_wall_s();
        reload_car(&watch, run, display->view, now_s);
        audio_set_paused(display->audio, screen.phase == PHASE_PAUSED);
        if (screen.phase != PHASE_PAUSED) {
            step_race(run, display->view, &screen, now_s - last_s);
        }
        last_s = now_s;
        race_screen_feed_back(&screen, input);

        display->view->show_telemetry = screen.show_telemetry;
        display_draw(display, &screen, window_drawable_size(display->window));
        renderer_present(display->renderer);
        window_swap(display->window);
    }
    return true;
}

bool play(Run *run, Error *error) {
    Display display;
    Input *input = display_open(&display, run, false, error)
                       ? input_open(&display.arena, run->session->desc.settings, error)
                       : NULL;
    bool played = input && loop(run, &display, input, error);
    if (input) {
        input_close(input);
    }
    display_close(&display);
    return played;
}
