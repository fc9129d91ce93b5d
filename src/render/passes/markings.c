#include "render/passes/markings.h"

#include "render/shader.h"

#define NOISE_UNIT GBUFFER_TEXTURES

bool markings_pass_create(MarkingsPass *pass, GpuPool *pool, Error *error) {
    ShaderDesc desc = {.vertex = "markings.vert", .fragment = "markings.frag", .occasional = true};
    return shader_load(pool, &desc, &pass->program, error);
}

void markings_pass_draw(const MarkingsPass *pass, Gpu *gpu, StripMesh *markings, GLuint noise,
                        const Viewpoint *viewpoint, const GBuffer *gbuffer) {
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(NOISE_UNIT, noise);
    target_bind(gbuffer->colour_alone);
    glUseProgram(shader_ready(pass->program));

    gpu_begin_depth_mask(GL_GREATER);
    gpu_begin_blend(BLEND_PAINT);
    strip_mesh_draw(markings, gpu, viewpoint);
    gpu_end_blend();
    gpu_end_depth_mask();
}
