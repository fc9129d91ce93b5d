/* events.h: what happened in a tick. The simulation reports, and whoever cares reacts. */
#pragma once

#include "core/maths.h"

#define MOST_EVENTS 128

typedef enum {
    EVENT_LAP,
    EVENT_FINISHED,
    EVENT_RESET,
    EVENT_HIT,     /* the hull struck the ground, a fixed prop or another car */
    EVENT_KNOCKED, /* the car struck a loose prop */
} SimEventKind;

typedef struct {
    SimEventKind kind;
    int car;
    int other_car; /* these are for hits; -1 if it was no car */
    Vec3 point;
    float closing_mps;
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
