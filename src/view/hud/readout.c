#include "view/hud/readout.h"

#include "content/sun.h"
#include "ui/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define HUNDREDTHS_PER_SECOND 100
#define HUNDREDTHS_PER_MINUTE 6000
#define SECONDS_PER_MINUTE 60
#define LONGEST_IN_TENTHS_S 59.95f
#define DISPLAY_GAMMA 2.2f

Readout readout_printf(const char *format, ...) {
    char longer[2 * sizeof(Readout)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(longer, sizeof longer, format, arguments);
    va_end(arguments);

    while (strlen(longer) >= sizeof(Readout)) {
        text_rub_out(longer);
    }
    Readout readout = {0};
    memcpy(readout.text, longer, strlen(longer));
    return readout;
}

static long hundredths_of(float time_s) {
    return lroundf(greater(time_s, 0) * HUNDREDTHS_PER_SECOND);
}

Readout readout_time(float time_s) {
    long hundredths = hundredths_of(time_s);
    return readout_printf("%ld:%02ld.%02ld", hundredths / HUNDREDTHS_PER_MINUTE,
                          hundredths % HUNDREDTHS_PER_MINUTE / HUNDREDTHS_PER_SECOND,
                          hundredths % HUNDREDTHS_PER_SECOND);
}

Readout readout_lap_time(float time_s) {
    return time_s > 0 ? readout_time(time_s) : readout_printf("–:––.––");
}

Readout readout_gap(float gap_s) {
    long hundredths = hundredths_of(gap_s);
    if (hundredths >= HUNDREDTHS_PER_MINUTE) {
        return readout_printf("+%s", readout_time(gap_s).text);
    }
    return readout_printf("+%ld.%02ld", hundredths / HUNDREDTHS_PER_SECOND,
                          hundredths % HUNDREDTHS_PER_SECOND);
}

Readout readout_difference(float difference_s) {
    Readout size = readout_gap(fabsf(difference_s));
    return difference_s < 0 ? readout_printf("−%s", size.text + 1) : size;
}

Readout readout_interval(float gap_s) {
    long seconds = lroundf(gap_s);
    return gap_s < LONGEST_IN_TENTHS_S ? readout_printf("%.1f", gap_s)
                                       : readout_printf("%ld:%02ld", seconds / SECONDS_PER_MINUTE,
                                                        seconds % SECONDS_PER_MINUTE);
}

const Measures *readout_measures(const Settings *settings) {
    static const Measures MEASURES[] = {
        [UNITS_KMH] = {{"km/h", 1 / KMH_PER_MPS}, {"m", 1}, {"km", 1000}},
        [UNITS_MPH] = {{"mph", 0.44704f}, {"yd", 0.9144f}, {"mi", 1609.344f}},
    };
    return &MEASURES[settings->ui.units];
}

Readout readout_hour(float time_h) {
    const int minutes_per_hour = 60;
    int minutes =
        (int)lroundf(time_h * (float)minutes_per_hour) % (HOURS_PER_DAY * minutes_per_hour);
    return readout_printf("%02d:%02d", minutes / minutes_per_hour, minutes % minutes_per_hour);
}

Readout readout_place(int position) {
    /* The field is too small to reach 21st. */
    static const char *const ENDINGS[] = {"TH", "ST", "ND", "RD"};
    bool irregular = position > 0 && position < COUNT_OF(ENDINGS);
    return readout_printf("%d%s", position, ENDINGS[irregular ? position : 0]);
}

Readout readout_gear(int gear) {
    return gear > 0 ? readout_printf("%d", gear) : readout_printf("%s", gear < 0 ? "R" : "N");
}

static uint8_t encode(float linear) {
    return (uint8_t)lroundf(powf(saturate(linear), 1 / DISPLAY_GAMMA) * UINT8_MAX);
}

Colour readout_paint(Vec3 paint) {
    return (Colour){encode(paint.x), encode(paint.y), encode(paint.z), UINT8_MAX};
}
