/* standings.h: the field as a table, leader first, with the local players and other people marked.
 *
 * The rows share the area's height, and the text is sized to suit. */
#pragma once

#include "ui/canvas.h"
#include "view/hud/hud_race.h"

/* Place, paint, name and standings_result. */
void standings_draw(Canvas *canvas, const HudRace *race, Rect area);

typedef struct {
    const RaceFrame *frame; /* in place of the race's */
    const int *points;      /* for each place from the first, or null */
    float age_s;            /* the rows arrive one after another */
    bool final;             /* a car that has not finished gets no projected time */
} ResultsTable;

/* Under a row of headings, and with each car's model and best lap too. A car that is still running
 * has a projected time. */
void standings_draw_results(Canvas *canvas, const HudRace *race, const ResultsTable *results,
                            Rect area);

/* The winner's time, or how far behind the leader a car finished or is running. */
Readout standings_result(const HudRace *race, int car);
