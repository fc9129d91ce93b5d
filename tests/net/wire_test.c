#include "net/wire.h"

#include "core/maths.h"
#include "core/utf8.h"
#include "support/testing.h"

static uint8_t room[256];

static void values_are_packed_from_the_lowest_bit_in_as_few_as_they_need(void **state) {
    (void)state;
    Wire wire = wire_writer(room, sizeof room);
    wire_flag(&wire, &(bool){true});
    wire_int(&wire, &(int){2}, -3, 4);
    wire_int(&wire, &(int){9}, 9, 9);
    wire_int(&wire, &(int){0xab}, 0, 255);
    Bytes bytes = wire_written(&wire);
    assert_int_equal(bytes.size, 2);
    assert_int_equal(bytes.data[0], 1 | 5 << 1 | 0xb << 4);
    assert_int_equal(bytes.data[1], 0xa);
}

static void a_change_of_any_size_comes_back_and_a_small_one_is_short(void **state) {
    (void)state;
    const int32_t values[] = {0, 1, -1, 7, -8, 1000, INT32_MAX, INT32_MIN};
    for (int i = 0; i < COUNT_OF(values) * COUNT_OF(values); i++) {
        int32_t before = values[i / COUNT_OF(values)];
        int32_t value = values[i % COUNT_OF(values)];
        Wire writer = wire_writer(room, sizeof room);
        wire_change(&writer, &value, before, 4);
        if (before == 0 && value >= -8 && value <= 7) {
            assert_int_equal(writer.used_bits, 5);
        }
        Wire reader = wire_reader(wire_written(&writer));
        int32_t read = 12345;
        wire_change(&reader, &read, before, 4);
        assert_true(wire_read_whole(&reader));
        assert_int_equal(read, value);
    }
}

static void a_reader_refuses_what_is_out_of_range_cut_short_or_left_over(void **state) {
    (void)state;
    uint8_t bytes[] = {0xff, 0, 0, 0, 0, 0, 0, 0, 0};
    int value;
    Wire wire = wire_reader((Bytes){bytes, 1});
    wire_int(&wire, &value, 1, 200);
    assert_int_equal(value, 1);
    assert_false(wire_read_whole(&wire));

    wire = wire_reader((Bytes){bytes, 1});
    wire_int(&wire, &value, 0, 511);
    assert_false(wire_read_whole(&wire));

    wire = wire_reader((Bytes){bytes, 2});
    wire_int(&wire, &value, 0, 255);
    assert_false(wire_read_whole(&wire));

    wire = wire_reader((Bytes){bytes + 1, sizeof bytes - 1});
    int32_t change = 0;
    wire_change(&wire, &change, 3, 0);
    assert_true(wire.broken);
    assert_int_equal(change, 3);
}

static void text_that_arrives_is_plain_and_whole(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"  Zoë 赛车 🏁 ", "Zoë 赛车 🏁"},
        {"a\tb\x7f\xc2\x85!", "a b  !"},
        {"\xc0\x8a\xed\xa0\x80\xf7\xbf\xbf\xbf", "\xef\xbf\xbd\xef\xbf\xbd\xef\xbf\xbd"},
        {"cut\xe8\xb5", "cut\xef\xbf\xbd"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[32];
        snprintf(text, sizeof text, "%s", cases[i][0]);
        Wire writer = wire_writer(room, sizeof room);
        wire_text(&writer, text, sizeof text);
        Wire reader = wire_reader(wire_written(&writer));
        wire_text(&reader, text, sizeof text);
        assert_string_equal(text, cases[i][1]);
    }
    char short_text[6];
    utf8_copy_plain(short_text, sizeof short_text, "赛车");
    assert_string_equal(short_text, "赛");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_packed_from_the_lowest_bit_in_as_few_as_they_need),
        cmocka_unit_test(a_change_of_any_size_comes_back_and_a_small_one_is_short),
        cmocka_unit_test(a_reader_refuses_what_is_out_of_range_cut_short_or_left_over),
        cmocka_unit_test(text_that_arrives_is_plain_and_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
