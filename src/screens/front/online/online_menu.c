#include "core/utf8.h"
#include "screens/front/choices.h"
#include "screens/front/online/online_pages.h"

/* Quick match hears this much of a search before it takes the best so far. */
#define LEAST_SEARCH_S 0.7

static void keep_book(Front *front) {
    OnlineMenu *online = &front->online;
    bool is_wanted = !online->book_is_read && front_is_within(front, FRONT_ONLINE);
    if (!is_wanted && !online->book_is_unsaved) {
        return;
    }
    Arena scratch = {0};
    Error error;
    const char *path = career_path(front->desc.career, &scratch, ADDRESS_BOOK_FILE);
    if (is_wanted) {
        address_book_reset(&online->book);
        online->own_address = address_of_this_machine(GAME_PORT);
    }
    if (!(is_wanted ? address_book_load(path, &online->book, &error)
                    : address_book_save(path, &online->book, &error))) {
        online->complaint = error;
    }
    online->book_is_read = true;
    online->book_is_unsaved = false;
    arena_free(&scratch);
}

static void keep_search(Front *front, float step_s) {
    OnlineMenu *online = &front->online;
    const ServerCall *call = online_call_of(front);
    bool is_wanted = front_is_within(front, FRONT_ONLINE) && !front_is_within(front, FRONT_LOBBY);
    if (online->search.rows && (!is_wanted || online->search_is_stale)) {
        search_close(&online->search);
        online->held = (ServerRow){0};
    }
    online->search_is_stale = false;
    if (is_wanted) {
        SearchTerms terms = {
            .book = &online->book,
            .catalogue = front->catalogue,
            .directory = front->desc.settings->online.directory,
            .chosen = front_is_within(front, FRONT_SERVER) ? call->address : "",
            .filter = online->filter,
            .lan = front->desc.settings->online.lan,
            .order = online->order,
        };
        search_update(&online->search, &terms, step_s);
    }
}

static Party party_of(const Front *front, bool spectates) {
    Party party = {spectates, .count = choices_players(front)};
    for (int i = 0; i < party.count; i++) {
        OnlinePlayer *player = &party.players[i];
        *player = (OnlinePlayer){.painted = true,
                                 .paint = choices_colour(front, i),
                                 .setup = front->desc.career->profile.players[i].setup};
        utf8_copy_plain(player->name, sizeof player->name, choices_name(front, i));
        utf8_copy_plain(player->car, sizeof player->car,
                        front->catalogue->cars[choices_car(front, i)].listing.name);
    }
    return party;
}

/* The call */

void online_call(Front *front, Gui *gui, CallStep first) {
    online_call_of(front)->step = first;
    if (front_is_within(front, FRONT_CALLING)) {
        front_back_to(front, gui, FRONT_CALLING);
    } else {
        front_go(front, gui, FRONT_CALLING);
    }
    gui_open(gui, 0);
}

/* Back past whatever led to the server. */
static void leave_pages(Front *front, Gui *gui) {
    front_back_to(front, gui, front_is_within(front, FRONT_ONLINE) ? FRONT_ONLINE : FRONT_TITLE);
}

static void fail_call(Front *front, Gui *gui) {
    bool had_joined = online_call_of(front)->step == CALL_JOINED;
    if (had_joined) {
        leave_pages(front, gui);
    }
    online_call(front, gui, had_joined ? CALL_CUT_OFF : CALL_FAILED);
    gui->cue = CUE_REFUSE;
}

static void match(Front *front, Gui *gui) {
    const Search *search = &front->online.search;
    ServerCall *call = online_call_of(front);
    const FoundServer *best =
        search->finder ? finder_quick_match(search->finder, choices_players(front)) : NULL;
    if (best && (search->age_s > LEAST_SEARCH_S || !search->is_busy)) {
        choices_set_text(call->address, address_text(best->address).text);
        call->step = CALL_ASKED;
    } else if (!search->is_busy) {
        error_set(&front->online.trouble,
                  "No open server with room for you was found. Host a race, or join one by "
                  "its address.");
        fail_call(front, gui);
    }
}

static void start_lookup(Front *front) {
    OnlineMenu *online = &front->online;
    ServerCall *call = online_call_of(front);
    if (call->hosts) {
        online->hosting = host_page_config(front);
    }
    const char *text = call->hosts ? online->hosting.directory : call->address;
    lookup_close(online->lookup);
    online->lookup = call->hosts && !text[0]
                         ? NULL
                         : lookup_start(text, call->hosts ? DIRECTORY_PORT : GAME_PORT);
    call->step = CALL_LOOKING_UP;
}

static void finish_lookup(Front *front, Gui *gui) {
    OnlineMenu *online = &front->online;
    ServerCall *call = online_call_of(front);
    Address address = {0};
    LookupState state =
        online->lookup ? lookup_poll(online->lookup, &address, &online->trouble) : LOOKUP_FOUND;
    if (state == LOOKUP_FAILED) {
        error_prefix(&online->trouble, "%s", call->hosts ? "the directory: " : "");
        fail_call(front, gui);
    } else if (state == LOOKUP_FOUND) {
        if (call->hosts && online->lookup) {
            choices_set_text(online->hosting.directory, address_text(address).text);
        }
        online->joining = (ClientDesc){address, front->desc.career->library, call->password,
                                       party_of(front, call->spectates)};
        online->errand = call->hosts ? ERRAND_HOST : ERRAND_JOIN;
        call->step = CALL_CONNECTING;
    }
}

static void enter_lobby(Front *front, Gui *gui, const Client *client) {
    ServerCall *call = online_call_of(front);
    call->step = CALL_JOINED;
    call->is_commanded = false;
    front->online.chat = (Chat){0};
    front->online.roster = (TableScroll){0};
    call->address_for_friends = host_page_address(front, client->desc.server.port);
    leave_pages(front, gui);
    front_go(front, gui, FRONT_LOBBY);
    gui->cue = CUE_CHOOSE;
}

static void stay_in_lobby(Front *front, Gui *gui, Client *client, const InputFrame *input) {
    OnlineMenu *online = &front->online;
    ServerCall *call = online_call_of(front);
    call->spectates = client->party.spectates;
    Party party = party_of(front, call->spectates);
    client_set_party(client, &party);
    if (call->is_always_ready) {
        client_set_wishes(client, (Wishes){true, client->wishes.vote});
    }
    if (online->kicks) {
        client_kick(client, online->suspect);
        online->kicks = false;
    }
    chat_update(&online->chat, gui, client, input);
    if (client->called) {
        if (front_current(front) != FRONT_LOBBY) {
            front_back_to(front, gui, FRONT_LOBBY);
        }
        gui->focus = 0;
        gui->queue_count = 0;
        front->request = FRONT_ONLINE_RACE;
    }
}

static void follow_client(Front *front, Gui *gui, const InputFrame *input) {
    Client *client = *front->desc.client;
    ServerCall *call = online_call_of(front);
    if (!client && call->step == CALL_JOINED) {
        leave_pages(front, gui);
    } else if (!client) {
        fail_call(front, gui);
    } else if (client->state == CLIENT_ENDED) {
        front->online.trouble = client->trouble;
        fail_call(front, gui);
    } else if (client->state == CLIENT_JOINED) {
        if (call->step != CALL_JOINED) {
            enter_lobby(front, gui, client);
        }
        stay_in_lobby(front, gui, client, input);
    }
}

/* The command line's call is made with no word to any but its server. */
static void obey_command(Front *front, Gui *gui, const InputFrame *input) {
    ServerCall *call = online_call_of(front);
    if (call->players > 1) {
        front->desc.memory->seats = seats_create(call->players, input);
    }
    online_call(front, gui, CALL_ASKED);
}

static void keep_call(Front *front, Gui *gui, const InputFrame *input) {
    ServerCall *call = online_call_of(front);
    if (call->is_commanded && call->step == CALL_NONE) {
        obey_command(front, gui, input);
    }
    if (!front_is_within(front, FRONT_CALLING) && !front_is_within(front, FRONT_LOBBY)) {
        call->step = CALL_NONE;
        call->is_commanded = false;
        front->online.chat.writing = false;
    }
    if (call->step == CALL_CONNECTING || call->step == CALL_JOINED) {
        follow_client(front, gui, input);
    } else if (*front->desc.client) {
        front->online.errand = ERRAND_LEAVE;
    } else if (call->step == CALL_MATCHING) {
        match(front, gui);
    } else if (call->step == CALL_ASKED) {
        start_lookup(front);
    } else if (call->step == CALL_LOOKING_UP) {
        finish_lookup(front, gui);
    }
}

void online_advance(Front *front, Gui *gui, const InputFrame *input, float step_s) {
    keep_book(front);
    keep_search(front, step_s);
    keep_call(front, gui, input);
}

void online_close(Front *front) {
    if (front->online.book_is_unsaved) {
        keep_book(front);
    }
    search_close(&front->online.search);
    lookup_close(front->online.lookup);
}
