/* struck.h: finds what the thing that a car has hit is made of. */
#pragma once

#include "content/track.h"
#include "sim/events.h"

typedef struct Struck Struck;

Struck *struck_create(Arena *arena, const Track *track);

/* For an EVENT_HIT. The event does not name a fixed prop, so that is the smallest one whose bounds
 * hold the point. */
Substance struck_substance(const Struck *struck, const SimEvent *hit);

/* `index` counts the track's loose props. */
const Prop *struck_loose_prop(const Struck *struck, int index);
