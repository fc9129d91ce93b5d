/* browser_page.c: the list of servers, and the ways to one that is not in it. */

#include "screens/badges.h"
#include "screens/front/choices.h"
#include "screens/front/online/online_pages.h"
#include "screens/front/track_panel.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

/* In units. */
#define BUTTONS_WIDTH 290.0f
#define PITCH 42.0f
#define ROW_PITCH 53.0f
#define THUMB_WIDTH 86.0f
#define NAME_SIZE 22.0f
#define NAME_RISE 10.0f
#define NOTE_DROP 13.0f
#define SIGN_RADIUS 8.0f
#define SIGN_PITCH 22.0f
#define PLAYERS_WIDTH 96.0f
#define STATE_SHARE 0.16f /* of the table's width, where that is wide */
#define WIDE_TABLE 680.0f
#define SUMMARY_MIDDLE 108.0f
#define SUMMARY_SIZE 18.0f
#define EMPTY_TOP 170.0f
#define EMPTY_SIZE 34.0f
#define EMPTY_WORDS_SIZE 19.0f
#define EMPTY_WORDS_WIDTH 420.0f
#define SPINNER_RADIUS 20.0f

static const char *const ORDER_LABELS[ORDER_COUNT] = {"Ping", "Players", "Name"};

const char *server_row_state(const ServerRow *row) {
    static const char *const PHASES[SERVER_PHASES] = {"In the lobby", "Loading", "Racing",
                                                      "At the results"};
    static const char *const STATES[] = {[ROW_OTHER_VERSION] = "Other version",
                                         [ROW_ASKED] = "Asking…",
                                         [ROW_SILENT] = "No answer",
                                         [ROW_NO_HOST] = "No such host"};
    if (!row->found || row->state != ROW_OPEN) {
        return STATES[row->state];
    }
    return row->found->status.free_seats == 0 ? "Full" : PHASES[row->found->status.phase];
}

static void run_list_rows(Front *front, Gui *gui) {
    OnlineMenu *online = &front->online;
    Settings *settings = front->desc.settings;
    widget_heading(gui, "THE LIST");
    online->search_is_stale |= widget_button(gui, "Refresh", "ask every server again");
    int step = widget_choice(gui, "Sort by", ORDER_LABELS[online->order], "favourites come first");
    online->order = int_wrap((int)online->order + step, ORDER_COUNT);
    if (widget_link(gui, "Find", online->filter[0] ? online->filter : "All",
                    "list only those with this in their name or their track's")) {
        online_ask(front, gui, ASKING_FILTER);
    }
    online->search_is_stale |= widget_switch(gui, "Local network", &settings->online.lan,
                                             "look for servers on your own network");
    const char *directory = settings->online.directory;
    snprintf(online->help, sizeof online->help, "%s%s",
             directory[0] ? "ask another in place of "
                          : "give the address of a list of servers on the internet",
             directory);
    if (widget_link(gui, "Directory", directory[0] ? "Set" : "None", online->help)) {
        online_ask(front, gui, ASKING_DIRECTORY);
    }
}

static void aim_call(Front *front, const char *address) {
    ServerCall *call = online_call_of(front);
    call->hosts = false;
    call->spectates = false;
    call->password[0] = '\0';
    choices_set_text(call->address, address);
}

/* Gives whether the player would leave. */
static bool run_buttons(Front *front, Gui *gui) {
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, BUTTONS_WIDTH, PAGE_BOTTOM - PAGE_TOP}, PITCH);
    if (widget_button(gui, "Quick match",
                      "join a near server, with people on it if there is one") ||
        gui_take(gui, GUI_START)) {
        aim_call(front, "");
        online_call(front, gui, CALL_MATCHING);
    }
    if (widget_button(gui, "Host a race", "run a server here, for friends to join")) {
        front_go(front, gui, FRONT_HOST);
    }
    if (widget_button(gui, "Join by address", "one that a host has given you")) {
        aim_call(front, "");
        online_ask(front, gui, ASKING_ADDRESS);
    }
    if (widget_noted_button(gui, "Garage", choices_name(front, 0), "your name, car and paint")) {
        front_go(front, gui, FRONT_GARAGE);
    }
    online_splitscreen_row(front, gui);
    run_list_rows(front, gui);
    return widget_button(gui, "Back", NULL);
}

/* From the right, the middle of each but the name's. */
typedef struct {
    float players;
    float state; /* its left; with no room, it goes under the name */
    float name_right;
    bool is_wide;
} Columns;

static Columns columns_of(Rect area) {
    float ping_left = rect_right(area) - TABLE_PADDING - BADGE_PING_WIDTH;
    Columns columns = {ping_left - PLAYERS_WIDTH / 2, .is_wide = area.width >= WIDE_TABLE};
    columns.state = ping_left - PLAYERS_WIDTH - (columns.is_wide ? STATE_SHARE * area.width : 0);
    columns.name_right = columns.state - (columns.is_wide ? TABLE_PADDING : 0);
    return columns;
}

static void draw_name(const Gui *gui, const ServerRow *row, Vec2 at, float right, bool focused) {
    bool is_locked = row->found && row->found->status.locked;
    TextStyle style = text_display(NAME_SIZE, ALIGN_LEFT);
    style.colour = focused ? THEME_INK : row->state == ROW_OPEN ? THEME_TEXT : THEME_TEXT_DIM;
    if (row->favourite) {
        badge_star(gui, v2(at.x + SIGN_RADIUS, at.y), SIGN_RADIUS,
                   focused ? THEME_INK : THEME_ACCENT);
        at.x += SIGN_PITCH;
    }
    style.most_width_px = right - at.x - (is_locked ? SIGN_PITCH : 0);
    at.x += widget_text(gui, style, at, row->name) + SIGN_PITCH - SIGN_RADIUS;
    if (is_locked) {
        badge_lock(gui, at, SIGN_RADIUS * 2 / 3, style.colour);
    }
}

static void draw_row(const Front *front, const Gui *gui, const ServerRow *row, GuiItem item,
                     Columns columns) {
    const FoundServer *found = row->found;
    const TrackEntry *track =
        found ? catalogue_find_track(front->catalogue, found->status.track) : NULL;
    Rect thumb = {item.rect.x - TABLE_PADDING, item.rect.y, THUMB_WIDTH, item.rect.height};
    shape_rect(gui->canvas, gui_px(gui, thumb), THEME_SHEEN);
    if (track) {
        shape_photo(gui->canvas, gui_px(gui, thumb), &track->card.preview);
        track_outline_draw(gui, track, thumb);
    }
    Vec2 at = v2(rect_right(thumb) + TABLE_PADDING, rect_centre(item.rect).y);
    draw_name(gui, row, v2(at.x, at.y - NAME_RISE), columns.name_right, item.focused);

    const char *state = server_row_state(row);
    const char *lack = found && !track ? " (not installed)" : "";
    const char *source = found && found->sources & SOURCE_LAN ? "  ·  local network" : "";
    char note[2 * FIELD_TEXT_SIZE];
    snprintf(note, sizeof note, "%s%s%s%s%s", columns.is_wide ? "" : state,
             columns.is_wide ? "" : "  ·  ",
             found ? catalogue_track_title(front->catalogue, found->status.track)
                   : row->favourite->address,
             lack, source);
    TextStyle style = text_label(PAGE_SMALL_SIZE, ALIGN_LEFT);
    style.colour = item.focused ? THEME_INK : THEME_TEXT_DIM;
    style.most_width_px = columns.name_right - at.x;
    widget_text(gui, style, v2(at.x, at.y + NOTE_DROP), note);
    if (columns.is_wide) {
        style = text_coloured(text_label(SUMMARY_SIZE, ALIGN_LEFT), style.colour);
        widget_text(gui, style, v2(columns.state, at.y), state);
    }
    if (found) {
        style = text_display(NAME_SIZE, ALIGN_CENTRE);
        style.colour = item.focused ? THEME_INK : found->status.players ? THEME_TEXT : THEME_RULE;
        widget_text(gui, style, v2(columns.players, at.y),
                    readout_printf("%d", found->status.players).text);
        badge_ping(gui, v2(rect_right(item.rect), at.y), found->ping_ms, item.focused);
    }
}

static void draw_emptiness(const Front *front, const Gui *gui, Rect area) {
    const OnlineMenu *online = &front->online;
    Vec2 at = v2(rect_centre(area).x, area.y + EMPTY_TOP);
    if (online->search.is_busy) {
        badge_spinner(gui, v2(at.x, at.y + SPINNER_RADIUS + EMPTY_SIZE), SPINNER_RADIUS);
        widget_text(gui, text_display(EMPTY_SIZE, ALIGN_CENTRE), at, "Looking for races");
        return;
    }
    const char *words = "Host one yourself, or join a friend's by its address.";
    if (online->filter[0]) {
        words = "No server has that in its name or its track's. Empty Find to list them all.";
    } else if (!front->desc.settings->online.directory[0]) {
        words = "Host one yourself, or join a friend's by its address. To list servers on the "
                "internet, give the address of a directory.";
    }
    widget_text(gui, text_display(EMPTY_SIZE, ALIGN_CENTRE), at, "No races found");
    widget_paragraph(
        gui, text_coloured(text_label(EMPTY_WORDS_SIZE, ALIGN_CENTRE), THEME_TEXT_DIM),
        (Rect){at.x - EMPTY_WORDS_WIDTH / 2, at.y + EMPTY_SIZE, EMPTY_WORDS_WIDTH, EMPTY_TOP},
        words);
}

static void draw_summary(const Search *search, const Gui *gui, Rect area) {
    Vec2 at = v2(rect_right(area), SUMMARY_MIDDLE);
    if (search->count > 0 && search->is_busy) {
        badge_spinner(gui, v2(at.x - SIGN_RADIUS, at.y), SIGN_RADIUS);
        at.x -= SIGN_PITCH + SIGN_RADIUS;
    }
    if (search->count > 0) {
        Readout count = readout_printf("%d server%s  ·  %d player%s", search->count,
                                       search->count > 1 ? "s" : "", search->player_count,
                                       search->player_count == 1 ? "" : "s");
        at.x -= widget_text(gui, text_label(SUMMARY_SIZE, ALIGN_RIGHT), at, count.text);
    }
    TextStyle style = text_coloured(text_label(SUMMARY_SIZE, ALIGN_LEFT), THEME_ACCENT);
    style.most_width_px = at.x - area.x - TABLE_PADDING;
    widget_text(gui, style, v2(area.x, at.y), search->trouble.message);
}

/* Answers go on arriving, and the list is sorted under the player's hand. */
static void hold_focus(OnlineMenu *online, Table *table, Gui *gui) {
    const ServerRow *held = &online->held;
    for (int i = 0; gui->focus == online->held_item && held->name && i < table->count; i++) {
        const ServerRow *row = &online->search.rows[i];
        if (held->favourite ? row->favourite == held->favourite : row->found == held->found) {
            table_follow(table, gui, i);
            return;
        }
    }
}

/* Gives the row that was chosen, or null. */
static const ServerRow *run_table(Front *front, Gui *gui, Rect area) {
    OnlineMenu *online = &front->online;
    const ServerRow *rows = online->search.rows;
    Table table = {area, ROW_PITCH, online->search.count, .scroll = &online->servers};
    table_measure(&table, gui);
    if (online->held_age_s != online->search.age_s) {
        hold_focus(online, &table, gui);
    }
    table_begin(&table, gui);
    Columns columns = columns_of(area);
    table_caption(&table, gui, area.x + THUMB_WIDTH + TABLE_PADDING, ALIGN_LEFT, "SERVER");
    table_caption(&table, gui, columns.state, ALIGN_LEFT, columns.is_wide ? "NOW" : "");
    table_caption(&table, gui, columns.players, ALIGN_CENTRE, "PLAYERS");
    table_caption(&table, gui, rect_right(area) - TABLE_PADDING, ALIGN_RIGHT, "PING");

    const ServerRow *chosen = NULL;
    const char *help = table.shown < table.count && gui->on_keyboard
                           ? "join it, watch it or keep it; Right turns the page"
                           : "join it, watch it or keep it";
    for (int i = online->servers.first; i < online->servers.first + table.shown; i++) {
        GuiItem item = table_row(&table, gui, i, help);
        draw_row(front, gui, &rows[i], item, columns);
        chosen = item.chosen ? &rows[i] : chosen;
    }
    int focused = table_focused_row(&table, gui);
    online->held = focused < 0 ? (ServerRow){0} : rows[focused];
    online->held_item = gui->focus;
    online->held_age_s = online->search.age_s;
    if (table.count == 0 && rows) {
        draw_emptiness(front, gui, area);
    }
    draw_summary(&online->search, gui, area);
    return chosen;
}

void browser_page(Front *front, Gui *gui) {
    front->wanted_shot = front_hazy_shot(front, gui);
    widget_title(gui, "ONLINE", WIDGET_SHADE_ALL);
    bool leaves = run_buttons(front, gui);
    const ServerRow *row = run_table(front, gui, front_panel(gui, PAGE_MARGIN + BUTTONS_WIDTH));
    if (row) {
        AddressText found = address_text(row->found ? row->found->address : (Address){0});
        aim_call(front, row->favourite ? row->favourite->address : found.text);
        front->online.search.chosen = *row;
        front_go(front, gui, FRONT_SERVER);
    } else if (leaves || gui_take(gui, GUI_BACK)) {
        gui->cue = CUE_BACK;
        front_back(front, gui);
    }
    widget_foot(gui);
}

void online_splitscreen_row(Front *front, Gui *gui) {
    int players = choices_players(front);
    if (players == 1 && widget_button(gui, "Splitscreen", "up to four can join from this screen")) {
        front_go(front, gui, FRONT_JOIN);
    } else if (players > 1 &&
               widget_noted_button(gui, "Play alone", readout_printf("%d here", players).text,
                                   "back to one player at this screen")) {
        front->desc.memory->seats = (Seats){0};
    }
}
