/* events.h: what happened in a tick. The simulation reports, and whoever cares reacts. */
#pragma once

#include "core/maths.h"

#define MOST_EVENTS 128

typedef enum {
    EVENT_LAP,
    EVENT_FINISHED,
    EVENT_RESET,
    EVENT_HIT,      /* the hull struck, or is rubbing, the ground, a fixed prop or another car */
    EVENT_KNOCKED,  /* the car struck a loose prop */
    EVENT_LANDED,   /* on its wheels, after a flight */
    EVENT_CRASHED,  /* a big crash; it comes once for each */
    EVENT_TORN,     /* a part has left the car */
    EVENT_PART_HIT, /* a torn part struck something */
    EVENT_WRECKED,
} SimEventKind;

typedef struct {
    SimEventKind kind;
    int car;
    int other_car; /* from here on they are for blows; -1 if it was no car */
    Vec3 point;
    float closing_mps; /* for a crash, the change in the car's velocity */
    Vec3 normal;       /* the way that the car was pushed */
    Vec3 sliding_mps;  /* of the car's point, along what it struck */
    int surface;       /* of the ground or the prop that it struck; -1 for a car or a loose prop */
    int part;          /* which of the car's, or which loose prop */
} SimEvent;

typedef struct {
    SimEvent items[MOST_EVENTS];
    int count;
} SimEvents;

static inline void events_add(SimEvents *events, SimEvent event) {
    if (events->count < MOST_EVENTS) {
        events->items[events->count++] = event;
    }
}
