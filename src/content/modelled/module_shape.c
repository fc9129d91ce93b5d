/* module_shape.c: the part of module.h that reads a model. */

#include "content/modelled/module_ends.h"
#include "content/modelled/route.h"
#include "content/modelled/section.h"

#define ROUTE_STEP_M 2.0f
#define LEAST_CURVE_SPANS 4
#define MOST_SIZE_M 1000

/* A module's nodes need only be near square to its ends: they are turned to a multiple of this. */
#define HEADING_STEP_DEG 7.5f

/* The way out at the first of three points: along the circle through them. */
static float heading_out_rad(Vec3 end, Vec3 next, Vec3 after) {
    float chord_m = v3_length(v3_flat(v3_sub(end, next)));
    float bend_rad = asinf(clamp(v3_curvature_ipm(after, next, end) * chord_m / 2, -1, 1));
    float step_rad = radians(HEADING_STEP_DEG);
    return step_rad * roundf((v3_heading_rad(v3_sub(end, next)) + bend_rad) / step_rad);
}

static ModuleEnd end_of_nodes(Route nodes, ModuleSide side) {
    const RoadPoint *end = side == MODULE_ENTRY ? nodes.points : &nodes.points[nodes.count - 1];
    int inward = side == MODULE_ENTRY ? 1 : -1;
    Vec3 next = end[inward].at;
    Vec3 after = nodes.count > 2 ? end[inward + inward].at : v3_lerp(end->at, next, 2);
    return (ModuleEnd){end->at, heading_out_rad(end->at, next, after), end->width_m};
}

/* Two nodes give only a straight, so the ends are taken from the mesh if it has them there. */
static void adopt_mesh_ends(ModuleEnd ends[MODULE_SIDES], const ModuleEnd found[MODULE_SIDES]) {
    const float same_place_m = 0.5f;
    for (int i = 0; i < MODULE_SIDES * MODULE_SIDES; i++) {
        ModuleEnd *end = &ends[i / MODULE_SIDES];
        ModuleEnd mesh = found[i % MODULE_SIDES];
        if (v3_distance(end->at, mesh.at) < same_place_m) {
            *end = (ModuleEnd){mesh.at, mesh.heading_rad,
                               end->width_m > 0 ? end->width_m : mesh.width_m};
        }
    }
}

/* With no widths, so that they are measured. */
static Route curve_between(Arena *arena, const ModuleEnd ends[MODULE_SIDES]) {
    float apart_m = v3_distance(ends[MODULE_ENTRY].at, ends[MODULE_EXIT].at);
    int spans = int_max((int)(apart_m / ROUTE_STEP_M), LEAST_CURVE_SPANS);
    Route route = {ARENA_ARRAY(arena, RoadPoint, spans + 1), spans + 1, false};
    for (int i = 0; i <= spans; i++) {
        route.points[i].at = module_ends_curve(ends, (float)i / (float)spans);
        route.points[i].source = ROAD_FROM_MODEL;
    }
    return route;
}

/* The land under a module is level across, and runs evenly from end to end; but it stays under the
 * low edge of a bank. */
static void set_beds(Route route, const MeshGround *ground) {
    float first_m = route.points[0].at.y;
    float last_m = route.points[route.count - 1].at.y;
    for (int i = 1; i < route.count - 1; i++) {
        RoadPoint *point = &route.points[i];
        float even_m = lerp(first_m, last_m, (float)i / (float)(route.count - 1));
        MeshFloor floor = section_floor(ground, point->at);
        Vec3 left = v3_cross(V3_UP, v3_unit(v3_flat(v3_sub(point[1].at, point[-1].at))));
        float bank = floor.facet ? fabsf(v3_dot(floor.normal, left)) / floor.normal.y : 0;
        point->raised_m = greater(point->at.y - even_m, bank * point->width_m / 2);
    }
}

static bool find_shape(Arena *arena, Arena *scratch, const Model *model, float scale,
                       ModuleShape *out, Error *error) {
    Route rough;
    if (!route_of_nodes(scratch, model, scale, &rough, error)) {
        return false;
    }
    Model plain = route_without_markers(scratch, model, scale);
    FacetsDesc desc = {.model = &plain, .scale = scale};
    desc.by_collision_nodes = facets_collision_carries(&plain, scale, rough.points, rough.count);
    Facets facets = facets_of_model(scratch, &desc);
    MeshGround ground = mesh_ground_create(scratch, facets.list, facets.count);
    if (glms_vec3_max(box_size(ground.bounds)) > MOST_SIZE_M) {
        return fail(error, "%s: is over %d m across; is it in metres? If not, give it a scale",
                    model->path, MOST_SIZE_M);
    }
    ModuleShape shape = {0};
    ModuleEnd found[MODULE_SIDES];
    bool has_ends = module_ends_find(facets, found);
    if (rough.count < ROUTE_LEAST_NODES && !has_ends) {
        return fail(error,
                    "%s: no two ends of a road were found in it; cut the road off square at both, "
                    "equally wide and 3 m or more (give a small model a scale), or put nodes "
                    "road_000 onward along its middle",
                    model->path);
    }
    for (ModuleSide side = 0; side < MODULE_SIDES; side++) {
        shape.ends[side] =
            rough.count < ROUTE_LEAST_NODES ? found[side] : end_of_nodes(rough, side);
    }
    if (has_ends) {
        adopt_mesh_ends(shape.ends, found);
    }
    rough = rough.count <= 2 ? curve_between(scratch, shape.ends) : rough;
    rough.closed = false;
    rough.points[0].at = shape.ends[MODULE_ENTRY].at;
    rough.points[rough.count - 1].at = shape.ends[MODULE_EXIT].at;

    Route route;
    RouteFit fit = {ROUTE_STEP_M, shape.ends[MODULE_ENTRY].width_m};
    if (!route_fit(arena, &ground, rough, fit, &route, error)) {
        return fail_within(error, "%s: ", model->path);
    }
    set_beds(route, &ground);
    for (ModuleSide side = 0; side < MODULE_SIDES; side++) {
        RoadPoint *end = &route.points[side == MODULE_ENTRY ? 0 : route.count - 1];
        end->at = v3(shape.ends[side].at.x, end->at.y, shape.ends[side].at.z);
        shape.ends[side].at = end->at;
        shape.ends[side].width_m = end->width_m;
    }
    shape.route = route.points;
    shape.route_count = route.count;
    *out = shape;
    return true;
}

bool module_shape_find(Arena *arena, const Model *model, float scale, ModuleShape *out,
                       Error *error) {
    Arena scratch = {0};
    bool found = find_shape(arena, &scratch, model, scale, out, error);
    arena_free(&scratch);
    return found;
}
