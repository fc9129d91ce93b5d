/* sprites.h: the transparent things in a world, such as flames (docs/effects.md).
 *
 * A sprite stands for a ball of gas, which may be drawn out along one line. It shows a frame of the
 * world's atlas, facing the eye, in the outline that the ball has from there. */
#pragma once

#include "render/renderer.h"

#define WORLD_MOST_SPRITES 4096

/* A grid of frames, counted along its rows. */
typedef struct {
    const char *path;
    int columns;
    int rows;
} SpriteAtlas;

typedef struct {
    Vec3 centre;
    float radius_m;
    Vec3 stretch_m; /* draws it out both ways, to a half length of hypot(radius, stretch) */
    float turn_rad; /* of the frame, within the outline */
    Vec3 glow;      /* multiplies the frame's colour; it is the light as exposed, day or night */
    float opacity;  /* multiplies the frame's alpha; at 0 the sprite only adds light */
    float frame;    /* a fraction blends in the next one */
} Sprite;

typedef struct {
    Sprite all[WORLD_MOST_SPRITES];
    int count;
} SpriteList;

/* A full list drops it. */
void sprite_list_add(SpriteList *list, const Sprite *sprite);

/* Call it once, before any sprite is shown. Colours are sRGB, and already multiplied by alpha. */
bool world_load_sprite_atlas(RenderWorld *world, const SpriteAtlas *atlas, Error *error);

/* Shows a copy of the list, which may be in any order, in place of the last. */
void world_set_sprites(RenderWorld *world, const SpriteList *list);
