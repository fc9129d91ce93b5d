/* frontier.h: the items that a search has yet to look at, cheapest first, in a fixed space. */
#pragma once

#include <stdbool.h>

#define FRONTIER_CAPACITY 8192

typedef struct {
    float cost;
    int item;
} FrontierEntry;

/* A binary heap. Only `count` needs to be set to begin with. */
typedef struct {
    FrontierEntry entries[FRONTIER_CAPACITY];
    int count;
} Frontier;

/* A full frontier drops the entry. */
void frontier_add(Frontier *frontier, FrontierEntry entry);

/* False if it is empty. */
bool frontier_take(Frontier *frontier, FrontierEntry *out);
