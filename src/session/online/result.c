#include "session/online/result.h"

#include <string.h>

void result_read(Session *session, const int *cars, const Snapshot *snapshot, uint64_t state_hash,
                 RaceResult *out) {
    Sim *sim = session->sim;
    SimState present = sim->state;
    SimState last = {0};
    RaceFrame frame;
    snapshot_apply(snapshot, sim, cars, &last);
    sim_restore(sim, &last);
    sim_describe(sim, &frame);
    sim_restore(sim, &present);

    snprintf(out->track_id, sizeof out->track_id, "%s", session->desc.content->track_id);
    out->state_hash = state_hash;
    out->frame = frame;
    for (int i = 0; i < sim->car_count; i++) {
        out->frame.cars[i] = frame.cars[cars[i]];
        out->entrants[i] = session->entrants[cars[i]];
        out->entrants[i].car = NULL;
        memcpy(out->laps_s[i], last.cars[cars[i]].standing.laps_s, sizeof out->laps_s[i]);
    }
}

int result_points(const RaceResult *result, int car) {
    const CarFrame *own = &result->frame.cars[car];
    return own->finished ? result->frame.car_count + 1 - own->position : 0;
}
