/* dust.h: the pass that blends puffs into a small picture, and lays that over the lit one. */
#pragma once

#include "render/effects/puff_choice.h"
#include "render/view_targets.h"

/* One view's. */
typedef struct {
    int shrink;       /* each of their pixels stands for this many to a side */
    Picture dust;     /* its light, and in alpha how much it hides */
    GLuint distances; /* of the surfaces behind it */
    Target both;
} DustTargets;

typedef struct {
    GLuint backdrop_program;
    GLuint shaded_backdrop_program; /* 0 if the dust never shades the ground */
    GLuint puff_program;
    GLuint merge_program;
    bool tiled; /* the merge skips the tiles that have no dust */
    GLuint vertex_array;
} DustPass;

typedef struct {
    const PuffChoice *puffs;
    GLuint frames;
    const GBuffer *gbuffer;
    const DustTargets *targets;
    bool casts; /* it has a shadow, and there is a light to cast that */
} DustInputs;

DustTargets dust_targets_create(GpuPool *pool, PixelSize view_size, int shrink);

/* With `shades_ground`, the dust casts its shadow on what is behind it. */
bool dust_pass_create(DustPass *pass, GpuPool *pool, bool shades_ground, int shrink, Error *error);

/* The dust's shadow must have been drawn. The alpha of `light` is multiplied by what shows through.
 */
void dust_pass_draw(const DustPass *pass, Gpu *gpu, const DustInputs *inputs, Target light);
