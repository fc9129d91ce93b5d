/* clips_page.c: plays and scrubs a model's clips, and marks a rig's clips in a car's long take. */

#include "screens/viewer/cards.h"
#include "screens/viewer/pages.h"
#include "screens/viewer/take_search.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <string.h>

/* In units, from the top of the card's room. */
#define BAND_TOP 8.0f
#define BAND_HEIGHT 24.0f
#define RULER_HEIGHT 50.0f
#define LINE_TOP 14.0f
#define LINE_THICKNESS 4.0f
#define TICK_HEIGHT 7.0f
#define NUMBER_MIDDLE 38.0f
#define LEAST_NUMBER_GAP 56.0f
#define KNOB_WIDTH 7.0f
#define KNOB_HEIGHT 22.0f

static const SliderDef PACE = {"Speed", 0.1f, 2, .step = 0.1f};
static const SliderDef RATE = {"Frames a second", 1, 120, .step = 1};

/* Of the model's clip that is showing. */
typedef struct {
    ViewerScreen *screen;
    const Clip *clip;
    float rate;
    float first;
    float last;
    bool is_take; /* its ranges can be marked */
} Reel;

/* A take is cut from the longest clip, unless the rig's clips are there by name. */
static Reel reel_of(ViewerScreen *screen) {
    const Showpiece *piece = screen->piece;
    const Clip *clip = viewer_screen_clip(screen);
    float rate = viewer_screen_frames_per_s(screen);
    bool has_named_clips = linkage_exists(&piece->car.linkage) && !piece->car.take.given;
    bool is_take = showpiece_is_meant_for_car(piece) && !has_named_clips &&
                   clip == model_longest_clip(piece->model);
    float first = is_take ? 0 : roundf(clip->start_s * rate);
    return (Reel){screen, clip, rate, first, greater(roundf(clip->end_s * rate), first + 1),
                  is_take};
}

static float frame_of(const Reel *reel) {
    return clamp(roundf(reel->screen->controls.clip_s * reel->rate), reel->first, reel->last);
}

static void go_to(const Reel *reel, float frame) {
    reel->screen->controls.clip_s = clamp(roundf(frame), reel->first, reel->last) / reel->rate;
    reel->screen->paused = true;
}

static void playing_rows(ViewerScreen *screen, Gui *gui) {
    const Model *model = screen->piece->model;
    int *clip = &screen->controls.clip;
    int way =
        widget_choice(gui, "Clip", model->clips[*clip].name,
                      model->clip_count > 1 ? "one of the model's" : "the model has only one");
    if (way != 0) {
        *clip = int_wrap(*clip + way, model->clip_count);
        screen->controls.clip_s = model->clips[*clip].start_s;
    }
    screen->paused ^= widget_choice(gui, "Playing", screen->paused ? "Off" : "On", NULL) != 0;
    viewer_slider(gui, &PACE, &screen->pace, 1, readout_printf("%.1f×", (double)screen->pace).text,
                  NULL);
    widget_switch(gui, "Skeleton", &screen->controls.skeleton, NULL);

    Reel reel = reel_of(screen);
    SliderDef def = {"Frame", reel.first, reel.last, .step = 1};
    float frame = frame_of(&reel);
    if (viewer_slider(gui, &def, &frame, reel.first, readout_printf("%.0f", (double)frame).text,
                      "or drag along the ruler")) {
        go_to(&reel, frame);
    }
}

/* An end that is marked beyond the other takes that with it. */
static void end_row(const Reel *reel, Gui *gui, int end) {
    FloatList *range = &reel->screen->keys.take.frames[reel->screen->marked];
    Readout note =
        readout_printf(range->count ? "frame %.0f" : "not marked", (double)range->values[end]);
    if (widget_noted_button(gui, end ? "End here" : "Start here", note.text,
                            end ? "at full bump, or full lock"
                                : "at full droop, or the other lock")) {
        float frame = frame_of(reel);
        bool crosses = end ? frame < range->values[0] : frame > range->values[1];
        range->values[!end] = crosses || !range->count ? frame : range->values[!end];
        range->values[end] = frame;
        range->count = 2;
    }
}

static void marking_rows(const Reel *reel, Gui *gui) {
    ViewerScreen *screen = reel->screen;
    Take *take = &screen->keys.take;
    widget_heading(gui, "CUT THE TAKE");
    int way = widget_choice(gui, "Range", RIG_CLIP_NAMES[screen->marked],
                            "the car is rigged once all five are marked");
    screen->marked = int_wrap(screen->marked + way, RIG_CLIPS);
    if (way != 0 && take->frames[screen->marked].count > 0) {
        go_to(reel, take->frames[screen->marked].values[0]);
    }
    end_row(reel, gui, 0);
    end_row(reel, gui, 1);
    if (widget_button(gui, "Find all five", "from how the hub bones move")) {
        take_search(screen->piece->model, reel->rate, take);
    }
    if (widget_button(gui, "Clear them", NULL)) {
        memset(take->frames, 0, sizeof take->frames);
    }
    if (screen->piece->model->frames_per_second <= 0) {
        float *rate = &take->frames_per_second;
        widget_slider(gui, &RATE, rate, readout_printf("%g", (double)*rate).text,
                      "as in the program that exported it");
        *rate = *rate == reel->rate ? *rate : roundf(*rate);
    }
}

/* The timeline */

static float x_of(const Reel *reel, Rect line, float frame) {
    return line.x + line.width * ramp(reel->first, reel->last, frame);
}

static void draw_bands(const Reel *reel, const Gui *gui, Rect room) {
    const Take *take = &reel->screen->keys.take;
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        const FloatList *range = &take->frames[clip];
        if (range->count == 0) {
            continue;
        }
        bool chosen = clip == reel->screen->marked;
        Rect band = {x_of(reel, room, range->values[0]), room.y + BAND_TOP, 0, BAND_HEIGHT};
        band.width = greater(x_of(reel, room, range->values[1]) - band.x, LINE_THICKNESS);
        shape_rect(gui->canvas, gui_px(gui, band), chosen ? THEME_ACCENT : THEME_RULE);
        TextStyle style = text_display(PAGE_SMALL_SIZE, ALIGN_CENTRE);
        style.colour = chosen ? THEME_INK : THEME_TEXT;
        const char *name = clip == RIG_STEER ? "STEER" : WHEEL_NAMES[clip];
        if (widget_text_width(gui, style, name) < band.width) {
            widget_text(gui, style, rect_centre(band), name);
        }
    }
}

/* One, two or five times a power of ten. */
static float round_step(float least) {
    float power = powf(10, floorf(log10f(greater(least, 1))));
    return power * (least <= power       ? 1.0f
                    : least <= 2 * power ? 2.0f
                    : least <= 5 * power ? 5.0f
                                         : 10.0f);
}

static void draw_ruler(const Reel *reel, const Gui *gui, Rect ruler, bool focused) {
    Rect line = {ruler.x, ruler.y + LINE_TOP, ruler.width, LINE_THICKNESS};
    shape_rect(gui->canvas, gui_px(gui, line), THEME_RULE);
    float step = round_step((reel->last - reel->first) * LEAST_NUMBER_GAP / ruler.width);
    TextStyle style = text_coloured(text_label(PAGE_SMALL_SIZE, ALIGN_CENTRE), THEME_TEXT_DIM);
    for (long i = lroundf(ceilf(reel->first / step)); (float)i * step <= reel->last; i++) {
        float x = x_of(reel, line, (float)i * step);
        shape_rect(gui->canvas, gui_px(gui, (Rect){x - 1, rect_bottom(line), 2, TICK_HEIGHT}),
                   THEME_RULE);
        widget_text(gui, style, v2(x, ruler.y + NUMBER_MIDDLE),
                    readout_printf("%.0f", (double)((float)i * step)).text);
    }
    Vec2 knob =
        v2(x_of(reel, line, reel->screen->controls.clip_s * reel->rate), rect_centre(line).y);
    shape_rect(gui->canvas, gui_px(gui, (Rect){line.x, line.y, knob.x - line.x, line.height}),
               THEME_TEXT_DIM);
    shape_panel(gui->canvas, gui_px(gui, rect_around(knob, KNOB_WIDTH, KNOB_HEIGHT)),
                focused ? THEME_ACCENT : THEME_TEXT);
}

/* It is the mouse's; the Frame slider does the same for keys. */
static void timeline(const Reel *reel, Gui *gui) {
    ViewerScreen *screen = reel->screen;
    float bands = reel->is_take ? BAND_TOP + BAND_HEIGHT : 0;
    Readout note =
        readout_printf("%.2f s at %g frames a second",
                       (double)(reel->clip->end_s - reel->clip->start_s), (double)reel->rate);
    Rect room = card_begin(gui, bands + RULER_HEIGHT, reel->clip->name, note.text);
    Rect room_px = gui_px(gui, room);
    Vec2 at_px = gui->event.at_px;
    bool grabbed = rect_holds(room_px, at_px) && gui_take(gui, GUI_PRESS);
    screen->drag = grabbed ? DRAG_RULER : screen->drag;
    if (screen->drag == DRAG_RULER && (grabbed || gui_take(gui, GUI_POINT))) {
        go_to(reel, lerp(reel->first, reel->last, ramp(room_px.x, rect_right(room_px), at_px.x)));
    }
    if (reel->is_take) {
        draw_bands(reel, gui, room);
    }
    draw_ruler(reel, gui, (Rect){room.x, room.y + bands, room.width, RULER_HEIGHT},
               screen->drag == DRAG_RULER);
}

void clips_page(ViewerScreen *screen, Gui *gui) {
    Reel reel = reel_of(screen);
    timeline(&reel, gui);
    playing_rows(screen, gui);
    reel = reel_of(screen);
    if (reel.is_take) {
        marking_rows(&reel, gui);
    }
}
