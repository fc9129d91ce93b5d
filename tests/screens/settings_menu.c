#include "screens/settings_menu.h"

#define SHORT_FRAME_S 0.02f

SettingsMenu menu;

static void run_page(Gui *gui, void *context) {
    (void)context;
    menu.has_left |= settings_pages_run(&menu.pages, gui);
}

const PageTrial MENU_TRIAL = {&menu.gui, run_page, &menu, .context_size = sizeof menu};

int menu_set_up(void **state) {
    (void)state;
    menu = (SettingsMenu){.settings = settings_defaults(), .gui.canvas = test_canvas};
    fakes_hide_real_devices();
    Error error;
    menu.input = input_open(test_arena(), &menu.settings, &error);
    assert_succeeds(menu.input, &error);
    settings_pages_open(&menu.pages, &menu.gui, &menu.settings, menu.input);
    return 0;
}

int menu_tear_down(void **state) {
    (void)state;
    fakes_unplug_all();
    input_close(menu.input);
    return 0;
}

const InputFrame *menu_frame(float step_s) {
    const InputFrame *input = input_poll(menu.input);
    canvas_begin(test_canvas);
    gui_begin(&menu.gui, (PixelSize){1280, 720}, step_s);
    menu_input_read(&menu.menu_input, input, step_s, &menu.gui);
    gui_handle(&menu.gui, run_page, NULL);
    return input;
}

void menu_turn_to(SettingsPage page) {
    menu_frame(SHORT_FRAME_S);
    page_choose(&MENU_TRIAL, (int)page - SETTINGS_PICTURE);
    assert_int_equal(menu.pages.page, page);
}

void menu_key(SDL_Scancode key) {
    fake_key_tap(key);
    menu_frame(SHORT_FRAME_S);
}

/* It is held for a frame, as a finger would hold it. */
void menu_button(Fake *fake, int button) {
    fake_button(fake, button, true);
    menu_frame(SHORT_FRAME_S);
    menu_frame(SHORT_FRAME_S);
    fake_button(fake, button, false);
    menu_frame(SHORT_FRAME_S);
    menu_frame(SHORT_FRAME_S);
}

void menu_axis(Fake *fake, int axis, float value) {
    fake_axis(fake, axis, value);
    menu_frame(SHORT_FRAME_S);
}

void menu_swing(Fake *fake, int axis, float rest, float furthest) {
    fake_swing(fake, axis, rest, furthest);
    menu_frame(SHORT_FRAME_S);
}
