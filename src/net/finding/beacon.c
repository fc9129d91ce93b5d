#include "net/finding/beacon.h"

/* Until a directory has answered. */
#define RETRY_S 3.0f

static void beat(Beacon *beacon, bool leaving) {
    if (beacon->directory.port != 0) {
        query_send(beacon->link, beacon->directory,
                   &(Query){QUERY_HEARTBEAT, beacon->cookie, .leaving = leaving});
    }
    beacon->rest_s = beacon->cookie ? HEARTBEAT_S : RETRY_S;
}

void beacon_answer(Beacon *beacon, Address from, Bytes datagram, const ServerStatus *status) {
    Query query;
    if (!query_decode(datagram, &query)) {
        return;
    }
    if (query.kind == QUERY_ASK_STATUS) {
        query_send(beacon->link, from, &(Query){QUERY_STATUS, query.token, .status = *status});
    } else if (query.kind == QUERY_CHALLENGE && address_equal(from, beacon->directory) &&
               query.token != beacon->cookie) {
        beacon->cookie = query.token;
        beacon->rest_s = 0;
    }
}

void beacon_update(Beacon *beacon, float step_s) {
    beacon->rest_s -= step_s;
    if (beacon->rest_s <= 0) {
        beat(beacon, false);
    }
}

void beacon_sign_off(Beacon *beacon) {
    beat(beacon, true);
    beacon->directory = (Address){0};
}
