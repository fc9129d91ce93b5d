#include "screens/settings/settings_pages.h"

#include "screens/settings/page_rows.h"
#include "ui/widgets.h"

/* In units. */
#define COLUMN_WIDTH 500.0f
#define ROW_PITCH 42.0f

typedef struct {
    const char *name;
    const char *help;
    const SettingRows *rows;
} PageDef;

static const PageDef PAGES[SETTINGS_PAGE_COUNT] = {
    [SETTINGS_CONTENTS] = {.name = "SETTINGS"},
    [SETTINGS_PICTURE] = {"PICTURE", "quality, resolution and each effect", &PICTURE_ROWS},
    [SETTINGS_SOUND] = {"SOUND", "volumes and music", &SOUND_ROWS},
    [SETTINGS_ASSISTS] = {"ASSISTS", "how much help you get", &ASSIST_ROWS},
    [SETTINGS_INSTRUMENTS] = {"INSTRUMENTS", "units, and what a race shows", &INSTRUMENT_ROWS},
};

void settings_pages_open(SettingsPages *pages, Gui *gui, Settings *settings, Input *input) {
    *pages = (SettingsPages){settings, input, SETTINGS_CONTENTS};
    gui_open(gui, 0);
}

bool settings_pages_run(SettingsPages *pages, Gui *gui) {
    SettingsPage page = pages->page;
    widget_title(gui, PAGES[page].name, PAGE_MARGIN + COLUMN_WIDTH);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, PAGE_BOTTOM - PAGE_TOP}, ROW_PITCH);
    for (int i = SETTINGS_PICTURE; page == SETTINGS_CONTENTS && i < SETTINGS_PAGE_COUNT; i++) {
        if (widget_button(gui, PAGES[i].name, PAGES[i].help)) {
            pages->page = i;
            gui_open(gui, 0);
        }
    }
    if (PAGES[page].rows) {
        setting_rows_run(gui, *PAGES[page].rows, pages->settings);
    }
    bool backs = widget_back(gui, "BACK");
    widget_foot(gui);
    if (backs && page != SETTINGS_CONTENTS) {
        pages->page = SETTINGS_CONTENTS;
        gui_open(gui, (int)page - SETTINGS_PICTURE);
    }
    return backs && page == SETTINGS_CONTENTS;
}
