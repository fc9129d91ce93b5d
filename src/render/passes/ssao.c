#include "render/passes/ssao.h"

#include "render/shader.h"

#include <stdio.h>

#define MEASURED_UNIT GBUFFER_TEXTURES

bool ssao_pass_create(SsaoPass *pass, GpuPool *pool, int taps, Error *error) {
    char defines[FIELD_TEXT_SIZE];
    snprintf(defines, sizeof defines, "#define TAPS %d\n", taps);
    ShaderDesc measure = {.fragment = "ssao.frag", .defines = defines};
    ShaderDesc apply = {.fragment = "ssao_apply.frag"};
    return shader_load(pool, &measure, &pass->measure_program, error) &&
           shader_load(pool, &apply, &pass->apply_program, error);
}

Picture ssao_picture_create(GpuPool *pool, PixelSize view_size) {

    return picture_create(pool, size_shrunk(view_size, 2), GL_RG16F, 0,
                          "ambient occlusion and distance");
}

void ssao_pass_draw(const SsaoPass *pass, Gpu *gpu, const GBuffer *gbuffer, Picture room) {
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(MEASURED_UNIT, 0);
    target_bind(room.target);
    gpu_draw_screen(gpu, pass->measure_program);

    target_bind(gbuffer->colour_alone);
    glBindTextureUnit(GBUFFER_COLOUR, 0);
    glBindTextureUnit(MEASURED_UNIT, room.texture);
    gpu_begin_depth_mask(GL_LESS);
    gpu_begin_blend(BLEND_MULTIPLY);
    gpu_draw_screen(gpu, pass->apply_program);
    gpu_end_blend();
    gpu_end_depth_mask();
}
