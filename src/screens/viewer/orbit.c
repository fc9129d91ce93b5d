#include "screens/viewer/orbit.h"

#include "view/camera.h"

#define FOV_DEG 30.0f
#define LOWEST_EYE_M 0.12f
#define HORIZON_BLUR_SHARE 0.009f

/* The lens focuses this share of the way to the target, on the side of it that is seen. */
#define FOCUS_SHARE 0.9f

/* A view narrower than this widens its lens, to keep the car's ends. */
#define NARROWEST_ASPECT 1.5f

#define CAR_DISTANCE_LENGTHS 1.7f
#define CORNER_DISTANCE_RADII 7.5f

/* A corner is the wheel and its suspension, so its middle is in from the hub and above it. */
#define CORNER_TRACK_SHARE 0.75f
#define CORNER_RISE_RADII 0.3f

const char *const ORBIT_TARGET_NAMES[ORBIT_TARGET_COUNT + 1] = {"car", "FL", "FR", "RL", "RR"};

float orbit_fitting_distance_m(OrbitTarget target, const CarShape *shape) {
    if (target != ORBIT_CAR) {
        return CORNER_DISTANCE_RADII * shape->wheel_radius_m;
    }
    float over_tyres_m = shape->wheelbase_m + 2 * shape->wheel_radius_m;
    return CAR_DISTANCE_LENGTHS * greater(box_size(shape->bounds).z, over_tyres_m);
}

void orbit_turn(Orbit *orbit, float bearing_deg, float elevation_deg) {
    orbit->bearing_deg = remainderf(orbit->bearing_deg + bearing_deg, 360);
    orbit->elevation_deg =
        clamp(orbit->elevation_deg + elevation_deg, ORBIT_LOWEST_DEG, ORBIT_HIGHEST_DEG);
}

void orbit_zoom(Orbit *orbit, float nearer_by_factor) {
    orbit->distance_m =
        clamp(orbit->distance_m / nearer_by_factor, ORBIT_NEAREST_M, ORBIT_FURTHEST_M);
}

/* It is fixed over the ground, so that the body is seen to rise and fall. */
static Vec3 target_point(OrbitTarget target, const CarShape *shape) {
    float radius_m = shape->wheel_radius_m;
    if (target == ORBIT_CAR) {
        Vec3 middle = v3_lerp(shape->hubs[WHEEL_FL], shape->hubs[WHEEL_RR], 0.5f);
        float roof_m = shape->bounds.high.y - middle.y + radius_m;
        return v3(middle.x, (roof_m - radius_m / 2) / 2, middle.z);
    }
    Vec3 hub = shape->hubs[target - ORBIT_WHEELS];
    return v3(hub.x * CORNER_TRACK_SHARE, radius_m * (1 + CORNER_RISE_RADII), hub.z);
}

RenderCamera orbit_camera(const Orbit *orbit, const CarShape *shape, float aspect,
                          float hidden_share) {
    Vec3 target = target_point(orbit->target, shape);
    float elevation_rad = radians(orbit->elevation_deg);
    Vec3 eye = v3_add_scaled(target, v3_from_heading(radians(orbit->bearing_deg)),
                             orbit->distance_m * cosf(elevation_rad));
    eye.y = greater(eye.y + orbit->distance_m * sinf(elevation_rad), LOWEST_EYE_M);

    float widening = greater(NARROWEST_ASPECT / (aspect * (1 - hidden_share)), 1);
    float half_height = tanf(radians(FOV_DEG) / 2) * widening;
    Vec3 forward = v3_unit(v3_sub(target, eye));
    Vec3 left = v3_unit(v3_cross(V3_UP, forward));

    /* A step aside keeps the horizon level, where a turn would tilt it. */
    float aside_m = hidden_share * aspect * half_height * v3_distance(eye, target);
    Pose pose = {v3_add_scaled(eye, left, aside_m), quat_facing(forward, v3_cross(forward, left))};
    RenderCamera camera = {pose, .fov_rad = 2 * atanf(half_height)};
    camera_focus(&camera, v3_lerp(eye, target, FOCUS_SHARE), HORIZON_BLUR_SHARE);
    return camera;
}
