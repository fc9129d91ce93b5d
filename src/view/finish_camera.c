#include "view/finish_camera.h"

#define FIRST_BEARING_RAD radians(-50) /* from straight ahead of the car */
#define CIRCLING_RADPS 0.2f
#define HEIGHT_LAG_S 0.25f
#define MOST_HEIGHT_LAG_M 0.6f
#define CLEARING_LAG_S 0.6f

/* In the car's lengths. */
#define DISTANCE_LENGTHS 2.1f
#define ABOVE_LENGTHS 0.25f
#define FRAMED_LENGTHS 1.25f /* across the free part of the picture */
#define LEAST_FRAMED_HEIGHT_LENGTHS 1.05f

#define MOST_FOV_DEG 62.0f
#define HORIZON_BLUR_SHARE 0.016f

/* No other camera's take is below zero. */
#define TAKE (-1)

static float length_of(const CameraSubject *subject) {
    return box_size(subject->model->shape.bounds).z;
}

static Vec3 aim_of(const FinishCamera *camera, const CameraSubject *subject) {
    Vec3 aim = subject->car->pose.position;
    aim.y = camera->height_m + box_centre(subject->model->shape.bounds).y;
    return aim;
}

static Vec3 wanted_eye(const FinishCamera *camera, const CameraSubject *subject) {
    Vec3 eye = v3_add_scaled(aim_of(camera, subject), v3_from_heading(camera->bearing_rad),
                             DISTANCE_LENGTHS * length_of(subject));
    return v3_add_scaled(eye, V3_UP, ABOVE_LENGTHS * length_of(subject));
}

void finish_camera_follow(FinishCamera *camera, const CameraSubject *subject, float step_s) {
    Pose pose = subject->car->pose;
    if (!camera->placed) {
        float heading_rad = v3_heading_rad(axes_of(pose.rotation).forward);
        *camera = (FinishCamera){true, heading_rad + FIRST_BEARING_RAD, pose.position.y, 1};
    }
    camera->bearing_rad = angle_wrap(camera->bearing_rad + CIRCLING_RADPS * step_s);
    camera->height_m =
        clamp(lerp(camera->height_m, pose.position.y, lag_share(HEIGHT_LAG_S, step_s)),
              pose.position.y - MOST_HEIGHT_LAG_M, pose.position.y + MOST_HEIGHT_LAG_M);

    float clear =
        camera_clear_share(subject->ground, aim_of(camera, subject), wanted_eye(camera, subject));
    camera->clear_share =
        lesser(clear, lerp(camera->clear_share, 1, lag_share(CLEARING_LAG_S, step_s)));
}

RenderCamera finish_camera_look(const FinishCamera *camera, const CameraSubject *subject,
                                float aspect, float free_from) {
    Vec3 aim = aim_of(camera, subject);
    Vec3 wanted = wanted_eye(camera, subject);
    float length_m = length_of(subject);

    /* Where a wall leaves no room, it rises over the car rather than come inside it. */
    Vec3 eye = v3_lerp(aim, wanted, camera->clear_share);
    eye.y += greater(length_m - v3_distance(aim, eye), 0);

    float framed_m = length_m * greater(FRAMED_LENGTHS / ((1 - free_from) * aspect),
                                        LEAST_FRAMED_HEIGHT_LENGTHS);
    float half_height =
        lesser(framed_m / 2 / v3_distance(aim, eye), tanf(radians(MOST_FOV_DEG) / 2));
    Vec3 to_car = v3_unit(v3_sub(aim, eye));
    Vec3 left = v3_from_heading(camera->bearing_rad - PI / 2);
    Vec3 forward = v3_unit(v3_add_scaled(to_car, left, free_from * half_height * aspect));
    Vec3 up = v3_unit(v3_cross(to_car, left));

    RenderCamera view = {
        .pose = {eye, quat_facing(forward, up)},
        .fov_rad = 2 * atanf(half_height),
        .take = TAKE,
        .subject_pose = subject->car->pose,
    };
    camera_focus(&view, v3_add_scaled(aim, to_car, -length_m / 4), HORIZON_BLUR_SHARE);
    return view;
}
