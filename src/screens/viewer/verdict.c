#include "screens/viewer/verdict.h"

#include "session/handling/handling.h"

const VerdictFigure VERDICT_FIGURE_LIST[VERDICT_FIGURES] = {
    {"0 TO 100", "s", 1, "launch_s"},    {"TOP SPEED", "km/h", 0, "top_speed_kmh"},
    {"100 TO 0", "m", 1, "braking_m"},   {"CORNERING", "g", 2, "circle_g"},
    {"ROLL", "°", 1, "circle_roll_deg"}, {"2 M DROP", "% travel", 0, "drop_travel_percent"},
};

bool verdict_measure(const Car *car, const Surfaces *surfaces, Trials *out, Error *error) {
    HandlingReport report;
    if (!handling_measure(car, surfaces, &report, error)) {
        return false;
    }
    *out = (Trials){report.class_name, .aims = report.usual.count};
    for (int i = 0; i < report.usual.count; i++) {
        out->aims_met += measure_passes(&report.usual.items[i]);
    }
    for (int i = 0; i < VERDICT_FIGURES; i++) {
        const Measure *measure = measures_find(&report.usual, VERDICT_FIGURE_LIST[i].key);
        out->values[i] = measure->value;
        out->met[i] = measure_passes(measure);
    }
    return true;
}
