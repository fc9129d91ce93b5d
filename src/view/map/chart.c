#include "view/map/chart.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

/* In pixels. */
#define LEFT_MARGIN 44.0f
#define RIGHT_MARGIN 48.0f
#define TOP_MARGIN 56.0f
#define BOTTOM_MARGIN 44.0f
#define STEP 2.0f
#define TRACE_WIDTH 3.0f
#define TEXT_SIZE 17.0f
#define GAP 8.0f
#define LEAST_MARK_GAP 90.0f

#define GRID_KMH 50
#define HILL_SHARE 0.55f /* of the plot's height */
#define LEAST_HILL_M 20.0f
#define HILL_OPACITY 0.6f
#define METRES_PER_KM 1000

static const float MARK_STEPS_M[] = {50, 100, 200, 500, 1000, 2000, 5000, 10000};

typedef struct {
    const MapSheet *sheet;
    Rect plot;
    float length_m;
} Chart;

static Vec2 point_at(const Chart *chart, float raced_m, float speed_mps) {
    float share = speed_mps / greater(chart->sheet->notes.fastest_mps, 1);
    return v2(chart->plot.x + chart->plot.width * raced_m / chart->length_m,
              rect_bottom(chart->plot) - chart->plot.height * share);
}

static LineNode node_at(const Chart *chart, float raced_m) {
    const MapSubject *subject = chart->sheet->subject;
    return racing_line_at(subject->line, subject->track->start_m + raced_m);
}

static void draw_grid(const Chart *chart) {
    Canvas *canvas = chart->sheet->canvas;
    TextStyle style = text_coloured(text_label(TEXT_SIZE, ALIGN_RIGHT), THEME_TEXT_DIM);
    for (int kmh = 0; (float)kmh < chart->sheet->notes.fastest_mps * KMH_PER_MPS; kmh += GRID_KMH) {
        Vec2 at = point_at(chart, 0, (float)kmh / KMH_PER_MPS);
        shape_rect(canvas, (Rect){at.x, at.y, chart->plot.width, 1}, THEME_SHEEN);
        text_draw(canvas, style, v2(at.x - GAP, at.y), readout_printf("%d", kmh).text);
    }
    int choice = 0;
    while (choice < COUNT_OF(MARK_STEPS_M) - 1 &&
           MARK_STEPS_M[choice] / chart->length_m * chart->plot.width < LEAST_MARK_GAP) {
        choice++;
    }
    style.align = ALIGN_CENTRE;
    for (int i = 1; MARK_STEPS_M[choice] * (float)i < chart->length_m; i++) {
        float raced_m = MARK_STEPS_M[choice] * (float)i;
        Vec2 at = point_at(chart, raced_m, 0);
        shape_rect(canvas, (Rect){at.x, at.y, 1, GAP}, THEME_RULE);
        text_draw(canvas, style, v2(at.x, at.y + GAP + TEXT_SIZE - GAP / 2),
                  readout_printf("%g km", raced_m / METRES_PER_KM).text);
    }
}

static void draw_traces(const Chart *chart) {
    const Notes *notes = &chart->sheet->notes;
    Range heights_m = notes->heights_m;
    float hill_m = greater(heights_m.high - heights_m.low, LEAST_HILL_M);
    int steps = (int)(chart->plot.width / STEP);
    float step_m = chart->length_m / (float)steps;
    for (int i = 0; i < steps; i++) {
        float share = (node_at(chart, step_m * (float)i).position.y - heights_m.low) / hill_m;
        Vec2 foot = point_at(chart, step_m * (float)i, 0);
        float height_px = GAP + HILL_SHARE * chart->plot.height * share;
        float width_px = chart->plot.width / (float)steps;
        shape_rect(chart->sheet->canvas, (Rect){foot.x, foot.y - height_px, width_px, height_px},
                   colour_faded(THEME_RULE, HILL_OPACITY));
    }
    for (int i = 0; i < steps; i++) {
        Vec2 points[3];
        for (int j = 0; j < COUNT_OF(points); j++) {
            float raced_m = step_m * (float)int_min(i + j, steps);
            points[j] = point_at(chart, raced_m, node_at(chart, raced_m).speed_mps);
        }
        Colour colour = map_speed_colour(notes, node_at(chart, step_m * (float)i).speed_mps);
        shape_polyline(chart->sheet->canvas, points, i + 1 < steps ? 3 : 2, false,
                       (Stroke){TRACE_WIDTH, colour});
    }
}

static void number_corners(const Chart *chart) {
    const Notes *notes = &chart->sheet->notes;
    float free_px = 0;
    for (const Note *note = notes->list; note < notes->list + notes->count; note++) {
        Vec2 at = point_at(chart, note->distance_m - chart->sheet->subject->track->start_m,
                           note->speed_mps);
        if (note->kind == NOTE_CORNER && at.x > free_px) {
            free_px =
                at.x + GAP +
                text_draw(chart->sheet->canvas, text_display(TEXT_SIZE, ALIGN_CENTRE),
                          v2(at.x, at.y + TEXT_SIZE), readout_printf("%d", note->number).text);
        }
    }
}

void chart_draw(const MapSheet *sheet, Rect area) {
    const Track *track = sheet->subject->track;
    Chart chart = {
        .sheet = sheet,
        .plot = {area.x + LEFT_MARGIN, area.y + TOP_MARGIN, area.width - LEFT_MARGIN - RIGHT_MARGIN,
                 area.height - TOP_MARGIN - BOTTOM_MARGIN},
        .length_m = track->finish_m - track->start_m,
    };
    shape_rect(sheet->canvas, area, THEME_INK);
    text_draw(sheet->canvas, text_caption(TEXT_SIZE, ALIGN_LEFT),
              v2(chart.plot.x, area.y + TOP_MARGIN / 2), "SPEED IN KM/H, OVER THE ROAD'S HEIGHT");
    draw_grid(&chart);
    draw_traces(&chart);
    number_corners(&chart);
}
