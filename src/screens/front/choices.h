/* choices.h: the profile's choices as entries of the catalogue, and the race that they make. */
#pragma once

#include "screens/front/front.h"

static inline int choices_players(const Front *front) {
    return int_max(front->desc.memory->seats.count, 1);
}

/* Fills in what has not been chosen yet, or is no longer there. */
void choices_settle(Front *front);

/* Copies a text into one of the profile's. */
void choices_set_text(char chosen[FIELD_TEXT_SIZE], const char *text);

/* The track of the mode that is chosen: free roam has one of its own. */
int choices_track(const Front *front);
void choices_set_track(Front *front, int track);

/* On a server that does not offer theirs, its first. */
int choices_car(const Front *front, int player);

/* To the next car that way. Broken ones are passed over unless `any`. */
void choices_step_car(Front *front, int player, int step, bool any);

/* An index into the cups' paints, or -1 if there are none. */
int choices_paint(const Front *front, int player);
Vec3 choices_colour(const Front *front, int player);

/* To the next that has been earned. */
void choices_step_paint(Front *front, int player, int step);

/* Theirs, or "Player 1". */
const char *choices_name(const Front *front, int player);

/* As many as were chosen, or as there is room for. */
int choices_rivals(const Front *front);

/* Why a player's car cannot be raced, or null. */
const char *choices_car_problem(const Front *front);

RacePlan choices_plan(const Front *front);
