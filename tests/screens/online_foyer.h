/* online_foyer.h: the foyer's menus with an owner for their client, and a meet for it to join. */
#pragma once

#include "screens/foyer.h"
#include "session/meet.h"

/* From the title. */
#define TO_BROWSER "d!"

/* The first items of the browser. */
enum {
    QUICK_MATCH_ITEM,
    HOST_ITEM,
    ADDRESS_ITEM,
    SORT_ITEM = 6,
    FIND_ITEM,
    LAN_ITEM,
    DIRECTORY_ITEM,
    FIRST_SERVER_ITEM = 11
};

/* Null until a test, or the host page, opens one. */
extern Meet *online_meet;

int online_foyer_tear_down(void **state);

#define ONLINE_TEST(name)                                                                          \
    cmocka_unit_test_setup_teardown(name, foyer_set_up, online_foyer_tear_down)

/* Frames of the menus, the client and the meet, with the errands that the game would run. */
void online_run_for(double seconds);

/* Fails if it is not soon reached. */
void online_run_to(FrontPage page, CallStep step);

/* Moves the focus there as a wheel would, and accepts. */
void online_choose(int item);

/* Chooses an item that asks for a text, and types that. */
void online_answer(int item, const char *text);

void online_check_page(void);
