#include "render/passes/ssr.h"

#include "render/passes/whole_image.h"
#include "render/samplers.h"
#include "render/shader.h"

#include <stdio.h>

#define FINE_BLUR_SCALE 0.3f

enum {
    LIGHT_UNIT = GBUFFER_TEXTURES,
    OWN_LIGHT_UNIT = NEAREST_UNIT,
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
    ShaderDesc half_mask = {.fragment = "ssr_mask.frag", .defines = "#define HALF\n"};
    ShaderDesc mask = {.fragment = "ssr_mask.frag"};
    ShaderDesc trace = {.fragment = "ssr_trace.frag", .defines = defines};
    ShaderDesc blur = {.fragment = "ssr_blur.frag", .defines = defines};
    ShaderDesc apply = {.fragment = "ssr_apply.frag"};
    return shader_load(pool, &half_mask, &pass->half_mask_program, error) &&
           shader_load(pool, &mask, &pass->mask_program, error) &&
           shader_load(pool, &trace, &pass->trace_program, error) &&
           shader_load(pool, &blur, &pass->blur_program, error) &&
           shader_load(pool, &apply, &pass->apply_program, error);
}

SsrTargets ssr_targets_create(GpuPool *pool, PixelSize view_size, GLuint light) {
    PixelSize size = size_shrunk(view_size, 2);
    GLuint half_mask =
        screen_texture_create(pool, size, GL_DEPTH_COMPONENT32F, "half-size mirrors");
    GLuint mask = screen_texture_create(pool, view_size, GL_DEPTH_COMPONENT32F, "mirrors");
    SsrTargets targets;
    targets.traced = picture_create(pool, size, GL_RGBA16F, half_mask, "reflections");
    targets.half_blurred = picture_create(pool, size, GL_RGBA16F, half_mask, "half-blurred");
    targets.spread = screen_texture_create(pool, size, GL_RGBA16F, "spread of reflections");
    targets.traced_and_spread =
        target_create(pool, size, (GLuint[]){targets.traced.texture, targets.spread}, 2, half_mask);
    targets.half_mask = target_create(pool, size, NULL, 0, half_mask);
    targets.mask = target_create(pool, view_size, NULL, 0, mask);
    targets.light = target_create(pool, view_size, &light, 1, mask);
    return targets;
}

void ssr_bind(GLuint program, const SsrInputs *inputs) {
    static const GLint CORNERS[][2] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    glProgramUniform2iv(shader_ready(program), UNIFORM_CORNER, 1,
                        CORNERS[inputs->turn % COUNT_OF(CORNERS)]);
    gbuffer_bind_textures(inputs->gbuffer);
}

static void draw_mask(Gpu *gpu, GLuint program, Target mask) {
    const float closed = 1;
    target_bind(mask);
    glClearBufferfv(GL_DEPTH, 0, &closed);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    gpu_draw_screen(gpu, program);
    gpu_end_depth_mask();
}

static void draw_masked(Gpu *gpu, GLuint program) {
    gpu_begin_depth_mask(GL_EQUAL);
    gpu_draw_screen(gpu, program);
    gpu_end_depth_mask();
}

static void bind_cleared(Target target) {
    const Vec4 nothing = {0};
    target_bind(target);
    glClearBufferfv(GL_COLOR, 0, nothing.raw);
}

void ssr_pass_trace(const SsrPass *pass, Gpu *gpu, const SsrInputs *inputs,
                    const SsrTargets *targets) {
    ssr_bind(pass->half_mask_program, inputs);
    draw_mask(gpu, pass->half_mask_program, targets->half_mask);
    ssr_bind(pass->trace_program, inputs);
    glBindTextureUnit(LIGHT_UNIT, inputs->light);
    bind_cleared(targets->traced_and_spread);
    draw_masked(gpu, pass->trace_program);
}

static void blur(const SsrPass *pass, Gpu *gpu, GLuint from, float scale) {
    glBindTextureUnit(TRACED_UNIT, from);
    glProgramUniform1f(pass->blur_program, UNIFORM_BLUR_SCALE, scale);
    draw_masked(gpu, pass->blur_program);
}

void ssr_pass_blur(const SsrPass *pass, Gpu *gpu, const SsrTargets *targets) {
    bind_cleared(targets->half_blurred.target);
    glBindTextureUnit(SPREAD_UNIT, targets->spread);
    blur(pass, gpu, targets->traced.texture, 1);
    target_bind(targets->traced.target);
    blur(pass, gpu, targets->half_blurred.texture, FINE_BLUR_SCALE);
}

void ssr_pass_apply(const SsrPass *pass, Gpu *gpu, const SsrInputs *inputs,
                    const SsrTargets *targets) {
    ssr_bind(pass->apply_program, inputs);
    gbuffer_bind_whole(gpu, inputs->gbuffer);
    draw_mask(gpu, pass->mask_program, targets->mask);
    target_bind(targets->light);
    glBindTextureUnit(OWN_LIGHT_UNIT, inputs->light);
    glBindTextureUnit(TRACED_UNIT, targets->traced.texture);

    /* After a barrier, each pixel may read its own texel and then write it, once. */
    glTextureBarrier();
    draw_masked(gpu, pass->apply_program);
    glBindTextureUnit(OWN_LIGHT_UNIT, 0);
}
