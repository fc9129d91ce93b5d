/* marks.h: the pass that presses marks into the colours and normals of the ground in the G-buffer.
 *
 * Each mark starts from a copy of the bare ground, so a newer one wipes out what it crosses, and a
 * hundred on one line are no darker than the darkest. */
#pragma once

#include "render/effects/marks.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

#define MARKS_MOST_SEEN 2048

/* One view's. */
typedef struct {
    GLuint bare_colour;
    GLuint bare_normal;
    GLuint bare_finish; /* made when the view first sees wet ground */
    Target ground;      /* the G-buffer's colour, normal and depth */
} MarksTargets;

typedef struct {
    GLuint program;
    float reach_m;
    int seen[MARKS_MOST_SEEN]; /* working room, for strips' places in the ring */
} MarksPass;

typedef struct {
    const Marks *marks;
    const Viewpoint *viewpoint;
    bool wet; /* so they change its roughness too */
} MarksInputs;

MarksTargets marks_targets_create(GpuPool *pool, const GBuffer *gbuffer);

/* Marks fade out towards `reach_m` from the eye. */
bool marks_pass_create(MarksPass *pass, GpuPool *pool, float reach_m, Error *error);

void marks_pass_draw(MarksPass *pass, Gpu *gpu, const MarksInputs *inputs, ViewTargets *view,
                     MarksTargets *targets);
