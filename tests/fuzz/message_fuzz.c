/* Any bytes as a query and as a message, and a snapshot's as its body. */

#include "net/finding/query.h"
#include "net/snapshot.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_body(const SnapshotNews *news) {
    static Snapshot before;
    static Snapshot after;
    after.car_count = 1 + news->serial % MAX_CARS;
    after.prop_count = int_wrap(news->lag, TRACK_MOST_LOOSE_PROPS + 1);
    before.cars[0][0] = (int32_t)((uint32_t)news->lag << 7);
    Wire wire = wire_reader(news->body);
    snapshot_wire(&wire, &after, news->age > 0 ? &before : NULL);
}

/* What was accepted can be sent on, as a server does with names and chat, and arrives the same. */
static void send_on(Message *message) {
    static uint8_t rooms[2][MOST_SERVER_MESSAGE_SIZE];
    static Message again;
    Bytes first = message_encode(message, rooms[0], sizeof *rooms);
    bool decoded = message_decode(first, &again);
    assert(decoded);
    Bytes second = message_encode(&again, rooms[1], sizeof *rooms);
    assert(first.size == second.size && memcmp(first.data, second.data, first.size) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Message message;
    query_decode((Bytes){(uint8_t *)data, size}, &(Query){0});
    if (!message_decode((Bytes){(uint8_t *)data, size}, &message)) {
        return 0;
    }
    if (message.kind == MESSAGE_SNAPSHOT || message.kind == MESSAGE_RESULT) {
        read_body(&message.snapshot);
    }
    if (message.kind != MESSAGE_HELLO || message.hello.version == PROTOCOL_VERSION) {
        send_on(&message);
    }
    return 0;
}
