#include "view/hud/rewind_sign.h"

/* In units. */
#define WIDTH 270.0f
#define HEIGHT 53.0f
#define TEXT_SIZE 40.0f
#define TEXT_LEFT 92.0f
#define ARROWS_LEFT 22.0f
#define ARROW_LENGTH 19.0f
#define ARROW_HALF_HEIGHT 14.0f
#define BAR_HEIGHT 24.0f
#define BAR_PADDING 9.0f
#define READING_WIDTH 52.0f
#define READING_SIZE 18.0f

#define ARROWS 3
#define ARROW_CYCLES_PER_S 1.2f
#define FAINTEST_ARROW 0.3f

#define SHADE_SHARE 0.3f /* of the view's height */
#define SHADE_OPACITY 0.7f

void rewind_sign_shade(const Hud *hud) {
    Colour dark = colour_faded(THEME_INK, SHADE_OPACITY);
    Colour clear = colour_faded(THEME_INK, 0);
    Rect band = hud->view;
    band.height = roundf(SHADE_SHARE * band.height);
    shape_fall(hud->canvas, band, dark, clear);
    band.y = rect_bottom(hud->view) - band.height;
    shape_fall(hud->canvas, band, clear, dark);
}

/* A glow runs leftwards through them, as the race's time falls. */
static void draw_arrows(const Hud *hud, Rect plate) {
    float unit = hud->unit_px;
    float middle = rect_centre(plate).y;
    for (int i = 0; i < ARROWS; i++) {
        float cycles = hud->frame->time_s * ARROW_CYCLES_PER_S - (float)i / ARROWS;
        float tip = plate.x + (ARROWS_LEFT + ARROW_LENGTH * (float)i) * unit;
        float base = tip + ARROW_LENGTH * unit;
        Vec2 corners[] = {v2(tip, middle), v2(base, middle - ARROW_HALF_HEIGHT * unit),
                          v2(base, middle + ARROW_HALF_HEIGHT * unit)};
        shape_polygon(hud->canvas, corners, COUNT_OF(corners),
                      colour_faded(THEME_INK, lerp(FAINTEST_ARROW, 1, cycles - floorf(cycles))));
    }
}

void rewind_sign_draw(const Hud *hud, Vec2 centre) {
    float unit = hud->unit_px;
    const HudRewind *rewind = &hud->race->rewind;
    Rect plate = rect_around(centre, WIDTH * unit, HEIGHT * unit);
    shape_panel(hud->canvas, plate, THEME_TEXT);
    draw_arrows(hud, plate);
    text_draw(hud->canvas, text_coloured(text_display(TEXT_SIZE * unit, ALIGN_LEFT), THEME_INK),
              v2(plate.x + TEXT_LEFT * unit, centre.y), "REWIND");

    Rect row = panel_under(hud, plate, BAR_HEIGHT);
    shape_panel(hud->canvas, row, THEME_GLASS);
    text_draw(hud->canvas, text_display(READING_SIZE * unit, ALIGN_RIGHT),
              v2(rect_right(row) - BAR_PADDING * unit, rect_centre(row).y),
              readout_printf("%.1f s", rewind->left_s).text);
    Rect bar = rect_inset(row, BAR_PADDING * unit);
    bar.width -= READING_WIDTH * unit;
    shape_panel(hud->canvas, bar, THEME_RULE);
    bar.width *= saturate(rewind->left_s / greater(rewind->most_s, TICK_S));
    if (bar.width > 0) {
        shape_panel(hud->canvas, bar, THEME_ACCENT);
    }
}
