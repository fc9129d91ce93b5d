/* cup_list.c: the page that lists the cups, beside the races and the prizes of the one in focus. */

#include "screens/career/cup_parts.h"
#include "screens/career/trophy.h"

#define MOST_CARD_PITCH 124.0f
#define CARD_GAP 10.0f
#define CARD_NAME_SIZE 32.0f
#define CARD_STATUS_SIZE 18.0f
#define ICON_HEIGHT 0.6f /* these four are shares of a card's height */
#define PADLOCK_HEIGHT 0.34f
#define CARD_INDENT 0.96f
#define ICON_INSET 0.16f

#define DESCRIPTION_SIZE 20.0f
#define DESCRIPTION_HEIGHT 62.0f
#define TILE_GAP 8.0f
#define TILE_ROWS 2
#define PLACE_SIZE 20.0f
static const Rect PLACE_BADGE = {-54, 0, 54, 28}; /* from a tile's top right corner */

#define PRIZES_HEIGHT 88.0f
#define PRIZE_NAME_SIZE 21.0f
#define PRIZE_TERMS_SIZE 16.0f
#define SWATCH_SIZE 36.0f
#define SWATCH_GAP 14.0f

static Readout status_of(const CupPages *pages, int cup) {
    const Cups *cups = &pages->career->cups;
    const CupAttempt *attempt = cup_attempt(pages, cup);
    int race_count = cups->cups[cup].race_count;
    const CupRace *races = cups->cups[cup].races;
    if (!championship_is_open(pages->career, cup)) {
        return readout_printf("Locked");
    }
    if (attempt->race_count == race_count) {
        return readout_printf("Finished: see how it ended");
    }
    if (attempt->race_count > 0) {
        return readout_printf("Carry on with race %d of %d", attempt->race_count + 1, race_count);
    }
    const char *first = DIFFICULTY_NAMES[races[0].difficulty];
    const char *last = DIFFICULTY_NAMES[races[race_count - 1].difficulty];
    Readout rivals =
        first == last ? readout_printf("%s", first) : readout_printf("%s to %s", first, last);
    return readout_printf("%d race%s · %s", race_count, race_count == 1 ? "" : "s", rivals.text);
}

static void draw_card(const CupPages *pages, const Gui *gui, int cup, GuiItem item) {
    Rect card = item.rect;
    bool open = championship_is_open(pages->career, cup);
    shape_panel(gui->canvas, gui_px(gui, card), THEME_GLASS);
    shape_panel(gui->canvas, gui_px(gui, card), THEME_SHEEN);
    float middle = rect_centre(card).y;
    float indent = CARD_INDENT * card.height;
    if (item.focused) {

        /* The trophy stays on the glass, since gold and bronze are lost on orange. */
        float left = indent - ICON_INSET * card.height;
        widget_focus_plate(
            gui, gui_px(gui, (Rect){card.x + left, card.y, card.width - left, card.height}));
    }
    float height = (open ? ICON_HEIGHT : PADLOCK_HEIGHT) * card.height;
    Vec2 foot =
        gui_point_px(gui, card.x + (indent - ICON_INSET * card.height) / 2, middle + height / 2);
    if (open) {
        trophy_draw(gui->canvas, championship_medal(pages->career, cup), foot,
                    height * gui->unit_px);
    } else {
        trophy_draw_padlock(gui->canvas, foot, height * gui->unit_px);
    }

    float room = card.width - indent - CUP_PADDING;
    TextStyle name = text_display(CARD_NAME_SIZE, ALIGN_LEFT);
    cup_text(gui,
             text_coloured(name, item.focused ? THEME_INK : (open ? THEME_TEXT : THEME_TEXT_DIM)),
             v2(card.x + indent, middle - CARD_STATUS_SIZE * 2 / 3), room,
             pages->career->cups.cups[cup].name);
    bool begun = open && cup_attempt(pages, cup)->race_count > 0;
    TextStyle status = text_label(CARD_STATUS_SIZE, ALIGN_LEFT);
    cup_text(
        gui,
        text_coloured(status, item.focused ? THEME_INK : (begun ? THEME_TEXT : THEME_TEXT_DIM)),
        v2(card.x + indent, middle + CARD_NAME_SIZE * 3 / 5), room, status_of(pages, cup).text);
}

/* The best that any player did in a race that has been run. */
static void draw_place(const CupPages *pages, const Gui *gui, int race, Rect tile) {
    const FloatList *places = &cup_attempt(pages, pages->cup)->results[race].places;
    int best = 0;
    for (int i = 0; i < pages->players; i++) {
        int place = (int)places->values[i];
        best = best == 0 || (place > 0 && place < best) ? place : best;
    }
    Rect badge = PLACE_BADGE;
    badge.x += rect_right(tile);
    badge.y += tile.y;
    shape_rect(gui->canvas, gui_px(gui, badge), THEME_TEXT);
    widget_text(gui, text_coloured(text_display(PLACE_SIZE, ALIGN_CENTRE), THEME_INK),
                rect_centre(badge), best > 0 ? readout_place(best).text : "OUT");
}

static void draw_races(const CupPages *pages, const Gui *gui, Rect area) {
    int count = cup_shown(pages)->race_count;
    int columns = int_max((count + 1) / TILE_ROWS, TILE_ROWS);
    Vec2 pitch = v2((area.width + TILE_GAP) / (float)columns, (area.height + TILE_GAP) / TILE_ROWS);
    for (int race = 0; race < count; race++) {
        int row = race / columns;
        Rect tile = {area.x + pitch.x * (float)(race % columns), area.y + pitch.y * (float)row,
                     pitch.x - TILE_GAP, pitch.y - TILE_GAP};
        if (race == count - 1 && row > 0) {
            tile.width = rect_right(area) - tile.x;
        }
        cup_race_tile(pages, gui, race, tile);
        if (race < cup_attempt(pages, pages->cup)->race_count) {
            draw_place(pages, gui, race, tile);
        }
    }
}

static void draw_prize(const Career *career, const Gui *gui, const Paint *paint, Rect room) {
    cup_swatch(gui, paint->colour, (Rect){room.x, room.y, SWATCH_SIZE, SWATCH_SIZE});
    float left = room.x + SWATCH_SIZE + SWATCH_GAP;
    float width = greater(rect_right(room) - left - SWATCH_GAP / 2, 1);
    cup_text(gui, text_display(PRIZE_NAME_SIZE, ALIGN_LEFT), v2(left, room.y + SWATCH_SIZE / 4),
             width, paint->name);
    bool earned = career_has_paint(career, paint);
    TextStyle terms = text_label(PRIZE_TERMS_SIZE, ALIGN_LEFT);
    cup_text(gui, text_coloured(terms, earned ? THEME_TEXT_DIM : trophy_colour(paint->medal)),
             v2(left, rect_bottom(room) - PRIZE_TERMS_SIZE / 3), width,
             earned ? "Yours" : readout_printf("Win %s", MEDAL_NAMES[paint->medal]).text);
}

static void draw_prizes(const CupPages *pages, const Gui *gui, Rect area) {
    const Cups *cups = &pages->career->cups;
    const Paint *prizes[MOST_PAINTS];
    int count = 0;
    for (const Paint *paint = cups->paints; paint < cups->paints + cups->paint_count; paint++) {
        if (paint->medal > MEDAL_NONE && paint->cup == pages->cup) {
            prizes[count++] = paint;
        }
    }
    for (int i = 0; i < count; i++) {
        float width = area.width / (float)count;
        Rect room = {area.x + width * (float)i + SWATCH_GAP / 4, rect_bottom(area) - SWATCH_SIZE,
                     width, SWATCH_SIZE};
        draw_prize(pages->career, gui, prizes[i], room);
    }
    if (count > 0) {
        widget_text(gui, text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT),
                    v2(area.x, rect_bottom(area) - SWATCH_SIZE - CUP_PADDING), "PAINTS TO WIN");
    }
}

static void draw_board(const CupPages *pages, const Gui *gui) {
    Rect board = cup_board(gui);
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    shape_rect(gui->canvas, gui_px(gui, board), THEME_GLASS);
    Rect inside = rect_inset(board, CUP_PADDING);

    char locked[2 * FIELD_TEXT_SIZE];
    TextStyle style = text_label(DESCRIPTION_SIZE, ALIGN_LEFT);
    const char *text = cup_shown(pages)->description;
    if (!championship_is_open(pages->career, pages->cup)) {
        snprintf(locked, sizeof locked, "Win a medal in the %s to open this one.",
                 cup_shown(pages)[-1].name);
        text = locked;
        style.colour = THEME_ACCENT;
    }
    widget_paragraph(gui, style, (Rect){inside.x, inside.y, inside.width, DESCRIPTION_HEIGHT},
                     text);
    draw_races(pages, gui,
               (Rect){inside.x, inside.y + DESCRIPTION_HEIGHT, inside.width,
                      inside.height - DESCRIPTION_HEIGHT - PRIZES_HEIGHT});
    draw_prizes(pages, gui, inside);
    canvas_set_opacity(gui->canvas, 1);
}

static const char *help_of(const CupPages *pages, int cup) {
    const Career *career = pages->career;
    const CupProgress *progress = cup_progress_of(&career->progress, career->cups.cups[cup].name);
    if (progress->attempt_count > 0 && cup_attempt(pages, cup)->race_count == 0 &&
        progress->attempts[0].players != pages->players) {
        return "this cup is also under way with another number of players, and that is kept";
    }
    return championship_is_open(career, cup) ? "your place is saved after every race" : NULL;
}

void cup_list_run(CupPages *pages, Gui *gui) {
    widget_title(gui, "Championship", WIDGET_SHADE_ALL);
    int count = pages->career->cups.count;
    float room = PAGE_BOTTOM - PAGE_TOP - CUP_BUTTON_PITCH;
    float pitch = lesser(room / (float)int_max(count, 1), MOST_CARD_PITCH);
    bool entered = false;
    for (int cup = 0; cup < count; cup++) {
        Rect card = {PAGE_MARGIN, PAGE_TOP + pitch * (float)cup, CUP_COLUMN_WIDTH,
                     pitch - CARD_GAP};
        GuiItem item = gui_item(gui, card, help_of(pages, cup));
        draw_card(pages, gui, cup, item);
        pages->cup = item.focused ? cup : pages->cup;
        entered |= item.chosen;
    }
    cup_buttons(gui, 1);
    if (widget_back(gui, "Back")) {
        pages->news = CUP_PAGES_LEFT;
    }
    if (count > 0) {
        draw_board(pages, gui);
    }
    if (entered && championship_is_open(pages->career, pages->cup)) {
        cup_pages_turn(pages, gui, CUP_PAGE_STANDINGS);
    } else if (entered) {
        gui->cue = CUE_REFUSE;
    }
}
