#include "screens/pause.h"

#include "ui/page.h"
#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

/* In the page's units. */
#define TOP (PAGE_TITLE_HEIGHT + 12)
#define TABLE_LEFT 290.0f
#define TALLEST_ROW 40.0f

static const Rect FIRST_ITEM = {6, TOP, 240, 54};
static const Rect TABLE = {TABLE_LEFT, TOP, PAGE_WIDTH - TABLE_LEFT, PAGE_HEIGHT - TOP};

/* Shares of a row's height. */
#define TEXT_SIZE 0.53f
#define HEADING_SIZE 0.46f
#define PADDING 0.35f

static int count_columns(const PauseScreen *screen) {
    int count = 0;
    while (count < PAUSE_MOST_COLUMNS && screen->headings[count]) {
        count++;
    }
    return count;
}

/* Column 0 holds the actions. */
static void draw_cell(Canvas *canvas, TextStyle style, Rect row, int column, int columns,
                      const char *text) {
    float width = row.width / (float)(columns + 1);
    float padding = PADDING * row.height;
    style.most_width_px = width - padding;
    text_draw(canvas, style, v2(row.x + width * (float)column + padding, rect_centre(row).y), text);
}

static void draw_control(Canvas *canvas, const PauseControl *control, Rect row, int columns) {
    TextStyle style = text_label(TEXT_SIZE * row.height, ALIGN_LEFT);
    draw_cell(canvas, text_coloured(style, THEME_TEXT_DIM), row, 0, columns, control->action);
    for (int i = 0; i < columns; i++) {
        const char *binding = control->bindings[i];
        if (binding && *binding) {
            draw_cell(canvas, style, row, i + 1, columns, binding);
        } else {
            draw_cell(canvas, text_coloured(style, THEME_RULE), row, i + 1, columns, "–");
        }
    }
}

static void draw_controls(Canvas *canvas, const PauseScreen *screen, const Page *page) {
    int columns = count_columns(screen);
    Rect row = TABLE;
    row.height = lesser(TALLEST_ROW, TABLE.height / (float)(screen->control_count + 1));
    row = page_rect(page, row);
    row.height = floorf(row.height);

    TextStyle heading = text_display(HEADING_SIZE * row.height, ALIGN_LEFT);
    for (int i = 0; i < columns; i++) {
        draw_cell(canvas, text_coloured(heading, THEME_ACCENT), row, i + 1, columns,
                  screen->headings[i]);
    }
    for (int i = 0; i < screen->control_count; i++) {
        row.y += row.height;
        if (i % 2 == 0) {
            shape_rect(canvas, row, THEME_SHEEN);
        }
        draw_control(canvas, &screen->controls[i], row, columns);
    }
}

void pause_draw(Canvas *canvas, const PauseScreen *screen, Rect window) {
    Page page = page_draw(canvas, window, "PAUSED", screen->reason);
    menu_draw_column(canvas, &screen->menu, page_rect(&page, FIRST_ITEM));
    draw_controls(canvas, screen, &page);
}
