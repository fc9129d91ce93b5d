#include "view/props_view.h"

#include <assert.h>

PropsView props_view_create(RenderWorld *world, const Track *track) {
    PropsView view = {0};
    for (int i = 0; i < track->prop_count; i++) {
        const Prop *prop = &track->props[i];
        if (!prop_is_loose(prop)) {
            continue;
        }
        InstanceDesc desc = {.shape = prop->model,
                             .transform = prop->transform,
                             .material = MATERIAL_SCENERY,
                             .grounded = prop_is_loose(prop)};
        view.loose[view.loose_count].prop = prop;
        view.loose[view.loose_count++].instance = world_add_instance(world, &desc);
    }
    return view;
}

void props_view_pose(const PropsView *view, RenderWorld *world, const RaceFrame *frame) {
    assert(frame->prop_count <= view->loose_count);
    for (int i = 0; i < frame->prop_count; i++) {
        const PropFrame *now = &frame->props[i];
        Mat4 motion = glms_translate(pose_matrix(now->pose), glms_vec3_negate(now->home));
        world_move_instance(world, view->loose[i].instance,
                            glms_mat4_mul(motion, view->loose[i].prop->transform), false);
    }
}
