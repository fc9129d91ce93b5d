/* scenery.h: the pass that draws fixed props and scattered things into the G-buffer. */
#pragma once

#include "render/scenery/scenery.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

/* The bits of a program's index. */
enum {
    SCENERY_TEXTURED = 1 << 0,
    SCENERY_MAPPED = 1 << 1,
    SCENERY_SOFT = 1 << 2,
    SCENERY_GLOWS = 1 << 3,
    SCENERY_PROGRAMS = 1 << 4
};

typedef struct {
    GLuint programs[SCENERY_PROGRAMS];
    bool plain;
    float mip_bias; /* as the views have it */
} SceneryPass;

bool scenery_pass_create(SceneryPass *pass, GpuPool *pool, bool plain, float mip_bias,
                         Error *error);

/* Without `plants`, only those that are props are drawn. */
void scenery_pass_draw(const SceneryPass *pass, Gpu *gpu, Scenery *scenery,
                       const Viewpoint *viewpoint, bool plants, const GBuffer *out);
