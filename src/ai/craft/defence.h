/* defence.h: when a driver covers the inside of the next corner. It does so once in each attack. */
#pragma once

#include "ai/craft/rehearsal.h"

typedef struct {
    unsigned answered; /* a bit for each car that it has moved for, until that attack is over */
    float until_m;     /* the corner to which it holds its side */
    Lane side;         /* LANE_BEST while it is not defending */
    int attacker;
} Defence;

void defence_update(Defence *defence, const Prospect *prospect, float aggression);
