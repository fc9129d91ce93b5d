/* server_config.h: what a server runs, and how long it waits. docs/online.md lists the keys. */
#pragma once

#include "ai/character.h"
#include "net/address.h"
#include "net/messages.h"

#define SERVER_CONFIG_VERSION 1

#define ROUND_TRACKS_OWN_TIME (-1.0f)
#define AI_FILLS_GRID (-1)

typedef struct {
    char track[FIELD_TEXT_SIZE]; /* a name or a path */
    bool reverse;
    int laps;
    float time_h;
} RoundConfig;

typedef struct {
    char name[FIELD_TEXT_SIZE];
    char bind[FIELD_TEXT_SIZE];
    int port;
    char password[FIELD_TEXT_SIZE];
    char admin_password[FIELD_TEXT_SIZE]; /* whoever joins with it may kick */
    char directory[FIELD_TEXT_SIZE];      /* to register with; empty for none */

    int min_players;
    int grid; /* the AI fills it to this many cars, unless `ai` gives their number */
    int ai;
    RaceMode mode;
    Difficulty difficulty;
    DamageMode damage;
    int seed;

    float lobby_s; /* 0 waits until all are ready */
    float loading_s;
    float finish_s;
    float results_s;
    float longest_race_s;
    int races; /* after which it stops; 0 for no end */

    RoundConfig rounds[MOST_ROUNDS];
    int round_count;
    char cars[MOST_ONLINE_KINDS][FIELD_TEXT_SIZE]; /* names or paths */
    int car_count;
} ServerConfig;

/* It has no rounds and no cars. */
ServerConfig server_config_defaults(void);

bool server_config_load(const char *path, ServerConfig *out, Error *error);

/* Fails for a name or a password that is too long to be sent. */
bool server_config_check(const ServerConfig *config, Error *error);
