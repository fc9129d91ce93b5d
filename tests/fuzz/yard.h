/* yard.h: the smallest race that has some of everything, in the scratch folder: the track "yard",
 * on the least land that there can be, and the car "kit". */
#pragma once

#include "session/session.h"

#define YARD_TRACK_FILE "tracks/yard/track.json"
#define YARD_CAR_FILE "cars/kit/car.json"

extern const char YARD_TRACK_TEXT[];

/* Writes the files, and says how to load them. */
RaceContentDesc yard_write(void);

/* Both of those. It lasts until the program ends. */
const RaceContent *yard_load(void);

/* The AI races that many cars, from the green light. */
Session *yard_race(Arena *arena, const RaceContent *content, int car_count);

/* Aborts unless a view could draw it. */
void frame_check(const RaceFrame *frame);
