/* seats.h: which devices drive which player's car.
 *
 * Unless the join page has seated them, players 1 and 2 have the keyboard. A player alone has both
 * sets of keys. When a race starts with several players, the controllers are dealt out to the last
 * of them. Any other controller is spare. Driving with it takes the first seat that has none, and
 * Start on it adds a player. */
#pragma once

#include "platform/input.h"
#include "sim/frame.h"

#define NO_CONTROLLER (-1)
#define NO_KEYS (-1)

typedef struct {
    int controller;    /* its slot */
    uint64_t identity; /* of the controller that it has, or last had */
    bool unplugged;    /* it had one, and is waiting for it */
    bool on_keys;      /* they were driven with more lately than the controller */
} Seat;

typedef struct {
    Seat players[MAX_PLAYERS];
    int key_sets[MAX_PLAYERS]; /* which of the keyboard's each has, or NO_KEYS */
    int count;
} Seats;

typedef struct {
    bool joined;
    bool unplugged;
} SeatChanges;

Seats seats_create(int players, const InputFrame *input);

SeatChanges seats_update(Seats *seats, const InputFrame *input, bool can_join);

/* One player's devices as one: the last that drove, with the buttons of them all. */
DeviceInput seats_input(const Seats *seats, const InputFrame *input, int player);

/* The first player who is waiting for a controller, or -1. */
int seats_waiting_player(const Seats *seats);

bool seats_has_spare(const Seats *seats, const InputFrame *input);
