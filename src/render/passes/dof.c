#include "render/passes/dof.h"

#include "render/samplers.h"
#include "render/shader.h"

/* The largest radius, as a share of the view's height. */
#define REACH_SHARE 0.025f

/* As in shaders/dof_halve.frag. */
enum {
    UNIFORM_RADIUS_LINE,
    UNIFORM_LARGEST_TEXELS
};

/* As in shaders/dof.frag. */
#define UNIFORM_MOST_RINGS 1

bool dof_pass_create(DofPass *pass, GpuPool *pool, int most_rings, Error *error) {
    ShaderDesc merge = {.fragment = "dof_merge.frag"};
    if (!blur_layer_pass_create(&pass->layer, pool, "dof_halve.frag", "dof.frag", error) ||
        !shader_load(pool, &merge, &pass->merge_program, error)) {
        return false;
    }
    glProgramUniform1f(pass->layer.gather_program, UNIFORM_MOST_RINGS, (float)most_rings);
    return true;
}

DofTargets dof_targets_create(GpuPool *pool, PixelSize view_size) {
    DofTargets targets;
    targets.blur = blur_layer_targets_create(pool, view_size, REACH_SHARE, GL_R16F);
    targets.merged = picture_create(pool, view_size, GL_RGBA16F, 0, "light through the lens");
    return targets;
}

bool dof_is_seen(const Viewpoint *viewpoint) {
    const RenderCamera *camera = &viewpoint->camera;
    return camera->aperture_m > 0 && camera->focus_m > 0 && !viewpoint->orthographic;
}

GLuint dof_pass_draw(const DofPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint light,
                     const Viewpoint *viewpoint, const DofTargets *targets) {
    float half_rows = (float)viewpoint->size.height / 2;
    float texels_a_radian = half_rows / (2 * viewpoint->half_size.y);
    float radius_texels_m = viewpoint->camera.aperture_m / 2 * texels_a_radian;
    GLuint halve = pass->layer.halve_program;
    glProgramUniform2f(halve, UNIFORM_RADIUS_LINE, radius_texels_m / viewpoint->camera.focus_m,
                       -radius_texels_m / VIEW_NEAR_M);
    glProgramUniform1f(halve, UNIFORM_LARGEST_TEXELS, (float)targets->blur.tile_texels);
    blur_layer_pass_draw(&pass->layer, gpu, gbuffer, light, &targets->blur);

    target_bind(targets->merged.target);
    glBindTextureUnit(NEAREST_UNIT, light);
    glBindTextureUnit(NEAREST_UNIT + 1, targets->blur.layer.texture);
    glBindTextureUnit(1, targets->blur.layer.texture);
    gpu_draw_screen(gpu, pass->merge_program);
    return targets->merged.texture;
}
