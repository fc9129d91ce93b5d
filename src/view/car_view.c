#include "view/car_view.h"

#include "view/car_coat.h"

#include <string.h>

static int part_of_node(const Car *car, int node) {
    int wheel = car->wheel_of_node[node];
    return wheel == NOT_A_WHEEL ? CAR_PART_BODY : CAR_PART_WHEELS + wheel;
}

/* The linkage's bones, and after them one for each instrument and one for the helmet. */
static void give_bones(Arena *arena, CarRig *rig, ShapeDesc *body) {
    const Model *model = &rig->car->model;
    const Linkage *linkage = &rig->car->linkage;
    rig->helmet_node = model_find_node(model, CAR_HELMET_NODE);
    rig->instruments = instruments_find(arena, rig->car);
    rig->first_instrument_bone = int_max(linkage->bone_count, LINKAGE_STILL_BONE + 1);
    int more = rig->instruments.count + (rig->helmet_node >= 0);
    rig->bone_count = more > 0 ? rig->first_instrument_bone + more : linkage->bone_count;
    rig->pose = ARENA_NEW(arena, LinkagePose);
    *rig->pose = linkage_pose_create(arena, linkage);
    rig->motions = ARENA_ARRAY(arena, Mat4, rig->bone_count);

    int *bone_of_node = ARENA_ARRAY(arena, int, model->node_count);
    for (int node = 0; node < model->node_count; node++) {
        if (rig->helmet_node >= 0 && model_node_within(model, node, rig->helmet_node)) {
            bone_of_node[node] = rig->bone_count - 1;
        } else if (linkage_exists(linkage)) {
            bone_of_node[node] = linkage->bone_of_node[node];
        }
        for (int i = 0; i < rig->instruments.count; i++) {
            if (model_node_within(model, node, rig->instruments.all[i].node)) {
                bone_of_node[node] = rig->first_instrument_bone + i;
            }
        }
    }
    body->bone_of_node = bone_of_node;
    body->bone_count = rig->bone_count;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        const LinkageSweep *sweep = &linkage->sweeps[wheel];
        body->bone_reach_m = greater(body->bone_reach_m, greater(sweep->most, -sweep->least));
    }
}

CarRig car_rig_create(Arena *arena, const Car *car, ShapeDesc *shapes, int first_shape) {
    const Model *model = &car->model;
    int wreck_shapes = 1 + car->shape.part_count;
    CarRig rig = {.car = car,
                  .first_shape = first_shape + wreck_shapes,
                  .shape_count = wreck_shapes + CAR_PARTS,
                  .lamps = car_lamps_find(car)};
    const CoatPart *coat_parts = car_coat_parts(arena, model);
    for (int part = 0; part < CAR_PARTS; part++) {
        bool *nodes = ARENA_ARRAY(arena, bool, model->node_count);
        for (int node = 0; node < model->node_count; node++) {
            nodes[node] = part_of_node(car, node) == part;
        }
        shapes[rig.first_shape + part] =
            (ShapeDesc){.model = model, .nodes = nodes, .coat_parts = coat_parts};
    }
    ShapeDesc *body = &shapes[rig.first_shape + CAR_PART_BODY];
    give_bones(arena, &rig, body);
    rig.wreck = wreck_rig_create(arena, car, body, shapes, first_shape);
    return rig;
}

CarView car_view_create(RenderWorld *world, const CarRig *rig, const Entrant *entrant) {
    CarView view = {.rig = rig, .entrant = *entrant, .coat = world_add_coat(world), .resets = -1};
    for (int part = 0; part < CAR_PARTS; part++) {
        InstanceDesc desc = {
            .shape = rig->first_shape + part,
            .transform = glms_mat4_identity(),
            .material = part == CAR_PART_BODY ? MATERIAL_BODY : MATERIAL_WHEEL,
            .grounded = true,
            .coat = view.coat,
        };
        view.instances[part] = world_add_instance(world, &desc);
    }
    view.wreck = wreck_create(world, &rig->wreck, view.coat);
    return view;
}

void car_view_advance(CarView *view, const CarFrame *frame, float step_s) {
    helmet_advance(&view->helmet, frame, step_s);
    wreck_advance(&view->wreck, frame, step_s);
}

void car_view_amounts(const CarFrame *frame, float amounts[RIG_CLIPS]) {
    const WheelFrame *wheels = frame->wheels;
    amounts[RIG_STEER] = lerp(wheels[WHEEL_FL].steer_rad, wheels[WHEEL_FR].steer_rad, 0.5f);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        amounts[wheel] = wheels[wheel].travel_m;
    }
}

static void pose_bones(const CarView *view, const CarFrame *frame) {
    const CarRig *rig = view->rig;
    const Linkage *linkage = &rig->car->linkage;
    rig->motions[LINKAGE_STILL_BONE] = glms_mat4_identity();
    if (linkage_exists(linkage)) {
        float amounts[RIG_CLIPS];
        car_view_amounts(frame, amounts);
        linkage_pose(linkage, amounts, rig->pose);
        memcpy(rig->motions, rig->pose->motions, (size_t)linkage->bone_count * sizeof(Mat4));
    }
    for (int i = 0; i < rig->instruments.count; i++) {
        const Instrument *instrument = &rig->instruments.all[i];
        int carrier =
            linkage_exists(linkage) ? linkage->bone_of_node[instrument->node] : LINKAGE_STILL_BONE;
        rig->motions[rig->first_instrument_bone + i] =
            glms_mat4_mul(rig->motions[carrier], instrument_motion(instrument, frame));
    }
    if (rig->helmet_node >= 0) {
        Vec3 neck = model_node_origin(&rig->car->model.nodes[rig->helmet_node]);
        rig->motions[rig->bone_count - 1] = helmet_motion(&view->helmet, neck);
    }
}

/* With a rig, a wheel goes with its helper bone and not with the physics, so that it sits rigidly
 * on its upright and gains the rig's camber and scrub. */
static Mat4 hub_in_model(const CarRig *rig, int wheel, Vec3 centre, const WheelFrame *frame) {
    const Linkage *linkage = &rig->car->linkage;
    if (linkage_exists(linkage)) {
        return glms_translate(linkage_hub_motion(linkage, rig->pose, wheel), centre);
    }
    Mat4 place = glms_translate_make(v3_add_scaled(centre, V3_UP, frame->travel_m));
    return glms_rotate_y(place, frame->steer_rad);
}

Mat4 car_view_place(CarView *view, RenderWorld *world, const CarFrame *frame, bool jumped) {
    const CarShape *shape = &view->rig->car->shape;
    if (view->rig->bone_count > 0) {
        pose_bones(view, frame);
        world_pose_instance(world, view->instances[CAR_PART_BODY], view->rig->motions, jumped);
    }

    Mat4 body = glms_translate(pose_matrix(frame->pose), glms_vec3_negate(shape->centre_in_model));
    Mat4 transforms[CAR_PARTS] = {[CAR_PART_BODY] = body};
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        const WheelFrame *state = &frame->wheels[wheel];
        Vec3 centre = v3_add(shape->hubs[wheel], shape->centre_in_model);
        view->hubs[wheel] = glms_mat4_mul(body, hub_in_model(view->rig, wheel, centre, state));
        transforms[CAR_PART_WHEELS + wheel] = glms_translate(
            glms_rotate_x(view->hubs[wheel], state->turn_rad), glms_vec3_negate(centre));
    }

    for (int part = 0; part < CAR_PARTS; part++) {
        world_move_instance(world, view->instances[part], transforms[part], jumped);
    }
    return body;
}

void car_view_pose(CarView *view, RenderWorld *world, const CarFrame *frame) {
    bool jumped = frame->resets != view->resets;
    view->resets = frame->resets;
    Mat4 body = car_view_place(view, world, frame, jumped);
    if (view->rig->bone_count > 0) {
        world_pose_instance(world, view->wreck.frame.instance, view->rig->motions, jumped);
    }
    for (int part = 0; part < CAR_PARTS; part++) {
        world_set_ghostly(world, view->instances[part], frame->ghost);
    }
    bool damaged = wreck_pose(&view->wreck, world, frame, body, jumped);
    world_set_hidden(world, view->instances[CAR_PART_BODY], damaged);
    Coat coat = car_coat(&view->entrant, frame);
    world_set_coat(world, view->coat, &coat);
}

Mat4 car_view_hub(const CarView *view, int wheel) {
    return view->hubs[wheel];
}
