#include "screens/career/cup_parts.h"

#include "view/hud/minimap.h"

#define BOARD_GAP 40.0f

/* A tile's text is the larger of these sizes once the tile is this wide. */
#define WIDE_TILE 300.0f
#define NARROW_TILE 140.0f
#define LEAST_NAME_SIZE 20.0f
#define MOST_NAME_SIZE 32.0f
#define TERMS_SIZE 0.6f /* these three are shares of the name's size */
#define TILE_PADDING 0.5f
#define NUMBER_SIZE 0.8f
#define OUTLINE_SCALE 0.7f /* of the HUD's map */
#define TILE_SHADE_OPACITY 0.97f
#define TILE_SHADE_LINES 4.0f

/* A preview is at the track's own hour, so one that is moved into the night is darkened. */
#define DAWN_H 5.0f
#define DUSK_H 20.5f
static const Colour NIGHTFALL = {6, 12, 40, 175};

#define GLOSS_OPACITY 0.16f
#define GLOSS_SHARE 0.42f

const CupAttempt *cup_attempt(const CupPages *pages, int cup) {
    static const CupAttempt NOT_BEGUN;
    const CupAttempt *attempt = championship_attempt(pages->career, cup, pages->players);
    return attempt ? attempt : &NOT_BEGUN;
}

Rect cup_board(const Gui *gui) {
    float left = PAGE_MARGIN + CUP_COLUMN_WIDTH + BOARD_GAP;
    return (Rect){left, PAGE_TOP, gui->width - PAGE_MARGIN - left, PAGE_BOTTOM - PAGE_TOP};
}

void cup_buttons(Gui *gui, int count) {
    float height = CUP_BUTTON_PITCH * (float)count;
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_BOTTOM - height, CUP_COLUMN_WIDTH, height},
               CUP_BUTTON_PITCH);
}

void cup_text(const Gui *gui, TextStyle style, Vec2 at, float most_width, const char *text) {
    widget_text(gui, text_within(style, most_width), at, text);
}

static Readout terms_of(const CupRace *race, const TrackEntry *track) {
    if (!track || track->listing.problem) {
        return readout_printf("%s", track ? "Cannot be read" : "Not installed");
    }
    Readout terms = track->card.road.closed
                        ? readout_printf("%d lap%s", race->laps, race->laps == 1 ? "" : "s")
                        : readout_printf("Stage");
    if (race->time_h != TRACKS_OWN_TIME) {
        terms = readout_printf("%s · %s", terms.text, readout_hour(race->time_h).text);
    }
    return race->reverse ? readout_printf("%s · reversed", terms.text) : terms;
}

/* In place of a preview. */
static void draw_outline(const Gui *gui, const TrackCard *card, Rect rect) {
    MinimapDesc map = {
        .area = gui_px(gui, rect), .unit_px = OUTLINE_SCALE * gui->unit_px, .anchor = v2(0.5f, 0)};
    minimap_draw_road(gui->canvas, &card->road, (Range){card->start_m, card->finish_m}, &map);
}

void cup_race_tile(const CupPages *pages, const Gui *gui, int race, Rect rect) {
    const CupRace *rules = &cup_shown(pages)->races[race];
    const TrackEntry *track = catalogue_find_track(pages->catalogue, rules->track);
    float size = lerp(LEAST_NAME_SIZE, MOST_NAME_SIZE, ramp(NARROW_TILE, WIDE_TILE, rect.width));
    shape_rect(gui->canvas, gui_px(gui, rect), colour_mixed(THEME_INK, THEME_TEXT, 0.1f));
    if (track && track->card.preview.pixels) {
        shape_photo(gui->canvas, gui_px(gui, rect), &track->card.preview);
    } else if (track && !track->listing.problem) {
        draw_outline(gui, &track->card,
                     (Rect){rect.x + size, rect.y, rect.width - size, rect.height - 5 * size / 2});
    }
    if (rules->time_h != TRACKS_OWN_TIME && (rules->time_h < DAWN_H || rules->time_h > DUSK_H)) {
        shape_rect(gui->canvas, gui_px(gui, rect), NIGHTFALL);
    }
    Rect foot = {rect.x, rect_bottom(rect) - TILE_SHADE_LINES * size, rect.width,
                 TILE_SHADE_LINES * size};
    shape_fall(gui->canvas, gui_px(gui, foot), colour_faded(THEME_INK, 0),
               colour_faded(THEME_INK, TILE_SHADE_OPACITY));

    float padding = TILE_PADDING * size;
    float room = rect.width - 2 * padding;
    Vec2 at = v2(rect.x + padding, rect_bottom(rect) - padding - TERMS_SIZE * size / 2);
    cup_text(gui, text_label(TERMS_SIZE * size, ALIGN_LEFT), at, room, terms_of(rules, track).text);
    at.y -= size;
    cup_text(gui, text_display(size, ALIGN_LEFT), at, room,
             track ? track->card.name : rules->track);

    Rect badge = {rect.x, rect.y, size + padding / 2, size + padding / 2};
    bool is_next = race == cup_attempt(pages, pages->cup)->race_count &&
                   championship_is_open(pages->career, pages->cup);
    shape_rect(gui->canvas, gui_px(gui, badge), is_next ? THEME_ACCENT : THEME_GLASS);
    TextStyle number = text_display(NUMBER_SIZE * size, ALIGN_CENTRE);
    widget_text(gui, is_next ? text_coloured(number, THEME_INK) : number, rect_centre(badge),
                readout_printf("%d", race + 1).text);
}

void cup_swatch(const Gui *gui, Vec3 paint, Rect rect) {
    Rect panel = gui_px(gui, rect);
    shape_panel(gui->canvas, rect_inset(panel, -1), THEME_RULE);
    shape_panel(gui->canvas, panel, readout_paint(paint));
    Rect gloss = {panel.x + THEME_SLANT * panel.height * (1 - GLOSS_SHARE) / 2, panel.y,
                  panel.width, panel.height * GLOSS_SHARE};
    shape_panel(gui->canvas, gloss, colour_faded(THEME_TEXT, GLOSS_OPACITY));
}
