#include "view/finish_camera.h"

#define FIRST_BEARING_RAD radians(-50) /* from straight ahead of the car */
#define CIRCLING_RADPS 0.2f
#define LOWEST_RAD radians(12) /* of the camera, as the car sees it */
#define HIGHEST_RAD radians(75)
#define CLIMBING_STEP_RAD radians(11)
#define FORESIGHT_S 1.5f
#define CLIMBING_LAG_S 0.5f
#define HEIGHT_LAG_S 0.25f
#define MOST_HEIGHT_LAG_M 0.6f
#define CLEARING_LAG_S 0.6f

#define FOV_RAD radians(38)
#define USUAL_ASPECT (16.0f / 9) /* a narrower window sees as widely as this */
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

static Vec3 eye_at(Vec3 aim, float distance_m, float bearing_rad, float elevation_rad) {
    Vec3 out = v3_add_scaled(v3_from_heading(bearing_rad), V3_UP, tanf(elevation_rad));
    return v3_add_scaled(aim, v3_unit(out), distance_m);
}

/* The lowest from which the car can be seen, both now and a little further round. */
static float clear_elevation_rad(const Ground *ground, Vec3 aim, float distance_m,
                                 float bearing_rad) {
    float elevation_rad = LOWEST_RAD;
    for (int ahead = 0; ahead <= 1; ahead++) {
        float towards_rad = bearing_rad + (float)ahead * FORESIGHT_S * CIRCLING_RADPS;
        while (elevation_rad < HIGHEST_RAD &&
               camera_clear_share(ground, aim,
                                  eye_at(aim, distance_m, towards_rad, elevation_rad)) < 1) {
            elevation_rad = lesser(elevation_rad + CLIMBING_STEP_RAD, HIGHEST_RAD);
        }
    }
    return elevation_rad;
}

/* It climbs over what is in the way. Until it has, it ducks in at once, and eases back out. */
static Vec3 clear_eye(FinishCamera *camera, const CameraSubject *subject, Vec3 aim,
                      float distance_m, float step_s) {
    camera->elevation_rad =
        lerp(camera->elevation_rad,
             clear_elevation_rad(subject->ground, aim, distance_m, camera->bearing_rad),
             lag_share(CLIMBING_LAG_S, step_s));
    Vec3 wanted = eye_at(aim, distance_m, camera->bearing_rad, camera->elevation_rad);
    camera->clear_share = lesser(camera_clear_share(subject->ground, aim, wanted),
                                 lerp(camera->clear_share, 1, lag_share(CLEARING_LAG_S, step_s)));
    float lacking_m = box_size(subject->model->shape.bounds).z - camera->clear_share * distance_m;
    return v3_add_scaled(v3_lerp(aim, wanted, camera->clear_share), V3_UP, greater(lacking_m, 0));
}

RenderCamera finish_camera_step(FinishCamera *camera, const CameraSubject *subject, float step_s,
                                float aspect, float free_from) {
    Box bounds = subject->model->shape.bounds;
    Pose pose = subject->car->pose;
    if (!camera->placed) {
        camera->bearing_rad = v3_heading_rad(axes_of(pose.rotation).forward) + FIRST_BEARING_RAD;
    }
    float lagging_s = camera->placed ? step_s : INFINITY;
    camera->placed = true;
    camera->bearing_rad = angle_wrap(camera->bearing_rad + CIRCLING_RADPS * step_s);
    camera->height_m =
        clamp(lerp(camera->height_m, pose.position.y, lag_share(HEIGHT_LAG_S, lagging_s)),
              pose.position.y - MOST_HEIGHT_LAG_M, pose.position.y + MOST_HEIGHT_LAG_M);
    Vec3 aim = pose_point(pose, box_centre(bounds));
    aim.y += camera->height_m - pose.position.y;

    float radius_m = MARGIN_SHARE * v3_length(v3_flat(box_size(bounds))) / 2;
    float fov_rad = 2 * atanf(tanf(FOV_RAD / 2) * greater(USUAL_ASPECT / aspect, 1));
    Range angles = free_angles_rad(fov_rad, aspect, free_from);
    float distance_m = radius_m / sinf((angles.high - angles.low) / 2);
    Vec3 eye = clear_eye(camera, subject, aim, distance_m, lagging_s);

    fov_rad = lesser(fov_rad * distance_m / v3_distance(aim, eye), MOST_FOV_RAD);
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
