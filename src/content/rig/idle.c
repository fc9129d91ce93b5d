#include "content/rig/idle.h"

#define STILL_WITHIN 1e-4f /* baking leaves this much noise in a channel that does not move */
#define REACH_SAMPLES 48
#define REACH_MARGIN 1.1f

typedef enum {
    CLAIM_NAMED_IDLE,
    CLAIM_NAMED_AFTER_NODE,
    CLAIM_OTHER,
    CLAIMS
} Claim;

static bool keys_change(const Keys *keys) {
    for (int i = 1; i < keys->count; i++) {
        if (glms_vec4_distance(keys->values[i], keys->values[0]) > STILL_WITHIN) {
            return true;
        }
    }
    return false;
}

static Clip moving_part_of(Arena *arena, const Clip *whole) {
    Clip clip = *whole;
    clip.channels = ARENA_ARRAY(arena, ClipChannel, whole->channel_count);
    clip.channel_count = 0;
    for (int i = 0; i < whole->channel_count; i++) {
        const ClipChannel *channel = &whole->channels[i];
        if (keys_change(&channel->positions) || keys_change(&channel->rotations) ||
            keys_change(&channel->scales)) {
            clip.channels[clip.channel_count++] = *channel;
        }
    }
    return clip;
}

/* Blender's FBX holds every action once for each object that it could fit, and names an object's
 * own after it: "FanAction". Gives that node, among those that it moves and those above, or -1. */
static int namesake_of(const Model *model, const Clip *clip) {
    for (int i = 0; i < clip->channel_count; i++) {
        for (int node = clip->channels[i].node; node >= 0; node = model->nodes[node].parent) {
            const char *name = model->nodes[node].name;
            if (name[0] && model_name_starts_with(clip->name, name)) {
                return node;
            }
        }
    }
    return -1;
}

static Claim claim_of(const Model *model, const Clip *clip) {
    if (model_name_starts_with(clip->name, "idle") || model_name_starts_with(clip->name, "loop")) {
        return CLAIM_NAMED_IDLE;
    }
    return namesake_of(model, clip) >= 0 ? CLAIM_NAMED_AFTER_NODE : CLAIM_OTHER;
}

/* A clip takes its namesake too, which may be an armature that it leaves still. */
static void play_if_free(Idle *idle, const Clip *clip, bool *taken) {
    bool is_free = clip->channel_count > 0 && clip->end_s > clip->start_s;
    for (int i = 0; i < clip->channel_count; i++) {
        is_free &= !taken[clip->channels[i].node];
    }
    if (!is_free) {
        return;
    }
    idle->clips[idle->clip_count++] = *clip;
    for (int i = 0; i < clip->channel_count; i++) {
        int node = clip->channels[i].node;
        if (!taken[node]) {
            taken[node] = true;
            idle->node_of_bone[idle->bone_count] = node;
            idle->bone_of_node[node] = idle->bone_count++;
        }
    }
    int namesake = namesake_of(idle->model, clip);
    if (namesake >= 0) {
        taken[namesake] = true;
    }
}

static void choose_clips(Arena *arena, Idle *idle) {
    const Model *model = idle->model;
    Clip *parts = ARENA_ARRAY(arena, Clip, model->clip_count);
    for (int i = 0; i < model->clip_count; i++) {
        parts[i] = moving_part_of(arena, &model->clips[i]);
    }
    bool *taken = ARENA_ARRAY(arena, bool, model->node_count);
    for (Claim claim = 0; claim < CLAIMS; claim++) {
        for (int i = 0; i < model->clip_count; i++) {
            if (claim_of(model, &parts[i]) == claim) {
                play_if_free(idle, &parts[i], taken);
            }
        }
    }
    for (int i = 0; i < model->node_count; i++) {
        if (idle->bone_of_node[i] == 0 && model->nodes[i].parent >= 0) {
            idle->bone_of_node[i] = idle->bone_of_node[model->nodes[i].parent];
        }
    }
}

/* Grows the box of each bone that moves the mesh by the vertices that follow it. */
static void add_followers(Idle *idle, int node, const ModelMesh *mesh, Box *followers) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        const ModelVertex *vertex = &mesh->vertices[i];
        Vec3 place = mat4_point(idle->model->nodes[node].to_model, vertex->position);
        for (int j = 0; j == 0 || (j < VERTEX_BONES && vertex->weights.raw[j] > 0); j++) {
            int bone = idle->bone_of_node[vertex->weights.x > 0 ? vertex->bones[j] : node];
            followers[bone] = box_grow(followers[bone], place);
            idle->moving[node] |= bone != 0;
        }
    }
}

static float farthest_stray_m(Idle *idle, const Box *followers) {
    float stray_m = 0;
    for (int i = 0; i < idle->clip_count * REACH_SAMPLES; i++) {
        const Clip *clip = &idle->clips[i / REACH_SAMPLES];
        idle_pose(idle, (clip->end_s - clip->start_s) * (float)(i % REACH_SAMPLES) / REACH_SAMPLES);
        for (int bone = 1; bone < idle->bone_count; bone++) {
            Box rest = followers[bone];
            if (rest.low.x <= rest.high.x) {
                Box moved = box_transform(rest, idle->motions[bone]);
                stray_m = greater(stray_m, greater(v3_distance(moved.low, rest.low),
                                                   v3_distance(moved.high, rest.high)));
            }
        }
    }
    return stray_m;
}

/* Gives whether anything moves. */
static bool measure(Arena *arena, Idle *idle) {
    const Model *model = idle->model;
    Box *followers = ARENA_ARRAY(arena, Box, idle->bone_count);
    for (int bone = 0; bone < idle->bone_count; bone++) {
        followers[bone] = box_empty();
    }
    bool moves = false;
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *node = &model->nodes[i];
        for (int j = 0; !node->collision && j < node->mesh_count; j++) {
            add_followers(idle, i, &model->meshes[node->meshes[j]], followers);
        }
        moves |= idle->moving[i];
    }
    idle->reach_m = REACH_MARGIN * farthest_stray_m(idle, followers);
    return moves;
}

Idle *idle_create(Arena *arena, const Model *model) {
    if (model->clip_count == 0) {
        return NULL;
    }
    Idle *idle = ARENA_NEW(arena, Idle);
    *idle = (Idle){
        .model = model,
        .clips = ARENA_ARRAY(arena, Clip, model->clip_count),
        .bone_of_node = ARENA_ARRAY(arena, int, model->node_count),
        .node_of_bone = ARENA_ARRAY(arena, int, model->node_count + 1),
        .bone_count = 1,
        .moving = ARENA_ARRAY(arena, bool, model->node_count),
        .motions = ARENA_ARRAY(arena, Mat4, model->node_count + 1),
        .moments = ARENA_ARRAY(arena, ClipMoment, model->clip_count),
        .node_motions = ARENA_ARRAY(arena, Mat4, model->node_count),
    };
    choose_clips(arena, idle);
    return measure(arena, idle) ? idle : NULL;
}

void idle_pose(Idle *idle, float time_s) {
    for (int i = 0; i < idle->clip_count; i++) {
        const Clip *clip = &idle->clips[i];
        float length_s = clip->end_s - clip->start_s;
        float into_s = time_s - length_s * floorf(time_s / length_s);
        idle->moments[i] = (ClipMoment){clip, clip->start_s + into_s};
    }
    model_pose(idle->model, idle->moments, idle->clip_count, idle->node_motions);
    idle->motions[0] = glms_mat4_identity();
    for (int bone = 1; bone < idle->bone_count; bone++) {
        idle->motions[bone] = idle->node_motions[idle->node_of_bone[bone]];
    }
}
