#include "render/passes/lighting.h"

#include "render/shader.h"

enum {
    CASCADES_UNIT = GBUFFER_TEXTURES,
    LAND_SHADE_UNIT
};

enum {
    UNIFORM_LAND_TO_MAP,
    UNIFORM_LAND_SCALES
};

bool lighting_pass_create(LightingPass *pass, GpuPool *pool, bool shadows, Error *error) {
    ShaderDesc desc = {.fragment = "lighting.frag",
                       .defines = shadows ? NULL : "#define NO_SHADOWS\n"};
    return shader_load(pool, &desc, &pass->program, error);
}

void lighting_pass_draw(const LightingPass *pass, Gpu *gpu, const GBuffer *gbuffer,
                        const ShadowsPass *shadows, const LandShade *land_shade, Target out) {
    target_bind(out);
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(CASCADES_UNIT, shadows->maps);
    glBindTextureUnit(LAND_SHADE_UNIT, land_shade->texture);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_CASCADES, shadows->block);
    glProgramUniform4fv(pass->program, UNIFORM_LAND_TO_MAP, 1, land_shade->to_map.raw);
    glProgramUniform3f(pass->program, UNIFORM_LAND_SCALES, land_shade->low_m, land_shade->span_m,
                       LAND_SHADE_MOST_THROW_M);
    gpu_begin_depth_mask(GL_LESS);
    gpu_draw_screen(gpu, pass->program);
    gpu_end_depth_mask();
}
