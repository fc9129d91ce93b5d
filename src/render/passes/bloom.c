#include "render/passes/bloom.h"

#include "render/shader.h"

/* Of the smallest level. */
#define ROWS 5
#define MOST_COLUMNS 32

#define UNIFORM_TEXEL 0

bool bloom_pass_create(BloomPass *pass, GpuPool *pool, Error *error) {
    ShaderDesc gather = {.fragment = "bloom_gather.frag"};
    ShaderDesc halve = {.fragment = "bloom_halve.frag"};
    ShaderDesc sum = {.fragment = "bloom_sum.frag"};
    return shader_load(pool, &gather, &pass->gather_program, error) &&
           shader_load(pool, &halve, &pass->halve_program, error) &&
           shader_load(pool, &sum, &pass->sum_program, error);
}

BloomTargets bloom_targets_create(GpuPool *pool, PixelSize view_size) {
    float aspect = (float)view_size.width / (float)view_size.height;
    PixelSize size = {int_clamp((int)lroundf(ROWS * aspect), 1, MOST_COLUMNS), ROWS};
    BloomTargets targets;
    for (int level = BLOOM_LEVELS - 1; level >= 0; level--) {
        targets.levels[level] = picture_create(pool, size, GL_RGBA16F, 0, "level of bloom");
        size = (PixelSize){2 * size.width, 2 * size.height};
    }
    targets.glow = picture_create(pool, targets.levels[0].target.size, GL_RGBA16F, 0, "bloom");
    return targets;
}

void bloom_pass_draw(const BloomPass *pass, Gpu *gpu, GLuint light, const BloomTargets *targets) {
    const Picture *levels = targets->levels;
    PixelSize size = levels[0].target.size;
    glProgramUniform2f(pass->gather_program, UNIFORM_TEXEL, 1 / (float)size.width,
                       1 / (float)size.height);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        target_bind(levels[level].target);
        glBindTextureUnit(0, level == 0 ? light : levels[level - 1].texture);
        gpu_draw_screen(gpu, level == 0 ? pass->gather_program : pass->halve_program);
    }

    target_bind(targets->glow.target);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        glBindTextureUnit((GLuint)level, levels[level].texture);
    }
    gpu_draw_screen(gpu, pass->sum_program);
}
