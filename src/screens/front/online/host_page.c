/* host_page.c: the choices for a server that runs inside the game. */

#include "core/utf8.h"
#include "screens/front/choices.h"
#include "screens/front/online/online_pages.h"
#include "screens/front/race_rows.h"
#include "screens/front/track_panel.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <SDL_stdinc.h>

#include <string.h>

/* In units. */
#define PITCH 46.0f
#define PADDING 18.0f
#define ADVICE_HEIGHT 164.0f
#define CAPTION_MIDDLE 28.0f
#define ADDRESS_MIDDLE 60.0f
#define ADDRESS_SIZE 34.0f
#define WORDS_TOP 88.0f
#define WORDS_SIZE 17.0f

#define EVERY_ADDRESS "0.0.0.0"

static int first_track(const Front *front) {
    return catalogue_track(front->catalogue, front->desc.career->profile.race.track);
}

static bool can_be_served(const TrackEntry *track) {
    const Listing *listing = &track->listing;
    return !listing->problem && is_content_id(listing->name) &&
           strlen(listing->name) < ONLINE_ID_SIZE;
}

static void write_name(const Front *front, char name[ONLINE_NAME_SIZE]) {
    char made[2 * FIELD_TEXT_SIZE];
    snprintf(made, sizeof made, "%s's race", choices_name(front, 0));
    const char *chosen = front->online.book.host_name;
    utf8_copy_plain(name, ONLINE_NAME_SIZE, chosen[0] ? chosen : made);
}

ServerConfig host_page_config(const Front *front) {
    const Catalogue *catalogue = front->catalogue;
    const Settings *settings = front->desc.settings;
    const RaceChoices *race = &front->desc.career->profile.race;
    const AddressBook *book = &front->online.book;
    ServerConfig config = server_config_defaults();
    write_name(front, config.name);
    choices_set_text(config.bind, settings->online.bind);
    choices_set_text(config.password, online_call_of(front)->host_password);
    choices_set_text(config.directory, book->host_listed ? settings->online.directory : "");
    config.port = book->host_port;
    config.ai = choices_rivals(front);
    config.difficulty = race->difficulty;
    config.damage = settings->race.damage;
    config.lobby_s = 0;
    for (int i = 0; i < catalogue->track_count && config.round_count < MOST_ROUNDS; i++) {
        const TrackEntry *track =
            &catalogue->tracks[(first_track(front) + i) % catalogue->track_count];
        if (can_be_served(track)) {
            RoundConfig *round = &config.rounds[config.round_count++];
            choices_set_text(round->track, track->listing.name);
            round->laps = race->laps;
        }
    }
    return config;
}

AddressText host_page_address(const Front *front, int port) {
    AddressText text = address_text((Address){front->online.own_address.host, (uint16_t)port});
    const char *bind = front->desc.settings->online.bind;
    if (strcmp(bind, EVERY_ADDRESS) != 0) {
        SDL_snprintf(text.text, sizeof text.text, "%s:%d", bind, port);
    }
    return text;
}

static void listing_row(Front *front, Gui *gui) {
    OnlineMenu *online = &front->online;
    bool can_be_listed = front->desc.settings->online.directory[0];
    const char *value = can_be_listed && online->book.host_listed ? "Listed" : "Not listed";
    const char *help = can_be_listed ? "anybody who asks the directory can see a listed server"
                                     : "first give a directory's address, on the Online page";
    if (widget_choice(gui, "In the directory", value, help)) {
        gui->cue = can_be_listed ? CUE_TICK : CUE_REFUSE;
        online->book.host_listed ^= can_be_listed;
        online->book_is_unsaved |= can_be_listed;
    }
}

static void run_server_rows(Front *front, Gui *gui) {
    char name[ONLINE_NAME_SIZE];
    write_name(front, name);
    if (widget_link(gui, "Name", name, "what others see in their lists")) {
        online_ask(front, gui, ASKING_HOST_NAME);
    }
    const char *password = online_call_of(front)->host_password;
    if (widget_link(gui, "Password", password[0] ? password : "None",
                    "with none, anybody who finds the server can join")) {
        online_ask(front, gui, ASKING_HOST_PASSWORD);
    }
    int port = front->online.book.host_port;
    if (widget_link(gui, "UDP port", port ? readout_printf("%d", port).text : "Any", NULL)) {
        online_ask(front, gui, ASKING_HOST_PORT);
    }
    listing_row(front, gui);
}

static void run_rows(Front *front, Gui *gui, const TrackEntry *track) {
    const Catalogue *catalogue = front->catalogue;
    RaceChoices *race = &front->desc.career->profile.race;
    bool can_start = can_be_served(track);
    if (widget_button(gui, "Open the lobby",
                      can_start ? "each race starts once everybody is ready"
                                : "choose another track first") ||
        gui_take(gui, GUI_START)) {
        gui->cue = can_start ? CUE_CHOOSE : CUE_REFUSE;
        if (can_start) {
            online_call_of(front)->hosts = true;
            online_call_of(front)->spectates = false;
            online_call(front, gui, CALL_ASKED);
        }
    }
    int step = widget_choice(gui, "First track", track->card.name,
                             "the others follow in turn, or as the lobby votes");
    if (step) {
        int next = int_wrap(first_track(front) + step, catalogue->track_count);
        choices_set_text(race->track, catalogue->tracks[next].listing.name);
        front->track_age_s = 0;
    }
    race_laps_row(front, gui);
    race_rivals_rows(front, gui, "AI cars", "whoever joins late takes one over");
    race_damage_row(front, gui);
    run_server_rows(front, gui);
    if (widget_back(gui, "Back")) {
        front_back(front, gui);
    }
}

static void draw_advice(const Front *front, const Gui *gui, Rect area) {
    int port = front->online.book.host_port;
    float left = area.x + PADDING;
    widget_text(gui, text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT), v2(left, area.y + CAPTION_MIDDLE),
                "FRIENDS ON YOUR NETWORK JOIN AT");
    AddressText address = host_page_address(front, port);
    address.text[port ? strlen(address.text) : strcspn(address.text, ":")] = '\0';
    widget_text(gui, text_display(ADDRESS_SIZE, ALIGN_LEFT), v2(left, area.y + ADDRESS_MIDDLE),
                address.text);
    char words[FIELD_TEXT_SIZE];
    snprintf(words, sizeof words,
             "For friends on the internet, have your router forward %s to this machine, and give "
             "them the router's public address.",
             port ? readout_printf("UDP port %d", port).text : "the UDP port that the lobby shows");
    widget_paragraph(
        gui, text_coloured(text_label(WORDS_SIZE, ALIGN_LEFT), THEME_TEXT_DIM),
        (Rect){left, area.y + WORDS_TOP, area.width - 2 * PADDING, area.height - WORDS_TOP}, words);
}

void host_page(Front *front, Gui *gui) {
    const TrackEntry *track = &front->catalogue->tracks[first_track(front)];
    front->wanted_shot = front_hazy_shot(front, gui);
    widget_title(gui, "HOST A RACE", WIDGET_SHADE_ALL);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, PAGE_BOTTOM - PAGE_TOP}, PITCH);
    run_rows(front, gui, track);

    Rect panel = front_panel(gui, COLUMN_RIGHT);
    Rect picture = {panel.x, panel.y, panel.width, panel.height - ADVICE_HEIGHT};
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    shape_rect(gui->canvas, gui_px(gui, panel), THEME_GLASS);
    if (track->listing.problem) {
        widget_trouble(gui, picture, "This track cannot be raced", track->listing.problem);
    } else {
        track_outline_draw(gui, track, picture);
        track_poster_draw(gui, &track->card.preview, track->card.name, picture, 1);
    }
    draw_advice(front, gui, (Rect){panel.x, rect_bottom(picture), panel.width, ADVICE_HEIGHT});
    widget_foot(gui);
}
