#include "view/hud/hud.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/banner.h"
#include "view/hud/dial.h"
#include "view/hud/minimap.h"
#include "view/hud/standings.h"

/* The HUD is designed in units, for a view of this size. It takes more of a view that is shared or
 * has few pixels, but never so much that the view is under the tightest size. */
#define DESIGN_WIDTH 1000.0f
#define DESIGN_HEIGHT 720.0f
#define TIGHTEST_WIDTH 700.0f
#define TIGHTEST_HEIGHT 530.0f
#define READABLE_UNIT_PX 0.75f
#define SHARED_GROWTH 1.15f

/* On a very wide screen, the corners are too far from the road to glance at. */
#define WIDEST_ASPECT 2.4f
#define WIDEST_SHARED_ASPECT 3.6f

#define MARGIN_SHARE 0.042f /* of the view's shorter side */
#define SMALLEST_CAPTION_PX 8

/* In units. */
#define GAP 4.0f
#define MARK_WIDTH 8.0f
#define PADDING 17.0f
#define CAPTION_SIZE 15.0f
#define COUNTER_HEIGHT 70.0f
#define COUNTER_SIZE 66.0f
#define LAP_COUNTER_SIZE 40.0f
#define TOTAL_SIZE 25.0f
#define CAPTION_RISE 18.0f
#define CAPTION_INDENT 7.0f /* follows the slant */
#define STAGE_WIDTH 134.0f
#define STAGE_SIZE 34.0f
#define STAGE_BAR_RISE 11.0f
#define CLOCK_WIDTH 176.0f
#define CLOCK_HEIGHT 46.0f
#define CLOCK_SIZE 38.0f
#define LAP_ROW_HEIGHT 27.0f
#define LAP_ROW_SIZE 21.0f
#define BANNER_DROP 134.0f /* clears the times, and stays above the road ahead */
#define DIAL_RADIUS 96.0f
#define MAP_WIDTH 230.0f
#define MAP_HEIGHT 192.0f

#define METRES_PER_KM 1000

#define OVERVIEW_MARGIN 20.0f
#define OVERVIEW_TALLEST_ROW 48.0f
#define OVERVIEW_MAP_UNIT 1.25f
#define OVERVIEW_MAP_SHARE 0.5f

typedef struct {
    Canvas *canvas;
    const RaceFrame *frame;
    const CarFrame *car;
    Rect safe; /* the instruments stand in its corners */
    float unit_px;
} Hud;

static bool is_shared(const HudRace *race) {
    return race->frame->car_count > 1 && race->entrants[1].player >= 0;
}

static float unit_for(Rect view, bool shared) {
    float largest = rect_fit_scale(view, TIGHTEST_WIDTH, TIGHTEST_HEIGHT);
    float designed = rect_fit_scale(view, DESIGN_WIDTH, DESIGN_HEIGHT);
    return lesser(shared ? SHARED_GROWTH * designed : greater(designed, READABLE_UNIT_PX), largest);
}

static Rect safe_area(Rect view, bool shared) {
    float widest = view.height * (shared ? WIDEST_SHARED_ASPECT : WIDEST_ASPECT);
    Rect used = rect_around(rect_centre(view), lesser(view.width, widest), view.height);
    return rect_inset(used, roundf(MARGIN_SHARE * lesser(view.width, view.height)));
}

static void draw_caption(const Hud *hud, Vec2 at, Align align, const char *text) {
    float size_px = CAPTION_SIZE * hud->unit_px;
    if (size_px >= SMALLEST_CAPTION_PX) {
        text_draw(hud->canvas, text_caption(size_px, align), at, text);
    }
}

typedef struct {
    const char *caption;
    int count;
    int total;
    float size; /* of the count; a small one stands under the caption, a large one beside it */
} Counter;

/* "3/8" on a panel that starts at `left`. Returns where the next may start. */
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
    Rect panel = {left, hud->safe.y, width + (2 * PADDING + 2 * GAP) * unit, COUNTER_HEIGHT * unit};
    shape_panel(canvas, panel, THEME_GLASS);

    float join = left + PADDING * unit + count_width;
    float middle = rect_centre(panel).y;
    text_draw(canvas, count_style, v2(join, middle + text_baseline_drop_px(tallest, count_style)),
              count.text);
    text_draw(canvas, total_style,
              v2(join + GAP * unit / 2, middle + text_baseline_drop_px(tallest, total_style)),
              total.text);
    float caption_left =
        (counter.size < COUNTER_SIZE ? join - count_width : join) + CAPTION_INDENT * unit;
    draw_caption(hud, v2(caption_left, middle - CAPTION_RISE * unit), ALIGN_LEFT, counter.caption);
    return rect_right(panel) + GAP * unit;
}

/* How far is left to go, over a bar that fills. */
static void draw_stage_progress(const Hud *hud, float left) {
    float unit = hud->unit_px;
    float stage_m = hud->frame->lap_m;
    float done_m = hud->car->finished ? stage_m : clamp(hud->car->progress_m, 0, stage_m);
    Rect panel = {left, hud->safe.y, STAGE_WIDTH * unit, COUNTER_HEIGHT * unit};
    shape_panel(hud->canvas, panel, THEME_GLASS);

    Vec2 at = v2(left + PADDING * unit, rect_centre(panel).y + GAP * unit);
    TextStyle large = text_display(STAGE_SIZE * unit, ALIGN_LEFT);
    TextStyle small = text_coloured(text_display(LAP_ROW_SIZE * unit, ALIGN_LEFT), THEME_TEXT_DIM);
    draw_caption(hud, v2(at.x + CAPTION_INDENT * unit, panel.y + CAPTION_SIZE * unit), ALIGN_LEFT,
                 "TO GO");
    Readout to_go = readout_printf("%.2f", (stage_m - done_m) / METRES_PER_KM);
    at.x += text_draw(hud->canvas, large, at, to_go.text) + GAP * unit;
    text_draw(hud->canvas, small, v2(at.x, at.y + text_baseline_drop_px(large, small)), "km");

    Rect bar = {left + (PADDING - CAPTION_INDENT / 2) * unit,
                rect_bottom(panel) - STAGE_BAR_RISE * unit, panel.width - 2 * PADDING * unit,
                GAP * unit};
    shape_rect(hud->canvas, bar, THEME_RULE);
    bar.width *= done_m / greater(stage_m, 1);
    shape_rect(hud->canvas, bar, THEME_ACCENT);
}

static void draw_counters(const Hud *hud, bool has_laps) {
    const RaceFrame *frame = hud->frame;
    float height = COUNTER_HEIGHT * hud->unit_px;
    Rect mark = {hud->safe.x + THEME_SLANT * height / 2, hud->safe.y, MARK_WIDTH * hud->unit_px,
                 height};
    shape_panel(hud->canvas, mark, THEME_ACCENT);

    float left = rect_right(mark) + GAP * hud->unit_px;
    if (frame->mode == MODE_RACE && frame->car_count > 1) {
        left = draw_counter(hud, left,
                            (Counter){"POS", hud->car->position, frame->car_count, COUNTER_SIZE});
    }
    if (has_laps) {
        int lap = int_clamp(hud->car->laps_done + 1, 1, frame->laps);
        draw_counter(hud, left, (Counter){"LAP", lap, frame->laps, LAP_COUNTER_SIZE});
    } else {
        draw_stage_progress(hud, left);
    }
}

/* Draws a panel under `above`, along the same slant, and returns it. */
static Rect draw_lap_row(const Hud *hud, Rect above, const char *caption, float time_s,
                         Colour colour) {
    float unit = hud->unit_px;
    Rect row = above;
    row.y = rect_bottom(above) + greater(roundf(GAP * unit / 2), 1);
    row.height = roundf(LAP_ROW_HEIGHT * unit);
    row.x -= (rect_centre(row).y - rect_centre(above).y) * THEME_SLANT;
    shape_panel(hud->canvas, row, THEME_GLASS);

    float middle = rect_centre(row).y;
    draw_caption(hud, v2(row.x + PADDING * unit, middle), ALIGN_LEFT, caption);
    text_draw(hud->canvas, text_coloured(text_display(LAP_ROW_SIZE * unit, ALIGN_RIGHT), colour),
              v2(rect_right(row) - PADDING * unit, middle), readout_time(time_s).text);
    return row;
}

static void draw_times(const Hud *hud, bool has_laps) {
    const CarFrame *car = hud->car;
    float unit = hud->unit_px;
    float height = roundf(CLOCK_HEIGHT * unit);
    Rect mark = {rect_right(hud->safe) - THEME_SLANT * height / 2 - MARK_WIDTH * unit, hud->safe.y,
                 MARK_WIDTH * unit, height};
    Rect panel = {mark.x - (GAP + CLOCK_WIDTH) * unit, mark.y, CLOCK_WIDTH * unit, height};
    shape_panel(hud->canvas, mark, THEME_ACCENT);
    shape_panel(hud->canvas, panel, THEME_GLASS);
    text_draw(hud->canvas, text_display(CLOCK_SIZE * unit, ALIGN_CENTRE), rect_centre(panel),
              readout_time(car->finished ? car->total_s : car->lap_s).text);

    if (has_laps && car->last_lap_s > 0) {
        Rect last = draw_lap_row(hud, panel, "LAST", car->last_lap_s, THEME_TEXT);
        draw_lap_row(hud, last, "BEST", car->best_lap_s, THEME_ACCENT);
    }
}

void hud_draw(Canvas *canvas, const HudRace *race, int car, Rect view) {
    bool shared = is_shared(race);
    float unit = unit_for(view, shared);
    Rect safe = safe_area(view, shared);
    Hud hud = {canvas, race->frame, &race->frame->cars[car], safe, unit};

    if (race->frame->mode != MODE_FREE_ROAM) {
        bool has_laps = race->road->closed && race->frame->laps > 0;
        draw_counters(&hud, has_laps);
        draw_times(&hud, has_laps);
    }

    Rect map = {safe.x, rect_bottom(safe) - MAP_HEIGHT * unit, MAP_WIDTH * unit, MAP_HEIGHT * unit};
    minimap_draw(canvas, race, &(MinimapDesc){map, v2(0, 1), unit, car});

    float radius = DIAL_RADIUS * unit;
    dial_draw(canvas, hud.car, &race->entrants[car].car->tuning.engine,
              v2(rect_right(safe) - radius, rect_bottom(safe) - radius), radius);

    Banner banner = banner_for(race, car);
    banner_draw(canvas, &banner, v2(rect_centre(view).x, safe.y + BANNER_DROP * unit), unit);
}

void hud_draw_overview(Canvas *canvas, const HudRace *race, Rect area) {
    shape_rect(canvas, area, THEME_INK);
    float unit = unit_for(area, true);
    Rect inner = safe_area(area, false);
    MinimapDesc map = {inner, v2(0.5f, 0.5f), OVERVIEW_MAP_UNIT * unit, -1};

    if (race->frame->mode != MODE_FREE_ROAM) {
        map.area.width = inner.width * OVERVIEW_MAP_SHARE;
        float left = rect_right(map.area) + OVERVIEW_MARGIN * unit;
        float height =
            lesser(inner.height, OVERVIEW_TALLEST_ROW * unit * (float)race->frame->car_count);
        Rect table = {left, rect_centre(inner).y - height / 2, rect_right(inner) - left, height};
        standings_draw(canvas, race->frame, race->entrants, table);
    }
    shape_rect(canvas, map.area, THEME_SHEEN);
    minimap_draw(canvas, race, &map);
}
