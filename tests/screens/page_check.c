#include "screens/page_check.h"

#include "support/sample.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#include <string.h>

/* Items may touch by this many units. */
#define SLACK 0.5f

static const PixelSize WINDOWS[] = {
    {1024, 768}, {2048, 1536}, {1280, 720}, {3440, 1440}, {5120, 1440}};

static void begin(const PageTrial *trial) {
    trial->gui->canvas = test_canvas;
    canvas_begin(test_canvas);
    gui_begin(trial->gui, trial->window.width ? trial->window : (PixelSize){1280, 720}, 1);
}

void page_send(const PageTrial *trial, GuiEvent event) {
    begin(trial);
    if (event.kind != GUI_NOTHING) {
        gui_push(trial->gui, event);
    }
    gui_handle(trial->gui, trial->page, trial->context);
}

void page_tap(const PageTrial *trial, GuiEventKind kind) {
    page_send(trial, (GuiEvent){.kind = kind});
}

void page_choose(const PageTrial *trial, int item) {
    const Gui *gui = trial->gui;
    page_tap(trial, GUI_NOTHING);
    item += item < 0 ? gui->item_count : 0;
    for (int i = 0; i < gui->item_count && gui->focus != item; i++) {
        page_tap(trial, GUI_NEXT);
    }
    assert_int_equal(gui->focus, item);
    page_tap(trial, GUI_ACCEPT);
}

static Vec2 point_in(const Gui *gui, int item, float across) {
    Rect rect = gui_px(gui, gui->items[item]);
    return v2(rect.x + across * rect.width, rect_centre(rect).y);
}

void page_click(const PageTrial *trial, int item, float across) {
    page_tap(trial, GUI_NOTHING);
    Vec2 at_px = point_in(trial->gui, item, across);
    page_send(trial, (GuiEvent){GUI_PRESS, at_px});
    page_send(trial, (GuiEvent){GUI_RELEASE, at_px});
}

DrawList page_draw(const PageTrial *trial) {
    begin(trial);
    gui_draw(trial->gui, trial->page, trial->context);
    return canvas_list(test_canvas);
}

/* The checks */

typedef struct {
    PageTrial trial;
    Gui gui;
    void *context;
} Check;

static void start_again(const Check *check) {
    memcpy(check->trial.context, check->context, check->trial.context_size);
    *check->trial.gui = check->gui;
}

static void require(bool holds, const Gui *gui, const char *fault) {
    if (!holds) {
        print_error("at %.0fx%.0f, with the focus on item %d: %s\n", gui->window.width,
                    gui->window.height, gui->focus, fault);
    }
    assert_true(holds);
}

static bool lies_in(Rect outer, Rect inner) {
    return rect_holds(outer, v2(inner.x, inner.y)) &&
           rect_holds(outer, v2(rect_right(inner), rect_bottom(inner)));
}

static bool is_in_sight(const Gui *gui, int item) {
    return gui->item_rows[item] < 0 ||
           lies_in(gui->column.area, rect_inset(gui->items[item], SLACK));
}

/* Shapes take one texel of the atlas, and may bleed off the edge. A glyph spans several. */
static void check_text(const PageTrial *trial) {
    DrawList list = page_draw(trial);
    int glyph_count = 0;
    for (int i = 0; i < list.vertex_count; i += 3) {
        const DrawVertex *corners = &list.vertices[i];
        if (!glms_vec2_eqv(corners[0].texel, corners[1].texel)) {
            glyph_count++;
            require(rect_holds(trial->gui->window, corners[0].position) &&
                        rect_holds(trial->gui->window, corners[2].position),
                    trial->gui, "text leaves the window");
        }
    }
    require(glyph_count > 0, trial->gui, "no text is drawn");
}

static void check_focused_item(const Gui *gui) {
    Rect rect = rect_inset(gui->items[gui->focus], SLACK);
    require(is_in_sight(gui, gui->focus), gui, "it is scrolled out of sight");
    require(lies_in(gui->window, gui_px(gui, rect)), gui, "it leaves the window");
    for (int other = 0; other < gui->focus; other++) {
        require(!is_in_sight(gui, other) || !rect_overlaps(rect, gui->items[other]), gui,
                "it overlaps an earlier item");
    }
}

/* The Gui is a page's own state too, so the click is tried on a copy of both. */
static void check_click(const Check *check) {
    Gui *gui = check->trial.gui;
    Gui before = *gui;
    Vec2 at_px = point_in(gui, gui->focus, 0.5f);
    gui->focus = (gui->focus + 1) % gui->item_count;
    gui->event = (GuiEvent){GUI_PRESS, at_px};
    gui->item_count = 0;
    gui->column.row_count = 0;
    gui->cue = CUE_NONE;
    check->trial.page(gui, check->trial.context);
    bool has_turned_page = gui->age_s == 0;
    require(gui->cue != CUE_NONE && (has_turned_page || gui->focus == before.focus), &before,
            "a click on it does not land");
    start_again(check);
    *gui = before;
}

static void check_each_item_in_turn(const Check *check) {
    const Gui *gui = check->trial.gui;
    page_tap(&check->trial, GUI_NOTHING);
    check_text(&check->trial);
    int first = gui->focus;
    int count = gui->item_count;
    require(count > 0, gui, "the page has no items");
    for (int i = 0; i < count; i++) {
        require(gui->focus == (first + i) % count, gui, "next does not go through the items");
        check_focused_item(gui);
        check_click(check);
        page_tap(&check->trial, GUI_NEXT);
        check_text(&check->trial);
    }
}

static void reach_by_arrows(const Check *check, int item, bool *reached) {
    Gui *gui = check->trial.gui;
    reached[item] = true;
    for (GuiEventKind arrow = GUI_UP; arrow <= GUI_LEFT; arrow++) {
        start_again(check);
        gui->focus = item;
        page_tap(&check->trial, arrow);
        if (!reached[gui->focus]) {
            reach_by_arrows(check, gui->focus, reached);
        }
    }
}

static void check_arrows(const Check *check) {
    Gui *gui = check->trial.gui;
    bool reached[GUI_MOST_ITEMS] = {0};
    reach_by_arrows(check, check->gui.focus, reached);
    for (gui->focus = 0; gui->focus < check->gui.item_count; gui->focus++) {
        require(reached[gui->focus], gui, "no arrow leads to it");
    }
}

void page_check(const PageTrial *trial) {
    page_tap(trial, GUI_NOTHING);
    Check check = {*trial, *trial->gui, arena_alloc(test_arena(), 1, trial->context_size)};
    memcpy(check.context, trial->context, trial->context_size);
    for (int i = 0; i < SAMPLE(COUNT_OF(WINDOWS), 1); i++) {
        check.trial.window = WINDOWS[i];
        start_again(&check);
        check_each_item_in_turn(&check);
    }
    check.trial.window = WINDOWS[0];
    check_arrows(&check);
    start_again(&check);
}
