#include "screens/viewer/stance.h"

#include "content/rig/pose.h"
#include "view/car_view.h"

static void move_wheels(const Car *car, const WheelFrame *wheels, Mat4 *motions) {
    for (int node = 0; node < car->model.node_count; node++) {
        int wheel = car->wheel_of_node[node];
        if (wheel != NOT_A_WHEEL) {
            motions[node] = glms_translate_make(v3(0, wheels[wheel].travel_m, 0));
        }
    }
}

static void move_linkage(Arena *arena, const Car *car, const CarFrame *frame, Mat4 *motions) {
    float amounts[RIG_CLIPS];
    car_view_amounts(frame, amounts);
    LinkagePose pose = linkage_pose_create(arena, &car->linkage);
    linkage_pose(&car->linkage, amounts, &pose);
    for (int node = 0; node < car->model.node_count; node++) {
        int wheel = car->wheel_of_node[node];
        motions[node] = wheel == NOT_A_WHEEL ? pose.motions[car->linkage.bone_of_node[node]]
                                             : linkage_hub_motion(&car->linkage, &pose, wheel);
    }
}

Stance stance_of(Arena *arena, const ViewerScreen *screen) {
    const Showpiece *piece = screen->piece;
    const Clip *clip = viewer_screen_clip(screen);
    Stance stance = {piece->stand, .is_puppet = clip != NULL};
    if (!piece->model) {
        return stance;
    }
    stance.motions = ARENA_ARRAY(arena, Mat4, piece->model->node_count);
    model_pose(piece->model, &(ClipMoment){clip, screen->controls.clip_s}, clip ? 1 : 0,
               stance.motions);
    if (piece->kind != SHOWPIECE_CAR) {
        return stance;
    }
    const Car *car = &piece->car;
    stance.car = exhibit_frame(&screen->controls.exhibit, car, &piece->surfaces);
    if (clip) {
        /* Its wheels go down as well as up, so it is raised as on a lift. */
        float droop_m = car->tuning.axles[AXLE_REAR].suspension.travel_m / 2;
        stance.to_world = glms_translate_make(v3(0, droop_m, 0));
        return stance;
    }
    stance.to_world =
        glms_translate(pose_matrix(stance.car.pose), glms_vec3_negate(car->shape.centre_in_model));
    if (linkage_exists(&car->linkage)) {
        move_linkage(arena, car, &stance.car, stance.motions);
    } else {
        move_wheels(car, stance.car.wheels, stance.motions);
    }
    return stance;
}
