#include "ui/page.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

#define MARGIN 50.0f
#define DIM_LEFT 0.93f
#define DIM_RIGHT 0.82f

#define TITLE_SIZE 60.0f
#define TITLE_INDENT 30.0f
#define NOTE_SIZE 24.0f
#define NOTE_WIDTH 640.0f

static const Rect TITLE_MARK = {4, 4, 12, 44};
static const Rect TITLE_RULE = {0, 66, PAGE_WIDTH, 1};

Rect page_rect(const Page *page, Rect units) {
    float unit = page->unit_px;
    return (Rect){page->corner.x + units.x * unit, page->corner.y + units.y * unit,
                  units.width * unit, units.height * unit};
}

Page page_fit(Rect window) {
    float unit = rect_fit_scale(window, PAGE_WIDTH + 2 * MARGIN, PAGE_HEIGHT + 2 * MARGIN);
    Rect area = rect_around(rect_centre(window), PAGE_WIDTH * unit, PAGE_HEIGHT * unit);
    return (Page){v2(area.x, area.y), unit};
}

Page page_draw(Canvas *canvas, Rect window, const char *title, const char *note) {
    Page page = page_fit(window);
    float unit = page.unit_px;
    Rect area = page_rect(&page, (Rect){0, 0, PAGE_WIDTH, PAGE_HEIGHT});

    shape_gradient(canvas, window, colour_faded(THEME_INK, DIM_LEFT),
                   colour_faded(THEME_INK, DIM_RIGHT));
    Rect mark = page_rect(&page, TITLE_MARK);
    shape_panel(canvas, mark, THEME_ACCENT);
    Rect rule = page_rect(&page, TITLE_RULE);
    rule.height = ceilf(rule.height);
    shape_rect(canvas, rule, THEME_RULE);

    float middle = rect_centre(mark).y;
    TextStyle title_style = text_display(TITLE_SIZE * unit, ALIGN_LEFT);
    text_draw(canvas, title_style, v2(area.x + TITLE_INDENT * unit, middle), title);
    if (note) {
        TextStyle style = text_label(NOTE_SIZE * unit, ALIGN_RIGHT);
        style.most_width_px = NOTE_WIDTH * unit;
        float drop = text_baseline_drop_px(title_style, style);
        text_draw(canvas, style, v2(rect_right(area), middle + drop), note);
    }
    return page;
}
