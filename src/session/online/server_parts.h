/* server_parts.h: what the server's own files share. server.c opens and stops it,
 * server_phases.c takes it from lobby to results, server_door.c has its connections,
 * server_members.c what members ask of it, and server_news.c what it tells them. */
#pragma once

#include "core/jobs.h"
#include "net/finding/beacon.h"
#include "session/online/callers.h"
#include "session/online/served_race.h"
#include "session/online/server.h"

#define EXACT_TICK_S (1.0 / TICKS_PER_SECOND)

/* Room for those who are being turned away, too. */
#define MOST_PEERS (2 * MOST_MEMBERS)

/* Enough for a full grid behind one router, and too few to keep others out. */
#define MOST_PEERS_AT_A_HOST 24

/* A car waits this long for a player who has dropped out, and a race for all of its players. */
#define SEAT_KEPT_S 45.0f

typedef enum {
    CONNECTION_NONE,
    CONNECTION_OPEN,
    CONNECTION_PARTING
} ConnectionState;

typedef struct {
    ConnectionState state;
    int member;     /* or NOBODY until its hello */
    float silent_s; /* or since it began parting */
    bool loads;     /* it has yet to answer a start, and may say nothing meanwhile */
    float untold_s; /* since it was last sent anything */
    float credit;   /* for messages; see server_door.c */
} Connection;

typedef enum {
    ATTENDING_NONE,
    ATTENDING_LOADING,
    ATTENDING_RACE
} Attending;

/* A member's part in the race under way. */
typedef struct {
    Attending stage;
    int serial;
    bool has_snapshot;
    int snapshot_tick;
    bool has_lag;
    int lag;
} Attendance;

struct Server {
    Arena arena;
    ServerDesc desc;
    Welcome welcome;
    Link *link;
    Beacon beacon;
    Connection connections[MOST_PEERS];
    Callers callers;
    Roster roster;
    Attendance attendances[MOST_MEMBERS];

    ServerPhase phase;
    float phase_s;
    int round; /* that is being run or, in the lobby, is next unless a vote says otherwise */
    int races_run;
    int failures; /* to load, in a row */
    float deserted_s;
    bool stopping;
    float stopping_s;

    Arena content_arena;
    RaceContent *content;
    Start content_start;
    int content_round;
    Jobs *reading;

    Arena race_arena;
    ServedRace *race; /* or null */
    double now_s;
    double owed_s;

    bool lobby_changed;
    float lobby_untold_s;
    bool starters_changed;
    uint8_t room[MOST_SERVER_MESSAGE_SIZE];
};

/* server.c */
void server_log(const Server *server, const char *format, ...) PRINTF_LIKE(2);

/* server_phases.c */
OnlineLobby server_lobby(const Server *server);
bool phases_run(Server *server, double step_s, Error *error);
void phases_clear_race(Server *server);

/* server_door.c */
void door_listen(Server *server, float step_s);
void door_turn_away(Server *server, int peer, const char *reason);

/* server_members.c */
void members_take_hello(Server *server, int peer, const Hello *hello);

/* Of a message that a member may send, in credit; or 0 if it may not. */
float members_cost_of(MessageKind kind);

/* False if it makes no sense. */
bool members_take(Server *server, int member, const Message *message);

/* `how` follows the name, in the chat. */
void members_part_from(Server *server, int peer, const char *how);

void members_pass_time(Server *server, float step_s);

/* server_news.c */
void news_send(Server *server, int peer, Message *message);
void news_send_all(Server *server, Message *message);

/* A line of chat from the server, to one member or, with NOBODY, to all and to the log. */
void news_say(Server *server, int member, const char *format, ...) PRINTF_LIKE(3);

void news_send_lobby(Server *server);

/* Tells a member to load the race under way, afresh. */
void news_call_to_race(Server *server, int member);

void news_send_snapshot(Server *server, Snapshot *snapshot);
void news_send_result(Server *server, Snapshot *last, uint64_t state_hash);

/* Whatever has changed or fallen due. */
void news_catch_up(Server *server, float step_s);
