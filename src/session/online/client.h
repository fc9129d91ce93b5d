/* client.h: a connection to a server: its lobby, its chat, and each race that it calls.
 *
 * It reads no clock. In each frame: client_update, then the ticks that the race owes, then
 * client_flush. Anything may read its members, and only these functions change them. */
#pragma once

#include "net/link.h"
#include "session/online/joined_race.h"

#define CHAT_LINES_KEPT 64

typedef enum {
    CLIENT_CONNECTING,
    CLIENT_JOINED,
    CLIENT_ENDED /* `trouble` says why */
} ClientState;

typedef struct {
    Address server;
    Library library;
    const char *password; /* or null */
    Party party;
} ClientDesc;

typedef struct {
    ClientState state;
    Error trouble;
    Welcome welcome; /* once joined */
    OnlineLobby lobby;
    Party party;
    Wishes wishes;
    ChatLine chat[CHAT_LINES_KEPT]; /* line n is at n % CHAT_LINES_KEPT */
    int chat_count;

    /* The server has called a race, which is to be loaded from client_ticket. Any race that was
     * being run is then over. */
    bool called;
    bool has_start; /* until the lobby opens again */
    Start start;
    bool lacks_content; /* for the last race called; `lack` says what */
    Error lack;
    JoinedRace *race; /* or null */

    Arena arena;
    ClientDesc desc;
    char password[ONLINE_NAME_SIZE];
    Link *link;
    int peer;
    double now_s;
    bool unchecked; /* the start is new in this update */
    float silent_s;
    float unsaid_s;
    float chat_rest_s;
    bool party_changed;
    bool wishes_changed;
    float choices_rest_s;
} Client;

/* Null if no socket can be had. Closing it tells the server. */
Client *client_open(const ClientDesc *desc, Error *error);
void client_close(Client *client);

void client_update(Client *client, double now_s);
void client_flush(Client *client);

/* These may be called as often as a page likes: changes are sent at a pace that a server takes. */
void client_set_party(Client *client, const Party *party);
void client_set_wishes(Client *client, Wishes wishes);

/* False if the last line was too short a time ago. */
bool client_say(Client *client, const char *text);

/* Only an admin may. */
void client_kick(Client *client, int member);

int client_ping_ms(const Client *client);

/* Answers the call. Load the ticket's plan, and then enter or decline. */
void client_ticket(Client *client, Ticket *out);

/* The session must be unofficial. It and the arena must last until client_leave_race. */
void client_enter_race(Client *client, Arena *arena, const Ticket *ticket, Session *session);
void client_decline_race(Client *client, const Ticket *ticket, const Error *why);
void client_leave_race(Client *client);
