/* projector.h: shows a replay through a race's view, with one camera, as a transport asks. */
#pragma once

#include "view/race_view.h"
#include "view/theatre/director.h"

typedef struct {
    double at_s; /* since the green light */
    float speed;
    bool paused;
    int car; /* these two may be DIRECTED */
    int camera;
} Transport;

typedef struct {
    RaceView *view;
    const Playback *playback;
    Audience before; /* the view's own cameras, which it gets back */
    Arena arena;
    ShotList shots;
    int planned_car;
    double shown_s;
    int tick;          /* of `later`: the last whose events have been played */
    RaceFrame earlier; /* the ticks on each side of what is shown */
    RaceFrame later;
} Projector;

/* At the start, playing, with everything left to the director. */
Transport transport_of(const Replay *replay);

static inline float replay_start_s(const Replay *replay) {
    return (float)replay->info.first_tick / TICKS_PER_SECOND;
}

static inline float replay_end_s(const Replay *replay) {
    return (float)replay_last_tick(replay) / TICKS_PER_SECOND;
}

void projector_open(Projector *projector, RaceView *view, const Playback *playback);
void projector_close(Projector *projector);

/* Jumps to the transport's time if that has been changed, and then plays on for `real_s`. At the
 * end it pauses. */
void projector_run(Projector *projector, Transport *transport, double real_s);

static inline int projector_car(const Projector *projector) {
    return projector->view->audience.cars[0];
}
