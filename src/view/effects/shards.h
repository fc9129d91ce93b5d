/* shards.h: what an impact breaks off: paint, dark bits and lens from the car, and chips or clods
 * from what it struck. Each flies, hops twice, lies for a while and shrinks away. */
#pragma once

#include "render/effects/stones.h"
#include "render/sprites.h"
#include "view/effects/impact.h"

#define MOST_SHARDS 2048

typedef struct {
    Stone stone; /* but for its place, its velocity and its turn */
    Arc arcs[IMPACT_ARCS];
    float born_s;
    float moving_s;
    float life_s;
    float spin_radps;
    bool glints;
} Shard;

/* Zeroed, there are none. */
typedef struct {
    Shard all[MOST_SHARDS]; /* a ring */
    int born;
} Shards;

/* Impacts must come in the order of their times. */
void shards_break(Shards *shards, const Impact *impact, Random *random);

/* Adds them as they are at this time, and the glints of those that catch the light. */
void shards_show(const Shards *shards, float time_s, StoneList *stones, SpriteList *glints);
