/* streaks.h: the pass that mirrors far lamps in wet ground, in one call.
 *
 * A lamp's highlight ends at its range, and its lens is too small for a ray to find. So each lamp
 * that the eye can see is given a strip of the ground, where the rest of its highlight is added to
 * the reflections. */
#pragma once

#include "render/passes/glare.h"
#include "render/passes/ssr.h"

typedef struct {
    GLuint program;
    GLuint vertex_array;
    Glare shown[VIEW_MOST_LAMPS];
} StreaksPass;

typedef struct {
    const ViewLamps *lamps;     /* they must be bound */
    const Viewpoint *viewpoint; /* with perspective */
    float eye_height_m;
    const SsrInputs *traced;
} StreaksInputs;

bool streaks_pass_create(StreaksPass *pass, GpuPool *pool, Error *error);

/* After ssr_pass_blur. */
void streaks_pass_draw(StreaksPass *pass, Gpu *gpu, const StreaksInputs *inputs,
                       const SsrTargets *targets);
