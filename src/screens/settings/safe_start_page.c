#include "screens/settings/safe_start_page.h"

#include "screens/settings/page_rows.h"
#include "settings/settings_file.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "ui/widgets.h"

/* In units. */
#define TEXT_SIZE 22.0f
#define TABLE_PITCH 34.0f
#define BUTTON_PITCH 50.0f
#define ARROW_SIZE 5.0f
static const Rect TEXT_BOX = {PAGE_MARGIN, PAGE_TOP, 640, 100};
static const Rect TABLE = {PAGE_MARGIN, 250, 520, 0};

/* Shares of the table's width. */
#define ARROW_AT 0.72f
#define ARROW_GAP 0.05f

bool safe_start_page_open(SafeStartPage *page, const Settings *own) {
    *page = (SafeStartPage){.own = *own, .safe = *own};
    Settings *safe = &page->safe;
    safe->display.fullscreen = false;
    safe->render.quality = QUALITY_LOW;
    safe->render.scale = lesser(own->render.scale, 1);
    safe->render.aa = own->render.aa == ANTIALIAS_TAA ? ANTIALIAS_AUTO : own->render.aa;
    safe->render.anisotropy = 0;
    return settings_differ(safe, own, "");
}

static void draw_change(const Gui *gui, const SafeStartPage *page, const SettingRow *row, float y) {
    TextStyle dim = text_coloured(text_label(TEXT_SIZE, ALIGN_LEFT), THEME_TEXT_DIM);
    widget_text(gui, dim, v2(TABLE.x, y), row->label);
    float x = TABLE.x + ARROW_AT * TABLE.width;
    float gap = ARROW_GAP * TABLE.width;
    dim.align = ALIGN_RIGHT;
    widget_text(gui, dim, v2(x - gap, y), setting_row_reading(row, &page->own).text);
    shape_arrow(gui->canvas, gui_point_px(gui, x, y), ARROW_SIZE * gui->unit_px, GLM_PI_2f,
                THEME_ACCENT);
    widget_text(gui, text_display(TEXT_SIZE, ALIGN_LEFT), v2(x + gap, y),
                setting_row_reading(row, &page->safe).text);
    shape_rect(gui->canvas, gui_px(gui, (Rect){TABLE.x, y + TABLE_PITCH / 2, TABLE.width, 1}),
               THEME_RULE);
}

void safe_start_page_run(Gui *gui, void *context) {
    SafeStartPage *page = context;
    shape_rect(gui->canvas, gui->window, THEME_INK);
    widget_title(gui, "SAFE PICTURE SETTINGS?", WIDGET_SHADE_NONE);
    widget_paragraph(gui, text_label(TEXT_SIZE, ALIGN_LEFT), TEXT_BOX,
                     "Last time, Roost stopped while it was starting. The picture settings may be "
                     "too much for your graphics card or its driver. These ask less, and you can "
                     "change each again under Settings, Picture.");

    Rect buttons = {TABLE.x, TABLE.y, TABLE.width, 2 * BUTTON_PITCH};
    for (int i = 0; i < PICTURE_ROWS.count; i++) {
        const SettingRow *row = &PICTURE_ROWS.rows[i];
        if (row->key && settings_differ(&page->own, &page->safe, row->key)) {
            draw_change(gui, page, row, buttons.y + TABLE_PITCH / 2);
            buttons.y += TABLE_PITCH;
        }
    }
    buttons.y += TABLE_PITCH;
    gui_column(gui, buttons, BUTTON_PITCH);
    if (widget_button(gui, "Use safe settings", NULL)) {
        page->choice = SAFE_START_TAKEN;
    }
    if (widget_back(gui, "Keep mine")) {
        page->choice = SAFE_START_DECLINED;
    }
    widget_foot(gui);
}
