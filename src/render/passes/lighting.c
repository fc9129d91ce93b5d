#include "render/passes/lighting.h"

#include "render/shader.h"

#define NOISE_UNIT GBUFFER_TEXTURES

bool lighting_pass_create(LightingPass *pass, GpuPool *pool, const RendererDesc *renderer,
                          Error *error) {
    ShaderDesc desc = {.vertex = "lighting.vert",
                       .fragment = "lighting.frag",
                       .defines = renderer->shadows ? NULL : "#define NO_SHADOWS\n",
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
