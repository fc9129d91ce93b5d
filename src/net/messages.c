#include "net/messages.h"

#include "net/snapshot.h"

#include <assert.h>
#include <string.h>

#define FIRST_TICK (-COUNTDOWN_S * TICKS_PER_SECOND)
#define TIME_STEPS (HOURS_PER_DAY * 3600) /* a second each */
#define MOST_RACE_NUMBER 99

#define PAINT_STEPS 4095
#define SETUP_STEPS 254 /* even, so that 0 is one of them */

#define STEER_STEP 16
#define MOST_STEER_STEPS (INT16_MAX / STEER_STEP)
#define EVERY_BUTTON (BUTTON_RESET | BUTTON_SHIFT_UP | BUTTON_SHIFT_DOWN | BUTTON_MANUAL_GEARS)

#define WIRE_TEXT(wire, array) wire_text(wire, array, sizeof(array))

/* A control of a CarInput, as a whole number. */
typedef struct {
    int low, high;
    int usual_bits; /* of its change in a tick */
} Control;

static const Control CONTROLS[] = {
    {-MOST_STEER_STEPS, MOST_STEER_STEPS, 4},
    {0, UINT8_MAX, 2},
    {0, UINT8_MAX, 2},
    {0, UINT8_MAX, 4},
    {0, UINT8_MAX, 2},
    {0, EVERY_BUTTON, 2},
};

CarInput input_for_wire(CarInput input) {
    int steps = int_max(input.steer / STEER_STEP, -MOST_STEER_STEPS);
    input.steer = (int16_t)(steps * STEER_STEP);
    input.buttons &= EVERY_BUTTON;
    return input;
}

bool is_content_id(const char *id) {
    return id[0] && id[0] != '.' && !strpbrk(id, "/\\");
}

static int wired_choice(Wire *wire, int value, int last) {
    wire_int(wire, &value, 0, last);
    return value;
}

static void wire_id(Wire *wire, char id[ONLINE_ID_SIZE]) {
    wire_text(wire, id, ONLINE_ID_SIZE);
    wire->broken |= !is_content_id(id);
}

static void wire_serial(Wire *wire, int *serial) {
    wire_int(wire, serial, 0, START_SERIALS - 1);
}

static void wire_tick(Wire *wire, int *tick) {
    wire_int(wire, tick, FIRST_TICK, MOST_ONLINE_TICK);
}

static void wire_member(Wire *wire, int *member) {
    wire_int(wire, member, NOBODY, MOST_MEMBERS - 1);
}

static void wire_paint(Wire *wire, Vec3 *paint) {
    for (int i = 0; i < COUNT_OF(paint->raw); i++) {
        wire_real(wire, &paint->raw[i], 0, 1, PAINT_STEPS);
    }
}

static void wire_setup(Wire *wire, CarSetup *setup) {
    wire_real(wire, &setup->springs, -1, 1, SETUP_STEPS);
    wire_real(wire, &setup->gearing, -1, 1, SETUP_STEPS);
    wire_real(wire, &setup->differential, -1, 1, SETUP_STEPS);
}

static void wire_party(Wire *wire, Party *party, bool with_setups) {
    wire_flag(wire, &party->spectates);
    wire_int(wire, &party->count, 1, MAX_PLAYERS);
    for (OnlinePlayer *player = party->players; player < party->players + party->count; player++) {
        WIRE_TEXT(wire, player->name);
        WIRE_TEXT(wire, player->car);
        wire_flag(wire, &player->painted);
        wire_paint(wire, &player->paint);
        if (with_setups) {
            wire_setup(wire, &player->setup);
        }
    }
}

static void wire_wishes(Wire *wire, Wishes *wishes) {
    wire_flag(wire, &wishes->ready);
    wire_int(wire, &wishes->vote, NO_VOTE, MOST_ROUNDS - 1);
}

static void wire_hello(Wire *wire, Hello *hello) {
    wire_int(wire, &hello->version, 0, UINT16_MAX);
    if (wire->reading && hello->version != PROTOCOL_VERSION) {
        wire_rest(wire, &(Bytes){0});
        return;
    }
    WIRE_TEXT(wire, hello->password);
    wire_party(wire, &hello->party, true);
}

static void wire_chat(Wire *wire, ChatLine *line) {
    wire_member(wire, &line->member);
    WIRE_TEXT(wire, line->name);
    WIRE_TEXT(wire, line->text);
}

/* Each control is sent as its changes from tick to tick, or as one bit if it has none. */
static void wire_control(Wire *wire, const Control *control, int32_t *values, int count) {
    bool moves = false;
    for (int tick = 1; tick < count; tick++) {
        moves |= values[tick] != values[0];
    }
    wire_change(wire, &values[0], 0, 0);
    wire_flag(wire, &moves);
    for (int tick = 1; tick < count; tick++) {
        if (moves) {
            wire_change(wire, &values[tick], values[tick - 1], control->usual_bits);
        } else {
            values[tick] = values[0];
        }
    }
    for (int tick = 0; tick < count; tick++) {
        wire->broken |= values[tick] < control->low || values[tick] > control->high;
    }
}

static void wire_input_run(Wire *wire, CarInput *inputs, int count) {
    int32_t values[COUNT_OF(CONTROLS)][MOST_INPUT_TICKS];
    for (int tick = 0; tick < count; tick++) {
        CarInput input = inputs[tick];
        int32_t column[] = {input.steer / STEER_STEP, input.throttle, input.brake,
                            input.handbrake,          input.clutch,   input.buttons};
        for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
            values[i][tick] = column[i];
        }
    }
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        wire_control(wire, &CONTROLS[i], values[i], count);
    }
    for (int tick = 0; tick < count && !wire->broken; tick++) {
        inputs[tick] = (CarInput){(int16_t)(values[0][tick] * STEER_STEP),
                                  (uint8_t)values[1][tick],
                                  (uint8_t)values[2][tick],
                                  (uint8_t)values[3][tick],
                                  (uint8_t)values[4][tick],
                                  (uint16_t)values[5][tick]};
    }
}

static void wire_inputs(Wire *wire, Inputs *inputs) {
    wire_serial(wire, &inputs->serial);
    wire_tick(wire, &inputs->stamp);
    wire_flag(wire, &inputs->has_snapshot);
    if (inputs->has_snapshot) {
        wire_tick(wire, &inputs->snapshot_tick);
    }
    wire_int(wire, &inputs->tick_count, 0, MOST_INPUT_TICKS);
    if (inputs->tick_count > 0) {
        wire_tick(wire, &inputs->first_tick);
        wire_int(wire, &inputs->player_count, 1, MAX_PLAYERS);
        for (int i = 0; i < inputs->player_count; i++) {
            wire_input_run(wire, inputs->inputs[i], inputs->tick_count);
        }
    }
}

static void wire_welcome(Wire *wire, Welcome *welcome) {
    wire_int(wire, &welcome->member, 0, MOST_MEMBERS - 1);
    WIRE_TEXT(wire, welcome->name);
    wire_int(wire, &welcome->round_count, 1, MOST_ROUNDS);
    for (Round *round = welcome->rounds; round < welcome->rounds + welcome->round_count; round++) {
        wire_id(wire, round->track);
        wire_flag(wire, &round->reverse);
        wire_int(wire, &round->laps, 1, MAX_LAPS);
    }
    wire_int(wire, &welcome->kind_count, 1, MOST_ONLINE_KINDS);
    for (int i = 0; i < welcome->kind_count; i++) {
        wire_id(wire, welcome->cars[i]);
    }
}

static void wire_lobby_member(Wire *wire, LobbyMember *member) {
    wire_flag(wire, &member->admin);
    wire_flag(wire, &member->lacking);
    wire_int(wire, &member->ping_ms, 0, MOST_PING_MS);
    wire_party(wire, &member->party, false);
    wire_wishes(wire, &member->wishes);
    for (int i = 0; i < member->party.count; i++) {
        wire_int(wire, &member->points[i], 0, MOST_POINTS_ONLINE);
    }
}

static void wire_lobby(Wire *wire, OnlineLobby *lobby) {
    lobby->phase = (ServerPhase)wired_choice(wire, (int)lobby->phase, SERVER_PHASES - 1);
    wire_int(wire, &lobby->round, 0, MOST_ROUNDS - 1);
    wire_int(wire, &lobby->left_s, -1, MOST_LOBBY_WAIT_S);
    wire_int(wire, &lobby->players_needed, 0, MAX_CARS);
    for (LobbyMember *member = lobby->members; member < lobby->members + MOST_MEMBERS; member++) {
        wire_flag(wire, &member->present);
        if (member->present) {
            wire_lobby_member(wire, member);
        }
    }
}

static void wire_mark(Wire *wire, ContentMark *mark) {
    wire_id(wire, mark->id);
    wire_u64(wire, &mark->hash);
}

static void wire_starter(Wire *wire, const Start *start, Starter *starter) {
    WIRE_TEXT(wire, starter->name);
    wire_int(wire, &starter->kind, 0, start->kind_count - 1);
    wire_paint(wire, &starter->paint);
    wire_int(wire, &starter->number, 1, MOST_RACE_NUMBER);
    wire_setup(wire, &starter->setup);
    wire_int(wire, &starter->grid_slot, 0, start->car_count - 1);
    wire_member(wire, &starter->member);
    wire_int(wire, &starter->player, 0, MAX_PLAYERS - 1);
}

static void wire_start(Wire *wire, Start *start) {
    wire_serial(wire, &start->serial);
    wire_mark(wire, &start->track);
    wire_u64(wire, &start->surfaces_hash);
    wire_flag(wire, &start->reverse);
    wire_real(wire, &start->time_h, 0, HOURS_PER_DAY, TIME_STEPS);
    start->mode = (RaceMode)wired_choice(wire, (int)start->mode, MODE_FREE_ROAM);
    start->damage = (DamageMode)wired_choice(wire, (int)start->damage, DAMAGE_FULL);
    wire_int(wire, &start->laps, 1, MAX_LAPS);
    wire_int(wire, &start->kind_count, 1, MOST_ONLINE_KINDS);
    for (int i = 0; i < start->kind_count; i++) {
        wire_mark(wire, &start->cars[i]);
    }
    wire_int(wire, &start->car_count, 1, MAX_CARS);
    for (int i = 0; i < start->car_count; i++) {
        wire_starter(wire, start, &start->starters[i]);
    }
}

static void wire_snapshot_news(Wire *wire, SnapshotNews *news, bool is_result) {
    wire_serial(wire, &news->serial);
    wire_tick(wire, &news->tick);
    if (is_result) {
        wire_u64(wire, &news->state_hash);
    } else {
        wire->broken |= news->tick % SNAPSHOT_TICKS != 0;
        wire_int(wire, &news->age, 0, SNAPSHOTS_KEPT - 1);
        wire_flag(wire, &news->has_lag);
        wire_int(wire, &news->lag, FIRST_TICK - MOST_ONLINE_TICK, MOST_ONLINE_TICK - FIRST_TICK);
    }
    wire_rest(wire, &news->body);
}

static void wire_message(Wire *wire, Message *message) {
    message->kind = (MessageKind)wired_choice(wire, (int)message->kind, UINT8_MAX);
    switch (message->kind) {
    case MESSAGE_HELLO:
        wire_hello(wire, &message->hello);
        break;
    case MESSAGE_REFUSAL:
        WIRE_TEXT(wire, message->refusal);
        break;
    case MESSAGE_PULSE:
        break;
    case MESSAGE_CHAT:
        wire_chat(wire, &message->chat);
        break;
    case MESSAGE_PARTY:
        wire_party(wire, &message->party, true);
        break;
    case MESSAGE_WISHES:
        wire_wishes(wire, &message->wishes);
        break;
    case MESSAGE_KICK:
        wire_int(wire, &message->kicked, 0, MOST_MEMBERS - 1);
        break;
    case MESSAGE_LOADED:
    case MESSAGE_LACKING:
        wire_serial(wire, &message->readiness.serial);
        WIRE_TEXT(wire, message->readiness.reason);
        break;
    case MESSAGE_INPUTS:
        wire_inputs(wire, &message->inputs);
        break;
    case MESSAGE_WELCOME:
        wire_welcome(wire, &message->welcome);
        break;
    case MESSAGE_LOBBY:
        wire_lobby(wire, &message->lobby);
        break;
    case MESSAGE_START:
        wire_start(wire, &message->start);
        break;
    case MESSAGE_SNAPSHOT:
    case MESSAGE_RESULT:
        wire_snapshot_news(wire, &message->snapshot, message->kind == MESSAGE_RESULT);
        break;
    default:
        wire->broken = true;
    }
}

Bytes message_encode(Message *message, uint8_t *room, size_t size) {
    Wire wire = wire_writer(room, size);
    wire_message(&wire, message);
    assert(!wire.broken);
    return wire_written(&wire);
}

bool message_decode(Bytes bytes, Message *out) {
    Wire wire = wire_reader(bytes);
    memset(out, 0, sizeof *out);
    wire_message(&wire, out);
    return wire_read_whole(&wire);
}

bool message_is_reliable(MessageKind kind) {
    return kind != MESSAGE_PULSE && kind != MESSAGE_INPUTS && kind != MESSAGE_SNAPSHOT;
}
