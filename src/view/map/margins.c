#include "view/map/margins.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/readout.h"
#include "view/map/course.h"
#include "view/map/labels.h"
#include "view/map/relief.h"

/* In pixels. */
#define MARGIN 48.0f
#define GAP 14.0f
#define SECTION_GAP 34.0f
#define CAPTION_SIZE 17.0f
#define TITLE_SIZE 76.0f
#define LEAST_TITLE_SIZE 36.0f
#define TIME_SIZE 88.0f
#define TIME_PLATE_HEIGHT 96.0f
#define FIGURE_SIZE 42.0f
#define UNIT_SIZE 20.0f
#define RAMP_HEIGHT 16.0f
#define KEY_ROW 42.0f
#define KEY_WIDTH 96.0f
#define KEY_SIZE 21.0f
#define KEY_TICK_PITCH 7.0f
#define SWATCH_WIDTH 34.0f
#define SWATCH_HEIGHT 16.0f
#define SWATCH_EDGE 1.6f
#define PARAPET 4.0f
#define SURFACE_ROW 30.0f
#define BAR_HEIGHT 7.0f
#define NEEDLE_LENGTH 17.0f
#define COMPASS_WIDTH 74.0f

#define RAMP_STEPS 32
#define RAMP_FIGURES 5
#define KEY_TICKS 7
#define BAR_PARTS 4
#define NEEDLE_WING_RAD radians(145)
#define METRES_PER_KM 1000
#define PERCENT 100

/* What is left of the column. Each part takes its height from the top. */
typedef struct {
    const MapSheet *sheet;
    Canvas *canvas;
    Rect room;
} Column;

/* Gives the middle of the row's left end. */
static Vec2 take_row(Column *column, float height_px) {
    column->room.y += height_px;
    return v2(column->room.x, column->room.y - height_px / 2);
}

static void draw_heading(Column *column, const char *text) {
    take_row(column, SECTION_GAP);
    Vec2 at = take_row(column, CAPTION_SIZE);
    float used = text_draw(column->canvas, text_caption(CAPTION_SIZE, ALIGN_LEFT), at, text) + GAP;
    shape_rect(column->canvas, (Rect){at.x + used, at.y, greater(column->room.width - used, 0), 1},
               THEME_RULE);
    take_row(column, GAP);
}

static void draw_title(Column *column) {
    const MapSubject *subject = column->sheet->subject;
    bool closed = subject->track->road.closed;
    Readout kind = readout_printf("%s%s", closed ? "CIRCUIT" : "SPECIAL STAGE",
                                  subject->reverse ? "  ·  REVERSED" : "");
    text_draw(column->canvas, text_coloured(text_caption(UNIT_SIZE, ALIGN_LEFT), THEME_ACCENT),
              take_row(column, UNIT_SIZE), kind.text);

    TextStyle title = text_display(TITLE_SIZE, ALIGN_LEFT);
    float width_px = text_width_px(column->canvas, title, subject->track->name);
    title.size_px = clamp(floorf(TITLE_SIZE * column->room.width / (width_px + GAP)),
                          LEAST_TITLE_SIZE, TITLE_SIZE);
    title.most_width_px = column->room.width;
    text_draw(column->canvas, title, take_row(column, TITLE_SIZE + GAP), subject->track->name);

    draw_heading(column, closed ? "FLYING LAP" : "STAGE TIME");
    Vec2 at = take_row(column, TIME_PLATE_HEIGHT);
    float lean = THEME_SLANT * TIME_PLATE_HEIGHT / 2;
    Rect plate = {at.x + lean, at.y - TIME_PLATE_HEIGHT / 2, column->room.width - 2 * lean,
                  TIME_PLATE_HEIGHT};
    shape_panel(column->canvas, plate, THEME_ACCENT);
    text_draw(column->canvas, text_coloured(text_display(TIME_SIZE, ALIGN_CENTRE), THEME_INK),
              rect_centre(plate), readout_time(column->sheet->notes.time_s).text);
    TextStyle car = text_coloured(text_label(KEY_SIZE, ALIGN_LEFT), THEME_TEXT_DIM);
    car.most_width_px = column->room.width;
    text_draw(column->canvas, car, take_row(column, KEY_ROW),
              readout_printf("On the line, in the %s", subject->car_name).text);
}

typedef struct {
    const char *caption;
    Readout value;
    const char *unit;
} Figure;

static void draw_figures(Column *column) {
    const Track *track = column->sheet->subject->track;
    const Notes *notes = &column->sheet->notes;
    float length_m = track->finish_m - track->start_m;
    const Figure figures[] = {
        {"LENGTH", readout_printf("%.2f", length_m / METRES_PER_KM), "km"},
        {"HEIGHT RANGE", readout_printf("%.0f", notes->heights_m.high - notes->heights_m.low), "m"},
        {"TOP SPEED", readout_printf("%.0f", notes->fastest_mps * KMH_PER_MPS), "km/h"},
        {"AVERAGE", readout_printf("%.0f", length_m / notes->time_s * KMH_PER_MPS), "km/h"},
    };
    TextStyle large = text_display(FIGURE_SIZE, ALIGN_LEFT);
    TextStyle small = text_coloured(text_label(UNIT_SIZE, ALIGN_LEFT), THEME_TEXT_DIM);
    Vec2 row = {0};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        row = i % 2 ? v2(row.x + column->room.width / 2, row.y) : take_row(column, 2 * FIGURE_SIZE);
        text_draw(column->canvas, text_caption(CAPTION_SIZE, ALIGN_LEFT), v2(row.x, row.y - GAP),
                  figures[i].caption);
        Vec2 at = v2(row.x, row.y + FIGURE_SIZE / 2);
        at.x += text_draw(column->canvas, large, at, figures[i].value.text) + GAP / 2;
        text_draw(column->canvas, small, v2(at.x, at.y + text_baseline_drop_px(large, small)),
                  figures[i].unit);
    }
}

static void draw_speed_ramp(Column *column) {
    const Notes *notes = &column->sheet->notes;
    draw_heading(column, "SPEED, KM/H");
    Vec2 at = take_row(column, RAMP_HEIGHT);
    float step_px = column->room.width / RAMP_STEPS;
    float step_mps = (notes->fastest_mps - notes->slowest_mps) / RAMP_STEPS;
    for (int i = 0; i < RAMP_STEPS; i++) {
        float speed_mps = notes->slowest_mps + step_mps * (float)i;
        shape_gradient(
            column->canvas,
            (Rect){at.x + step_px * (float)i, at.y - RAMP_HEIGHT / 2, step_px, RAMP_HEIGHT},
            map_speed_colour(notes, speed_mps), map_speed_colour(notes, speed_mps + step_mps));
    }
    at = take_row(column, KEY_SIZE + GAP);
    for (int i = 0; i < RAMP_FIGURES; i++) {
        float share = (float)i / (RAMP_FIGURES - 1);
        Align inner = i < RAMP_FIGURES - 1 ? ALIGN_CENTRE : ALIGN_RIGHT;
        float speed_kmh = lerp(notes->slowest_mps, notes->fastest_mps, share) * KMH_PER_MPS;
        text_draw(column->canvas, text_display(KEY_SIZE, i == 0 ? ALIGN_LEFT : inner),
                  v2(at.x + share * column->room.width, at.y),
                  readout_printf("%.0f", speed_kmh).text);
    }
}

/* Gives the middle of the place for its symbol. */
static Vec2 draw_key_row(Column *column, const char *meaning) {
    Vec2 at = take_row(column, KEY_ROW);
    text_draw(column->canvas, text_label(KEY_SIZE, ALIGN_LEFT), v2(at.x + KEY_WIDTH + GAP, at.y),
              meaning);
    return v2(at.x + KEY_WIDTH / 2, at.y);
}

static void draw_swatch(Canvas *canvas, Vec2 centre, float edge_px, Colour colour) {
    shape_rect(canvas, rect_around(centre, SWATCH_WIDTH, SWATCH_HEIGHT + 2 * edge_px), THEME_TEXT);
    shape_rect(canvas, rect_around(centre, SWATCH_WIDTH, SWATCH_HEIGHT), colour);
}

static void draw_key(Column *column) {
    Canvas *canvas = column->canvas;
    const Notes *notes = &column->sheet->notes;
    Readout slowest = readout_printf("%.0f", notes->slowest_mps * KMH_PER_MPS);
    Readout fastest = readout_printf("%.0f", notes->fastest_mps * KMH_PER_MPS);
    draw_heading(column, "KEY");
    label_draw(canvas, &(Label){"#", slowest.text, map_speed_colour(notes, 0), THEME_INK},
               draw_key_row(column, "Corner, and its lowest speed"));
    label_draw(canvas, &(Label){"", fastest.text, THEME_SHEEN, map_speed_colour(notes, INFINITY)},
               draw_key_row(column, "Highest speed between corners"));
    Vec2 at = draw_key_row(column, "Braking");
    for (int i = -KEY_TICKS / 2; i <= KEY_TICKS / 2; i++) {
        float x = at.x + KEY_TICK_PITCH * (float)i;
        course_draw_braking_tick(canvas, v2(x, at.y - KEY_TICK_PITCH),
                                 v2(x, at.y + KEY_TICK_PITCH));
    }
    course_draw_jump_mark(canvas, draw_key_row(column, "Take-off"), PI / 2);
    draw_swatch(canvas, draw_key_row(column, "Bridge"), PARAPET, THEME_INK);
    shape_disc(canvas, draw_key_row(column, "Rock, tree or barrier"), KEY_TICK_PITCH,
               MAP_OBSTACLE_COLOUR);
}

static void draw_surfaces(Column *column, float bottom_px) {
    const Track *track = column->sheet->subject->track;
    const Road *road = &track->road;
    float lengths_m[MAX_SURFACES] = {0};
    for (int i = (int)(track->start_m / road->spacing_m);
         i < int_min((int)(track->finish_m / road->spacing_m), road->count); i++) {
        lengths_m[road->samples[i].surface] += road->spacing_m;
    }
    draw_heading(column, "SURFACES");
    TextStyle style = text_label(UNIT_SIZE, ALIGN_LEFT);
    style.most_width_px = column->room.width / 2 - SWATCH_WIDTH - GAP;
    Vec2 at = {0};
    for (int i = 0, shown = 0; i < track->surfaces->count && at.y < bottom_px; i++) {
        if (lengths_m[i] > 0) {
            const SurfaceDef *surface = &track->surfaces->defs[i];
            at = shown++ % 2 ? v2(at.x + column->room.width / 2, at.y)
                             : take_row(column, SURFACE_ROW);
            draw_swatch(column->canvas, v2(at.x + SWATCH_WIDTH / 2, at.y), SWATCH_EDGE,
                        course_surface_colour(surface));
            float percent = PERCENT * lengths_m[i] / (track->finish_m - track->start_m);
            text_draw(column->canvas, style, v2(at.x + SWATCH_WIDTH + GAP, at.y),
                      readout_printf("%s  %.0f%%", surface->name, percent).text);
        }
    }
}

void margins_draw_column(const MapSheet *sheet, Rect column) {
    shape_rect(sheet->canvas, column, THEME_INK);
    Column rest = {sheet, sheet->canvas, rect_inset(column, MARGIN)};
    draw_title(&rest);
    draw_figures(&rest);
    draw_speed_ramp(&rest);
    draw_key(&rest);
    draw_surfaces(&rest, rect_bottom(column) - MARGIN);
}

/* The most that is 1, 2 or 5 times a power of ten. */
static float round_down(float value) {
    float power = powf(10, floorf(log10f(value)));
    return power * (value >= 5 * power ? 5.0f : lesser(floorf(value / power), 2));
}

void margins_draw_scale(const MapSheet *sheet, Rect area) {
    Canvas *canvas = sheet->canvas;
    shape_panel(canvas, area, THEME_GLASS);
    Vec2 hub = v2(area.x + COMPASS_WIDTH / 2, rect_centre(area).y);
    float north_rad = plan_angle_rad(&sheet->plan, v3(0, 0, -1));
    Vec2 needle[] = {shape_polar(hub, NEEDLE_LENGTH, north_rad),
                     shape_polar(hub, NEEDLE_LENGTH, north_rad + NEEDLE_WING_RAD),
                     shape_polar(hub, NEEDLE_LENGTH, north_rad - NEEDLE_WING_RAD)};
    shape_polygon(canvas, needle, COUNT_OF(needle), THEME_ACCENT);
    text_draw(canvas, text_display(CAPTION_SIZE, ALIGN_CENTRE),
              v2(area.x + COMPASS_WIDTH - GAP / 2, hub.y), "N");

    float left = area.x + COMPASS_WIDTH + GAP;
    float length_m = round_down((rect_right(area) - 2 * GAP - left) / sheet->plan.px_per_m);
    float part_px = length_m * sheet->plan.px_per_m / BAR_PARTS;
    for (int i = 0; i < BAR_PARTS; i++) {
        shape_rect(canvas,
                   (Rect){left + part_px * (float)i, hub.y + BAR_HEIGHT, part_px, BAR_HEIGHT},
                   i % 2 ? THEME_RULE : THEME_TEXT);
    }
    Vec2 at = v2(left, hub.y - GAP + BAR_HEIGHT / 2);
    text_draw(canvas, text_display(KEY_SIZE, ALIGN_LEFT), at,
              readout_printf("%g m", length_m).text);
    text_draw(canvas, text_coloured(text_label(CAPTION_SIZE, ALIGN_RIGHT), THEME_TEXT_DIM),
              v2(rect_right(area) - 2 * GAP, at.y),
              readout_printf("contours %g m apart", relief_contour_step_m(sheet)).text);
}
