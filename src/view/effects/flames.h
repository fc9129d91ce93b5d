/* flames.h: the fire from one car's exhaust pipes, as sprites.
 *
 * Each node of the car's model whose name starts with "exhaust" is the mouth of a pipe, and its +Z
 * points out of it. A car with no such node has no flames. */
#pragma once

#include "render/lamps.h"
#include "render/sprites.h"
#include "view/effects/backfire.h"

typedef struct {
    const Car *car;
    int *pipe_nodes;
    Backfire backfire;
} Flames;

/* The atlas that the sprites' frames are in. */
SpriteAtlas flames_atlas(Arena *arena);

/* `index` is the car's place in the race. The car must outlive its flames. */
Flames flames_create(Arena *arena, const Car *car, int index);

/* Moves on to a frame that is `step_s` after the last. */
void flames_advance(Flames *flames, const CarFrame *frame, float step_s);

/* Adds what is burning, on the car as it stands in `frame`. */
void flames_show(const Flames *flames, const CarFrame *frame, SpriteList *out);

/* Adds the light of all that, as one lamp, if anything burns. */
void flames_light(const Flames *flames, const CarFrame *frame, LampList *out);
