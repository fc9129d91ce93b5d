/* race_request.h: what a race's menus may offer, and what they ask of whoever runs the race. */
#pragma once

#include <stdbool.h>

typedef enum {
    REQUEST_NONE,
    REQUEST_RESTART,  /* with as many players as are seated, of whom one may be new */
    REQUEST_QUIT,     /* the race is given up */
    REQUEST_CONTINUE, /* the results have been read */
    REQUEST_PHOTO,
    REQUEST_REPLAY,
    REQUEST_REWIND, /* to before the crash that wrecked the car */
} RaceRequest;

/* Zeroed, it is a single race with no extras. */
typedef struct {
    bool photo;
    bool replay;
    bool rewind;
    bool hints;        /* the controls are taught, if the settings allow it */
    const int *points; /* in a cup, for each place from the first; otherwise null */
    const char *title; /* of the occasion, such as "Dust Cup, race 2 of 4"; or null */
} RaceOffers;
