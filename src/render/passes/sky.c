#include "render/passes/sky.h"

#include "render/shader.h"

bool sky_pass_create(SkyPass *pass, GpuPool *pool, Error *error) {
    return shader_load(pool, &(ShaderDesc){.fragment = "sky.frag"}, &pass->program, error);
}

void sky_pass_draw(const SkyPass *pass, Gpu *gpu, GLuint noise, Target out) {
    target_bind(out);
    glBindTextureUnit(0, noise);
    gpu_begin_depth_mask(GL_EQUAL);
    gpu_draw_screen(gpu, pass->program);
    gpu_end_depth_mask();
}
