#include "view/puppet.h"

#include "view/car_coat.h"

#include <string.h>

Puppet puppet_create(Arena *arena, const Model *model, ShapeDesc *shapes, int *shape_count) {
    if (!model) {
        return (Puppet){0};
    }
    int *bone_of_node = ARENA_ARRAY(arena, int, model->node_count);
    for (int node = 0; node < model->node_count; node++) {
        bone_of_node[node] = node + 1;
    }
    Puppet puppet = {model, ARENA_ARRAY(arena, Mat4, model->node_count + 1),
                     .shape = (*shape_count)++};
    puppet.bones[0] = glms_mat4_identity();
    shapes[puppet.shape] = (ShapeDesc){.model = model,
                                       .coat_parts = car_coat_parts(arena, model),
                                       .bone_of_node = bone_of_node,
                                       .bone_count = model->node_count + 1,
                                       .bone_reach_m = v3_length(box_size(model->bounds))};
    return puppet;
}

void puppet_add(Puppet *puppet, RenderWorld *world, int coat) {
    if (puppet->model) {
        InstanceDesc desc = {.shape = puppet->shape,
                             .transform = glms_mat4_identity(),
                             .material = coat == COAT_NONE ? MATERIAL_SCENERY : MATERIAL_BODY,
                             .grounded = true,
                             .coat = coat};
        puppet->instance = world_add_instance(world, &desc);
        world_set_hidden(world, puppet->instance, true);
    }
}

void puppet_pose(const Puppet *puppet, RenderWorld *world, Mat4 transform, const Mat4 *motions) {
    if (!puppet->model) {
        return;
    }
    world_set_hidden(world, puppet->instance, !motions);
    if (motions) {
        memcpy(&puppet->bones[1], motions, (size_t)puppet->model->node_count * sizeof(Mat4));
        world_move_instance(world, puppet->instance, transform, true);
        world_pose_instance(world, puppet->instance, puppet->bones, false);
    }
}
