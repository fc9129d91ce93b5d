#include "session/handling/trials.h"

#include "sim/vehicle/vehicle.h"

#include <assert.h>
#include <string.h>

#define MOST_CHANGE_PERCENT 3

static const char *const SURFACE_NAMES[TRIAL_SURFACES] = {"dirt", "gravel", "sand", "mud"};

/* The figures that must hardly depend on the substep. */
static const struct {
    const char *source;
    const char *key;
    const char *label;
} STEADY[] = {
    {"launch_s", "launch_change_percent", "substep halved: 0 to 100 km/h"},
    {"top_speed_kmh", "top_speed_change_percent", "  top speed"},
    {"braking_m", "braking_change_percent", "  100 to 0 km/h"},
    {"circle_g", "circle_change_percent", "  steady circle"},
};

void measures_add(Measures *measures, Measure measure) {
    assert(measures->count < MOST_MEASURES);
    measures->items[measures->count++] = measure;
}

void measures_add_aimed(Measures *measures, const char *key, const char *label, float value,
                        Aim aim) {
    measures_add(measures, (Measure){key, label, value, aim.low, aim.high});
}

const Measure *measures_find(const Measures *measures, const char *key) {
    for (int i = 0; i < measures->count; i++) {
        if (strcmp(measures->items[i].key, key) == 0) {
            return &measures->items[i];
        }
    }
    return NULL;
}

static void run_trials(TrialDesc desc, int substeps, Measures *out) {
    desc.substeps = substeps;
    out->count = 0;
    trials_in_a_straight_line(&desc, out);
    trials_of_cornering(&desc, out);
    trials_of_ride(&desc, out);
}

bool handling_measure(const Car *car, const Surfaces *surfaces, HandlingReport *out, Error *error) {
    TrialDesc desc = {.car = car, .aims = class_aims_for(&car->tuning), .surfaces = surfaces};
    for (int i = 0; i < TRIAL_SURFACES; i++) {
        if (!surfaces_find(surfaces, SURFACE_NAMES[i], &desc.surface_indices[i], error)) {
            return fail_within(error, "%s: the handling tests need %s: ", surfaces->path,
                               SURFACE_NAMES[i]);
        }
    }
    out->class_name = desc.aims->name;
    run_trials(desc, VEHICLE_SUBSTEPS, &out->usual);
    run_trials(desc, 2 * VEHICLE_SUBSTEPS, &out->fine);

    out->changes.count = 0;
    for (int i = 0; i < COUNT_OF(STEADY); i++) {
        float usual = measures_find(&out->usual, STEADY[i].source)->value;
        float fine = measures_find(&out->fine, STEADY[i].source)->value;
        float percent = fine == usual ? 0 : 100 * fabsf(fine / usual - 1);
        measures_add(&out->changes,
                     (Measure){STEADY[i].key, STEADY[i].label, percent, 0, MOST_CHANGE_PERCENT});
    }
    return true;
}
