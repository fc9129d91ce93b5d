#include "content/car/placing.h"

/* A model of a length outside these is a toy, or is in other units than it says. */
#define SHORTEST_M 1.6f
#define LONGEST_M 14
#define USUAL_M 4.0f
#define USUAL_FACTOR 1.6f /* either way from the usual length */

/* Nearer than this to its place, a model stays where it is. */
#define NEAR_ENOUGH_M 0.1f
#define NEAR_MIDDLE_M 2.0f

static const float LIKELY_UNITS_M[] = {0.01f, 0.001f, 0.0254f};

static const Field PLACING_FIELDS[] = {
    {"backwards", FIELD_ROW(Placing, backwards, FIELD_SWITCH, "off", 0, 0,
                            "turns round a model that drives tail first")},
    {"length_m", FIELD_ROW(Placing, length_m, FIELD_FLOAT, "0", 0, LONGEST_M,
                           "scales the model to this length; 0 leaves any likely size as it is")},
};

FieldTable placing_fields(void) {
    return (FieldTable)FIELD_TABLE(PLACING_FIELDS);
}

bool placing_read(const cJSON *root, const char *path, Placing *out, Error *error) {
    JsonLayout layout = {.path = path, .place = PLACING_KEY ".", .table = placing_fields()};
    const cJSON *object = cJSON_GetObjectItemCaseSensitive(root, PLACING_KEY);
    fields_set_presets(layout.table, out);
    return !object || json_read(object, &layout, out, error);
}

static float scale_for(const Placing *placing, float length) {
    if (placing->length_m > 0) {
        return greater(placing->length_m, SHORTEST_M) / length;
    }
    if (length >= SHORTEST_M && length <= LONGEST_M) {
        return 1;
    }
    for (int i = 0; i < COUNT_OF(LIKELY_UNITS_M); i++) {
        if (fabsf(logf(length * LIKELY_UNITS_M[i] / USUAL_M)) < logf(USUAL_FACTOR)) {
            return LIKELY_UNITS_M[i];
        }
    }
    return USUAL_M / length;
}

typedef struct {
    Box whole;
    Box wheels;
} Extent;

static Extent upright_extent(const Model *model, const FoundWheels *wheels) {
    Arena scratch = {0};
    Extent extent = {box_empty(), box_empty()};
    for (int node = 0; node < model->node_count; node++) {
        PointCloud cloud = model_node_points(&scratch, model, node);
        for (int i = 0; i < cloud.count && !model->nodes[node].collision; i++) {
            Vec3 point = mat4_point(wheels->upright, cloud.points[i]);
            extent.whole = box_grow(extent.whole, point);
            if (wheels->wheel_of_node[node] != NOT_A_WHEEL) {
                extent.wheels = box_grow(extent.wheels, point);
            }
        }
    }
    arena_free(&scratch);
    return extent;
}

void placing_apply(const Placing *placing, const FoundWheels *wheels, Model *model) {
    Extent extent = upright_extent(model, wheels);
    float scale = scale_for(placing, box_size(extent.whole).z);
    Vec3 foot = box_centre(extent.wheels);
    foot.y = extent.wheels.low.y;
    bool turned = wheels->upright.m11 < 1 || wheels->upright.m22 < 1;
    if (!turned && scale == 1 && fabsf(foot.z) < NEAR_MIDDLE_M &&
        hypotf(foot.x, foot.y) < NEAR_ENOUGH_M) {
        return;
    }
    Mat4 stand = glms_translate(glms_scale_make(v3(scale, scale, scale)), glms_vec3_negate(foot));
    Mat4 move = glms_mat4_mul(stand, wheels->upright);
    for (int i = 0; i < model->node_count; i++) {
        model->nodes[i].to_model = glms_mat4_mul(move, model->nodes[i].to_model);
    }
    for (int i = 0; i < model->lamp_count; i++) {
        model->lamps[i] = lamp_moved(&model->lamps[i], move);
    }
    model->bounds = box_transform(extent.whole, stand);
}
