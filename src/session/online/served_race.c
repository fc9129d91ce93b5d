#include "session/online/served_race.h"

#include "session/entry_list.h"
#include "session/online/ticket.h"

#include <assert.h>
#include <string.h>

static_assert(MOST_ONLINE_KINDS <= RACE_MOST_KINDS, "a server loads all of its cars");

/* Players get this many times the usual wait when the first home is the AI. */
#define WAITS_AFTER_AI 4

static int kind_of(const RaceContent *content, const char *id) {
    for (int i = 0; i < content->kind_count; i++) {
        if (strcmp(content->cars[i].id, id) == 0) {
            return i;
        }
    }
    return 0;
}

static void name_car(ServedRace *race, int car, int member, int player, const char *name) {
    Starter *starter = &race->start.starters[car];
    starter->member = member;
    starter->player = player;
    snprintf(starter->name, sizeof starter->name, "%s", name);
    race->queues[car] = (InputQueue){0};
    if (race->session) {
        starter_name_entrant(starter, NOBODY, &race->session->entrants[car]);
    }
}

/* As it will arrive, so that clients predict the car that the server has. */
static void round_for_wire(Start *start) {
    uint8_t room[MOST_SERVER_MESSAGE_SIZE];
    Message message = {MESSAGE_START, .start = *start};
    bool decoded = message_decode(message_encode(&message, room, sizeof room), &message);
    assert(decoded);
    *start = message.start;
}

static int count_seated(const Roster *roster, bool seated[MOST_MEMBERS]) {
    int count = 0;
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const Member *member = &roster->members[i];
        seated[i] = member_drives(member) && count + member->shown.party.count <= MAX_CARS;
        count += seated[i] ? member->shown.party.count : 0;
    }
    return count;
}

static void seat_on_grid(ServedRace *race, const RaceContent *content, int slot, int member,
                         int player, const OnlinePlayer *choices) {
    int car = 0;
    while (race->start.starters[car].grid_slot != slot) {
        car++;
    }
    Starter *starter = &race->start.starters[car];
    name_car(race, car, member, player, choices->name);
    starter->kind = kind_of(content, choices->car);
    starter->paint = choices->painted ? choices->paint : starter->paint;
    starter->setup = choices->setup;
}

static void draw_grid(ServedRace *race, const ServedRaceDesc *desc, const Roster *roster) {
    const ServerConfig *config = desc->config;
    Start *start = &race->start;
    bool seated[MOST_MEMBERS];
    int players = count_seated(roster, seated);
    int wanted = config->ai == AI_FILLS_GRID ? config->grid : players + config->ai;
    start->car_count = int_clamp(wanted, int_max(players, 1), MAX_CARS);

    entry_list_draw(&(LineUp){0}, 0, start->car_count, desc->seed, race->entries);
    for (int i = 0; i < start->car_count; i++) {
        const Entry *entry = &race->entries[i];
        start->starters[i] = (Starter){.kind = i % start->kind_count,
                                       .paint = entry->entrant.paint,
                                       .number = entry->entrant.number,
                                       .grid_slot = entry->grid_slot};
        name_car(race, i, NOBODY, 0, TEAMS[entry->team].name);
    }

    /* Who starts first among the players goes round with the seed. */
    int placed = 0;
    for (int member = 0; member < MOST_MEMBERS; member++) {
        const Party *party = &roster->members[member].shown.party;
        for (int i = 0; seated[member] && i < party->count; i++) {
            int slot = start->car_count - 1 - (placed++ + desc->seed % players) % players;
            seat_on_grid(race, desc->content, slot, member, i, &party->players[i]);
        }
    }
}

static Start describe_round(const ServedRaceDesc *desc) {
    Start start = *desc->content_start;
    start.time_h =
        desc->round->time_h == ROUND_TRACKS_OWN_TIME ? start.time_h : desc->round->time_h;
    start.mode = desc->config->mode;
    start.damage = desc->config->damage;
    start.laps = desc->round->laps;
    return start;
}

ServedRace *served_race_create(Arena *arena, const ServedRaceDesc *desc, const Roster *roster) {
    ServedRace *race = ARENA_NEW(arena, ServedRace);
    race->config = desc->config;
    race->ends_s = desc->config->longest_race_s;
    race->start = describe_round(desc);
    draw_grid(race, desc, roster);
    round_for_wire(&race->start);

    const Start *start = &race->start;
    for (int i = 0; i < start->car_count; i++) {
        race->entries[i] = starter_entry(start, i, NOBODY);
        race->entries[i].car = desc->content->cars[start->starters[i].kind].name;
    }
    race->session = session_create(arena, &(SessionDesc){.content = desc->content,
                                                         .mode = start->mode,
                                                         .difficulty = desc->config->difficulty,
                                                         .damage = start->damage,
                                                         .laps = start->laps,
                                                         .seed = desc->seed,
                                                         .ai = start->car_count,
                                                         .entries = race->entries});
    return race;
}

void served_race_destroy(ServedRace *race) {
    session_destroy(race->session);
}

int served_race_seat_count(const ServedRace *race, int member) {
    int count = 0;
    for (int i = 0; i < race->start.car_count; i++) {
        count += race->start.starters[i].member == member;
    }
    return count;
}

static bool is_spare(const ServedRace *race, int car) {
    const Sim *sim = race->session->sim;
    return race->start.starters[car].member == NOBODY && !sim_finished(sim, car) &&
           !sim_wrecked(sim, car);
}

int served_race_spare_count(const ServedRace *race) {
    int count = 0;
    for (int i = 0; i < race->start.car_count; i++) {
        count += is_spare(race, i);
    }
    return count;
}

/* One of the kind that the player wants if there is one, and of those the furthest behind. */
static int find_spare_car(const ServedRace *race, const OnlinePlayer *player) {
    const Sim *sim = race->session->sim;
    int wanted_kind = kind_of(race->session->desc.content, player->car);
    int best = -1;
    int best_worth = 0;
    for (int i = 0; i < sim->car_count; i++) {
        const Starter *starter = &race->start.starters[i];
        int worth =
            sim->state.cars[i].standing.position + MAX_CARS * (starter->kind == wanted_kind);
        if (is_spare(race, i) && worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

bool served_race_seat(ServedRace *race, const Roster *roster, int member) {
    const Party *party = &roster->members[member].shown.party;
    for (int i = 0; i < party->count; i++) {
        int car = find_spare_car(race, &party->players[i]);
        if (car < 0) {
            served_race_unseat(race, member);
            return false;
        }
        name_car(race, car, member, i, party->players[i].name);
    }
    return true;
}

void served_race_unseat(ServedRace *race, int member) {
    for (int i = 0; i < race->start.car_count; i++) {
        if (race->start.starters[i].member == member) {
            name_car(race, i, NOBODY, 0, TEAMS[race->entries[i].team].name);
        }
    }
}

void served_race_take_inputs(ServedRace *race, int member, const Inputs *inputs) {
    int now = race->session->sim->state.tick;
    for (int car = 0; car < race->start.car_count; car++) {
        const Starter *starter = &race->start.starters[car];
        bool is_own = starter->member == member && starter->player < inputs->player_count;
        for (int i = 0; is_own && i < inputs->tick_count; i++) {
            input_queue_add(&race->queues[car], now, inputs->first_tick + i,
                            inputs->inputs[starter->player][i]);
        }
    }
}

static CarInput car_input(ServedRace *race, int car) {
    Session *session = race->session;
    CarInput input;
    bool was_by_hand = race->by_hand[car];
    race->by_hand[car] = input_queue_take(&race->queues[car], session->sim->state.tick, &input) &&
                         !sim_finished(session->sim, car);
    if (was_by_hand && !race->by_hand[car]) {
        driver_take_over(&session->drivers[car]);
    }
    return race->by_hand[car] ? input : session_input(session, car, NULL);
}

static void note_finishes(ServedRace *race) {
    const SimEvents *events = &race->session->events;
    for (const SimEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_FINISHED) {
            float waits = race->start.starters[event->car].member == NOBODY ? WAITS_AFTER_AI : 1;
            race->ends_s = lesser(race->ends_s,
                                  sim_time_s(race->session->sim) + waits * race->config->finish_s);
        }
    }
}

Snapshot *served_race_tick(ServedRace *race) {
    Sim *sim = race->session->sim;
    CarInput inputs[MAX_CARS];
    for (int i = 0; i < sim->car_count; i++) {
        inputs[i] = car_input(race, i);
    }
    sim_step(sim, inputs, &race->session->events);
    note_finishes(race);
    if (sim->state.tick % SNAPSHOT_TICKS != 0) {
        return NULL;
    }
    Snapshot *snapshot = &race->snapshots.snapshots[snapshot_slot(sim->state.tick)];
    snapshot_take(sim, snapshot);
    return snapshot;
}

bool served_race_is_over(const ServedRace *race) {
    const Session *session = race->session;
    return sim_time_s(session->sim) >= race->ends_s ||
           session_finished(session, session->sim->car_count);
}

void served_race_conclude(ServedRace *race, Roster *roster, Snapshot *last, RaceResult *out) {
    const Sim *sim = race->session->sim;
    int cars[MAX_CARS];
    for (int i = 0; i < sim->car_count; i++) {
        cars[i] = i;
    }
    snapshot_take(sim, last);
    result_read(race->session, cars, last, sim_hash(sim), out);
    for (int i = 0; i < sim->car_count; i++) {
        const Starter *starter = &race->start.starters[i];
        if (starter->member != NOBODY) {
            int *points = &roster->members[starter->member].shown.points[starter->player];
            *points = int_min(*points + result_points(out, i), MOST_POINTS_ONLINE);
        }
    }
}
