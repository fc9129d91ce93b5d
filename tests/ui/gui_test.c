#include "support/test_canvas.h"
#include "support/testing.h"

#include "ui/widgets.h"

#define BUTTONS 30

enum {
    CHOICE_ITEM,
    SLIDER_ITEM,
    FIRST_BUTTON,
    BACK_ITEM = FIRST_BUTTON + BUTTONS,
    ASIDE_ITEM
};

typedef struct {
    Gui gui;
    PixelSize window;
    int choice;
    float volume;
    int pressed;
    int backs;
} Trial;

static void page(Gui *gui, void *context) {
    static const SliderDef VOLUME = {"Volume", 0, 1, .step = 0.25f};
    Trial *trial = context;
    widget_title(gui, "TRIAL", 500);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, 440, PAGE_BOTTOM - PAGE_TOP}, 44);
    widget_heading(gui, "VALUES");
    trial->choice += widget_choice(gui, "Choice", "Some", "one of several");
    widget_slider(gui, &VOLUME, &trial->volume, "", NULL);
    for (int i = 0; i < BUTTONS; i++) {
        trial->pressed = widget_button(gui, "Button", NULL) ? i : trial->pressed;
    }
    trial->backs += widget_back(gui, "Back");
    widget_button_at(gui, (Rect){gui->width - 250, 300, 200, 40}, "Aside", NULL);
    widget_foot(gui);
}

static Trial *start(PixelSize window) {
    Trial *trial = ARENA_NEW(test_arena(), Trial);
    *trial = (Trial){.gui.canvas = test_canvas, .window = window, .pressed = -1};
    return trial;
}

/* All in one frame. */
static void send(Trial *trial, GuiEvent event, int times) {
    canvas_begin(test_canvas);
    gui_begin(&trial->gui, trial->window, 1);
    for (int i = 0; i < times; i++) {
        gui_push(&trial->gui, event);
    }
    gui_handle(&trial->gui, page, trial);
}

static void tap(Trial *trial, GuiEventKind kind, int times) {
    send(trial, (GuiEvent){.kind = kind}, times);
}

static Vec2 across(const Trial *trial, int item, float share) {
    Rect rect = gui_px(&trial->gui, trial->gui.items[item]);
    return v2(rect.x + share * rect.width, rect_centre(rect).y);
}

static void click(Trial *trial, Vec2 at_px) {
    send(trial, (GuiEvent){GUI_PRESS, at_px}, 1);
    send(trial, (GuiEvent){GUI_RELEASE, at_px}, 1);
}

static void arrows_step_values_and_move_to_what_lies_that_way(void **state) {
    (void)state;
    Trial *trial = start((PixelSize){1280, 720});
    tap(trial, GUI_LEFT, 2);
    assert_int_equal(trial->choice, -2);
    tap(trial, GUI_DOWN, 1);
    tap(trial, GUI_RIGHT, 9);
    assert_near(trial->volume, 1, 0);
    tap(trial, GUI_DOWN, 3);
    assert_int_equal(trial->gui.focus, FIRST_BUTTON + 2);
    tap(trial, GUI_RIGHT, 1);
    assert_int_equal(trial->gui.focus, ASIDE_ITEM);
    tap(trial, GUI_BACK, 1);
    assert_int_equal(trial->backs, 1);
    assert_int_equal(trial->gui.cue, CUE_BACK);
}

static void up_from_the_top_comes_round_to_the_foot_of_the_column(void **state) {
    (void)state;
    Trial *trial = start((PixelSize){1280, 720});
    tap(trial, GUI_UP, 1);
    assert_int_equal(trial->gui.focus, BACK_ITEM);
}

static void a_wheel_reaches_every_item_and_value_with_the_focus_in_sight(void **state) {
    (void)state;
    Trial *trial = start((PixelSize){1024, 768});
    tap(trial, GUI_NEXT, 1);
    tap(trial, GUI_ACCEPT, 6);
    assert_near(trial->volume, 0.25, 0);
    for (int i = 0; i < BUTTONS; i++) {
        tap(trial, GUI_NEXT, 1);
        tap(trial, GUI_ACCEPT, 1);
        assert_int_equal(trial->pressed, i);
        Rect row = trial->gui.items[trial->gui.focus];
        assert_between(row.y, PAGE_TOP, PAGE_BOTTOM - row.height);
    }
}

static void clicks_and_drags_land_in_any_window(void **state) {
    (void)state;
    static const PixelSize WINDOWS[] = {{1024, 768}, {3840, 2160}, {5120, 1440}, {600, 900}};
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        Trial *trial = start(WINDOWS[i]);
        tap(trial, GUI_NOTHING, 1);
        click(trial, across(trial, FIRST_BUTTON + 20, 0.5f));
        assert_int_equal(trial->pressed, -1);
        click(trial, across(trial, FIRST_BUTTON + 3, 0.5f));
        assert_int_equal(trial->pressed, 3);
        click(trial, across(trial, CHOICE_ITEM, 0.48f));
        assert_int_equal(trial->choice, -1);

        send(trial, (GuiEvent){GUI_PRESS, across(trial, SLIDER_ITEM, 0.5f)}, 1);
        assert_between(trial->volume, 0.2, 0.6);
        send(trial, (GuiEvent){GUI_POINT, across(trial, FIRST_BUTTON, 0.99f)}, 1);
        assert_near(trial->volume, 1, 0);
        assert_int_equal(trial->gui.focus, SLIDER_ITEM);
    }
}

static void pointing_at_the_last_row_in_sight_leaves_it_there_for_the_click(void **state) {
    (void)state;
    Trial *trial = start((PixelSize){1280, 720});
    tap(trial, GUI_NOTHING, 1);
    Vec2 at_px = across(trial, FIRST_BUTTON + 7, 0.5f);
    send(trial, (GuiEvent){GUI_POINT, at_px}, 3);
    click(trial, at_px);
    assert_int_equal(trial->pressed, 7);
    assert_int_equal(trial->gui.column.first_shown, 0);
    tap(trial, GUI_DOWN, 1);
    assert_int_equal(trial->gui.column.first_shown, 2);
}

static void the_back_hint_can_be_clicked(void **state) {
    (void)state;
    Trial *trial = start((PixelSize){1280, 720});
    trial->gui.back_label = "Esc";
    click(trial, v2(640, 676));
    assert_int_equal(trial->backs, 0);
    click(trial, v2(1190, 676));
    assert_int_equal(trial->backs, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_step_values_and_move_to_what_lies_that_way),
        cmocka_unit_test(up_from_the_top_comes_round_to_the_foot_of_the_column),
        cmocka_unit_test(a_wheel_reaches_every_item_and_value_with_the_focus_in_sight),
        cmocka_unit_test(pointing_at_the_last_row_in_sight_leaves_it_there_for_the_click),
        cmocka_unit_test(the_back_hint_can_be_clicked),
        cmocka_unit_test(clicks_and_drags_land_in_any_window),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
