/* dome.h: a sky from an equirectangular picture, whose middle faces north until it is turned. */
#pragma once

#include "content/hdr_image.h"
#include "content/track/sky.h"
#include "render/gpu.h"
#include "render/sky/sky_map.h"

typedef struct {
    Vec3 to_sun;
    Vec3 sunlight; /* zero where nothing stands out from the sky round it */
    float gain;    /* that takes the picture's values to the game's */
} DomeLight;

/* Takes the sun out of the picture's upper half, and draws the rest into `map`. Pictures come in
 * any units, so the light on level ground is made that of an afternoon, times the brightness. */
DomeLight dome_measure(const HdrImage *image, const SkyDef *def, SkyMap *map);

GLuint dome_texture_create(GpuPool *pool, const HdrImage *image);
