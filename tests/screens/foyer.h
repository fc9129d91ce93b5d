/* foyer.h: players at the menus, through real input, with no window and saves of their own.
 *
 * Beside the game's own assets they have the tracks `aa-broken` and `ab-sprint`, and the cars
 * `aa-broken` and `ab-kart`. The test's group must have made `test_canvas`. */
#pragma once

#include "screens/front/front.h"
#include "screens/menu_input.h"
#include "screens/page_check.h"
#include "support/joysticks.h"

typedef struct {
    Front front;
    FrontMemory memory;
    Career career;
    Settings settings;
    Input *input;
    MenuInput menu_input;
    Gui gui;
    Client *client;
} Foyer;

/* Each test's own. */
extern Foyer foyer;

int foyer_set_up(void **state);
int foyer_tear_down(void **state);

#define FOYER_TEST(name) cmocka_unit_test_setup_teardown(name, foyer_set_up, foyer_tear_down)

/* As after a race or, with `restarted`, as after the game has been left and started again. */
void foyer_reopen(bool restarted);

void foyer_frame(void);

/* Each is followed by a frame. `keys` has a letter for each: u, d, l, r, Enter as !, Escape as <.
 */
void foyer_keys(const char *keys);
void foyer_tap(Fake *pad, int button);
void foyer_type(const char *text);

/* For page_check and the rest. */
PageTrial foyer_trial(void);
