/* cup_parts.h: what the championship's pages share. Sizes and places are in the Gui's units. */
#pragma once

#include "screens/career/cup_pages.h"
#include "session/entry_list.h"
#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/widgets.h"
#include "view/hud/readout.h"

/* Each page has its items in a column on the left, and a board on the right. */
#define CUP_COLUMN_WIDTH 330.0f
#define CUP_BUTTON_PITCH 50.0f
#define CUP_PADDING 20.0f

/* The places that take a medal. */
#define CUP_PODIUM 3

void cup_list_run(CupPages *pages, Gui *gui);
void cup_standings_run(CupPages *pages, Gui *gui);
void cup_ceremony_run(CupPages *pages, Gui *gui);

void cup_pages_turn(CupPages *pages, Gui *gui, CupPage page);

static inline const Cup *cup_shown(const CupPages *pages) {
    return &pages->career->cups.cups[pages->cup];
}

/* One with no races, if there is none. */
const CupAttempt *cup_attempt(const CupPages *pages, int cup);

Rect cup_board(const Gui *gui);

/* The column, for that many buttons at its foot. */
void cup_buttons(Gui *gui, int count);

/* widget_text, cut short at a width. */
void cup_text(const Gui *gui, TextStyle style, Vec2 at, float most_width, const char *text);

/* A race of the cup that is shown, as a picture with its name and its terms. */
void cup_race_tile(const CupPages *pages, const Gui *gui, int race, Rect rect);

void cup_swatch(const Gui *gui, Vec3 paint, Rect rect);
