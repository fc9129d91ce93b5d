/* exposure.h: the pass that meters a view, and adapts its exposure. The result is a gain on the
 * sky's own exposure. It stays on the GPU, where shaders/common/exposure.glsl reads it. */
#pragma once

#include "render/view_targets.h"

/* As a step of time, it goes straight to what is metered. */
#define EXPOSURE_AT_ONCE (-1.0f)

typedef struct {
    GLuint program;
} ExposurePass;

/* One view's. Its gain is 1 until it is adapted. */
typedef struct {
    GLuint buffer;
} Adaptation;

bool exposure_pass_create(ExposurePass *pass, GpuPool *pool, Error *error);

Adaptation adaptation_create(GpuPool *pool);
void adaptation_bind(Adaptation adaptation);

/* The sky must be bound. */
void exposure_pass_adapt(const ExposurePass *pass, const GBuffer *gbuffer, GLuint light,
                         float step_s, Adaptation adaptation);
