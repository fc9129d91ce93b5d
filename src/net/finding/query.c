#include "net/finding/query.h"

#include <assert.h>
#include <string.h>

#define ASK_STATUS_SIZE 160
#define ASK_PAGE_SIZE 1200
#define MOST_TOTAL 0xffffff

static void wire_byte(Wire *wire, int *value, int most) {
    wire_int(wire, value, 0, UINT8_MAX);
    wire->broken |= *value > most;
    *value = wire->broken ? 0 : *value;
}

static void pad_to(Wire *wire, size_t size) {
    uint8_t zeros[ASK_PAGE_SIZE] = {0};
    Bytes padding = {zeros, size - wire_written(wire).size};
    wire_rest(wire, &padding);
    wire->broken |= wire_written(wire).size < size;
}

static void wire_status(Wire *wire, ServerStatus *status) {
    int phase = (int)status->phase;
    wire_int(wire, &status->version, 0, UINT16_MAX);
    wire_byte(wire, &phase, SERVER_PHASES - 1);
    wire_byte(wire, &status->players, UINT8_MAX);
    wire_byte(wire, &status->free_seats, UINT8_MAX);
    wire_flag(wire, &status->locked);
    wire_text(wire, status->name, sizeof status->name);
    wire_text(wire, status->track, sizeof status->track);
    status->phase = (ServerPhase)phase;
}

static void wire_address(Wire *wire, Address *address) {
    uint8_t *bytes = (uint8_t *)&address->host;
    for (size_t i = 0; i < sizeof address->host; i++) {
        int byte = bytes[i];
        wire_byte(wire, &byte, UINT8_MAX);
        bytes[i] = (uint8_t)byte;
    }
    int port = address->port;
    wire_int(wire, &port, 0, UINT16_MAX);
    address->port = (uint16_t)port;
}

static void wire_page(Wire *wire, DirectoryPage *page) {
    wire_int(wire, &page->total, 0, MOST_TOTAL);
    wire_byte(wire, &page->count, QUERY_PAGE_ADDRESSES);
    for (int i = 0; i < page->count; i++) {
        wire_address(wire, &page->addresses[i]);
    }
}

static void wire_query(Wire *wire, Query *query) {
    int marks = UINT16_MAX;
    int kind = (int)query->kind;
    static_assert(LINK_STRAY_MARK == UINT8_MAX, "both bytes are marks");
    wire_int(wire, &marks, 0, UINT16_MAX);
    wire->broken |= marks != UINT16_MAX;
    wire_byte(wire, &kind, QUERY_PAGE);
    wire_u64(wire, &query->token);
    query->kind = (QueryKind)kind;
    switch (query->kind) {
    case QUERY_ASK_STATUS:
        pad_to(wire, ASK_STATUS_SIZE);
        break;
    case QUERY_STATUS:
        wire_status(wire, &query->status);
        break;
    case QUERY_HEARTBEAT:
        wire_flag(wire, &query->leaving);
        break;
    case QUERY_CHALLENGE:
        break;
    case QUERY_ASK_PAGE:
        wire_int(wire, &query->page.page, 0, UINT16_MAX);
        pad_to(wire, ASK_PAGE_SIZE);
        break;
    case QUERY_PAGE:
        wire_int(wire, &query->page.page, 0, UINT16_MAX);
        wire_page(wire, &query->page);
    }
}

void query_send(Link *link, Address to, Query *query) {
    uint8_t room[ASK_PAGE_SIZE];
    Wire wire = wire_writer(room, query->kind == QUERY_STATUS ? ASK_STATUS_SIZE : sizeof room);
    wire_query(&wire, query);
    assert(!wire.broken);
    link_send_stray(link, to, wire_written(&wire));
}

bool query_decode(Bytes datagram, Query *out) {
    Wire wire = wire_reader(datagram);
    memset(out, 0, sizeof *out);
    wire_query(&wire, out);
    return wire_read_whole(&wire);
}
