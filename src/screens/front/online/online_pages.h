/* online_pages.h: the menus' online pages, and what they share. */
#pragma once

#include "screens/front/pages.h"

void browser_page(Front *front, Gui *gui);
void server_page(Front *front, Gui *gui);
void host_page(Front *front, Gui *gui);
void question_page(Front *front, Gui *gui);
void calling_page(Front *front, Gui *gui);
void lobby_page(Front *front, Gui *gui);
void vote_page(Front *front, Gui *gui);
void kick_page(Front *front, Gui *gui);

/* Before the pages are run: brings the search, the call and the client into line with them. */
void online_advance(Front *front, Gui *gui, const InputFrame *input, float step_s);
void online_close(Front *front);

/* Turns to the page that has it answered. */
void online_ask(Front *front, Gui *gui, Question question);

/* Starts the call, or starts it again. */
void online_call(Front *front, Gui *gui, CallStep first);

/* The server that the host page describes. */
ServerConfig host_page_config(const Front *front);

/* Where friends on the local network would find that. */
AddressText host_page_address(const Front *front, int port);

/* What it is doing, or why it cannot be joined, in a word or three. */
const char *server_row_state(const ServerRow *row);

/* To the join page or, with several players, back to one. */
void online_splitscreen_row(Front *front, Gui *gui);

/* What the lobby is waiting for. */
void lobby_page_news(const Client *client, char *text, size_t size);

/* The lobby's list of players, and the height that it would take. */
void roster_run(Front *front, Gui *gui, Rect room);
float roster_height(const Front *front, float most);

/* The cars that stand behind the lobby: this screen's, and then the others'. Gives their number. */
int roster_cars(const Front *front, BayCar cars[MAX_PLAYERS]);

static inline ServerCall *online_call_of(const Front *front) {
    return &front->desc.memory->call;
}

/* Null unless it has joined. */
static inline Client *online_client(const Front *front) {
    Client *client = *front->desc.client;
    return client && online_call_of(front)->step == CALL_JOINED ? client : NULL;
}
