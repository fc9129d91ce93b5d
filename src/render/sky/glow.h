/* glow.h: the light of a city on the night's low cloud and haze. */
#pragma once

#include "content/track/sky.h"
#include "render/sky/sky_map.h"

static inline bool sky_has_glow(const SkyDef *def) {
    return def->glow * luminance(def->glow_colour) > 0;
}

/* Adds it to a map, as it is seen on average at full night, times `gain`. */
void glow_add(const SkyDef *def, float gain, SkyMap *map);
