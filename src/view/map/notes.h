/* notes.h: what is worth marking along a racing line: corners, straights, braking and jumps. */
#pragma once

#include "ai/line/racing_line.h"

typedef enum {
    NOTE_CORNER,   /* at its slowest point */
    NOTE_STRAIGHT, /* at the fastest point between two corners */
    NOTE_BRAKING,
    NOTE_JUMP /* from the take-off to the landing */
} NoteKind;

typedef struct {
    NoteKind kind;
    int number;       /* among those of its kind, from 1 in the order of the race */
    float distance_m; /* along the road */
    float length_m;
    float speed_mps; /* at that distance */
} Note;

typedef struct {
    Note *list;
    int count;

    /* Of the whole lap or stage. */
    float time_s;
    float slowest_mps;
    float fastest_mps;
    Range heights_m;
} Notes;

/* Between the track's start and its finish. */
Notes notes_take(Arena *arena, const Track *track, const RacingLine *line);

int notes_count(const Notes *notes, NoteKind kind);
