#include "sim/race/standings.h"

/* A pass counts once the car is this far clear, so that running side by side is not many. */
#define PASSED_M 5.0f

#define SEPARATE_CONTACT_TICKS TICKS_PER_SECOND

void standings_time_lap(Sim *sim, int index, float earned_before_m, SimEvents *events) {
    CarState *car = &sim->state.cars[index];
    Standing *standing = &car->standing;
    float lap_m = sim->track->finish_m - sim->track->start_m;
    float line_m = sim->track->start_m + lap_m * (float)(standing->laps_done + 1);
    if (standing->laps_done >= sim->laps || car->progress.earned_m < line_m) {
        return;
    }
    float since_line = ramp(car->progress.earned_m, earned_before_m, line_m);
    float crossed_s = sim_time_s(sim) - since_line * TICK_S;
    standing->laps_s[standing->laps_done++] = crossed_s - standing->lap_began_s;
    standing->lap_began_s = crossed_s;
    events_add(events, (SimEvent){.kind = sim_finished(sim, index) ? EVENT_FINISHED : EVENT_LAP,
                                  .car = index});
}

/* Those who have finished lead, in the order that they did. Wrecks come last. */
static bool leads(const Sim *sim, int first, int second) {
    const CarState *a = &sim->state.cars[first];
    const CarState *b = &sim->state.cars[second];
    if (sim_finished(sim, first) != sim_finished(sim, second)) {
        return sim_finished(sim, first);
    }
    if (sim_finished(sim, first)) {
        return a->standing.lap_began_s <= b->standing.lap_began_s;
    }
    if (sim_wrecked(sim, first) != sim_wrecked(sim, second)) {
        return sim_wrecked(sim, second);
    }
    return a->progress.earned_m >= b->progress.earned_m;
}

static void count_pass(Sim *sim, int leader, int follower) {
    CarState *ahead = &sim->state.cars[leader];
    CarState *behind = &sim->state.cars[follower];
    bool clear = ahead->progress.earned_m > behind->progress.earned_m + PASSED_M &&
                 !sim_finished(sim, leader) && !sim_wrecked(sim, follower);
    if (clear || sim->state.tick <= 0) {
        ahead->standing.overtakes += (int)(behind->standing.ahead_of >> leader & 1);
        ahead->standing.ahead_of |= 1U << follower;
        behind->standing.ahead_of &= ~(1U << leader);
    }
}

void standings_rank(Sim *sim) {
    CarState *cars = sim->state.cars;
    for (int i = 0; i < sim->car_count; i++) {
        cars[i].standing.position = 1;
    }
    for (int i = 0; i < sim->car_count; i++) {
        for (int j = i + 1; j < sim->car_count; j++) {
            int leader = leads(sim, i, j) ? i : j;
            int follower = i + j - leader;
            cars[follower].standing.position++;
            count_pass(sim, leader, follower);
        }
    }
}

static void count_contact(Sim *sim, int car, int other) {
    Standing *standing = &sim->state.cars[car].standing;
    if (sim->state.tick >= standing->next_contact_ticks[other] && !sim_finished(sim, car)) {
        standing->car_contacts++;
    }
    standing->next_contact_ticks[other] = sim->state.tick + SEPARATE_CONTACT_TICKS;
}

void standings_count_contact(Sim *sim, int first, int second) {
    count_contact(sim, first, second);
    count_contact(sim, second, first);
}
