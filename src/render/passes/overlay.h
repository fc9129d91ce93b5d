/* overlay.h: the pass that lays a DrawList over the finished frame. */
#pragma once

#include "render/gpu.h"

typedef struct {
    GpuPool pool;
    GLuint texture;
    uint64_t id;
    int64_t drawn; /* when last, by the count of pictures drawn */
} OverlayPhoto;

typedef struct {
    GLuint program;
    GLuint vertex_array;
    GpuPool atlas_pool;
    GLuint atlas;
    const uint8_t *atlas_source;
    int atlas_size;
    uint32_t atlas_revision;
    OverlayPhoto photos[DRAW_MOST_PHOTOS];
    int64_t photos_drawn;
} OverlayPass;

bool overlay_pass_create(OverlayPass *pass, GpuPool *pool, Error *error);
void overlay_pass_destroy(OverlayPass *pass);
void overlay_pass_draw(OverlayPass *pass, Gpu *gpu, const DrawList *list, Target out);
