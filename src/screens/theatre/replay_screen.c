#include "screens/theatre/replay_screen.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/widgets.h"
#include "view/hud/readout.h"

#include <ctype.h>

#define HIDE_AFTER_S 3.0f
#define FADE_S 0.4f

#define SKIP_S 10
#define SEEK_S 2.0f
#define STEP_S (1.0f / 30) /* while paused */

/* In units. */
#define SHADE_TOP 500.0f
#define LINE_TOP 584.0f
#define LINE_HEIGHT 30.0f
#define LINE_THICKNESS 5.0f
#define CLOCK_WIDTH 84.0f
#define CHIP_TOP 626.0f
#define CHIP_HEIGHT 50.0f
#define CHIP_GAP 6.0f
#define CLOCK_SIZE 19.8f
#define LAP_MARK_WIDTH 2.0f

/* Times the line's thickness. */
#define LAP_MARK_HEIGHT 3.0f
#define CRASH_MARK_RISE 1.6f
#define CRASH_MARK_RADIUS 0.7f
#define KNOB_RADIUS 1.2f
#define FOCUSED_KNOB_RADIUS 2.0f

/* Shares of a chip's height. */
#define VALUE_SIZE 0.4f
#define VALUE_MARGINS 0.3f
#define VALUE_DROP 0.16f /* under a caption */
#define CAPTION_SIZE 0.24f
#define CAPTION_MIDDLE 0.25f

/* The chips' widths, against each other. */
#define SKIP_CHIP 1.0f
#define USUAL_CHIP 1.3f
#define CAR_CHIP 2.8f
#define CAMERA_CHIP 2.0f
#define CHIP_SHARES (2 * SKIP_CHIP + 4 * USUAL_CHIP + CAR_CHIP + CAMERA_CHIP)

#define BACKWARD_SHARE 0.3f /* of a chip, where a click steps it back */

static const float SPEEDS[] = {0.1f, 0.25f, 0.5f, 1, 2, 4};

static void seek(ReplayScreen *screen, double time_s) {
    screen->transport.at_s =
        fmin(fmax(time_s, replay_start_s(screen->replay)), replay_end_s(screen->replay));
}

static void play_or_pause(ReplayScreen *screen) {
    Transport *transport = &screen->transport;
    if (transport->paused && transport->at_s >= replay_end_s(screen->replay)) {
        transport->at_s = replay_start_s(screen->replay);
    }
    transport->paused = !transport->paused;
}

static float place_px(const Replay *replay, Rect line, float time_s) {
    return line.x +
           line.width * ramp(replay_start_s(replay), replay_end_s(replay) + TICK_S, time_s);
}

/* The laps of the car that is followed or of the first, and the crashes of that one or of all. */
static void mark_events(const ReplayScreen *screen, Gui *gui, Rect line) {
    const Replay *replay = screen->replay;
    int car = screen->transport.car;
    for (const ReplayEvent *at = replay->events; at < replay->events + replay->event_count; at++) {
        bool lap = at->event.kind == EVENT_LAP && at->event.car == int_max(car, 0);
        bool crash = at->event.kind == EVENT_CRASHED && (car == DIRECTED || at->event.car == car);
        float x = place_px(replay, line, (float)(replay->info.first_tick + at->tick) * TICK_S);
        if (lap) {
            Rect tick = rect_around(v2(x, rect_centre(line).y), LAP_MARK_WIDTH * gui->unit_px,
                                    LAP_MARK_HEIGHT * line.height);
            shape_rect(gui->canvas, tick, THEME_TEXT);
        } else if (crash) {
            shape_disc(gui->canvas, v2(x, line.y - CRASH_MARK_RISE * line.height),
                       CRASH_MARK_RADIUS * line.height, THEME_DANGER);
        }
    }
}

static void timeline(ReplayScreen *screen, Gui *gui) {
    const Replay *replay = screen->replay;
    Transport *transport = &screen->transport;
    Rect area = {PAGE_MARGIN, LINE_TOP, gui->width - 2 * PAGE_MARGIN, LINE_HEIGHT};
    GuiItem item = gui_item(gui, area, NULL);
    Rect row = gui_px(gui, area);
    Rect line = rect_around(rect_centre(row), row.width - 2 * CLOCK_WIDTH * gui->unit_px,
                            LINE_THICKNESS * gui->unit_px);
    Vec2 mouse_px = gui->event.at_px;
    if (item.clicked || (item.focused && gui->dragging && gui_take(gui, GUI_POINT))) {
        float share = ramp(line.x, line.x + line.width, mouse_px.x);
        seek(screen, lerp(replay_start_s(replay), replay_end_s(replay), share));
    } else if (item.chosen) {
        play_or_pause(screen);
    } else if (item.focused) {
        int way = gui_take(gui, GUI_RIGHT) - gui_take(gui, GUI_LEFT);
        seek(screen, transport->at_s + (float)way * (transport->paused ? STEP_S : SEEK_S));
    }

    Canvas *canvas = gui->canvas;
    Vec2 knob = v2(place_px(replay, line, (float)transport->at_s), rect_centre(line).y);
    shape_rect(canvas, line, THEME_RULE);
    shape_rect(canvas, (Rect){line.x, line.y, knob.x - line.x, line.height}, THEME_ACCENT);
    mark_events(screen, gui, line);
    shape_disc(canvas, knob, (item.focused ? FOCUSED_KNOB_RADIUS : KNOB_RADIUS) * line.height,
               item.focused ? THEME_ACCENT : THEME_TEXT);
    TextStyle clock = text_display(CLOCK_SIZE * gui->unit_px, ALIGN_LEFT);
    text_draw(canvas, clock, v2(row.x, knob.y),
              readout_time(greater((float)transport->at_s, 0)).text);
    clock.align = ALIGN_RIGHT;
    text_draw(canvas, text_coloured(clock, THEME_TEXT_DIM), v2(row.x + row.width, knob.y),
              readout_time(greater(replay_end_s(replay), 0)).text);
}

/* Takes the next `shares` of the row. Gives the way that it is to step: -1, 0 or 1. */
static int chip(Gui *gui, float *used_shares, float shares, const char *caption,
                const char *value) {
    float share_width = (gui->width - 2 * PAGE_MARGIN + CHIP_GAP) / CHIP_SHARES;
    Rect area = {PAGE_MARGIN + *used_shares * share_width, CHIP_TOP,
                 shares * share_width - CHIP_GAP, CHIP_HEIGHT};
    *used_shares += shares;
    GuiItem item = gui_item(gui, area, NULL);
    Rect box = gui_px(gui, area);
    Vec2 middle = rect_centre(box);
    shape_panel(gui->canvas, box, item.focused ? THEME_ACCENT : THEME_GLASS);

    TextStyle style = text_display(VALUE_SIZE * box.height, ALIGN_CENTRE);
    style.colour = item.focused ? THEME_INK : THEME_TEXT;
    style.most_width_px = box.width - VALUE_MARGINS * box.height;
    text_draw(gui->canvas, style, v2(middle.x, middle.y + (caption ? VALUE_DROP * box.height : 0)),
              value);
    if (caption) {
        TextStyle small = text_caption(CAPTION_SIZE * box.height, ALIGN_CENTRE);
        small.colour = item.focused ? THEME_INK : small.colour;
        text_draw(gui->canvas, small, v2(middle.x, box.y + CAPTION_MIDDLE * box.height), caption);
    }
    bool backward = item.clicked && gui->event.at_px.x < box.x + BACKWARD_SHARE * box.width;
    return backward ? -1 : item.chosen;
}

static Readout name_camera(int camera) {
    Readout name = readout_printf("%s", camera == DIRECTED ? "director" : CAMERA_NAMES[camera]);
    name.text[0] = (char)toupper(name.text[0]);
    return name;
}

static int step_directed(int choice, int way, int count) {
    return int_wrap(choice - DIRECTED + way, count - DIRECTED) + DIRECTED;
}

static void chips(ReplayScreen *screen, Gui *gui) {
    const ReplayInfo *info = &screen->replay->info;
    Transport *transport = &screen->transport;
    float used = 0;
    if (chip(gui, &used, SKIP_CHIP, NULL, readout_printf("−%d s", SKIP_S).text)) {
        seek(screen, transport->at_s - SKIP_S);
    }
    if (chip(gui, &used, USUAL_CHIP, NULL, transport->paused ? "Play" : "Pause")) {
        play_or_pause(screen);
    }
    if (chip(gui, &used, SKIP_CHIP, NULL, readout_printf("+%d s", SKIP_S).text)) {
        seek(screen, transport->at_s + SKIP_S);
    }
    int faster =
        chip(gui, &used, USUAL_CHIP, "SPEED", readout_printf("%g×", transport->speed).text);
    if (faster) {
        transport->speed = slider_next_stop(SPEEDS, COUNT_OF(SPEEDS), transport->speed, faster);
    }

    const char *who = transport->car == DIRECTED ? "Director" : info->entrants[transport->car].name;
    transport->car =
        step_directed(transport->car, chip(gui, &used, CAR_CHIP, "CAR", who), info->car_count);
    int way = chip(gui, &used, CAMERA_CHIP, "CAMERA", name_camera(transport->camera).text);
    transport->camera = step_directed(transport->camera, way, CAMERA_COUNT);

    if (chip(gui, &used, USUAL_CHIP, NULL, "Photo")) {
        screen->request = REPLAY_PHOTO;
    }
    if (chip(gui, &used, USUAL_CHIP, NULL, "Leave") || gui_take(gui, GUI_BACK)) {
        screen->request = REPLAY_LEAVE;
    }
}

void replay_screen_page(Gui *gui, void *context) {
    ReplayScreen *screen = context;
    if (gui_take(gui, GUI_START)) {
        play_or_pause(screen);
    }
    canvas_set_opacity(gui->canvas, 1 - ramp(HIDE_AFTER_S, HIDE_AFTER_S + FADE_S, screen->idle_s));
    float top_px = gui_point_px(gui, 0, SHADE_TOP).y;
    shape_fall(gui->canvas, (Rect){0, top_px, gui->window.width, gui->window.height - top_px},
               colour_faded(THEME_INK, 0), THEME_INK);
    timeline(screen, gui);
    chips(screen, gui);
}

ReplayRequest replay_screen_handle(ReplayScreen *screen, Gui *gui, float step_s) {
    screen->idle_s = gui->queue_count > 0 || screen->transport.paused ? 0 : screen->idle_s + step_s;
    screen->request = REPLAY_WATCH;
    gui_handle(gui, replay_screen_page, screen);
    return screen->request;
}
