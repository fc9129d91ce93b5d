#include "view/instruments.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SWEEP_DEG 270.0f
#define RPM_PER_NUMERAL 1000.0f
#define USUAL_TOP_KMH 240.0f
#define USUAL_LIGHT_SHARE 0.95f /* of the engine's limit */
#define SPECK_SHARE 0.001f      /* with none at all, it would have no normals */
#define DECIMAL 10

static const char *const NAMES[] = {
    [INSTRUMENT_RPM_NEEDLE] = "needle_rpm",     [INSTRUMENT_SPEED_NEEDLE] = "needle_speed",
    [INSTRUMENT_BOOST_NEEDLE] = "needle_boost", [INSTRUMENT_RPM_LIGHT] = "dash_rpm",
    [INSTRUMENT_GEAR_LIGHT] = "dash_gear",
};

/* `suffix` is "8000" for needle_rpm_8000. It may be empty, and may end in Blender's ".001". */
static float figure_of(InstrumentKind kind, const char *suffix, const EngineDef *engine) {
    float given = (float)strtol(suffix, NULL, DECIMAL);
    switch (kind) {
    case INSTRUMENT_RPM_NEEDLE:
        return given > 0 ? given : RPM_PER_NUMERAL * ceilf(engine->limit_rpm / RPM_PER_NUMERAL);
    case INSTRUMENT_SPEED_NEEDLE:
        return given > 0 ? given : USUAL_TOP_KMH;
    case INSTRUMENT_RPM_LIGHT:
        return given > 0 ? given : USUAL_LIGHT_SHARE * engine->limit_rpm;
    case INSTRUMENT_GEAR_LIGHT:
        return toupper((unsigned char)*suffix) == 'R' ? -1 : given;
    default:
        return 1;
    }
}

/* Exporters disagree on which of a node's axes is which, so it is the one that the driver looks
 * most nearly along. */
static Vec3 axis_along(const ModelNode *node, Vec3 sight) {
    Vec3 best = v3(0, 0, 1);
    float nearest = 0;
    for (int i = 0; i < COUNT_OF(sight.raw); i++) {
        Vec3 axis = v3_unit(glms_vec3(node->to_model.col[i]));
        float along = v3_dot(axis, sight);
        if (fabsf(along) > nearest) {
            nearest = fabsf(along);
            best = v3_scale(axis, copysignf(1, along));
        }
    }
    return best;
}

static Instrument instrument_of(const Car *car, int index, InstrumentKind kind) {
    const ModelNode *node = &car->model.nodes[index];
    const char *suffix = node->name + strlen(NAMES[kind]);
    Vec3 pivot = model_node_origin(node);
    Vec3 eye = v3_add(car->shape.eye, car->shape.centre_in_model);
    return (Instrument){
        .kind = kind,
        .node = index,
        .figure = figure_of(kind, suffix + (*suffix == '_'), &car->tuning.engine),
        .pivot = pivot,
        .axis = axis_along(node, v3_sub(pivot, eye)),
    };
}

static bool is_taken(const Instruments *found, const Model *model, int node) {
    for (int i = 0; i < found->count; i++) {
        if (model_node_within(model, node, found->all[i].node)) {
            return true;
        }
    }
    return false;
}

Instruments instruments_find(Arena *arena, const Car *car) {
    const Model *model = &car->model;
    Instruments found = {ARENA_ARRAY(arena, Instrument, model->node_count), 0};
    for (int node = 0; node < model->node_count; node++) {
        for (int kind = 0; kind < COUNT_OF(NAMES); kind++) {
            if (model_name_starts_with(model->nodes[node].name, NAMES[kind]) &&
                !is_taken(&found, model, node)) {
                found.all[found.count++] = instrument_of(car, node, (InstrumentKind)kind);
            }
        }
    }
    return found;
}

static Mat4 needle_at(const Instrument *needle, float reading) {
    return glms_rotate_make(radians(SWEEP_DEG) * saturate(reading / needle->figure), needle->axis);
}

static Mat4 light_if(bool lit) {
    return glms_scale_uni(glms_mat4_identity(), lit ? 1 : SPECK_SHARE);
}

static Mat4 about_pivot(const Instrument *instrument, const CarFrame *car) {
    switch (instrument->kind) {
    case INSTRUMENT_RPM_NEEDLE:
        return needle_at(instrument, car->rpm);
    case INSTRUMENT_SPEED_NEEDLE:
        return needle_at(instrument, KMH_PER_MPS * v3_length(car->velocity_mps));
    case INSTRUMENT_BOOST_NEEDLE:
        return needle_at(instrument, car->boost);
    case INSTRUMENT_RPM_LIGHT:
        return light_if(car->rpm >= instrument->figure);
    default:
        return light_if((float)car->gear == instrument->figure);
    }
}

Mat4 instrument_motion(const Instrument *instrument, const CarFrame *car) {
    Mat4 motion =
        glms_mat4_mul(glms_translate_make(instrument->pivot), about_pivot(instrument, car));
    return glms_translate(motion, glms_vec3_negate(instrument->pivot));
}
