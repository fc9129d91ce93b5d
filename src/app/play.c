#include "app/play.h"

#include "app/display.h"
#include "core/clock.h"

static void step_race(Run *run, Display *display, const RaceScreen *screen, double elapsed_s) {
    for (int player = 0; player < screen->seats.count; player++) {
        race_view_control(display->view, player, &screen->devices[player]);
    }
    float step_s = run_advance(run, elapsed_s, screen->devices);
    RaceFrame frame;
    run_frame(run, &frame);
    race_view_update(display->view, &frame, step_s);
}

static bool loop(Run *run, Display *display, Input *input, Error *error) {
    const SessionDesc *desc = &run->session->desc;
    RaceScreen screen = race_screen_create(desc->settings, desc->players, input_poll(input));
    double last_s = clock_wall_s();
    while (!run_out_of_time(run)) {
        RaceRequest request = race_screen_handle(&screen, input_poll(input), &run->current);
        if (request == REQUEST_QUIT) {
            break;
        }
        if (request == REQUEST_RESTART &&
            !display_restart(display, run, screen.seats.count, error)) {
            return false;
        }

        double now_s = clock_wall_s();
        audio_set_paused(display->audio, screen.phase == PHASE_PAUSED);
        if (screen.phase != PHASE_PAUSED) {
            step_race(run, display, &screen, now_s - last_s);
        }
        last_s = now_s;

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
