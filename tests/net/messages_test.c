#include "net/messages.h"

#include "net/address.h"
#include "support/testing.h"

#include <string.h>

static uint8_t room[MOST_SERVER_MESSAGE_SIZE];

static Message widest_inputs(void) {
    Message message = {MESSAGE_INPUTS, .inputs = {.player_count = MAX_PLAYERS,
                                                  .first_tick = -360,
                                                  .tick_count = MOST_INPUT_TICKS}};
    for (int i = 0; i < MAX_PLAYERS * MOST_INPUT_TICKS; i++) {
        float swing = (float)(i / MAX_PLAYERS % 2);
        CarControls controls = {2 * swing - 1, swing, 1 - swing, swing, swing, swing > 0 ? 15 : 0};
        message.inputs.inputs[i % MAX_PLAYERS][i / MAX_PLAYERS] =
            input_for_wire(input_pack(controls));
    }
    return message;
}

static void the_wildest_inputs_fit_a_message_and_arrive_exactly(void **state) {
    (void)state;
    Message sent = widest_inputs();
    Bytes bytes = message_encode(&sent, room, sizeof room);
    assert_between(bytes.size, 1, MOST_CLIENT_MESSAGE_SIZE);
    Message read;
    assert_true(message_decode(bytes, &read));
    assert_int_equal(read.inputs.first_tick, -360);
    assert_memory_equal(read.inputs.inputs, widest_inputs().inputs.inputs,
                        sizeof read.inputs.inputs);
}

static void a_message_that_is_cut_short_or_runs_on_is_refused(void **state) {
    (void)state;
    Message hello = {MESSAGE_HELLO, .hello = {PROTOCOL_VERSION, "secret", {.count = 2}}};
    Bytes bytes = message_encode(&hello, room, sizeof room);
    for (size_t size = 0; size < bytes.size + 3; size++) {
        assert_int_equal(message_decode((Bytes){room, size}, &hello), size == bytes.size);
    }
}

static void a_server_cannot_name_a_path_as_its_track(void **state) {
    (void)state;
    const char *ids[] = {"a/b", "..", "a\\b", " "};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        Message start = {MESSAGE_START, .start = {.track.id = "----",
                                                  .laps = 1,
                                                  .kind_count = 1,
                                                  .cars[0].id = "car",
                                                  .car_count = 1,
                                                  .starters[0].number = 1}};
        Bytes bytes = message_encode(&start, room, sizeof room);
        assert_true(message_decode(bytes, &start));

        /* After the kind, the serial and seven bits of length. */
        Wire forger = wire_writer(room, sizeof room);
        uint8_t last = room[6];
        forger.used_bits = 23;
        room[2] &= 0x7f;
        for (size_t letter = 0; letter < strlen("----"); letter++) {
            wire_int(&forger, &(int){letter < strlen(ids[i]) ? ids[i][letter] : ' '}, 0, 255);
        }
        room[6] |= last & 0x80;
        assert_false(message_decode(bytes, &start));
        assert_int_equal(strncmp(start.start.track.id, ids[i], strlen(start.start.track.id)), 0);
    }
}

static void addresses_are_read_as_people_type_them(void **state) {
    (void)state;
    Address address;
    Error error;
    assert_succeeds(address_parse(" 127.0.0.1:9 ", 5, &address, &error), &error);
    assert_string_equal(address_text(address).text, "127.0.0.1:9");
    assert_succeeds(address_parse("127.0.0.2", 5, &address, &error), &error);
    assert_string_equal(address_text(address).text, "127.0.0.2:5");

    const char *bad[][2] = {{"127.0.0.1:70000", "65535"},
                            {"127.0.0.1:", "port"},
                            {"[::1]:5", "IPv4"},
                            {"udp://127.0.0.1", "HOST:PORT"},
                            {"", "HOST:PORT"}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(address_parse(bad[i][0], 5, &address, &error));
        assert_contains(error.message, bad[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wildest_inputs_fit_a_message_and_arrive_exactly),
        cmocka_unit_test(a_message_that_is_cut_short_or_runs_on_is_refused),
        cmocka_unit_test(a_server_cannot_name_a_path_as_its_track),
        cmocka_unit_test(addresses_are_read_as_people_type_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
