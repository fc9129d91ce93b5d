#include "support/testing.h"

#include "core/file.h"
#include "settings/settings_file.h"
#include "settings/start_mark.h"

#include <string.h>

static Error error;
static Settings settings;

static const char *text_of(const char *path) {
    char *text;
    assert_succeeds(file_read_text(test_arena(), path, &text, &error), &error);
    return text;
}

static bool has_no_pedal_key(const Settings *given, Error *refusal) {
    return strcmp(given->keys[0].names[ACTION_BRAKE], "Pedal") != 0 || fail(refusal, "no such key");
}

static bool load(const char *path) {
    settings = settings_defaults();
    return settings_load_or_mend(path, &settings, has_no_pedal_key, &error);
}

static void a_sound_file_or_none_is_no_trouble(void **state) {
    (void)state;
    assert_succeeds(load(scratch_path("none.json")), &error);
    assert_succeeds(load(scratch_file("a.json", "{\"version\": 1, \"ui.units\": \"mph\"}")),
                    &error);
    assert_int_equal(settings.ui.units, UNITS_MPH);
}

static void each_slip_costs_only_its_own_setting(void **state) {
    (void)state;
    const char *text =
        "{\"version\": 1, \"audio\": {\"master\": 80, \"music\": false}, \"pad\": 3, "
        "\"ui.units\": \"mph\", \"keys1\": {\"brake\": \"Pedal\", \"line\": \"K\"}}";
    const char *path = scratch_file("b.json", text);
    assert_false(load(path));
    assert_contains(error.message, "audio.master must be a number from 0 to 1");
    assert_contains(error.message, "b.json.damaged");
    assert_string_equal(text_of(scratch_path("b.json.damaged")), text);

    Settings expected = settings_defaults();
    expected.audio.music = false;
    expected.ui.units = UNITS_MPH;
    expected.keys[0].names[ACTION_LINE][0] = 'K';
    assert_false(settings_differ(&settings, &expected, ""));
    assert_succeeds(load(path), &error);
    assert_false(settings_differ(&settings, &expected, ""));
}

static void a_file_cut_short_anywhere_is_kept_and_settings_can_be_saved_again(void **state) {
    (void)state;
    const char *whole = "{\"version\": 1, \"pad\": {\"curve\": 2}}";
    Settings defaults = settings_defaults();
    for (int length = 0; length < (int)strlen(whole); length += 5) {
        const char *text = arena_printf(test_arena(), "%.*s", length, whole);
        const char *path = scratch_file(arena_printf(test_arena(), "cut%d.json", length), text);
        assert_false(load(path));
        assert_false(settings_differ(&settings, &defaults, ""));
        assert_string_equal(text_of(arena_printf(test_arena(), "%s.damaged", path)), text);
        settings.ui.names = false;
        assert_succeeds(settings_save_changes(path, &settings, &defaults, &error), &error);
    }
}

static void a_newer_file_is_named_and_neither_read_nor_touched(void **state) {
    (void)state;
    const char *text = "{\"version\": 2, \"ui.units\": \"mph\"}";
    const char *path = scratch_file("newer/settings.json", text);
    assert_false(load(path));
    assert_contains(error.message, "newer/settings.json: was saved by a newer Roost");
    assert_int_equal(settings.ui.units, UNITS_KMH);

    Settings before = settings;
    settings.ui.names = false;
    assert_false(settings_save_changes(path, &settings, &before, &error));
    assert_string_equal(text_of(path), text);
    assert_int_equal(folder_list(test_arena(), scratch_path("newer")).count, 1);
}

static void rewind_gives_way_to_what_a_file_has_on_its_controls(void **state) {
    (void)state;
    assert_succeeds(load(scratch_file("c.json", "{\"version\": 1, \"keys1.camera\": \"f\", "
                                                "\"pad\": {\"shift_down\": \"dpleft\"}}")),
                    &error);
    assert_string_equal(settings.keys[0].names[ACTION_REWIND], "N");
    assert_string_equal(settings.keys[1].names[ACTION_REWIND], "");
    assert_string_equal(settings.pad_bindings.names[ACTION_REWIND], "");
}

static bool next_start_finds_a_crash(const char *folder) {
    StartMark mark = start_mark_open(folder);
    bool is_set = mark.is_set;
    start_mark_close(&mark);
    return is_set;
}

static void a_mark_tells_the_next_game_but_not_one_beside_it(void **state) {
    (void)state;
    const char *folder = scratch_path("données 数据/roost");
    assert_false(next_start_finds_a_crash(folder));
    StartMark mark = start_mark_open(folder);
    start_mark_set(&mark, true);
    assert_false(next_start_finds_a_crash(folder));
    start_mark_close(&mark);
    assert_true(next_start_finds_a_crash(folder));

    mark = start_mark_open(folder);
    start_mark_set(&mark, false);
    start_mark_close(&mark);
    assert_false(next_start_finds_a_crash(folder));
    assert_false(next_start_finds_a_crash(scratch_file("no folder", "")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_file_or_none_is_no_trouble),
        cmocka_unit_test(each_slip_costs_only_its_own_setting),
        cmocka_unit_test(a_file_cut_short_anywhere_is_kept_and_settings_can_be_saved_again),
        cmocka_unit_test(a_newer_file_is_named_and_neither_read_nor_touched),
        cmocka_unit_test(rewind_gives_way_to_what_a_file_has_on_its_controls),
        cmocka_unit_test(a_mark_tells_the_next_game_but_not_one_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
