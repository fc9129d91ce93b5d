/* recording.h: takes down a race as it is run. It takes nothing from the heap after its making. */
#pragma once

#include "replay/replay.h"

typedef struct Recording Recording;

/* A moment that a recording can be cut back to. */
typedef struct RecordingMark RecordingMark;

/* For frames with as many cars and props as `first`, which it starts with. It has room for about
 * `length_s` of hard racing, and takes down nothing once it is full. Room that is not used costs
 * no memory. */
Recording *recording_create(Arena *arena, const RaceFrame *first, float length_s);

/* Call it after every tick. `events` may be null. */
void recording_add(Recording *recording, const RaceFrame *frame, const SimEvents *events);

RecordingMark *recording_mark_create(Arena *arena, const Recording *recording);
void recording_mark(const Recording *recording, RecordingMark *mark);
void recording_cut(Recording *recording, const RecordingMark *mark);

/* A copy of all that there is so far. The recording can go on. */
Replay *recording_replay(Arena *arena, Recording *recording, const ReplayInfo *info);
