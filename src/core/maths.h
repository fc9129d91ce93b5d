/* maths.h: short names for cglm's vectors, and the geometry that every folder needs.
 *
 * Axes are glTF's: +Y is up, a car faces +Z, and its left is +X. */
#pragma once

/* Every file reads these, so the rest of cglm is left to the few that need it. */
#include <cglm/struct/affine.h>
#include <cglm/struct/mat3.h>
#include <cglm/struct/mat4.h>
#include <cglm/struct/quat.h>
#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/struct/vec4.h>

#include <math.h>
#include <stdbool.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define PI 3.14159265358979f
#define GRAVITY_MPS2 9.81f
#define KMH_PER_MPS 3.6f
#define RPM_PER_RADPS (30.0f / PI)

typedef vec2s Vec2;
typedef vec3s Vec3;
typedef vec4s Vec4;
typedef versors Quat;
typedef mat3s Mat3;
typedef mat4s Mat4;

typedef struct {
    Vec3 position;
    Quat rotation;
} Pose;

typedef struct {
    Vec3 low;
    Vec3 high;
} Box;

/* Scalars */

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

/* The remainder that is never negative. */
static inline int int_wrap(int value, int count) {
    int remainder = value % count;
    return remainder < 0 ? remainder + count : remainder;
}

/* Unlike fminf and fmaxf, these compile to one instruction. */
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high) {
    return lesser(greater(value, low), high);
}

static inline float saturate(float value) {
    return clamp(value, 0, 1);
}

static inline float square(float value) {
    return value * value;
}

static inline float lerp(float from, float to, float share) {
    return from + (to - from) * share;
}

/* 0 at `from`, 1 at `to`, and level beyond them. `from` may be the larger. */
static inline float ramp(float from, float to, float value) {
    return saturate((value - from) / (to - from));
}

static inline float smooth_ramp(float from, float to, float value) {
    float share = ramp(from, to, value);
    return share * share * (3 - 2 * share);
}

static inline float move_towards(float value, float target, float most) {
    return value + clamp(target - value, -most, most);
}

/* The share of its gap that a first-order lag closes in a step, whatever the step's length. */
static inline float lag_share(float lag_s, float step_s) {
    return 1 - expf(-step_s / lag_s);
}

static inline float radians(float angle_deg) {
    return angle_deg * (PI / 180);
}

static inline float degrees(float angle_rad) {
    return angle_rad * (180 / PI);
}

/* The same angle, between -pi and pi. */
static inline float angle_wrap(float angle_rad) {
    return remainderf(angle_rad, 2 * PI);
}

/* Both run from 0 to 1. */
static inline float linear_of_srgb(float value) {
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static inline float srgb_of_linear(float value) {
    return value <= 0.0031308f ? value * 12.92f : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
}

/* Vectors */

static inline Vec2 v2(float x, float y) {
    Vec2 v = {{x, y}};
    return v;
}

static inline Vec3 v3(float x, float y, float z) {
    Vec3 v = {{x, y, z}};
    return v;
}

static inline Vec4 v4(float x, float y, float z, float w) {
    Vec4 v = {{x, y, z, w}};
    return v;
}

#define V3_UP v3(0, 1, 0)

#define v3_add glms_vec3_add
#define v3_sub glms_vec3_sub
#define v3_mul glms_vec3_mul
#define v3_scale glms_vec3_scale
#define v3_dot glms_vec3_dot
#define v3_cross glms_vec3_cross
#define v3_length glms_vec3_norm
#define v3_distance glms_vec3_distance
#define v3_unit glms_vec3_normalize /* zero stays zero */

static inline Vec3 v3_add_scaled(Vec3 base, Vec3 direction, float amount) {
    return v3_add(base, v3_scale(direction, amount));
}

static inline Vec3 v3_lerp(Vec3 from, Vec3 to, float share) {
    return v3_add_scaled(from, v3_sub(to, from), share);
}

/* As seen from above. */
static inline Vec3 v3_flat(Vec3 v) {
    return v3(v.x, 0, v.z);
}

/* The turn about +Y that takes +Z to this direction; it grows to the left. */
static inline float v3_heading_rad(Vec3 direction) {
    return atan2f(direction.x, direction.z);
}

static inline Vec3 v3_from_heading(float heading_rad) {
    return v3(sinf(heading_rad), 0, cosf(heading_rad));
}

/* Of the circle through three points, as seen from above; positive turns left. */
float v3_curvature_ipm(Vec3 before, Vec3 at, Vec3 after);

/* Rotations */

/* The columns of a rotation: where a body's own axes point in the world. */
typedef struct {
    Vec3 left;
    Vec3 up;
    Vec3 forward;
} Axes;

static inline Axes axes_of(Quat rotation) {
    Mat3 matrix = glms_quat_mat3(rotation);
    Axes axes = {matrix.col[0], matrix.col[1], matrix.col[2]};
    return axes;
}

static inline Vec3 axes_to_world(const Axes *axes, Vec3 local) {
    Vec3 world = v3_scale(axes->left, local.x);
    world = v3_add_scaled(world, axes->up, local.y);
    return v3_add_scaled(world, axes->forward, local.z);
}

static inline Vec3 axes_to_local(const Axes *axes, Vec3 world) {
    return v3(v3_dot(axes->left, world), v3_dot(axes->up, world), v3_dot(axes->forward, world));
}

/* The rotation whose +Y is exactly `up`, and whose +Z is as near to `forward` as that allows. */
Quat quat_facing(Vec3 forward, Vec3 up);

/* `rotation` after turning at a world-space rate for a short time. */
Quat quat_advance(Quat rotation, Vec3 spin_radps, float step_s);

/* Poses and boxes */

Vec3 pose_point(Pose pose, Vec3 local);
Pose pose_blend(Pose from, Pose to, float share);
Mat4 pose_matrix(Pose pose);

static inline Vec3 mat4_point(Mat4 matrix, Vec3 point) {
    return glms_mat4_mulv3(matrix, point, 1);
}

/* Holds nothing until it is grown. */
static inline Box box_empty(void) {
    Box box = {v3(INFINITY, INFINITY, INFINITY), v3(-INFINITY, -INFINITY, -INFINITY)};
    return box;
}

static inline Box box_grow(Box box, Vec3 point) {
    Box grown = {glms_vec3_minv(box.low, point), glms_vec3_maxv(box.high, point)};
    return grown;
}

static inline Box box_around(Vec3 centre, Vec3 half_size) {
    Box box = {v3_sub(centre, half_size), v3_add(centre, half_size)};
    return box;
}

static inline Vec3 box_centre(Box box) {
    return v3_lerp(box.low, box.high, 0.5f);
}

static inline Vec3 box_size(Box box) {
    return v3_sub(box.high, box.low);
}

static inline bool box_overlaps(const Box *a, const Box *b) {
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.z <= b->high.z &&
           b->low.z <= a->high.z && a->low.y <= b->high.y && b->low.y <= a->high.y;
}

/* The least upright box round a transformed one. */
Box box_transform(Box box, Mat4 matrix);
