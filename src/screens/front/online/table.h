/* table.h: a list beside a page's column, of any length. Only the rows in sight are items. */
#pragma once

#include "ui/widgets.h"

/* In units. */
#define TABLE_HEAD 30.0f
#define TABLE_PADDING 14.0f

/* Zeroed, it is at the top. */
typedef struct {
    int first;
    bool is_dragged;
} TableScroll;

typedef struct {
    Rect area; /* with its head */
    float pitch;
    int count;
    TableScroll *scroll;

    int first_item; /* these two are set by table_measure */
    int shown;
} Table;

/* First, where its items are to come. */
void table_measure(Table *table, const Gui *gui);

/* Draws its glass and its bar, and scrolls: by a row at either end, by a page to the right, and by
 * the mouse on the bar. Back leads out of it, as a wheel could not step past a long one. Then call
 * table_row for each of the `shown` rows from `scroll->first`. */
void table_begin(Table *table, Gui *gui);

/* With its plate drawn. Its rect lies inside the padding. */
GuiItem table_row(const Table *table, Gui *gui, int index, const char *help);

void table_caption(const Table *table, const Gui *gui, float x, Align align, const char *text);

/* The row that has the focus, or -1. */
int table_focused_row(const Table *table, const Gui *gui);

/* Gives that row the focus, in the same place if it can be scrolled there. */
void table_follow(Table *table, Gui *gui, int index);
