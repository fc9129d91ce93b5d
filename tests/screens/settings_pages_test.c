#include "screens/page_check.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#include "screens/settings/settings_pages.h"

static struct {
    Settings settings;
    SettingsPages pages;
    bool left;
} menu;

static void page(Gui *gui, void *context) {
    (void)context;
    menu.left |= settings_pages_run(&menu.pages, gui);
}

static Gui gui;
static const PageTrial TRIAL = {.gui = &gui, page, &menu, sizeof menu};

static void every_page_fits_any_window_and_device(void **state) {
    (void)state;
    menu.settings = settings_defaults();
    settings_pages_open(&menu.pages, &gui, &menu.settings, NULL);
    page_check(&TRIAL);
    for (int i = SETTINGS_PICTURE; i <= SETTINGS_WHEEL; i++) {
        page_choose(&TRIAL, i - SETTINGS_PICTURE);
        assert_int_equal(menu.pages.page, i);
        page_check(&TRIAL);
        page_choose(&TRIAL, -1);
    }
    assert_false(menu.left);
    page_tap(&TRIAL, GUI_BACK);
    assert_true(menu.left);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_fits_any_window_and_device),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
