/* front_memory.h: what the menus keep while a race is run, to open again where they were left. */
#pragma once

#include "screens/front/online/call.h"
#include "screens/seats.h"

typedef enum {
    FRONT_TITLE,
    FRONT_MODE,
    FRONT_TRACK,
    FRONT_GARAGE,
    FRONT_NAME,
    FRONT_JOIN,
    FRONT_CUPS,
    FRONT_REPLAYS,
    FRONT_SETTINGS,
    FRONT_EDITOR,
    FRONT_NEW_TRACK,
    FRONT_CREDITS,
    FRONT_ONLINE,
    FRONT_SERVER,
    FRONT_HOST,
    FRONT_QUESTION,
    FRONT_CALLING,
    FRONT_LOBBY,
    FRONT_VOTE,
    FRONT_KICK,
    FRONT_PAGE_COUNT
} FrontPage;

typedef struct {
    FrontPage page;
    int focus; /* when it was left */
} FrontStep;

/* Zeroed, it is at the title, with one player. */
typedef struct {
    FrontStep trail[FRONT_PAGE_COUNT]; /* from the title to the page that is open */
    int depth;                         /* of that one */
    Seats seats; /* from the join page; with none, one player has any device */
    ServerCall call;
} FrontMemory;
