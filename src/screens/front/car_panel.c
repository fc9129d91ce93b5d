#include "screens/front/car_panel.h"

#include "sim/vehicle/engine.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "ui/widgets.h"
#include "view/hud/readout.h"

/* In units. */
#define MOST_WIDTH 640.0f
#define LEAST_ONE_ROW_WIDTH 500.0f
#define PADDING 18.0f
#define KIND_MIDDLE 22.0f
#define WORDS_TOP 34.0f
#define WORDS_SIZE 18.0f
#define WORDS_LINE 24.0f
#define FIGURE_SIZE 28.0f
#define FIGURE_HEIGHT 76.0f
#define CAPTION_MIDDLE 20.0f /* these three are from a figure's top */
#define FIGURE_MIDDLE 45.0f
#define BAR_TOP 64.0f
#define BAR_HEIGHT 7.0f
#define BAR_GAP 2.0f

#define BAR_STEPS 10
#define POWER_SAMPLES 40

typedef struct {
    const char *name;
    float si; /* of one of it */
} Unit;

static const struct {
    const char *caption;
    Unit metric;
    Unit imperial;
} FIGURES[FIGURE_COUNT] = {
    [FIGURE_POWER] = {"POWER", {"hp", 745.7f}, {"hp", 745.7f}},
    [FIGURE_MASS] = {"WEIGHT", {"kg", 1}, {"lb", 0.45359f}},
    [FIGURE_TRAVEL] = {"TRAVEL", {"cm", 0.01f}, {"in", 0.0254f}},
    [FIGURE_GEARED_SPEED] = {"GEARED TO", {"km/h", 1 / KMH_PER_MPS}, {"mph", 0.44704f}},
};

static float peak_power_w(const EngineDef *engine) {
    float peak_w = 0;
    for (int i = 1; i <= POWER_SAMPLES; i++) {
        float rpm = engine->limit_rpm * (float)i / POWER_SAMPLES;
        peak_w = greater(peak_w, engine_peak_nm(engine, rpm) * rpm / RPM_PER_RADPS);
    }
    return peak_w;
}

static float geared_speed_mps(const CarEntry *entry, CarSetup setup) {
    if (!entry->car) {
        return 0;
    }
    CarTuning tuning = entry->car->tuning;
    car_setup_apply(setup, &tuning);
    const GearboxDef *gearbox = &tuning.gearbox;
    float ratio = gearbox->ratios.values[gearbox->ratios.count - 1] * gearbox->final_ratio;
    return tuning.engine.limit_rpm / RPM_PER_RADPS / ratio * entry->car->shape.wheel_radius_m;
}

float car_figure(const CarEntry *entry, CarSetup setup, Figure figure) {
    const CarTuning *tuning = entry->car ? &entry->car->tuning : &entry->tuning;
    switch (figure) {
    case FIGURE_POWER:
        return peak_power_w(&tuning->engine);
    case FIGURE_MASS:
        return tuning->mass_kg;
    case FIGURE_TRAVEL:
        return greater(tuning->axles[AXLE_FRONT].suspension.travel_m,
                       tuning->axles[AXLE_REAR].suspension.travel_m);
    default:
        return geared_speed_mps(entry, setup);
    }
}

static float most_of(const Catalogue *catalogue, Figure figure) {
    float most = 0;
    for (int i = 0; i < catalogue->car_count; i++) {
        if (!catalogue->cars[i].listing.problem) {
            most = greater(most, car_figure(&catalogue->cars[i], (CarSetup){.gearing = 1}, figure));
        }
    }
    return most;
}

static void draw_bar(const Gui *gui, Rect area, float share) {
    float pitch = area.width / BAR_STEPS;
    for (int i = 0; i < BAR_STEPS; i++) {
        Rect step = {area.x + pitch * (float)i, area.y, pitch - BAR_GAP, area.height};
        bool lit = (float)i + 0.5f < share * BAR_STEPS;
        shape_panel(gui->canvas, gui_px(gui, step), lit ? THEME_ACCENT : THEME_RULE);
    }
}

static Readout kind_of(const CarTuning *tuning) {
    return readout_printf("%d cylinders%s  ·  %s drive", tuning->engine.cylinders,
                          tuning->engine.turbo_gain > 0 ? ", turbo" : "",
                          tuning->drive.layout == DRIVE_REAR ? "rear" : "four-wheel");
}

static void draw_figure(const Gui *gui, Rect area, const char *caption, float value, Unit unit) {
    TextStyle style = text_display(FIGURE_SIZE, ALIGN_LEFT);
    TextStyle small = text_coloured(text_label(PAGE_SMALL_SIZE, ALIGN_LEFT), THEME_TEXT_DIM);
    widget_text(gui, text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT), v2(area.x, area.y + CAPTION_MIDDLE),
                caption);
    Vec2 at = v2(area.x, area.y + FIGURE_MIDDLE);
    at.x += widget_text(gui, style, at, readout_printf("%.0f ", (double)(value / unit.si)).text);
    at.y += text_baseline_drop_px(style, small);
    widget_text(gui, small, at, unit.name);
}

/* A narrow panel has two lines of words, and two rows of figures. */
void car_panel_draw(const Gui *gui, const Catalogue *catalogue, int car, CarSetup setup,
                    bool imperial, Rect room) {
    const CarEntry *entry = &catalogue->cars[car];
    float width = lesser(room.width, MOST_WIDTH);
    int rows = width < LEAST_ONE_ROW_WIDTH ? 2 : 1;
    float words_height = WORDS_LINE * (width < MOST_WIDTH ? 2.0f : 1.0f);
    float height = WORDS_TOP + words_height + FIGURE_HEIGHT * (float)rows + PADDING / 2;
    Rect rect = {rect_right(room) - width, rect_bottom(room) - height, width, height};
    shape_rect(gui->canvas, gui_px(gui, rect), THEME_GLASS);
    widget_text(gui, text_coloured(text_label(WORDS_SIZE, ALIGN_LEFT), THEME_ACCENT),
                v2(rect.x + PADDING, rect.y + KIND_MIDDLE), kind_of(&entry->tuning).text);
    Rect words = {rect.x + PADDING, rect.y + WORDS_TOP, width - 2 * PADDING, words_height};
    widget_paragraph(gui, text_label(WORDS_SIZE, ALIGN_LEFT), words, entry->tuning.description);

    int columns = FIGURE_COUNT / rows;
    float pitch = (rect.width - PADDING) / (float)columns;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        float value = car_figure(entry, setup, figure);
        if (value <= 0) {
            continue;
        }
        Unit unit = imperial ? FIGURES[figure].imperial : FIGURES[figure].metric;
        int row = (int)figure / columns;
        Rect area = {words.x + pitch * (float)((int)figure % columns),
                     rect_bottom(words) + FIGURE_HEIGHT * (float)row, pitch - PADDING,
                     FIGURE_HEIGHT};
        draw_figure(gui, area, FIGURES[figure].caption, value, unit);
        draw_bar(gui, (Rect){area.x, area.y + BAR_TOP, area.width, BAR_HEIGHT},
                 value / most_of(catalogue, figure));
    }
}
