/* entry_list.h: who each car of a race is. It is the same for every race with those players. */
#pragma once

#include "session/race_plan.h"

/* An index into TEAMS. */
int entry_list_team(int players, int car);

/* The name of what it drives, as the line-up has it: null for the race's first car. */
const char *entry_list_car(const LineUp *line_up, int players, int car);

/* Has a race load one more car, unless it does already. False if it has no room for another. */
bool entry_list_add_kind(RaceContentDesc *desc, const char *car);

/* All but its `car`. */
Entrant entry_list_entrant(const LineUp *line_up, int players, int car);

/* All of those for each car, and its place on the grid: the AI drivers draw lots for the front, and
 * the players start behind them. */
void entry_list_draw(const LineUp *line_up, int players, int ai, int seed, Entry *out);
