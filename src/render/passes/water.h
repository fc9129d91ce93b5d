/* water.h: the pass that lays water over the lit scene.
 *
 * It writes the G-buffer as well as the light, so later passes take the surface for solid. */
#pragma once

#include "render/view_targets.h"
#include "render/water/sheets.h"

typedef struct {
    GLuint program;
    GLuint mirror_program; /* 0 if only the sky is mirrored */
} WaterPass;

/* With no steps, only the sky is mirrored. */
typedef struct {
    int ray_steps;
    int mirror_taps;
} WaterPlan;

/* One view's. */
typedef struct {
    GLuint bed_light; /* copies from before the water */
    GLuint bed_depth;
    Picture mirror; /* see shaders/water_mirror.frag; its alpha is -1 where there is no water */
    Target surface;
} WaterTargets;

typedef struct {
    const WaterSheets *sheets;
    GLuint noise;
    int dry_rows; /* at the bottom of the view, which are left alone */
} WaterInputs;

bool water_pass_create(WaterPass *pass, GpuPool *pool, WaterPlan plan, const char *defines,
                       Error *error);
WaterTargets water_targets_create(ViewTargets *view);

void water_pass_draw(const WaterPass *pass, Gpu *gpu, const WaterInputs *inputs,
                     const ViewTargets *view, const WaterTargets *targets);
