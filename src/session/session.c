#include "session/session.h"

#include "controls/assists.h"
#include "session/entry_list.h"
#include "sim/race/handover.h"

#include <string.h>

/* After those of the drivers and of the grid. */
#define FIRST_HANDICAP_STREAM (TEAM_COUNT + 1)

#define HANDICAP_SPREAD 0.2f

/* A race that ends with a wreck runs on while that comes to rest. */
#define WRECK_SETTLING_TICKS (3 * TICKS_PER_SECOND)

SessionDesc session_desc_of(const RacePlan *plan, const RaceContent *content,
                            const Settings *settings) {
    return (SessionDesc){
        .content = content,
        .settings = settings,
        .mode = plan->mode,
        .difficulty = plan->difficulty,
        .damage = plan->damage,
        .laps = plan->laps,
        .seed = plan->seed,
        .players = plan->players,
        .ai = plan->ai,
        .line_up = plan->line_up,
        .entries = plan->entries,
        .unofficial = plan->entries != NULL,
    };
}

/* It varies from race to race, or a field that is strung out would always finish in one order. */
static float handicap_of(const SessionDesc *desc, int team) {
    Random random = random_seeded((uint64_t)desc->seed, FIRST_HANDICAP_STREAM + (uint64_t)team);
    return desc->line_up.rival_handicap * (1 + HANDICAP_SPREAD * random_between(&random, -1, 1));
}

static void set_up_cars(Session *session) {
    for (int i = 0; i < session->desc.players + session->desc.ai; i++) {
        session->set_up_cars[i] = *session->entrants[i].car;
        car_setup_apply(session->setups[i], &session->set_up_cars[i].tuning);
    }
}

Session *session_create(Arena *arena, const SessionDesc *desc) {
    Session *session = ARENA_NEW(arena, Session);
    session->desc = *desc;
    SimDesc sim = {
        .track = &desc->content->track,
        .hulls = desc->content->hulls,
        .car_count = desc->players + desc->ai,
        .mode = desc->mode,
        .damage = desc->damage,
        .laps = desc->laps,
        .unofficial = desc->unofficial,
    };
    Entry drawn[MAX_CARS];
    entry_list_draw(&desc->line_up, desc->players, desc->ai, desc->seed, drawn);
    for (int i = 0; i < sim.car_count; i++) {
        const Entry *entry = desc->entries ? &desc->entries[i] : &drawn[i];
        session->kinds[i] = race_content_car(desc->content, entry->car);
        session->entrants[i] = entry->entrant;
        session->entrants[i].car = &session->kinds[i]->car;
        session->setups[i] = entry->setup;
        session->drivers[i] = driver_create(desc->difficulty, (uint64_t)desc->seed, entry->team);
        character_hold_back(&session->drivers[i].character, entry->team,
                            handicap_of(desc, entry->team));
        sim.cars[i] = &session->set_up_cars[i];
        sim.grid_slots[i] = entry->grid_slot;
    }
    set_up_cars(session);
    session->sim = sim_create(arena, &sim);
    return session;
}

Session *session_succeed(Arena *arena, const Session *old, const RaceContent *content) {
    SessionDesc desc = old->desc;
    desc.content = content;
    Session *session = session_create(arena, &desc);
    memcpy(session->hands, old->hands, sizeof session->hands);
    bool goes_on = handover(session->sim, old->sim);
    for (int i = 0; goes_on && i < session->sim->car_count; i++) {
        session->drivers[i] = old->drivers[i];
        driver_take_over(&session->drivers[i]);
    }
    return session;
}

void session_destroy(Session *session) {
    sim_destroy(session->sim);
}

Meeting session_meeting(const Session *session) {
    return (Meeting){
        .content = session->desc.content,
        .settings = session->desc.settings,
        .ground = sim_ground(session->sim),
        .entrants = session->entrants,
        .car_count = session->sim->car_count,
        .player_count = session->desc.players,
    };
}

void session_retune(Session *session) {
    set_up_cars(session);
    sim_retune(session->sim);
}

static CarInput player_input(Session *session, int player, const DeviceInput *device) {
    const Settings *settings = session->desc.settings;
    CarControls controls = hands_step(&session->hands[player], settings, device);
    AssistSettings assists = settings_assists(settings, device->kind);
    return input_pack(assists_apply(&assists, session->sim, player, controls));
}

CarInput session_input(Session *session, int car, const DeviceInput *devices) {
    const SessionDesc *desc = &session->desc;
    if (sim_wrecked(session->sim, car)) {
        return (CarInput){0};
    }
    if (car < desc->players && !sim_finished(session->sim, car)) {
        if (car == 0 && desc->script) {
            return script_input(desc->script, session->sim->state.tick);
        }
        if (devices && !desc->autopilot) {
            return player_input(session, car, &devices[car]);
        }
    }
    return driver_step(&session->drivers[car], session->sim, &session->kinds[car]->guide, car);
}

void session_tick(Session *session, const DeviceInput *devices) {
    CarInput inputs[MAX_CARS];
    for (int i = 0; i < session->sim->car_count; i++) {
        inputs[i] = session_input(session, i, devices);
    }
    sim_step(session->sim, inputs, &session->events);
}

void session_save(const Session *session, SessionState *out) {
    sim_save(session->sim, &out->sim);
    memcpy(out->drivers, session->drivers, sizeof out->drivers);
    memcpy(out->hands, session->hands, sizeof out->hands);
}

void session_restore(Session *session, const SessionState *state) {
    sim_restore(session->sim, &state->sim);
    memcpy(session->drivers, state->drivers, sizeof state->drivers);
    memcpy(session->hands, state->hands, sizeof state->hands);
}

bool session_finished(const Session *session, int count) {
    for (int i = 0; i < count; i++) {
        if (!sim_finished(session->sim, i) &&
            session->sim->state.cars[i].wrecked_ticks <= WRECK_SETTLING_TICKS) {
            return false;
        }
    }
    return true;
}
