/* pages.h: the front's pages, and what they share. Each also sets the shot that it wants. */
#pragma once

#include "screens/front/front.h"
#include "ui/widgets.h"

/* In units: the usual column, at the left of the page. */
#define COLUMN_WIDTH 420.0f
#define COLUMN_RIGHT (PAGE_MARGIN + COLUMN_WIDTH)

void title_page(Front *front, Gui *gui);
void mode_page(Front *front, Gui *gui);
void track_page(Front *front, Gui *gui);
void garage_page(Front *front, Gui *gui);
void name_page(Front *front, Gui *gui);
void join_page(Front *front, Gui *gui);
void replays_page(Front *front, Gui *gui);
void editor_page(Front *front, Gui *gui);
void new_track_page(Front *front, Gui *gui);
void credits_page(Front *front, Gui *gui);

/* Each reads the files that its page shows. What is missing is left out. */
void mode_page_load(Front *front);
void credits_page_load(Front *front);

void join_page_listen(Front *front, Gui *gui, const InputFrame *input);

/* On to another page, and back to the one that led here. */
void front_go(Front *front, Gui *gui, FrontPage page);
void front_back(Front *front, Gui *gui);

/* Whether that page is open, or led to the one that is. */
bool front_is_within(const Front *front, FrontPage page);

/* It must be within it. */
void front_back_to(Front *front, Gui *gui, FrontPage page);

/* Where a panel goes, beside a column that ends at `column_right`. */
Rect front_panel(const Gui *gui, float column_right);

/* The players' cars, whole, in what the page has to the right of `left`. */
Shot front_car_shot(const Front *front, const Gui *gui, float left);

/* The same out of focus, for a page that covers them. */
Shot front_hazy_shot(const Front *front, const Gui *gui);
