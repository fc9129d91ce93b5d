#include "view/hud/performance.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <stdlib.h>
#include <string.h>

#define MS_PER_S 1000.0f
#define PASS_LAG_S 0.4f

/* The graph's top doubles from this until it holds the worst frame, or this many medians, so
 * that one stall does not flatten the rest. Its middle is marked. */
#define LEAST_TOP_MS (MS_PER_S / 120)
#define MOST_TOP_MEDIANS 3.0f
#define SLOW_MEDIANS 1.5f /* a frame that takes longer is a stutter */

/* The overlay is designed in units, for a window of this size. */
#define DESIGN_WIDTH 1200.0f
#define DESIGN_HEIGHT 720.0f
#define MARGIN_SHARE 0.042f /* of the window's shorter side, as for the HUD */
#define GLASS_OPACITY 0.9f

/* In units. */
#define TOP 112.0f
#define WIDTH 384.0f
#define PADDING 12.0f
#define MARK_HEIGHT 2.0f
#define FIGURES_HEIGHT 46.0f
#define FIGURE_SIZE 25.0f
#define CAPTION_SIZE 11.0f
#define GRAPH_HEIGHT 58.0f
#define ROW_HEIGHT 12.5f
#define ROW_TEXT_SIZE 12.0f
#define NAME_WIDTH 80.0f
#define NUMBER_WIDTH 34.0f
#define BAR_HEIGHT 6.0f

#define PASS_COLUMNS 2

typedef struct {
    const char *caption;
    Readout value;
} Figure;

void performance_record(Performance *performance, float frame_s, const RenderStats *stats) {
    float *frames_ms = performance->frames_ms;
    if (performance->frame_count == PERFORMANCE_FRAMES) {
        memmove(frames_ms, frames_ms + 1, (size_t)--performance->frame_count * sizeof *frames_ms);
    }
    frames_ms[performance->frame_count++] = frame_s * MS_PER_S;

    RenderStats steadied = *stats;
    double share = lag_share(PASS_LAG_S, frame_s);
    for (int i = 0; i < int_min(stats->pass_count, performance->stats.pass_count); i++) {
        double last_ms = performance->stats.passes[i].gpu_ms;
        steadied.passes[i].gpu_ms = last_ms + (stats->passes[i].gpu_ms - last_ms) * share;
    }
    performance->stats = steadied;
}

static int compare_times(const void *a, const void *b) {
    float first = *(const float *)a;
    float second = *(const float *)b;
    return (first > second) - (first < second);
}

float performance_median_ms(const Performance *performance) {
    float sorted_ms[PERFORMANCE_FRAMES];
    memcpy(sorted_ms, performance->frames_ms, sizeof sorted_ms);
    qsort(sorted_ms, (size_t)performance->frame_count, sizeof *sorted_ms, compare_times);
    return sorted_ms[performance->frame_count / 2];
}

float performance_worst_ms(const Performance *performance) {
    float worst_ms = 0;
    for (int i = 0; i < performance->frame_count; i++) {
        worst_ms = greater(worst_ms, performance->frames_ms[i]);
    }
    return worst_ms;
}

/* To about three figures. */
static Readout readout_of(double value) {
    return readout_printf("%.*f", (value < 100) + (value < 10), value);
}

/* Cuts a strip off the top of `room`. */
static Rect take_strip(Rect *room, float height) {
    Rect strip = {room->x, room->y, room->width, height};
    room->y += height;
    return strip;
}

static void draw_figures(Canvas *canvas, const Figure *figures, int count, Rect strip, float unit) {
    TextStyle caption = text_caption(CAPTION_SIZE * unit, ALIGN_LEFT);
    TextStyle value = text_display(FIGURE_SIZE * unit, ALIGN_LEFT);
    for (int i = 0; i < count; i++) {
        float x = strip.x + strip.width * (float)i / (float)count;
        text_draw(canvas, caption, v2(x, strip.y + caption.size_px / 2), figures[i].caption);
        text_draw(canvas, value, v2(x, rect_centre(strip).y + caption.size_px / 4),
                  figures[i].value.text);
    }
}

static void draw_times(Canvas *canvas, const Performance *performance, Rect strip, float unit) {
    const RenderStats *stats = &performance->stats;
    double gpu_ms = 0;
    for (int i = 0; i < stats->pass_count; i++) {
        gpu_ms += stats->passes[i].gpu_ms;
    }
    float median_ms = performance_median_ms(performance);
    Figure figures[] = {
        {"FRAMES/S", readout_of(median_ms > 0 ? MS_PER_S / median_ms : 0)},
        {"MEDIAN MS", readout_of(median_ms)},
        {"WORST MS", readout_of(performance_worst_ms(performance))},
        {"GPU MS", readout_of(gpu_ms)},
    };
    draw_figures(canvas, figures, COUNT_OF(figures), strip, unit);
}

static void draw_graph(Canvas *canvas, const Performance *performance, Rect area, float unit) {
    float median_ms = performance_median_ms(performance);
    float held_ms = lesser(performance_worst_ms(performance), MOST_TOP_MEDIANS * median_ms);
    float top_ms = LEAST_TOP_MS * exp2f(ceilf(log2f(greater(held_ms / LEAST_TOP_MS, 1))));
    float slow_ms = SLOW_MEDIANS * median_ms;
    float width = area.width / PERFORMANCE_FRAMES;
    shape_rect(canvas, area, THEME_SHEEN);
    for (int i = 0; i < performance->frame_count; i++) {
        float frame_ms = performance->frames_ms[i];
        float height = area.height * lesser(frame_ms / top_ms, 1);
        float x = rect_right(area) - width * (float)(performance->frame_count - i);
        shape_rect(canvas, (Rect){x, rect_bottom(area) - height, width, height},
                   frame_ms > slow_ms ? THEME_DANGER : THEME_ACCENT);
    }
    float middle = rect_centre(area).y;
    TextStyle style = text_label(ROW_TEXT_SIZE * unit, ALIGN_LEFT);
    shape_rect(canvas, (Rect){area.x, middle, area.width, ceilf(unit)}, THEME_RULE);
    text_draw(canvas, style, v2(area.x + style.size_px / 3, middle - style.size_px / 2 - unit),
              readout_printf("%s ms", readout_of(top_ms / 2).text).text);
}

static void draw_pass(Canvas *canvas, PassTime pass, double longest_ms, Rect row, float unit) {
    float middle = rect_centre(row).y;
    TextStyle name = text_label(ROW_TEXT_SIZE * unit, ALIGN_LEFT);
    name.most_width_px = NAME_WIDTH * unit;
    text_draw(canvas, text_coloured(name, THEME_TEXT_DIM), v2(row.x, middle), pass.name);
    text_draw(canvas, text_label(name.size_px, ALIGN_RIGHT), v2(rect_right(row), middle),
              readout_of(pass.gpu_ms).text);

    Rect bar = {row.x + NAME_WIDTH * unit, middle - BAR_HEIGHT * unit / 2,
                row.width - (NAME_WIDTH + NUMBER_WIDTH) * unit, BAR_HEIGHT * unit};
    shape_rect(canvas, bar, THEME_SHEEN);
    bar.width *= longest_ms > 0 ? (float)(pass.gpu_ms / longest_ms) : 0;
    shape_rect(canvas, bar, THEME_TEXT);
}

static void draw_passes(Canvas *canvas, const RenderStats *stats, int rows, Rect area, float unit) {
    double longest_ms = 0;
    for (int i = 0; i < stats->pass_count; i++) {
        longest_ms = fmax(longest_ms, stats->passes[i].gpu_ms);
    }
    float stride = (area.width + PADDING * unit) / PASS_COLUMNS;
    for (int i = 0; i < stats->pass_count; i++) {
        int column = i / rows;
        Rect row = {area.x + stride * (float)column, area.y + ROW_HEIGHT * unit * (float)(i % rows),
                    stride - PADDING * unit, ROW_HEIGHT * unit};
        draw_pass(canvas, stats->passes[i], longest_ms, row, unit);
    }
}

void performance_draw(Canvas *canvas, const Performance *performance, Rect window) {
    const RenderStats *stats = &performance->stats;
    float unit = rect_fit_scale(window, DESIGN_WIDTH, DESIGN_HEIGHT);
    int rows = (stats->pass_count + PASS_COLUMNS - 1) / PASS_COLUMNS;
    float passes_height = ROW_HEIGHT * (float)rows + PADDING;
    float height = 2 * (FIGURES_HEIGHT + PADDING) + GRAPH_HEIGHT + passes_height;
    Rect panel = {window.x + roundf(MARGIN_SHARE * lesser(window.width, window.height)),
                  window.y + TOP * unit, WIDTH * unit, height * unit};
    shape_rect(canvas, panel, colour_faded(THEME_INK, GLASS_OPACITY));
    shape_rect(canvas, (Rect){panel.x, panel.y, panel.width, MARK_HEIGHT * unit}, THEME_ACCENT);

    Rect room = rect_inset(panel, PADDING * unit);
    draw_times(canvas, performance, take_strip(&room, FIGURES_HEIGHT * unit), unit);
    draw_graph(canvas, performance, take_strip(&room, GRAPH_HEIGHT * unit), unit);
    take_strip(&room, PADDING * unit);
    draw_passes(canvas, stats, rows, take_strip(&room, passes_height * unit), unit);

    Figure counts[] = {
        {"DRAW CALLS", readout_printf("%d", stats->draw_calls)},
        {"TRIANGLES", readout_printf("%d", stats->triangles)},
        {"LIGHTS", readout_printf("%d", stats->lights)},
    };
    draw_figures(canvas, counts, COUNT_OF(counts), take_strip(&room, FIGURES_HEIGHT * unit), unit);
}
