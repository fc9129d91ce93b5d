#include "content/rig/clip.h"

Mat4 transform_matrix(const Transform *transform) {
    Mat4 matrix = glms_scale(glms_quat_mat4(transform->rotation), transform->scale);
    matrix.col[3] = glms_vec4(transform->position, 1);
    return matrix;
}

Between between_of(const float *numbers, int count, float value) {
    int before = 0;
    int after = count - 1;
    if (value <= numbers[before]) {
        return (Between){before, before, 0};
    }
    if (value >= numbers[after]) {
        return (Between){after, after, 0};
    }
    while (after - before > 1) {
        int middle = (before + after) / 2;
        if (numbers[middle] <= value) {
            before = middle;
        } else {
            after = middle;
        }
    }
    return (Between){before, after, ramp(numbers[before], numbers[after], value)};
}

static Vec3 sample_vector(const Keys *keys, Vec3 rest, float time_s) {
    if (keys->count == 0) {
        return rest;
    }
    Between at = between_of(keys->times_s, keys->count, time_s);
    return v3_lerp(glms_vec3(keys->values[at.before]), glms_vec3(keys->values[at.after]), at.share);
}

/* Spherical interpolation, the short way round: a quaternion and its negative are one rotation. */
static Quat sample_rotation(const Keys *keys, Quat rest, float time_s) {
    const float least_angle_rad = 0.01f;
    if (keys->count == 0) {
        return rest;
    }
    Between at = between_of(keys->times_s, keys->count, time_s);
    Vec4 from = keys->values[at.before];
    Vec4 to = keys->values[at.after];
    float cosine = glms_vec4_dot(from, to);
    float angle_rad = greater(acosf(lesser(fabsf(cosine), 1)), least_angle_rad);
    Vec4 sum = glms_vec4_add(glms_vec4_scale(from, sinf((1 - at.share) * angle_rad)),
                             glms_vec4_scale(to, copysignf(sinf(at.share * angle_rad), cosine)));
    return glms_quat_normalize(glms_quat_init(sum.x, sum.y, sum.z, sum.w));
}

Transform clip_sample(const ClipChannel *channel, const Transform *rest, float time_s) {
    return (Transform){
        .position = sample_vector(&channel->positions, rest->position, time_s),
        .rotation = sample_rotation(&channel->rotations, rest->rotation, time_s),
        .scale = sample_vector(&channel->scales, rest->scale, time_s),
    };
}
