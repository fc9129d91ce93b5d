/* selection.h: the things that have been picked. */
#pragma once

#include "editor/things.h"

#define SELECTION_MOST 256

typedef struct {
    ThingId ids[SELECTION_MOST]; /* the inspector shows the last */
    int count;
} Selection;

bool selection_holds(const Selection *selection, ThingId id);

/* Adds it if there is room, or takes it out if it is there. */
void selection_toggle(Selection *selection, ThingId id);

/* The mean of where they stand. */
Vec3 selection_centre(const Selection *selection, const Things *things);

/* The one that was picked last, or null for none. */
const Thing *selection_last(const Selection *selection, const Things *things);
