/* spinners.h: the things in a world that spin, each in a cage (docs/wheel-blur.md).
 *
 * The thing itself is an ordinary instance with MATERIAL_WHEEL. Its spinner only says where its
 * cage is and how fast it turns; the pixels of that material inside the cage are then blurred. */
#pragma once

#include "render/cage.h"
#include "render/renderer.h"

#define WORLD_MOST_SPINNERS 64

/* Blur spans this time, whatever the frame rate, with the frame's own moment in its middle. */
#define SPIN_SHUTTER_S (1.0f / 120)

/* Uploads all of a world's cages. Call it once, before any spinner is added. */
void world_set_cages(Arena *arena, RenderWorld *world, const Cage *cages, int count);

/* Gives the spinner's index. It is at rest until it is moved. */
int world_add_spinner(RenderWorld *world, int cage);

/* `hub` takes the cage into the world, and neither spins, scales nor mirrors. */
void world_move_spinner(RenderWorld *world, int spinner, Mat4 hub, float spin_radps);
