/* blur_layer.h: what motion blur and depth of field share. Each halves the light, notes how far
 * every texel spreads, and gathers a layer to lay over the sharp picture
 * (shaders/common/blur_layer.glsl). Tiles tell the gathering how far to look. */
#pragma once

#include "render/view_targets.h"

typedef struct {
    GLuint halve_program;
    GLuint tiles_program;
    GLuint gather_program;
} BlurLayerPass;

/* One view's. */
typedef struct {
    int tile_texels;
    GLuint light;
    GLuint spread; /* red and green are a vector, of which the tiles keep the longest */
    Target halves; /* those two */
    Picture rows;  /* a tile wide and a texel high */
    Picture tiles;
    Picture neighbours; /* over each tile and the eight round it */
    Picture layer;
} BlurLayerTargets;

bool blur_layer_pass_create(BlurLayerPass *pass, GpuPool *pool, const char *halve_shader,
                            const char *gather_shader, Error *error);

/* Nothing may spread further than `reach_share` of the view's height. */
BlurLayerTargets blur_layer_targets_create(GpuPool *pool, PixelSize view_size, float reach_share,
                                           GLenum spread_format);

/* Into the targets' `layer`. The gathering shader's uniform 0 is set to the size of a tile. */
void blur_layer_pass_draw(const BlurLayerPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint light,
                          const BlurLayerTargets *targets);
