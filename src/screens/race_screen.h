/* race_screen.h: a race as its players meet it: joining, driving, pausing and the results. */
#pragma once

#include "controls/rumble.h"
#include "controls/wheel_force.h"
#include "screens/picture_page.h"
#include "screens/seats.h"
#include "screens/slow_motion.h"
#include "session/session.h"
#include "ui/cue.h"
#include "view/race_view.h"

typedef enum {
    PHASE_RACING,
    PHASE_PAUSED,
    PHASE_PICTURE, /* paused, on the picture's settings */
    PHASE_RESULTS
} RacePhase;

typedef enum {
    REQUEST_NONE,
    REQUEST_RESTART, /* with `seats.count` players, of whom one may be new */
    REQUEST_QUIT,
} RaceRequest;

/* What a player's controller says of the car. */
typedef struct {
    Rumble rumble;
    WheelForce force;
    DeviceFeedback feedback;
} Feel;

typedef struct {
    Settings *settings;
    Cue cue; /* what the last frame's input did in a menu */
    Seats seats;
    RacePhase phase;
    int selected; /* in the phase's menu */
    PicturePage picture;
    bool can_join;
    bool show_telemetry;
    bool show_intents;
    DeviceInput devices[MAX_PLAYERS]; /* for the next tick; a press waits here until one is run */
    Feel feels[MAX_PLAYERS];
    SlowMotion slow_motion;
    const Bindings *wheel_labels; /* of the first wheel that is plugged in, or null */
} RaceScreen;

RaceScreen race_screen_create(Settings *settings, int players, const InputFrame *input);

/* Call it once a frame, before the race is stepped. The race stands still while it is paused. */
RaceRequest race_screen_handle(RaceScreen *screen, const InputFrame *input, const RaceFrame *frame);

static inline bool race_screen_is_paused(const RaceScreen *screen) {
    return screen->phase == PHASE_PAUSED || screen->phase == PHASE_PICTURE;
}

/* The race's seconds for each real one: 0 while it is paused. */
float race_screen_pace(const RaceScreen *screen);

/* Call it after each tick, with that tick's frame. */
void race_screen_ticked(RaceScreen *screen, const Session *session, const RaceFrame *frame);

/* Call it once a frame, after the ticks. Under a menu every controller is left limp. */
void race_screen_feed_back(const RaceScreen *screen, Input *input);

/* Draws what lies over the views: the HUD, or a menu. */
void race_screen_draw(const RaceScreen *screen, const RaceView *view, Canvas *canvas,
                      PixelSize size);
