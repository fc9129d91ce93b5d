/* module.h: a piece of road that is a model, and how pieces snap to each other (docs/modules.md).
 *
 * Two ends are joined when their middles meet and they face each other, which brings the vertices
 * of matching cross-sections together. Nothing here reads a file or changes its inputs. */
#pragma once

#include "content/model.h"
#include "content/road.h"

typedef enum {
    MODULE_ENTRY,
    MODULE_EXIT,
    MODULE_SIDES
} ModuleSide;

typedef struct {
    Vec3 at;           /* the middle of the road */
    float heading_rad; /* out of the module */
    float width_m;
} ModuleEnd;

/* About the model's origin, at the scale that it was found for. */
typedef struct {
    ModuleEnd ends[MODULE_SIDES];
    const RoadPoint *route; /* from the entry to the exit, a few metres apart */
    int route_count;
} ModuleShape;

/* As track.json gives it. */
typedef struct {
    Vec3 at;
    float yaw_deg;
} ModulePose;

typedef struct {
    ModuleShape shape;
    ModulePose pose;
    float scale;
    bool backwards; /* left to itself, the road goes from its exit to its entry */
    int surface;    /* of its materials that name none */
    int entry;      /* its place in the file's list */
    int prop;       /* the one of the track's that draws it */
} Module;

/* One end of one of a list of modules. */
typedef struct {
    int module; /* or -1 for none */
    ModuleSide side;
} ModuleJoint;

typedef struct {
    ModulePose pose;
    ModuleSide side; /* of the module that is moved */
    ModuleJoint to;
} ModuleSnap;

static inline ModuleSide module_other_side(ModuleSide side) {
    return side == MODULE_ENTRY ? MODULE_EXIT : MODULE_ENTRY;
}

static inline ModuleSide module_way_in(const Module *module) {
    return module->backwards ? MODULE_EXIT : MODULE_ENTRY;
}

/* From the model's nodes road_000 onward or, with none, from its meshes. */
bool module_shape_find(Arena *arena, const Model *model, float scale, ModuleShape *out,
                       Error *error);

/* From the shape's space to the world. */
Vec3 module_point(ModulePose pose, Vec3 point);

/* From the model's space to the world. */
Mat4 module_transform(const Module *module);

/* In the world. */
ModuleEnd module_end(const Module *module, ModuleSide side);

/* What is joined to an end. The module `ignored`, which may be -1, is not looked at. */
ModuleJoint module_neighbour(const Module *modules, int count, ModuleJoint from, int ignored);

/* The pose that joins one of a shape's ends to an end in the world. */
ModulePose module_pose_joined(const ModuleShape *shape, ModuleSide side, ModuleEnd to);

/* The pose that lays a shape along a road, with its middle by the place that is nearest a point. */
ModulePose module_pose_on_road(const ModuleShape *shape, const Road *road, Vec3 near);

/* Finds the best join of either end of `moved` to a free end that is within `reach_m` of it, as
 * seen from above. `own` is its index in the list, or -1 if it is not there yet. */
bool module_snap(const Module *moved, const Module *modules, int count, int own, float reach_m,
                 ModuleSnap *out);
