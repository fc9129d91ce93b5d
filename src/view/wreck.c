#include "view/wreck.h"

static ShapeDesc share_of_body(Arena *arena, const Car *car, const ShapeDesc *body, int part) {
    bool *nodes = ARENA_ARRAY(arena, bool, car->model.node_count);
    for (int node = 0; node < car->model.node_count; node++) {
        nodes[node] = body->nodes[node] && car_part_of_node(car, node) == part;
    }
    ShapeDesc shape = *body;
    shape.nodes = nodes;
    shape.dentable = true;
    shape.stout = !car_is_sheet(car, part);
    if (part >= 0) {
        shape.bone_count = 0;
        shape.bone_reach_m = 0;
    }
    return shape;
}

WreckRig wreck_rig_create(Arena *arena, const Car *car, const ShapeDesc *body, ShapeDesc *shapes,
                          int first_shape) {
    WreckRig rig = {.car = car, .first_shape = first_shape, .part_count = car->shape.part_count};
    shapes[first_shape] = share_of_body(arena, car, body, -1);
    for (int part = 0; part < rig.part_count; part++) {
        shapes[first_shape + 1 + part] = share_of_body(arena, car, body, part);
        rig.hinges[part] = hinge_find(car, part);
    }
    return rig;
}

static WreckPiece add_piece(RenderWorld *world, int shape, int coat, bool is_part) {
    InstanceDesc desc = {
        .shape = shape,
        .transform = glms_mat4_identity(),
        .material = MATERIAL_BODY,
        .grounded = !is_part,
        .trim = is_part,
        .coat = coat,
    };
    return (WreckPiece){.instance = world_add_instance(world, &desc)};
}

Wreck wreck_create(RenderWorld *world, const WreckRig *rig, int coat) {
    Wreck wreck = {
        .rig = rig, .frame = add_piece(world, rig->first_shape, coat, false), .resets = -1};
    for (int part = 0; part < rig->part_count; part++) {
        wreck.parts[part] = add_piece(world, rig->first_shape + 1 + part, coat, true);
    }
    return wreck;
}

void wreck_advance(Wreck *wreck, const CarFrame *frame, float step_s) {
    if (step_s == 0) {
        return;
    }
    step_s = frame->resets == wreck->resets ? step_s : INFINITY;
    Axes axes = axes_of(frame->pose.rotation);
    Vec3 gained_mps = axes_to_local(&axes, v3_sub(frame->velocity_mps, wreck->velocity_mps));
    for (int part = 0; part < wreck->rig->part_count; part++) {
        swing_advance(&wreck->swings[part], &wreck->rig->hinges[part],
                      frame->damage.parts[part].looseness, v3_length(frame->velocity_mps),
                      v3_scale(gained_mps, 1 / step_s), step_s);
    }
    wreck->velocity_mps = frame->velocity_mps;
    wreck->resets = frame->resets;
}

static bool shows(const Wreck *wreck, const DamageFrame *damage) {
    bool any = damage->dent_count > 0;
    for (int part = 0; part < wreck->rig->part_count; part++) {
        any |= damage->parts[part].torn || damage->parts[part].looseness > 0;
    }
    return any;
}

static void dent(WreckPiece *piece, RenderWorld *world, const Denting *denting) {
    if (denting_differs(&piece->shown, denting)) {
        piece->shown = *denting;
        world_dent_instance(world, piece->instance, denting);
    }
}

static bool is_torn(const WreckPiece *piece) {
    return piece->shown.dark;
}

/* The physics knows the part undented, so its dents' shift as a whole is taken out. */
static Mat4 fallen_place(const WreckPiece *piece, Vec3 centre, Pose pose) {
    Vec3 dented_centre = v3_add(centre, denting_push_m(&piece->shown, centre));
    return glms_translate(pose_matrix(pose), glms_vec3_negate(dented_centre));
}

static void pose_part(Wreck *wreck, RenderWorld *world, int index, const CarFrame *frame,
                      const Denting *of_frame, Mat4 body, bool car_jumped) {
    const CarShape *shape = &wreck->rig->car->shape;
    const CarPart *part = &shape->parts[index];
    const PartFrame *state = &frame->damage.parts[index];
    WreckPiece *piece = &wreck->parts[index];
    Vec3 origin = shape->centre_in_model;

    /* A part that has gone keeps the dents that it left with. */
    bool was_torn = is_torn(piece);
    if (!state->torn || !was_torn) {
        Denting denting = car_part_denting(wreck->rig->car, of_frame, index, state->torn);
        dent(piece, world, &denting);
    }

    const Hinge *hinge = &wreck->rig->hinges[index];
    Mat4 transform = body;
    if (state->torn) {
        transform = fallen_place(piece, v3_add(part->centre, origin), state->pose);
    } else if (state->looseness > 0) {
        transform = glms_mat4_mul(body, hinge_motion(hinge, &wreck->swings[index], state->looseness,
                                                     denting_push_m(of_frame, hinge->pivot)));
    }
    bool jumped = was_torn ? !state->torn : car_jumped;
    world_move_instance(world, piece->instance, transform, jumped);
    world_set_ghostly(world, piece->instance, frame->ghost && !state->torn);
}

bool wreck_pose(Wreck *wreck, RenderWorld *world, const CarFrame *frame, Mat4 body, bool jumped) {
    bool showing = shows(wreck, &frame->damage);
    Denting denting = car_denting(wreck->rig->car, &frame->damage);
    dent(&wreck->frame, world, &denting);
    world_move_instance(world, wreck->frame.instance, body, jumped);
    world_set_ghostly(world, wreck->frame.instance, frame->ghost);
    world_set_hidden(world, wreck->frame.instance, !showing);
    for (int part = 0; part < wreck->rig->part_count; part++) {
        pose_part(wreck, world, part, frame, &denting, body, jumped);
        world_set_hidden(world, wreck->parts[part].instance, !showing);
    }
    return showing;
}
