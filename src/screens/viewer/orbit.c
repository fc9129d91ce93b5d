#include "screens/viewer/orbit.h"

#include "view/camera.h"

#define FOV_DEG 30.0f
#define LOWEST_EYE_M 0.12f
#define HORIZON_BLUR_SHARE 0.009f

/* The side of the target that is seen, which is framed and in focus, is this share of the way. */
#define FOCUS_SHARE 0.9f

/* A view narrower than this widens its lens, to keep the car's ends. */
#define NARROWEST_ASPECT 1.6f

#define CAR_DISTANCE_LENGTHS 1.7f
#define CAR_DISTANCE_HEIGHTS 3.9f
#define CORNER_DISTANCE_RADII 7.5f
#define MODEL_DISTANCE_DIAGONALS 1.85f
#define TRACK_DISTANCE_DIAGONALS 1.6f
#define ROAD_DISTANCE_M 70.0f

/* Shares of the distance at which the whole fits. */
#define NEAREST_SHARE 0.04f
#define NEAREST_TO_TRACK_M 3.0f
#define FURTHEST_SHARE 3.0f

/* A corner is the wheel and its suspension, so its middle is in from the hub and above it. */
#define CORNER_TRACK_SHARE 0.75f
#define CORNER_RISE_RADII 0.3f

const char *const ORBIT_TARGET_NAMES[ORBIT_TARGET_COUNT + 1] = {"car", "FL", "FR", "RL", "RR"};

static bool follows_road(const Orbit *orbit, const Showpiece *piece) {
    return piece->kind == SHOWPIECE_TRACK && orbit->along_m >= 0;
}

static float whole_distance_m(const Showpiece *piece) {
    Vec3 size = v3_scale(box_size(piece->bounds), 1 / piece->scale);
    if (piece->kind == SHOWPIECE_CAR) {
        return greater(CAR_DISTANCE_LENGTHS * size.z, CAR_DISTANCE_HEIGHTS * size.y);
    }
    return v3_length(size) *
           (piece->kind == SHOWPIECE_TRACK ? TRACK_DISTANCE_DIAGONALS : MODEL_DISTANCE_DIAGONALS);
}

OrbitRange orbit_range(const Orbit *orbit, const Showpiece *piece) {
    float whole_m = greater(whole_distance_m(piece), FLT_EPSILON);
    OrbitRange range = {NEAREST_SHARE * whole_m, whole_m, FURTHEST_SHARE * whole_m};
    if (piece->kind == SHOWPIECE_TRACK) {
        range.nearest_m = NEAREST_TO_TRACK_M;
        range.fitting_m = follows_road(orbit, piece) ? ROAD_DISTANCE_M : whole_m;
    } else if (piece->kind == SHOWPIECE_CAR && orbit->target != ORBIT_CAR) {
        range.fitting_m = CORNER_DISTANCE_RADII * piece->car.shape.wheel_radius_m;
    }
    return range;
}

void orbit_fit(Orbit *orbit, const Showpiece *piece) {
    orbit->distance_m = orbit_range(orbit, piece).fitting_m;
    orbit->shift_m = v3(0, 0, 0);
}

void orbit_turn(Orbit *orbit, float bearing_deg, float elevation_deg) {
    orbit->bearing_deg = remainderf(orbit->bearing_deg + bearing_deg, 360);
    orbit->elevation_deg =
        clamp(orbit->elevation_deg + elevation_deg, ORBIT_LOWEST_DEG, ORBIT_HIGHEST_DEG);
}

void orbit_zoom(Orbit *orbit, const Showpiece *piece, float nearer_by_factor) {
    OrbitRange range = orbit_range(orbit, piece);
    orbit->distance_m =
        clamp(orbit->distance_m / nearer_by_factor, range.nearest_m, range.furthest_m);
}

static float heading_rad(const Orbit *orbit, const Showpiece *piece) {
    float road_rad =
        follows_road(orbit, piece)
            ? v3_heading_rad(road_sample_at(&piece->track.road, orbit->along_m).forward)
            : 0;
    return road_rad + radians(orbit->bearing_deg);
}

/* Over a track it keeps its height, so that it does not go underground. */
void orbit_slide(Orbit *orbit, const Showpiece *piece, float fov_rad, Vec2 shares) {
    float height_m = 2 * tanf(fov_rad / 2) * orbit->distance_m * piece->scale;
    Vec3 back = v3_from_heading(heading_rad(orbit, piece));
    Vec3 up = glms_vec3_negate(back);
    if (piece->kind != SHOWPIECE_TRACK) {
        float elevation_rad = radians(orbit->elevation_deg);
        up = v3_add_scaled(v3_scale(up, sinf(elevation_rad)), V3_UP, cosf(elevation_rad));
    }
    Vec3 way = v3_add_scaled(v3_scale(v3_cross(back, V3_UP), shares.x), up, shares.y);
    orbit->shift_m = v3_add_scaled(orbit->shift_m, way, height_m);
}

/* It is fixed over the ground, so that the body is seen to rise and fall. */
static Vec3 car_point(OrbitTarget target, const CarShape *shape) {
    float radius_m = shape->wheel_radius_m;
    if (target == ORBIT_CAR) {
        Vec3 middle = v3_lerp(shape->hubs[WHEEL_FL], shape->hubs[WHEEL_RR], 0.5f);
        float roof_m = shape->bounds.high.y - middle.y + radius_m;
        return v3(middle.x, (roof_m - radius_m / 2) / 2, middle.z);
    }
    Vec3 hub = shape->hubs[target - ORBIT_WHEELS];
    return v3(hub.x * CORNER_TRACK_SHARE, radius_m * (1 + CORNER_RISE_RADII), hub.z);
}

static Vec3 target_point(const Orbit *orbit, const Showpiece *piece) {
    if (follows_road(orbit, piece)) {
        return road_sample_at(&piece->track.road, orbit->along_m).centre;
    }
    return piece->kind == SHOWPIECE_CAR ? car_point(orbit->target, &piece->car.shape)
                                        : box_centre(piece->bounds);
}

RenderCamera orbit_camera(const Orbit *orbit, const Showpiece *piece, float aspect, Vec2 hidden) {
    Vec3 target = v3_add(target_point(orbit, piece), orbit->shift_m);
    float elevation_rad = radians(orbit->elevation_deg);
    float distance_m = orbit->distance_m * piece->scale;
    Vec3 eye = v3_add_scaled(target, v3_from_heading(heading_rad(orbit, piece)),
                             distance_m * cosf(elevation_rad));
    float ground_m = piece->kind == SHOWPIECE_TRACK
                         ? track_ground_height_m(&piece->track, eye.x, eye.z) + NEAREST_TO_TRACK_M
                         : 0;
    eye.y = greater(eye.y + distance_m * sinf(elevation_rad), ground_m + LOWEST_EYE_M);

    float widening = greater(NARROWEST_ASPECT / (aspect * (1 - hidden.x)), 1 / (1 - hidden.y));
    float half_height = tanf(radians(FOV_DEG) / 2) * widening;
    Vec3 forward = v3_unit(v3_sub(target, eye));
    Vec3 left = v3_unit(v3_cross(V3_UP, forward));

    /* A step aside keeps the horizon level, where a turn would tilt it. */
    float aside_m = hidden.x * aspect * half_height * FOCUS_SHARE * v3_distance(eye, target);
    Pose pose = {v3_add_scaled(eye, left, aside_m), quat_facing(forward, v3_cross(forward, left))};
    pose.rotation = glms_quat_mul(glms_quatv(atanf(hidden.y * half_height), left), pose.rotation);
    RenderCamera camera = {pose, .fov_rad = 2 * atanf(half_height)};
    if (piece->kind != SHOWPIECE_TRACK) {
        camera_focus(&camera, v3_lerp(eye, target, FOCUS_SHARE), HORIZON_BLUR_SHARE);
    }
    return camera;
}
