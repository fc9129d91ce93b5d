#include "net/finding/finder.h"

#include "core/random.h"

#define MS_PER_S 1000
#define MOST_ASKS 3
#define RETRY_S 0.8

/* About 2 Mbit/s, for a moment. */
#define ASKS_PER_S 1500
#define MOST_ASKS_IN_AN_UPDATE 128

#define COMPANY_WORTH_MS 120
#define PLAYER_WORTH_MS 5

#define BROADCAST_HOST UINT32_MAX
#define LOOPBACK_NETWORK 127
#define FIRST_MULTICAST_NETWORK 224

static FoundServer *find(Finder *finder, Address address) {
    for (FoundServer *server = finder->servers; server < finder->servers + finder->count;
         server++) {
        if (address_equal(server->address, address)) {
            return server;
        }
    }
    return NULL;
}

/* Null if there is no room. */
static FoundServer *add(Finder *finder, Address address, ServerSource source) {
    FoundServer *server = find(finder, address);
    if (!server && finder->count < FINDER_MOST_SERVERS) {
        server = &finder->servers[finder->count++];
        server->address = address;
    }
    if (server) {
        server->sources |= source;
    }
    return server;
}

static void take_status(Finder *finder, Address from, const Query *query) {
    bool is_lan = query->token == finder->lan_token;
    FoundServer *server = is_lan ? add(finder, from, SOURCE_LAN) : find(finder, from);
    if (server && !server->asking.answered && (is_lan || query->token == finder->token)) {
        double asked_s = is_lan ? finder->lan.asked_s : server->asking.asked_s;
        server->asking.answered = true;
        server->status = query->status;
        server->ping_ms = (int)fmin((finder->now_s - asked_s) * MS_PER_S, MOST_PING_MS);
    }
}

static int network_of(Address address) {
    return *(const uint8_t *)&address.host;
}

/* A directory must not be able to turn a player's questions on the player's own machine, or on many
 * machines at once. */
static bool may_be_listed(const Finder *finder, Address address) {
    int network = network_of(address);
    return address.port > 0 && network > 0 && network < FIRST_MULTICAST_NETWORK &&
           (network != LOOPBACK_NETWORK || network_of(finder->directory) == LOOPBACK_NETWORK);
}

static void take_page(Finder *finder, const DirectoryPage *page) {
    if (page->page >= finder->page_count) {
        return;
    }
    int pages = (page->total + QUERY_PAGE_ADDRESSES - 1) / QUERY_PAGE_ADDRESSES;
    finder->pages[page->page].answered = true;
    finder->page_count = int_clamp(pages, finder->page_count, COUNT_OF(finder->pages));
    for (int i = 0; i < page->count; i++) {
        if (may_be_listed(finder, page->addresses[i])) {
            add(finder, page->addresses[i], SOURCE_DIRECTORY);
        }
    }
}

static void take_datagram(void *context, Address from, Bytes datagram) {
    Finder *finder = context;
    Query query;
    if (!query_decode(datagram, &query)) {
        return;
    }
    if (query.kind == QUERY_STATUS) {
        take_status(finder, from, &query);
    } else if (query.kind == QUERY_PAGE && query.token == finder->page_token) {
        take_page(finder, &query.page);
    }
}

Finder *finder_open(Arena *arena, Error *error) {
    Finder *finder = ARENA_NEW(arena, Finder);
    finder->token = random_secret();
    finder->lan_token = random_secret();
    finder->page_token = random_secret();
    finder->link = link_open(arena, &(LinkDesc){.stray = take_datagram, .context = finder}, error);
    return finder->link ? finder : NULL;
}

void finder_close(Finder *finder) {
    link_close(finder->link);
}

void finder_add(Finder *finder, Address address) {
    add(finder, address, SOURCE_ADDRESS);
}

void finder_search_lan(Finder *finder) {
    finder->searches_lan = true;
}

void finder_ask_directory(Finder *finder, Address directory) {
    finder->directory = directory;
    finder->page_count = int_max(finder->page_count, 1);
}

static bool is_awaited(const Finder *finder, const Asking *asking) {
    return asking->asks > 0 && finder->now_s - asking->asked_s < RETRY_S;
}

static bool is_open(const Finder *finder, const Asking *asking) {
    return !asking->answered && (asking->asks < MOST_ASKS || is_awaited(finder, asking));
}

/* Counts the question too. */
static bool take_turn(const Finder *finder, Asking *asking) {
    if (!is_open(finder, asking) || is_awaited(finder, asking)) {
        return false;
    }
    asking->asks++;
    asking->asked_s = finder->now_s;
    return true;
}

void finder_update(Finder *finder, double now_s) {
    double allowed = fmin(ceil((now_s - finder->now_s) * ASKS_PER_S), MOST_ASKS_IN_AN_UPDATE);
    finder->now_s = now_s;
    link_poll(finder->link, &(LinkEvent){0});

    if (finder->searches_lan && take_turn(finder, &finder->lan)) {
        for (int port = GAME_PORT; port < GAME_PORT + FINDER_LAN_PORTS; port++) {
            query_send(finder->link, (Address){BROADCAST_HOST, (uint16_t)port},
                       &(Query){QUERY_ASK_STATUS, .token = finder->lan_token});
        }
    }
    for (int page = 0; page < finder->page_count; page++) {
        if (take_turn(finder, &finder->pages[page])) {
            query_send(finder->link, finder->directory,
                       &(Query){QUERY_ASK_PAGE, finder->page_token, .page.page = page});
        }
    }
    for (int i = 0, asked = 0; i < finder->count && asked < allowed; i++) {
        if (take_turn(finder, &finder->servers[i].asking)) {
            query_send(finder->link, finder->servers[i].address,
                       &(Query){QUERY_ASK_STATUS, .token = finder->token});
            asked++;
        }
    }
}

bool finder_is_busy(const Finder *finder) {
    bool busy = finder->searches_lan && is_open(finder, &finder->lan);
    for (int i = 0; i < finder->page_count; i++) {
        busy |= is_open(finder, &finder->pages[i]);
    }
    for (int i = 0; i < finder->count; i++) {
        busy |= is_open(finder, &finder->servers[i].asking);
    }
    return busy;
}

static int cost_ms(const FoundServer *server) {
    int players = int_min(server->status.players, MAX_CARS);
    return server->ping_ms - (players > 0 ? COMPANY_WORTH_MS + PLAYER_WORTH_MS * players : 0);
}

const FoundServer *finder_quick_match(const Finder *finder, int players) {
    const FoundServer *best = NULL;
    for (const FoundServer *server = finder->servers; server < finder->servers + finder->count;
         server++) {
        const ServerStatus *status = &server->status;
        if (server->asking.answered && status->version == PROTOCOL_VERSION && !status->locked &&
            status->free_seats >= players && (!best || cost_ms(server) < cost_ms(best))) {
            best = server;
        }
    }
    return best;
}
