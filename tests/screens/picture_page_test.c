#include "couch.h"
#include "support/testing.h"

#include <string.h>

static void tap(SDL_Scancode key) {
    fake_key_tap(key);
    couch_frame(1);
}

static void open_the_page(void) {
    couch_start(1);
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    assert_int_equal(couch.screen.phase, PHASE_PICTURE);
}

static const char *value_of(const Settings *settings, const Field *field) {
    char text[FIELD_TEXT_SIZE];
    field_format(field, settings, text, sizeof text);
    return arena_printf(test_arena(), "%s", text);
}

static void every_setting_of_the_picture_has_a_row_and_no_other_does(void **state) {
    (void)state;
    open_the_page();
    float time_s = couch.frame.time_s;
    while (!picture_page_is_on_back(&couch.screen.picture)) {
        tap(SDL_SCANCODE_RIGHT);
        tap(SDL_SCANCODE_DOWN);
    }
    Settings defaults = settings_defaults();
    FieldTable table = settings_fields();
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        bool of_picture = strstr(field->key, "render.") || strstr(field->key, "display.");
        bool changed = strcmp(value_of(&couch.settings, field), value_of(&defaults, field)) != 0;
        assert_string_equal(changed == of_picture ? "" : field->key, "");
    }
    assert_near(couch.frame.time_s, time_s, 0);

    tap(SDL_SCANCODE_RETURN);
    assert_int_equal(couch.screen.phase, PHASE_PAUSED);
}

static void each_press_reports_its_cue_for_one_frame(void **state) {
    (void)state;
    static const struct {
        SDL_Scancode key;
        Cue cue;
    } PRESSES[] = {
        {SDL_SCANCODE_DOWN, CUE_NONE},     {SDL_SCANCODE_ESCAPE, CUE_CHOOSE},
        {SDL_SCANCODE_DOWN, CUE_MOVE},     {SDL_SCANCODE_DOWN, CUE_MOVE},
        {SDL_SCANCODE_RETURN, CUE_CHOOSE}, {SDL_SCANCODE_RIGHT, CUE_TICK},
        {SDL_SCANCODE_UP, CUE_MOVE},       {SDL_SCANCODE_RIGHT, CUE_REFUSE},
        {SDL_SCANCODE_RETURN, CUE_BACK},   {SDL_SCANCODE_ESCAPE, CUE_BACK},
    };
    couch_start(1);
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        tap(PRESSES[i].key);
        assert_int_equal(couch.screen.cue, PRESSES[i].cue);
        couch_frame(1);
        assert_int_equal(couch.screen.cue, CUE_NONE);
    }
}

static void values_step_both_ways_and_wrap(void **state) {
    (void)state;
    couch.settings.render.scale = 0.9f;
    open_the_page();
    tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(couch.settings.render.quality, QUALITY_ULTRA);
    tap(SDL_SCANCODE_RETURN);
    assert_int_equal(couch.settings.render.quality, QUALITY_LOW);

    tap(SDL_SCANCODE_DOWN);
    const float scales[] = {0.75f, 0.67f, 0.5f, 0.25f, 2};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        tap(SDL_SCANCODE_LEFT);
        assert_near(couch.settings.render.scale, scales[i], 0);
    }
    tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(couch.screen.phase, PHASE_PAUSED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COUCH_TEST(every_setting_of_the_picture_has_a_row_and_no_other_does),
        COUCH_TEST(each_press_reports_its_cue_for_one_frame),
        COUCH_TEST(values_step_both_ways_and_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
