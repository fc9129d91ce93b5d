#include "screens/results.h"

#include "ui/page.h"
#include "view/hud/standings.h"

/* In the page's units. */
#define MENU_HEIGHT 46.0f
#define MENU_GAP 18.0f
#define MENU_ITEM_WIDTH 200.0f
#define MENU_INSET 5.0f /* makes room for the slant */
#define TABLE_TOP (PAGE_TITLE_HEIGHT - 12)
#define TALLEST_ROW 52.0f

void results_draw(Canvas *canvas, const ResultsScreen *screen, Rect window) {
    Page page = page_draw(canvas, window, "RESULTS", screen->track_name);

    float room = PAGE_HEIGHT - TABLE_TOP - MENU_GAP - MENU_HEIGHT;
    float height = lesser(room, TALLEST_ROW * (float)(screen->frame->car_count + 1));
    Rect table = {0, TABLE_TOP, PAGE_WIDTH, height};
    standings_draw_results(canvas, screen->frame, screen->entrants, page_rect(&page, table));

    float width = lesser(MENU_ITEM_WIDTH * (float)screen->menu.count, PAGE_WIDTH - 2 * MENU_INSET);
    Rect row = {PAGE_WIDTH - MENU_INSET - width, rect_bottom(table) + MENU_GAP, width, MENU_HEIGHT};
    menu_draw_row(canvas, &screen->menu, page_rect(&page, row));
}
