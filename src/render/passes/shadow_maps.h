/* shadow_maps.h: an array of shadow maps, for the sun's cascades or for lamps. */
#pragma once

#include "render/gpu.h"

#define MOST_SHADOW_MAPS 8

typedef struct {
    GLuint texture; /* it compares, and gives 1 where a depth is at least as near as its own */
    GLuint depths;  /* a second name for that, by which it is read and not compared */
    Target layers[MOST_SHADOW_MAPS];
} ShadowMaps;

/* With a count of 0 there is still one texel, for shaders' samplers to be bound to. */
ShadowMaps shadow_maps_create(GpuPool *pool, GLenum format, int count, int size, const char *label);

/* Binds a layer, and clears it so that nothing casts. */
void shadow_maps_clear(const ShadowMaps *maps, int layer);

/* Between these, what is drawn casts a shadow. */
void shadow_maps_begin_casting(void);
void shadow_maps_end_casting(void);
