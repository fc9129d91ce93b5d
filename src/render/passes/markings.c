#include "render/passes/markings.h"

#include "render/shader.h"

#define NOISE_UNIT GBUFFER_TEXTURES

bool markings_pass_create(MarkingsPass *pass, GpuPool *pool, Error *error) {
    ShaderDesc desc = {.vertex = "markings.vert", .fragment = "markings.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

void markings_pass_draw(const MarkingsPass *pass, Gpu *gpu, StripMesh *markings, GLuint noise,
                        const Viewpoint *viewpoint, const GBuffer *gbuffer) {
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(NOISE_UNIT, noise);
    target_bind(gbuffer->colour_alone);
    glUseProgram(pass->program);

    gpu_begin_depth_mask(GL_GREATER);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    strip_mesh_draw(markings, gpu, viewpoint);
    glDisable(GL_BLEND);
    gpu_end_depth_mask();
}
