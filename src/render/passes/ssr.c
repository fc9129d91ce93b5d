#include "render/passes/ssr.h"

#include "render/shader.h"

#include <stdio.h>

#define FINE_BLUR_SCALE 0.3f

enum {
    LIGHT_UNIT = GBUFFER_TEXTURES,
    TRACED_UNIT,
    SPREAD_UNIT
};

enum {
    UNIFORM_CORNER = 0,
    UNIFORM_BLUR_SCALE = 0
};

bool ssr_pass_create(SsrPass *pass, GpuPool *pool, SsrQuality quality, Error *error) {
    char defines[FIELD_TEXT_SIZE];
    snprintf(defines, sizeof defines, "#define RAY_STEPS %d\n#define TAPS %d\n%s", quality.steps,
             quality.blur_taps, quality.environment_defines);
    ShaderDesc trace = {.fragment = "ssr_trace.frag", .defines = defines};
    ShaderDesc blur = {.fragment = "ssr_blur.frag", .defines = defines};
    ShaderDesc apply = {.fragment = "ssr_apply.frag"};
    return shader_load(pool, &trace, &pass->trace_program, error) &&
           shader_load(pool, &blur, &pass->blur_program, error) &&
           shader_load(pool, &apply, &pass->apply_program, error);
}

SsrTargets ssr_targets_create(GpuPool *pool, PixelSize view_size) {
    PixelSize size = {(view_size.width + 1) / 2, (view_size.height + 1) / 2};
    SsrTargets targets;
    targets.traced = picture_create(pool, size, GL_RGBA16F, 0, "reflections");
    targets.spare = picture_create(pool, size, GL_RGBA16F, 0, "half-blurred reflections");
    targets.spread = texture_create(pool, &(TextureDesc){.format = GL_RGBA16F,
                                                         .width = size.width,
                                                         .height = size.height,
                                                         .label = "spread of reflections"});
    targets.traced_and_spread =
        target_create(pool, size, (GLuint[]){targets.traced.texture, targets.spread}, 2, 0);
    return targets;
}

static void set_corner(GLuint program, int turn) {
    static const GLint CORNERS[][2] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    glProgramUniform2iv(program, UNIFORM_CORNER, 1, CORNERS[turn % COUNT_OF(CORNERS)]);
}

/* Where nothing mirrors, the shaders write nothing. */
static void bind_cleared(Target target) {
    const Vec4 nothing = {0};
    target_bind(target);
    glClearBufferfv(GL_COLOR, 0, nothing.raw);
}

static void bind_inputs(const SsrInputs *inputs) {
    gbuffer_bind_textures(inputs->gbuffer);
    glBindTextureUnit(LIGHT_UNIT, inputs->light.texture);
}

void ssr_pass_trace(const SsrPass *pass, Gpu *gpu, const SsrInputs *inputs,
                    const SsrTargets *targets) {
    bind_inputs(inputs);
    bind_cleared(targets->traced_and_spread);
    set_corner(pass->trace_program, inputs->turn);
    gpu_draw_screen(gpu, pass->trace_program);
}

static void blur(const SsrPass *pass, Gpu *gpu, GLuint from, float scale) {
    glBindTextureUnit(TRACED_UNIT, from);
    glProgramUniform1f(pass->blur_program, UNIFORM_BLUR_SCALE, scale);
    gpu_draw_screen(gpu, pass->blur_program);
}

void ssr_pass_apply(const SsrPass *pass, Gpu *gpu, const SsrInputs *inputs,
                    const SsrTargets *targets) {
    glBindTextureUnit(SPREAD_UNIT, targets->spread);
    bind_cleared(targets->spare.target);
    blur(pass, gpu, targets->traced.texture, 1);
    target_bind(targets->traced.target);
    blur(pass, gpu, targets->spare.texture, FINE_BLUR_SCALE);

    target_bind(inputs->light.target);
    bind_inputs(inputs);
    glBindTextureUnit(TRACED_UNIT, targets->traced.texture);
    set_corner(pass->apply_program, inputs->turn);

    /* After a barrier, each pixel may read its own texel and then write it, once. */
    glTextureBarrier();
    gpu_begin_depth_mask(GL_LESS);
    gpu_draw_screen(gpu, pass->apply_program);
    gpu_end_depth_mask();
    glBindTextureUnit(LIGHT_UNIT, 0);
}
