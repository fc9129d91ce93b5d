/* roster_table.c: everybody on the server, a row for each player, and the page that kicks one. */

#include "screens/badges.h"
#include "screens/front/choices.h"
#include "screens/front/online/online_pages.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <stdlib.h>
#include <string.h>

/* In units. */
#define MOST_PITCH 36.0f
#define LEAST_PITCH 20.5f
#define LEAST_NAME_SIZE 17.0f
#define MOST_NAME_SIZE 23.0f
#define PAINT_WIDTH 12.0f
#define NAME_INDENT 26.0f
#define STATE_WIDTH 92.0f
#define POINTS_WIDTH 62.0f
#define CAR_SHARE 0.17f /* of the table's width */
#define KICK_PITCH 46.0f
#define KICK_WORDS_HEIGHT 170.0f
#define KICK_WORDS_SIZE 24.0f

#define CHIP_SHARE 0.74f /* of a row's height */

typedef struct {
    const LobbyMember *member;
    int index; /* of that */
    int player;
} RosterRow;

#define MOST_ROWS (MOST_MEMBERS * MAX_PLAYERS)

/* Drivers by their points, and then those who watch. */
static int compare_rows(const void *first, const void *second) {
    const RosterRow *a = first;
    const RosterRow *b = second;
    int order = a->member->party.spectates - b->member->party.spectates;
    order = order ? order : b->member->points[b->player] - a->member->points[a->player];
    order = order ? order : a->index - b->index;
    return order ? order : a->player - b->player;
}

static int list_rows(const Client *client, RosterRow rows[MOST_ROWS]) {
    int count = 0;
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const LobbyMember *member = &client->lobby.members[i];
        for (int player = 0; member->present && player < member->party.count; player++) {
            rows[count++] = (RosterRow){member, i, player};
        }
    }
    qsort(rows, (size_t)count, sizeof *rows, compare_rows);
    return count;
}

static const OnlinePlayer *player_of(RosterRow row) {
    return &row.member->party.players[row.player];
}

static Vec3 paint_of(RosterRow row) {
    const float *team = TEAMS[(row.index + row.player) % MAX_CARS].paint;
    return player_of(row)->painted ? player_of(row)->paint : v3(team[0], team[1], team[2]);
}

/* In the catalogue, or NO_CAR. */
static int kind_of(const Catalogue *catalogue, RosterRow row) {
    const CarEntry *car = catalogue_find_car(catalogue, player_of(row)->car);
    return car ? (int)(car - catalogue->cars) : NO_CAR;
}

int roster_cars(const Front *front, BayCar cars[MAX_PLAYERS]) {
    const Client *client = online_client(front);
    int count = 0;
    for (; count < choices_players(front); count++) {
        cars[count] = (BayCar){choices_car(front, count), choices_colour(front, count)};
    }
    RosterRow rows[MOST_ROWS];
    int row_count = client ? list_rows(client, rows) : 0;
    for (int i = 0; i < row_count && count < MAX_PLAYERS; i++) {
        int kind = kind_of(front->catalogue, rows[i]);
        if (rows[i].index != client->welcome.member && !rows[i].member->party.spectates &&
            kind != NO_CAR) {
            cars[count++] = (BayCar){kind, paint_of(rows[i])};
        }
    }
    return count;
}

/* The left of each, but the middle of the points. */
typedef struct {
    float car;
    float points;
    float state;
} Columns;

static Columns columns_of(Rect area) {
    Columns columns = {.state = rect_right(area) - TABLE_PADDING - BADGE_PING_WIDTH - STATE_WIDTH};
    columns.points = columns.state - POINTS_WIDTH / 2;
    columns.car = columns.state - POINTS_WIDTH - CAR_SHARE * area.width;
    return columns;
}

static void draw_state(const Client *client, const Gui *gui, RosterRow row, GuiItem item, float x) {
    const LobbyMember *member = row.member;
    bool is_in_lobby = client->lobby.phase == SERVER_LOBBY;
    bool is_ready = is_in_lobby && member->wishes.ready && !member->party.spectates;
    const char *words = member->lacking           ? "Lacks files"
                        : member->party.spectates ? "Watching"
                        : is_in_lobby             ? "Not ready"
                                                  : "Racing";
    Vec2 middle = v2(x + (STATE_WIDTH - TABLE_PADDING) / 2, rect_centre(item.rect).y);
    TextStyle style = text_label(PAGE_SMALL_SIZE, ALIGN_CENTRE);
    style.colour = item.focused ? THEME_INK : member->lacking ? THEME_ACCENT : THEME_TEXT_DIM;
    if (is_ready) {
        float height = greater(CHIP_SHARE * item.rect.height, PAGE_SMALL_SIZE);
        shape_panel(gui->canvas,
                    gui_px(gui, rect_around(middle, STATE_WIDTH - TABLE_PADDING, height)),
                    item.focused ? THEME_INK : THEME_TEXT);
        style = text_display(PAGE_SMALL_SIZE, ALIGN_CENTRE);
        style.colour = item.focused ? THEME_TEXT : THEME_INK;
    }
    widget_text(gui, style, middle, is_ready ? "READY" : words);
}

static void draw_row(const Front *front, const Gui *gui, RosterRow row, GuiItem item,
                     Columns columns) {
    const Client *client = online_client(front);
    bool drives = !row.member->party.spectates;
    float middle = rect_centre(item.rect).y;
    float size =
        lerp(LEAST_NAME_SIZE, MOST_NAME_SIZE, ramp(LEAST_PITCH, MOST_PITCH, item.rect.height));
    if (drives) {
        Rect paint = gui_px(gui, rect_around(v2(item.rect.x + PAINT_WIDTH / 2, middle), PAINT_WIDTH,
                                             CHIP_SHARE * item.rect.height));
        shape_panel(gui->canvas, rect_inset(paint, -gui->unit_px),
                    item.focused ? THEME_INK : THEME_RULE);
        shape_panel(gui->canvas, paint, readout_paint(paint_of(row)));
    }
    TextStyle quiet = text_label(PAGE_SMALL_SIZE, ALIGN_LEFT);
    quiet.colour = item.focused ? THEME_INK : THEME_TEXT_DIM;
    const char *title = row.member->admin && row.player == 0 ? "  admin" : "";

    TextStyle style = text_display(size, ALIGN_LEFT);
    bool is_own = row.index == client->welcome.member;
    style.colour = item.focused ? THEME_INK : is_own ? THEME_ACCENT : THEME_TEXT;
    Vec2 at = v2(item.rect.x + NAME_INDENT, middle);
    style.most_width_px = columns.car - TABLE_PADDING - at.x - widget_text_width(gui, quiet, title);
    at.x += widget_text(gui, style, at, player_of(row)->name);
    widget_text(gui, quiet, at, title);

    int kind = kind_of(front->catalogue, row);
    const char *car =
        kind == NO_CAR ? player_of(row)->car : front->catalogue->cars[kind].tuning.name;
    quiet.size_px = LEAST_NAME_SIZE;
    quiet.most_width_px = columns.points - POINTS_WIDTH / 2 - columns.car;
    widget_text(gui, quiet, v2(columns.car, middle), drives ? car : "");
    style = text_coloured(text_display(size, ALIGN_CENTRE), item.focused ? THEME_INK : THEME_TEXT);
    widget_text(gui, style, v2(columns.points, middle),
                readout_printf("%d", row.member->points[row.player]).text);
    draw_state(client, gui, row, item, columns.state);
    badge_ping(gui, v2(rect_right(item.rect), middle), row.member->ping_ms, item.focused);
}

static bool may_kick(const Client *client, const LobbyMember *member) {
    return client->lobby.members[client->welcome.member].admin && member->present && !member->admin;
}

static void write_help(Front *front, RosterRow row) {
    const Client *client = online_client(front);
    int vote = row.member->wishes.vote;
    snprintf(front->online.help, sizeof front->online.help, "“%s” %s%s%s", player_of(row)->name,
             vote == NO_VOTE ? "has not voted" : "votes for ",
             vote == NO_VOTE
                 ? ""
                 : catalogue_track_title(front->catalogue, client->welcome.rounds[vote].track),
             may_kick(client, row.member) ? "; choose them to kick them" : "");
}

float roster_height(const Front *front, float most) {
    RosterRow rows[MOST_ROWS];
    return lesser(TABLE_HEAD + MOST_PITCH * (float)list_rows(online_client(front), rows), most);
}

void roster_run(Front *front, Gui *gui, Rect room) {
    OnlineMenu *online = &front->online;
    const Client *client = online_client(front);
    RosterRow rows[MOST_ROWS];
    int count = list_rows(client, rows);
    float pitch = greater((room.height - TABLE_HEAD) / (float)int_max(count, 1), LEAST_PITCH);
    Table table = {room, pitch, count, .scroll = &online->roster};
    table_measure(&table, gui);
    table_begin(&table, gui);

    Columns columns = columns_of(room);
    table_caption(&table, gui, room.x + TABLE_PADDING + NAME_INDENT, ALIGN_LEFT,
                  readout_printf("%d ONLINE", count).text);
    table_caption(&table, gui, columns.car, ALIGN_LEFT, "CAR");
    table_caption(&table, gui, columns.points, ALIGN_CENTRE, "PTS");
    table_caption(&table, gui, rect_right(room) - TABLE_PADDING, ALIGN_RIGHT, "PING");
    for (int i = online->roster.first; i < online->roster.first + table.shown; i++) {
        GuiItem item = table_row(&table, gui, i, online->help);
        draw_row(front, gui, rows[i], item, columns);
        if (item.focused) {
            write_help(front, rows[i]);
        }
        if (item.chosen && may_kick(client, rows[i].member)) {
            online->suspect = rows[i].index;
            memcpy(online->suspect_name, rows[i].member->party.players[0].name, ONLINE_NAME_SIZE);
            front_go(front, gui, FRONT_KICK);
        } else if (item.chosen) {
            gui->cue = CUE_REFUSE;
        }
    }
}

void kick_page(Front *front, Gui *gui) {
    OnlineMenu *online = &front->online;
    const Client *client = online_client(front);
    front->wanted_shot = front_hazy_shot(front, gui);
    widget_title(gui, "KICK", WIDGET_SHADE_ALL);
    char words[ONLINE_HELP_SIZE];
    snprintf(words, sizeof words,
             "Kick “%s”, and all at their screen? Nobody can join from their address for ten "
             "minutes.",
             online->suspect_name);
    widget_paragraph(gui, text_label(KICK_WORDS_SIZE, ALIGN_LEFT),
                     (Rect){PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, KICK_WORDS_HEIGHT}, words);
    float top = PAGE_TOP + KICK_WORDS_HEIGHT;
    gui_column(gui, (Rect){PAGE_MARGIN, top, COLUMN_WIDTH, PAGE_BOTTOM - top}, KICK_PITCH);
    bool backs = widget_back(gui, "No, let them stay");
    bool kicks = widget_button(gui, "Yes, kick them", NULL);

    /* If they have gone, their number may be the next comer's. */
    bool is_there = may_kick(client, &client->lobby.members[online->suspect]);
    online->kicks = kicks && is_there;
    if (backs || kicks || !is_there) {
        front_back(front, gui);
    }
    widget_foot(gui);
}
