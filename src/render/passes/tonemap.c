#include "render/passes/tonemap.h"

#include "render/passes/whole_image.h"
#include "render/samplers.h"
#include "render/shader.h"

/* As in shaders/tonemap.vert. */
enum {
    UNIFORM_LENS_FILTER,
    UNIFORM_SHADOW_TINT,
    UNIFORM_HIGHLIGHT_TINT,
    UNIFORM_CONTRAST,
    UNIFORM_SATURATION,
    UNIFORM_VIGNETTE
};

bool tonemap_pass_create(TonemapPass *pass, GpuPool *pool, TonemapDesc desc, Error *error) {
    char defines[sizeof "#define SHARPEN\n#define SOFTEN\n#define BLOOM\n#define MOTION_BLUR\n"];
    snprintf(defines, sizeof defines, "%s%s%s%s", desc.sharpen ? "#define SHARPEN\n" : "",
             desc.soften ? "#define SOFTEN\n" : "", desc.bloom ? "#define BLOOM\n" : "",
             desc.motion_blur ? "#define MOTION_BLUR\n" : "");
    ShaderDesc shader = {.vertex = "tonemap.vert",
                         .fragment = "tonemap.frag",
                         .defines = defines,
                         .plain = desc.plain};
    return shader_load(pool, &shader, &pass->program, error);
}

static void set_colour(GLuint program, GLint uniform, Vec3 colour) {
    glProgramUniform3fv(program, uniform, 1, colour.raw);
}

void tonemap_pass_draw(const TonemapPass *pass, Gpu *gpu, TonemapInputs inputs, const Grade *grade,
                       Target out) {
    GLuint program = pass->program;
    set_colour(program, UNIFORM_LENS_FILTER, grade_lens_filter(grade));
    set_colour(program, UNIFORM_SHADOW_TINT, grade_gain_of_tint(grade->shadow_tint));
    set_colour(program, UNIFORM_HIGHLIGHT_TINT, grade_gain_of_tint(grade->highlight_tint));
    glProgramUniform1f(program, UNIFORM_CONTRAST, 1 + grade->contrast);
    glProgramUniform1f(program, UNIFORM_SATURATION, 1 + grade->saturation);
    glProgramUniform1f(program, UNIFORM_VIGNETTE, grade->vignette);

    target_bind(out);
    glBindTextureUnit(0, inputs.light);
    glBindTextureUnit(1, inputs.glow);
    glBindTextureUnit(2, inputs.motion_blur);
    whole_image_bind(gpu, 3, inputs.light, GL_RGBA16F);
    const GLuint unfiltered[] = {inputs.motion_blur, inputs.short_streaks};
    glBindTextures(NEAREST_UNIT, COUNT_OF(unfiltered), unfiltered);
    gpu_draw_screen(gpu, program);
}
