/* streaks.h: the pass that mirrors far lamps in wet ground, in one call.
 *
 * A lamp's highlight ends at its range, and its lens is too small for a ray to find. So each lamp
 * that the eye can see is given a strip of the ground, where the rest of its highlight is added to
 * the reflections, or straight to the light if none are traced. */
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
} StreaksInputs;

/* One that is `traced` is drawn by the first of these two, and any other by the second. */
bool streaks_pass_create(StreaksPass *pass, GpuPool *pool, bool traced, Error *error);

/* After ssr_pass_blur. */
void streaks_pass_draw_traced(StreaksPass *pass, Gpu *gpu, const StreaksInputs *inputs,
                              const SsrInputs *traced, const SsrTargets *targets);

/* At full size, so only the brighter lamps are drawn. */
void streaks_pass_draw_alone(StreaksPass *pass, Gpu *gpu, const StreaksInputs *inputs,
                             const GBuffer *gbuffer, Target light);
