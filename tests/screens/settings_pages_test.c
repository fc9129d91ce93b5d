#include "screens/settings_menu.h"

#include "screens/settings/assist_levels.h"
#include "screens/settings/safe_start_page.h"
#include "settings/settings_file.h"

#include <string.h>

#define DEFAULTS_ITEM (-2)

/* Each has a key of its own. */
static const char DEBUGGING_AIDS[] = "ui.telemetry ui.intents ui.performance";

static void every_page_fits_any_window_and_device(void **state) {
    (void)state;
    fake_plug_pad();
    fake_plug_g29();
    menu_frame(0);
    page_check(&MENU_TRIAL);
    for (SettingsPage page = SETTINGS_PICTURE; page <= SETTINGS_WHEEL; page++) {
        menu_turn_to(page);
        page_check(&MENU_TRIAL);
        page_choose(&MENU_TRIAL, -1);
        assert_int_equal(menu.gui.focus, page - SETTINGS_PICTURE);
    }
    assert_false(menu.has_left);
    page_tap(&MENU_TRIAL, GUI_BACK);
    assert_true(menu.has_left);
}

static void press_on_every_item(SettingsPage page, GuiEventKind press) {
    menu_turn_to(page);
    for (int item = 0, count = menu.gui.item_count; item < count; item++) {
        menu.gui.focus = item;
        page_tap(&MENU_TRIAL, press);
    }
    page_tap(&MENU_TRIAL, GUI_BACK);
}

static void every_setting_is_on_a_page_and_is_saved_as_it_was_left(void **state) {
    (void)state;
    Settings defaults = settings_defaults();
    Settings ends[2];
    for (int way = 0; way < 2; way++) {
        menu.settings = defaults;
        for (SettingsPage page = SETTINGS_PICTURE; page <= SETTINGS_WHEEL; page++) {
            press_on_every_item(page, way ? GUI_RIGHT : GUI_LEFT);
        }
        ends[way] = menu.settings;

        const char *path = scratch_path(way ? "right.json" : "left.json");
        Settings saved = defaults;
        Error error;
        assert_succeeds(settings_save_changes(path, &menu.settings, &defaults, &error), &error);
        assert_succeeds(settings_load(path, &saved, &error), &error);
        assert_false(settings_differ(&saved, &menu.settings, ""));
    }
    FieldTable table = settings_fields();
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        bool is_on_online_page = strcmp(field->key, "online.lan") == 0;
        if (field->kind != FIELD_TEXT && !is_on_online_page &&
            !strstr(DEBUGGING_AIDS, field->key) &&
            !settings_differ(&ends[0], &defaults, field->key) &&
            !settings_differ(&ends[1], &defaults, field->key)) {
            assert_string_equal(field->key, "a setting that some page changes");
        }
    }
}

static void a_number_from_the_file_steps_to_the_stop_on_that_side(void **state) {
    (void)state;
    menu_turn_to(SETTINGS_PICTURE);
    menu_key(SDL_SCANCODE_DOWN);
    menu.settings.render.scale = 0.8f;
    menu_key(SDL_SCANCODE_LEFT);
    assert_near(menu.settings.render.scale, 0.75, 0);
    menu.settings.render.scale = 0.8f;
    menu_key(SDL_SCANCODE_RIGHT);
    assert_near(menu.settings.render.scale, 1, 0);
}

static void defaults_take_two_presses_and_keep_the_quality_and_other_pages(void **state) {
    (void)state;
    menu.settings.render.quality = QUALITY_LOW;
    menu.settings.render.bloom = false;
    menu.settings.audio.music = false;
    menu_turn_to(SETTINGS_PICTURE);
    page_choose(&MENU_TRIAL, DEFAULTS_ITEM);
    page_tap(&MENU_TRIAL, GUI_NEXT);
    page_choose(&MENU_TRIAL, DEFAULTS_ITEM);
    assert_false(menu.settings.render.bloom);
    page_choose(&MENU_TRIAL, DEFAULTS_ITEM);
    assert_true(menu.settings.render.bloom);
    assert_int_equal(menu.settings.render.quality, QUALITY_LOW);
    assert_false(menu.settings.audio.music);
}

static void a_level_sets_the_assists_but_not_the_gears(void **state) {
    (void)state;
    const AssistSettings *assists = &menu.settings.assists;
    assert_string_equal(assist_level_name(assists), "Standard");
    menu_turn_to(SETTINGS_ASSISTS);
    menu_key(SDL_SCANCODE_LEFT);
    menu_key(SDL_SCANCODE_LEFT);
    assert_true(assists->countersteer == 0 && assists->abs == 0 && assists->automatic_gears);
    menu_key(SDL_SCANCODE_DOWN);
    menu_key(SDL_SCANCODE_RIGHT);
    assert_string_equal(assist_level_name(assists), "Custom");
}

static void a_dragged_slider_stops_at_round_values(void **state) {
    (void)state;
    menu_turn_to(SETTINGS_SOUND);
    page_click(&MENU_TRIAL, 0, 0.577f);
    assert_near(menu.settings.audio.master, 0.3, 1e-6);
}

static void the_picture_page_counts_frames_and_not_presses(void **state) {
    (void)state;
    menu_turn_to(SETTINGS_PICTURE);
    for (int frame = 0; frame < 50; frame++) {
        fake_key_tap(SDL_SCANCODE_DOWN);
        menu_frame(1.0f / 40);
    }
    assert_near(menu.pages.frame_count.rate_hz, 40, 0.1);
}

static void safe_settings_are_offered_only_where_they_differ(void **state) {
    (void)state;
    static SafeStartPage offer;
    Settings own = settings_defaults();
    own.display.fullscreen = true;
    own.render.scale = 2;
    own.render.aa = ANTIALIAS_TAA;
    own.render.anisotropy = 16;
    own.audio.master = 0.3f;
    assert_true(safe_start_page_open(&offer, &own));
    assert_true(offer.safe.render.quality == QUALITY_LOW && offer.safe.render.scale == 1);
    assert_true(!offer.safe.display.fullscreen && offer.safe.audio.master == own.audio.master);

    PageTrial trial = {&menu.gui, safe_start_page_run, &offer, .context_size = sizeof offer};
    page_check(&trial);
    page_tap(&trial, GUI_BACK);
    assert_int_equal(offer.choice, SAFE_START_DECLINED);

    own = offer.safe;
    own.render.scale = 0.5f;
    assert_false(safe_start_page_open(&offer, &own));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MENU_TEST(every_page_fits_any_window_and_device),
        MENU_TEST(every_setting_is_on_a_page_and_is_saved_as_it_was_left),
        MENU_TEST(a_number_from_the_file_steps_to_the_stop_on_that_side),
        MENU_TEST(defaults_take_two_presses_and_keep_the_quality_and_other_pages),
        MENU_TEST(a_level_sets_the_assists_but_not_the_gears),
        MENU_TEST(a_dragged_slider_stops_at_round_values),
        MENU_TEST(the_picture_page_counts_frames_and_not_presses),
        MENU_TEST(safe_settings_are_offered_only_where_they_differ),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
