#include "render/passes/tonemap.h"

#include "render/shader.h"

bool tonemap_pass_create(TonemapPass *pass, GpuPool *pool, Error *error) {
    return shader_load(pool, &(ShaderDesc){.fragment = "tonemap.frag"}, &pass->program, error);
}

void tonemap_pass_draw(const TonemapPass *pass, Gpu *gpu, GLuint light, Target out) {
    target_bind(out);
    glBindTextureUnit(0, light);
    gpu_draw_screen(gpu, pass->program);
}
