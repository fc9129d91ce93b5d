#include "view/hud/tuning_plot.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#define GRID_OPACITY 0.4f
#define STOP_OPACITY 0.8f

/* In units. */
#define TITLE_HEIGHT 22.0f
#define TITLE_DROP 13.0f /* nearer to its own plot than to the one above */
#define TITLE_SIZE 13.0f
#define NUMBER_SIZE 12.0f
#define NUMBER_GUTTER 33.0f
#define NUMBER_INSET 4.0f /* keeps those at the ends of the scale beside the field */
#define WORD_GAP 6.0f
#define TRACE_WIDTH 1.4f

/* Where the traces are drawn, and the values at its top and bottom. */
typedef struct {
    Canvas *canvas;
    Rect field;
    float low;
    float high;
    float unit_px;
} Graph;

static Rect right_of_gutter(Rect area, float unit_px) {
    float gutter = NUMBER_GUTTER * unit_px;
    return (Rect){area.x + gutter, area.y, area.width - gutter, area.height};
}

static float x_of(Rect field, float age_s) {
    return rect_right(field) - field.width * age_s / TUNING_SECONDS;
}

static float y_of(const Graph *graph, float value) {
    return graph->field.y + graph->field.height * (1 - ramp(graph->low, graph->high, value));
}

static TextStyle number_style(float unit_px, Align align) {
    return text_coloured(text_label(NUMBER_SIZE * unit_px, align), THEME_TEXT_DIM);
}

static float scale_for(const Plot *plot, const TuningHistory *history) {
    float peak = 0;
    for (int i = 0; i < plot->count; i++) {
        for (int age = 0; age < history->count; age++) {
            peak = greater(peak, fabsf(tuning_history_value(history, (int)plot->first + i, age)));
        }
    }
    float scale = plot->least_scale;
    while (scale < lesser(peak * plot->factor, plot->most_scale)) {
        scale *= 2;
    }
    return lesser(scale, plot->most_scale);
}

static void draw_title(Canvas *canvas, const Plot *plot, Rect row, float unit_px) {
    TextStyle style = text_coloured(text_caption(TITLE_SIZE * unit_px, ALIGN_LEFT), THEME_TEXT);
    Vec2 at = v2(row.x, row.y + TITLE_DROP * unit_px);
    at.x += text_draw(canvas, style, at, plot->title) + WORD_GAP * unit_px;
    text_draw(canvas, text_coloured(text_label(style.size_px, ALIGN_LEFT), THEME_TEXT_DIM), at,
              plot->unit);

    at.x = rect_right(row);
    for (int i = plot->count - 1; plot->names && i >= 0; i--) {
        style = text_coloured(text_display(TITLE_SIZE * unit_px, ALIGN_RIGHT), plot->colours[i]);
        at.x -= text_draw(canvas, style, at, plot->names[i]) + WORD_GAP * unit_px;
    }
}

static void draw_level(const Graph *graph, float value, Colour colour) {
    Rect line = {graph->field.x, floorf(y_of(graph, value)), graph->field.width,
                 greater(floorf(graph->unit_px), 1)};
    shape_rect(graph->canvas, line, colour);
}

static void draw_number(const Graph *graph, float value) {
    float inset = NUMBER_INSET * graph->unit_px;
    Vec2 at = v2(graph->field.x - inset, clamp(y_of(graph, value), graph->field.y + inset,
                                               rect_bottom(graph->field) - inset));
    text_draw(graph->canvas, number_style(graph->unit_px, ALIGN_RIGHT), at,
              readout_printf("%s%.3g", value < 0 ? "−" : "", fabsf(value)).text);
}

static void draw_grid(const Graph *graph, const Plot *plot) {
    Rect field = graph->field;
    shape_rect(graph->canvas, field, THEME_SHEEN);
    for (int second = 1; second < TUNING_SECONDS; second++) {
        Rect line = {x_of(field, (float)second), field.y, greater(floorf(graph->unit_px), 1),
                     field.height};
        shape_rect(graph->canvas, line, colour_faded(THEME_RULE, GRID_OPACITY));
    }
    float middle = (graph->low + graph->high) / 2;
    draw_level(graph, middle, THEME_RULE);
    draw_number(graph, middle);

    float furthest_stop = 0;
    for (int i = 0; i < plot->stop_count; i++) {
        furthest_stop = greater(furthest_stop, plot->stops[i]);
        draw_level(graph, plot->stops[i], colour_faded(THEME_DANGER, STOP_OPACITY));
        draw_level(graph, -plot->stops[i], colour_faded(THEME_DANGER, STOP_OPACITY));
    }
    draw_number(graph, plot->stops ? furthest_stop : graph->high);
    draw_number(graph, plot->stops ? -furthest_stop : graph->low);
}

static void draw_trace(const Graph *graph, const Plot *plot, const TuningHistory *history,
                       int index) {
    Vec2 points[TUNING_SAMPLES];
    for (int age = 0; age < history->count; age++) {
        float value = plot->factor * tuning_history_value(history, (int)plot->first + index, age);
        points[age] =
            v2(x_of(graph->field, (float)age / TUNING_SAMPLES_PER_SECOND), y_of(graph, value));
    }
    shape_polyline(graph->canvas, points, history->count, false,
                   (Stroke){TRACE_WIDTH * graph->unit_px, plot->colours[index]});
}

void tuning_plot_draw(Canvas *canvas, const Plot *plot, const TuningHistory *history, Rect area,
                      float unit_px) {
    Rect title = right_of_gutter(area, unit_px);
    title.height = TITLE_HEIGHT * unit_px;
    draw_title(canvas, plot, title, unit_px);

    float scale = scale_for(plot, history);
    Rect field = {title.x, rect_bottom(title), title.width, area.height - title.height};
    Graph graph = {canvas, field, plot->is_signed ? -scale : 0, scale, unit_px};
    draw_grid(&graph, plot);
    for (int i = 0; i < plot->count; i++) {
        draw_trace(&graph, plot, history, i);
    }
}

void tuning_plot_draw_seconds(Canvas *canvas, Rect strip, float unit_px) {
    Rect field = right_of_gutter(strip, unit_px);
    float middle = rect_centre(field).y;
    text_draw(canvas, number_style(unit_px, ALIGN_RIGHT), v2(rect_right(field), middle), "now");
    for (int second = 1; second <= TUNING_SECONDS; second++) {
        Align align = second == TUNING_SECONDS ? ALIGN_LEFT : ALIGN_CENTRE;
        text_draw(canvas, number_style(unit_px, align), v2(x_of(field, (float)second), middle),
                  readout_printf("−%d s", second).text);
    }
}
