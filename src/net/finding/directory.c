#include "net/finding/directory.h"

#include "core/hash.h"
#include "core/random.h"

#include <string.h>

#define SWEEP_S 1.0

/* A challenge that is pushed out of its place is only made again. */
#define CHALLENGES_KEPT 65536

typedef struct {
    Address address;
    uint64_t cookie;
    double heard_s;
} Listed;

struct Directory {
    Link *link;
    Listed *servers; /* sorted by address */
    int count;
    Listed *challenges;
    double now_s;
    double swept_s;
};

static uint64_t order_of(Address address) {
    return (uint64_t)address.host * (UINT16_MAX + 1) + address.port;
}

/* Of the first that is not before it. */
static int place_of(const Directory *directory, uint64_t order) {
    int low = 0;
    int high = directory->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (order_of(directory->servers[middle].address) < order) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool has_room_for(const Directory *directory, uint32_t host) {
    int at_host = place_of(directory, order_of((Address){host, UINT16_MAX}) + 1) -
                  place_of(directory, order_of((Address){host, 0}));
    return at_host < DIRECTORY_MOST_AT_A_HOST && directory->count < DIRECTORY_MOST_SERVERS;
}

static void take_heartbeat(Directory *directory, Address from, const Query *query) {
    uint64_t order = order_of(from);
    int place = place_of(directory, order);
    Listed *server = &directory->servers[place];
    bool is_listed = place < directory->count && address_equal(server->address, from);
    Listed *challenge =
        &directory->challenges[hash_bytes(HASH_START, &order, sizeof order) % CHALLENGES_KEPT];
    if (!is_listed && !address_equal(challenge->address, from)) {
        *challenge = (Listed){from, .cookie = random_secret()};
    }

    uint64_t cookie = is_listed ? server->cookie : challenge->cookie;
    if (query->token != cookie) {
        query_send(directory->link, from, &(Query){QUERY_CHALLENGE, .token = cookie});
    } else if (is_listed) {
        server->heard_s = query->leaving ? -INFINITY : directory->now_s;
    } else if (!query->leaving && has_room_for(directory, from.host)) {
        memmove(server + 1, server, (size_t)(directory->count++ - place) * sizeof *server);
        *server = (Listed){from, cookie, directory->now_s};
    }
}

static void send_page(Directory *directory, Address to, const Query *question) {
    int first = question->page.page * QUERY_PAGE_ADDRESSES;
    Query answer = {
        QUERY_PAGE, question->token,
        .page = {directory->count, question->page.page,
                 .count = int_clamp(directory->count - first, 0, QUERY_PAGE_ADDRESSES)}};
    for (int i = 0; i < answer.page.count; i++) {
        answer.page.addresses[i] = directory->servers[first + i].address;
    }
    query_send(directory->link, to, &answer);
}

static void take_datagram(void *context, Address from, Bytes datagram) {
    Query query;
    if (!query_decode(datagram, &query)) {
        return;
    }
    if (query.kind == QUERY_HEARTBEAT) {
        take_heartbeat(context, from, &query);
    } else if (query.kind == QUERY_ASK_PAGE) {
        send_page(context, from, &query);
    }
}

Directory *directory_open(Arena *arena, Address bind, Error *error) {
    Directory *directory = ARENA_NEW(arena, Directory);
    directory->servers = ARENA_ARRAY(arena, Listed, DIRECTORY_MOST_SERVERS);
    directory->challenges = ARENA_ARRAY(arena, Listed, CHALLENGES_KEPT);
    directory->link =
        link_open(arena, &(LinkDesc){bind, .stray = take_datagram, .context = directory}, error);
    return directory->link ? directory : NULL;
}

void directory_close(Directory *directory) {
    link_close(directory->link);
}

const Link *directory_link(const Directory *directory) {
    return directory->link;
}

int directory_count(const Directory *directory) {
    return directory->count;
}

static void sweep(Directory *directory) {
    int kept = 0;
    for (int i = 0; i < directory->count; i++) {
        if (directory->now_s - directory->servers[i].heard_s < DIRECTORY_SILENCE_S) {
            directory->servers[kept++] = directory->servers[i];
        }
    }
    directory->count = kept;
    directory->swept_s = directory->now_s;
}

void directory_update(Directory *directory, double now_s) {
    directory->now_s = now_s;
    link_poll(directory->link, &(LinkEvent){0});
    if (now_s - directory->swept_s >= SWEEP_S) {
        sweep(directory);
    }
}
