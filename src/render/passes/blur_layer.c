#include "render/passes/blur_layer.h"

#include "render/samplers.h"
#include "render/shader.h"

#define LIGHT_UNIT GBUFFER_TEXTURES
#define UNIFORM_TILE_TEXELS 0

/* As in shaders/blur_tiles.frag. */
enum {
    UNIFORM_STRIDE,
    UNIFORM_MARGIN
};

bool blur_layer_pass_create(BlurLayerPass *pass, GpuPool *pool, const char *halve_shader,
                            const char *gather_shader, Error *error) {
    ShaderDesc halve = {.fragment = halve_shader};
    ShaderDesc tiles = {.fragment = "blur_tiles.frag"};
    ShaderDesc gather = {.fragment = gather_shader};
    return shader_load(pool, &halve, &pass->halve_program, error) &&
           shader_load(pool, &tiles, &pass->tiles_program, error) &&
           shader_load(pool, &gather, &pass->gather_program, error);
}

BlurLayerTargets blur_layer_targets_create(GpuPool *pool, PixelSize view_size, float reach_share,
                                           GLenum spread_format) {
    PixelSize size = size_shrunk(view_size, 2);
    int tile = (int)ceilf(reach_share * (float)size.height);
    BlurLayerTargets targets = {.tile_texels = tile};
    targets.light = screen_texture_create(pool, size, GL_RGBA16F, "halved light");
    targets.spread = screen_texture_create(pool, size, spread_format, "spread of blur");
    targets.halves = target_create(pool, size, (GLuint[]){targets.light, targets.spread}, 2, 0);

    PixelSize grid = size_shrunk(size, tile);
    targets.rows =
        picture_create(pool, (PixelSize){grid.width, size.height}, GL_RG16F, 0, "rows of tiles");
    targets.tiles = picture_create(pool, grid, GL_RG16F, 0, "tiles");
    targets.neighbours = picture_create(pool, grid, GL_RG16F, 0, "tiles and their neighbours");
    targets.layer = picture_create(pool, size, GL_RGBA16F, 0, "layer of blur");
    return targets;
}

static void keep_longest(const BlurLayerPass *pass, Gpu *gpu, GLuint vectors, PixelSize stride,
                         int margin, Target out) {
    glProgramUniform2i(pass->tiles_program, UNIFORM_STRIDE, stride.width, stride.height);
    glProgramUniform1i(pass->tiles_program, UNIFORM_MARGIN, margin);
    target_bind(out);
    glBindTextureUnit(0, vectors);
    gpu_draw_screen(gpu, pass->tiles_program);
}

void blur_layer_pass_draw(const BlurLayerPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint light,
                          const BlurLayerTargets *targets) {
    target_bind(targets->halves);
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(LIGHT_UNIT, light);
    gpu_draw_screen(gpu, pass->halve_program);

    int tile = targets->tile_texels;
    keep_longest(pass, gpu, targets->spread, (PixelSize){tile, 1}, 0, targets->rows.target);
    keep_longest(pass, gpu, targets->rows.texture, (PixelSize){1, tile}, 0, targets->tiles.target);
    keep_longest(pass, gpu, targets->tiles.texture, (PixelSize){1, 1}, 1,
                 targets->neighbours.target);

    const GLuint inputs[] = {targets->light, targets->spread, targets->neighbours.texture};
    glProgramUniform1i(pass->gather_program, UNIFORM_TILE_TEXELS, tile);
    target_bind(targets->layer.target);
    glBindTextures(NEAREST_UNIT, COUNT_OF(inputs), inputs);
    gpu_draw_screen(gpu, pass->gather_program);
}
