/* models.h: the pass that clears the G-buffer and draws the instances that are in view into it. */
#pragma once

#include "render/instances.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

typedef struct {
    GLuint programs[2]
                   [2]; /* by whether the instance is ghostly, and whether its skin is textured */
} ModelsPass;

bool models_pass_create(ModelsPass *pass, GpuPool *pool, Error *error);

/* Instances with a radius under `least_pixels` are left out. */
void models_pass_draw(const ModelsPass *pass, Gpu *gpu, Instances *instances,
                      const Viewpoint *viewpoint, float least_pixels, const GBuffer *out);
