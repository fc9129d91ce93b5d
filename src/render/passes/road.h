/* road.h: the pass that draws the road into the G-buffer. */
#pragma once

#include "render/ground/landscape.h"
#include "render/ground/road_images.h"
#include "render/view_targets.h"

typedef struct {
    GLuint programs[ROAD_PARTS][2]; /* dry and wet */
    RoadImages images;
} RoadPass;

bool road_pass_create(RoadPass *pass, GpuPool *pool, RenderQuality quality, Error *error);

void road_pass_draw(const RoadPass *pass, Gpu *gpu, Landscape *ground, GLuint noise,
                    const Viewpoint *viewpoint, const GBuffer *out);
