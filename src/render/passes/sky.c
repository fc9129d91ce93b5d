#include "render/passes/sky.h"

#include "render/shader.h"

bool sky_pass_create(SkyPass *pass, GpuPool *pool, bool plain, Error *error) {
    static const ShaderDesc SHADERS[SKY_KINDS] = {
        [SKY_DAY] = {.fragment = "sky.frag"},
        [SKY_NIGHT] = {.fragment = "sky.frag", .defines = "#define NIGHT\n"},
        [SKY_GLOWING] = {.fragment = "sky.frag", .defines = "#define NIGHT\n#define GLOWING\n"},
        [SKY_DOME] = {.fragment = "sky_dome.frag"},
    };
    for (int kind = 0; kind < SKY_KINDS; kind++) {
        ShaderDesc desc = SHADERS[kind];
        desc.vertex = "lighting.vert";
        desc.plain = plain;
        desc.occasional = true;
        if (!shader_load(pool, &desc, &pass->programs[kind], error)) {
            return false;
        }
    }
    return true;
}

void sky_pass_draw(const SkyPass *pass, Gpu *gpu, SkyKind kind, GLuint noise, Target out) {
    target_bind(out);
    glBindTextureUnit(0, noise);
    gpu_begin_depth_mask(GL_EQUAL);
    gpu_draw_screen(gpu, pass->programs[kind]);
    gpu_end_depth_mask();
}
