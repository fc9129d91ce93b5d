/* race_screen.h: a race as its players meet it: joining, driving, pausing, a wreck and the results.
 */
#pragma once

#include "controls/rumble.h"
#include "controls/wheel_force.h"
#include "screens/control_sheet.h"
#include "screens/race_request.h"
#include "screens/settings/settings_pages.h"
#include "screens/slow_motion.h"
#include "session/session.h"
#include "view/finish_camera.h"
#include "view/race_view.h"

typedef enum {
    PHASE_RACING,
    PHASE_PAUSED,
    PHASE_SETTINGS, /* paused too */
    PHASE_WRECKED,
    PHASE_RESULTS
} RacePhase;

/* What a player's controller says of the car. */
typedef struct {
    Rumble rumble;
    WheelForce force;
    DeviceFeedback feedback;
} Feel;

typedef struct {
    Settings *settings;
    Input *input;
    RaceOffers offers; /* for the caller to set, at any time */
    Seats seats;
    RacePhase phase;

    /* The race as the results show it. It follows the cars that are still running, but in a cup it
     * stays as it was when they opened. */
    RaceFrame result;

    bool can_join;
    bool show_telemetry;
    bool show_intents;
    DeviceInput devices[MAX_PLAYERS]; /* for the next tick; a press waits here until one is run */
    Feel feels[MAX_PLAYERS];
    SlowMotion slow_motion;

    SettingsPages settings_pages;
    ControlSheet controls;
    HudHints hints[MAX_PLAYERS];
    int lone_key_set; /* the one that a player who has both drove with last */
    FinishCamera finish_camera;
    float finish_camera_s; /* the Gui's age when that was last moved */
} RaceScreen;

RaceScreen race_screen_create(Settings *settings, Input *input, Seats seats);

/* Call it once a frame, before the race is stepped, with the frame's events in the Gui. `frame` is
 * that of the last tick. */
RaceRequest race_screen_handle(RaceScreen *screen, Gui *gui, const InputFrame *input,
                               const HudRace *race, const RaceFrame *frame);

/* A wreck that can be undone holds the race too, or the crash would slip out of reach. */
static inline bool race_screen_is_paused(const RaceScreen *screen) {
    return screen->phase == PHASE_PAUSED || screen->phase == PHASE_SETTINGS ||
           (screen->phase == PHASE_WRECKED && screen->offers.rewind);
}

/* The race's seconds for each real one: 0 while it is paused. */
float race_screen_pace(const RaceScreen *screen);

/* Call it after each tick, with that tick's frame. */
void race_screen_ticked(RaceScreen *screen, const Session *session, const RaceFrame *frame);

/* Call it when the race has gone back. What was felt stops, and what was pressed is forgotten. */
void race_screen_rewound(RaceScreen *screen);

/* Call it once a frame, after the ticks. Under a menu every controller is left limp. */
void race_screen_feed_back(const RaceScreen *screen, Input *input);

/* Draws the views, and over them the HUD or a page. */
void race_screen_draw(RaceScreen *screen, Gui *gui, RaceView *view, PixelSize size);

/* For a screen with pages of its own: what race_screen_handle does before and after its pages, and
 * what race_screen_draw puts under them. */
SeatChanges race_screen_listen(RaceScreen *screen, const InputFrame *input, bool joinable);
void race_screen_read_controls(RaceScreen *screen, const InputFrame *input, bool in_menu);
void race_screen_draw_race(RaceScreen *screen, Gui *gui, RaceView *view, PixelSize size);

/* Whether the car has finished or been wrecked, and its player has had time to see that. */
bool race_screen_is_done_with(const RaceFrame *frame, int car);
