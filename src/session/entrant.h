/* entrant.h: who is in a race. Entrant i drives car i, and the local players come first. */
#pragma once

#include "content/car.h"

#define ENTRANT_NAME_SIZE 96

typedef struct {
    char name[ENTRANT_NAME_SIZE];
    const Car *car;
    Vec3 paint;  /* linear RGB */
    int number;  /* on its plates: 1 to 99 */
    int player;  /* the local player from 0, or -1 for any other driver */
    bool remote; /* a person at another screen */
} Entrant;

static inline bool entrant_is_person(const Entrant *entrant) {
    return entrant->player >= 0 || entrant->remote;
}
