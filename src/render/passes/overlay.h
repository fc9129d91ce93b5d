/* overlay.h: the pass that lays a DrawList over the finished frame. */
#pragma once

#include "render/gpu.h"

typedef struct {
    GLuint program;
    GLuint vertex_array;
    GpuPool atlas_pool; /* the caller frees it */
    GLuint atlas;
    const uint8_t *atlas_source;
    int atlas_size;
    uint32_t atlas_revision;
} OverlayPass;

bool overlay_pass_create(OverlayPass *pass, GpuPool *pool, Error *error);
void overlay_pass_draw(OverlayPass *pass, Gpu *gpu, const DrawList *list, Target out);
