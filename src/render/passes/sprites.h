/* sprites.h: the forward pass, which blends sprites over the lit picture from far to near. */
#pragma once

#include "render/effects/depth_sort.h"
#include "render/sprite_parts.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

typedef struct {
    GLuint program;
    GLuint vertex_array;
    DepthKey seen[WORLD_MOST_SPRITES]; /* these three are working room */
    DepthKey spare[WORLD_MOST_SPRITES];
    Sprite sorted[WORLD_MOST_SPRITES];
} SpritesPass;

bool sprites_pass_create(SpritesPass *pass, GpuPool *pool, Error *error);

/* `light` must have the G-buffer's depth. Its alpha falls where a sprite hides it or glows. */
void sprites_pass_draw(SpritesPass *pass, Gpu *gpu, const Sprites *sprites,
                       const Viewpoint *viewpoint, const GBuffer *gbuffer, Target light);
