#include "render/passes/clouds.h"

#include "render/shader.h"

#define QUAD_VERTICES 4
#define UNIFORM_MELTED 0

bool clouds_pass_create(CloudsPass *pass, GpuPool *pool, bool plain, Error *error) {
    ShaderDesc desc = {.vertex = "clouds.vert", .fragment = "clouds.frag", .plain = plain};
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
    glUseProgram(pass->program);
    glUniform1f(UNIFORM_MELTED, clouds->melted);
    glBindVertexArray(clouds->vertex_array);

    gpu_begin_depth_mask(GL_EQUAL);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, QUAD_VERTICES, clouds->count);
    gpu_count_draw(gpu, clouds->count * (QUAD_VERTICES - 2));
    glDisable(GL_BLEND);
    gpu_end_depth_mask();
}
