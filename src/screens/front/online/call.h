/* call.h: whom the menus are to join or host, and how far they have got. It outlasts a race. */
#pragma once

#include "core/field.h"
#include "net/address.h"

typedef enum {
    CALL_NONE,
    CALL_MATCHING, /* it waits for the search to offer a server */
    CALL_ASKED,
    CALL_LOOKING_UP,
    CALL_CONNECTING,
    CALL_JOINED,
    CALL_FAILED,
    CALL_CUT_OFF, /* after it had joined */
} CallStep;

typedef struct {
    CallStep step;
    bool hosts;
    bool spectates;
    char address[FIELD_TEXT_SIZE]; /* as it was typed */
    char password[FIELD_TEXT_SIZE];
    char host_password[FIELD_TEXT_SIZE]; /* that friends must give; it is never saved */
    AddressText address_for_friends;

    /* From the command line. Those that are not empty outrank the profile's, until the player
     * chooses another. */
    bool is_commanded;
    bool is_always_ready;
    int players;
    char name[FIELD_TEXT_SIZE];
    char car[FIELD_TEXT_SIZE];
} ServerCall;
