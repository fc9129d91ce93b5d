#include "editor/history.h"

#include <string.h>

struct HistoryStep {
    const char *label;
    int offset;
    const char *parts[2]; /* what stands there after going each way */
    HistoryStep *further;
};

void history_add(History *history, const char *before, const char *after, const char *label) {
    int offset = 0;
    while (before[offset] && before[offset] == after[offset]) {
        offset++;
    }
    int before_end = (int)strlen(before);
    int after_end = (int)strlen(after);
    while (before_end > offset && after_end > offset &&
           before[before_end - 1] == after[after_end - 1]) {
        before_end--;
        after_end--;
    }
    Arena *arena = &history->arena;
    HistoryStep step = {
        .label = arena_printf(arena, "%s", label),
        .offset = offset,
        .parts = {arena_printf(arena, "%.*s", before_end - offset, before + offset),
                  arena_printf(arena, "%.*s", after_end - offset, after + offset)},
        .further = history->steps[HISTORY_BACK],
    };
    history->steps[HISTORY_BACK] = arena_copy(arena, &step, sizeof step);
    history->steps[HISTORY_FORWARD] = NULL;
}

const char *history_label(const History *history, HistoryWay way) {
    return history->steps[way] ? history->steps[way]->label : NULL;
}

const char *history_go(Arena *arena, History *history, HistoryWay way, const char *text) {
    HistoryWay other = way == HISTORY_BACK ? HISTORY_FORWARD : HISTORY_BACK;
    HistoryStep *step = history->steps[way];
    history->steps[way] = step->further;
    step->further = history->steps[other];
    history->steps[other] = step;
    return arena_printf(arena, "%.*s%s%s", step->offset, text, step->parts[way],
                        text + step->offset + strlen(step->parts[other]));
}
