#include "session/online/prediction.h"

#include "net/messages.h"

#include <assert.h>
#include <string.h>

static_assert(PREDICTION_MOST_TICKS < SNAPSHOTS_KEPT * SNAPSHOT_TICKS &&
                  PREDICTION_MOST_TICKS < PREDICTION_INPUTS_KEPT,
              "it must be able to go back to the last snapshot");

/* A part goes at 1, and only when the server says so. */
#define MOST_HELD_LOOSENESS 0.99f

/* Parts that were lost before the client came are put where nobody will see them. */
#define OUT_OF_SIGHT_M (-20000.0f)

Prediction *prediction_create(Arena *arena, Session *session, const int *cars) {
    Prediction *prediction = ARENA_NEW(arena, Prediction);
    prediction->session = session;
    memcpy(prediction->cars, cars, sizeof prediction->cars);
    corrections_begin(&prediction->corrections);
    for (int i = 0; i < SNAPSHOTS_KEPT; i++) {
        prediction->states[i].tick = INT32_MIN;
    }
    return prediction;
}

CarInput prediction_own_input(const Prediction *prediction, int player, int tick) {
    return prediction->own[player][int_wrap(tick, PREDICTION_INPUTS_KEPT)];
}

static void note_touches(Prediction *prediction, const SimEvents *events) {
    for (const SimEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_HIT && event->other_car >= 0) {
            corrections_note_touch(&prediction->corrections, event->car);
            corrections_note_touch(&prediction->corrections, event->other_car);
        }
    }
}

typedef void Step(Sim *sim, const CarInput *inputs, SimEvents *events);

static void run_tick(Prediction *prediction, Step *step, SimEvents *events) {
    Sim *sim = prediction->session->sim;
    int tick = sim->state.tick;
    if (tick % SNAPSHOT_TICKS == 0) {
        sim_save(sim, &prediction->states[snapshot_slot(tick)]);
    }
    CarInput inputs[MAX_CARS];
    for (int i = 0; i < sim->car_count; i++) {
        bool drives = i < prediction->session->desc.players && !sim_finished(sim, i);
        inputs[i] = drives ? prediction_own_input(prediction, i, tick) : prediction->held[i];
    }
    step(sim, inputs, events);
    note_touches(prediction, events);
}

void prediction_tick(Prediction *prediction, const DeviceInput *devices) {
    Session *session = prediction->session;
    int slot = int_wrap(session->sim->state.tick, PREDICTION_INPUTS_KEPT);
    for (int i = 0; i < session->desc.players; i++) {
        prediction->own[i][slot] = sim_finished(session->sim, i)
                                       ? (CarInput){0}
                                       : input_for_wire(session_input(session, i, devices));
    }
    run_tick(prediction, sim_step, &session->events);
    for (int i = 0; i < prediction->news.count; i++) {
        events_add(&session->events, prediction->news.items[i]);
    }
    prediction->news.count = 0;
    corrections_fade(&prediction->corrections, session->sim->car_count);
}

/* Torn parts are the client's own: the server says only which have gone. */
static void keep_parts(CarState *car, const CarState *shown, bool is_first) {
    for (int i = 0; i < CAR_MOST_PARTS; i++) {
        bool gone = car->torn >> i & 1;
        car->damage.looseness[i] = gone ? 1 : lesser(car->damage.looseness[i], MOST_HELD_LOOSENESS);
        car->parts[i] = shown->parts[i];
        if (gone && is_first) {
            car->parts[i].body.pose = (Pose){v3(0, OUT_OF_SIGHT_M, 0), glms_quat_identity()};
        }
    }
    car->torn = is_first ? car->torn : shown->torn;
}

static void note_changes(Prediction *prediction, int index, const CarState *before) {
    const Sim *sim = prediction->session->sim;
    const CarState *car = &sim->state.cars[index];
    SimEvent event = {.car = index, .other_car = -1, .surface = -1};
    event.point = car->vehicle.body.pose.position;
    if (car->standing.laps_done > before->standing.laps_done) {
        event.kind = sim_finished(sim, index) ? EVENT_FINISHED : EVENT_LAP;
        events_add(&prediction->news, event);
    }
    if (car->wrecked_ticks > 0 && before->wrecked_ticks == 0) {
        event.kind = EVENT_WRECKED;
        events_add(&prediction->news, event);
    }
    if (car->standing.car_contacts != before->standing.car_contacts) {
        corrections_note_touch(&prediction->corrections, index);
    }
}

static void go_back(Prediction *prediction, const Snapshot *snapshot, const SimState *shown) {
    Sim *sim = prediction->session->sim;
    SimState *state = &prediction->states[snapshot_slot(snapshot->tick)];
    if (state->tick != snapshot->tick) {
        *state = *shown;
    }
    snapshot_apply(snapshot, sim, prediction->cars, state);
    for (int i = 0; i < sim->car_count; i++) {
        keep_parts(&state->cars[i], &shown->cars[i], !prediction->begun);
        prediction->held[i] = state->cars[i].vehicle.input;
    }
    sim_restore(sim, state);
}

void prediction_correct(Prediction *prediction, const Snapshot *snapshot, int tick) {
    Session *session = prediction->session;
    Sim *sim = session->sim;
    assert(tick >= snapshot->tick && tick <= snapshot->tick + PREDICTION_MOST_TICKS);
    SimState shown = sim->state;
    go_back(prediction, snapshot, &shown);

    /* For the ticks that are leapt over, nobody was at the controls. */
    int first_unknown = prediction->begun ? int_max(shown.tick, snapshot->tick) : snapshot->tick;
    for (int leapt = first_unknown; leapt < tick; leapt++) {
        for (int i = 0; i < session->desc.players; i++) {
            prediction->own[i][int_wrap(leapt, PREDICTION_INPUTS_KEPT)] = prediction->held[i];
        }
    }
    while (sim->state.tick < tick) {
        SimEvents heard_before;
        run_tick(prediction, sim_step_again, &heard_before);
    }

    for (int i = 0; prediction->begun && i < sim->car_count; i++) {
        note_changes(prediction, i, &shown.cars[i]);
        if (tick == shown.tick) {
            corrections_add(&prediction->corrections, i, i < session->desc.players,
                            shown.cars[i].vehicle.body.pose, sim->state.cars[i].vehicle.body.pose);
        }
    }
    prediction->official_tick = snapshot->tick;
    prediction->begun = true;
}

void prediction_describe(const Prediction *prediction, RaceFrame *out) {
    sim_describe(prediction->session->sim, out);
    corrections_apply(&prediction->corrections, out);
}
