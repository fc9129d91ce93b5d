#include "render/passes/sky.h"

#include "render/shader.h"

bool sky_pass_create(SkyPass *pass, GpuPool *pool, Error *error) {
    ShaderDesc night = {.fragment = "sky.frag", .defines = "#define NIGHT\n"};
    return shader_load(pool, &(ShaderDesc){.fragment = "sky.frag"}, &pass->day, error) &&
           shader_load(pool, &night, &pass->night, error);
}

void sky_pass_draw(const SkyPass *pass, Gpu *gpu, const Sky *sky, GLuint noise, Target out) {
    target_bind(out);
    glBindTextureUnit(0, noise);
    gpu_begin_depth_mask(GL_EQUAL);
    gpu_draw_screen(gpu, sky_night(sky) > 0 ? pass->night : pass->day);
    gpu_end_depth_mask();
}
