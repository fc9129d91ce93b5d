#include "render/passes/ribbons.h"

#include "render/shader.h"

/* As in shaders/ribbons.vert and .frag. */
#define UNIFORM_JITTER 0
#define LIGHT_UNIT GBUFFER_TEXTURES

#define TRIANGLE_VERTICES 3 /* there are fewer only in a rehearsal */

static const VertexAttribute ATTRIBUTES[] = {
    {FLOATS_3, offsetof(RibbonVertex, position), 0},
    {FLOATS_3, offsetof(RibbonVertex, pattern), 0},
    {FLOATS_4, offsetof(RibbonVertex, colour), 0},
};

bool ribbons_pass_create(RibbonsPass *pass, GpuPool *pool, Error *error) {
    pass->vertex_array = vertex_array_create(pool, ATTRIBUTES, COUNT_OF(ATTRIBUTES));
    ShaderDesc desc = {.vertex = "ribbons.vert", .fragment = "ribbons.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

void ribbons_pass_draw(const RibbonsPass *pass, Gpu *gpu, const RibbonsInputs *inputs,
                       Target picture) {
    const Ribbons *ribbons = inputs->ribbons;
    int count = int_max(ribbons->count, TRIANGLE_VERTICES);
    ring_bind_vertices(&gpu->ring, pass->vertex_array, 0, ribbons->vertices, count,
                       sizeof(RibbonVertex));

    target_bind(picture);
    gbuffer_bind_textures(inputs->gbuffer);
    glBindTextureUnit(LIGHT_UNIT, inputs->light);
    glProgramUniform2fv(pass->program, UNIFORM_JITTER, 1, inputs->jitter_pixels.raw);
    glUseProgram(pass->program);
    glBindVertexArray(pass->vertex_array);

    gpu_begin_blend(BLEND_OVER);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, count);
    gpu_count_draw(gpu, count - 2);
    gpu_end_blend();
}
