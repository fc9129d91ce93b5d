/* puffs.h: the dust in a world, as balls of cloud that the sun and the sky light. */
#pragma once

#include "render/sprites.h"

#define WORLD_MOST_PUFFS 6144
#define WORLD_MOST_SUBJECTS 48

/* Laid out as in shaders/common/puff.glsl. */
typedef struct {
    Vec3 centre;
    float radius_m;
    Vec3 stretch_m; /* as a sprite's; it points the way that whatever raised it was going */
    float turn_rad;
    Vec3 colour;     /* the share of light that it scatters */
    float thickness; /* the optical depth through its middle */
    float floor_m;   /* the height of the ground, towards which it thins out */
    float churn_rad; /* as this grows, its billows move against one another */
    float frame;     /* of the atlas */
    float rank;      /* from 0 to 1; where fewer puffs must do, the highest go first */
} Puff;

typedef struct {
    Puff all[WORLD_MOST_PUFFS];
    int count;

    /* Places, such as on cars, that dust may veil but must not hide from close by. */
    Vec3 subjects[WORLD_MOST_SUBJECTS];
    int subject_count;
} PuffList;

/* Call it once, before any puff is shown. tools/art/dust/atlas.py says what the channels hold. */
bool world_load_puff_atlas(RenderWorld *world, const SpriteAtlas *atlas, Error *error);

/* Shows the list in place of the last. It is not copied, and must last until the next. */
void world_show_puffs(RenderWorld *world, const PuffList *list);
