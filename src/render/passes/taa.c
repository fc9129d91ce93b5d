#include "render/passes/taa.h"

#include "render/passes/whole_image.h"
#include "render/shader.h"

/* Of the Gaussian that finds the middle of a pixel from the jittered samples round it. */
#define FILTER_DEVIATION_PIXELS 0.36f

#define JITTER_STEPS_A_PIXEL 16.0f

/* No two share a row or a column. Each pair cancels out, and each four are a rotated grid, so even
 * a short history is spread evenly. */
static const Vec2 JITTERS[] = {{{-1, -5}}, {{1, 5}},  {{5, -1}},  {{-5, 1}},
                               {{3, -7}},  {{-3, 7}}, {{-7, -3}}, {{7, 3}}};

/* As in shaders/taa.vert and taa.frag. */
enum {
    LIGHT_UNIT,
    HISTORY_UNIT,
    MOTION_UNIT
};

enum {
    UNIFORM_COLUMN_WEIGHTS,
    UNIFORM_ROW_WEIGHTS,
    UNIFORM_AGE
};

bool taa_pass_create(TaaPass *pass, GpuPool *pool, Error *error) {
    ShaderDesc desc = {.vertex = "taa.vert", .fragment = "taa.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

TaaHistory taa_history_create(GpuPool *pool, Picture spare) {
    PixelSize size = spare.target.size;
    TaaHistory history;
    for (int i = 0; i < COUNT_OF(history.frames); i++) {
        Picture light = i == 0 ? spare : picture_create(pool, size, GL_RGBA16F, 0, "history");
        GLuint motion = screen_texture_create(pool, size, GL_RGBA16F, "history of motion");
        Target target = target_create(pool, size, (GLuint[]){light.texture, motion}, 2, 0);
        history.frames[i] = (TaaFrame){light, motion, target};
    }
    return history;
}

Picture taa_history_spare(const TaaHistory *history, int age) {
    return history->frames[1 - age % 2].light;
}

Vec2 taa_jitter_pixels(int age) {
    return glms_vec2_divs(JITTERS[age % COUNT_OF(JITTERS)], JITTER_STEPS_A_PIXEL);
}

/* Of the pixel before, the pixel itself and the one after. */
static Vec3 filter_weights(float jitter_pixels) {
    Vec3 weights;
    for (int i = 0; i < COUNT_OF(weights.raw); i++) {
        float distance_pixels = (float)(i - 1) - jitter_pixels;
        weights.raw[i] = expf(-square(distance_pixels / FILTER_DEVIATION_PIXELS) / 2);
    }
    return v3_scale(weights, 1 / (weights.x + weights.y + weights.z));
}

GLuint taa_pass_draw(const TaaPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint light, int age,
                     const TaaHistory *history) {
    const TaaFrame *next = &history->frames[age % 2];
    const TaaFrame *last = &history->frames[1 - age % 2];
    Vec2 jitter = taa_jitter_pixels(age);
    glProgramUniform3fv(pass->program, UNIFORM_COLUMN_WEIGHTS, 1, filter_weights(jitter.x).raw);
    glProgramUniform3fv(pass->program, UNIFORM_ROW_WEIGHTS, 1, filter_weights(jitter.y).raw);
    glProgramUniform1i(pass->program, UNIFORM_AGE, age);

    target_bind(next->target);
    gbuffer_bind_textures(gbuffer);
    whole_image_bind(gpu, LIGHT_UNIT, light, GL_RGBA16F);
    whole_image_bind(gpu, HISTORY_UNIT, last->light.texture, GL_RGBA16F);
    whole_image_bind(gpu, MOTION_UNIT, last->motion, GL_RGBA16F);
    gpu_draw_screen(gpu, pass->program);
    return next->light.texture;
}
