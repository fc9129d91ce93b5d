#include "render/passes/lighting.h"

#include "render/passes/live.h"
#include "render/shader.h"

#include <stdio.h>

#define NOISE_UNIT GBUFFER_TEXTURES

bool lighting_pass_create(LightingPass *pass, GpuPool *pool, const RendererDesc *renderer,
                          Error *error) {
    char defines[FIELD_TEXT_SIZE];
    snprintf(defines, sizeof defines, "%s%s", renderer->shadows ? "" : "#define NO_SHADOWS\n",
             live_defines(renderer->quality));
    ShaderDesc desc = {.vertex = "lighting.vert",
                       .fragment = "lighting.frag",
                       .defines = defines,
                       .plain = renderer->quality == QUALITY_LOW};
    char lamplit_defines[2 * FIELD_TEXT_SIZE];
    snprintf(lamplit_defines, sizeof lamplit_defines, "%s#define LAMPLIT\n", defines);
    ShaderDesc lamplit = desc;
    lamplit.defines = lamplit_defines;
    return shader_load(pool, &desc, &pass->program, error) &&
           (!lighting_adds_lamps(renderer) ||
            shader_load(pool, &lamplit, &pass->lamplit_program, error));
}

void lighting_pass_draw(const LightingPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint noise,
                        bool sees_lamps, Target out) {
    target_bind(out);
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(NOISE_UNIT, noise);
    gpu_begin_depth_mask(GL_LESS);
    bool lamplit = sees_lamps && pass->lamplit_program;
    gpu_draw_screen(gpu, lamplit ? pass->lamplit_program : pass->program);
    if (gpu->rehearsing && pass->lamplit_program) {
        gpu_draw_screen(gpu, lamplit ? pass->program : pass->lamplit_program);
    }
    gpu_end_depth_mask();
}
