/* cup_standings.c: the page between a cup's races: the one that comes next, and the table. */

#include "screens/career/cup_parts.h"
#include "screens/career/trophy.h"

#include <stdlib.h>

#define TILE_HEIGHT 210.0f
#define NOTE_SIZE 19.0f
#define MOST_BUTTONS 4

#define HEAD_HEIGHT 44.0f
#define ROW_GAP 4.0f
#define RANK_SIZE 28.0f
#define NAME_SIZE 22.0f
#define CAR_SIZE 16.0f
#define RACE_SIZE 19.0f
#define POINTS_SIZE 30.0f
#define ARROW_SIZE 5.0f

/* Rows are solid, so that two that are changing places do not show through each other. */
#define ROW_SHEEN 0.08f
#define PLAYER_WARMTH 0.24f
#define MEDAL_PALLOR 0.3f

/* Across a row. */
#define RANK_MIDDLE 24.0f
#define ARROW_MIDDLE 49.0f
#define SWATCH_LEFT 66.0f
#define SWATCH_WIDTH 8.0f
#define NAME_LEFT 88.0f
#define POINTS_WIDTH 66.0f
#define POINTS_INSET 16.0f
#define LEAST_NAME_WIDTH 130.0f
#define MOST_RACE_WIDTH 52.0f

/* The last race's points are counted in, and then the rows change places. */
#define COUNTING_FROM_S 0.5f
#define COUNTING_TO_S 1.2f
#define SORTING_TO_S 1.9f

static const Colour RISING = {112, 214, 120, 255};

typedef struct {
    const CupPages *pages;
    const Gui *gui;
    int races_run;
    float race_width;
    float counted; /* these two are from 0 to 1 */
    float sorted;
} Board;

/* Paler than the metal, or bronze would be lost on a player's warm row. */
static Colour medal_ink(Medal medal) {
    return colour_mixed(trophy_colour(medal), THEME_TEXT, MEDAL_PALLOR);
}

static const char *name_of_car(const CupPages *pages, int car) {
    const char *name = entry_list_car(&pages->line_up, pages->players, car);
    name = name ? name : pages->line_up.players[0].car;
    const CarEntry *entry = name ? catalogue_find_car(pages->catalogue, name) : NULL;
    return entry ? entry->tuning.name : "";
}

static float race_middle(const Board *board, Rect row, int race) {
    float after = (float)(cup_shown(board->pages)->race_count - race) - 0.5f;
    return rect_right(row) - POINTS_WIDTH - board->race_width * after;
}

static void draw_head(const Board *board, Rect head) {
    const Gui *gui = board->gui;
    float middle = rect_centre(head).y;
    int count = cup_shown(board->pages)->race_count;
    const char *title = board->races_run == count ? "FINAL STANDINGS" : "STANDINGS";
    widget_text(gui, text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT), v2(head.x + POINTS_INSET, middle),
                board->races_run > 0 ? title : "THE FIELD");
    for (int race = 0; race < count; race++) {
        TextStyle style = text_caption(PAGE_SMALL_SIZE, ALIGN_CENTRE);
        widget_text(gui, race == board->races_run ? text_coloured(style, THEME_ACCENT) : style,
                    v2(race_middle(board, head, race), middle),
                    readout_printf("R%d", race + 1).text);
    }
    widget_text(gui, text_caption(PAGE_SMALL_SIZE, ALIGN_RIGHT),
                v2(rect_right(head) - POINTS_INSET, middle), "PTS");
}

static void draw_arrow(const Board *board, Vec2 at, int places_gained) {
    const Gui *gui = board->gui;
    shape_arrow(gui->canvas, gui_point_px(gui, at.x, at.y), ARROW_SIZE * gui->unit_px,
                places_gained > 0 ? 0 : PI,
                colour_faded(places_gained > 0 ? RISING : THEME_DANGER, board->sorted));
}

/* The points of each race, in a medal's colour for the first three. */
static void draw_results(const Board *board, const CupStanding *standing, Rect row) {
    const Cups *cups = &board->pages->career->cups;
    for (int race = 0; race < cup_shown(board->pages)->race_count; race++) {
        int place = standing->places[race];
        Medal medal = place > 0 ? championship_medal_of_row(place - 1) : MEDAL_NONE;
        TextStyle style = medal > MEDAL_NONE ? text_display(RACE_SIZE, ALIGN_CENTRE)
                                             : text_label(RACE_SIZE, ALIGN_CENTRE);
        style.colour = medal > MEDAL_NONE ? medal_ink(medal) : THEME_TEXT_DIM;
        Readout text = readout_printf("%d", championship_points(cups, place));
        if (race >= board->races_run) {
            style.colour = THEME_RULE;
            text = readout_printf("·");
        } else if (place == 0) {
            style = text_coloured(text_label(PAGE_SMALL_SIZE, ALIGN_CENTRE), THEME_TEXT_DIM);
            text = readout_printf("out");
        }
        widget_text(board->gui, style, v2(race_middle(board, row, race), rect_centre(row).y),
                    text.text);
    }
}

static void draw_entrant(const Board *board, int car, Rect row) {
    const CupPages *pages = board->pages;
    const Gui *gui = board->gui;
    Entrant entrant = entry_list_entrant(&pages->line_up, pages->players, car);
    shape_rect(gui->canvas, gui_px(gui, row),
               car < pages->players ? colour_mixed(THEME_INK, THEME_ACCENT, PLAYER_WARMTH)
                                    : colour_mixed(THEME_INK, THEME_TEXT, ROW_SHEEN));
    float middle = rect_centre(row).y;
    cup_swatch(gui, entrant.paint,
               rect_around(v2(row.x + SWATCH_LEFT + SWATCH_WIDTH / 2, middle), SWATCH_WIDTH,
                           NAME_SIZE + CAR_SIZE));
    if (board->races_run == 0) {
        widget_text(gui, text_coloured(text_label(RACE_SIZE, ALIGN_CENTRE), THEME_TEXT_DIM),
                    v2(row.x + SWATCH_LEFT / 2, middle),
                    readout_printf("#%d", entrant.number).text);
    }
    float left = row.x + NAME_LEFT;
    float room = race_middle(board, row, 0) - board->race_width / 2 - left;
    TextStyle name = car < pages->players ? text_display(NAME_SIZE, ALIGN_LEFT)
                                          : text_label(NAME_SIZE, ALIGN_LEFT);
    cup_text(gui, name, v2(left, middle - CAR_SIZE / 2), room, entrant.name);
    cup_text(gui, text_coloured(text_label(CAR_SIZE, ALIGN_LEFT), THEME_TEXT_DIM),
             v2(left, middle + NAME_SIZE * 2 / 3), room, name_of_car(pages, car));
}

static int row_of(const CupTable *table, int car) {
    int row = 0;
    while (table->rows[row].car != car) {
        row++;
    }
    return row;
}

static void draw_rows(const Board *board, Rect area) {
    const Gui *gui = board->gui;
    const Cups *cups = &board->pages->career->cups;
    const CupAttempt *attempt = cup_attempt(board->pages, board->pages->cup);
    CupTable now = championship_table(cups, attempt, board->races_run);
    CupTable before = championship_table(cups, attempt, int_max(board->races_run - 1, 0));
    float pitch = (area.height + ROW_GAP) / CUP_FIELD;
    for (int i = CUP_FIELD - 1; i >= 0; i--) {
        const CupStanding *standing = &now.rows[i];
        int was = row_of(&before, standing->car);
        float shown = lerp((float)was, (float)i, board->sorted);
        Rect row = {area.x, area.y + pitch * shown, area.width, pitch - ROW_GAP};
        float middle = rect_centre(row).y;
        draw_entrant(board, standing->car, row);
        draw_results(board, standing, row);
        float points =
            lerp((float)before.rows[was].points, (float)standing->points, board->counted);
        widget_text(gui, text_display(POINTS_SIZE, ALIGN_RIGHT),
                    v2(rect_right(row) - POINTS_INSET, middle),
                    readout_printf("%.0f", (double)points).text);
        if (board->races_run > 1 && was != i) {
            draw_arrow(board, v2(row.x + ARROW_MIDDLE, middle), was - i);
        }
    }
    for (int i = 0; board->races_run > 0 && i < CUP_FIELD; i++) {
        Medal medal = championship_medal_of_row(i);
        TextStyle style = text_display(RANK_SIZE, ALIGN_CENTRE);
        widget_text(gui, medal > MEDAL_NONE ? text_coloured(style, medal_ink(medal)) : style,
                    v2(area.x + RANK_MIDDLE, area.y + pitch * ((float)i + 0.5f) - ROW_GAP / 2),
                    readout_printf("%d", i + 1).text);
    }
}

static void draw_board(const CupPages *pages, const Gui *gui) {
    Rect glass = cup_board(gui);
    Rect area = rect_inset(glass, CUP_PADDING / 2);
    float age_s = pages->recounts ? gui->age_s : INFINITY;
    float spare = area.width - NAME_LEFT - LEAST_NAME_WIDTH - POINTS_WIDTH;
    Board board = {
        .pages = pages,
        .gui = gui,
        .races_run = cup_attempt(pages, pages->cup)->race_count,
        .race_width = lesser(spare / (float)cup_shown(pages)->race_count, MOST_RACE_WIDTH),
        .counted = ramp(COUNTING_FROM_S, COUNTING_TO_S, age_s),
        .sorted = smooth_ramp(COUNTING_TO_S, SORTING_TO_S, age_s),
    };
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    shape_rect(gui->canvas, gui_px(gui, glass), THEME_GLASS);
    draw_head(&board, (Rect){area.x, glass.y, area.width, HEAD_HEIGHT});
    float top = glass.y + HEAD_HEIGHT;
    draw_rows(&board, (Rect){area.x, top, area.width, rect_bottom(area) - top});
    canvas_set_opacity(gui->canvas, 1);
}

static void draw_note(const Gui *gui, Colour colour, const char *text) {
    float top = PAGE_TOP + TILE_HEIGHT + CUP_PADDING * 2 / 3;
    Rect box = {PAGE_MARGIN, top, CUP_COLUMN_WIDTH,
                PAGE_BOTTOM - MOST_BUTTONS * CUP_BUTTON_PITCH - top};
    widget_paragraph(gui, text_coloured(text_label(NOTE_SIZE, ALIGN_LEFT), colour), box, text);
}

/* Where the best placed player stands, against whoever matters most. */
static void describe_chances(const CupPages *pages, char *text, size_t size) {
    const CupAttempt *attempt = cup_attempt(pages, pages->cup);
    if (attempt->race_count == 0) {
        snprintf(text, size, "Every place scores. The top three at the end take a medal.");
        return;
    }
    CupTable table = championship_table(&pages->career->cups, attempt, attempt->race_count);
    int row = championship_best_row(&table, pages->players);
    const CupStanding *ours = &table.rows[row];
    bool has_medal = row < CUP_PODIUM;
    const CupStanding *theirs = &table.rows[has_medal ? row == 0 : CUP_PODIUM - 1];
    const char *standing = has_medal ? "" : ", who is third";
    Entrant player = entry_list_entrant(&pages->line_up, pages->players, ours->car);
    Entrant other = entry_list_entrant(&pages->line_up, pages->players, theirs->car);
    int gap = abs(ours->points - theirs->points);
    if (gap == 0) {
        snprintf(text, size, "%s is level on points with %s%s.", player.name, other.name, standing);
    } else {
        snprintf(text, size, "%s is %d point%s %s %s%s.", player.name, gap, gap == 1 ? "" : "s",
                 row == 0 ? "clear of" : "behind", other.name, standing);
    }
}

/* Gives whether the race can be run. */
static bool draw_next_race(const CupPages *pages, const Gui *gui, int race) {
    const CupRace *rules = &cup_shown(pages)->races[race];
    const TrackEntry *track = catalogue_find_track(pages->catalogue, rules->track);
    char note[sizeof(Error)];
    if (!track) {
        snprintf(note, sizeof note, "This race needs the track \"%s\", which is not installed.",
                 rules->track);
    } else if (track->listing.problem) {
        snprintf(note, sizeof note, "%s", track->listing.problem);
    } else {
        char chances[FIELD_TEXT_SIZE];
        describe_chances(pages, chances, sizeof chances);
        snprintf(note, sizeof note, "%s\nRivals: %s%s.", chances,
                 DIFFICULTY_NAMES[rules->difficulty], rules->handicap > 0 ? ", and held back" : "");
    }
    bool ready = track && !track->listing.problem;
    draw_note(gui, ready ? THEME_TEXT : THEME_ACCENT, note);
    return ready;
}

static void leave_for(CupPages *pages, CupPagesNews news) {
    pages->career->cup = pages->cup;
    pages->career->cup_scored = false;
    pages->news = news;
}

static void offer_race(CupPages *pages, Gui *gui, int race) {
    bool ready = draw_next_race(pages, gui, race);
    cup_buttons(gui, race > 0 ? MOST_BUTTONS : MOST_BUTTONS - 1);
    Readout label = readout_printf("Start race %d of %d", race + 1, cup_shown(pages)->race_count);
    if (widget_button(gui, label.text, "a race that is left unfinished can be run again")) {
        if (ready) {
            leave_for(pages, CUP_PAGES_RACE);
        } else {
            gui->cue = CUE_REFUSE;
        }
    }
    if (widget_button(gui, "Garage", "you may change car and set-up between races")) {
        leave_for(pages, CUP_PAGES_GARAGE);
    }
    if (race > 0 && widget_button(gui, "Start the cup again", "from race 1, with no points")) {
        cup_pages_turn(pages, gui, CUP_PAGE_START_AGAIN);
    }
    if (widget_back(gui, "Back")) {
        cup_pages_turn(pages, gui, CUP_PAGE_LIST);
    }
}

static void ask_to_start_again(CupPages *pages, Gui *gui) {
    draw_note(gui, THEME_TEXT, "Give up these points, and go back to race 1? Medals are kept.");
    cup_buttons(gui, 2);
    bool keeps = widget_back(gui, "No, keep them");
    bool starts = widget_button(gui, "Yes, start again", NULL);
    if (starts) {
        championship_end(pages->career, pages->cup, pages->players);
    }
    if (keeps || starts) {
        cup_pages_turn(pages, gui, CUP_PAGE_STANDINGS);
    }
}

static void offer_ceremony(CupPages *pages, Gui *gui) {
    draw_note(gui, THEME_TEXT_DIM, "That was the last race.");
    cup_buttons(gui, 1);
    if (widget_button(gui, "To the podium", NULL) || gui_take(gui, GUI_BACK)) {
        cup_pages_turn(pages, gui, CUP_PAGE_CEREMONY);
    }
}

void cup_standings_run(CupPages *pages, Gui *gui) {
    const Cup *cup = cup_shown(pages);
    int race = cup_attempt(pages, pages->cup)->race_count;
    widget_title(gui, cup->name, WIDGET_SHADE_ALL);
    draw_board(pages, gui);
    cup_race_tile(pages, gui, int_min(race, cup->race_count - 1),
                  (Rect){PAGE_MARGIN, PAGE_TOP, CUP_COLUMN_WIDTH, TILE_HEIGHT});
    if (pages->page == CUP_PAGE_START_AGAIN) {
        ask_to_start_again(pages, gui);
    } else if (race == cup->race_count) {
        offer_ceremony(pages, gui);
    } else {
        offer_race(pages, gui, race);
    }
}
