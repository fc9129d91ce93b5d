#include "session/intents.h"

static bool is_driven_by_ai(const Session *session, bool has_devices, int car) {
    const SessionDesc *desc = &session->desc;
    return car >= desc->players || sim_finished(session->sim, car) ||
           ((desc->autopilot || !has_devices) && !(car == 0 && desc->script));
}

void intents_describe(const Session *session, bool has_devices, DriverIntent *out) {
    for (int car = 0; car < session->sim->car_count; car++) {
        const TrackGuide *guide = &session->kinds[car]->guide;
        out[car] = is_driven_by_ai(session, has_devices, car) && !sim_wrecked(session->sim, car)
                       ? driver_intent(&session->drivers[car], session->sim, guide, car)
                       : (DriverIntent){0};
    }
}
