/* attack.h: a driver on another car's tail takes more risks for a while, to get by.
 *
 * Between drivers of a kind, nothing else is worth the half second that a pass needs. It is the
 * same behind any car, player or not, and it never asks for more than the line's own speeds. */
#pragma once

#include "ai/character.h"
#include "ai/craft/rehearsal.h"

typedef struct {
    float until_s; /* the race's time at which this attack, or the last, is given up */
    float push;    /* from 0 to 1 */
} Attack;

void attack_update(Attack *attack, const Prospect *prospect, float aggression, float step_s);

/* The driver as it drives at this moment. */
Character attack_character(const Attack *attack, const Character *character);
