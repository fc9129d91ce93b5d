/* models.h: the pass that clears the G-buffer and draws the instances that are in view into it. */
#pragma once

#include "render/instances.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

/* The bits of a program's index. */
enum {
    MODELS_TEXTURED = 1 << 0,
    MODELS_ORNATE = 1 << 1, /* it has holes, an image of its glow or a number; it is textured too */
    MODELS_BONED = 1 << 2,
    MODELS_COATED = 1 << 3,

    /* Each of these takes the place of the one before, and does its work too. */
    MODELS_DENTED = 2 * MODELS_COATED,
    MODELS_GHOSTLY = 3 * MODELS_COATED,
    MODELS_PROGRAMS = 4 * MODELS_COATED
};

typedef struct {
    GLuint programs[MODELS_PROGRAMS];
} ModelsPass;

typedef struct {
    float tolerance_pixels;      /* how far a level of detail may stray, a few lengths away */
    float near_tolerance_pixels; /* and as near as the followed car */
    float least_pixels;          /* the radius of the smallest instance that is drawn */
} ModelsDetail;

bool models_pass_create(ModelsPass *pass, GpuPool *pool, bool plain, Error *error);

void models_pass_draw(const ModelsPass *pass, Gpu *gpu, Instances *instances, GLuint noise,
                      const Viewpoint *viewpoint, ModelsDetail detail, const GBuffer *out);
