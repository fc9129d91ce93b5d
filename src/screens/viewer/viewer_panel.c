#include "screens/viewer/viewer_panel.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <string.h>

/* In units, of which the window holds at least the design's. */
#define DESIGN_WIDTH 1080.0f
#define DESIGN_HEIGHT 720.0f
#define MARGIN 24.0f
#define PANEL_WIDTH 380.0f
#define PADDING 12.0f
#define TITLE_HEIGHT 66.0f
#define TITLE_SIZE 42.0f
#define TITLE_INDENT 36.0f
#define ROW_HEIGHT 33.5f
#define GROUP_GAP 11.0f
#define HINT_SIZE 15.0f
#define HINT_HEIGHT 21.0f

static const Rect TITLE_MARK = {18, 21, 9, 31};

#define MM_PER_M 1000
#define PERCENT 100

/* The corners of the colour wheel, and red again. */
#define TRACK_COLOURS 7

typedef struct {
    SliderDef def;
    size_t offset; /* of a float, but for the target */
    int group;
} Row;

enum {
    GROUP_MOTION,
    GROUP_COAT,
    GROUP_CAMERA
};

#define ROW(slider, group, member, name, least, most, ...)                                         \
    [SLIDER_##slider] = {{.label = (name), .low = (least), .high = (most), .step = __VA_ARGS__},   \
                         offsetof(ViewerControls, member),                                         \
                         GROUP_##group}

static const Row ROWS[SLIDER_COUNT] = {
    ROW(TRAVEL, MOTION, exhibit.travel, "Travel", -1, 1, 0.1f),
    ROW(CYCLE, MOTION, exhibit.cycle_hz, "Cycle", 0, EXHIBIT_MOST_CYCLE_HZ, 0.1f),
    ROW(STEER, MOTION, exhibit.steer, "Steering", -1, 1, 0.1f),
    ROW(SPEED, MOTION, exhibit.speed_kmh, "Spin", 0, EXHIBIT_MOST_SPEED_KMH, 5),
    ROW(BRAKE, MOTION, exhibit.brake, "Brake", 0, 1, 0.25f),
    ROW(HUE, COAT, exhibit.hue_deg, "Paint", 0, 360, 10),
    ROW(SATURATION, COAT, exhibit.saturation, "Saturation", 0, 1, 0.05f),
    ROW(BRIGHTNESS, COAT, exhibit.brightness, "Brightness", 0, 1, 0.05f),
    ROW(DUST, COAT, exhibit.dust, "Dust", 0, 1, 0.05f),
    ROW(MUD, COAT, exhibit.mud, "Mud", 0, 1, 0.05f),
    ROW(DAMAGE, COAT, exhibit.damage, "Damage", 0, 1, 0.05f),
    ROW(TARGET, CAMERA, orbit.target, "Look at", 0, ORBIT_TARGET_COUNT - 1, 1, .notched = true),
    ROW(BEARING, CAMERA, orbit.bearing_deg, "Bearing", -180, 180, 5),
    ROW(ELEVATION, CAMERA, orbit.elevation_deg, "Elevation", ORBIT_LOWEST_DEG, ORBIT_HIGHEST_DEG,
        2),
    ROW(DISTANCE, CAMERA, orbit.distance_m, "Distance", ORBIT_NEAREST_M, ORBIT_FURTHEST_M, 0.25f),
};

static const char *const HINTS[] = {
    "Drag to orbit  ·  Scroll to zoom  ·  Esc leaves",
    "Arrows choose and slide  ·  Enter resets one",
};

const SliderDef *viewer_slider_def(ViewerSlider slider) {
    return &ROWS[slider].def;
}

float viewer_slider_value(const ViewerControls *controls, ViewerSlider slider) {
    if (slider == SLIDER_TARGET) {
        return (float)controls->orbit.target;
    }
    float value;
    memcpy(&value, (const char *)controls + ROWS[slider].offset, sizeof value);
    return value;
}

void viewer_slider_set(ViewerControls *controls, ViewerSlider slider, float value) {
    if (slider == SLIDER_TARGET) {
        controls->orbit.target = (OrbitTarget)lroundf(value);
    } else {
        memcpy((char *)controls + ROWS[slider].offset, &value, sizeof value);
    }
}

static float unit_px(PixelSize window) {
    Rect all = {0, 0, (float)window.width, (float)window.height};
    return rect_fit_scale(all, DESIGN_WIDTH, DESIGN_HEIGHT);
}

Rect viewer_panel_rect(PixelSize window) {
    float unit = unit_px(window);
    Vec2 centre = v2((MARGIN + PANEL_WIDTH / 2) * unit, (float)window.height / 2);
    return rect_around(centre, PANEL_WIDTH * unit, (DESIGN_HEIGHT - 2 * MARGIN) * unit);
}

/* From units within the panel to pixels. */
static Rect placed(PixelSize window, Rect units) {
    Rect panel = viewer_panel_rect(window);
    float unit = unit_px(window);
    return (Rect){panel.x + units.x * unit, panel.y + units.y * unit, units.width * unit,
                  units.height * unit};
}

static float row_top(ViewerSlider slider) {
    return TITLE_HEIGHT + ROW_HEIGHT * (float)slider + GROUP_GAP * (float)(ROWS[slider].group + 1);
}

Rect viewer_slider_rect(PixelSize window, ViewerSlider slider) {
    return placed(window, (Rect){PADDING, row_top(slider), PANEL_WIDTH - 2 * PADDING, ROW_HEIGHT});
}

static void write_reading(const Car *car, ViewerSlider slider, float value, char *text,
                          size_t size) {
    const CarTuning *tuning = &car->tuning;
    float bump_mm = MM_PER_M * tuning->axles[AXLE_FRONT].suspension.travel_m / 2;
    long steer_deg = lroundf(fabsf(value) * tuning->steering.lock_deg);
    const char *side = value < 0 ? " L" : " R";
    switch (slider) {
    case SLIDER_TRAVEL:
        snprintf(text, size, "%ld mm", lroundf(value * bump_mm));
        break;
    case SLIDER_CYCLE:
        snprintf(text, size, value > 0 ? "%.1f Hz" : "Off", (double)value);
        break;
    case SLIDER_STEER:
        snprintf(text, size, "%ld°%s", steer_deg, steer_deg > 0 ? side : "");
        break;
    case SLIDER_SPEED:
        snprintf(text, size, "%ld km/h", lroundf(value));
        break;
    case SLIDER_TARGET:
        snprintf(text, size, "%s", value > 0 ? ORBIT_TARGET_NAMES[(int)value] : "Car");
        break;
    case SLIDER_HUE:
    case SLIDER_BEARING:
    case SLIDER_ELEVATION:
        snprintf(text, size, "%ld°", lroundf(value));
        break;
    case SLIDER_DISTANCE:
        snprintf(text, size, "%.1f m", (double)value);
        break;
    default:
        snprintf(text, size, "%ld%%", lroundf(value * PERCENT));
    }
}

/* What the paint would be at places along a slider. The hues stay bright, even of a black car. */
static void list_paints(ViewerControls controls, ViewerSlider slider, Colour *colours) {
    const SliderDef *def = &ROWS[slider].def;
    if (slider == SLIDER_HUE) {
        controls.exhibit.saturation = controls.exhibit.brightness = 1;
    }
    for (int i = 0; i < TRACK_COLOURS; i++) {
        float share = (float)i / (TRACK_COLOURS - 1);
        viewer_slider_set(&controls, slider, lerp(def->low, def->high, share));
        Vec3 paint = v3_scale(exhibit_paint_srgb(&controls.exhibit), UINT8_MAX);
        colours[i] = (Colour){(uint8_t)paint.r, (uint8_t)paint.g, (uint8_t)paint.b, UINT8_MAX};
    }
}

static void draw_rule(Canvas *canvas, PixelSize window, float top) {
    Rect rule = placed(window, (Rect){PADDING, top, PANEL_WIDTH - 2 * PADDING, 1});
    rule.height = ceilf(rule.height);
    shape_rect(canvas, rule, THEME_RULE);
}

static void draw_frame(Canvas *canvas, const char *title, PixelSize window) {
    float unit = unit_px(window);
    Rect panel = viewer_panel_rect(window);
    shape_rect(canvas, panel, THEME_GLASS);

    Rect mark = placed(window, TITLE_MARK);
    shape_panel(canvas, mark, THEME_ACCENT);
    TextStyle style = text_display(TITLE_SIZE * unit, ALIGN_LEFT);
    style.most_width_px = (PANEL_WIDTH - TITLE_INDENT - PADDING) * unit;
    text_draw(canvas, style, v2(panel.x + TITLE_INDENT * unit, rect_centre(mark).y), title);

    float top = row_top(SLIDER_COUNT - 1) + ROW_HEIGHT + GROUP_GAP / 2;
    draw_rule(canvas, window, top);
    style = text_coloured(text_label(HINT_SIZE * unit, ALIGN_CENTRE), THEME_TEXT_DIM);
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        Rect line = {0, top + GROUP_GAP + HINT_HEIGHT * (float)i, PANEL_WIDTH, HINT_HEIGHT};
        text_draw(canvas, style, rect_centre(placed(window, line)), HINTS[i]);
    }
}

void viewer_panel_draw(Canvas *canvas, const Car *car, const ViewerControls *controls,
                       ViewerSlider selected, PixelSize window) {
    draw_frame(canvas, car->tuning.name, window);
    for (ViewerSlider i = 0; i < SLIDER_COUNT; i++) {
        if (i == 0 || ROWS[i].group != ROWS[i - 1].group) {
            draw_rule(canvas, window, row_top(i) - GROUP_GAP / 2);
        }
        char reading[FIELD_TEXT_SIZE];
        Colour paints[TRACK_COLOURS];
        Slider slider = {
            .def = &ROWS[i].def,
            .value = viewer_slider_value(controls, i),
            .reading = reading,
            .selected = i == selected,
        };
        write_reading(car, i, slider.value, reading, sizeof reading);
        if (i >= SLIDER_HUE && i <= SLIDER_BRIGHTNESS) {
            list_paints(*controls, i, paints);
            slider.colours = paints;
            slider.colour_count = TRACK_COLOURS;
        }
        slider_draw(canvas, &slider, viewer_slider_rect(window, i));
    }
}
