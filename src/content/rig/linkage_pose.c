/* linkage_pose.c: the half of linkage.h that runs every frame. */

#include "content/rig/linkage.h"

LinkagePose linkage_pose_create(Arena *arena, const Linkage *linkage) {
    return (LinkagePose){
        .locals = ARENA_ARRAY(arena, Transform, linkage->bone_count),
        .motions = ARENA_ARRAY(arena, Mat4, linkage->bone_count),
    };
}

static void start_at_neutral(const Linkage *linkage, LinkagePose *pose) {
    for (int bone = LINKAGE_STILL_BONE + 1; bone < linkage->bone_count; bone++) {
        pose->locals[bone] = linkage->nodes[linkage->bones[bone].node].rest;
    }
}

/* A turn is taken in the parent's axes, so it carries along whatever was added before it. */
static void add_difference(const Linkage *linkage, const Clip *clip, float time_s,
                           LinkagePose *pose) {
    for (int i = 0; i < clip->channel_count; i++) {
        const ClipChannel *channel = &clip->channels[i];
        const Transform *neutral = &linkage->nodes[channel->node].rest;
        Transform posed = clip_sample(channel, neutral, time_s);
        Quat turn = glms_quat_mul(posed.rotation, glms_quat_conjugate(neutral->rotation));

        Transform *sum = &pose->locals[linkage->bone_of_node[channel->node]];
        sum->position = v3_add(sum->position, v3_sub(posed.position, neutral->position));
        sum->rotation = glms_quat_mul(turn, sum->rotation);
        sum->scale = v3_mul(sum->scale, glms_vec3_div(posed.scale, neutral->scale));
    }
}

static void find_motions(const Linkage *linkage, LinkagePose *pose) {
    pose->motions[LINKAGE_STILL_BONE] = glms_mat4_identity();
    for (int i = LINKAGE_STILL_BONE + 1; i < linkage->bone_count; i++) {
        const LinkageBone *bone = &linkage->bones[i];
        Mat4 parent = glms_mat4_mul(pose->motions[bone->parent], bone->parent_to_model);
        Mat4 to_model = glms_mat4_mul(parent, transform_matrix(&pose->locals[i]));
        pose->motions[i] = glms_mat4_mul(to_model, bone->from_model);
    }
}

static void add_sweep(const Linkage *linkage, const LinkageSweep *sweep, float amount,
                      LinkagePose *pose) {
    Between at = between_of(sweep->progress, sweep->count, amount * sweep->direction);
    float time_s = lerp(sweep->times_s[at.before], sweep->times_s[at.after], at.share);
    add_difference(linkage, &sweep->clip, time_s, pose);
}

/* Steering goes first, so that travel tilts an upright together with its steering axis. */
void linkage_pose(const Linkage *linkage, const float amounts[RIG_CLIPS], LinkagePose *pose) {
    start_at_neutral(linkage, pose);
    add_sweep(linkage, &linkage->sweeps[RIG_STEER], amounts[RIG_STEER], pose);
    for (int hub = 0; hub < LINKAGE_HUBS; hub++) {
        add_sweep(linkage, &linkage->sweeps[hub], amounts[hub], pose);
    }
    find_motions(linkage, pose);
}

void linkage_play(const Linkage *linkage, int clip, float time_s, LinkagePose *pose) {
    start_at_neutral(linkage, pose);
    add_difference(linkage, &linkage->sweeps[clip].clip, time_s, pose);
    find_motions(linkage, pose);
}

Mat4 linkage_hub_motion(const Linkage *linkage, const LinkagePose *pose, int hub) {
    return pose->motions[linkage->bone_of_node[linkage->hub_nodes[hub]]];
}

Vec3 linkage_place(const Linkage *linkage, const LinkagePose *pose, int node) {
    return mat4_point(pose->motions[linkage->bone_of_node[node]],
                      model_node_origin(&linkage->nodes[node]));
}

float linkage_hub_travel_m(const Linkage *linkage, const LinkagePose *pose, int hub) {
    int node = linkage->hub_nodes[hub];
    return linkage_place(linkage, pose, node).y - model_node_origin(&linkage->nodes[node]).y;
}

float linkage_hub_steer_rad(const Linkage *linkage, const LinkagePose *pose, int hub) {
    Vec4 axle = linkage_hub_motion(linkage, pose, hub).col[0];
    return atan2f(-axle.z, axle.x);
}
