#include "render/passes/glass.h"

#include "render/shader.h"

bool glass_pass_create(GlassPass *pass, GpuPool *pool, const char *defines, Error *error) {
    ShaderDesc desc = {
        .vertex = "glass.vert", .fragment = "glass.frag", .defines = defines, .occasional = true};
    return shader_load(pool, &desc, &pass->program, error);
}

void glass_pass_draw(const GlassPass *pass, Gpu *gpu, const Glass *glass, int count,
                     const Instances *instances, Target light) {
    target_bind(light);
    instances_bind_bones(instances, &gpu->ring);
    dents_bind(&instances->dents);
    glUseProgram(shader_ready(pass->program));

    gpu_begin_depth_mask(GL_GREATER);
    gpu_begin_blend((Blend){GL_ONE, GL_SRC1_COLOR, GL_ZERO, GL_SRC1_ALPHA});
    glass_draw(glass, gpu, count);
    gpu_end_blend();
    gpu_end_depth_mask();
}
