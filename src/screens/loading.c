#include "screens/loading.h"

#include "ui/page.h"
#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <stdio.h>

/* In the page's units. */
static const Rect NAME = {0, 300, PAGE_WIDTH, 22};
static const Rect TITLE = {0, 345, PAGE_WIDTH, 104};
static const Rect BAR = {0, 470, PAGE_WIDTH, 20};
static const Rect CAPTION = {0, 510, PAGE_WIDTH, 22};

#define BAR_BLOCKS 40
#define BLOCK_SHARE 0.78f

static void draw_bar(Canvas *canvas, Rect bar, float share) {
    float step = bar.width / BAR_BLOCKS;
    for (int i = 0; i < BAR_BLOCKS; i++) {
        Rect block = {bar.x + step * (float)i, bar.y, step * BLOCK_SHARE, bar.height};
        shape_panel(canvas, block, THEME_SHEEN);
        shape_panel(canvas, block, colour_faded(THEME_ACCENT, share * BAR_BLOCKS - (float)i));
    }
}

static void draw_line(Canvas *canvas, TextStyle style, Rect row, const char *text) {
    style.most_width_px = row.width;
    float x = style.align == ALIGN_RIGHT ? row.x + row.width : row.x;
    text_draw(canvas, style, v2(x, rect_centre(row).y), text);
}

void loading_screen_draw(Canvas *canvas, const LoadingScreen *screen, Rect window) {
    shape_rect(canvas, window, THEME_INK);
    Page page = page_fit(window);
    Rect name = page_rect(&page, NAME);
    Rect title = page_rect(&page, TITLE);
    Rect caption = page_rect(&page, CAPTION);
    char percent[sizeof "100%"];
    snprintf(percent, sizeof percent, "%d%%", int_clamp((int)(100 * screen->share), 0, 100));

    draw_line(canvas, text_coloured(text_caption(name.height, ALIGN_LEFT), THEME_ACCENT), name,
              "ROOST");
    draw_line(canvas, text_display(title.height, ALIGN_LEFT), title, screen->title);
    draw_bar(canvas, page_rect(&page, BAR), screen->share);
    draw_line(canvas, text_coloured(text_label(caption.height, ALIGN_LEFT), THEME_TEXT_DIM),
              caption, screen->doing);
    draw_line(canvas, text_display(caption.height, ALIGN_RIGHT), caption, percent);
}
