#include "view/props_view.h"

#include "content/rig/idle.h"

#define NOT_LOOSE (-1)
#define LONGEST_STEP_S 0.25f /* a longer one is a seek, and gives no velocity */

/* One instance. */
typedef struct {
    const Prop *prop;
    int loose;        /* its place among a frame's props */
    const Idle *idle; /* null for what its clips leave still */
    int shape;
    int instance;
} PropPart;

struct PropsView {
    const Track *track;
    Idle **idles; /* of each model, or null */
    PropPart *parts;
    int part_count;
    float time_s; /* of the last pose */
};

/* Scattered things are drawn in bulk, with no bones. */
static bool is_scattered(const Track *track, int model) {
    for (int i = 0; i < track->scatter.rule_count; i++) {
        const ScatterRule *rule = &track->scatter.rules[i];
        for (int j = 0; j < rule->model_count; j++) {
            if (rule->models[j] == model) {
                return true;
            }
        }
    }
    return false;
}

static ShapeDesc take_moving_nodes(Arena *arena, ShapeDesc *whole, const Idle *idle) {
    bool *still = ARENA_ARRAY(arena, bool, idle->model->node_count);
    for (int node = 0; node < idle->model->node_count; node++) {
        still[node] = !idle->moving[node];
    }
    whole->nodes = still;
    return (ShapeDesc){.model = idle->model,
                       .nodes = idle->moving,
                       .bone_of_node = idle->bone_of_node,
                       .bone_count = idle->bone_count,
                       .bone_reach_m = idle->reach_m};
}

static void list_parts(Arena *arena, PropsView *view, const int *moving_shapes) {
    const Track *track = view->track;
    int room = 0;
    for (int i = 0; i < track->prop_count; i++) {
        room += prop_is_loose(&track->props[i]) + (view->idles[track->props[i].model] != NULL);
    }
    view->parts = ARENA_ARRAY(arena, PropPart, room);
    int loose_count = 0;
    for (int i = 0; i < track->prop_count; i++) {
        const Prop *prop = &track->props[i];
        PropPart part = {prop, prop_is_loose(prop) ? loose_count++ : NOT_LOOSE,
                         .shape = prop->model};
        if (prop_is_loose(prop)) {
            view->parts[view->part_count++] = part;
        }
        if (view->idles[prop->model]) {
            part.idle = view->idles[prop->model];
            part.shape = moving_shapes[prop->model];
            view->parts[view->part_count++] = part;
        }
    }
}

PropsView *props_view_create(Arena *arena, const Track *track, ShapeDesc *shapes,
                             int *shape_count) {
    PropsView *view = ARENA_NEW(arena, PropsView);
    *view = (PropsView){track, ARENA_ARRAY(arena, Idle *, track->model_count), .time_s = INFINITY};
    int *moving_shapes = ARENA_ARRAY(arena, int, track->model_count);
    for (int i = 0; i < track->model_count; i++) {
        view->idles[i] = is_scattered(track, i) ? NULL : idle_create(arena, &track->models[i]);
        if (view->idles[i]) {
            moving_shapes[i] = (*shape_count)++;
            shapes[moving_shapes[i]] = take_moving_nodes(arena, &shapes[i], view->idles[i]);
        }
    }
    list_parts(arena, view, moving_shapes);
    return view;
}

int props_view_instance_count(const PropsView *view) {
    return view->part_count;
}

void props_view_add(PropsView *view, RenderWorld *world) {
    for (int i = 0; i < view->part_count; i++) {
        PropPart *part = &view->parts[i];
        InstanceDesc desc = {.shape = part->shape,
                             .transform = part->prop->transform,
                             .material = MATERIAL_SCENERY,
                             .grounded = part->loose != NOT_LOOSE};
        part->instance = world_add_instance(world, &desc);
    }
}

void props_view_pose(PropsView *view, RenderWorld *world, const RaceFrame *frame) {
    bool jumped = fabsf(frame->time_s - view->time_s) > LONGEST_STEP_S;
    view->time_s = frame->time_s;
    for (int i = 0; i < view->track->model_count; i++) {
        if (view->idles[i]) {
            idle_pose(view->idles[i], frame->time_s);
        }
    }
    for (int i = 0; i < view->part_count; i++) {
        const PropPart *part = &view->parts[i];
        if (part->loose != NOT_LOOSE && part->loose < frame->prop_count) {
            const PropFrame *now = &frame->props[part->loose];
            Mat4 motion = glms_translate(pose_matrix(now->pose), glms_vec3_negate(now->home));
            world_move_instance(world, part->instance, glms_mat4_mul(motion, part->prop->transform),
                                false);
        }
        if (part->idle) {
            world_pose_instance(world, part->instance, part->idle->motions, jumped);
        }
    }
}
