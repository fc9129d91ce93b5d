/* cloud_shape.h: grows a heap cloud as a volume, and flattens it into a picture that a shader can
 * light from any side.
 *
 * Red, green and blue hold how much light gets to what is seen from the left, the right and above.
 * Alpha is the square root of the optical depth, as a share of CLOUD_MOST_DEPTH. The first row is
 * the lowest. */
#pragma once

#include "content/image.h"

#define CLOUD_WIDTH 512
#define CLOUD_HEIGHT 256
#define CLOUD_MOST_DEPTH 48.0f /* as in clouds.frag */

/* As seen from below, along a line that rises at `elevation_rad`. */
Image cloud_shape_picture(Arena *arena, uint64_t seed, float elevation_rad);
