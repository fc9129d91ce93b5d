#include "render/passes/lighting.h"

#include "render/passes/live.h"
#include "render/shader.h"

#include <stdio.h>

#define NOISE_UNIT GBUFFER_TEXTURES

bool lighting_pass_create(LightingPass *pass, GpuPool *pool, const RendererDesc *renderer,
                          Error *error) {
    char defines[FIELD_TEXT_SIZE];
    snprintf(defines, sizeof defines, "%s%s", renderer->shadows ? "" : "#define NO_SHADOWS\n",
             live_defines(renderer->quality));
    ShaderDesc desc = {.vertex = "lighting.vert",
                       .fragment = "lighting.frag",
                       .defines = defines,
                       .plain = renderer->quality == QUALITY_LOW};
    return shader_load(pool, &desc, &pass->program, error);
}

void lighting_pass_draw(const LightingPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint noise,
                        Target out) {
    target_bind(out);
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(NOISE_UNIT, noise);
    gpu_begin_depth_mask(GL_LESS);
    gpu_draw_screen(gpu, pass->program);
    gpu_end_depth_mask();
}
