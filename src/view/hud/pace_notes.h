/* pace_notes.h: a road's corners and jumps, as a co-driver would call them.
 *
 * Where a corner lies and which way it turns come from the road. How hard it is comes from the
 * racing line, so a bend is called as it drives in that car, on that surface. */
#pragma once

#include "ai/line/racing_line.h"

typedef enum {
    CALL_FAST,
    CALL_MEDIUM,
    CALL_SHARP,
    CALL_HAIRPIN,
    CALL_JUMP,
    CALL_COUNT
} Call;

/* Distances are along the road. On a circuit they may lie a little outside the lap. */
typedef struct {
    Call call;
    float turn_rad;  /* in all; positive is to the left */
    float speed_mps; /* the line's slowest, or at the take-off */
    float called_m;  /* where a driver is first told */
    float entry_m;
    float done_m; /* the apex or the take-off, after which the next is called */
    float exit_m;
} PaceNote;

typedef struct {
    PaceNote *list; /* in the order of the race */
    int count;
} PaceNotes;

PaceNotes pace_notes_take(Arena *arena, const Track *track, const RacingLine *line);

typedef struct {
    const PaceNote *note; /* null if nothing is near */
    const PaceNote *then; /* one that follows too closely to wait for its turn, or null */
    float at_m;           /* the car's distance, on the same lap as the note's */
} PaceCall;

PaceCall pace_notes_call(const PaceNotes *notes, const Road *road, float distance_m);
