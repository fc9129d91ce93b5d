/* What a server does with clients that are unwelcome, broken or rude. */

#include "meet.h"
#include "support/heap_use.h"
#include "support/testing.h"

#include <enet/enet.h>

#include <string.h>

static void send_bytes(Guest *guest, Bytes bytes) {
    link_send(guest->client->link, guest->client->peer, bytes, true);
}

static void send_message(Guest *guest, Message message) {
    uint8_t room[MOST_SERVER_MESSAGE_SIZE];
    send_bytes(guest, message_encode(&message, room, sizeof room));
}

static Meet *open_with_passwords(const char *password) {
    ServerConfig config = meet_config("ring");
    config.grid = 4;
    snprintf(config.password, sizeof config.password, "%s", password);
    snprintf(config.admin_password, sizeof config.admin_password, "boss");
    return meet_open(&config);
}

static void a_password_is_asked_for_and_only_an_admin_kicks(void **state) {
    (void)state;
    Meet *meet = open_with_passwords("sésame");
    Guest *none = meet_join(meet, (GuestDesc){.name = "Ned"});
    Guest *wrong = meet_join(meet, (GuestDesc){"Walt", .password = "sesame"});
    Guest *ann = meet_join(meet, (GuestDesc){"Ann", .password = "boss", .waits = true});
    Guest *bob = meet_join(meet, (GuestDesc){"Bob", .password = "sésame"});
    Guest *tom = meet_join(meet, (GuestDesc){"Tom", .password = "sésame"});
    meet_run_for(meet, 0.5);
    assert_true(guest_was_told(none, "needs a password"));
    assert_true(guest_was_told(wrong, "not the server's password"));

    send_message(tom, (Message){MESSAGE_KICK, .kicked = bob->client->welcome.member});
    meet_run_for(meet, 0.5);
    assert_int_equal(bob->client->state, CLIENT_JOINED);
    assert_int_equal(tom->client->state, CLIENT_ENDED);

    client_kick(ann->client, bob->client->welcome.member);
    meet_run_for(meet, 0.5);
    assert_true(guest_was_told(bob, "You were kicked"));
    assert_true(guest_was_told(ann, "\"Bob\" was kicked"));
    meet_leave(bob);
    bob = meet_join(meet, (GuestDesc){"Robert", .password = "sésame"});
    meet_run_for(meet, 0.5);
    assert_true(guest_was_told(bob, "a short while ago"));
    assert_null(strstr(meet->log, "sésame"));
    meet_close(meet);
}

/* Connects with no client, sends those bytes if there are any, and gives the refusal. */
static Message refusal_of(Meet *meet, Bytes first) {
    Error error;
    Link *link =
        link_open(test_arena(), &(LinkDesc){.most_peers = 1, .most_message_size = 4096}, &error);
    int peer = link_connect(link, server_address(meet->server));
    Message answer = {.kind = MESSAGE_PULSE};
    for (double end_s = meet->now_s + 10; answer.kind == MESSAGE_PULSE && meet->now_s < end_s;) {
        meet_step(meet);
        LinkEvent event;
        while (answer.kind == MESSAGE_PULSE && link_poll(link, &event)) {
            if (event.kind == LINK_CONNECTED && first.size > 0) {
                link_send(link, peer, first, true);
            }
            assert_true(event.kind != LINK_MESSAGE || message_decode(event.message, &answer));
        }
    }
    link_close(link);
    assert_int_equal(answer.kind, MESSAGE_REFUSAL);
    return answer;
}

static void another_version_and_a_caller_who_says_nothing_are_refused_by_name(void **state) {
    (void)state;
    Meet *meet = open_with_passwords("");
    uint8_t hello[] = {MESSAGE_HELLO, 0x34, 0x12, 'a', 'n', 'y', 't', 'h', 'i', 'n', 'g'};
    Message refusal = refusal_of(meet, (Bytes){hello, sizeof hello});
    assert_contains(refusal.refusal, "protocol version 1, and your game version 4660");
    refusal = refusal_of(meet, (Bytes){0});
    assert_contains(refusal.refusal, "heard nothing");
    meet_close(meet);
}

static void garbage_a_flood_or_silence_costs_only_that_client_its_connection(void **state) {
    (void)state;
    Meet *meet = open_with_passwords("");
    Guest *ann = meet_join(meet, (GuestDesc){.name = "Ann"});
    Guest *rude[5];
    for (int i = 0; i < COUNT_OF(rude); i++) {
        rude[i] = meet_join(meet, (GuestDesc){"Rude", .spectates = true});
    }
    meet_run_until(meet, SERVER_RACING);

    static uint8_t junk[5000] = {MESSAGE_INPUTS, 1, 2, 3};
    send_bytes(rude[0], (Bytes){junk, 4});
    send_message(rude[1], (Message){MESSAGE_START, .start = ann->ticket.start});
    for (int i = 0; i < 100; i++) {
        send_message(rude[2], (Message){MESSAGE_CHAT, .chat.text = "spam"});
    }
    for (int i = 0; i < 3000; i++) {
        send_message(rude[3], (Message){.kind = MESSAGE_PULSE});
    }
    rude[4]->frozen = true;
    Random random = random_seeded(1, 1);
    for (int i = 0; i < 200; i++) {
        junk[random_below(&random, 8)] = (uint8_t)random_below(&random, 256);
        link_send_stray(ann->client->link, server_address(meet->server),
                        (Bytes){junk, (size_t)random_below(&random, sizeof junk)});
        meet_step(meet);
    }
    meet_run_for(meet, 21);

    assert_true(guest_was_told(rude[0], "makes no sense"));
    assert_true(guest_was_told(rude[1], "makes no sense"));
    assert_true(guest_was_told(rude[2], "too many messages"));
    assert_true(guest_was_told(rude[3], "too many messages"));
    assert_contains(meet->log, "heard nothing");
    assert_between(ann->client->chat_count, 1, 40);
    assert_int_equal(ann->client->state, CLIENT_JOINED);
    meet_run_to_results(meet);
    assert_true(ann->result.frame.cars[guest_car(ann, 0)].finished);
    meet_close(meet);
}

static void a_password_cannot_be_guessed_at_speed(void **state) {
    (void)state;
    Meet *meet = open_with_passwords("word");
    int guesses = 0;
    for (int i = 0; i < 80; i++) {
        Guest *guesser = meet_join(meet, (GuestDesc){"Walt", .password = "guess"});
        meet_run_for(meet, 0.1);
        guesses += guest_was_told(guesser, "not the server's password");
        meet_leave(guesser);
    }
    assert_between(guesses, 40, 50);
    meet_close(meet);
}

/* It is made from the header of one of the client's own datagrams, while the link holds that. */
static void a_message_that_claims_a_million_fragments_takes_no_memory(void **state) {
    (void)state;
    Meet *meet = open_with_passwords("");
    Guest *ann = meet_join(meet, (GuestDesc){"Ann", .waits = true, .quality.round_trip_s = 0.1f});
    meet_run_for(meet, 1);
    HeldDatagram *datagram = ann->link.held;
    while (ann->link.held_count == 0 || !address_equal(datagram->to, ann->link.server)) {
        meet_step(meet);
    }
    datagram->size = datagram->bytes[0] & 0x80 ? 4 : 2;
    for (int i = 0; i < 40; i++) {
        ENetProtocolSendFragment fragment = {.header.command = ENET_PROTOCOL_COMMAND_SEND_FRAGMENT,
                                             .startSequenceNumber =
                                                 ENET_HOST_TO_NET_16((enet_uint16)(100 + i)),
                                             .dataLength = ENET_HOST_TO_NET_16(1),
                                             .fragmentCount = ENET_HOST_TO_NET_32(1 << 20),
                                             .totalLength = ENET_HOST_TO_NET_32(1)};
        memcpy(datagram->bytes + datagram->size, &fragment, sizeof fragment);
        datagram->size += sizeof fragment + 1;
    }
    size_t before = heap_in_use();
    meet_run_for(meet, 0.2);
    assert_between((double)heap_in_use() - (double)before, -65536, 65536);
    meet_close(meet);
}

static void a_slow_loader_is_waited_for_even_when_the_race_ends_meanwhile(void **state) {
    (void)state;
    ServerConfig config = meet_config("dash");
    config.lobby_s = 0;
    Meet *meet = meet_open(&config);
    Guest *ann = meet_join(meet, (GuestDesc){.name = "Ann"});
    meet_run_until(meet, SERVER_RACING);
    ann->desc.waits = true;
    Guest *slow = meet_join(meet, (GuestDesc){"Slow", .quality.round_trip_s = 0.1f});
    while (!strstr(meet->log, "\"Slow\" joined")) {
        meet_step(meet);
    }
    slow->frozen = true;
    meet_run_for(meet, 40);
    assert_int_equal(server_phase(meet->server), SERVER_LOBBY);
    slow->frozen = false;
    meet_run_for(meet, 1);
    assert_int_equal(slow->client->state, CLIENT_JOINED);
    meet_close(meet);
}

static void a_client_steers_only_its_own_cars(void **state) {
    (void)state;
    Meet *meet = open_with_passwords("");
    Guest *ann = meet_join(meet, (GuestDesc){.name = "Ann"});
    Guest *eve = meet_join(meet, (GuestDesc){"Eve", .spectates = true});
    meet_run_until(meet, SERVER_RACING);
    const Sim *sim = server_session(meet->server)->sim;

    Message message = {MESSAGE_INPUTS, .inputs = {.player_count = MAX_PLAYERS,
                                                  .first_tick = sim->state.tick,
                                                  .tick_count = MOST_INPUT_TICKS}};
    const uint8_t mark = 77;
    for (int i = 0; i < MAX_PLAYERS * MOST_INPUT_TICKS; i++) {
        message.inputs.inputs[i % MAX_PLAYERS][i / MAX_PLAYERS].clutch = mark;
    }
    Guest *senders[] = {ann, eve};
    for (int i = 0; i < COUNT_OF(senders); i++) {
        message.inputs.serial = senders[i]->ticket.start.serial;
        send_message(senders[i], message);
    }
    meet_run_for(meet, 0.25);
    for (int car = 0; car < sim->car_count; car++) {
        bool obeyed = sim->state.cars[car].vehicle.input.clutch == mark;
        assert_int_equal(obeyed, car == guest_car(ann, 0));
    }
    meet_close(meet);
}

static void names_and_chat_stay_text_on_screen_and_in_the_log(void **state) {
    (void)state;
    Meet *meet = open_with_passwords("");
    Guest *ann = meet_join(meet, (GuestDesc){"%s%n\n\x1b[2J赛车\xff", .waits = true});
    meet_run_for(meet, 0.2);
    send_message(ann, (Message){MESSAGE_CHAT, .chat = {NOBODY, "Server", "a\r\nb\xe2\x80\xae%d"}});
    meet_run_for(meet, 0.2);

    const ChatLine *line = &ann->client->chat[ann->client->chat_count - 1];
    assert_int_equal(line->member, ann->client->welcome.member);
    assert_string_equal(line->name, "%s%n  [2J赛车\xef\xbf\xbd");
    assert_contains(meet->log, "\"%s%n  [2J赛车\xef\xbf\xbd\" says: a  b %d\n");
    meet_close(meet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_password_is_asked_for_and_only_an_admin_kicks),
        cmocka_unit_test(another_version_and_a_caller_who_says_nothing_are_refused_by_name),
        cmocka_unit_test(garbage_a_flood_or_silence_costs_only_that_client_its_connection),
        cmocka_unit_test(a_password_cannot_be_guessed_at_speed),
        cmocka_unit_test(a_message_that_claims_a_million_fragments_takes_no_memory),
        cmocka_unit_test(a_slow_loader_is_waited_for_even_when_the_race_ends_meanwhile),
        cmocka_unit_test(a_client_steers_only_its_own_cars),
        cmocka_unit_test(names_and_chat_stay_text_on_screen_and_in_the_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
