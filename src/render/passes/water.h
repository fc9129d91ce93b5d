/* water.h: the pass that lays water over the lit scene.
 *
 * It writes the G-buffer as well as the light, so later passes take the surface for solid. */
#pragma once

#include "render/view_targets.h"
#include "render/water/sheets.h"

typedef struct {
    GLuint program;
} WaterPass;

/* One view's. */
typedef struct {
    GLuint bed_light; /* copies from before the water */
    GLuint bed_depth;
    Target surface;
} WaterTargets;

typedef struct {
    const WaterSheets *sheets;
    GLuint noise;
} WaterInputs;

bool water_pass_create(WaterPass *pass, GpuPool *pool, const char *defines, Error *error);
WaterTargets water_targets_create(ViewTargets *view);

void water_pass_draw(const WaterPass *pass, Gpu *gpu, const WaterInputs *inputs,
                     const ViewTargets *view, const WaterTargets *targets);
