/* coat_parts.h: a world's coats, for the renderer alone. */
#pragma once

#include "render/coats.h"
#include "render/gpu.h"

/* As shaders/common/coats.glsl reads it: the roots of four colours, each with a number after it. */
typedef struct {
    uint8_t bytes[4][4];
    float lamps[4];
} PackedCoat;

typedef struct {
    PackedCoat all[WORLD_MOST_COATS];
    int count;
    GLuint digits;
} Coats;

/* `digits` is as in WorldDesc. */
void coats_create(Coats *coats, GpuPool *pool, Image digits);

/* For coat.glsl, which spatters dirt by `noise`. */
void coats_bind(const Coats *coats, Ring *ring, GLuint noise);
