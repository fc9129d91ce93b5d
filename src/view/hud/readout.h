/* readout.h: a race's values as the interface shows them. */
#pragma once

#include "core/draw_list.h"
#include "core/error.h"
#include "settings/settings.h"

/* Short text that is passed by value, so that a call can stand among another's arguments. */
typedef struct {
    char text[48];
} Readout;

/* What is too long ends after the last whole letter that fits. */
Readout readout_printf(const char *format, ...) PRINTF_LIKE(1);

/* "1:23.45", to the nearest hundredth. */
Readout readout_time(float time_s);

/* The same, but dashes for 0, which is a lap that has not been driven. */
Readout readout_lap_time(float time_s);

/* "+1.23", or "+1:02.34" from a minute up. */
Readout readout_gap(float gap_s);

/* "+0.42" or "−1.07". */
Readout readout_difference(float difference_s);

/* "1.2", to the nearest tenth, or "1:02" from a minute up. */
Readout readout_interval(float gap_s);

/* "17:05", from hours. */
Readout readout_hour(float time_h);

/* "1ST", "12TH". */
Readout readout_place(int position);

/* "R", "N", "1". */
Readout readout_gear(int gear);

typedef struct {
    const char *name;
    float size; /* in metres, or in metres a second */
} Measure;

typedef struct {
    Measure speed;
    Measure near;
    Measure far;
} Measures;

/* Metric or imperial, as the player has chosen. */
const Measures *readout_measures(const Settings *settings);

/* From linear RGB. */
Colour readout_paint(Vec3 paint);
