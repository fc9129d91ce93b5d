#include "app/skip.h"

/* The whole view follows for only this last part of the way. */
#define SETTLING_TICKS (3 * TICKS_PER_SECOND)

void skip_to(RaceView *view, Run *run, float time_s) {
    int tick = (int)lroundf(time_s * TICKS_PER_SECOND);
    int unseen_ticks = tick - SETTLING_TICKS - run->session->sim->state.tick;
    if (unseen_ticks > 0) {
        for (int i = 0; i < unseen_ticks; i++) {
            run_ticks(run, 1, NULL, NULL);
            race_view_pass_by(view, &run->current);
        }
        race_view_update(view, &run->current, INFINITY);
    }
    while (run->session->sim->state.tick < tick) {
        run_ticks(run, 1, NULL, NULL);
        race_view_react(view, &run->current, &run->session->events);
        race_view_update(view, &run->current, TICK_S);
    }
}
