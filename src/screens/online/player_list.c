#include "screens/online/player_list.h"

#include "screens/badges.h"
#include "ui/widgets.h"
#include "view/hud/panel.h"

#include <stdlib.h>

/* In units. */
#define PADDING 12.0f
#define HEADING_HEIGHT 30.0f
#define HEADING_SIZE 16.0f
#define TALLEST_PITCH 40.0f
#define LEAST_PITCH 27.0f
#define TEXT_SIZE 19.0f
#define PLACE_MIDDLE 22.0f
#define PAINT_LEFT 44.0f
#define PAINT_WIDTH 8.0f
#define NAME_LEFT 64.0f
#define NOTE_GAP 10.0f
#define POINTS_FROM_RIGHT 108.0f
#define POINTS_WIDTH 50.0f

#define OWN_TINT 0.2f
#define NO_CAR (-1)

typedef struct {
    int member;
    int player;
    int car; /* in the local order, or NO_CAR */
    int rank;
} Line;

typedef struct {
    Line lines[MOST_MEMBERS * MAX_PLAYERS];
    int count;
} Lines;

static int car_of(const Client *client, int member, int player) {
    const Start *start = &client->start;
    for (int i = 0; start->serial == client->race->serial && i < start->car_count; i++) {
        if (start->starters[i].member == member && start->starters[i].player == player) {
            int car = client->race->prediction->cars[i];
            return i < client->race->prediction->session->sim->car_count ? car : NO_CAR;
        }
    }
    return NO_CAR;
}

static int compare_lines(const void *a, const void *b) {
    return ((const Line *)a)->rank - ((const Line *)b)->rank;
}

static Lines list_players(const Client *client, const RaceFrame *frame) {
    Lines list = {0};
    for (int member = 0; member < MOST_MEMBERS; member++) {
        const LobbyMember *shown = &client->lobby.members[member];
        for (int player = 0; shown->present && player < shown->party.count; player++) {
            int car = car_of(client, member, player);
            int rank = car == NO_CAR ? MAX_CARS + 1 + list.count : frame->cars[car].position;
            list.lines[list.count++] = (Line){member, player, car, rank};
        }
    }
    qsort(list.lines, (size_t)list.count, sizeof *list.lines, compare_lines);
    return list;
}

static const char *note_of(const LobbyMember *member, const HudRace *race, Line line) {
    if (line.car == NO_CAR) {
        return member->lacking ? "sits this out" : "watching";
    }
    const CarFrame *car = &race->frame->cars[line.car];
    return car->finished ? "finished" : car->damage.wrecked ? "wrecked" : "";
}

static void draw_line(const Gui *gui, const Client *client, const HudRace *race, Line line,
                      GuiItem item, bool asks) {
    const LobbyMember *member = &client->lobby.members[line.member];
    bool is_own = line.member == client->welcome.member;
    Rect row = item.rect;
    float middle = rect_centre(row).y;
    if (asks) {
        shape_panel(gui->canvas, gui_px(gui, row), THEME_DANGER);
    } else if (item.focused) {
        widget_focus_plate(gui, gui_px(gui, row));
    } else {
        shape_panel(gui->canvas, gui_px(gui, row),
                    is_own ? colour_faded(THEME_ACCENT, OWN_TINT) : THEME_SHEEN);
    }
    Colour plain = item.focused && !asks ? THEME_INK : THEME_TEXT;
    Colour quiet = item.focused ? plain : THEME_TEXT_DIM;
    if (line.car != NO_CAR) {
        Rect paint = {row.x + PAINT_LEFT, row.y, PAINT_WIDTH, row.height};
        shape_panel(gui->canvas, gui_px(gui, paint), readout_paint(race->entrants[line.car].paint));
    }
    if (line.car != NO_CAR && hud_race_has_places(race)) {
        widget_text(gui, text_coloured(text_display(TEXT_SIZE, ALIGN_CENTRE), plain),
                    v2(row.x + PLACE_MIDDLE, middle),
                    readout_printf("%d", race->frame->cars[line.car].position).text);
    }

    float right = rect_right(row) - POINTS_FROM_RIGHT;
    widget_text(gui, text_coloured(text_display(TEXT_SIZE, ALIGN_RIGHT), plain), v2(right, middle),
                readout_printf("%d", member->points[line.player]).text);
    right -= POINTS_WIDTH;
    right -= widget_text(gui, text_coloured(text_label(PAGE_SMALL_SIZE, ALIGN_RIGHT), quiet),
                         v2(right, middle), asks ? "Kick?" : note_of(member, race, line));
    TextStyle name = text_coloured(text_label(TEXT_SIZE, ALIGN_LEFT), plain);
    name.most_width_px = right - NOTE_GAP - row.x - NAME_LEFT;
    widget_text(gui, name, v2(row.x + NAME_LEFT, middle), member->party.players[line.player].name);
    badge_ping(gui, v2(rect_right(row) - PADDING, middle),
               is_own ? client_ping_ms(client) : member->ping_ms, item.focused && !asks);
}

static void draw_headings(const Gui *gui, Rect row, int count) {
    float middle = rect_centre(row).y;
    TextStyle right = text_caption(HEADING_SIZE, ALIGN_RIGHT);
    widget_text(gui, text_caption(HEADING_SIZE, ALIGN_LEFT), v2(row.x + NAME_LEFT, middle),
                readout_printf("%d ONLINE", count).text);
    widget_text(gui, right, v2(rect_right(row) - POINTS_FROM_RIGHT, middle), "POINTS");
    widget_text(gui, right, v2(rect_right(row) - PADDING, middle), "PING, MS");
}

void player_list_run(Gui *gui, Client *client, const HudRace *race, Rect area, int *to_be_kicked) {
    Lines list = list_players(client, race->frame);
    Rect rows = rect_inset(area, PADDING);
    Rect headings = {rows.x, area.y + PADDING / 2, rows.width, HEADING_HEIGHT};
    rows = (Rect){rows.x, rect_bottom(headings), rows.width,
                  rect_bottom(rows) - rect_bottom(headings)};
    float pitch = clamp(rows.height / (float)int_max(list.count, 1), LEAST_PITCH, TALLEST_PITCH);
    area.height = lesser(area.height, rows.y - area.y + pitch * (float)list.count + PADDING);
    shape_rect(gui->canvas, gui_px(gui, area), THEME_GLASS);
    draw_headings(gui, headings, list.count);

    gui_column(gui, rows, pitch);
    bool is_admin = client->lobby.members[client->welcome.member].admin;
    int asked = *to_be_kicked;
    *to_be_kicked = NOBODY;
    for (const Line *line = list.lines; line < list.lines + list.count; line++) {
        bool may_kick = is_admin && !client->lobby.members[line->member].admin;
        bool again = line->member == asked;
        const char *help = again ? "Choose again to kick, and to bar them for ten minutes"
                                 : "Choose to kick them from the server";
        GuiItem item = gui_row_item(gui, may_kick ? help : NULL);
        if (may_kick && again && item.chosen) {
            client_kick(client, line->member);
        } else if (may_kick && item.focused && (again || item.chosen)) {
            *to_be_kicked = line->member;
        }
        if (item.shown) {
            draw_line(gui, client, race, *line, item, *to_be_kicked == line->member);
        }
    }
}
