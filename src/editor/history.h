/* history.h: undo and redo of a text, without limit. A step keeps only the bytes that differ, so
 * undoing it gives back the very same text. A zeroed history is empty; free its arena to end it. */
#pragma once

#include "core/arena.h"

typedef struct HistoryStep HistoryStep;

typedef enum {
    HISTORY_BACK,
    HISTORY_FORWARD
} HistoryWay;

typedef struct {
    Arena arena;
    HistoryStep *steps[2]; /* the nearest each way */
} History;

/* It drops what could have been redone. `label` is copied. */
void history_add(History *history, const char *before, const char *after, const char *label);

/* Of the step that lies that way, or null if none does. */
const char *history_label(const History *history, HistoryWay way);

/* Takes that step from `text`, which is as the last step left it. */
const char *history_go(Arena *arena, History *history, HistoryWay way, const char *text);
