#include "content/model_roles.h"
#include "content/modelled/facets.h"
#include "content/modelled/module_route.h"
#include "content/track/parts.h"
#include "core/asset_path.h"
#include "core/input_limits.h"

#define ROUTE_STEP_M 4.0f
#define FOOTING_M 0.05f /* under a module's lowest road */

/* A prop that is ground. Its facets are about its own origin, and may be another's too. */
typedef struct {
    int prop;
    Facets facets;
    ModulePose pose;
    float footing_m;
} Slab;

typedef struct {
    Slab *list;
    int count;
} Slabs;

static Facets facets_under(const TrackReader *reader, FacetsDesc desc, const RoadPoint *route,
                           int count) {
    desc.surfaces = reader->track->surfaces;
    desc.by_collision_nodes = facets_collision_carries(desc.model, desc.scale, route, count);
    return facets_of_model(reader->scratch, &desc);
}

static Facets module_facets(const TrackReader *reader, const Module *module, const Slabs *slabs) {
    const Track *track = reader->track;
    for (const Module *twin = track->modules; twin < module; twin++) {
        if (twin->shape.route == module->shape.route && twin->surface == module->surface) {
            return slabs->list[twin - track->modules].facets;
        }
    }
    Model *model = &track->models[track->props[module->prop].model];
    *model = route_without_markers(reader->arena, model, module->scale);
    FacetsDesc desc = {.model = model, .scale = module->scale, .usual_surface = module->surface};
    return facets_under(reader, desc, module->shape.route, module->shape.route_count);
}

static void add_modules(const TrackReader *reader, Slabs *slabs) {
    for (int i = 0; i < reader->track->module_count; i++) {
        const Module *module = &reader->track->modules[i];
        Slab slab = {module->prop, module_facets(reader, module, slabs), module->pose, INFINITY};
        for (int j = 0; j < module->shape.route_count; j++) {
            const RoadPoint *point = &module->shape.route[j];
            slab.footing_m = lesser(slab.footing_m, point->at.y - point->raised_m - FOOTING_M);
        }
        slabs->list[slabs->count++] = slab;
    }
}

/* The model with only its meshes that are foliage, or only the rest. */
static Model model_part(Arena *arena, const Model *whole, bool foliage) {
    Model part = *whole;
    part.meshes = ARENA_ARRAY(arena, ModelMesh, whole->mesh_count);
    part.nodes = arena_copy(arena, whole->nodes, (size_t)whole->node_count * sizeof(ModelNode));
    part.mesh_count = 0;
    part.lamp_count = foliage ? 0 : whole->lamp_count;
    int *renumbered = ARENA_ARRAY(arena, int, whole->mesh_count);
    for (int i = 0; i < whole->mesh_count; i++) {
        MaterialRole role = material_role(&whole->materials[whole->meshes[i].material]);
        renumbered[i] = (role >= ROLE_FOLIAGE) == foliage ? part.mesh_count++ : -1;
        if (renumbered[i] >= 0) {
            part.meshes[renumbered[i]] = whole->meshes[i];
        }
    }
    for (int i = 0; i < whole->node_count; i++) {
        const ModelNode *from = &whole->nodes[i];
        ModelNode *node = &part.nodes[i];
        node->meshes = ARENA_ARRAY(arena, int, from->mesh_count);
        node->mesh_count = 0;
        for (int j = 0; j < from->mesh_count; j++) {
            if (renumbered[from->meshes[j]] >= 0) {
                node->meshes[node->mesh_count++] = renumbered[from->meshes[j]];
            }
        }
    }
    return part;
}

/* All of a model that has leaves bends in the wind, so the leaves are made a prop of their own. */
static void show_model(const TrackReader *reader, int index) {
    Track *track = reader->track;
    Model whole = track->models[index];
    Prop prop = {.model = index,
                 .transform = glms_scale_uni(glms_mat4_identity(), track->model_scale),
                 .ground = true};
    track_add_prop(reader, prop);
    if (model_has_role(&whole, ROLE_FOLIAGE)) {
        track->models[index] = model_part(reader->arena, &whole, false);
        Model leaves = model_part(reader->arena, &whole, true);
        prop.model = track_add_model(reader, &leaves);
        track_add_prop(reader, prop);
    }
}

static bool take_nodes(const TrackReader *reader, const Model *model, bool closed_given,
                       Route *route, Error *error) {
    Route nodes;
    if (!route_of_nodes(reader->scratch, model, reader->track->model_scale, &nodes, error)) {
        return false;
    }
    nodes.closed = closed_given ? route->closed : nodes.closed;
    if (nodes.count < (nodes.closed ? ROAD_LEAST_POINTS : ROUTE_LEAST_NODES)) {
        return fail(error,
                    "%s: has %d nodes named road_000 onward, and so no route; put empties of those "
                    "names along the middle of the road, in driving order: %d or more for a loop",
                    model->path, nodes.count, ROAD_LEAST_POINTS);
    }
    *route = nodes;
    return true;
}

static bool add_model(const TrackReader *reader, bool closed_given, Route *route, Slabs *slabs,
                      Error *error) {
    Track *track = reader->track;
    FacetsDesc desc = {.scale = track->model_scale};
    if (!surfaces_find(track->surfaces, track->model_surface, &desc.usual_surface, error)) {
        return fail_within(error, "%s: model_surface: ", reader->path);
    }
    const char *path;
    int index;
    if (!asset_path_resolve(reader->scratch, reader->path, track->model, &path, error) ||
        !track_find_model(reader, path, &index, error) ||
        (route->count == 0 &&
         !take_nodes(reader, &track->models[index], closed_given, route, error))) {
        return !reader->bare && fail_within(error, "%s: model: ", reader->path);
    }
    for (int i = 0; i < route->count; i++) {
        route->points[i].making = ROAD_OF_MODEL;
        route->points[i].surface = desc.usual_surface;
    }
    track->models[index] = route_without_markers(reader->arena, &track->models[index], desc.scale);
    desc.model = &track->models[index];
    slabs->list[slabs->count++] = (Slab){
        .prop = track->prop_count,
        .facets = facets_under(reader, desc, route->points, route->count),
        .footing_m = -INFINITY,
    };
    show_model(reader, index);
    return true;
}

static void lay_slab(const Slab *slab, Facet *out) {
    Mat4 place = glms_rotate_y(glms_translate_make(slab->pose.at), radians(slab->pose.yaw_deg));
    for (int i = 0; i < slab->facets.count; i++) {
        Facet facet = slab->facets.list[i];
        for (int j = 0; j < COUNT_OF(facet.corners); j++) {
            facet.buried |= facet.corners[j].y < slab->footing_m;
            facet.corners[j] = mat4_point(place, facet.corners[j]);
        }
        facet.smooth_normal = glms_mat4_mulv3(place, facet.smooth_normal, 0);
        facet.prop = slab->prop;
        out[i] = facet;
    }
}

static bool lay_ground(const TrackReader *reader, Slabs slabs, Error *error) {
    int count = 0;
    for (int i = 0; i < slabs.count && count <= MODEL_MOST_TRIANGLES; i++) {
        count += slabs.list[i].facets.count;
    }
    if (count > MODEL_MOST_TRIANGLES) {
        return fail(error,
                    "%s: modules: over %d triangles would be driven on; give the models simpler "
                    "meshes named collision",
                    reader->path, MODEL_MOST_TRIANGLES);
    }
    Facet *facets = ARENA_ARRAY(reader->arena, Facet, count);
    for (int i = 0, laid = 0; i < slabs.count; laid += slabs.list[i++].facets.count) {
        lay_slab(&slabs.list[i], &facets[laid]);
    }
    MeshGround *ground = &reader->track->modelled;
    *ground = mesh_ground_create(reader->arena, facets, count);
    ground->is_land = reader->track->model[0] != '\0';
    if (ground->is_land && greater(glms_vec3_max(ground->bounds.high),
                                   -glms_vec3_min(ground->bounds.low)) > TRACK_MOST_COORDINATE_M) {
        return fail(error, "%s: the model reaches over %d m from the origin; is it in metres?",
                    reader->path, TRACK_MOST_COORDINATE_M);
    }
    return true;
}

bool track_read_modelled(const TrackReader *reader, bool closed_given, RoadPoint usual,
                         Route *route, Error *error) {
    Track *track = reader->track;
    Slabs slabs = {ARENA_ARRAY(reader->scratch, Slab, track->module_count + 1), 0};
    add_modules(reader, &slabs);
    if ((track->model[0] && !add_model(reader, closed_given, route, &slabs, error)) ||
        !lay_ground(reader, slabs, error)) {
        return false;
    }
    if (track->model[0]) {
        RouteFit fit = {.step_m = ROUTE_STEP_M};
        return route_fit(reader->scratch, &track->modelled, *route, fit, route, error) ||
               fail_within(error, "%s: ", reader->path);
    }
    ModuleRouteDesc desc = {track->modules, track->module_count, *route, closed_given, usual};
    *route = module_route(reader->scratch, &desc);
    return true;
}

float track_ground_height_m(const Track *track, float x_m, float z_m) {
    float land_m = height_field_height_m(&track->terrain.levels[0], x_m, z_m);
    MeshFloor floor = mesh_ground_floor(&track->modelled, v3(x_m, INFINITY, z_m));
    return floor.facet ? greater(floor.height_m, land_m) : land_m;
}
