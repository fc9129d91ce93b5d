#include "screens/front/lobby.h"

typedef struct {
    Action action;
    PressKind kind;
} Meaning;

static const Meaning KEY_MEANINGS[] = {
    {ACTION_STEER_LEFT, PRESS_LEFT}, {ACTION_STEER_RIGHT, PRESS_RIGHT}, {ACTION_THROTTLE, PRESS_UP},
    {ACTION_BRAKE, PRESS_DOWN},      {ACTION_HANDBRAKE, PRESS_ACCEPT},
};

static const Meaning WHEEL_MEANINGS[] = {
    {ACTION_SHIFT_DOWN, PRESS_LEFT}, {ACTION_SHIFT_UP, PRESS_RIGHT},   {ACTION_THROTTLE, PRESS_UP},
    {ACTION_BRAKE, PRESS_DOWN},      {ACTION_HANDBRAKE, PRESS_ACCEPT}, {ACTION_PAUSE, PRESS_BACK},
};

static const Meaning PAD_MEANINGS[] = {{ACTION_PAUSE, PRESS_ACCEPT}};

static const PressKind ARROW_PRESSES[] = {[ARROW_UP] = PRESS_UP,
                                          [ARROW_RIGHT] = PRESS_RIGHT,
                                          [ARROW_DOWN] = PRESS_DOWN,
                                          [ARROW_LEFT] = PRESS_LEFT};

Lobby lobby_of(const Seats *seats) {
    Lobby lobby = {0};
    for (int i = 0; i < seats->count; i++) {
        const Seat *seat = &seats->players[i];
        if (seat->controller != NO_CONTROLLER) {
            lobby_join(&lobby, (Hand){seat->controller, NO_KEYS, DEVICE_PAD, seat->identity});
        } else if (seats->key_sets[i] != NO_KEYS) {
            lobby_join(&lobby, lobby_keys(seats->key_sets[i]));
        }
    }
    return lobby;
}

Seats lobby_seats(const Lobby *lobby) {
    Seats seats = {.count = lobby->count};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        Hand hand = i < lobby->count ? lobby->hands[i] : lobby_keys(NO_KEYS);
        seats.players[i] = (Seat){.controller = hand.controller, .identity = hand.identity};
        seats.key_sets[i] = hand.key_set;
    }
    return seats;
}

static Hand controller_hand(const InputFrame *input, int slot) {
    const ControllerSlot *controller = &input->controllers[slot];
    return (Hand){slot, NO_KEYS, controller->input.kind, controller->identity};
}

static void add(Presses *presses, Hand hand, PressKind kind) {
    if (presses->count < LOBBY_MOST_PRESSES) {
        presses->items[presses->count++] = (Press){hand, kind};
    }
}

static void add_actions(Presses *presses, Hand hand, const DeviceInput *device,
                        const Meaning *meanings, int count) {
    for (int i = 0; i < count; i++) {
        if (device_pressed(device, meanings[i].action)) {
            add(presses, hand, meanings[i].kind);
        }
    }
}

/* The last set of keys to have joined, or the first. */
static Hand escaping_hand(const Lobby *lobby) {
    Hand hand = lobby_keys(0);
    for (int i = 0; i < lobby->count; i++) {
        hand = lobby->hands[i].kind == DEVICE_KEYBOARD ? lobby->hands[i] : hand;
    }
    return hand;
}

static void add_command(Presses *presses, const Lobby *lobby, const InputFrame *input, int index) {
    Command command = input->commands[index];
    if (input->pads[index] != NO_PAD) {
        PressKind button = command == COMMAND_ACCEPT ? PRESS_ACCEPT : PRESS_BACK;
        Arrow arrow = input->arrows[index];
        add(presses, controller_hand(input, input->pads[index]),
            arrow ? ARROW_PRESSES[arrow] : button);
    } else if (input->commanding != DEVICE_WHEEL && command == COMMAND_ACCEPT) {
        add(presses, lobby_keys(0), PRESS_ACCEPT);
    } else if (input->commanding == DEVICE_KEYBOARD && command == COMMAND_PAUSE) {
        add(presses, escaping_hand(lobby), PRESS_BACK);
    }
}

Presses lobby_presses(const Lobby *lobby, const InputFrame *input) {
    Presses presses = {0};
    for (int i = 0; i < input->command_count; i++) {
        add_command(&presses, lobby, input, i);
    }
    for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
        add_actions(&presses, lobby_keys(i), &input->keys[i], KEY_MEANINGS, COUNT_OF(KEY_MEANINGS));
    }
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        const DeviceInput *device = &input->controllers[slot].input;
        Hand hand = controller_hand(input, slot);
        if (hand.kind == DEVICE_WHEEL) {
            add_actions(&presses, hand, device, WHEEL_MEANINGS, COUNT_OF(WHEEL_MEANINGS));
        } else {
            add_actions(&presses, hand, device, PAD_MEANINGS, COUNT_OF(PAD_MEANINGS));
        }
    }
    return presses;
}

int lobby_find(const Lobby *lobby, Hand hand) {
    for (int i = 0; i < lobby->count; i++) {
        if (lobby->hands[i].controller == hand.controller &&
            lobby->hands[i].key_set == hand.key_set) {
            return i;
        }
    }
    return -1;
}

bool lobby_join(Lobby *lobby, Hand hand) {
    if (lobby->count == MAX_PLAYERS) {
        return false;
    }
    lobby->hands[lobby->count] = hand;
    lobby->ready[lobby->count++] = false;
    return true;
}

/* Moving up gives a player another's car, which they have not agreed to. */
void lobby_leave(Lobby *lobby, int player) {
    lobby->count--;
    for (int i = player; i < lobby->count; i++) {
        lobby->hands[i] = lobby->hands[i + 1];
        lobby->ready[i] = false;
    }
}

void lobby_check_plugs(Lobby *lobby, const InputFrame *input) {
    for (int i = lobby->count - 1; i >= 0; i--) {
        int slot = lobby->hands[i].controller;
        if (slot != NO_CONTROLLER && input->controllers[slot].connected) {
            lobby->hands[i] = controller_hand(input, slot);
        } else if (slot != NO_CONTROLLER) {
            lobby_leave(lobby, i);
        }
    }
}

bool lobby_is_ready(const Lobby *lobby) {
    bool ready = lobby->count > 1;
    for (int i = 0; i < lobby->count; i++) {
        ready &= lobby->ready[i];
    }
    return ready;
}
