/* foley.h: every sound of a race but its engines and its music. */
#pragma once

#include "view/sound/race_sound.h"

typedef struct Foley Foley;

/* Silent until the first update. Destroy it before the mixer, and before its arena is freed. */
Foley *foley_create(Arena *arena, const RaceSoundDesc *desc);
void foley_destroy(Foley *foley);

/* Call it after every tick. A tick that does not follow the last is a jump in time. */
void foley_react(Foley *foley, const RaceFrame *frame, const SimEvents *events);

/* Call it once a frame. What is sounding runs on between calls. `crowd_gain` turns down the cars'
 * rolling and scraping, as it does their engines. */
void foley_update(Foley *foley, const RaceFrame *frame, float step_s, const Listener *listeners,
                  int listener_count, float crowd_gain);
