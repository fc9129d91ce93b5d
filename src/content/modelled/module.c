#include "content/modelled/module.h"

/* Room for the rounding of typed numbers, summed round a lap. */
#define JOINED_WITHIN_M 0.3f
#define JOINED_WITHIN_DEG 10.0f

/* In choosing a snap, turning right round counts as moving this share of the reach. */
#define TURN_SHARE_OF_REACH 0.5f
#define HEIGHT_WEIGHT 0.2f

Vec3 module_point(ModulePose pose, Vec3 point) {
    return v3_add(pose.at, glms_vec3_rotate(point, radians(pose.yaw_deg), V3_UP));
}

Mat4 module_transform(const Module *module) {
    Mat4 place = glms_translate_make(module->pose.at);
    return glms_scale_uni(glms_rotate_y(place, radians(module->pose.yaw_deg)), module->scale);
}

ModuleEnd module_end(const Module *module, ModuleSide side) {
    ModuleEnd end = module->shape.ends[side];
    end.at = module_point(module->pose, end.at);
    end.heading_rad = angle_wrap(end.heading_rad + radians(module->pose.yaw_deg));
    return end;
}

/* How far two ends are from facing each other. */
static float askew_rad(ModuleEnd one, ModuleEnd other) {
    return fabsf(angle_wrap(one.heading_rad - other.heading_rad + PI));
}

/* Whether an end of a module could be within a distance of a point, as seen from above. It spares
 * most of a long list the turning. */
static bool may_reach(const Module *module, ModuleSide side, Vec3 point, float distance_m) {
    float reach_m = v3_length(module->shape.ends[side].at) + distance_m;
    return glms_vec3_norm2(v3_flat(v3_sub(point, module->pose.at))) <= square(reach_m);
}

ModuleJoint module_neighbour(const Module *modules, int count, ModuleJoint from, int ignored) {
    ModuleEnd end = module_end(&modules[from.module], from.side);
    for (int i = 0; i < count; i++) {
        for (ModuleSide side = 0; side < MODULE_SIDES; side++) {
            if (i == from.module || i == ignored ||
                !may_reach(&modules[i], side, end.at, JOINED_WITHIN_M)) {
                continue;
            }
            ModuleEnd other = module_end(&modules[i], side);
            if (v3_distance(end.at, other.at) < JOINED_WITHIN_M &&
                askew_rad(end, other) < radians(JOINED_WITHIN_DEG)) {
                return (ModuleJoint){i, side};
            }
        }
    }
    return (ModuleJoint){.module = -1};
}

/* The pose that turns a shape by an angle, and puts one of its points on one in the world. */
static ModulePose pose_through(Vec3 own, Vec3 world, float yaw_rad) {
    ModulePose pose = {.yaw_deg = degrees(angle_wrap(yaw_rad))};
    pose.at = v3_sub(world, module_point(pose, own));
    return pose;
}

ModulePose module_pose_joined(const ModuleShape *shape, ModuleSide side, ModuleEnd to) {
    ModuleEnd own = shape->ends[side];
    return pose_through(own.at, to.at, to.heading_rad + PI - own.heading_rad);
}

ModulePose module_pose_on_road(const ModuleShape *shape, const Road *road, Vec3 near) {
    Vec3 entry = shape->ends[MODULE_ENTRY].at;
    Vec3 chord = v3_flat(v3_sub(shape->ends[MODULE_EXIT].at, entry));
    float middle_m = road_nearest(road, near).distance_m;
    Vec3 from = road_sample_at(road, middle_m - v3_length(chord) / 2).centre;
    Vec3 to = road_sample_at(road, middle_m + v3_length(chord) / 2).centre;
    return pose_through(entry, from, v3_heading_rad(v3_sub(to, from)) - v3_heading_rad(chord));
}

bool module_snap(const Module *moved, const Module *modules, int count, int own, float reach_m,
                 ModuleSnap *out) {
    float least_m = INFINITY;
    for (ModuleSide side = 0; side < MODULE_SIDES; side++) {
        ModuleEnd end = module_end(moved, side);
        for (int i = 0; i < count * MODULE_SIDES; i++) {
            ModuleJoint to = {i / MODULE_SIDES, i % MODULE_SIDES};
            ModuleEnd other = module_end(&modules[to.module], to.side);
            Vec3 apart = v3_sub(other.at, end.at);
            float level_m = v3_length(v3_flat(apart));
            float cost_m = level_m + HEIGHT_WEIGHT * fabsf(apart.y) +
                           TURN_SHARE_OF_REACH * reach_m * askew_rad(end, other) / PI;
            if (to.module != own && level_m <= reach_m && cost_m < least_m &&
                module_neighbour(modules, count, to, own).module < 0) {
                least_m = cost_m;
                *out = (ModuleSnap){module_pose_joined(&moved->shape, side, other), side, to};
            }
        }
    }
    return isfinite(least_m);
}
