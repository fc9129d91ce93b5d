#include "core/maths.h"

#include <cglm/struct/box.h>

Quat quat_facing(Vec3 forward, Vec3 up) {
    Vec3 left = v3_unit(v3_cross(up, forward));
    Mat3 matrix = {.col = {left, up, v3_cross(left, up)}};
    return glms_mat3_quat(matrix);
}

Quat quat_advance(Quat rotation, Vec3 spin_radps, float step_s) {
    Vec3 half_turn = v3_scale(spin_radps, step_s / 2);
    Quat turn = {{half_turn.x, half_turn.y, half_turn.z, 1}};
    return glms_quat_normalize(glms_quat_mul(turn, rotation));
}

Vec3 pose_point(Pose pose, Vec3 local) {
    return v3_add(pose.position, glms_quat_rotatev(pose.rotation, local));
}

Pose pose_blend(Pose from, Pose to, float share) {
    return (Pose){
        .position = v3_lerp(from.position, to.position, share),
        .rotation = glms_quat_nlerp(from.rotation, to.rotation, share),
    };
}

Mat4 pose_matrix(Pose pose) {
    Mat4 matrix = glms_quat_mat4(pose.rotation);
    matrix.col[3] = glms_vec4(pose.position, 1);
    return matrix;
}

Box box_transform(Box box, Mat4 matrix) {
    Vec3 corners[2] = {box.low, box.high};
    Vec3 moved[2];
    glms_aabb_transform(corners, matrix, moved);
    return (Box){moved[0], moved[1]};
}

float v3_curvature_ipm(Vec3 before, Vec3 at, Vec3 after) {
    Vec3 in = v3_flat(v3_sub(at, before));
    Vec3 out = v3_flat(v3_sub(after, at));
    Vec3 across = v3_add(in, out);
    float lengths = sqrtf(v3_dot(in, in) * v3_dot(out, out) * v3_dot(across, across));
    return 2 * v3_cross(in, out).y / greater(lengths, FLT_EPSILON);
}
