/* rewind.h: a race's last seconds, kept so that it can be run again from any of them. */
#pragma once

#include "replay/recording.h"
#include "session/session.h"

#define REWIND_MOST_S 10

typedef struct Rewind Rewind;

/* Both must outlive it. `recording` may be null; if not, it is cut back with the race. */
Rewind *rewind_create(Arena *arena, Session *session, Recording *recording);

/* Call it after each tick has been recorded. Nothing from before the green light is kept. */
void rewind_keep(Rewind *rewind);

/* From now on it goes back no further than this. */
void rewind_forget(Rewind *rewind);

/* How far back it can go. */
float rewind_left_s(const Rewind *rewind);

/* Goes back by up to `by_s` more, and gives the race as it looked then. The session is left at the
 * last moment kept before that, and may be ticked on from there. */
void rewind_by(Rewind *rewind, float by_s, RaceFrame *out);
