#include "view/hud/places.h"

#include "view/hud/names.h"

/* In units. */
#define COUNTER_HEIGHT 70.0f
#define COUNTER_SIZE 66.0f
#define LAP_COUNTER_SIZE 40.0f
#define TOTAL_SIZE 25.0f
#define CAPTION_RISE 18.0f
#define CAPTION_INDENT 7.0f /* follows the slant */
#define STAGE_WIDTH 134.0f
#define STAGE_SIZE 34.0f
#define STAGE_BAR_RISE 11.0f
#define RIVAL_LEAST_WIDTH 184.0f
#define RIVAL_PADDING 11.0f
#define RIVAL_NAME_LEFT 28.0f
#define RIVAL_NAME_SIZE 17.0f
#define PERSON_SIZE 12.0f
#define ARROW_SIZE 6.5f

/* The grid's order is no gap. */
#define GAPS_FROM_S 4.0f
#define GAPS_FADE_S 0.4f
#define CLOSE_S 1.0f

typedef struct {
    const char *caption;
    int count;
    int total;
    float size; /* of the count; a small one stands under the caption, a large one beside it */
} Counter;

/* "3/8" on a panel that starts at `left`. Returns where it ends. */
static float draw_counter(const Hud *hud, float left, Counter counter) {
    Canvas *canvas = hud->canvas;
    float unit = hud->unit_px;
    TextStyle tallest = text_display(COUNTER_SIZE * unit, ALIGN_RIGHT);
    TextStyle count_style = text_display(counter.size * unit, ALIGN_RIGHT);
    TextStyle total_style =
        text_coloured(text_display(TOTAL_SIZE * unit, ALIGN_LEFT), THEME_TEXT_DIM);
    Readout count = readout_printf("%d", counter.count);
    Readout total = readout_printf("/%d", counter.total);

    float count_width = text_width_px(canvas, count_style, count.text);
    float width = count_width + text_width_px(canvas, total_style, total.text);
    Rect panel = {left, hud->safe.y, width + 2 * (HUD_PADDING + HUD_GAP) * unit,
                  COUNTER_HEIGHT * unit};
    shape_panel(canvas, panel, THEME_GLASS);

    float join = left + HUD_PADDING * unit + count_width;
    float middle = rect_centre(panel).y;
    text_draw(canvas, count_style, v2(join, middle + text_baseline_drop_px(tallest, count_style)),
              count.text);
    text_draw(canvas, total_style,
              v2(join + HUD_GAP * unit / 2, middle + text_baseline_drop_px(tallest, total_style)),
              total.text);
    float caption_left =
        (counter.size < COUNTER_SIZE ? join - count_width : join) + CAPTION_INDENT * unit;
    panel_caption(hud, v2(caption_left, middle - CAPTION_RISE * unit), ALIGN_LEFT, counter.caption);
    return rect_right(panel);
}

/* How far is left to go, over a bar that fills. Returns where it ends. */
static float draw_stage_progress(const Hud *hud, float left) {
    float unit = hud->unit_px;
    float stage_m = hud->frame->lap_m;
    float done_m = hud->car->finished ? stage_m : clamp(hud->car->progress_m, 0, stage_m);
    Rect panel = {left, hud->safe.y, STAGE_WIDTH * unit, COUNTER_HEIGHT * unit};
    shape_panel(hud->canvas, panel, THEME_GLASS);

    const Measures *measures = readout_measures(hud->race->settings);
    Vec2 at = v2(left + HUD_PADDING * unit, rect_centre(panel).y + HUD_GAP * unit);
    TextStyle large = text_display(STAGE_SIZE * unit, ALIGN_LEFT);
    TextStyle small = text_coloured(text_display(HUD_ROW_SIZE * unit, ALIGN_LEFT), THEME_TEXT_DIM);
    panel_caption(hud, v2(at.x + CAPTION_INDENT * unit, panel.y + HUD_CAPTION_SIZE * unit),
                  ALIGN_LEFT, "TO GO");
    Readout to_go = readout_printf("%.2f", (stage_m - done_m) / measures->far.size);
    at.x += text_draw(hud->canvas, large, at, to_go.text) + HUD_GAP * unit;
    text_draw(hud->canvas, small, v2(at.x, at.y + text_baseline_drop_px(large, small)),
              measures->far.name);

    Rect bar = {left + (HUD_PADDING - CAPTION_INDENT / 2) * unit,
                rect_bottom(panel) - STAGE_BAR_RISE * unit, panel.width - 2 * HUD_PADDING * unit,
                HUD_GAP * unit};
    shape_rect(hud->canvas, bar, THEME_RULE);
    bar.width *= done_m / greater(stage_m, 1);
    shape_rect(hud->canvas, bar, THEME_ACCENT);
    return rect_right(panel);
}

/* -1 if that place is empty, or its car is out of the race. */
static int car_in_position(const RaceFrame *frame, int position) {
    for (int i = 0; i < frame->car_count; i++) {
        if (frame->cars[i].position == position && !frame->cars[i].damage.wrecked) {
            return i;
        }
    }
    return -1;
}

/* Gives the row, or `above` if nobody holds that place. */
static Rect draw_rival(const Hud *hud, Rect above, int position) {
    const RaceFrame *frame = hud->frame;
    int rival = car_in_position(frame, position);
    if (rival < 0) {
        return above;
    }
    float unit = hud->unit_px;
    bool ahead = position < hud->car->position;
    float gap_s = timing_gap_s(hud->race->timing, frame, ahead ? rival : hud->index,
                               ahead ? hud->index : rival);
    const Entrant *entrant = &hud->race->entrants[rival];
    Rect row = panel_under(hud, above, HUD_ROW_HEIGHT);
    Rect paint = {row.x - (HUD_GAP + HUD_MARK_WIDTH) * unit, row.y, HUD_MARK_WIDTH * unit,
                  row.height};
    shape_panel(hud->canvas, paint, readout_paint(entrant->paint));
    shape_panel(hud->canvas, row, THEME_GLASS);

    float middle = rect_centre(row).y;
    Colour urgency = gap_s < CLOSE_S ? THEME_ACCENT : THEME_TEXT;
    shape_arrow(hud->canvas, v2(row.x + (RIVAL_PADDING + ARROW_SIZE / 2) * unit, middle),
                ARROW_SIZE * unit, ahead ? 0 : PI, THEME_TEXT_DIM);
    float right = rect_right(row) - RIVAL_PADDING * unit;
    TextStyle figure = text_coloured(text_display(HUD_ROW_SIZE * unit, ALIGN_RIGHT), urgency);
    right -= text_draw(hud->canvas, figure, v2(right, middle), readout_interval(gap_s).text);

    TextStyle name = text_label(RIVAL_NAME_SIZE * unit, ALIGN_LEFT);
    float left = row.x + RIVAL_NAME_LEFT * unit;
    if (entrant->remote) {
        names_draw_person(hud->canvas, v2(left + PERSON_SIZE * unit / 2, middle),
                          PERSON_SIZE * unit, THEME_ACCENT);
        left += (PERSON_SIZE + HUD_GAP) * unit;
    }
    name.most_width_px = greater(right - left - HUD_GAP * unit, 1);
    text_draw(hud->canvas, name, v2(left, middle), entrant->name);
    return row;
}

Rect places_draw(const Hud *hud) {
    const RaceFrame *frame = hud->frame;
    float unit = hud->unit_px;
    float height = COUNTER_HEIGHT * unit;
    Rect mark = {hud->safe.x + THEME_SLANT * height, hud->safe.y, HUD_MARK_WIDTH * unit, height};
    shape_panel(hud->canvas, mark, THEME_ACCENT);

    Rect panels = {rect_right(mark) + HUD_GAP * unit, mark.y, 0, height};
    float left = panels.x;
    if (hud_race_has_places(hud->race)) {
        Counter position = {"POS", hud->car->position, frame->car_count, COUNTER_SIZE};
        left = draw_counter(hud, left, position) + HUD_GAP * unit;
    }
    Counter lap = {"LAP", int_clamp(hud->car->laps_done + 1, 1, frame->laps), frame->laps,
                   LAP_COUNTER_SIZE};
    float right = hud_race_has_laps(hud->race) ? draw_counter(hud, left, lap)
                                               : draw_stage_progress(hud, left);
    panels.width = right - panels.x;

    Rect row = panels;
    bool running = !hud->car->finished && !hud->car->damage.wrecked;
    if (hud_race_has_places(hud->race) && running && !hud->race->brief) {
        row.width = greater(row.width, RIVAL_LEAST_WIDTH * unit);
        canvas_set_opacity(hud->canvas,
                           smooth_ramp(GAPS_FROM_S, GAPS_FROM_S + GAPS_FADE_S, frame->time_s));
        row = draw_rival(hud, row, hud->car->position - 1);
        row = draw_rival(hud, row, hud->car->position + 1);
        canvas_set_opacity(hud->canvas, 1);
    }
    return panel_join(panel_join(mark, panels), row);
}
