#include "screens/results.h"

#include "screens/lap_table.h"
#include "screens/race_heading.h"
#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/widgets.h"
#include "view/hud/standings.h"

/* In units. */
#define LEAST_TABLE_WIDTH 570.0f
#define MOST_TABLE_WIDTH 700.0f
#define TABLE_SHARE 0.5f /* of the page's width, between those two */
#define TABLE_TOP (RACE_PAGE_TOP - 14)
#define TALLEST_ROW 46.0f
#define BUTTON_HEIGHT 48.0f
#define BUTTON_GAP 10.0f
#define BUTTONS_DROP 16.0f

#define VERDICT_TOP 52.0f
#define VERDICT_HEIGHT 92.0f
#define PLACE_SIZE 92.0f
#define TIME_SIZE 58.0f
#define VERDICT_PADDING 26.0f
#define REMARK_HEIGHT 32.0f
#define REMARK_SIZE 21.0f
#define REMARK_PADDING 16.0f
#define REMARK_MOST_WIDTH 240.0f
#define GAP 4.0f
#define SLIDE_IN 50.0f

#define VERDICT_DELAY_S 0.25f
#define ARRIVING_S 0.35f
#define PODIUM 3

float results_width(const Gui *gui) {
    return PAGE_MARGIN + clamp(TABLE_SHARE * gui->width, LEAST_TABLE_WIDTH, MOST_TABLE_WIDTH);
}

int results_hero(const RaceFrame *frame, const Entrant *entrants) {
    int hero = 0;
    for (int car = 1; car < frame->car_count; car++) {
        bool counts = entrants[car].player >= 0 || entrants[0].player < 0;
        hero = counts && frame->cars[car].position < frame->cars[hero].position ? car : hero;
    }
    return hero;
}

/* Draws a slip under the right end of `above`, and gives it. */
static Rect draw_remark(const Gui *gui, Rect above, const char *text, bool bright) {
    float unit = gui->unit_px;
    TextStyle style = (bright ? text_display : text_label)(REMARK_SIZE * unit, ALIGN_CENTRE);
    style.most_width_px = REMARK_MOST_WIDTH * unit;
    float width = lesser(text_width_px(gui->canvas, style, text), style.most_width_px) +
                  2 * REMARK_PADDING * unit;
    Rect slip = {rect_right(above) - width, rect_bottom(above) + GAP * unit, width,
                 REMARK_HEIGHT * unit};
    slip.x -= THEME_SLANT * (rect_centre(slip).y - rect_centre(above).y);
    shape_panel(gui->canvas, slip, bright ? THEME_TEXT : THEME_GLASS);
    text_draw(gui->canvas, bright ? text_coloured(style, THEME_INK) : style, rect_centre(slip),
              text);
    return slip;
}

/* The hero's place, or with nobody to beat the best lap, over the name and any record. */
static void draw_verdict(const Gui *gui, const ResultsPage *page) {
    int hero = results_hero(page->frame, page->race->entrants);
    const CarFrame *car = &page->frame->cars[hero];
    const HudRecord *record = hud_race_record(page->race, hero);
    bool new_record = record && record->set_on_lap > 0;
    bool placed = page->frame->car_count > 1 && car->finished;
    bool good = placed ? car->position <= PODIUM : new_record && car->finished;
    Readout verdict = placed ? readout_place(car->position) : readout_time(car->best_lap_s);
    if (!car->finished) {
        verdict = readout_printf("%s", car->damage.wrecked ? "WRECKED" : "OUT OF TIME");
    }

    float unit = gui->unit_px;
    float share = theme_eased((gui->age_s - VERDICT_DELAY_S) / ARRIVING_S);
    TextStyle style = text_display((placed ? PLACE_SIZE : TIME_SIZE) * unit, ALIGN_CENTRE);
    float width = text_width_px(gui->canvas, style, verdict.text) + 2 * VERDICT_PADDING * unit;
    Vec2 end = gui_point_px(gui, gui->width - PAGE_MARGIN + SLIDE_IN * (1 - share), VERDICT_TOP);
    Rect plate = {end.x - width, end.y, width, VERDICT_HEIGHT * unit};
    canvas_set_opacity(gui->canvas, share);
    shape_panel(gui->canvas, plate, good ? THEME_ACCENT : THEME_GLASS);
    text_draw(gui->canvas, text_coloured(style, good ? THEME_INK : THEME_TEXT), rect_centre(plate),
              verdict.text);
    plate = draw_remark(gui, plate, page->race->entrants[hero].name, false);
    if (new_record) {
        Readout time = readout_time(splits_lap_s(&record->splits));
        draw_remark(gui, plate, readout_printf("Personal best  %s", placed ? time.text : "").text,
                    true);
    }
    canvas_set_opacity(gui->canvas, 1);
}

/* Gives where it ends. */
static float draw_table(const Gui *gui, const ResultsPage *page, Rect area) {
    int count = page->frame->car_count;
    if (count == 1) {
        return lap_table_draw(gui, page->race, page->frame, area);
    }
    area.height = lesser(area.height, TALLEST_ROW * (float)(count + 1));
    ResultsTable table = {page->frame, page->offers->points, gui->age_s, page->final};
    standings_draw_results(gui->canvas, page->race, &table, gui_px(gui, area));
    return rect_bottom(area);
}

ResultsButtons results_draw(Gui *gui, const ResultsPage *page) {
    float width = results_width(gui) - PAGE_MARGIN;
    race_heading_draw(gui, "RESULTS", results_width(gui), page->race, page->offers);
    Rect table = {PAGE_MARGIN, TABLE_TOP, width,
                  PAGE_BOTTOM - BUTTON_HEIGHT - BUTTONS_DROP - TABLE_TOP};
    float bottom = draw_table(gui, page, table);
    draw_verdict(gui, page);

    ResultsButtons buttons;
    float lean = THEME_SLANT * BUTTON_HEIGHT;
    float pitch = (width - lean + BUTTON_GAP) / COUNT_OF(buttons.places);
    for (int i = 0; i < COUNT_OF(buttons.places); i++) {
        buttons.places[i] = (Rect){PAGE_MARGIN + lean / 2 + pitch * (float)i, bottom + BUTTONS_DROP,
                                   pitch - BUTTON_GAP, BUTTON_HEIGHT};
    }
    return buttons;
}

RaceRequest results_page(Gui *gui, const ResultsPage *page) {
    const RaceOffers *offers = page->offers;
    ResultsButtons buttons = results_draw(gui, page);
    const Rect *place = buttons.places;
    RaceRequest request = REQUEST_NONE;
    if (widget_button_at(gui, *place++, "Continue",
                         offers->points ? "To the cup's standings" : NULL) ||
        gui_take(gui, GUI_BACK)) {
        request = REQUEST_CONTINUE;
    }
    if (!offers->points && widget_button_at(gui, *place++, "Race again", NULL)) {
        request = REQUEST_RESTART;
    }
    if (offers->replay &&
        widget_button_at(gui, *place, "Replay", "Watch the race, from any car and camera")) {
        request = REQUEST_REPLAY;
    }
    widget_foot(gui);
    return request;
}
