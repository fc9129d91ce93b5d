/* couch.h: players at a race, through real input, seats and physics, with no window. */
#pragma once

#include "screens/menu_input.h"
#include "screens/race_screen.h"
#include "support/joysticks.h"

typedef struct {
    Settings settings;
    Input *input;
    Gui gui;
    MenuInput menu_input;
    RaceScreen screen;
    HudRace race;
    Session *session;
    RaceFrame frame;
    int restarts;
    RaceRequest request; /* the last that was made */
} Couch;

/* Each test's own. */
extern Couch couch;

int couch_set_up(void **state);
int couch_tear_down(void **state);

#define COUCH_TEST(name) cmocka_unit_test_setup_teardown(name, couch_set_up, couch_tear_down)

/* Opens the devices again, after a change to the bindings in `couch.settings`. */
void couch_rebind(void);

/* One lap of the paperclip, from the grid. */
void couch_start(int players);

/* One frame, which owes that many ticks. */
void couch_frame(int ticks);

/* Frames at 60 a second. */
void couch_play(float seconds);

/* Plays until the light is green. */
void couch_wait_for_green(void);

/* What the player's car was last told. */
CarControls couch_controls(int player);
