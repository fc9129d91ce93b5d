#include "ui/gui.h"

#include <assert.h>

/* An item off to the side counts as this much further away than one straight ahead. */
#define ASIDE_COST 3.0f
#define WRAP_COST 1e5f

/* Of the pitch. */
#define ROW_GAP 0.1f

void gui_begin(Gui *gui, PixelSize window, float step_s) {
    gui->window = (Rect){0, 0, (float)int_max(window.width, 1), (float)int_max(window.height, 1)};
    gui->unit_px = rect_fit_scale(gui->window, GUI_LEAST_WIDTH, GUI_HEIGHT);
    gui->width = lesser(gui->window.width / gui->unit_px, GUI_MOST_WIDTH);
    Rect page =
        rect_around(rect_centre(gui->window), gui->width * gui->unit_px, GUI_HEIGHT * gui->unit_px);
    gui->corner_px = v2(page.x, page.y);
    gui->queue_count = 0;
    gui->cue = CUE_NONE;
    gui->step_s = step_s;
    gui->age_s += step_s;
    gui->focus_age_s += step_s;
}

void gui_push(Gui *gui, GuiEvent event) {
    if (gui->queue_count < GUI_MOST_EVENTS) {
        gui->queue[gui->queue_count++] = event;
    }
}

void gui_keep_only_mouse(Gui *gui) {
    for (int i = 0; i < gui->queue_count; i++) {
        gui->queue[i].kind = gui->queue[i].kind >= GUI_POINT ? gui->queue[i].kind : GUI_NOTHING;
    }
}

void gui_open(Gui *gui, int focus) {
    gui->event.kind = GUI_NOTHING;
    gui->focus = focus;
    gui->age_s = 0;
    gui->focus_age_s = 0;
    gui->focus_is_mouses = false;
    gui->dragging = false;
    gui->last_shade = gui->shade;
    gui->column.first_shown = 0;
}

bool gui_take(Gui *gui, GuiEventKind kind) {
    if (gui->event.kind != kind) {
        return false;
    }
    gui->event.kind = GUI_NOTHING;
    gui->cue = kind == GUI_BACK ? CUE_BACK : gui->cue;
    return true;
}

Vec2 gui_point_px(const Gui *gui, float x, float y) {
    return v2(gui->corner_px.x + x * gui->unit_px, gui->corner_px.y + y * gui->unit_px);
}

Rect gui_px(const Gui *gui, Rect units) {
    Vec2 corner = gui_point_px(gui, units.x, units.y);
    return (Rect){corner.x, corner.y, units.width * gui->unit_px, units.height * gui->unit_px};
}

/* Items */

static void move_focus(Gui *gui, int item) {
    if (item != gui->focus) {
        gui->focus = item;
        gui->focus_age_s = 0;
        gui->cue = CUE_MOVE;
    }
}

static GuiItem add_item(Gui *gui, Rect rect, int row, bool shown, const char *help) {
    if (gui->item_count == GUI_MOST_ITEMS) {
        return (GuiItem){.rect = rect};
    }
    int index = gui->item_count++;
    gui->items[index] = rect;
    gui->item_rows[index] = row;

    bool under_mouse = shown && !gui->dragging && rect_holds(gui_px(gui, rect), gui->event.at_px);
    GuiItem item = {rect, shown, .clicked = under_mouse && gui_take(gui, GUI_PRESS)};
    if (item.clicked || (under_mouse && gui_take(gui, GUI_POINT))) {
        move_focus(gui, index);
        gui->focus_is_mouses = true;
    }
    item.focused = index == gui->focus;
    item.chosen = item.clicked || (item.focused && gui_take(gui, GUI_ACCEPT));
    gui->dragging |= item.clicked;
    gui->help = item.focused ? help : gui->help;
    gui->cue = item.chosen ? CUE_CHOOSE : gui->cue;
    return item;
}

GuiItem gui_item(Gui *gui, Rect rect, const char *help) {
    return add_item(gui, rect, -1, true, help);
}

static int rows_shown(const GuiColumn *column) {
    return int_max((int)(column->area.height / column->pitch + ROW_GAP), 1);
}

void gui_column(Gui *gui, Rect area, float pitch) {
    assert(pitch > 0);
    gui->column = (GuiColumn){area, pitch, .first_shown = gui->column.first_shown};
}

static bool last_row_is_shown(const GuiColumn *column) {
    int place = column->row_count - 1 - column->first_shown;
    return place >= 0 && place < rows_shown(column);
}

bool gui_row(Gui *gui, Rect *out) {
    GuiColumn *column = &gui->column;
    int place = column->row_count++ - column->first_shown;
    *out = (Rect){column->area.x, column->area.y + column->pitch * (float)place, column->area.width,
                  column->pitch * (1 - ROW_GAP)};
    return last_row_is_shown(column);
}

GuiItem gui_cell(Gui *gui, Rect rect, const char *help) {
    return add_item(gui, rect, gui->column.row_count - 1, last_row_is_shown(&gui->column), help);
}

GuiItem gui_row_item(Gui *gui, const char *help) {
    Rect rect;
    gui_row(gui, &rect);
    return gui_cell(gui, rect, help);
}

/* Running a page */

static float gap_between(float low, float size, float other_low, float other_size) {
    return greater(greater(other_low - (low + size), low - (other_low + other_size)), 0);
}

/* The nearest that lies that way. Past the last, it comes round to the far side. */
static int item_towards(const Gui *gui, Vec2 way) {
    Rect from = gui->items[gui->focus];
    int nearest = gui->focus;
    float least_cost = INFINITY;
    for (int i = 0; i < gui->item_count; i++) {
        Rect to = gui->items[i];
        float across = gap_between(from.x, from.width, to.x, to.width);
        float down = gap_between(from.y, from.height, to.y, to.height);
        float ahead = glms_vec2_dot(glms_vec2_sub(rect_centre(to), rect_centre(from)), way);
        bool beyond = (way.x != 0 ? across : down) > 0;
        float cost = ahead + ASIDE_COST * (way.x != 0 ? down : across) + (ahead < 0) * WRAP_COST;
        if (beyond && cost < least_cost) {
            least_cost = cost;
            nearest = i;
        }
    }
    return nearest;
}

static void navigate(Gui *gui) {
    static const Vec2 WAYS[] = {[GUI_UP] = {{0, -1}},
                                [GUI_RIGHT] = {{1, 0}},
                                [GUI_DOWN] = {{0, 1}},
                                [GUI_LEFT] = {{-1, 0}}};
    GuiEventKind kind = gui->event.kind;
    gui->focus_is_mouses &= kind < GUI_UP || kind > GUI_NEXT;
    if (kind == GUI_PREVIOUS || kind == GUI_NEXT) {
        move_focus(gui, int_wrap(gui->focus + (kind == GUI_NEXT ? 1 : -1), gui->item_count));
    } else if (kind >= GUI_UP && kind <= GUI_LEFT) {
        move_focus(gui, item_towards(gui, WAYS[kind]));
    }
}

/* A row beyond the focus is kept in sight too, so that it is plain that there are more. */
static void scroll_to_focus(Gui *gui) {
    GuiColumn *column = &gui->column;
    int row = gui->item_rows[gui->focus];
    if (row >= 0 && !gui->focus_is_mouses) {
        int shown = rows_shown(column);
        int first = int_clamp(column->first_shown, row + 2 - shown, int_max(row - 1, 0));
        column->first_shown = int_clamp(first, 0, int_max(column->row_count - shown, 0));
    }
}

static void run_page(Gui *gui, GuiPage *page, void *context, GuiEvent event) {
    gui->event = event;
    gui->item_count = 0;
    gui->column.row_count = 0;
    gui->help = NULL;
    page(gui, context);
}

/* A page that has just been opened has not been laid out yet, so it is run first with no event. */
static void settle(Gui *gui, GuiPage *page, void *context) {
    run_page(gui, page, context, (GuiEvent){0});
    if (gui->item_count > 0) {
        gui->focus = int_clamp(gui->focus, 0, gui->item_count - 1);
        scroll_to_focus(gui);
    }
}

void gui_handle(Gui *gui, GuiPage *page, void *context) {
    settle(gui, page, context);
    for (int i = 0; i < gui->queue_count; i++) {
        run_page(gui, page, context, gui->queue[i]);
        gui->dragging &= gui->queue[i].kind != GUI_RELEASE;
        if (gui->focus < gui->item_count) {
            navigate(gui);
        }
        settle(gui, page, context);
    }
    gui->queue_count = 0;
}

/* What has just begun to ease in is a frame old when it is seen, or a slow machine would show a
 * blank page first. */
void gui_draw(Gui *gui, GuiPage *page, void *context) {
    gui->age_s = greater(gui->age_s, gui->step_s);
    gui->focus_age_s = greater(gui->focus_age_s, gui->step_s);
    run_page(gui, page, context, (GuiEvent){0});
    canvas_set_opacity(gui->canvas, 1);
}
