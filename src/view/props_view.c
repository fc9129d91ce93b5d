#include "view/props_view.h"

PropsView props_view_create(RenderWorld *world, const Track *track) {
    PropsView view = {.track = track};
    for (int i = 0; i < track->prop_count; i++) {
        InstanceDesc prop = {.shape = track->props[i].model,
                             .transform = track->props[i].transform,
                             .material = MATERIAL_SCENERY,
                             .grounded = true};
        view.first_instance = world_add_instance(world, &prop) - i;
    }
    return view;
}

void props_view_pose(PropsView *view, RenderWorld *world, const RaceFrame *frame) {
    (void)view, (void)world, (void)frame;
}
