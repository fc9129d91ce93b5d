#include "render/passes/streaks.h"

#include "render/samplers.h"
#include "render/shader.h"

#define QUAD_VERTICES 4
#define TRACED_UNIT (NEAREST_UNIT + 1)
#define UNIFORM_EYE_HEIGHT 1

bool streaks_pass_create(StreaksPass *pass, GpuPool *pool, bool traced, Error *error) {
    pass->vertex_array = instance_array_create(pool, &(VertexAttribute){.format = FLOATS_2}, 1);
    ShaderDesc desc = {.vertex = "streaks.vert",
                       .fragment = "streaks.frag",
                       .defines = traced ? "#define TRACED\n" : NULL,
                       .occasional = true};
    return shader_load(pool, &desc, &pass->program, error);
}

static void draw(StreaksPass *pass, Gpu *gpu, const StreaksInputs *inputs, GLenum depth_test) {
    int count = gpu_count_to_draw(gpu, glare_list(inputs->lamps, inputs->viewpoint, pass->shown));
    if (count == 0) {
        return;
    }
    ring_bind_vertices(&gpu->ring, pass->vertex_array, 0, pass->shown, count, sizeof(Glare));
    glProgramUniform1f(shader_ready(pass->program), UNIFORM_EYE_HEIGHT,
                       greater(inputs->eye_height_m, 0));
    gpu_draw_strips(gpu, &(Strips){.program = pass->program,
                                   .vertex_array = pass->vertex_array,
                                   .vertices = QUAD_VERTICES,
                                   .count = count,
                                   .depth_test = depth_test,
                                   .blend = BLEND_ADD});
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
