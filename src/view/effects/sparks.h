/* sparks.h: the burning steel that a blow or a rub strikes from something hard. */
#pragma once

#include "render/lamps.h"
#include "render/sprites.h"
#include "sim/frame.h"
#include "view/effects/impact.h"

#define MOST_SPARKS 2048

typedef struct {
    Arc arcs[IMPACT_ARCS];
    float born_s;
    float life_s;
    float radius_m;
    float brightness;
    int car;
} Spark;

/* Zeroed, there are none. */
typedef struct {
    Spark all[MOST_SPARKS]; /* a ring */
    int born;
} Sparks;

/* Impacts must come in the order of their times. */
void sparks_strike(Sparks *sparks, const Impact *impact, Random *random);

/* Adds those that glow at this time. */
void sparks_show(const Sparks *sparks, float time_s, SpriteList *out);

/* Adds their light, as one lamp for each car that has any. */
void sparks_light(const Sparks *sparks, float time_s, LampList *out);
