#include "ui/menu.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

/* Shares of an item's height. */
#define GAP 0.16f
#define PADDING 0.5f
#define TEXT_SIZE 0.56f

static void draw_item(Canvas *canvas, const Menu *menu, int index, Rect item, Align align) {
    bool selected = index == menu->selected;
    shape_panel(canvas, item, selected ? THEME_ACCENT : THEME_SHEEN);

    TextStyle style = text_display(item.height * TEXT_SIZE, align);
    style.colour = selected ? THEME_INK : THEME_TEXT;
    style.most_width_px = item.width - 2 * PADDING * item.height;
    Vec2 at = rect_centre(item);
    if (align == ALIGN_LEFT) {
        at.x = item.x + PADDING * item.height;
    }
    text_draw(canvas, style, at, menu->labels[index]);
}

void menu_draw_column(Canvas *canvas, const Menu *menu, Rect first) {
    Rect item = first;
    for (int i = 0; i < menu->count; i++) {
        draw_item(canvas, menu, i, item, ALIGN_LEFT);
        item.y += roundf(item.height * (1 + GAP));
    }
}

void menu_draw_row(Canvas *canvas, const Menu *menu, Rect row) {
    float gap = row.height * GAP;
    for (int i = 0; i < menu->count; i++) {
        float pitch = (row.width + gap) / (float)menu->count;
        Rect item = {row.x + pitch * (float)i, row.y, pitch - gap, row.height};
        draw_item(canvas, menu, i, item, ALIGN_CENTRE);
    }
}
