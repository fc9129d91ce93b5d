#include "render/passes/streaks.h"

#include "render/shader.h"

#define QUAD_VERTICES 4
#define TRACED_UNIT 7
#define UNIFORM_EYE_HEIGHT 1

bool streaks_pass_create(StreaksPass *pass, GpuPool *pool, bool traced, Error *error) {
    pass->vertex_array = vertex_array_create(pool, &(VertexAttribute){.floats = 2}, 1);
    glVertexArrayBindingDivisor(pass->vertex_array, 0, 1);
    ShaderDesc desc = {.vertex = "streaks.vert",
                       .fragment = "streaks.frag",
                       .defines = traced ? "#define TRACED\n" : NULL};
    return shader_load(pool, &desc, &pass->program, error);
}

static void draw(StreaksPass *pass, Gpu *gpu, const StreaksInputs *inputs, GLenum depth_test) {
    int count = gpu_count_to_draw(gpu, glare_list(inputs->lamps, inputs->viewpoint, pass->shown));
    if (count == 0) {
        return;
    }
    ring_bind_vertices(&gpu->ring, pass->vertex_array, 0, pass->shown, count, sizeof(Glare));
    glUseProgram(pass->program);
    glUniform1f(UNIFORM_EYE_HEIGHT, greater(inputs->eye_height_m, 0));
    glBindVertexArray(pass->vertex_array);

    gpu_begin_depth_mask(depth_test);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, QUAD_VERTICES, count);
    gpu_count_draw(gpu, count * (QUAD_VERTICES - 2));
    glBlendFunc(GL_ONE, GL_ZERO);
    glDisable(GL_BLEND);
    gpu_end_depth_mask();
}

void streaks_pass_draw_traced(StreaksPass *pass, Gpu *gpu, const StreaksInputs *inputs,
                              const SsrInputs *traced, const SsrTargets *targets) {
    target_bind(targets->traced.target);
    ssr_bind(pass->program, traced);
    glBindTextureUnit(TRACED_UNIT, targets->half_blurred.texture);
    draw(pass, gpu, inputs, GL_EQUAL);
}

void streaks_pass_draw_alone(StreaksPass *pass, Gpu *gpu, const StreaksInputs *inputs,
                             const GBuffer *gbuffer, Target light) {
    target_bind(light);
    gbuffer_bind_textures(gbuffer);
    draw(pass, gpu, inputs, GL_LESS);
}
