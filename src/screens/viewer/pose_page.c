/* pose_page.c: sliders that work a car's suspension, wheels, paint and damage. */

#include "screens/viewer/cards.h"
#include "screens/viewer/pages.h"
#include "ui/slider.h"
#include "view/hud/readout.h"

#define MM_PER_M 1000
#define PERCENT 100

/* The corners of the colour wheel, and red again. */
#define TRACK_COLOURS 7

typedef enum {
    ROW_TRAVEL,
    ROW_CYCLE,
    ROW_STEER,
    ROW_SPEED,
    ROW_BRAKE,
    ROW_HUE,
    ROW_SATURATION,
    ROW_BRIGHTNESS,
    ROW_DUST,
    ROW_MUD,
    ROW_DAMAGE,
    ROW_COUNT
} Row;

#define ROW(member, name, least, most, by)                                                         \
    { {.label = (name), .low = (least), .high = (most), .step = (by)}, offsetof(Exhibit, member) }

static const struct {
    SliderDef def;
    size_t offset;
} ROWS[ROW_COUNT] = {
    ROW(travel, "Travel", -1, 1, 0.1f),
    ROW(cycle_hz, "Cycle", 0, EXHIBIT_MOST_CYCLE_HZ, 0.1f),
    ROW(steer, "Steering", -1, 1, 0.1f),
    ROW(speed_kmh, "Spin", 0, EXHIBIT_MOST_SPEED_KMH, 5),
    ROW(brake, "Brake", 0, 1, 0.25f),
    ROW(hue_deg, "Paint", 0, 360, 10),
    ROW(saturation, "Saturation", 0, 1, 0.05f),
    ROW(brightness, "Brightness", 0, 1, 0.05f),
    ROW(dust, "Dust", 0, 1, 0.05f),
    ROW(mud, "Mud", 0, 1, 0.05f),
    ROW(damage, "Damage", 0, 1, 0.05f),
};

static float *value_of(Exhibit *exhibit, Row row) {
    return (float *)((char *)exhibit + ROWS[row].offset);
}

static Readout reading_of(const CarTuning *tuning, Row row, float value) {
    float bump_mm = MM_PER_M * tuning->axles[AXLE_FRONT].suspension.travel_m / 2;
    long steer_deg = lroundf(fabsf(value) * tuning->steering.lock_deg);
    const char *side = value < 0 ? " L" : " R";
    switch (row) {
    case ROW_TRAVEL:
        return readout_printf("%ld mm", lroundf(value * bump_mm));
    case ROW_CYCLE:
        return readout_printf(value > 0 ? "%.1f Hz" : "Off", (double)value);
    case ROW_STEER:
        return readout_printf("%ld°%s", steer_deg, steer_deg > 0 ? side : "");
    case ROW_SPEED:
        return readout_printf("%ld km/h", lroundf(value));
    case ROW_HUE:
        return readout_printf("%ld°", lroundf(value));
    default:
        return readout_printf("%ld%%", lroundf(value * PERCENT));
    }
}

/* What the paint would be at places along a slider. The hues stay bright, even of a black car. */
static void list_paints(Exhibit exhibit, Row row, Colour *colours) {
    if (row == ROW_HUE) {
        exhibit.saturation = exhibit.brightness = 1;
    }
    for (int i = 0; i < TRACK_COLOURS; i++) {
        *value_of(&exhibit, row) = ROWS[row].def.high * (float)i / (TRACK_COLOURS - 1);
        colours[i] = readout_paint(exhibit_paint_linear(&exhibit));
    }
}

void pose_page(ViewerScreen *screen, Gui *gui) {
    Exhibit *exhibit = &screen->controls.exhibit;
    for (Row row = 0; row < ROW_COUNT; row++) {
        if (row == ROW_TRAVEL || row == ROW_HUE) {
            widget_heading(gui, row == ROW_HUE ? "FINISH" : "MOTION");
        }
        SliderDef def = ROWS[row].def;
        Colour paints[TRACK_COLOURS];
        if (row >= ROW_HUE && row <= ROW_BRIGHTNESS) {
            list_paints(*exhibit, row, paints);
            def.colours = paints;
            def.colour_count = TRACK_COLOURS;
        }
        float *value = value_of(exhibit, row);
        bool changed = viewer_slider(gui, &def, value, *value_of(&screen->first.exhibit, row),
                                     reading_of(&screen->piece->car.tuning, row, *value).text,
                                     "choosing a slider puts it back");
        exhibit->cycle_hz = changed && row == ROW_TRAVEL ? 0 : exhibit->cycle_hz;
    }
    card_of_car(gui, &screen->piece->car);
}
