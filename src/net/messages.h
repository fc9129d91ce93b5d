/* messages.h: all that a client and a server say to each other. docs/online.md has the protocol. */
#pragma once

#include "content/car_setup.h"
#include "core/damage_mode.h"
#include "net/wire.h"
#include "sim/frame.h"
#include "sim/input.h"

/* Raise it with any change to a message, to a snapshot, or to how cars move. */
#define PROTOCOL_VERSION 1

#define MOST_MEMBERS 32 /* connections to one server, spectators' included */
#define MOST_ROUNDS 32
#define MOST_ONLINE_KINDS 8

/* Each counts the final zero. */
#define ONLINE_NAME_SIZE 64
#define ONLINE_ID_SIZE 128
#define ONLINE_LINE_SIZE 256

#define MOST_CLIENT_MESSAGE_SIZE 4096
#define MOST_SERVER_MESSAGE_SIZE 65536

#define MOST_ONLINE_TICK ((1 << 24) - 1024)
#define MOST_INPUT_TICKS 63 /* in one message */
#define MOST_PING_MS 4095
#define MOST_POINTS_ONLINE 65535
#define MOST_LOBBY_WAIT_S 3600
#define START_SERIALS 256

/* Each end says something at least this often, so that silence means that it has gone. */
#define PULSE_S 0.5f

#define NOBODY (-1)
#define NO_VOTE (-1)

/* The first two keep their numbers in every version, and so does the start of each one's message:
 * that is how any two versions can tell each other that they differ. */
typedef enum {
    MESSAGE_HELLO,
    MESSAGE_REFUSAL,

    MESSAGE_PULSE, /* from either end, when it has had nothing else to say */
    MESSAGE_CHAT,

    MESSAGE_PARTY, /* from a client */
    MESSAGE_WISHES,
    MESSAGE_KICK,
    MESSAGE_LOADED,
    MESSAGE_LACKING,
    MESSAGE_INPUTS,

    MESSAGE_WELCOME, /* from the server */
    MESSAGE_LOBBY,
    MESSAGE_START,
    MESSAGE_SNAPSHOT,
    MESSAGE_RESULT,
    MESSAGE_KINDS
} MessageKind;

typedef struct {
    char name[ONLINE_NAME_SIZE];
    char car[ONLINE_ID_SIZE]; /* its folder's name */
    bool painted;             /* if not, it is in a team's colour */
    Vec3 paint;
    CarSetup setup;
} OnlinePlayer;

/* The people at one screen. One that spectates has at least one too, for the name. */
typedef struct {
    bool spectates;
    int count;
    OnlinePlayer players[MAX_PLAYERS];
} Party;

typedef struct {
    int version; /* if it is not ours, nothing else has been read */
    char password[ONLINE_NAME_SIZE];
    Party party;
} Hello;

typedef struct {
    bool ready;
    int vote; /* for a round, or NO_VOTE */
} Wishes;

typedef struct {
    int member;                  /* who said it, or NOBODY for the server */
    char name[ONLINE_NAME_SIZE]; /* a server heeds neither of these two */
    char text[ONLINE_LINE_SIZE];
} ChatLine;

/* One race of those that a server runs in turn. */
typedef struct {
    char track[ONLINE_ID_SIZE]; /* its folder's name */
    bool reverse;
    int laps;
} Round;

typedef struct {
    int member; /* who you are */
    char name[ONLINE_NAME_SIZE];
    int round_count;
    Round rounds[MOST_ROUNDS];
    int kind_count;
    char cars[MOST_ONLINE_KINDS][ONLINE_ID_SIZE]; /* that may be driven */
} Welcome;

typedef enum {
    SERVER_LOBBY,
    SERVER_LOADING,
    SERVER_RACING,
    SERVER_RESULTS,
    SERVER_PHASES
} ServerPhase;

typedef struct {
    bool present;
    bool admin;
    bool lacking; /* the content of the race under way */
    int ping_ms;
    Party party; /* without its set-ups */
    Wishes wishes;
    int points[MAX_PLAYERS];
} LobbyMember;

typedef struct {
    ServerPhase phase;
    int round;          /* that is being run or, as the votes stand, is next */
    int left_s;         /* until the phase ends by itself, or -1 */
    int players_needed; /* more, before a race can start */
    LobbyMember members[MOST_MEMBERS];
} OnlineLobby;

typedef struct {
    char id[ONLINE_ID_SIZE];
    uint64_t hash;
} ContentMark;

typedef struct {
    char name[ONLINE_NAME_SIZE];
    int kind; /* among the start's cars */
    Vec3 paint;
    int number;
    CarSetup setup;
    int grid_slot;
    int member; /* who drives it, or NOBODY for the AI */
    int player; /* of that member's party */
} Starter;

/* It is sent again when drivers change. If `serial` has changed too, so have the client's own cars
 * or the race, and it must start afresh. Every message about a race has the serial of its start. */
typedef struct {
    int serial;
    ContentMark track;
    uint64_t surfaces_hash;
    bool reverse;
    float time_h;
    RaceMode mode;
    DamageMode damage;
    int laps;
    int kind_count;
    ContentMark cars[MOST_ONLINE_KINDS];
    int car_count;
    Starter starters[MAX_CARS];
} Start;

typedef struct {
    int serial;
    char reason[ONLINE_LINE_SIZE]; /* for MESSAGE_LACKING */
} Readiness;

typedef struct {
    int serial;
    int stamp; /* the client's own clock, in ticks, when the oldest new input was due */
    bool has_snapshot;
    int snapshot_tick; /* the newest that has arrived */
    int player_count;
    int first_tick;
    int tick_count;
    CarInput inputs[MAX_PLAYERS][MOST_INPUT_TICKS]; /* rounded by input_for_wire */
} Inputs;

/* A snapshot, or the last one of a race, which is its result. */
typedef struct {
    int serial;
    int tick;
    int age;             /* in snapshots, of the one that it differs from; 0 for none */
    bool has_lag;        /* any inputs have come since the last */
    int lag;             /* the most that the server's tick was ahead of one's stamp, on arrival */
    uint64_t state_hash; /* for a result */
    Bytes body;          /* see snapshot_wire */
} SnapshotNews;

typedef struct {
    MessageKind kind;
    union {
        Hello hello;
        char refusal[ONLINE_LINE_SIZE];
        ChatLine chat;
        Party party;
        Wishes wishes;
        int kicked;
        Readiness readiness;
        Inputs inputs;
        Welcome welcome;
        OnlineLobby lobby;
        Start start;
        SnapshotNews snapshot;
    };
} Message;

/* `room` must be as large as any message from that end. */
Bytes message_encode(Message *message, uint8_t *room, size_t size);

/* False unless it is one whole message, with every value in range. */
bool message_decode(Bytes bytes, Message *out);

bool message_is_reliable(MessageKind kind);

/* As it will arrive. A client drives by this too, so that it and the server agree. */
CarInput input_for_wire(CarInput input);

/* Whether it can only be the name of a folder, and not a path. */
bool is_content_id(const char *id);
