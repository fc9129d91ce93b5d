#include "screens/loading.h"

#include "ui/shapes.h"
#include "ui/theme.h"
#include "ui/widgets.h"
#include "view/hud/minimap.h"

/* In units. The picture fills the window, and the words stand on a shade at its foot. */
#define SHADE_TOP 110.0f
#define SHADE_FULL 520.0f
#define OCCASION_MIDDLE 366.0f
#define OCCASION_SIZE 21.0f
#define NAME_MIDDLE 426.0f
#define NAME_SIZE 96.0f
#define DESCRIPTION_TOP 490.0f
#define DESCRIPTION_HEIGHT 62.0f
#define DESCRIPTION_SIZE 22.0f
#define DESCRIPTION_MOST_WIDTH 680.0f
#define MAP_TOP 290.0f
#define MAP_SIDE 260.0f
#define MAP_UNIT 1.3f
#define BAR_TOP 572.0f
#define BAR_HEIGHT 14.0f
#define PROGRESS_MIDDLE 606.0f
#define PROGRESS_SIZE 18.0f
#define TIP_MIDDLE 660.0f
#define TIP_SIZE 20.0f
#define TIP_INDENT 72.0f
#define TIP_PLATE_WIDTH 54.0f
#define TIP_PLATE_HEIGHT 28.0f

#define SHADE_OPACITY 0.93f
#define SHADE_STEPS 8
#define BAR_BLOCKS 48
#define BLOCK_SHARE 0.78f

static const char *const TIPS[] = {
    "Brake in a straight line. A tyre that is turning has little left to stop with.",
    "Loose ground keeps its grip in a slide: hold the angle, and steer with the throttle.",
    "A tap of the handbrake swings the tail round a hairpin.",
    "Line the car up before a jump. There is no steering it in the air.",
    "Cutting a corner earns nothing, and the marshals will put you back.",
    "Lost for a braking point? Show the racing line: it turns red where you are too fast.",
    "Rewinding undoes a mistake, but that lap will set no record.",
    "The bars under the clock turn green for each sector in which you beat your best.",
    "Soft springs soak up whoops. Stiff ones turn in sooner on hard ground.",
    "With full damage, a hurt engine loses power. Watch the gauge beside the dial.",
    "Press Start on a spare pad during the countdown to join the race.",
    "Slow in, fast out: the speed that you leave a corner with lasts all down the straight.",
};

static void draw_backdrop(const Gui *gui, const TrackCard *card) {
    shape_rect(gui->canvas, gui->window, THEME_INK);
    if (card) {
        shape_photo(gui->canvas, gui->window, &card->preview);
    }
    float step_px = roundf((SHADE_FULL - SHADE_TOP) * gui->unit_px / SHADE_STEPS);
    Rect band = {0, roundf(gui_point_px(gui, 0, SHADE_TOP).y), gui->window.width, step_px};
    for (int i = 0; i < SHADE_STEPS; i++, band.y += step_px) {
        float top = SHADE_OPACITY * smooth_ramp(0, SHADE_STEPS, (float)i);
        float bottom = SHADE_OPACITY * smooth_ramp(0, SHADE_STEPS, (float)(i + 1));
        shape_fall(gui->canvas, band, colour_faded(THEME_INK, top),
                   colour_faded(THEME_INK, bottom));
    }
    band.height = gui->window.height - band.y;
    shape_rect(gui->canvas, band, colour_faded(THEME_INK, SHADE_OPACITY));
}

static void draw_line(const Gui *gui, TextStyle style, Vec2 at, float width, const char *text) {
    widget_text(gui, text_within(style, width), at, text);
}

static void draw_card(const Gui *gui, const LoadingScreen *screen) {
    const TrackCard *card = screen->card;
    Rect map = {gui->width - PAGE_MARGIN - MAP_SIDE, MAP_TOP, MAP_SIDE, MAP_SIDE};
    float width = map.x - PAGE_MARGIN;
    Measure far = readout_measures(screen->settings)->far;
    char line[FIELD_TEXT_SIZE];
    snprintf(line, sizeof line, "%s  ·  %.1f %s %s", screen->occasion,
             (card->finish_m - card->start_m) / far.size, far.name,
             card->road.closed ? "circuit" : "stage");
    draw_line(gui, text_coloured(text_display(OCCASION_SIZE, ALIGN_LEFT), THEME_ACCENT),
              v2(PAGE_MARGIN, OCCASION_MIDDLE), width, line);
    draw_line(gui, text_display(NAME_SIZE, ALIGN_LEFT), v2(PAGE_MARGIN, NAME_MIDDLE), width,
              card->name);

    Rect box = {PAGE_MARGIN, DESCRIPTION_TOP, lesser(width, DESCRIPTION_MOST_WIDTH),
                DESCRIPTION_HEIGHT};
    widget_paragraph(gui, text_label(DESCRIPTION_SIZE, ALIGN_LEFT), box, card->description);
    minimap_draw_road(gui->canvas, &card->road, (Range){card->start_m, card->finish_m},
                      &(MinimapDesc){gui_px(gui, map), v2(1, 1), MAP_UNIT * gui->unit_px, -1});
}

static void draw_progress(const Gui *gui, const LoadingScreen *screen) {
    float width = gui->width - 2 * PAGE_MARGIN;
    Rect bar = gui_px(gui, (Rect){PAGE_MARGIN, BAR_TOP, width, BAR_HEIGHT});
    float step = bar.width / BAR_BLOCKS;
    for (int i = 0; i < BAR_BLOCKS; i++) {
        Rect block = {bar.x + step * (float)i, bar.y, step * BLOCK_SHARE, bar.height};
        shape_panel(gui->canvas, block, THEME_RULE);
        shape_panel(gui->canvas, block,
                    colour_faded(THEME_ACCENT, screen->share * BAR_BLOCKS - (float)i));
    }
    draw_line(gui, text_coloured(text_label(PROGRESS_SIZE, ALIGN_LEFT), THEME_TEXT_DIM),
              v2(PAGE_MARGIN, PROGRESS_MIDDLE), width / 2, screen->doing);
    draw_line(gui, text_display(PROGRESS_SIZE, ALIGN_RIGHT),
              v2(PAGE_MARGIN + width, PROGRESS_MIDDLE), width / 2,
              readout_printf("%.0f%%", floorf(100 * saturate(screen->share))).text);
}

static void draw_tip(const Gui *gui, int tip) {
    Vec2 middle = v2(PAGE_MARGIN + TIP_PLATE_WIDTH / 2, TIP_MIDDLE);
    shape_panel(gui->canvas, gui_px(gui, rect_around(middle, TIP_PLATE_WIDTH, TIP_PLATE_HEIGHT)),
                THEME_TEXT);
    draw_line(gui, text_coloured(text_display(TIP_SIZE, ALIGN_CENTRE), THEME_INK), middle,
              TIP_PLATE_WIDTH, "TIP");
    draw_line(gui, text_label(TIP_SIZE, ALIGN_LEFT), v2(PAGE_MARGIN + TIP_INDENT, TIP_MIDDLE),
              gui->width - 2 * PAGE_MARGIN - TIP_INDENT, TIPS[int_wrap(tip, COUNT_OF(TIPS))]);
}

void loading_screen_draw(Canvas *canvas, const LoadingScreen *screen, PixelSize window) {
    Gui gui = {.canvas = canvas};
    gui_begin(&gui, window, 0);
    draw_backdrop(&gui, screen->card);
    if (screen->card) {
        draw_card(&gui, screen);
    }
    draw_progress(&gui, screen);
    draw_tip(&gui, screen->tip);
}
