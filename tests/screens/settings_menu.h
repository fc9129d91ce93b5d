/* settings_menu.h: the settings pages, worked through real input with no window. */
#pragma once

#include "screens/menu_input.h"
#include "screens/page_check.h"
#include "screens/settings/settings_pages.h"
#include "support/joysticks.h"
#include "support/test_canvas.h"
#include "support/testing.h"

typedef struct {
    Settings settings;
    SettingsPages pages;
    Input *input;
    MenuInput menu_input;
    Gui gui;
    bool has_left;
} SettingsMenu;

/* Each test's own, open at its contents. */
extern SettingsMenu menu;
extern const PageTrial MENU_TRIAL;

int menu_set_up(void **state);
int menu_tear_down(void **state);

#define MENU_TEST(name) cmocka_unit_test_setup_teardown(name, menu_set_up, menu_tear_down)

/* Polls the devices, and gives the page what they did. */
const InputFrame *menu_frame(float step_s);

/* From the contents. */
void menu_turn_to(SettingsPage page);

/* Each of these ends with a short frame. */
void menu_key(SDL_Scancode key);
void menu_button(Fake *fake, int button);
void menu_axis(Fake *fake, int axis, float value);
void menu_swing(Fake *fake, int axis, float rest, float furthest);
