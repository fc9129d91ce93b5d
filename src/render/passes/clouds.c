#include "render/passes/clouds.h"

#include "render/shader.h"

#define QUAD_VERTICES 4
#define UNIFORM_MELTED 0

bool clouds_pass_create(CloudsPass *pass, GpuPool *pool, bool plain, Error *error) {
    ShaderDesc desc = {
        .vertex = "clouds.vert", .fragment = "clouds.frag", .plain = plain, .occasional = true};
    return shader_load(pool, &desc, &pass->program, error);
}

void clouds_pass_draw(const CloudsPass *pass, Gpu *gpu, const Clouds *clouds, GLuint noise,
                      Target out) {
    if (clouds->count == 0 || clouds->melted >= 1) {
        return;
    }
    target_bind(out);
    glBindTextureUnit(0, noise);
    glBindTextureUnit(1, clouds->shapes);
    glProgramUniform1f(shader_ready(pass->program), UNIFORM_MELTED, clouds->melted);
    gpu_draw_strips(gpu, &(Strips){.program = pass->program,
                                   .vertex_array = clouds->vertex_array,
                                   .vertices = QUAD_VERTICES,
                                   .count = clouds->count,
                                   .depth_test = GL_EQUAL,
                                   .blend = BLEND_OVER});
}
