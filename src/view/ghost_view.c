#include "view/ghost_view.h"

/* Between centres: it is gone at the first, and whole from the second. */
#define GONE_FROM_CAR_M 0.4f
#define WHOLE_FROM_CAR_M 5.0f
#define GONE_FROM_EYE_M 3.0f
#define WHOLE_FROM_EYE_M 8.0f

GhostView ghost_view_create(RenderWorld *world, const CarRig *rig) {
    GhostView view = {.car = {.rig = rig, .resets = -1}};
    for (int part = 0; part < CAR_PARTS; part++) {
        InstanceDesc desc = {.shape = rig->first_shape + part, .transform = glms_mat4_identity()};
        view.car.instances[part] = world_add_instance(world, &desc);
        world_set_hidden(world, view.car.instances[part], true);
    }
    return view;
}

void ghost_view_pose(GhostView *view, RenderWorld *world, const Ghost *ghost,
                     const CarFrame *player) {
    CarFrame frame = {0};
    bool was_there = view->presence > 0;
    view->presence = ghost && !player->finished ? ghost_frame(ghost, player->lap_s, &frame) : 0;
    if (view->presence > 0) {
        bool jumped = !was_there || frame.resets != view->car.resets;
        view->car.resets = frame.resets;
        car_view_place(&view->car, world, &frame, jumped);
        view->position = frame.pose.position;
        view->presence *= ramp(GONE_FROM_CAR_M, WHOLE_FROM_CAR_M,
                               v3_distance(view->position, player->pose.position));
    }
}

Phantom ghost_view_phantom(const GhostView *view, Vec3 eye) {
    float clear = smooth_ramp(GONE_FROM_EYE_M, WHOLE_FROM_EYE_M, v3_distance(view->position, eye));
    return (Phantom){view->car.instances[0], CAR_PARTS, GHOST_TINT, view->presence * clear};
}
