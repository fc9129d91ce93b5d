#include "view/hud/corner_sign.h"

#include "view/hud/banner.h"

/* In units. */
#define HEIGHT 62.0f
#define TILE_WIDTH 70.0f
#define WORDS_WIDTH 112.0f
#define WORDS_INDENT 13.0f
#define NAME_SIZE 24.0f
#define NAME_RISE 13.0f
#define DISTANCE_SIZE 19.0f
#define DISTANCE_DROP 11.0f
#define BAR_HEIGHT 4.0f
#define THEN_SHARE 0.62f /* of the first one's size */
#define SLIDE 10.0f

#define ARRIVING_M 7.0f
#define LEAVING_M 4.0f
#define DISTANCE_STEP 10.0f
#define TOO_FAST_MPS 1.5f
#define LEAST_BRAKING_MPS 12.0f

/* A symbol is drawn in a square whose side is 1. */
#define SYMBOL_SHARE 0.8f /* of its tile's height */
#define STROKE_WIDTH 0.15f
#define HEAD_LENGTH 0.27f
#define HEAD_HALF_WIDTH 0.22f
#define BEND_POINTS 12
#define MOST_POINTS (BEND_POINTS + 2)

#define CAUTION ((Colour){255, 200, 40, 255})

/* An arrow runs up, bends, and runs on to its head. */
static const struct {
    const char *name;
    float lead_in;
    float radius;
    float turn_deg;
    float lead_out;
} CALLS[CALL_COUNT] = {
    [CALL_FAST] = {"FAST", 0.15f, 0.8f, 36, 0.02f},
    [CALL_MEDIUM] = {"MEDIUM", 0.22f, 0.45f, 68, 0.02f},
    [CALL_SHARP] = {"SHARP", 0.46f, 0.15f, 95, 0.24f},
    [CALL_HAIRPIN] = {"HAIRPIN", 0.5f, 0.22f, 180, 0.16f},
    [CALL_JUMP] = {"JUMP", 0.02f, 0.42f, 95, 0.02f},
};

#define JUMP_HEADING_DEG 38.0f
#define JUMP_RISE 0.17f
static const Vec2 RAMP[] = {{{-0.52f, 0.38f}}, {{0.02f, 0.1f}}, {{0.02f, 0.38f}}};

typedef struct {
    Vec2 points[MOST_POINTS];
    Vec2 head[3];
} Symbol;

static Colour colour_of(Call call) {
    const Colour colours[CALL_COUNT] = {HUD_GAIN, CAUTION, THEME_ACCENT, THEME_DANGER, THEME_TEXT};
    return colours[call];
}

/* About its own middle, with y downwards. `hand` is 1 to turn right and -1 to turn left. */
static Symbol arrow_of(Call call, float hand) {
    Symbol arrow = {0};
    float heading_rad = call == CALL_JUMP ? radians(JUMP_HEADING_DEG) : 0;
    float step_rad = radians(CALLS[call].turn_deg) / (BEND_POINTS - 1);
    arrow.points[1] = shape_polar(arrow.points[0], CALLS[call].lead_in, heading_rad);
    for (int i = 2; i <= BEND_POINTS; i++) {
        arrow.points[i] = shape_polar(arrow.points[i - 1], CALLS[call].radius * step_rad,
                                      heading_rad + hand * step_rad / 2);
        heading_rad += hand * step_rad;
    }
    Vec2 neck = shape_polar(arrow.points[BEND_POINTS], CALLS[call].lead_out, heading_rad);
    arrow.points[MOST_POINTS - 1] = shape_polar(neck, STROKE_WIDTH / 2, heading_rad);
    arrow.head[0] = shape_polar(neck, HEAD_LENGTH, heading_rad);
    arrow.head[1] = shape_polar(neck, HEAD_HALF_WIDTH, heading_rad + PI / 2);
    arrow.head[2] = shape_polar(neck, HEAD_HALF_WIDTH, heading_rad - PI / 2);
    return arrow;
}

static Vec2 middle_of(const Symbol *arrow) {
    Vec2 low = arrow->head[0];
    Vec2 high = low;
    for (int i = 0; i < MOST_POINTS + COUNT_OF(arrow->head); i++) {
        Vec2 point = i < MOST_POINTS ? arrow->points[i] : arrow->head[i - MOST_POINTS];
        low = glms_vec2_minv(low, point);
        high = glms_vec2_maxv(high, point);
    }
    return glms_vec2_lerp(low, high, 0.5f);
}

static void move_points(const Vec2 *points, int count, Vec2 origin, float size_px, Vec2 *out) {
    for (int i = 0; i < count; i++) {
        out[i] = glms_vec2_add(origin, glms_vec2_scale(points[i], size_px));
    }
}

static void draw_tile(Canvas *canvas, const PaceNote *note, Rect tile) {
    shape_panel(canvas, tile, colour_of(note->call));
    Colour ink = note->call == CALL_HAIRPIN ? THEME_TEXT : THEME_INK;
    float size_px = SYMBOL_SHARE * tile.height;
    Symbol arrow = arrow_of(note->call, note->turn_rad > 0 ? -1 : 1);
    Vec2 middle = middle_of(&arrow);
    if (note->call == CALL_JUMP) {
        Vec2 ramp[COUNT_OF(RAMP)];
        move_points(RAMP, COUNT_OF(RAMP), rect_centre(tile), size_px, ramp);
        shape_polygon(canvas, ramp, COUNT_OF(ramp), ink);
        middle.y += JUMP_RISE;
    }
    Vec2 origin = glms_vec2_sub(rect_centre(tile), glms_vec2_scale(middle, size_px));
    move_points(arrow.points, MOST_POINTS, origin, size_px, arrow.points);
    move_points(arrow.head, COUNT_OF(arrow.head), origin, size_px, arrow.head);
    shape_polyline(canvas, arrow.points, MOST_POINTS, false, (Stroke){STROKE_WIDTH * size_px, ink});
    shape_polygon(canvas, arrow.head, COUNT_OF(arrow.head), ink);
}

/* Faster than anyone could be here and still take what lies ahead. */
static bool must_brake(const Hud *hud, const PaceCall *call) {
    float speed_mps = v3_length(hud->car->velocity_mps);
    LineNode line = racing_line_at(hud->race->lines[hud->index], call->at_m);
    return speed_mps > greater(line.limit_mps + TOO_FAST_MPS, LEAST_BRAKING_MPS) && !line.airborne;
}

static void draw_words(const Hud *hud, const PaceCall *call, Rect panel) {
    float unit = hud->unit_px;
    const PaceNote *note = call->note;
    bool brakes = must_brake(hud, call);
    shape_panel(hud->canvas, panel, brakes ? THEME_DANGER : THEME_GLASS);

    Vec2 at = v2(panel.x + WORDS_INDENT * unit, rect_centre(panel).y);
    text_draw(hud->canvas, text_display(NAME_SIZE * unit, ALIGN_LEFT),
              v2(at.x + THEME_SLANT * NAME_RISE * unit, at.y - NAME_RISE * unit),
              CALLS[note->call].name);

    Measure near = readout_measures(hud->race->settings)->near;
    float steps = roundf((note->entry_m - call->at_m) / near.size / DISTANCE_STEP);
    const char *way = note->turn_rad > 0 ? "left" : "right";
    Readout under = steps > 0 ? readout_printf("%.0f %s", steps * DISTANCE_STEP, near.name)
                              : readout_printf("%s", note->call == CALL_JUMP ? "now" : way);
    TextStyle style = text_display(DISTANCE_SIZE * unit, ALIGN_LEFT);
    text_draw(hud->canvas, brakes ? style : text_coloured(style, THEME_TEXT_DIM),
              v2(at.x - THEME_SLANT * DISTANCE_DROP * unit, at.y + DISTANCE_DROP * unit),
              brakes ? "BRAKE" : under.text);

    Rect bar = {panel.x, rect_bottom(panel) - BAR_HEIGHT * unit, panel.width, BAR_HEIGHT * unit};
    bar.x -= THEME_SLANT * (panel.height - bar.height) / 2;
    bar.width *=
        saturate((note->entry_m - call->at_m) / greater(note->entry_m - note->called_m, 1));
    if (bar.width > 0) {
        shape_panel(hud->canvas, bar, colour_of(note->call));
    }
}

Rect corner_sign_draw(const Hud *hud, float least_left_px) {
    const CarFrame *car = hud->car;
    PaceCall call = pace_notes_call(&hud->race->notes[hud->index], hud->race->road,
                                    hud->frame->start_m + car->progress_m);
    if (!call.note || hud->frame->time_s < BANNER_GO_S || car->finished || car->damage.wrecked ||
        car->notice != NOTICE_NONE) {
        return (Rect){0};
    }
    float unit = hud->unit_px;
    float arrived = smooth_ramp(0, ARRIVING_M, call.at_m - call.note->called_m);
    canvas_set_opacity(hud->canvas,
                       arrived * smooth_ramp(0, LEAVING_M, call.note->done_m - call.at_m));

    float left = rect_centre(hud->view).x - (TILE_WIDTH + HUD_GAP + WORDS_WIDTH) * unit / 2;
    left = greater(left, least_left_px);
    Rect tile = {left - SLIDE * unit * (1 - arrived), hud->safe.y, TILE_WIDTH * unit,
                 roundf(HEIGHT * unit)};
    Rect words = {left + (TILE_WIDTH + HUD_GAP) * unit, tile.y, WORDS_WIDTH * unit, tile.height};
    draw_tile(hud->canvas, call.note, tile);
    draw_words(hud, &call, words);

    Rect last = words;
    if (call.then) {
        last = (Rect){rect_right(words) + HUD_GAP * unit, tile.y, THEN_SHARE * tile.width,
                      roundf(THEN_SHARE * tile.height)};
        last.x += THEME_SLANT * (tile.height - last.height) / 2;
        draw_tile(hud->canvas, call.then, last);
    }
    canvas_set_opacity(hud->canvas, 1);
    return panel_join(tile, last);
}
