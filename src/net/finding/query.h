/* query.h: single datagrams that belong to no connection, with which races are found.
 *
 * A sender's address can be forged, so no answer is larger than its question: questions are padded.
 * These layouts are the same in every version of the protocol. */
#pragma once

#include "net/link.h"
#include "net/messages.h"

#define DIRECTORY_PORT 24779

#define QUERY_PAGE_ADDRESSES 190

typedef enum {
    QUERY_ASK_STATUS,
    QUERY_STATUS,
    QUERY_HEARTBEAT, /* from a server to a directory */
    QUERY_CHALLENGE, /* the answer to one that lacks the right cookie */
    QUERY_ASK_PAGE,
    QUERY_PAGE
} QueryKind;

typedef struct {
    int version;
    char name[ONLINE_NAME_SIZE];
    char track[ONLINE_NAME_SIZE];
    ServerPhase phase;
    int players;
    int free_seats; /* in the race under way, or else in the next */
    bool locked;
} ServerStatus;

typedef struct {
    int total;
    int page;
    int count;
    Address addresses[QUERY_PAGE_ADDRESSES];
} DirectoryPage;

typedef struct {
    QueryKind kind;
    uint64_t token; /* the asker's, which comes back with the answer; or a directory's cookie */
    bool leaving;   /* for a heartbeat */
    ServerStatus status;
    DirectoryPage page; /* a question has only its number */
} Query;

void query_send(Link *link, Address to, Query *query);

/* False unless it is one whole query, padding and all. */
bool query_decode(Bytes datagram, Query *out);
