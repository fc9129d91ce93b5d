/* lobby.h: who has joined for splitscreen, on which device, and what each of them is pressing. */
#pragma once

#include "screens/seats.h"

/* A controller or a set of keys. */
typedef struct {
    int controller; /* its slot, or NO_CONTROLLER */
    int key_set;    /* or NO_KEYS */
    DeviceKind kind;
    uint64_t identity;
} Hand;

typedef enum {
    PRESS_ACCEPT,
    PRESS_BACK,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN
} PressKind;

typedef struct {
    Hand hand;
    PressKind kind;
} Press;

#define LOBBY_MOST_PRESSES 64

typedef struct {
    Press items[LOBBY_MOST_PRESSES];
    int count;
} Presses;

typedef struct {
    Hand hands[MAX_PLAYERS];
    bool ready[MAX_PLAYERS];
    int count;
} Lobby;

/* Those who are seated already have joined, but are not ready. */
Lobby lobby_of(const Seats *seats);
Seats lobby_seats(const Lobby *lobby);

static inline Hand lobby_keys(int key_set) {
    return (Hand){NO_CONTROLLER, key_set, DEVICE_KEYBOARD, 0};
}

/* A pad has its cross or stick, A and B. Keys have their own driving controls, and a wheel has its
 * paddles and pedals; the handbrake accepts. Enter is the first set of keys', and Escape is any's.
 */
Presses lobby_presses(const Lobby *lobby, const InputFrame *input);

/* The player with that device, or -1. */
int lobby_find(const Lobby *lobby, Hand hand);

/* Gives false if it is full. */
bool lobby_join(Lobby *lobby, Hand hand);

/* Those after them move up. */
void lobby_leave(Lobby *lobby, int player);

/* Unseats those whose controllers have gone, and learns what kind the others are. */
void lobby_check_plugs(Lobby *lobby, const InputFrame *input);

/* Two or more have joined, and all are ready. */
bool lobby_is_ready(const Lobby *lobby);
