#include "render/passes/soak.h"

#include "render/shader.h"

/* As in shaders/common/ground_noise.glsl. */
#define NOISE_UNIT 4

bool soak_pass_create(SoakPass *pass, GpuPool *pool, Error *error) {
    ShaderDesc desc = {.fragment = "soak.frag", .occasional = true};
    return shader_load(pool, &desc, &pass->program, error);
}

void soak_pass_draw(const SoakPass *pass, Gpu *gpu, const Wetness *wetness, GLuint noise,
                    const GBuffer *gbuffer) {
    target_bind(gbuffer->without_velocity);
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(NOISE_UNIT, noise);
    wetness_bind(wetness);

    /* After a barrier, each pixel may read its own texels and then write them, once. */
    glTextureBarrier();
    gpu_begin_depth_mask(GL_LESS);
    gpu_draw_screen(gpu, pass->program);
    gpu_end_depth_mask();
}
