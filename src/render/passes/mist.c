#include "render/passes/mist.h"

#include "render/shader.h"

#include <stdio.h>

/* As in the shaders. */
#define UNIFORM_LAYER 0
#define SHAFTS_UNIT 8

/* A `mist` of 1 hides half of what is 200 m away. */
#define THICKNESS_IPM 0.0035f

/* The sun burns most of it off, as it climbs between these sines of its elevation. */
#define BURNS_FROM 0.35f
#define BURNT_AT 0.65f
#define UNBURNT_SHARE 0.25f

MistTargets mist_targets_create(GpuPool *pool, PixelSize view_size, MistPlan plan) {
    if (plan.steps == 0) {
        return (MistTargets){0};
    }
    PixelSize size = size_shrunk(view_size, plan.shrink);
    GLuint grainy = texture_create(pool, &(TextureDesc){.format = GL_RG16F,
                                                        .width = size.width,
                                                        .height = size.height,
                                                        .mips = true,
                                                        .label = "grainy shafts"});
    return (MistTargets){{grainy, target_create(pool, size, &grainy, 1, 0)},
                         picture_create(pool, size, GL_RG16F, 0, "shafts")};
}

bool mist_pass_create(MistPass *pass, GpuPool *pool, MistPlan plan, Error *error) {
    char defines[FIELD_TEXT_SIZE];
    snprintf(defines, sizeof defines, "#define SHRINK %d\n#define STEPS %d\n", plan.shrink,
             plan.steps);
    ShaderDesc march = {
        .vertex = "lighting.vert", .fragment = "mist.frag", .defines = defines, .occasional = true};
    ShaderDesc blur = {.fragment = "mist_blur.frag", .defines = defines, .occasional = true};
    ShaderDesc merge = {.vertex = "mist_merge.vert",
                        .fragment = "mist_merge.frag",
                        .defines = defines,
                        .occasional = true};

    pass->plan = plan;
    return shader_load(pool, &merge, &pass->merge_program, error) &&
           (plan.steps == 0 || (shader_load(pool, &march, &pass->march_program, error) &&
                                shader_load(pool, &blur, &pass->blur_program, error)));
}

static void draw_layer(Gpu *gpu, GLuint program, const MistInputs *inputs) {
    const SkyDef *sky = inputs->sky;
    float left = lerp(1, UNBURNT_SHARE, smooth_ramp(BURNS_FROM, BURNT_AT, inputs->to_light.y));
    glProgramUniform3f(shader_ready(program), UNIFORM_LAYER, THICKNESS_IPM * sky->mist * left,
                       sky->mist_floor_m, 1 / sky->mist_depth_m);
    gpu_draw_screen(gpu, program);
}

static void find_shafts(const MistPass *pass, Gpu *gpu, const MistInputs *inputs) {
    const MistTargets *targets = inputs->targets;
    target_bind(targets->grainy.target);
    gpu_draw_screen(gpu, pass->march_program);
    glGenerateTextureMipmap(targets->grainy.texture);

    glBindTextureUnit(SHAFTS_UNIT, targets->grainy.texture);
    target_bind(targets->smooth.target);
    gpu_draw_screen(gpu, pass->blur_program);
    glBindTextureUnit(SHAFTS_UNIT, targets->smooth.texture);
}

void mist_pass_draw(const MistPass *pass, Gpu *gpu, const MistInputs *inputs, Target light) {
    gbuffer_bind_textures(inputs->gbuffer);
    if (pass->plan.steps > 0) {
        find_shafts(pass, gpu, inputs);
    }

    /* It changes slowly, so the light's alpha is left to keep all of TAA's history. */
    target_bind(light);
    gpu_begin_blend((Blend){GL_ONE, GL_SRC_ALPHA, GL_ZERO, GL_ONE});
    gpu_begin_depth_mask(GL_GREATER);
    draw_layer(gpu, pass->merge_program, inputs);
    gpu_end_depth_mask();
    gpu_end_blend();
}
