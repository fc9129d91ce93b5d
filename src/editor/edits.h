/* edits.h: every change that the editor can make, as a function from one text to another.
 *
 * `things` are always those of `text`. Numbers are rounded to what a person would type, and held
 * within their keys' ranges. */
#pragma once

#include "content/land/strokes.h"
#include "editor/selection.h"

typedef struct {
    Arena *arena;
    const char *text;
    const Things *things;
} Editing;

/* Things are scaled and turned about the pivot, and then shifted. What stands on the land stays on
 * it, and a shift upwards lifts it. */
typedef struct {
    Vec3 pivot;
    Vec3 axis;
    float turn_rad;
    float growth; /* 0 leaves their size, and 1 doubles it */
    Vec3 shift;
} Motion;

const char *edit_move(Editing editing, const Selection *selection, const Motion *motion);

const char *edit_pose_module(Editing editing, int module, ModulePose pose);

/* Sets a key of each thing that is of the last one's kind. `value` is JSON, or null to take the key
 * out. A road point's width or surface does not carry on to those after it. */
const char *edit_set(Editing editing, const Selection *selection, const char *key,
                     const char *value);

/* Road points and modules that follow them stay as and where they are. */
const char *edit_remove(Editing editing, const Selection *selection);

/* Copies all but road points, and makes the copies the selection. */
const char *edit_duplicate(Editing editing, Selection *selection, Vec3 shift);

/* Where in the list a new road point lengthens the road least. */
int edit_point_slot(const Things *things, Vec3 at);
const char *edit_add_point(Editing editing, Vec3 at, ThingId *out);

/* A module, a prop or a light. `keys` are more of its JSON, each after a comma; or empty. */
const char *edit_add(Editing editing, const Thing *thing, const char *keys, ThingId *out);

/* `surface` is for paint. */
const char *edit_add_stroke(Editing editing, const LandStroke *stroke, const char *surface);
