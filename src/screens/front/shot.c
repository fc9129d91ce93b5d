#include "screens/front/shot.h"

#include "view/camera.h"

#include <assert.h>

static_assert(offsetof(Shot, sway) + sizeof(float) == sizeof(((Shot *)0)->values),
              "each member must glide");

/* Two lags in a row ease both out of a shot and into the next. */
#define LAG_S 0.17f

#define SWAY_DEG 9.0f
#define SWAY_S 36.0f
#define LOWEST_EYE_M 0.3f

#define HORIZON_BLUR_SHARE 0.011f
#define HAZY_BLUR_SHARE 0.022f

/* Shares of the way to the target. */
#define SHARP_FOCUS 0.88f
#define HAZY_FOCUS 0.2f

void shot_glide(ShotGlide *glide, const Shot *wanted, float step_s) {
    float share = glide->age_s > 0 ? lag_share(LAG_S, step_s) : 1;
    for (int i = 0; i < COUNT_OF(wanted->values); i++) {
        glide->leading.values[i] = lerp(glide->leading.values[i], wanted->values[i], share);
        glide->shown.values[i] = lerp(glide->shown.values[i], glide->leading.values[i], share);
    }
    glide->age_s += step_s;
}

static Vec3 direction_of(float heading_rad, float rise_rad) {
    return v3_add_scaled(v3_scale(v3_from_heading(heading_rad), cosf(rise_rad)), V3_UP,
                         sinf(rise_rad));
}

RenderCamera shot_camera(const ShotGlide *glide, const Gui *gui) {
    const Shot *shot = &glide->shown;
    float sway_deg = shot->sway * SWAY_DEG * sinf(2 * PI * glide->age_s / SWAY_S);
    float bearing_rad = radians(shot->bearing_deg + sway_deg);
    Vec3 target = v3(shot->target_x_m, shot->target_y_m, shot->target_z_m);
    Vec3 eye = v3_add_scaled(target, direction_of(bearing_rad, radians(shot->elevation_deg)),
                             shot->distance_m);
    eye.y = greater(eye.y, LOWEST_EYE_M);

    /* The lens follows the page, so that the car keeps clear of the words in any window. */
    float focal_px = shot->distance_m * shot->units_per_m * gui->unit_px;
    Vec2 off_px =
        glms_vec2_sub(gui_point_px(gui, shot->page_x, shot->page_y), rect_centre(gui->window));
    float rise_rad = asinf((target.y - eye.y) / shot->distance_m) + atanf(off_px.y / focal_px);
    Vec3 forward = direction_of(bearing_rad + PI + atanf(off_px.x / focal_px), rise_rad);
    Vec3 left = v3_unit(v3_cross(V3_UP, forward));

    RenderCamera camera = {{eye, quat_facing(forward, v3_cross(forward, left))},
                           .fov_rad = 2 * atanf(gui->window.height / 2 / focal_px)};
    camera_focus(&camera, v3_lerp(eye, target, lerp(SHARP_FOCUS, HAZY_FOCUS, shot->haze)),
                 lerp(HORIZON_BLUR_SHARE, HAZY_BLUR_SHARE, shot->haze));
    return camera;
}
