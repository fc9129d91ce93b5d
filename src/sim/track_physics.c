#include "sim/track_physics.h"

/* The two halves of one of the road's quads, which share their first corner. */
static void smooth_quad(GroundTriangle halves[2]) {
    Vec3 diagonal = v3_sub(halves[0].corners[2], halves[0].corners[0]);
    Vec3 other_diagonal = v3_sub(halves[1].corners[2], halves[0].corners[1]);
    halves[0].smooth_normal = v3_unit(v3_cross(diagonal, other_diagonal));
    halves[1].smooth_normal = halves[0].smooth_normal;
}

static GroundTriangle *road_floors(Arena *arena, const Track *track) {
    const RoadMesh *mesh = &track->road_mesh;
    GroundTriangle *floors = ARENA_ARRAY(arena, GroundTriangle, mesh->index_count / 3);
    for (int i = 0; i < mesh->index_count; i++) {
        const RoadVertex *vertex = &mesh->vertices[mesh->indices[i]];
        GroundTriangle *triangle = &floors[i / 3];
        triangle->corners[i % 3] = vertex->position;
        triangle->floor = true;

        /* Past the road's edge the verge is of whatever the land there is. */
        if (fabsf(vertex->offset_m) > vertex->half_width_m) {
            triangle->surface =
                terrain_surface_at(&track->terrain, vertex->position.x, vertex->position.z);
        } else if (i % 3 == 0) {
            triangle->surface = vertex->surface;
        }
    }
    for (int i = 0; i < mesh->index_count / 3; i += 2) {
        smooth_quad(&floors[i]);
    }
    return floors;
}

static bool has_collision_nodes(const Model *model) {
    for (int i = 0; i < model->node_count; i++) {
        if (model->nodes[i].collision) {
            return true;
        }
    }
    return false;
}

/* A prop is solid in its collision nodes or, if it has none, in every node with a mesh. */
static int add_solids(Arena *arena, const Track *track, const Prop *prop, SolidDesc *out) {
    const Model *model = &track->models[prop->model];
    bool by_name = has_collision_nodes(model);
    int count = 0;
    for (int node = 0; node < model->node_count; node++) {
        if (model->nodes[node].mesh_count == 0 || model->nodes[node].collision != by_name) {
            continue;
        }
        PointCloud cloud = model_node_points(arena, model, node);
        for (int i = 0; i < cloud.count; i++) {
            cloud.points[i] = mat4_point(prop->transform, cloud.points[i]);
        }
        out[count++] =
            (SolidDesc){cloud.points, cloud.count, track->terrain.layer_surfaces[TERRAIN_CLIFFS]};
    }
    return count;
}

Physics *track_physics_create(Arena *arena, const Track *track, const Vehicle *vehicles,
                              int count) {
    Arena scratch = {0};
    BodyDesc *bodies = ARENA_ARRAY(&scratch, BodyDesc, count);
    for (int i = 0; i < count; i++) {
        bodies[i] = vehicle_body(&vehicles[i]);
    }

    int most_solids = 0;
    for (int i = 0; i < track->prop_count; i++) {
        most_solids += track->models[track->props[i].model].node_count;
    }
    SolidDesc *solids = ARENA_ARRAY(&scratch, SolidDesc, most_solids);
    PhysicsDesc desc = {
        .terrain = &track->terrain.levels[0],
        .floors = road_floors(&scratch, track),
        .floor_count = track->road_mesh.index_count / 3,
        .solids = solids,
        .bodies = bodies,
        .body_count = count,
    };
    for (int i = 0; i < track->prop_count; i++) {
        if (track->props[i].solid) {
            desc.solid_count +=
                add_solids(&scratch, track, &track->props[i], &solids[desc.solid_count]);
        }
    }

    Physics *physics = physics_create(arena, &desc);
    arena_free(&scratch);
    return physics;
}
