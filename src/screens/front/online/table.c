#include "screens/front/online/table.h"

#include "ui/shapes.h"
#include "ui/theme.h"

/* In units. */
#define ROW_GAP 2.0f
#define BAR_GAP 12.0f
#define BAR_WIDTH 5.0f
#define BAR_GRIP 10.0f
#define LEAST_KNOB 28.0f

static int hidden_count(const Table *table) {
    return table->count - table->shown;
}

static void scroll_to(const Table *table, int first) {
    table->scroll->first = int_clamp(first, 0, hidden_count(table));
}

int table_focused_row(const Table *table, const Gui *gui) {
    int place = gui->focus - table->first_item;
    return place >= 0 && place < table->shown ? table->scroll->first + place : -1;
}

void table_follow(Table *table, Gui *gui, int index) {
    scroll_to(table, index - (gui->focus - table->first_item));
    gui->focus = table->first_item + index - table->scroll->first;
}

static void obey_keys(Table *table, Gui *gui) {
    int row = table_focused_row(table, gui);
    if (row < 0) {
        return;
    }
    int first = table->scroll->first;
    bool can_go_on = row == first + table->shown - 1 && row + 1 < table->count;
    bool can_go_back = row == first && row > 0;
    int step = 0;
    if (can_go_on && (gui_take(gui, GUI_DOWN) || gui_take(gui, GUI_NEXT))) {
        step = 1;
    } else if (can_go_back && (gui_take(gui, GUI_UP) || gui_take(gui, GUI_PREVIOUS))) {
        step = -1;
    } else if (hidden_count(table) > 0 && gui_take(gui, GUI_RIGHT)) {
        step = first == hidden_count(table) ? -first : table->shown;
    } else if (!gui->focus_is_mouses && gui_take(gui, GUI_BACK)) {
        gui->focus = 0;
    }
    if (step) {
        scroll_to(table, first + step);
        gui->cue = CUE_MOVE;
        gui->focus_is_mouses = false;
    }
}

static void run_bar(const Table *table, Gui *gui) {
    TableScroll *scroll = table->scroll;
    Rect area = table->area;
    Rect bar = {rect_right(area) + BAR_GAP, area.y + TABLE_HEAD, BAR_WIDTH,
                area.height - TABLE_HEAD};
    Rect knob = bar;
    knob.height = greater(bar.height * (float)table->shown / (float)table->count, LEAST_KNOB);
    float travel = bar.height - knob.height;

    bool is_gripped = rect_holds(gui_px(gui, rect_inset(bar, -BAR_GRIP)), gui->event.at_px) &&
                      gui_take(gui, GUI_PRESS);
    gui->dragging |= is_gripped;
    scroll->is_dragged = gui->dragging && (scroll->is_dragged || is_gripped);
    if (is_gripped || (scroll->is_dragged && gui_take(gui, GUI_POINT))) {
        float top_px = gui_point_px(gui, 0, bar.y + knob.height / 2).y;
        float share = saturate((gui->event.at_px.y - top_px) / (travel * gui->unit_px));
        scroll_to(table, (int)lroundf(share * (float)hidden_count(table)));
    }
    knob.y += travel * (float)scroll->first / (float)hidden_count(table);
    shape_rect(gui->canvas, gui_px(gui, bar), THEME_RULE);
    shape_rect(gui->canvas, gui_px(gui, knob), THEME_ACCENT);
}

void table_measure(Table *table, const Gui *gui) {
    Rect area = table->area;
    table->first_item = gui->item_count;
    table->shown =
        int_min(table->count, (int)((area.height - TABLE_HEAD + ROW_GAP / 2) / table->pitch));
    scroll_to(table, table->scroll->first);
}

void table_begin(Table *table, Gui *gui) {
    Rect area = table->area;
    obey_keys(table, gui);
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    shape_rect(gui->canvas, gui_px(gui, area), THEME_GLASS);
    shape_rect(gui->canvas, gui_px(gui, (Rect){area.x, area.y, area.width, TABLE_HEAD}), THEME_INK);
    if (hidden_count(table) > 0) {
        run_bar(table, gui);
    }
}

GuiItem table_row(const Table *table, Gui *gui, int index, const char *help) {
    float top = table->area.y + TABLE_HEAD + table->pitch * (float)(index - table->scroll->first);
    Rect rect = {table->area.x, top + ROW_GAP / 2, table->area.width, table->pitch - ROW_GAP};
    GuiItem item = gui_item(gui, rect, help);
    if (item.focused || index % 2 == 0) {
        shape_rect(gui->canvas, gui_px(gui, rect), item.focused ? THEME_ACCENT : THEME_SHEEN);
    }
    item.rect.x += TABLE_PADDING;
    item.rect.width -= 2 * TABLE_PADDING;
    return item;
}

void table_caption(const Table *table, const Gui *gui, float x, Align align, const char *text) {
    widget_text(gui, text_caption(PAGE_SMALL_SIZE, align), v2(x, table->area.y + TABLE_HEAD / 2),
                text);
}
