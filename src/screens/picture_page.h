/* picture_page.h: the picture's settings, as a column beside the paused race, which shows each
 * change at once. */
#pragma once

#include "platform/input.h"
#include "ui/canvas.h"

typedef struct {
    int selected;
} PicturePage;

/* Up and down choose a row. Left, right and accept step its value, as a wheel's paddles and
 * handbrake do. Gives the key of the setting that changed, or null. */
const char *picture_page_obey(PicturePage *page, Settings *settings, Command command, Arrow arrow);

/* Whether the row that closes the page is the selected one. */
bool picture_page_is_on_back(const PicturePage *page);

void picture_page_draw(const PicturePage *page, const Settings *settings, Canvas *canvas,
                       Rect window);
