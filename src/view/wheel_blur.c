#include "view/wheel_blur.h"

/* Keeps a wheel that is a flat disc from dividing by zero. */
#define LEAST_WIDTH_M 0.01f

static Vec3 hub_in_model(const Car *car, int wheel) {
    return v3_add(car->shape.hubs[wheel], car->shape.centre_in_model);
}

static CageMesh moved(Arena *arena, const ModelMesh *mesh, Mat4 transform) {
    Vec3 *points = ARENA_ARRAY(arena, Vec3, mesh->vertex_count);
    for (int i = 0; i < mesh->vertex_count; i++) {
        points[i] = mat4_point(transform, mesh->vertices[i].position);
    }
    return (CageMesh){points, mesh->indices, mesh->vertex_count, mesh->index_count};
}

/* `mesh_counts` says how many of each node's meshes to take. */
static CageMesh join(Arena *arena, const Model *model, const int *mesh_counts, Mat4 from_model) {
    int room = 0;
    for (int node = 0; node < model->node_count; node++) {
        room += mesh_counts[node];
    }

    Arena scratch = {0};
    CageMesh *parts = ARENA_ARRAY(&scratch, CageMesh, room);
    int count = 0;
    for (int node = 0; node < model->node_count; node++) {
        const ModelNode *source = &model->nodes[node];
        for (int i = 0; i < mesh_counts[node]; i++) {
            parts[count++] = moved(&scratch, &model->meshes[source->meshes[i]],
                                   glms_mat4_mul(from_model, source->to_model));
        }
    }
    CageMesh whole = cage_mesh_join(arena, parts, count);
    arena_free(&scratch);
    return whole;
}

static CageMesh wheel_mesh(Arena *scratch, const Car *car, int wheel) {
    const Model *model = &car->model;
    int *mesh_counts = ARENA_ARRAY(scratch, int, model->node_count);
    for (int node = 0; node < model->node_count; node++) {
        if (car->wheel_of_node[node] == wheel) {
            mesh_counts[node] = model->nodes[node].mesh_count;
        }
    }
    Mat4 to_hub = glms_translate_make(glms_vec3_negate(hub_in_model(car, wheel)));
    return join(scratch, model, mesh_counts, to_hub);
}

static Vec3 cage_centre(const Model *model, const ModelNode *node) {
    Box bounds = box_empty();
    for (int i = 0; i < node->cage_mesh_count; i++) {
        Box part = box_transform(model->meshes[node->meshes[i]].bounds, node->to_model);
        bounds = box_grow(box_grow(bounds, part.low), part.high);
    }
    return box_centre(bounds);
}

/* -1 if the model has none. */
static int nearest_cage(const Model *model, Vec3 place) {
    int nearest = -1;
    float least_m = INFINITY;
    for (int node = 0; node < model->node_count; node++) {
        if (model->nodes[node].cage_mesh_count > 0) {
            float distance_m = v3_distance(cage_centre(model, &model->nodes[node]), place);
            nearest = distance_m < least_m ? node : nearest;
            least_m = lesser(least_m, distance_m);
        }
    }
    return nearest;
}

static int nearest_wheel(const Car *car, Vec3 place) {
    int nearest = 0;
    for (int wheel = 1; wheel < WHEEL_COUNT; wheel++) {
        if (v3_distance(hub_in_model(car, wheel), place) <
            v3_distance(hub_in_model(car, nearest), place)) {
            nearest = wheel;
        }
    }
    return nearest;
}

/* The wheel's width, negative on the car's right, and its radius twice. */
static Vec3 wheel_scale(Arena *scratch, const Car *car, int wheel) {
    CageMesh mesh = wheel_mesh(scratch, car, wheel);
    CageExtent extent = cage_extent(&mesh);
    float width_m = greater(extent.high_x_m - extent.low_x_m, LEAST_WIDTH_M);
    return v3(copysignf(width_m, car->shape.hubs[wheel].x), extent.radius_m, extent.radius_m);
}

/* Mirroring turns a cage inside out, and so does spinning its outline the other way round. It would
 * then be hidden behind its own wheel. */
static void turn_faces_outwards(CageMesh *mesh) {
    float signed_volume = 0;
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *corners = &mesh->indices[i];
        signed_volume += v3_dot(mesh->points[corners[0]],
                                v3_cross(mesh->points[corners[1]], mesh->points[corners[2]]));
    }
    for (int i = 0; signed_volume < 0 && i < mesh->index_count; i += 3) {
        uint32_t first = mesh->indices[i];
        mesh->indices[i] = mesh->indices[i + 1];
        mesh->indices[i + 1] = first;
    }
}

static Cage modelled_cage(Arena *arena, Arena *scratch, const Car *car, int wheel, int node) {
    const Model *model = &car->model;
    Vec3 centre = cage_centre(model, &model->nodes[node]);
    int owner = nearest_wheel(car, centre);
    Vec3 hub = hub_in_model(car, owner);
    Vec3 origin = v3_distance(hub, centre) < car->shape.wheel_radius_m ? hub : centre;

    Vec3 scale = glms_vec3_div(wheel_scale(scratch, car, wheel), wheel_scale(scratch, car, owner));
    Mat4 to_hub = glms_translate(glms_scale_make(scale), glms_vec3_negate(origin));
    int *mesh_counts = ARENA_ARRAY(scratch, int, model->node_count);
    mesh_counts[node] = model->nodes[node].cage_mesh_count;
    CageMesh mesh = join(arena, model, mesh_counts, to_hub);
    turn_faces_outwards(&mesh);
    Cage cage;
    for (int detail = 0; detail < CAGE_DETAILS; detail++) {
        cage.meshes[detail] = mesh;
    }
    return cage;
}

Cage wheel_blur_cage(Arena *arena, const Car *car, int wheel) {
    Arena scratch = {0};
    Cage cage;
    int node = nearest_cage(&car->model, hub_in_model(car, wheel));
    if (node >= 0) {
        cage = modelled_cage(arena, &scratch, car, wheel, node);
    } else {
        CageMesh shape = wheel_mesh(&scratch, car, wheel);
        cage = cage_around(arena, &shape);
    }
    arena_free(&scratch);
    return cage;
}
