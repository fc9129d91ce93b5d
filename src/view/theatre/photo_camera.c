#include "view/theatre/photo_camera.h"

#define MOST_TILT_RAD radians(88)
#define CLEARANCE_M 0.25f
#define FIRST_BLUR 0.3f

/* As camera_focus takes it. */
#define MOST_BLUR_SHARE 0.035f

static Vec3 middle_of(const CameraSubject *subject) {
    Box bounds = subject->model->shape.bounds;
    return pose_point(subject->car->pose, v3_lerp(bounds.low, bounds.high, 0.5f));
}

static float car_heading_rad(const CameraSubject *subject) {
    return v3_heading_rad(axes_of(subject->car->pose.rotation).forward);
}

static Vec3 direction_of(float heading_rad, float tilt_rad) {
    return v3_add_scaled(v3_scale(v3_from_heading(heading_rad), cosf(tilt_rad)), V3_UP,
                         sinf(tilt_rad));
}

static float tilt_of(Vec3 way) {
    return clamp(atan2f(way.y, v3_length(v3_flat(way))), -MOST_TILT_RAD, MOST_TILT_RAD);
}

static void take_bearings(PhotoCamera *camera) {
    Vec3 out = v3_sub(camera->eye, middle_of(&camera->subject));
    camera->bearing_deg =
        degrees(angle_wrap(v3_heading_rad(out) - car_heading_rad(&camera->subject)));
    camera->elevation_deg = degrees(tilt_of(out));
    camera->distance_m = v3_length(out);
}

/* For a view with no perspective, the lens that spans as much at the car. */
static float fov_rad_of(const CameraSubject *subject, const RenderCamera *view) {
    float height_m = view->pose.position.y - subject->car->pose.position.y;
    return view->ortho_height_m > 0 ? 2 * atan2f(view->ortho_height_m / 2, height_m)
                                    : view->fov_rad;
}

static bool is_in_car(const CameraSubject *subject, Vec3 eye) {
    Axes axes = axes_of(subject->car->pose.rotation);
    Vec3 local = axes_to_local(&axes, v3_sub(eye, subject->car->pose.position));
    return box_overlaps(&subject->model->shape.bounds, &(Box){local, local});
}

/* From inside the car, keeping that sharp would blur all that there is to see. */
PhotoCamera photo_camera_create(const CameraSubject *subject, const RenderCamera *from) {
    Axes axes = axes_of(from->pose.rotation);
    bool looks_down = from->ortho_height_m > 0;
    PhotoCamera camera = {*subject,
                          .subject_bounds = from->subject_bounds,
                          .eye = from->pose.position,
                          .heading_rad = v3_heading_rad(looks_down ? axes.up : axes.forward),
                          .tilt_rad = tilt_of(axes.forward),
                          .fov_deg = degrees(fov_rad_of(subject, from)),
                          .blur = is_in_car(subject, from->pose.position) ? 0 : FIRST_BLUR};
    take_bearings(&camera);
    return camera;
}

static Vec3 as_far_as_clear(const Ground *ground, Vec3 from, Vec3 to) {
    float length_m = v3_distance(from, to);
    if (length_m == 0) {
        return from;
    }
    Vec3 way = v3_unit(v3_sub(to, from));
    float clear = ground_cast_ray(ground, from, v3_add_scaled(to, way, CLEARANCE_M));
    return v3_add_scaled(from, way, greater(clear * (length_m + CLEARANCE_M) - CLEARANCE_M, 0));
}

static void stay_off_the_ground(PhotoCamera *camera) {
    GroundTouch touch;
    Vec3 *eye = &camera->eye;
    if (ground_touch_point(camera->subject.ground, *eye, eye->y, CLEARANCE_M, &touch)) {
        eye->y += CLEARANCE_M + touch.depth_m;
    }
}

void photo_camera_orbit(PhotoCamera *camera) {
    Vec3 middle = middle_of(&camera->subject);
    Vec3 out = direction_of(car_heading_rad(&camera->subject) + radians(camera->bearing_deg),
                            radians(camera->elevation_deg));
    camera->eye = as_far_as_clear(camera->subject.ground, middle,
                                  v3_add_scaled(middle, out, camera->distance_m));
    stay_off_the_ground(camera);
    Vec3 back = v3_sub(middle, camera->eye);
    camera->heading_rad = v3_heading_rad(back);
    camera->tilt_rad = tilt_of(back);
}

void photo_camera_fly(PhotoCamera *camera, Vec3 move_m, float left_rad, float up_rad) {
    camera->heading_rad = angle_wrap(camera->heading_rad + left_rad);
    camera->tilt_rad = clamp(camera->tilt_rad + up_rad, -MOST_TILT_RAD, MOST_TILT_RAD);

    /* One way at a time, so that it slides along what is in its way. */
    Vec3 ways[] = {v3_from_heading(camera->heading_rad + PI / 2), V3_UP,
                   direction_of(camera->heading_rad, camera->tilt_rad)};
    Vec3 middle = middle_of(&camera->subject);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Vec3 to = v3_add_scaled(camera->eye, ways[i], move_m.raw[i]);
        if (v3_distance(to, middle) < greater(PHOTO_REACH_M, v3_distance(camera->eye, middle))) {
            camera->eye = as_far_as_clear(camera->subject.ground, camera->eye, to);
        }
    }
    stay_off_the_ground(camera);
    take_bearings(camera);
}

RenderCamera photo_camera_look(const PhotoCamera *camera) {
    Vec3 forward = direction_of(camera->heading_rad, camera->tilt_rad);
    Vec3 left = v3_from_heading(camera->heading_rad + PI / 2);
    float roll_rad = radians(camera->roll_deg);
    Vec3 up =
        v3_add_scaled(v3_scale(v3_cross(forward, left), cosf(roll_rad)), left, -sinf(roll_rad));
    RenderCamera view = {{camera->eye, quat_facing(forward, up)},
                         .fov_rad = radians(camera->fov_deg),
                         .take = camera->take,
                         .exposure_stops = camera->exposure_stops,
                         .subject_pose = camera->subject.car->pose,
                         .subject_bounds = camera->subject_bounds};
    Vec3 sharp = camera->focus_m > 0 ? v3_add_scaled(camera->eye, forward, camera->focus_m)
                                     : camera_near_side(&camera->subject, camera->eye);
    camera_focus(&view, sharp, MOST_BLUR_SHARE * camera->blur);
    return view;
}
