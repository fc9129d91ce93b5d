/* beams.h: the pass that sums the light which the air scatters from lamps, in a small picture, and
 * adds that to the lit one. */
#pragma once

#include "render/lamps/beam_choice.h"
#include "render/view_targets.h"

typedef struct {
    int most_beams; /* 0 for none */
    int shrink;     /* each pixel of the small picture stands for this many to a side */
    int steps;      /* through a beam */
    int shadowed_steps;
} BeamPlan;

/* One view's. */
typedef struct {
    Picture glow;
    Picture distances; /* of the surfaces behind it */
} BeamTargets;

typedef struct {
    BeamPlan plan;
    GLuint backdrop_program;
    GLuint plain_program;
    GLuint shadowed_program;
    GLuint merge_program;
} BeamsPass;

typedef struct {
    const BeamChoice *beams;
    GLuint noise;
    const GBuffer *gbuffer;
    const BeamTargets *targets;
} BeamInputs;

BeamTargets beam_targets_create(GpuPool *pool, PixelSize view_size, int shrink);

bool beams_pass_create(BeamsPass *pass, GpuPool *pool, const BeamPlan *plan, Error *error);

/* The lamps' shadows must be bound. */
void beams_pass_draw(const BeamsPass *pass, Gpu *gpu, const BeamInputs *inputs, Target light);
