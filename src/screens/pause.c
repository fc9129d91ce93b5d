#include "screens/pause.h"

#include "screens/race_heading.h"
#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/widgets.h"

/* In units. */
#define BUTTONS_WIDTH 260.0f
#define BUTTON_PITCH 58.0f
#define SHEET_GAP 44.0f
#define SHEET_MOST_WIDTH 760.0f
#define WARNING_TOP 54.0f
#define WARNING_HEIGHT 38.0f
#define WARNING_SIZE 21.0f

#define ARRIVING_S 0.25f

void pause_draw_warning(const Gui *gui, Rect sheet, int player) {
    Rect plate = gui_px(gui, (Rect){sheet.x, WARNING_TOP, sheet.width, WARNING_HEIGHT});
    shape_panel(gui->canvas, plate, THEME_DANGER);
    text_draw(gui->canvas, text_display(WARNING_SIZE * gui->unit_px, ALIGN_CENTRE),
              rect_centre(plate),
              readout_printf("Plug in a controller for player %d", player + 1).text);
}

static PauseChoice run_buttons(Gui *gui, const RaceOffers *offers, bool roaming) {
    const char *quitting = offers->points ? "The cup will wait at this race" : NULL;
    PauseChoice choice = PAUSE_UNDECIDED;
    if (widget_back(gui, "Resume") || gui_take(gui, GUI_START)) {
        gui->cue = CUE_BACK;
        choice = PAUSE_RESUME;
    }
    if (widget_button(gui, "Restart", "Back to the start")) {
        choice = PAUSE_RESTART;
    }
    if (widget_button(gui, "Settings", "Picture, sound, controls and assists")) {
        choice = PAUSE_SETTINGS;
    }
    if (offers->photo && widget_button(gui, "Photo mode", "Move the camera, and save a picture")) {
        choice = PAUSE_PHOTO;
    }
    return widget_button(gui, roaming ? "Leave" : "Leave the race", quitting) ? PAUSE_QUIT : choice;
}

PauseChoice pause_page(Gui *gui, const PausePage *page) {
    float height = PAGE_BOTTOM - RACE_PAGE_TOP;
    float buttons_end = PAGE_MARGIN + BUTTONS_WIDTH;
    race_heading_draw(gui, "PAUSED", buttons_end + SHEET_GAP, page->race, page->offers);
    gui_column(gui, (Rect){PAGE_MARGIN, RACE_PAGE_TOP, BUTTONS_WIDTH, height}, BUTTON_PITCH);
    PauseChoice choice = run_buttons(gui, page->offers, page->race->frame->mode == MODE_FREE_ROAM);

    float right = gui->width - PAGE_MARGIN;
    float width = lesser(right - buttons_end - SHEET_GAP, SHEET_MOST_WIDTH);
    Rect sheet = {right - width, RACE_PAGE_TOP, width, height};
    canvas_set_opacity(gui->canvas, theme_eased(gui->age_s / ARRIVING_S));
    control_sheet_draw(gui, page->controls, sheet);
    if (page->waiting_player >= 0) {
        pause_draw_warning(gui, sheet, page->waiting_player);
    }
    widget_foot(gui);
    return choice;
}
