/* lobby_page.c: the wait on a server between its races, and the vote for the next. */

#include "screens/front/choices.h"
#include "screens/front/online/online_pages.h"
#include "screens/front/track_panel.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <string.h>

/* In units. */
#define BUTTONS_WIDTH 290.0f
#define BUTTONS_TOP 346.0f
#define PITCH 42.0f
#define POSTER_HEIGHT 142.0f
#define POSTER_PLATE 58.0f
#define PADDING 12.0f
#define TRACK_SIZE 24.0f
#define TRACK_MIDDLE 19.0f
#define FACTS_MIDDLE 43.0f
#define NEWS_MIDDLE 66.0f
#define NEWS_SIZE 32.0f
#define WHERE_MIDDLE 104.0f
#define WHERE_SIZE 18.0f
#define CHAT_HEIGHT 140.0f
#define GAP 8.0f
#define LEAST_STAGE 170.0f /* between the players and the chat, for the cars to be seen in */
#define VOTE_PITCH 46.0f

#define STAGE_HEIGHT_M 2.5f
#define STAGE_HEIGHT_M_A_CAR 0.12f
#define STAGE_AIM 0.46f /* of its height, from the top */
#define STAGE_ELEVATION_DEG 2.0f
#define HURRY_S 5
#define SECONDS_A_MINUTE 60

static bool drives(const LobbyMember *member) {
    return member->present && !member->party.spectates;
}

static int votes_for(const Client *client, int round) {
    int votes = 0;
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const LobbyMember *member = &client->lobby.members[i];
        votes += drives(member) && member->wishes.vote == round;
    }
    return votes;
}

static Readout round_text(const Front *front, const Client *client, int index) {
    const Round *round = &client->welcome.rounds[index];
    const TrackEntry *track = catalogue_find_track(front->catalogue, round->track);
    bool is_stage = track && !track->listing.problem && !track->card.road.closed;
    int votes = votes_for(client, index);
    Readout laps = readout_printf("%d lap%s", round->laps, round->laps > 1 ? "s" : "");
    Readout poll = readout_printf("  ·  %d vote%s", votes, votes > 1 ? "s" : "");
    return readout_printf("%s%s%s", is_stage ? "One run" : laps.text,
                          round->reverse ? ", reverse" : "", votes ? poll.text : "");
}

static void draw_poster(const Front *front, const Gui *gui, const Client *client) {
    const char *id = client->welcome.rounds[client->lobby.round].track;
    const TrackEntry *track = catalogue_find_track(front->catalogue, id);
    Rect picture = {PAGE_MARGIN, PAGE_TOP, BUTTONS_WIDTH, POSTER_HEIGHT};
    Rect plate = {picture.x, rect_bottom(picture), picture.width, POSTER_PLATE};
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    shape_rect(gui->canvas, gui_px(gui, picture), THEME_SHEEN);
    shape_rect(gui->canvas, gui_px(gui, plate), THEME_INK);
    if (track) {
        shape_photo(gui->canvas, gui_px(gui, picture), &track->card.preview);
        track_outline_draw(gui, track, picture);
    } else {
        widget_paragraph(gui, text_coloured(text_label(WHERE_SIZE, ALIGN_LEFT), THEME_ACCENT),
                         rect_inset(picture, PADDING),
                         "You do not have this track, so you sit its race out. Get its folder from "
                         "the server's host.");
    }
    TextStyle style = text_display(TRACK_SIZE, ALIGN_LEFT);
    style.most_width_px = plate.width - 2 * PADDING;
    widget_text(gui, style, v2(plate.x + PADDING, plate.y + TRACK_MIDDLE),
                catalogue_track_title(front->catalogue, id));
    widget_text(gui, text_coloured(text_label(PAGE_SMALL_SIZE, ALIGN_LEFT), THEME_TEXT_DIM),
                v2(plate.x + PADDING, plate.y + FACTS_MIDDLE),
                round_text(front, client, client->lobby.round).text);
}

static void write_awaited(const Client *client, char *text, size_t size) {
    const char *name = NULL;
    int count = 0;
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const LobbyMember *member = &client->lobby.members[i];
        if (drives(member) && !member->wishes.ready) {
            count++;
            name = i == client->welcome.member ? "you"
                   : name                      ? name
                                               : member->party.players[0].name;
        }
    }
    Readout others = readout_printf(" and %d more", count - 1);
    snprintf(text, size, "%s%s%s", name ? "Waiting for " : "Everybody is ready", name ? name : "",
             count > 1 ? others.text : "");
}

void lobby_page_news(const Client *client, char *text, size_t size) {
    static const char *const PHASES[SERVER_PHASES] = {[SERVER_LOADING] = "The race is loading",
                                                      [SERVER_RACING] = "A race is under way",
                                                      [SERVER_RESULTS] = "The race is over"};
    const OnlineLobby *lobby = &client->lobby;
    if (lobby->phase != SERVER_LOBBY) {
        snprintf(text, size, "%s",
                 client->lacks_content ? "You sit this race out" : PHASES[lobby->phase]);
    } else if (lobby->players_needed > 0) {
        snprintf(text, size, "Waiting for %d more to drive", lobby->players_needed);
    } else if (lobby->left_s >= 0) {
        snprintf(text, size, "The race starts in %d:%02d", lobby->left_s / SECONDS_A_MINUTE,
                 lobby->left_s % SECONDS_A_MINUTE);
    } else {
        write_awaited(client, text, size);
    }
}

/* Beside the title: what is awaited, and under that where this is, or what the player lacks. */
static void draw_news(const Front *front, const Gui *gui, const Client *client, Rect panel) {
    const ServerCall *call = online_call_of(front);
    const OnlineLobby *lobby = &client->lobby;
    char text[sizeof(Error) + FIELD_TEXT_SIZE];
    lobby_page_news(client, text, sizeof text);
    TextStyle style = text_display(NEWS_SIZE, ALIGN_LEFT);
    style.colour = lobby->left_s >= 0 && lobby->left_s <= HURRY_S ? THEME_ACCENT : THEME_TEXT;
    style.most_width_px = panel.width;
    widget_text(gui, style, v2(panel.x, NEWS_MIDDLE), text);

    bool lacks = client->lacks_content && lobby->phase != SERVER_LOBBY;
    if (lacks) {
        snprintf(text, sizeof text, "Because %s", client->lack.message);
    } else if (call->hosts) {
        snprintf(text, sizeof text, "Friends join at %s  ·  %s", call->address_for_friends.text,
                 client->welcome.name);
    } else {
        snprintf(text, sizeof text, "%s  ·  %s", client->welcome.name, call->address);
    }
    style = text_coloured(text_label(WHERE_SIZE, ALIGN_LEFT), lacks ? THEME_ACCENT : THEME_TEXT);
    style.most_width_px = panel.width;
    widget_text(gui, style, v2(panel.x, WHERE_MIDDLE), text);
}

static void set_spectating(Client *client, bool spectates) {
    Party party = client->party;
    party.spectates = spectates;
    client_set_party(client, &party);
}

static void ready_row(Gui *gui, Client *client) {
    Wishes wishes = client->wishes;
    bool watches = client->party.spectates;
    const char *label = watches ? "Drive" : wishes.ready ? "Ready" : "Get ready";
    const char *help = watches        ? "take a seat in the races"
                       : wishes.ready ? "choose it again if you need more time"
                                      : "the race starts as soon as everybody is ready";
    bool pressed =
        widget_noted_button(gui, label, !watches && wishes.ready ? "waiting" : NULL, help) ||
        gui_take(gui, GUI_START);
    if (pressed && watches) {
        set_spectating(client, false);
    } else if (pressed) {
        client_set_wishes(client, (Wishes){!wishes.ready, wishes.vote});
    }
}

/* Gives whether the player would leave. */
static bool run_buttons(Front *front, Gui *gui, Client *client) {
    gui_column(gui, (Rect){PAGE_MARGIN, BUTTONS_TOP, BUTTONS_WIDTH, PAGE_BOTTOM - BUTTONS_TOP},
               PITCH);
    ready_row(gui, client);
    int vote = client->wishes.vote;
    const char *voted = vote == NO_VOTE ? NULL
                                        : catalogue_track_title(front->catalogue,
                                                                client->welcome.rounds[vote].track);
    if (widget_noted_button(gui, "Vote", voted, "for the next track; only drivers' votes count")) {
        front_go(front, gui, FRONT_VOTE);
        gui->focus = vote == NO_VOTE ? client->lobby.round : vote;
    }
    if (widget_noted_button(gui, "Garage",
                            front->catalogue->cars[choices_car(front, 0)].tuning.name,
                            "your name, car, paint and set-up")) {
        front_go(front, gui, FRONT_GARAGE);
    }
    bool chats = widget_button(gui, "Chat", "write a line to everybody");
    if (chats && gui->on_keyboard) {
        chat_start_writing(&front->online.chat, gui);
    } else if (chats) {
        online_ask(front, gui, ASKING_CHAT);
    }
    bool watches = client->party.spectates;
    if (widget_noted_button(gui, "Only watch", watches ? "on" : "off",
                            "follow the races from any car")) {
        set_spectating(client, !watches);
    }
    online_splitscreen_row(front, gui);
    bool hosts = online_call_of(front)->hosts;
    return widget_button(gui, hosts ? "Stop hosting" : "Leave",
                         hosts ? "that ends it for everybody" : NULL);
}

/* The nearer cars of a row stand lower on the page, so a longer row is shown smaller. */
static Shot shot_of(const Front *front, const Gui *gui, Rect stage) {
    float others = (float)(roster_cars(front, (BayCar[MAX_PLAYERS]){0}) - 1);
    Shot shot = front_car_shot(front, gui, stage.x);
    shot.page_y = stage.y + STAGE_AIM * stage.height;
    shot.elevation_deg = STAGE_ELEVATION_DEG;
    shot.units_per_m =
        lesser(shot.units_per_m, stage.height / (STAGE_HEIGHT_M + STAGE_HEIGHT_M_A_CAR * others));
    return shot;
}

void lobby_page(Front *front, Gui *gui) {
    Client *client = online_client(front);
    Rect panel = front_panel(gui, PAGE_MARGIN + BUTTONS_WIDTH);
    Rect roster = panel;
    roster.height = roster_height(front, panel.height - CHAT_HEIGHT - GAP);

    /* The cars stand between the players and the chat. With no room for them, the chat has it. */
    Rect stage = {panel.x, rect_bottom(roster), panel.width,
                  panel.height - roster.height - CHAT_HEIGHT};
    bool shows_cars = stage.height >= LEAST_STAGE;
    float chat_top = shows_cars ? rect_bottom(stage) : stage.y + GAP;
    front->wanted_shot = shows_cars ? shot_of(front, gui, stage) : front_hazy_shot(front, gui);
    widget_title(gui, "LOBBY", shows_cars ? PAGE_MARGIN + BUTTONS_WIDTH : WIDGET_SHADE_ALL);
    draw_news(front, gui, client, panel);
    draw_poster(front, gui, client);
    bool leaves = run_buttons(front, gui, client);
    int leave_item = gui->item_count - 1;

    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    chat_panel(&front->online.chat, gui, client,
               (Rect){panel.x, chat_top, panel.width, rect_bottom(panel) - chat_top});
    roster_run(front, gui, roster);

    /* One press too many on the way out of the garage should not cost the seat. */
    if (gui_take(gui, GUI_BACK)) {
        leaves = gui->focus == leave_item;
        gui->focus = leave_item;
    }
    if (leaves) {
        gui->cue = CUE_BACK;
        front_back(front, gui);
    }
    widget_foot(gui);
}

static void draw_round(const Front *front, const Gui *gui, const Round *round) {
    Rect rect = front_panel(gui, COLUMN_RIGHT);
    TrackPanel panel = {.entry = catalogue_find_track(front->catalogue, round->track),
                        .reverse = round->reverse,
                        .roaming = true,
                        .settings = front->desc.settings,
                        .age_s = gui->focus_age_s};
    if (panel.entry) {
        track_panel_draw(gui, &panel, rect);
    } else {
        widget_trouble(gui, rect, "You do not have this track",
                       "You would sit its race out. Get its folder from the server's host.");
    }
}

void vote_page(Front *front, Gui *gui) {
    Client *client = online_client(front);
    const Welcome *welcome = &client->welcome;
    front->wanted_shot = front_hazy_shot(front, gui);
    widget_title(gui, "NEXT TRACK", WIDGET_SHADE_ALL);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, PAGE_BOTTOM - PAGE_TOP},
               VOTE_PITCH);
    draw_round(
        front, gui,
        &welcome->rounds[gui->focus < welcome->round_count ? gui->focus : client->lobby.round]);
    Wishes wishes = client->wishes;
    bool has_voted = false;
    for (int i = 0; i < welcome->round_count; i++) {
        if (widget_noted_button(gui,
                                catalogue_track_title(front->catalogue, welcome->rounds[i].track),
                                round_text(front, client, i).text,
                                i == wishes.vote ? "it has your vote" : "the most votes win")) {
            wishes.vote = i;
            has_voted = true;
        }
    }
    if (widget_button(gui, "No vote", "leave it to the others")) {
        wishes.vote = NO_VOTE;
        has_voted = true;
    }
    client_set_wishes(client, wishes);
    if (widget_back(gui, "Back") || has_voted) {
        front_back(front, gui);
    }
    widget_foot(gui);
}
