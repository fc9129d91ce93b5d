#include "render/passes/lamps.h"

#include "render/passes/whole_image.h"
#include "render/shader.h"

#include <stdio.h>

bool lamps_pass_create(LampsPass *pass, GpuPool *pool, bool adds, int most_shadows, Error *error) {
    char shadowed[FIELD_TEXT_SIZE];
    snprintf(shadowed, sizeof shadowed, "#define SHADOWED %d\n", most_shadows);
    ShaderDesc desc = {.vertex = "lamps.vert",
                       .fragment = "lamps.frag",
                       .defines = most_shadows > 0 ? shadowed : NULL};
    ShaderDesc counts = {.fragment = "lamp_counts.frag", .occasional = true};
    return (!adds || shader_load(pool, &desc, &pass->program, error)) &&
           shader_load(pool, &counts, &pass->counts, error);
}

void lamps_pass_draw(const LampsPass *pass, Gpu *gpu, const GBuffer *gbuffer, Target light) {
    target_bind(light);
    gbuffer_bind_whole(gpu, gbuffer);
    gpu_begin_depth_mask(GL_LESS);
    gpu_begin_blend(BLEND_ADD);
    gpu_draw_screen(gpu, pass->program);
    gpu_end_blend();
    gpu_end_depth_mask();
}

void lamps_pass_draw_counts(const LampsPass *pass, Gpu *gpu, const GBuffer *gbuffer, Target out) {
    target_bind(out);
    gbuffer_bind_textures(gbuffer);
    gpu_draw_screen(gpu, pass->counts);
}
