#include "session/session.h"

#include "controls/assists.h"

#include <SDL_stdinc.h>

#include <assert.h>
#include <string.h>

static_assert(TEAM_COUNT >= MAX_CARS, "each car needs a team");

/* The stream of random numbers for the grid. Each driver's is its team's index. */
#define GRID_STREAM TEAM_COUNT

/* A race that ends with a wreck runs on while that comes to rest. */
#define WRECK_SETTLING_TICKS (3 * TICKS_PER_SECOND)

/* Players take the first four teams, and AI drivers count back from the last. */
static int team_of(const SessionDesc *desc, int car) {
    return car < desc->players ? car : TEAM_COUNT - 1 - (car - desc->players);
}

static const RaceCar *kind_of(const SessionDesc *desc, int car) {
    const LineUp *line_up = &desc->line_up;
    if (car < desc->players) {
        return race_content_car(desc->content, line_up->players[car].car);
    }
    int count = 1;
    while (count < MOST_RIVAL_CARS && line_up->rival_cars[count]) {
        count++;
    }
    return race_content_car(desc->content, line_up->rival_cars[(car - desc->players) % count]);
}

static void name_player(const PlayerPlan *plan, Entrant *entrant) {
    if (plan->name && plan->name[0]) {
        SDL_utf8strlcpy(entrant->name, plan->name, sizeof entrant->name);
    } else {
        snprintf(entrant->name, sizeof entrant->name, "Player %d", entrant->player + 1);
    }
    entrant->paint = plan->painted ? plan->paint : entrant->paint;
}

static Entrant make_entrant(const SessionDesc *desc, int car) {
    bool is_player = car < desc->players;
    const Team *team = &TEAMS[team_of(desc, car)];
    Entrant entrant = {
        .car = &kind_of(desc, car)->car,
        .paint = v3(team->paint[0], team->paint[1], team->paint[2]),
        .number = team->number,
        .player = is_player ? car : -1,
    };
    if (is_player) {
        name_player(&desc->line_up.players[car], &entrant);
    } else {
        snprintf(entrant.name, sizeof entrant.name, "%s", team->name);
    }
    return entrant;
}

/* The AI drivers draw lots for the front of the grid, and the players start behind them. */
static void draw_grid(const SessionDesc *desc, int *slots) {
    Random random = random_seeded((uint64_t)desc->seed, GRID_STREAM);
    int *ai_slots = slots + desc->players;
    for (int i = 0; i < desc->ai; i++) {
        int other = random_below(&random, i + 1);
        ai_slots[i] = ai_slots[other];
        ai_slots[other] = i;
    }
    for (int i = 0; i < desc->players; i++) {
        slots[i] = desc->ai + i;
    }
}

static void set_up_cars(Session *session) {
    for (int i = 0; i < session->desc.players; i++) {
        session->set_up_cars[i] = *session->entrants[i].car;
        car_setup_apply(session->desc.line_up.players[i].setup, &session->set_up_cars[i].tuning);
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
    };
    for (int i = 0; i < sim.car_count; i++) {
        session->entrants[i] = make_entrant(desc, i);
        session->drivers[i] =
            driver_create(desc->difficulty, (uint64_t)desc->seed, team_of(desc, i));
        session->kinds[i] = kind_of(desc, i);
        sim.cars[i] = i < desc->players ? &session->set_up_cars[i] : session->entrants[i].car;
    }
    set_up_cars(session);
    draw_grid(desc, sim.grid_slots);
    session->sim = sim_create(arena, &sim);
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

static CarInput car_input(Session *session, int car, const DeviceInput *devices) {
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
        inputs[i] = car_input(session, i, devices);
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
