#include "view/theatre/caption.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

/* In a window that is at least this large; it is scaled to fit. */
#define LEAST_WIDTH 960.0f
#define LEAST_HEIGHT 720.0f
#define MARGIN 44.0f
#define HEIGHT 40.0f
#define PLACE_WIDTH 48.0f
#define PAINT_WIDTH 7.0f
#define PADDING 16.0f
#define MOST_NAME_WIDTH 300.0f
#define STRIP_HEIGHT 24.0f

static Readout describe_progress(const RaceFrame *frame, const CarFrame *car) {
    if (car->damage.wrecked) {
        return readout_printf("WRECKED");
    }
    if (car->finished) {
        return readout_printf("FINISHED   %s", readout_time(car->total_s).text);
    }
    if (frame->laps > 1) {
        return readout_printf("LAP %d/%d   %s", car->laps_done + 1, frame->laps,
                              readout_time(car->lap_s).text);
    }
    return readout_time(greater(frame->time_s, 0));
}

void caption_draw(Canvas *canvas, const RaceFrame *frame, const Entrant *entrants, int car,
                  Rect window) {
    float unit = rect_fit_scale(window, LEAST_WIDTH, LEAST_HEIGHT);
    float padding = PADDING * unit;
    Rect box = {window.x + MARGIN * unit, window.y + MARGIN * unit, 0, HEIGHT * unit};
    float left = box.x;
    float middle = box.y + box.height / 2;
    TextStyle large = text_display(0.62f * box.height, ALIGN_CENTRE);
    if (frame->mode == MODE_RACE) {
        box.width = PLACE_WIDTH * unit;
        shape_panel(canvas, box, THEME_TEXT);
        text_draw(canvas, text_coloured(large, THEME_INK), rect_centre(box),
                  readout_printf("%d", frame->cars[car].position).text);
    }
    box = (Rect){box.x + box.width, box.y, PAINT_WIDTH * unit, box.height};
    shape_panel(canvas, box, readout_paint(entrants[car].paint));

    large.align = ALIGN_LEFT;
    large.most_width_px = MOST_NAME_WIDTH * unit;
    float name_px = lesser(text_width_px(canvas, large, entrants[car].name), large.most_width_px);
    box = (Rect){box.x + box.width, box.y, name_px + 2 * padding, box.height};
    shape_panel(canvas, box, THEME_GLASS);
    text_draw(canvas, large, v2(box.x + padding, middle), entrants[car].name);

    Readout progress = describe_progress(frame, &frame->cars[car]);
    TextStyle small = text_label(0.62f * STRIP_HEIGHT * unit, ALIGN_LEFT);
    float drop = (HEIGHT + STRIP_HEIGHT) / 2 * unit;
    Rect strip = {left - THEME_SLANT * drop, box.y + box.height,
                  text_width_px(canvas, small, progress.text) + 2 * padding, STRIP_HEIGHT * unit};
    shape_panel(canvas, strip, THEME_INK);
    text_draw(canvas, small, v2(strip.x + padding, middle + drop), progress.text);
}
