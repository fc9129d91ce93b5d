/* finder.h: gathers servers from addresses, the local network and a directory, and asks each about
 * itself. It sends nothing until it is told where to look. To look afresh, open another. */
#pragma once

#include "net/finding/query.h"

#define FINDER_MOST_SERVERS 4096

/* On the local network, it calls this many ports from GAME_PORT up. */
#define FINDER_LAN_PORTS 8

typedef enum {
    SOURCE_ADDRESS = 1 << 0,
    SOURCE_LAN = 1 << 1,
    SOURCE_DIRECTORY = 1 << 2
} ServerSource;

/* Something that is asked a few times, until it answers. */
typedef struct {
    bool answered;
    int asks;
    double asked_s;
} Asking;

typedef struct {
    Address address;
    unsigned sources;
    Asking asking;
    ServerStatus status; /* these two, once it has answered */
    int ping_ms;
} FoundServer;

typedef struct {
    FoundServer servers[FINDER_MOST_SERVERS]; /* in the order that they were heard of */
    int count;

    Link *link;
    uint64_t
        token; /* each kind of question has its own, so that no server can answer for another */
    uint64_t lan_token;
    uint64_t page_token;
    double now_s;
    bool searches_lan;
    Asking lan;
    Address directory;
    int page_count;
    Asking pages[FINDER_MOST_SERVERS / QUERY_PAGE_ADDRESSES + 1];
} Finder;

/* Null if no socket can be had. Close it before the arena is freed. */
Finder *finder_open(Arena *arena, Error *error);
void finder_close(Finder *finder);

void finder_add(Finder *finder, Address address);
void finder_search_lan(Finder *finder);
void finder_ask_directory(Finder *finder, Address directory);

void finder_update(Finder *finder, double now_s);

/* Whether anything may yet answer. */
bool finder_is_busy(const Finder *finder);

static inline bool finder_directory_answered(const Finder *finder) {
    return finder->pages[0].answered;
}

/* An open server of this version with room for the players: one with people on it if that is not
 * much further away, and else the nearest. Null if there is none. */
const FoundServer *finder_quick_match(const Finder *finder, int players);
