#include "view/camera.h"

#include "core/hash.h"
#include "view/camera_posts.h"

#define HEADING_LAG_S 0.2f
#define CLIMB_LAG_S 0.45f
#define HEIGHT_LAG_S 0.12f
#define SPEED_LAG_S 0.5f
#define ROLL_LAG_S 0.3f
#define CLEARING_LAG_S 0.4f
#define MOST_HEIGHT_LAG_M 0.9f

/* In a slide the chase camera turns this share of the way to where the car is really going. */
#define SLIDE_FOLLOWING 0.55f
#define SLIDE_FROM_MPS 3.0f
#define SLIDE_FULL_MPS 10.0f
#define LEAN_RAD_PER_G 0.03f
#define CLIMB_FOLLOWING 0.7f
#define UPRIGHT_COSINE 0.7f

#define CHASE_BEHIND_LENGTHS 1.47f
#define CHASE_ABOVE_LENGTHS 0.25f /* so that the road ahead shows over the roof */
#define CHASE_SURGE_S 0.16f
#define CHASE_AIM_AHEAD_M 5.5f
#define CHASE_AIM_HEIGHT_SHARE 0.3f /* of the car's */
#define CHASE_FOV_DEG 52.0f
#define CHASE_FAST_FOV_DEG 64.0f
#define FAST_MPS 50.0f

/* The lens stays this far from ground and walls, so that its near plane does not cut them. */
#define LENS_CLEARANCE_M 0.45f

#define COCKPIT_FOV_DEG 62.0f
#define COCKPIT_DIP 0.11f /* of the line of sight, so that the hands and dials are seen */
#define COCKPIT_GLANCE_RAD radians(13) /* at full lock */
#define COCKPIT_STEADYING 0.4f         /* the share of a sudden pitch that the neck takes out */
#define COCKPIT_SWAY_M v3(0.03f, 0.012f, 0.025f) /* the most, along the car's axes */
#define SIDE_FOV_DEG 36.0f
#define WHEEL_FOV_DEG 58.0f
#define OVERHEAD_SPAN_M 60.0f

#define FRONT_FOV_DEG 34.0f
#define FRONT_BEARING_RAD 0.42f
#define FRONT_AHEAD_LENGTHS 1.9f
#define HELICOPTER_FOV_DEG 27.0f
#define HELICOPTER_BEARING_RAD 2.3f
#define HELICOPTER_OUT_M 26.0f
#define HELICOPTER_UP_M 15.0f
#define HELICOPTER_LAG_S 1.6f

/* Views wider than this lose some height, or their edges would stretch like a fisheye's. */
#define USUAL_ASPECT (16.0f / 9)
#define WIDE_CROPPING 0.2f

/* Mirrors, aerials and suspension reach this far past the hull and the hubs. */
#define SUBJECT_MARGIN_M 0.5f

/* As camera_focus takes them. Those that are driven from show everything sharp. */
static const float HORIZON_BLUR_SHARES[CAMERA_COUNT] = {[CAMERA_SIDE] = 0.017f,
                                                        [CAMERA_WHEEL] = 0.008f,
                                                        [CAMERA_TRACKSIDE] = 0.014f,
                                                        [CAMERA_FRONT] = 0.014f,
                                                        [CAMERA_KERB] = 0.014f};

const char *const DIRECTED_CAMERA_NAMES[CAMERA_COUNT + 2] = {
    "director", "chase", "cockpit", "side",       "wheel", "trackside",
    "overhead", "front", "kerb",    "helicopter", NULL};

static Vec3 chase_pivot(const Camera *camera, const CameraSubject *subject) {
    Vec3 pivot = subject->car->pose.position;
    pivot.y = camera->height_m + subject->model->shape.bounds.high.y;
    return pivot;
}

static Vec3 chase_direction(const Camera *camera) {
    Vec3 direction = v3_from_heading(camera->heading_rad);
    direction.y = camera->climb;
    return v3_scale(v3_unit(direction), camera->looking_back ? -1 : 1);
}

/* Where the camera would be with nothing in its way. */
static Vec3 wanted_eye(const Camera *camera, const CameraSubject *subject) {
    float length_m = box_size(subject->model->shape.bounds).z;
    Vec3 pivot = chase_pivot(camera, subject);
    CameraKind kind = camera_kind_in_use(camera);
    if (kind == CAMERA_HELICOPTER) {
        Vec3 out = v3_from_heading(camera->heading_rad + HELICOPTER_BEARING_RAD);
        return v3_add_scaled(v3_add_scaled(pivot, out, HELICOPTER_OUT_M), V3_UP, HELICOPTER_UP_M);
    }
    if (kind == CAMERA_SIDE || kind == CAMERA_FRONT) {
        float bearing_rad = kind == CAMERA_SIDE ? PI / 2 : FRONT_BEARING_RAD;
        float out_m = (kind == CAMERA_SIDE ? 1.6f : FRONT_AHEAD_LENGTHS) * length_m;
        Vec3 eye = v3_add_scaled(pivot, v3_from_heading(camera->heading_rad + bearing_rad), out_m);
        eye.y = camera->height_m + LENS_CLEARANCE_M;
        eye.y += kind == CAMERA_FRONT ? LENS_CLEARANCE_M + greater(camera->climb, 0) * out_m : 0;
        return eye;
    }
    float behind_m = CHASE_BEHIND_LENGTHS * length_m + CHASE_SURGE_S * camera->surge_mps;
    Vec3 eye = v3_add_scaled(pivot, chase_direction(camera), -behind_m);
    eye.y += CHASE_ABOVE_LENGTHS * length_m;
    return eye;
}

float camera_clear_share(const Ground *ground, Vec3 from, Vec3 to) {
    Vec3 out = v3_unit(v3_sub(to, from));
    Vec3 aside = v3_unit(v3_cross(V3_UP, out));
    Vec3 feelers[] = {out, aside, glms_vec3_negate(aside), v3(0, -1, 0), V3_UP};
    float share = 1;
    for (int i = 0; i < COUNT_OF(feelers); i++) {
        Vec3 end = v3_add_scaled(to, feelers[i], LENS_CLEARANCE_M);
        float reached = ground_cast_ray(ground, from, end);
        if (reached < 1) {
            share = lesser(share, reached - LENS_CLEARANCE_M / v3_distance(from, to));
        }
    }
    return greater(share, 0);
}

static float followed_heading_rad(const CarFrame *car, Axes axes) {
    float speed_mps = v3_length(v3_flat(car->velocity_mps));
    float facing_rad = v3_heading_rad(axes.forward);
    float slide_rad = angle_wrap(v3_heading_rad(car->velocity_mps) - facing_rad);

    /* The sine lets go again as the car turns right round, so backing up does not swing it. */
    return facing_rad +
           SLIDE_FOLLOWING * sinf(slide_rad) * ramp(SLIDE_FROM_MPS, SLIDE_FULL_MPS, speed_mps);
}

/* A camera's kind may change while its race stands still, so the post that it holds may be stale.
 */
static CameraPost post_of(const Camera *camera, const CameraSubject *subject) {
    int number = camera_post_for(camera->kind, subject);
    if (camera->post.kind == camera->kind && camera->post.number == number) {
        return camera->post;
    }
    return (CameraPost){camera->kind, number, camera_post_eye(camera->kind, subject, number)};
}

void camera_follow(Camera *camera, const CameraSubject *subject, float step_s) {
    const CarFrame *car = subject->car;
    if (!camera->placed || camera->resets != car->resets) {
        *camera = (Camera){camera->kind, camera->looking_back, camera->post, .placed = true,
                           .resets = car->resets};
        step_s = INFINITY;
    }
    shake_advance(&camera->shake, step_s);
    helmet_advance(&camera->head, car, step_s);
    if (camera_stands_still(camera->kind)) {
        camera->post = post_of(camera, subject);
    }
    Axes axes = axes_of(car->pose.rotation);
    float speed_mps = v3_length(car->velocity_mps);

    /* A tumbling car points nowhere in particular, so the camera holds its course. */
    float upright = isinf(step_s) ? 1 : ramp(0, UPRIGHT_COSINE, axes.up.y);
    float turn_rad = angle_wrap(followed_heading_rad(car, axes) - camera->heading_rad);
    float heading_lag_s = camera->kind == CAMERA_HELICOPTER ? HELICOPTER_LAG_S : HEADING_LAG_S;
    camera->heading_rad += turn_rad * lag_share(heading_lag_s, step_s) * upright;
    camera->climb = lerp(camera->climb, axes.forward.y * upright * CLIMB_FOLLOWING,
                         lag_share(CLIMB_LAG_S, step_s));

    float height_m = car->pose.position.y;
    camera->height_m = clamp(lerp(camera->height_m, height_m, lag_share(HEIGHT_LAG_S, step_s)),
                             height_m - MOST_HEIGHT_LAG_M, height_m + MOST_HEIGHT_LAG_M);
    camera->speed_mps = lerp(camera->speed_mps, speed_mps, lag_share(SPEED_LAG_S, step_s));
    camera->surge_mps = clamp(speed_mps - camera->speed_mps, -SLIDE_FROM_MPS, SLIDE_FROM_MPS);

    float cornering_g = clamp(car->spin_radps.y * speed_mps / GRAVITY_MPS2, -1, 1);
    camera->roll_rad =
        lerp(camera->roll_rad, LEAN_RAD_PER_G * cornering_g, lag_share(ROLL_LAG_S, step_s));

    /* It ducks in at once, and eases back out. */
    float clear =
        camera_clear_share(subject->ground, car->pose.position, wanted_eye(camera, subject));
    camera->clear_share =
        lesser(clear, lerp(camera->clear_share, 1, lag_share(CLEARING_LAG_S, step_s)));
}

static RenderCamera looking_at(Vec3 eye, Vec3 target, Vec3 up, float fov_deg) {
    Vec3 forward = v3_unit(v3_sub(target, eye));
    Vec3 square_up = v3_unit(v3_add_scaled(up, forward, -v3_dot(up, forward)));
    return (RenderCamera){{eye, quat_facing(forward, square_up)}, .fov_rad = radians(fov_deg)};
}

static Vec3 clear_eye(const Camera *camera, const CameraSubject *subject) {
    return v3_lerp(subject->car->pose.position, wanted_eye(camera, subject), camera->clear_share);
}

static RenderCamera chase_view(const Camera *camera, const CameraSubject *subject) {
    Vec3 direction = chase_direction(camera);
    Vec3 target = v3_add_scaled(chase_pivot(camera, subject), direction, CHASE_AIM_AHEAD_M);
    target.y -= (1 - CHASE_AIM_HEIGHT_SHARE) * subject->model->shape.bounds.high.y;
    Vec3 up = v3_add_scaled(V3_UP, v3_cross(V3_UP, direction), camera->roll_rad);
    float fov_deg = lerp(CHASE_FOV_DEG, CHASE_FAST_FOV_DEG, ramp(0, FAST_MPS, camera->speed_mps));
    return looking_at(clear_eye(camera, subject), target, up, fov_deg);
}

/* A head in the car. It is thrown about a little, looks where it steers, and keeps itself half
 * level. */
static RenderCamera cockpit_view(const Camera *camera, const CameraSubject *subject) {
    Pose pose = subject->car->pose;
    Axes axes = axes_of(pose.rotation);
    Vec3 thrown = v3_mul(helmet_sway(&camera->head), COCKPIT_SWAY_M);
    Vec3 eye = pose_point(pose, v3_add(subject->model->shape.eye, thrown));

    float upright = saturate(axes.up.y);
    float jolt = camera->climb / CLIMB_FOLLOWING - axes.forward.y;
    Vec3 sight = v3_from_heading(-COCKPIT_GLANCE_RAD * camera->head.steer);
    sight.y = COCKPIT_STEADYING * upright * jolt - COCKPIT_DIP;
    return looking_at(eye, v3_add(eye, axes_to_world(&axes, sight)),
                      v3_add_scaled(axes.up, V3_UP, upright), COCKPIT_FOV_DEG);
}

/* Beside and behind the front left wheel, where its suspension can be seen at work. */
static RenderCamera wheel_view(const CameraSubject *subject) {
    const CarShape *shape = &subject->model->shape;
    const Vec3 from_hub = {{1.1f, 1.6f, -3.6f}};
    const Vec3 aim_from_hub = {{-0.6f, 0.5f, 1}};
    Pose pose = subject->car->pose;
    Vec3 eye = v3_add_scaled(shape->hubs[WHEEL_FL], from_hub, shape->wheel_radius_m);
    Vec3 target = v3_add_scaled(shape->hubs[WHEEL_FL], aim_from_hub, shape->wheel_radius_m);
    return looking_at(pose_point(pose, eye), pose_point(pose, target), axes_of(pose.rotation).up,
                      WHEEL_FOV_DEG);
}

static RenderCamera post_view(const Camera *camera, const CameraSubject *subject) {
    Vec3 target = subject->car->pose.position;
    Vec3 eye = post_of(camera, subject).eye;
    return looking_at(eye, target, V3_UP,
                      camera_post_fov_deg(camera->kind, v3_distance(eye, target)));
}

static RenderCamera overhead_view(const Camera *camera, const CameraSubject *subject) {
    Vec3 forward = v3_from_heading(camera->heading_rad);
    Vec3 target = v3_add_scaled(subject->car->pose.position, forward, OVERHEAD_SPAN_M / 4);
    RenderCamera view = looking_at(v3_add_scaled(target, V3_UP, 2 * OVERHEAD_SPAN_M), target,
                                   forward, CHASE_FOV_DEG);
    view.ortho_height_m = OVERHEAD_SPAN_M;
    return view;
}

static RenderCamera view_of(const Camera *camera, const CameraSubject *subject) {
    Vec3 car = subject->car->pose.position;
    switch (camera_kind_in_use(camera)) {
    case CAMERA_COCKPIT:
        return cockpit_view(camera, subject);
    case CAMERA_SIDE:
        return looking_at(clear_eye(camera, subject), car, V3_UP, SIDE_FOV_DEG);
    case CAMERA_FRONT:
        return looking_at(clear_eye(camera, subject), v3_add_scaled(car, V3_UP, LENS_CLEARANCE_M),
                          V3_UP, FRONT_FOV_DEG);
    case CAMERA_HELICOPTER:
        return looking_at(clear_eye(camera, subject), car, V3_UP,
                          HELICOPTER_FOV_DEG / greater(camera->clear_share, 0.4f));
    case CAMERA_WHEEL:
        return wheel_view(subject);
    case CAMERA_TRACKSIDE:
    case CAMERA_KERB:
        return post_view(camera, subject);
    case CAMERA_OVERHEAD:
        return overhead_view(camera, subject);
    default:
        return chase_view(camera, subject);
    }
}

/* It differs whenever the picture jumps. */
static int take_of(const Camera *camera, const CameraSubject *subject) {
    bool on_post = camera_stands_still(camera_kind_in_use(camera));
    int parts[] = {(int)camera->kind, camera->looking_back, camera->resets,
                   on_post ? camera_post_for(camera->kind, subject) : 0};
    return (int)(hash_bytes(HASH_START, parts, sizeof parts) & INT32_MAX);
}

void camera_keep_afloat(RenderCamera *view, const Water *water) {
    Vec3 *eye = &view->pose.position;
    eye->y = greater(eye->y, water_level_m(water, eye->x, eye->z) + LENS_CLEARANCE_M);
}

void camera_focus(RenderCamera *view, Vec3 place, float horizon_blur_share) {
    Vec3 forward = axes_of(view->pose.rotation).forward;
    view->focus_m = greater(v3_dot(v3_sub(place, view->pose.position), forward), LENS_CLEARANCE_M);
    view->aperture_m = horizon_blur_share * 2 * tanf(view->fov_rad / 2) * view->focus_m;
}

static Box subject_bounds(const CarShape *shape) {
    Box bounds = shape->bounds;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        bounds = box_grow(bounds, shape->hubs[wheel]);
    }
    return (Box){glms_vec3_subs(bounds.low, SUBJECT_MARGIN_M),
                 glms_vec3_adds(bounds.high, SUBJECT_MARGIN_M)};
}

Vec3 camera_near_side(const CameraSubject *subject, Vec3 eye) {
    Vec3 car = subject->car->pose.position;
    return v3_add_scaled(car, v3_unit(v3_sub(eye, car)), subject->model->shape.bounds.high.x / 2);
}

RenderCamera camera_look(const Camera *camera, const CameraSubject *subject, float aspect) {
    RenderCamera view = view_of(camera, subject);
    float crop = powf(lesser(USUAL_ASPECT / aspect, 1), WIDE_CROPPING);
    view.fov_rad = 2 * atanf(tanf(view.fov_rad / 2) * crop);
    view.take = take_of(camera, subject);
    view.subject_pose = subject->car->pose;
    view.subject_bounds = subject_bounds(&subject->model->shape);

    CameraKind kind = camera_kind_in_use(camera);
    if (!camera_stands_still(kind) && kind != CAMERA_OVERHEAD) {
        view.pose.rotation = shake_turn(&camera->shake, view.pose.rotation);
    }
    Vec3 sharp = kind == CAMERA_WHEEL
                     ? pose_point(view.subject_pose, subject->model->shape.hubs[WHEEL_FL])
                     : camera_near_side(subject, view.pose.position);
    camera_focus(&view, sharp, HORIZON_BLUR_SHARES[kind]);
    return view;
}
