#include "content/model_fbx.h"

#define METRES_PER_CENTIMETRE 0.01f
#define UNIT_KEY "UnitScaleFactor" /* centimetres in one unit */

/* For our X, Y and Z: which of the file's axes it is, and which way. */
static const char *const AXIS_KEYS[3][2] = {
    {"CoordAxis", "CoordAxisSign"},
    {"UpAxis", "UpAxisSign"},
    {"FrontAxis", "FrontAxisSign"},
};

static float setting(const struct aiScene *scene, const char *key, float otherwise) {
    const struct aiMetadata *settings = scene->mMetaData;
    for (unsigned i = 0; settings && i < settings->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &settings->mValues[i];
        if (strcmp(settings->mKeys[i].data, key) != 0) {
            continue;
        }
        switch (entry->mType) {
        case AI_INT32:
            return (float)*(const int32_t *)entry->mData;
        case AI_FLOAT:
            return *(const float *)entry->mData;
        case AI_DOUBLE:
            return (float)*(const double *)entry->mData;
        default:
            break;
        }
    }
    return otherwise;
}

static bool is_fbx(const struct aiScene *scene) {
    return setting(scene, UNIT_KEY, 0) > 0;
}

/* An FBX root has no transform of its own, so whatever Assimp may have put there is replaced. */
Mat4 fbx_root_transform(const struct aiScene *scene) {
    if (!is_fbx(scene)) {
        return from_matrix(&scene->mRootNode->mTransformation);
    }
    float unit_m = setting(scene, UNIT_KEY, 1) * METRES_PER_CENTIMETRE;
    Mat4 transform = glms_mat4_zero();
    transform.col[3].w = 1;
    for (int ours = 0; ours < COUNT_OF(AXIS_KEYS); ours++) {
        int theirs = (int)clamp(setting(scene, AXIS_KEYS[ours][0], (float)ours), 0, 2);
        transform.col[theirs].raw[ours] = copysignf(unit_m, setting(scene, AXIS_KEYS[ours][1], 1));
    }
    return transform;
}

float fbx_frames_per_second(const struct aiScene *scene) {
    return is_fbx(scene) && scene->mNumAnimations > 0
               ? (float)scene->mAnimations[0]->mTicksPerSecond
               : 0;
}
