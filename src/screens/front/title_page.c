#include "screens/front/pages.h"
#include "screens/front/wordmark.h"
#include "ui/theme.h"

/* In units. */
#define WORDMARK_TOP 104.0f
#define WORDMARK_HEIGHT 70.0f
#define MOTTO_MIDDLE 218.0f
#define MOTTO_SIZE 19.0f
#define MOTTO_TRACKING 0.42f
#define ROWS_TOP 262.0f
#define ROWS_WIDTH 330.0f
#define PITCH 47.0f

static const struct {
    FrontPage page;
    const char *label;
    const char *help;
} LINKS[] = {
    {FRONT_MODE, "Play", "races, the championship, time trials and free roam"},
    {FRONT_ONLINE, "Online", "join a race on your network or the internet, or host one"},
    {FRONT_GARAGE, "Garage", "your car, its paint and its set-up, and your name"},
    {FRONT_REPLAYS, "Replays", "watch your races again"},
    {FRONT_SETTINGS, "Settings", "picture, sound, controls and assists"},
    {FRONT_EDITOR, "Track editor", "build a track, or change one"},
    {FRONT_CREDITS, "Credits", "what the game is made of, and its licences"},
};

void title_page(Front *front, Gui *gui) {
    front->wanted_shot = front_car_shot(front, gui, PAGE_MARGIN + ROWS_WIDTH + PAGE_MARGIN);
    widget_shade(gui, PAGE_MARGIN + ROWS_WIDTH);
    wordmark_draw(gui->canvas, gui_point_px(gui, PAGE_MARGIN, WORDMARK_TOP),
                  WORDMARK_HEIGHT * gui->unit_px, gui->age_s);
    TextStyle motto = text_label(MOTTO_SIZE, ALIGN_LEFT);
    motto.tracking = MOTTO_TRACKING;
    motto.colour = colour_faded(THEME_TEXT, theme_eased(gui->age_s));
    widget_text(gui, motto, v2(PAGE_MARGIN, MOTTO_MIDDLE), "OFFROAD RACING");

    gui_column(gui, (Rect){PAGE_MARGIN, ROWS_TOP, ROWS_WIDTH, PAGE_BOTTOM - ROWS_TOP}, PITCH);
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        if (widget_button(gui, LINKS[i].label, LINKS[i].help)) {
            front_go(front, gui, LINKS[i].page);
        }
    }
    if (widget_button(gui, "Quit", NULL)) {
        front->request = FRONT_QUIT;
    }

    /* One press too many on the way out of the other pages should not end the game. */
    if (gui_take(gui, GUI_BACK)) {
        gui->focus = COUNT_OF(LINKS);
    }
    if (gui_take(gui, GUI_START)) {
        front_go(front, gui, FRONT_MODE);
    }
    gui->back_label = NULL;
    widget_foot(gui);
}
