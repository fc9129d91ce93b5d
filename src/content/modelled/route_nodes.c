#include "content/modelled/route_nodes.h"

#include "content/modelled/route.h"

#include <SDL_stdinc.h>

#include <stdlib.h>
#include <string.h>

#define NODE_PREFIX "road"
#define SCALED_BEYOND 0.001f
#define LARGEST_MARKER_M 4.0f

/* A loop's last node is no further from its first than this many times its longest span. */
#define CLOSING_SPANS 1.5f

typedef struct {
    const ModelNode *node;
    long number;
    long copy; /* Blender calls a copy of road_004 road_004.001 */
} Numbered;

static bool read_number(const char **text, const char *separators, long *out) {
    const char *digits = *text + (**text && strchr(separators, **text));
    if (!SDL_isdigit((unsigned char)*digits)) {
        return false;
    }
    char *end;
    *out = strtol(digits, &end, 10);
    *text = end;
    return true;
}

/* "Road.001" with a mesh is a copy of the road itself, and no place on it. */
static bool read_name(const ModelNode *node, Numbered *out) {
    if (!model_name_starts_with(node->name, NODE_PREFIX)) {
        return false;
    }
    const char *rest = node->name + strlen(NODE_PREFIX);
    *out = (Numbered){.node = node};
    return read_number(&rest, node->mesh_count > 0 ? "_" : "_.- ", &out->number) &&
           (!*rest || (read_number(&rest, "._", &out->copy) && !*rest));
}

static bool is_marker(const Model *model, const ModelNode *node, float scale) {
    Numbered numbered;
    if (node->mesh_count == 0 || !read_name(node, &numbered)) {
        return false;
    }
    Box bounds = box_empty();
    for (int i = 0; i < node->mesh_count; i++) {
        Box own = box_transform(model->meshes[node->meshes[i]].bounds, node->to_model);
        bounds = box_grow(box_grow(bounds, own.low), own.high);
    }
    return glms_vec3_max(box_size(bounds)) * scale < LARGEST_MARKER_M;
}

Model route_without_markers(Arena *arena, const Model *model, float scale) {
    Model plain = *model;
    plain.nodes = arena_copy(arena, model->nodes, (size_t)model->node_count * sizeof(ModelNode));
    for (int i = 0; i < model->node_count; i++) {
        if (is_marker(model, &model->nodes[i], scale)) {
            plain.nodes[i].mesh_count = 0;
        }
    }
    return plain;
}

static int compare_numbers(const void *first, const void *second) {
    const Numbered *a = first;
    const Numbered *b = second;
    if (a->number != b->number) {
        return a->number < b->number ? -1 : 1;
    }
    return (a->copy > b->copy) - (a->copy < b->copy);
}

/* Those with meshes count only where there are no others. Gives how many there are. */
static int list_nodes(const Model *model, Numbered *list) {
    int count = 0;
    for (int with_meshes = 0; count == 0 && with_meshes < 2; with_meshes++) {
        for (int i = 0; i < model->node_count; i++) {
            const ModelNode *node = &model->nodes[i];
            count += (node->mesh_count > 0) == with_meshes && read_name(node, &list[count]);
        }
    }
    qsort(list, (size_t)count, sizeof *list, compare_numbers);
    return count;
}

bool route_is_named(const Model *model) {
    Arena scratch = {0};
    int count = list_nodes(model, ARENA_ARRAY(&scratch, Numbered, model->node_count));
    arena_free(&scratch);
    return count >= ROUTE_LEAST_NODES;
}

/* An empty reaches one unit each way, so scaling it to touch the edges gives half the width. A
 * scale that it only inherits says nothing of the road. */
static float width_m(const ModelNode *node, float scale) {
    float own = glms_vec3_max(glms_vec3_abs(node->rest.scale));
    float whole = glms_vec3_max(glms_decompose_scalev(node->to_model));
    bool scaled = fabsf(own - 1) > SCALED_BEYOND && fabsf(whole - 1) > SCALED_BEYOND;
    return scaled && 2 * whole * scale >= ROAD_LEAST_WIDTH_M
               ? lesser(2 * whole * scale, ROAD_MOST_WIDTH_M)
               : 0;
}

static bool ends_meet(Route route) {
    float longest_m = 0;
    for (int i = 1; i < route.count; i++) {
        longest_m = greater(longest_m, v3_distance(route.points[i - 1].at, route.points[i].at));
    }
    return route.count >= ROAD_LEAST_POINTS &&
           v3_distance(route.points[0].at, route.points[route.count - 1].at) <
               CLOSING_SPANS * longest_m;
}

bool route_of_nodes(Arena *arena, const Model *model, float scale, Route *out, Error *error) {
    Numbered *list = ARENA_ARRAY(arena, Numbered, model->node_count);
    Route route = {.count = list_nodes(model, list)};
    if (route.count > ROAD_MOST_POINTS) {
        return fail(error, "%s: has %d road nodes, and may have %d; one every 20 m is plenty",
                    model->path, route.count, ROAD_MOST_POINTS);
    }
    route.points = ARENA_ARRAY(arena, RoadPoint, route.count);
    for (int i = 0; i < route.count; i++) {
        const ModelNode *node = list[i].node;
        if (i > 0 && compare_numbers(&list[i - 1], &list[i]) == 0) {
            return fail(error, "%s: nodes %s and %s have the same number; give each its own",
                        model->path, list[i - 1].node->name, node->name);
        }
        Vec3 at = v3_scale(model_node_origin(node), scale);
        if (!glms_vec3_isvalid(at) || glms_vec3_max(glms_vec3_abs(at)) > ROAD_MOST_COORDINATE_M) {
            return fail(error, "%s: node %s is over %d m from the origin; is the model in metres?",
                        model->path, node->name, ROAD_MOST_COORDINATE_M);
        }
        route.points[i] = (RoadPoint){.at = at,
                                      .width_m = width_m(node, scale),
                                      .source = ROAD_FROM_MODEL,
                                      .entry = i,
                                      .node = node->name};
    }
    route.closed = ends_meet(route);
    *out = route;
    return true;
}
