/* championship.h: the rules of the cups: entering one, its races, its points and its medals.
 *
 * A cup is known by its index, and an attempt at it by its number of players. */
#pragma once

#include "career/career.h"

typedef struct {
    int car;
    int points;
    int places[CUP_MOST_RACES]; /* as a CupResult has them */
} CupStanding;

/* The leader is first. */
typedef struct {
    CupStanding rows[CUP_FIELD];
} CupTable;

/* The first is, and each other once the one before has given a medal. */
bool championship_is_open(const Career *career, int cup);

Medal championship_medal(const Career *career, int cup);

/* Null if there is none, or if the cup's races are no longer those that it ran. */
const CupAttempt *championship_attempt(const Career *career, int cup, int players);

bool championship_is_over(const Career *career, int cup, int players);

/* Who drives what, in every race. It points into the career. */
LineUp championship_line_up(const Career *career, int players);

/* The next race, with no damage or seed chosen. The attempt must not be over. */
RacePlan championship_plan(const Career *career, int cup, int players);

int championship_points(const Cups *cups, int place);

/* After the attempt's first `race_count` races. A tie goes to whoever has more wins, then more
 * second places and so on, and then to whoever did better in the latest race. */
CupTable championship_table(const Cups *cups, const CupAttempt *attempt, int race_count);

/* The row of the best placed player. */
int championship_best_row(const CupTable *table, int players);

Medal championship_medal_of_row(int row);

/* Takes the frame at the end of the attempt's next race, and begins the attempt if there is none.
 * After the last race it gives the medal. */
void championship_score(Career *career, int cup, int players, const RaceFrame *result);

/* Forgets the attempt, finished or not. */
void championship_end(Career *career, int cup, int players);
