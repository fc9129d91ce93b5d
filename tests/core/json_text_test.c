#include "core/json_text.h"

#include "support/testing.h"

#define TYPED                                                                                      \
    "\xEF\xBB\xBF{ \"version\":1,\r\n\t\"odd ]}\\\"\": [ 1.50, {\"a\": \"}\"} ],\r\n"              \
    "\t\"points\": [\r\n\t\t{\"at\": [1, 2]},\r\n\t\t{ \"w\\u0069dth\" : 1e1 }\r\n\t]\r\n}"

static void setting_changes_only_the_value(void **state) {
    (void)state;
    const char *text = json_text_set(test_arena(), TYPED, "points[1].width", "7");
    assert_contains(text, "{ \"w\\u0069dth\" : 7 }");
    assert_string_equal(json_text_set(test_arena(), text, "points[1].width", "1e1"), TYPED);
    assert_string_equal(json_text_get(test_arena(), TYPED, "points[0].at"), "[1, 2]");
    assert_null(json_text_get(test_arena(), TYPED, "points[2].at"));
    assert_null(json_text_get(test_arena(), TYPED, "version.minor"));
}

static void additions_are_laid_out_as_their_neighbours(void **state) {
    (void)state;
    Arena *arena = test_arena();
    assert_contains(json_text_set(arena, TYPED, "points[0].bank", "3"), "[1, 2], \"bank\": 3},");
    assert_contains(json_text_insert(arena, TYPED, "points", 1, "5"), "},\r\n\t\t5,\r\n\t\t{ ");
    assert_contains(json_text_insert(arena, TYPED, "points", 9, "5"), " },\r\n\t\t5\r\n\t]");
    assert_string_equal(json_text_insert(arena, "{\n  \"a\": 1\n}\n", "b.c", 0, "2"),
                        "{\n  \"a\": 1,\n  \"b\": {\n    \"c\": [\n      2\n    ]\n  }\n}\n");
    assert_string_equal(json_text_set(arena, "{\"a\": 1}", "a.b", "2"),
                        "{\"a\": {\n  \"b\": 2\n}}");
}

static void removing_what_was_inserted_gives_the_text_back(void **state) {
    (void)state;
    Arena *arena = test_arena();
    for (int i = 0; i <= 2; i++) {
        const char *text = json_text_insert(arena, TYPED, "points", i, "{\"a\": [\"]\"]}");
        assert_string_equal(json_text_remove(arena, text, arena_printf(arena, "points[%d]", i)),
                            TYPED);
    }
    assert_string_equal(json_text_remove(arena, "{\"a\": [ 1 ]}", "a[0]"), "{\"a\": []}");
    assert_string_equal(json_text_remove(arena, TYPED, "points[5]"), TYPED);
}

static void a_file_is_loaded_byte_for_byte_unless_it_is_newer(void **state) {
    (void)state;
    Error error;
    const char *text;
    assert_succeeds(json_text_load(test_arena(), scratch_file("a.json", TYPED), 1, &text, &error),
                    &error);
    assert_string_equal(text, TYPED);
    const char *newer = scratch_file("b.json", "{\"version\": 2}");
    assert_false(json_text_load(test_arena(), newer, 1, &text, &error));
    assert_contains(error.message, "newer Roost");
}

static void values_are_short_and_exact(void **state) {
    (void)state;
    const float numbers[] = {300, 0.1f, -0.0f, 1234.567f, 1e7f};
    assert_string_equal(json_of_numbers(test_arena(), numbers, 5),
                        "[300, 0.1, 0, 1234.567, 10000000]");
    assert_string_equal(json_of_string(test_arena(), "\"é\\"), "\"\\\"é\\\\\"");

    const Field fields[] = {{"time", FIELD_TIME, .preset = "07:05"},
                            {"colour", FIELD_COLOUR, .preset = "#ff8001"},
                            {"list", FIELD_LIST, .preset = "1, 2.5", .high = 3}};
    const char *expected[] = {"\"07:05\"", "\"#ff8001\"", "[1, 2.5]"};
    for (int i = 0; i < 3; i++) {
        FloatList room;
        fields_set_presets((FieldTable){&fields[i], 1}, &room);
        assert_string_equal(json_of_field(test_arena(), &fields[i], &room), expected[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(setting_changes_only_the_value),
        cmocka_unit_test(additions_are_laid_out_as_their_neighbours),
        cmocka_unit_test(removing_what_was_inserted_gives_the_text_back),
        cmocka_unit_test(a_file_is_loaded_byte_for_byte_unless_it_is_newer),
        cmocka_unit_test(values_are_short_and_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
