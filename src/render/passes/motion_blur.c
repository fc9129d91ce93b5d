#include "render/passes/motion_blur.h"

#include "render/spinners.h"

/* Of the view's height. A streak is twice as long, as it runs both ways. */
#define REACH_SHARE 0.05f

/* Over a shorter step, a velocity is mostly the rounding of the places at its ends. */
#define LEAST_STEP_S 1e-4f

/* As in shaders/motion_blur_halve.frag. */
enum {
    UNIFORM_SHUTTER_FRAMES,
    UNIFORM_LONGEST_TEXELS,
    UNIFORM_TO_SUBJECT
};

/* As in shaders/motion_blur.frag. */
#define UNIFORM_MOST_TAPS 1

bool motion_blur_pass_create(MotionBlurPass *pass, GpuPool *pool, int most_taps, Error *error) {
    if (!blur_layer_pass_create(&pass->layer, pool, "motion_blur_halve.frag", "motion_blur.frag",
                                error)) {
        return false;
    }
    glProgramUniform1f(pass->layer.gather_program, UNIFORM_MOST_TAPS, (float)most_taps);
    return true;
}

MotionBlurTargets motion_blur_targets_create(GpuPool *pool, PixelSize view_size) {
    BlurLayerTargets blur = blur_layer_targets_create(pool, view_size, REACH_SHARE, GL_RGBA16F);
    PixelSize size = blur.layer.target.size;
    GLuint outputs[] = {blur.layer.texture,
                        screen_texture_create(pool, size, GL_RG16F, "short streaks")};
    blur.layer.target = target_create(pool, size, outputs, COUNT_OF(outputs), 0);
    return (MotionBlurTargets){blur, outputs[1]};
}

/* A box with no room in it gives zeros, which put no place inside. */
static Mat4 places_to_subject(const Viewpoint *viewpoint) {
    Box bounds = viewpoint->camera.subject_bounds;
    Vec3 half_size = v3_scale(box_size(bounds), 0.5f);
    if (glms_vec3_min(half_size) <= 0) {
        return (Mat4){0};
    }
    Pose pose = viewpoint->camera.subject_pose;
    pose.position = v3_sub(pose_point(pose, box_centre(bounds)), viewpoint->eye);
    return glms_mat4_inv(glms_scale(pose_matrix(pose), half_size));
}

void motion_blur_pass_draw(const MotionBlurPass *pass, Gpu *gpu, const MotionBlurInputs *inputs,
                           const MotionBlurTargets *targets) {
    if (inputs->step_s < LEAST_STEP_S && !gpu->rehearsing) {
        const float clear[4] = {0};
        target_bind(targets->blur.layer.target);
        glClearBufferfv(GL_COLOR, 0, clear);
        glClearBufferfv(GL_COLOR, 1, clear);
        return;
    }
    GLuint halve = pass->layer.halve_program;
    Mat4 to_subject = places_to_subject(inputs->viewpoint);
    glProgramUniform1f(halve, UNIFORM_SHUTTER_FRAMES,
                       SPIN_SHUTTER_S / greater(inputs->step_s, LEAST_STEP_S));
    glProgramUniform1f(halve, UNIFORM_LONGEST_TEXELS, 2 * (float)targets->blur.tile_texels);
    glProgramUniformMatrix4fv(halve, UNIFORM_TO_SUBJECT, 1, GL_FALSE, to_subject.raw[0]);
    blur_layer_pass_draw(&pass->layer, gpu, inputs->gbuffer, inputs->light, &targets->blur);
}
