/* motion.c: a model's clips and skins. */

#include "content/import/import.h"
#include "core/input_limits.h"

/* What Assimp means by a rate of zero. */
#define USUAL_TICKS_PER_SECOND 25.0

static Keys make_keys(Arena *arena, unsigned count) {
    return (Keys){ARENA_ARRAY(arena, float, count), ARENA_ARRAY(arena, Vec4, count), (int)count};
}

static Keys read_vectors(Arena *arena, const struct aiVectorKey *source, unsigned count,
                         double tick_s) {
    Keys keys = make_keys(arena, count);
    for (int i = 0; i < keys.count; i++) {
        keys.times_s[i] = (float)(source[i].mTime * tick_s);
        keys.values[i] = glms_vec4(from_vector(source[i].mValue), 0);
    }
    return keys;
}

static Keys read_rotations(Arena *arena, const struct aiQuatKey *source, unsigned count,
                           double tick_s) {
    Keys keys = make_keys(arena, count);
    for (int i = 0; i < keys.count; i++) {
        struct aiQuaternion value = source[i].mValue;
        keys.times_s[i] = (float)(source[i].mTime * tick_s);
        keys.values[i] = glms_vec4_normalize(v4(value.x, value.y, value.z, value.w));
    }
    return keys;
}

/* Gives whether the keys are finite and in order. */
static bool take_in_keys(Clip *clip, const Keys *keys) {
    for (int i = 0; i < keys->count; i++) {
        if (!isfinite(keys->times_s[i]) || !glms_vec4_isvalid(keys->values[i]) ||
            (i > 0 && keys->times_s[i] < keys->times_s[i - 1])) {
            return false;
        }
    }
    /* Assimp fills in what is not animated with a single key at time zero. */
    if (keys->count > 1) {
        clip->start_s = lesser(clip->start_s, keys->times_s[0]);
        clip->end_s = greater(clip->end_s, keys->times_s[keys->count - 1]);
    }
    return true;
}

static bool read_clip(const Import *import, const struct aiAnimation *source, Clip *out,
                      Error *error) {
    Arena *arena = import->arena;
    const Model *model = &import->model;
    const char *bar = strrchr(source->mName.data, '|');
    double tick_s =
        1 / (source->mTicksPerSecond > 0 ? source->mTicksPerSecond : USUAL_TICKS_PER_SECOND);
    Clip clip = {
        .name = arena_printf(arena, "%s", bar ? bar + 1 : source->mName.data),
        .channels = ARENA_ARRAY(arena, ClipChannel, source->mNumChannels),
        .start_s = INFINITY,
    };
    for (unsigned i = 0; i < source->mNumChannels; i++) {
        const struct aiNodeAnim *from = source->mChannels[i];
        ClipChannel channel = {
            .node = import_node_of(import, from->mNodeName.data),
            .positions = read_vectors(arena, from->mPositionKeys, from->mNumPositionKeys, tick_s),
            .rotations = read_rotations(arena, from->mRotationKeys, from->mNumRotationKeys, tick_s),
            .scales = read_vectors(arena, from->mScalingKeys, from->mNumScalingKeys, tick_s),
        };
        if (!take_in_keys(&clip, &channel.positions) || !take_in_keys(&clip, &channel.rotations) ||
            !take_in_keys(&clip, &channel.scales)) {
            return fail(error,
                        "%s: clip %s has a key for %s that is out of order or not a finite "
                        "number; bake it and export it again",
                        model->path, clip.name,
                        channel.node >= 0 ? model->nodes[channel.node].name : from->mNodeName.data);
        }
        if (channel.node >= 0) {
            clip.channels[clip.channel_count++] = channel;
        }
    }
    clip.start_s = lesser(clip.start_s, clip.end_s);
    *out = clip;
    return true;
}

bool import_check_keys(const Import *import, double count, Error *error) {
    return count <= MODEL_MOST_KEYS ||
           fail(error,
                "%s: its clips have %.0f keys, and may have %d; shorten them, or export fewer",
                import->model.path, count, MODEL_MOST_KEYS);
}

static double count_keys(const struct aiScene *scene) {
    double count = 0;
    for (unsigned i = 0; i < scene->mNumAnimations; i++) {
        for (unsigned j = 0; j < scene->mAnimations[i]->mNumChannels; j++) {
            const struct aiNodeAnim *channel = scene->mAnimations[i]->mChannels[j];
            count += (double)channel->mNumPositionKeys + channel->mNumRotationKeys +
                     channel->mNumScalingKeys;
        }
    }
    return count;
}

bool import_clips(Import *import, Error *error) {
    if (!import_check_keys(import, count_keys(import->scene), error)) {
        return false;
    }
    Model *model = &import->model;
    model->clip_count = (int)import->scene->mNumAnimations;
    model->clips = ARENA_ARRAY(import->arena, Clip, model->clip_count);
    for (int i = 0; i < model->clip_count; i++) {
        if (!read_clip(import, import->scene->mAnimations[i], &model->clips[i], error)) {
            return false;
        }
    }
    if (import->format->amend_clips) {
        import->format->amend_clips(import);
    }
    return true;
}

/* Keeps the heaviest, in order. */
static void add_weight(ModelVertex *vertex, int bone, float weight) {
    for (int i = 0; i < VERTEX_BONES; i++) {
        if (weight > vertex->weights.raw[i]) {
            int lighter_bone = vertex->bones[i];
            float lighter_weight = vertex->weights.raw[i];
            vertex->bones[i] = bone;
            vertex->weights.raw[i] = weight;
            bone = lighter_bone;
            weight = lighter_weight;
        }
    }
}

/* `to_rest` has a matrix for each node. */
static void settle_vertex(ModelVertex *vertex, const Mat4 *to_rest) {
    float total = glms_vec4_dot(vertex->weights, glms_vec4_one());
    if (total == 0) {
        return;
    }
    vertex->weights = glms_vec4_divs(vertex->weights, total);
    Mat4 blend = glms_mat4_zero();
    for (int i = 0; i < VERTEX_BONES && vertex->weights.raw[i] > 0; i++) {
        for (int column = 0; column < COUNT_OF(blend.col); column++) {
            blend.col[column] = glms_vec4_muladds(to_rest[vertex->bones[i]].col[column],
                                                  vertex->weights.raw[i], blend.col[column]);
        }
    }
    Mat3 turn = glms_mat4_pick3(blend);
    Vec3 tangent = v3_unit(glms_mat3_mulv(turn, glms_vec3(vertex->tangent)));
    vertex->position = mat4_point(blend, vertex->position);

    /* A bone that is scaled to nothing has no inverse, and leaves the normal to be made up. */
    Vec3 normal = v3_unit(glms_mat3_mulv(glms_mat3_transpose(glms_mat3_inv(turn)), vertex->normal));
    vertex->normal = glms_vec3_isvalid(normal) ? normal : v3(0, 0, 0);
    vertex->tangent = glms_vec4(tangent, vertex->tangent.w);
}

bool import_skin(const Import *import, const struct aiMesh *source, int owner, ModelMesh *mesh,
                 Error *error) {
    const Model *model = &import->model;
    Arena scratch = {0};
    Mat4 *to_rest = ARENA_ARRAY(&scratch, Mat4, model->node_count);
    Mat4 to_owner = glms_mat4_inv(model->nodes[owner].to_model);
    for (unsigned i = 0; i < source->mNumBones; i++) {
        const struct aiBone *bone = source->mBones[i];
        int node = import_node_of(import, bone->mName.data);
        if (node < 0) {
            arena_free(&scratch);
            return fail(error,
                        "%s: node %s is skinned to bone %s, which is missing; export it with its "
                        "armature",
                        model->path, model->nodes[owner].name, bone->mName.data);
        }
        Mat4 to_model =
            glms_mat4_mul(model->nodes[node].to_model, from_matrix(&bone->mOffsetMatrix));
        to_rest[node] = glms_mat4_mul(to_owner, to_model);
        for (unsigned j = 0; j < bone->mNumWeights; j++) {
            add_weight(&mesh->vertices[bone->mWeights[j].mVertexId], node,
                       bone->mWeights[j].mWeight);
        }
    }
    for (int i = 0; i < mesh->vertex_count; i++) {
        settle_vertex(&mesh->vertices[i], to_rest);
    }
    mesh->skinned = true;
    arena_free(&scratch);
    return true;
}
