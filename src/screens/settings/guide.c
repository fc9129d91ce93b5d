#include "screens/settings/guide.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#define PATIENCE_S 20.0f

/* Shares of a row's height. */
#define PADDING 0.35f
#define BADGE_WIDTH 0.75f
#define BADGE_HEIGHT 0.66f
#define TEXT_SIZE 0.5f

void guide_advance(Guide *guide, Gui *gui) {
    guide->step++;
    guide->step_began_s = gui->age_s;
    gui->cue = CUE_CHOOSE;
}

float guide_patience_left(const Guide *guide, const Gui *gui) {
    return 1 - (gui->age_s - guide->step_began_s) / PATIENCE_S;
}

void guide_step_row(const Guide *guide, Gui *gui, int step, const char *label, const char *answer) {
    Rect rect;
    if (!gui_row(gui, &rect)) {
        return;
    }
    Canvas *canvas = gui->canvas;
    Rect row = widget_arriving(gui, rect);
    bool is_now = step == guide->step;
    bool is_done = step < guide->step;
    float size_px = TEXT_SIZE * row.height;
    float padding = PADDING * row.height;
    float middle = rect_centre(row).y;
    if (is_now) {
        shape_panel(canvas, row, THEME_ACCENT);
    }

    float badge_width = BADGE_WIDTH * row.height;
    Vec2 badge = v2(row.x + padding + badge_width / 2, middle);
    shape_panel(canvas, rect_around(badge, badge_width, BADGE_HEIGHT * row.height),
                is_now ? THEME_INK : (is_done ? THEME_TEXT_DIM : THEME_SHEEN));
    char number[16];
    snprintf(number, sizeof number, "%d", step + 1);
    TextStyle style = text_display(size_px, ALIGN_CENTRE);
    text_draw(canvas, text_coloured(style, is_done ? THEME_INK : THEME_TEXT), badge, number);

    style = is_now ? text_display(size_px, ALIGN_LEFT) : text_label(size_px, ALIGN_LEFT);
    text_draw(canvas, text_coloured(style, is_now ? THEME_INK : THEME_TEXT_DIM),
              v2(row.x + 2 * padding + badge_width, middle), label);
    if (is_done) {
        text_draw(canvas, text_display(size_px, ALIGN_RIGHT), v2(rect_right(row) - padding, middle),
                  answer);
    }
    canvas_set_opacity(canvas, 1);
}

bool guide_is_called_off(const Guide *guide, Gui *gui, const ControlListener *listener) {
    gui->accept_label = NULL;
    gui->back_label = listener->kind == DEVICE_WHEEL ? "Esc" : gui->back_label;
    gui->help = "nothing changes until the last step; leave it alone to call it off";
    return gui_take(gui, GUI_BACK) || !listener->is_on || guide_patience_left(guide, gui) <= 0;
}
