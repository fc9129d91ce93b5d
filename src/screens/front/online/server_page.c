/* server_page.c: what is known of one server, and the ways into it. */

#include "screens/front/choices.h"
#include "screens/front/online/online_pages.h"
#include "screens/front/track_panel.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

/* In units. */
#define PITCH 46.0f
#define PADDING 18.0f
#define FACTS_HEIGHT 92.0f
#define CAPTION_MIDDLE 28.0f
#define FIGURE_MIDDLE 58.0f
#define FIGURE_SIZE 26.0f
#define NOTE_SIZE 21.0f

static void draw_fact(const Gui *gui, Rect area, float share, const char *caption,
                      const char *figure) {
    float x = area.x + PADDING + share * (area.width - 2 * PADDING);
    widget_text(gui, text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT), v2(x, area.y + CAPTION_MIDDLE),
                caption);
    TextStyle style = text_display(FIGURE_SIZE, ALIGN_LEFT);
    style.most_width_px = rect_right(area) - x;
    widget_text(gui, style, v2(x, area.y + FIGURE_MIDDLE), figure);
}

static void draw_panel(const Front *front, const Gui *gui, const ServerRow *row) {
    static const float ACROSS[] = {0, 0.46f, 0.69f, 0.86f};
    const ServerStatus *status = &row->found->status;
    const TrackEntry *track = catalogue_find_track(front->catalogue, status->track);
    Rect picture = front_panel(gui, COLUMN_RIGHT);
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    shape_rect(gui->canvas, gui_px(gui, picture), THEME_GLASS);
    picture.height -= FACTS_HEIGHT;
    if (track) {
        track_outline_draw(gui, track, picture);
    }
    track_poster_draw(gui, track ? &track->card.preview : &(Photo){0},
                      catalogue_track_title(front->catalogue, status->track), picture, 1);
    Rect facts = {picture.x, rect_bottom(picture), picture.width, FACTS_HEIGHT};
    draw_fact(gui, facts, ACROSS[0], "NOW", server_row_state(row));
    draw_fact(gui, facts, ACROSS[1], "PLAYERS", readout_printf("%d", status->players).text);
    draw_fact(gui, facts, ACROSS[2], "FREE", readout_printf("%d", status->free_seats).text);
    draw_fact(gui, facts, ACROSS[3], "PING", readout_printf("%d", row->found->ping_ms).text);
}

/* What may keep the player out of its race. */
static void write_warning(const Front *front, const ServerRow *row, Error *out) {
    const ServerStatus *status = row->found ? &row->found->status : NULL;
    if (!status) {
        error_set(out, "%s",
                  row->state == ROW_ASKED ? "Asking it…"
                  : row->state == ROW_SILENT
                      ? "It does not answer. It may be off, or its UDP port may be closed."
                      : "That address leads nowhere. Check its spelling, and the network.");
    } else if (row->state == ROW_OTHER_VERSION) {
        error_set(out, "It speaks protocol version %d, and your game version %d. %s",
                  status->version, PROTOCOL_VERSION,
                  status->version > PROTOCOL_VERSION ? "Update your game to join it."
                                                     : "Its host must update it.");
    } else if (!catalogue_find_track(front->catalogue, status->track)) {
        error_set(out, "You do not have its track, so you would sit this race out.");
    } else if (status->free_seats < choices_players(front)) {
        error_set(out, "It has too few free cars, so you would watch until there are more.");
    } else if (status->phase == SERVER_RACING) {
        error_set(out, "A race is under way. You would take over an AI's car in it.");
    }
}

static void draw_note(const Front *front, const Gui *gui, const ServerRow *row) {
    float top = PAGE_TOP + PITCH * (float)gui->column.row_count;
    draw_fact(gui, (Rect){PAGE_MARGIN, top, COLUMN_WIDTH, FACTS_HEIGHT}, 0, "ADDRESS",
              online_call_of(front)->address);
    Error warning = {""};
    write_warning(front, row, &warning);
    top += FACTS_HEIGHT;
    widget_paragraph(gui, text_coloured(text_label(NOTE_SIZE, ALIGN_LEFT), THEME_TEXT_DIM),
                     (Rect){PAGE_MARGIN + PADDING, top, COLUMN_WIDTH - PADDING, PAGE_BOTTOM - top},
                     warning.message);
}

static void favourite_row(Front *front, Gui *gui, const ServerRow *row) {
    AddressBook *book = &front->online.book;
    const char *address = online_call_of(front)->address;
    int index = address_book_find(book, address);
    const char *help = index < 0 && book->count == MOST_FAVOURITES
                           ? "there is no room for more: remove one first"
                           : "favourites are always listed, at the top";
    if (!widget_button(gui, index < 0 ? "Add to favourites" : "Remove from favourites", help)) {
        return;
    }
    front->online.book_is_unsaved = true;
    if (index >= 0) {
        address_book_remove(book, index);
    } else if (!address_book_add(book, address, row->found ? row->name : "")) {
        gui->cue = CUE_REFUSE;
    }
}

void server_page(Front *front, Gui *gui) {
    ServerCall *call = online_call_of(front);
    const ServerRow *row = &front->online.search.chosen;
    front->wanted_shot =
        row->found ? front_hazy_shot(front, gui) : front_car_shot(front, gui, COLUMN_RIGHT);
    widget_title(gui, row->found ? row->name : "SERVER",
                 row->found ? WIDGET_SHADE_ALL : COLUMN_RIGHT);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, PAGE_BOTTOM - PAGE_TOP}, PITCH);
    bool is_locked = row->found && row->found->status.locked;
    bool drives = widget_noted_button(gui, "Join", is_locked ? "needs a password" : NULL, NULL) ||
                  gui_take(gui, GUI_START);
    bool watches = widget_button(gui, "Watch", "follow any car, and take a seat when you like");
    bool knocks =
        widget_button(gui, "Join with a password", "the server's or, to kick, its admin's");
    favourite_row(front, gui, row);
    bool backs = widget_back(gui, "Back");
    draw_note(front, gui, row);
    if (row->found) {
        draw_panel(front, gui, row);
    }
    if (drives || watches || knocks) {
        call->spectates = watches;
        if (knocks || is_locked) {
            online_ask(front, gui, ASKING_PASSWORD);
        } else {
            online_call(front, gui, CALL_ASKED);
        }
    } else if (backs) {
        front_back(front, gui);
    }
    widget_foot(gui);
}
