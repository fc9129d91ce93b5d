/* body_noise.h: the sound of a car's body as it scrapes along something, and of its loose parts. */
#pragma once

#include "content/substance.h"
#include "view/sound/foley/grains.h"

typedef struct {
    Substance substance;
    float speed_mps; /* along it */
    float touch;     /* 1 while it rubs, falling to 0 as they part */
} Scrape;

/* `rattle` is from 0 to 1. */
void body_noise_set(Grains *grains, Scrape scrape, float rattle);
