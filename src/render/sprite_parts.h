/* sprite_parts.h: a world's sprites and its other effects, for the renderer alone. */
#pragma once

#include "render/effects/clumps.h"
#include "render/effects/marks.h"
#include "render/effects/puffs.h"
#include "render/effects/splashes.h"
#include "render/effects/stones.h"
#include "render/gpu.h"

/* Zeroed, it has none. */
typedef struct {
    SpriteList list;
    GLuint frames;
    const PuffList *puffs;
    GLuint puff_frames;
    const StoneList *stones;
    const ClumpList *clumps;
    const SplashList *splashes;
    const Marks *marks;
} Sprites;

/* A texture with a layer for each frame, so that none bleeds into its neighbour's mips. */
bool sprite_frames_load(GpuPool *pool, const SpriteAtlas *atlas, GLenum format, GLuint *out,
                        Error *error);
