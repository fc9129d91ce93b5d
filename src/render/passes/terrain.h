/* terrain.h: the pass that draws the terrain, and the far land round it, into the G-buffer. */
#pragma once

#include "render/ground/landscape.h"
#include "render/view_targets.h"

/* As in TerrainDetail. */
typedef struct {
    float reach_cells;
    float crag_share;
} TerrainQuality;

typedef struct {
    GLuint programs[2]; /* dry and wet */
    GLuint far_program;
} TerrainPass;

bool terrain_pass_create(TerrainPass *pass, GpuPool *pool, RenderQuality quality, Error *error);

void terrain_pass_draw(const TerrainPass *pass, Gpu *gpu, Landscape *ground, GLuint noise,
                       const Viewpoint *viewpoint, TerrainQuality quality, const GBuffer *out);
