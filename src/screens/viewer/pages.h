/* pages.h: the viewer's pages. Each fills the column, and may put a card beside it. */
#pragma once

#include "screens/viewer/viewer_screen.h"
#include "ui/widgets.h"

/* In units. */
#define VIEWER_COLUMN_WIDTH 420.0f
#define VIEWER_COLUMN_RIGHT (PAGE_MARGIN + VIEWER_COLUMN_WIDTH)

void pose_page(ViewerScreen *screen, Gui *gui);
void clips_page(ViewerScreen *screen, Gui *gui);
void handling_page(ViewerScreen *screen, Gui *gui);
void inspect_page(ViewerScreen *screen, Gui *gui);

/* Whether accept was pressed on the row that comes next, which then does not see it. */
bool viewer_takes_accept(Gui *gui);

/* A slider that accept puts back to `first`. Gives whether it changed. */
bool viewer_slider(Gui *gui, const SliderDef *def, float *value, float first, const char *reading,
                   const char *help);
