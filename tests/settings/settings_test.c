#include "support/testing.h"

#include "core/file.h"
#include "core/json.h"
#include "settings/settings.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static const Bindings BINDINGS = {.names = {[ACTION_BRAKE] = "button 1 on \"Pédale\""}};
static Error error;

static const char *text_of(const char *path) {
    char *text;
    assert_succeeds(file_read_text(test_arena(), path, &text, &error), &error);
    return text;
}

static Settings loaded(const char *path) {
    Settings settings = settings_defaults();
    assert_succeeds(settings_load(path, &settings, &error), &error);
    return settings;
}

static void a_file_changes_only_what_it_gives(void **state) {
    (void)state;
    Settings settings = loaded(scratch_file("a.json", "{\"version\": 1, \"pad\": {\"curve\": 2}}"));
    assert_near(settings.pad.curve, 2, 0);
    assert_near(settings.pad.dead_zone, settings_defaults().pad.dead_zone, 0);
}

/* The sample has each setting that version 1 had, away from its default. Never change it. */
static void a_file_of_version_1_opens_whole(void **state) {
    (void)state;
    const char *path = asset_path("../tests/settings/version_1.json");
    Settings settings = loaded(path);
    cJSON *root = cJSON_Parse(text_of(path));
    int count = 0;
    for (const cJSON *group = root->child; group; group = group->next) {
        for (const cJSON *value = group->child; value; value = value->next, count++) {
            const Field *field =
                field_find(settings_fields(),
                           arena_printf(test_arena(), "%s.%s", group->string, value->string));
            assert_non_null(field);
            char given[FIELD_TEXT_SIZE] = "";
            char read[FIELD_TEXT_SIZE];
            json_append_typed(value, given, sizeof given);
            field_format(field, &settings, read, sizeof read);
            assert_string_equal(read, given);
        }
    }
    cJSON_Delete(root);
    assert_int_equal(count, 120);
}

static void a_value_out_of_range_is_refused_and_changes_nothing(void **state) {
    (void)state;
    const char *path =
        scratch_file("b.json", "{\"version\": 1, \"pad\": {\"curve\": 2, \"rumble\": 7}}");
    Settings settings = settings_defaults();
    assert_false(settings_load(path, &settings, &error));
    assert_contains(error.message, "b.json: pad.rumble must be a number from 0 to 1");
    assert_near(settings.pad.curve, settings_defaults().pad.curve, 0);
}

static void a_misspelt_key_is_met_with_the_right_one(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    assert_false(settings_assign(&settings, "wheel.force_gian=1", &error));
    assert_contains(error.message, "did you mean wheel.force_gain?");
}

static void a_wheel_has_the_pedal_assists_and_none_on_its_steering(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    AssistSettings wheel = settings_assists(&settings, DEVICE_WHEEL);
    AssistSettings pad = settings_assists(&settings, DEVICE_PAD);
    assert_true(wheel.countersteer == 0 && wheel.speed_sensitive_steering == 0);
    assert_true(pad.countersteer > 0 && pad.speed_sensitive_steering > 0);
    assert_true(wheel.abs > 0 && wheel.abs == pad.abs);
}

static void saving_a_wheel_keeps_every_other_key(void **state) {
    (void)state;
    const char *path = scratch_file(
        "c.json",
        "{\"version\": 1, \"future\": {\"colour\": \"teal\"}, \"wheel\": {\"force_gain\": 1.5, "
        "\"brake\": \"none\", \"leds\": true}, \"wheel.brake\": \"button 9\"}");
    assert_succeeds(settings_save_wheel(path, &BINDINGS, &error), &error);
    Settings settings = loaded(path);
    assert_string_equal(settings.wheel_bindings.names[ACTION_BRAKE], BINDINGS.names[ACTION_BRAKE]);
    assert_near(settings.wheel.force_gain, 1.5, 0);
    assert_contains(text_of(path), "teal");
    assert_contains(text_of(path), "leds");
}

static void saving_one_setting_saves_no_other(void **state) {
    (void)state;
    const char *path = scratch_file(
        "g.json", "{\"version\": 1, \"render.scale\": 2, \"render\": {\"ssao\": false}}");
    Settings settings = settings_defaults();
    settings.render.scale = 0.67f;
    settings.render.bloom = false;
    settings.render.quality = QUALITY_LOW;
    assert_succeeds(settings_save_one(path, &settings, "render.scale", &error), &error);
    assert_succeeds(settings_save_one(path, &settings, "render.bloom", &error), &error);
    Settings saved = loaded(path);
    assert_near(saved.render.scale, 0.67f, 0);
    assert_true(!saved.render.bloom && !saved.render.ssao);
    assert_false(settings_file_has(path, "render.quality"));
}

static void saving_follows_a_link(void **state) {
    (void)state;
    const char *target = scratch_file("dotfiles/d.json", "{\"version\": 1}");
    const char *link = scratch_path("d.json");
    assert_int_equal(symlink(target, link), 0);
    assert_succeeds(settings_save_wheel(link, &BINDINGS, &error), &error);
    assert_contains(text_of(target), "button 1");
}

static void a_damaged_file_is_not_saved_over(void **state) {
    (void)state;
    const char *damaged = "{\"version\": 1, \"pad\": ";
    const char *path = scratch_file("e.json", damaged);
    assert_false(settings_save_wheel(path, &BINDINGS, &error));
    assert_contains(error.message, "e.json:1");
    assert_string_equal(text_of(path), damaged);
}

static void a_full_disk_leaves_the_old_file_and_no_other(void **state) {
    (void)state;
    const char *old = "{\"version\": 1}";
    const char *path = scratch_file("full/f.json", old);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(old) + 1, usual.rlim_max});
    bool saved = settings_save_wheel(path, &BINDINGS, &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(saved);
    assert_contains(error.message, "cannot be written");
    assert_string_equal(text_of(path), old);
    assert_int_equal(folder_list(test_arena(), scratch_path("full")).count, 1);
}

static void the_manual_gives_every_setting_with_its_default(void **state) {
    (void)state;
    const char *manual = text_of(asset_path("../docs/controls.md"));
    FieldTable table = settings_fields();
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        const char *row =
            field->kind == FIELD_TEXT
                ? arena_printf(test_arena(), "| `%s` |", strchr(field->key, '.') + 1)
                : arena_printf(test_arena(), "| `%s` | %s |", field->key, field->preset);
        if (!strstr(manual, row)) {
            assert_string_equal(row, "a row of docs/controls.md");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_changes_only_what_it_gives),
        cmocka_unit_test(a_file_of_version_1_opens_whole),
        cmocka_unit_test(a_value_out_of_range_is_refused_and_changes_nothing),
        cmocka_unit_test(a_misspelt_key_is_met_with_the_right_one),
        cmocka_unit_test(a_wheel_has_the_pedal_assists_and_none_on_its_steering),
        cmocka_unit_test(saving_a_wheel_keeps_every_other_key),
        cmocka_unit_test(saving_one_setting_saves_no_other),
        cmocka_unit_test(saving_follows_a_link),
        cmocka_unit_test(a_damaged_file_is_not_saved_over),
        cmocka_unit_test(a_full_disk_leaves_the_old_file_and_no_other),
        cmocka_unit_test(the_manual_gives_every_setting_with_its_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
