#include "session/shakedown.h"

#include "session/session.h"
#include "sim/race/marshal.h"

#define GRID_TICKS (TICKS_PER_SECOND / 2)
#define MOST_GRID_SHIFT_M 0.5f

/* A hull may graze a bump in the road as the springs settle. */
#define LEAST_FLOOR_NORMAL_Y 0.8f

#define HEADWAY_M 5.0f
#define MOST_STUCK_S 20.0f
#define CARRY_PAST_M 40.0f
#define SAME_SNAG_M 30.0f

static void note_blow(BlockedSlot *slots, bool *blocked, const SimEvent *event) {
    bool knocked = event->kind == EVENT_KNOCKED;
    bool hit = event->kind == EVENT_HIT &&
               (event->other_car >= 0 || event->normal.y < LEAST_FLOOR_NORMAL_Y);
    if ((knocked || hit) && !blocked[event->car]) {
        blocked[event->car] = true;
        slots[event->car].other_slot = event->other_car;
    }
}

BlockedGrid shakedown_grid(const RaceContent *content) {
    Arena scratch = {0};
    SimDesc desc = {&content->track, content->hulls, .car_count = MAX_CARS, .laps = 1};
    for (int i = 0; i < MAX_CARS; i++) {
        desc.cars[i] = &content->cars[0].car;
        desc.grid_slots[i] = i;
    }
    Sim *sim = sim_create(&scratch, &desc);
    const CarState *cars = sim->state.cars;
    BlockedSlot slots[MAX_CARS];
    bool blocked[MAX_CARS] = {0};
    for (int i = 0; i < MAX_CARS; i++) {
        slots[i] = (BlockedSlot){i, cars[i].vehicle.body.pose.position, -1};
    }
    for (int tick = 0; tick < GRID_TICKS; tick++) {
        SimEvents events;
        sim_step(sim, (CarInput[MAX_CARS]){0}, &events);
        for (int i = 0; i < events.count; i++) {
            note_blow(slots, blocked, &events.items[i]);
        }
    }

    BlockedGrid grid = {0};
    for (int i = 0; i < MAX_CARS; i++) {
        float shift_m = v3_distance(cars[i].vehicle.body.pose.position, slots[i].position);
        if (blocked[i] || shift_m > MOST_GRID_SHIFT_M) {
            grid.slots[grid.count++] = slots[i];
        }
    }
    sim_destroy(sim);
    arena_free(&scratch);
    return grid;
}

/* Gives false once the lap is over. */
static bool drive_to_snag(Session *session, Snag *out) {
    const Sim *sim = session->sim;
    const CarState *car = &sim->state.cars[0];
    int resets = car->marshal.resets;
    float headway_m = car->progress.earned_m;
    float headway_s = greater(sim_time_s(sim), 0);
    Snag snag = {headway_m, car->vehicle.body.pose.position, NOTICE_NONE};
    while (car->marshal.resets == resets && sim_time_s(sim) < headway_s + MOST_STUCK_S) {
        if (sim_finished(sim, 0)) {
            return false;
        }
        if (car->progress.earned_m > headway_m + HEADWAY_M) {
            headway_m = car->progress.earned_m;
            headway_s = sim_time_s(sim);
        }
        if (car->progress.left_at_m > snag.distance_m) {
            snag = (Snag){car->progress.left_at_m, car->vehicle.body.pose.position, NOTICE_NONE};
        }
        snag.notice = car->marshal.notice;
        session_tick(session, NULL);
    }
    *out = snag;
    return true;
}

static ShakedownLap drive_lap(const RaceContent *content, const Settings *settings, int seed) {
    Arena scratch = {0};
    SessionDesc desc = {.content = content,
                        .settings = settings,
                        .mode = MODE_RACE,
                        .difficulty = DIFFICULTY_MEDIUM,
                        .damage = DAMAGE_OFF,
                        .laps = 1,
                        .seed = seed,
                        .ai = 1};
    Session *session = session_create(&scratch, &desc);
    ShakedownLap lap = {0};
    while (lap.snag_count < SHAKEDOWN_MOST_SNAGS &&
           drive_to_snag(session, &lap.snags[lap.snag_count])) {
        float past_m = lap.snags[lap.snag_count++].distance_m + CARRY_PAST_M;
        if (past_m >= content->track.finish_m) {
            break;
        }
        marshal_set_down(session->sim, 0, (RoadPlace){.distance_m = past_m});
        driver_take_over(&session->drivers[0]);
    }
    lap.lap_s = lap.snag_count == 0 ? session->sim->state.cars[0].standing.laps_s[0] : 0;
    session_destroy(session);
    arena_free(&scratch);
    return lap;
}

static bool has_snag_near(const ShakedownLap *lap, float distance_m) {
    for (int i = 0; i < lap->snag_count; i++) {
        if (fabsf(lap->snags[i].distance_m - distance_m) < SAME_SNAG_M) {
            return true;
        }
    }
    return false;
}

ShakedownLap shakedown_lap(const RaceContent *content, const Settings *settings) {
    ShakedownLap first = drive_lap(content, settings, 1);
    if (first.snag_count == 0) {
        return first;
    }
    ShakedownLap second = drive_lap(content, settings, 2);
    ShakedownLap both = {.lap_s = second.lap_s};
    for (int i = 0; i < first.snag_count; i++) {
        if (has_snag_near(&second, first.snags[i].distance_m)) {
            both.snags[both.snag_count++] = first.snags[i];
        }
    }

    /* A track on which each meets trouble somewhere else is not sound either. */
    return both.snag_count > 0 || second.snag_count == 0 ? both : first;
}
