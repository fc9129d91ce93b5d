#include "view/finish_camera.h"

#define FIRST_BEARING_RAD radians(-50) /* from straight ahead of the car */
#define CIRCLING_RADPS 0.2f
#define LOOKING_DOWN_RAD radians(7)
#define HEIGHT_LAG_S 0.25f
#define MOST_HEIGHT_LAG_M 0.6f
#define CLEARING_LAG_S 0.6f

#define FOV_RAD radians(38)
#define MOST_FOV_RAD radians(62)
#define MOST_SPAN_RAD radians(32) /* of the car, in a window that has room for more */
#define MARGIN_SHARE 1.1f
#define HORIZON_BLUR_SHARE 0.016f

/* No other camera's take is below zero. */
#define TAKE (-1)

/* The angles from straight ahead between which the car is to be seen; right is above zero. */
static Range free_angles_rad(float fov_rad, float aspect, float free_from) {
    float half_width = tanf(fov_rad / 2) * aspect;
    float left_rad = atanf((2 * free_from - 1) * half_width);
    return (Range){left_rad, lesser(atanf(half_width), left_rad + MOST_SPAN_RAD)};
}

static void follow(FinishCamera *camera, Pose pose, float step_s) {
    if (!camera->placed) {
        float heading_rad = v3_heading_rad(axes_of(pose.rotation).forward);
        *camera = (FinishCamera){true, heading_rad + FIRST_BEARING_RAD, pose.position.y, 1};
    }
    camera->bearing_rad = angle_wrap(camera->bearing_rad + CIRCLING_RADPS * step_s);
    camera->height_m =
        clamp(lerp(camera->height_m, pose.position.y, lag_share(HEIGHT_LAG_S, step_s)),
              pose.position.y - MOST_HEIGHT_LAG_M, pose.position.y + MOST_HEIGHT_LAG_M);
}

/* It ducks in at once, and eases back out. Where a wall leaves no room, it rises over the car. */
static Vec3 clear_eye(FinishCamera *camera, const CameraSubject *subject, Vec3 aim,
                      float distance_m, float step_s) {
    Vec3 out = v3_add_scaled(v3_from_heading(camera->bearing_rad), V3_UP, tanf(LOOKING_DOWN_RAD));
    Vec3 wanted = v3_add_scaled(aim, v3_unit(out), distance_m);
    camera->clear_share = lesser(camera_clear_share(subject->ground, aim, wanted),
                                 lerp(camera->clear_share, 1, lag_share(CLEARING_LAG_S, step_s)));
    float lacking_m = box_size(subject->model->shape.bounds).z - camera->clear_share * distance_m;
    return v3_add_scaled(v3_lerp(aim, wanted, camera->clear_share), V3_UP, greater(lacking_m, 0));
}

RenderCamera finish_camera_step(FinishCamera *camera, const CameraSubject *subject, float step_s,
                                float aspect, float free_from) {
    Box bounds = subject->model->shape.bounds;
    Pose pose = subject->car->pose;
    follow(camera, pose, step_s);
    Vec3 aim = pose_point(pose, box_centre(bounds));
    aim.y += camera->height_m - pose.position.y;

    float radius_m = MARGIN_SHARE * v3_length(v3_flat(box_size(bounds))) / 2;
    Range angles = free_angles_rad(FOV_RAD, aspect, free_from);
    float distance_m = radius_m / sinf((angles.high - angles.low) / 2);
    Vec3 eye = clear_eye(camera, subject, aim, distance_m, step_s);

    float fov_rad = lesser(FOV_RAD * distance_m / v3_distance(aim, eye), MOST_FOV_RAD);
    angles = free_angles_rad(fov_rad, aspect, free_from);
    Vec3 to_car = v3_unit(v3_sub(aim, eye));
    Vec3 left = v3_from_heading(camera->bearing_rad - PI / 2);
    Vec3 forward = v3_unit(v3_add_scaled(to_car, left, tanf((angles.low + angles.high) / 2)));
    Vec3 level_up = v3_unit(v3_add_scaled(V3_UP, forward, -forward.y));

    RenderCamera view = {{eye, quat_facing(forward, level_up)},
                         fov_rad,
                         .take = TAKE,
                         .subject_pose = pose,
                         .subject_bounds = bounds};
    camera_focus(&view, v3_add_scaled(aim, to_car, -radius_m / 2), HORIZON_BLUR_SHARE);
    return view;
}
