#include "screens/online/online_results.h"

#include "screens/results.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "ui/widgets.h"

/* In units. */
#define CHAT_MOST_WIDTH 380.0f
#define CHAT_HEIGHT 190.0f
#define CHAT_GAP 24.0f
#define WAIT_SIZE 20.0f

bool online_results_page(Gui *gui, OnlineScreen *screen) {
    HudRace race = *screen->hud;
    race.entrants = screen->finishers;
    RaceOffers offers = {.points = screen->points, .title = screen->client->welcome.name};
    ResultsButtons buttons =
        results_draw(gui, &(ResultsPage){&race, &offers, &screen->race.result, .final = true});

    bool asks_for_pause = widget_button_at(gui, buttons.places[0], "Players",
                                           "Everybody's points, and the way out") ||
                          gui_take(gui, GUI_BACK) || gui_take(gui, GUI_START);
    if (widget_button_at(gui, buttons.places[1], "Chat", "Everybody on the server will see it")) {
        chat_start_writing(&screen->chat, gui);
    }
    Rect last = buttons.places[2];
    TextStyle style = text_label(WAIT_SIZE, ALIGN_RIGHT);
    style.most_width_px = last.width;
    widget_text(gui, style, v2(rect_right(last), rect_centre(last).y),
                online_screen_wait(screen).text);

    float right = gui->width - PAGE_MARGIN;
    float width = lesser(right - results_width(gui) - CHAT_GAP, CHAT_MOST_WIDTH);
    chat_draw_passing(&screen->chat, gui, screen->client,
                      (Rect){right - width, PAGE_BOTTOM - CHAT_HEIGHT, width, CHAT_HEIGHT});
    widget_foot(gui);
    return asks_for_pause;
}
