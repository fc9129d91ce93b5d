#include "render/passes/primer.h"

#include "render/shader.h"

#define SAMPLERS 8 /* as in shaders/primer.vert */

bool primer_pass_create(PrimerPass *pass, GpuPool *pool, Error *error) {
    ShaderDesc desc = {.vertex = "primer.vert", .fragment = "shadows.frag"};
    return !gpu_is_software() || shader_load(pool, &desc, &pass->program, error);
}

void primer_pass_draw(const PrimerPass *pass, Gpu *gpu, GLuint any_texture, Target any_target) {
    if (!pass->program) {
        return;
    }
    for (GLuint unit = 0; unit < SAMPLERS; unit++) {
        glBindTextureUnit(unit, any_texture);
    }
    target_bind(any_target);
    gpu_draw_triangles(gpu, pass->program, 1);
}
