#include "ai/recovery/frontier.h"

void frontier_add(Frontier *frontier, FrontierEntry entry) {
    if (frontier->count == FRONTIER_CAPACITY) {
        return;
    }
    FrontierEntry *entries = frontier->entries;
    int at = frontier->count++;
    while (at > 0 && entries[(at - 1) / 2].cost > entry.cost) {
        entries[at] = entries[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    entries[at] = entry;
}

bool frontier_take(Frontier *frontier, FrontierEntry *out) {
    if (frontier->count == 0) {
        return false;
    }
    FrontierEntry *entries = frontier->entries;
    *out = entries[0];
    FrontierEntry last = entries[--frontier->count];
    int at = 0;
    for (int child = 1; child < frontier->count; child = 2 * at + 1) {
        child += child + 1 < frontier->count && entries[child + 1].cost < entries[child].cost;
        if (entries[child].cost >= last.cost) {
            break;
        }
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return true;
}
