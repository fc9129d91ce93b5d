/* linkage.c: the half of linkage.h that runs on loading: it finds, plays and inverts the clips. */

#include "content/rig/linkage.h"

#include "core/sort.h"

#include <SDL_stdinc.h>

#include <string.h>

/* A hub moves on an arc between two keys, so it is recorded between them too. */
#define RECORDS_PER_KEY 4

/* Keys nearer than this are at one time. It is well under a frame at any rate in use. */
#define SAME_TIME_S 1e-3f

/* Less than this, in metres, radians or shares of a scale, is an exporter's rounding. */
#define STILL_AMOUNT 2e-5f

/* In metres or radians: how far a hub may slip back, as an iterative solver leaves it, and how far
 * it must go in all. */
#define MOST_SLIP_BACK 2e-4f
#define LEAST_SWEEP 2e-3f

static const char *const HUB_NAMES[LINKAGE_HUBS] = {"hub_FL", "hub_FR", "hub_RL", "hub_RR"};

/* Blender's glTF exporter may add the armature's name to the action's. */
static const Clip *find_clip(const Model *model, const char *name) {
    size_t length = strlen(name);
    const Clip *found = NULL;
    for (int i = 0; i < model->clip_count; i++) {
        const Clip *clip = &model->clips[i];
        if (SDL_strcasecmp(clip->name, name) == 0) {
            return clip;
        }
        if (SDL_strncasecmp(clip->name, name, length) == 0 && clip->name[length] == '_' &&
            model_find_node(model, &clip->name[length + 1]) >= 0) {
            found = clip;
        }
    }
    return found;
}

/* A plain car may have parts called hub_FL, but it has no clips or skins to go with them. */
static bool means_to_be_rigged(const Model *model) {
    bool animated = model->clip_count > 0;
    for (int i = 0; i < model->mesh_count; i++) {
        animated |= model->meshes[i].skinned;
    }
    bool rigged = false;
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        rigged |= find_clip(model, RIG_CLIP_NAMES[clip]) != NULL;
    }
    for (int hub = 0; hub < LINKAGE_HUBS; hub++) {
        rigged |= animated && model_find_node(model, HUB_NAMES[hub]) >= 0;
    }
    return rigged;
}

static bool find_hubs(const Model *model, Linkage *linkage, Error *error) {
    for (int hub = 0; hub < LINKAGE_HUBS; hub++) {
        linkage->hub_nodes[hub] = model_find_node(model, HUB_NAMES[hub]);
        if (linkage->hub_nodes[hub] < 0) {
            return fail(error,
                        "has no helper bone named %s; add one at that wheel's centre, and export "
                        "bones that deform nothing too",
                        HUB_NAMES[hub]);
        }
    }
    return true;
}

static bool take_named_clip(const Model *model, int clip, Clip *out, Error *error) {
    const Clip *found = find_clip(model, RIG_CLIP_NAMES[clip]);
    if (!found) {
        return fail(error,
                    "has no clip named %s; bake and export an action of that name, or cut one "
                    "long take with \"" TAKE_KEY "\" in car.json",
                    RIG_CLIP_NAMES[clip]);
    }
    *out = *found;
    return true;
}

static bool cut_clip(const Model *model, const Take *take, int clip, Clip *out, Error *error) {
    const Clip *whole = model_longest_clip(model);
    if (!whole) {
        return fail(error, "has no take for \"" TAKE_KEY "\" in car.json to cut; export it with "
                           "its animation baked");
    }
    float rate = model->frames_per_second > 0 ? model->frames_per_second : take->frames_per_second;
    const float *frames = take->frames[clip].values;
    if (frames[1] / rate > whole->end_s + SAME_TIME_S) {
        return fail(error,
                    "its take ends on frame %.0f at %g frames a second, but " TAKE_KEY ".%s in "
                    "car.json ends on %g; correct the range, or export every frame",
                    whole->end_s * rate, rate, RIG_CLIP_NAMES[clip], frames[1]);
    }
    *out = *whole;
    out->start_s = frames[0] / rate;
    out->end_s = frames[1] / rate;
    return true;
}

/* The clip's two ends and the time of every key between them, once each and in order. */
static Keys list_key_times(Arena *scratch, const Clip *clip) {
    int room = 2;
    for (int i = 0; i < clip->channel_count; i++) {
        const ClipChannel *channel = &clip->channels[i];
        room += channel->positions.count + channel->rotations.count + channel->scales.count;
    }
    float *times_s = ARENA_ARRAY(scratch, float, room);
    int count = 0;
    times_s[count++] = clip->start_s;
    for (int i = 0; i < clip->channel_count; i++) {
        const ClipChannel *channel = &clip->channels[i];
        const Keys *lists[] = {&channel->positions, &channel->rotations, &channel->scales};
        for (int list = 0; list < COUNT_OF(lists); list++) {
            for (int key = 0; key < lists[list]->count; key++) {
                float time_s = lists[list]->times_s[key];
                if (time_s > clip->start_s && time_s < clip->end_s - SAME_TIME_S) {
                    times_s[count++] = time_s;
                }
            }
        }
    }
    sort_floats(times_s, count);

    int distinct = 1;
    for (int i = 1; i < count; i++) {
        if (times_s[i] - times_s[distinct - 1] > SAME_TIME_S) {
            times_s[distinct++] = times_s[i];
        }
    }
    times_s[distinct++] = clip->end_s;
    return (Keys){.times_s = times_s, .count = distinct};
}

static bool leaves_neutral(const Model *model, const ClipChannel *channel, const Keys *times) {
    const ModelNode *node = &model->nodes[channel->node];
    const Transform *neutral = &node->rest;
    float unit_m =
        node->parent < 0 ? 1 : v3_length(glms_vec3(model->nodes[node->parent].to_model.col[0]));
    for (int i = 0; i < times->count; i++) {
        Transform posed = clip_sample(channel, neutral, times->times_s[i]);
        Quat turn = glms_quat_mul(posed.rotation, glms_quat_conjugate(neutral->rotation));
        if (v3_distance(posed.position, neutral->position) * unit_m > STILL_AMOUNT ||
            2 * v3_length(v3(turn.x, turn.y, turn.z)) > STILL_AMOUNT ||
            v3_distance(posed.scale, neutral->scale) > STILL_AMOUNT * v3_length(neutral->scale)) {
            return true;
        }
    }
    return false;
}

/* Baking keys every bone in every clip, though a clip moves only one corner's. */
static void plan_sweep(Arena *arena, const Model *model, const Clip *clip, LinkageSweep *sweep) {
    Arena scratch = {0};
    Keys times = list_key_times(&scratch, clip);
    sweep->clip = *clip;
    sweep->clip.channels = ARENA_ARRAY(arena, ClipChannel, clip->channel_count);
    sweep->clip.channel_count = 0;
    for (int i = 0; i < clip->channel_count; i++) {
        if (leaves_neutral(model, &clip->channels[i], &times)) {
            sweep->clip.channels[sweep->clip.channel_count++] = clip->channels[i];
        }
    }

    sweep->count = (times.count - 1) * RECORDS_PER_KEY + 1;
    sweep->times_s = ARENA_ARRAY(arena, float, sweep->count);
    sweep->progress = ARENA_ARRAY(arena, float, sweep->count);
    for (int i = 0; i < sweep->count; i++) {
        int key = i / RECORDS_PER_KEY;
        sweep->times_s[i] =
            lerp(times.times_s[key], times.times_s[int_min(key + 1, times.count - 1)],
                 (float)(i % RECORDS_PER_KEY) / RECORDS_PER_KEY);
    }
    arena_free(&scratch);
}

static bool is_moved(const Linkage *linkage, int node) {
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        const Clip *moving = &linkage->sweeps[clip].clip;
        for (int i = 0; i < moving->channel_count; i++) {
            if (moving->channels[i].node == node) {
                return true;
            }
        }
    }
    return false;
}

static bool list_bones(Arena *arena, const Model *model, Linkage *linkage, Error *error) {
    linkage->bones = ARENA_ARRAY(arena, LinkageBone, model->node_count + 1);
    linkage->bone_of_node = ARENA_ARRAY(arena, int, model->node_count);
    linkage->bone_count = LINKAGE_STILL_BONE + 1;
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *node = &model->nodes[i];
        bool is_root = node->parent < 0;
        linkage->bone_of_node[i] =
            is_root ? LINKAGE_STILL_BONE : linkage->bone_of_node[node->parent];
        if (!is_moved(linkage, i)) {
            continue;
        }
        if (!isnormal(glms_mat4_det(node->to_model))) {
            return fail(error, "bone %s has no size in the neutral pose; give it a scale of 1",
                        node->name);
        }
        linkage->bones[linkage->bone_count] = (LinkageBone){
            .node = i,
            .parent = linkage->bone_of_node[i],
            .parent_to_model = is_root ? glms_mat4_identity() : model->nodes[node->parent].to_model,
            .from_model = glms_mat4_inv(node->to_model),
        };
        linkage->bone_of_node[i] = linkage->bone_count++;
    }
    return true;
}

static void record_sweep(Linkage *linkage, int clip) {
    Arena scratch = {0};
    LinkagePose pose = linkage_pose_create(&scratch, linkage);
    LinkageSweep *sweep = &linkage->sweeps[clip];
    for (int i = 0; i < sweep->count; i++) {
        linkage_play(linkage, clip, sweep->times_s[i], &pose);
        sweep->progress[i] = clip == RIG_STEER
                                 ? lerp(linkage_hub_steer_rad(linkage, &pose, RIG_TRAVEL_FL),
                                        linkage_hub_steer_rad(linkage, &pose, RIG_TRAVEL_FR), 0.5f)
                                 : linkage_hub_travel_m(linkage, &pose, clip);
    }
    arena_free(&scratch);
}

/* Turns the recorded amounts into progress, which can be searched only if it never falls. */
static bool invert_sweep(LinkageSweep *sweep, int clip, Error *error) {
    const char *verb = clip == RIG_STEER ? "turn" : "raise or lower";
    const char *hubs = clip == RIG_STEER ? "hub_FL and hub_FR" : HUB_NAMES[clip];
    const char *ends =
        clip == RIG_STEER ? "from one lock to the other" : "from full droop to full bump";
    float first = sweep->progress[0];
    float last = sweep->progress[sweep->count - 1];
    sweep->direction = last < first ? -1 : 1;
    sweep->least = lesser(first, last);
    sweep->most = greater(first, last);

    float furthest = first * sweep->direction;
    int furthest_at = 0;
    for (int i = 0; i < sweep->count; i++) {
        float progress = sweep->progress[i] * sweep->direction;
        if (progress < furthest - MOST_SLIP_BACK) {
            return fail(
                error,
                "clip %s does not %s %s one way only, but goes back %.0f%% of the way "
                "through; make it a single sweep %s",
                RIG_CLIP_NAMES[clip], verb, hubs,
                100 * ramp(sweep->clip.start_s, sweep->clip.end_s, sweep->times_s[furthest_at]),
                ends);
        }
        if (progress >= furthest) {
            furthest = progress;
            furthest_at = i;
        }
        sweep->progress[i] = furthest;
    }
    if (sweep->most - sweep->least < LEAST_SWEEP) {
        return fail(error,
                    "clip %s does not %s %s; parent each helper bone to what carries its wheel, "
                    "and bake a sweep %s",
                    RIG_CLIP_NAMES[clip], verb, hubs, ends);
    }
    return true;
}

static bool build(Arena *arena, const Model *model, const Take *take, Linkage *linkage,
                  Error *error) {
    linkage->nodes = model->nodes;
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        Clip source;
        if (take->given ? !cut_clip(model, take, clip, &source, error)
                        : !take_named_clip(model, clip, &source, error)) {
            return false;
        }
        plan_sweep(arena, model, &source, &linkage->sweeps[clip]);
    }
    if (!find_hubs(model, linkage, error) || !list_bones(arena, model, linkage, error)) {
        return false;
    }
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        record_sweep(linkage, clip);
        if (!invert_sweep(&linkage->sweeps[clip], clip, error)) {
            return false;
        }
    }
    return true;
}

bool linkage_create(Arena *arena, const Model *model, const Take *take, Linkage *out,
                    Error *error) {
    Linkage linkage = {0};
    if ((take->given || means_to_be_rigged(model)) && !build(arena, model, take, &linkage, error)) {
        return fail_within(error, "%s: ", model->path);
    }
    *out = linkage;
    return true;
}
