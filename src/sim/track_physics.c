#include "sim/track_physics.h"

#include "sim/damage/torn_parts.h"

/* The two halves of one of the road's quads, which share their first corner. */
static void smooth_quad(GroundTriangle halves[2]) {
    Vec3 diagonal = v3_sub(halves[0].corners[2], halves[0].corners[0]);
    Vec3 other_diagonal = v3_sub(halves[1].corners[2], halves[0].corners[1]);
    halves[0].smooth_normal = v3_unit(v3_cross(diagonal, other_diagonal));
    halves[1].smooth_normal = halves[0].smooth_normal;
}

static void add_road(const Track *track, GroundTriangle *floors) {
    const RoadMesh *mesh = &track->road_mesh;
    for (int i = 0; i < mesh->index_count; i++) {
        const RoadVertex *vertex = &mesh->vertices[mesh->indices[i]];
        GroundTriangle *triangle = &floors[i / 3];
        triangle->corners[i % 3] = vertex->position;
        triangle->kind = GROUND_FLOOR;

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
}

static void list_triangles(Arena *arena, const Track *track, PhysicsDesc *desc) {
    const MeshGround *modelled = &track->modelled;
    desc->triangle_count = modelled->count + track->road_mesh.index_count / 3;
    GroundTriangle *triangles = ARENA_ARRAY(arena, GroundTriangle, desc->triangle_count);
    for (int i = 0; i < modelled->count; i++) {
        const Facet *facet = &modelled->facets[i];
        triangles[i] = (GroundTriangle){{facet->corners[0], facet->corners[1], facet->corners[2]},
                                        facet->surface,
                                        facet->floor ? GROUND_FLOOR : GROUND_WALL,
                                        facet->smooth_normal};
    }
    add_road(track, &triangles[modelled->count]);
    desc->triangles = triangles;
}

static void list_solids(Arena *arena, const Track *track, const ModelHulls *hulls,
                        PhysicsDesc *desc) {
    int count = 0;
    for (int i = 0; i < track->prop_count; i++) {
        count += track_physics_fixed_hulls(&track->props[i], hulls).count;
    }
    SolidDesc *solids = ARENA_ARRAY(arena, SolidDesc, count);
    for (int i = 0; i < track->prop_count; i++) {
        const Prop *prop = &track->props[i];
        ModelHulls fixed = track_physics_fixed_hulls(prop, hulls);
        for (int j = 0; j < fixed.count; j++) {
            solids[desc->solid_count++] = (SolidDesc){&fixed.hulls[j], prop->transform,
                                                      terrain_cliff_surface(&track->terrain)};
        }
    }
    desc->solids = solids;
}

static void list_bodies(Arena *arena, const Sim *sim, PhysicsDesc *desc) {
    desc->body_count = sim->car_count + sim->loose.count;
    BodyDesc *bodies = ARENA_ARRAY(arena, BodyDesc, desc->body_count);
    for (int i = 0; i < desc->body_count; i++) {
        bodies[i] = i < sim->car_count ? vehicle_body(&sim->vehicles[i])
                                       : sim->loose.bodies[i - sim->car_count];
    }
    desc->bodies = bodies;
}

static const ModelHulls *wrap_all(Arena *arena, const Track *track) {
    ModelHulls *hulls = ARENA_ARRAY(arena, ModelHulls, track->model_count);
    for (int i = 0; i < track->model_count; i++) {
        hulls[i] = prop_hulls_wrap(arena, track, i);
    }
    return hulls;
}

void track_physics_create(Arena *arena, Sim *sim, const ModelHulls *hulls) {
    const Track *track = sim->track;
    Arena scratch = {0};
    hulls = hulls ? hulls : wrap_all(&scratch, track);
    sim->loose = loose_props_create(arena, track, hulls, sim->car_count);

    PhysicsDesc desc = {
        .terrain = &track->terrain.levels[0],
        .spare_body_count = torn_parts_body_count(sim),
    };
    list_triangles(&scratch, track, &desc);
    list_solids(&scratch, track, hulls, &desc);
    list_bodies(&scratch, sim, &desc);
    sim->physics = physics_create(arena, &desc);
    torn_parts_shape_bodies(sim);
    arena_free(&scratch);
}

static int surface_struck(const Track *track, const Contact *contact) {
    if (contact->other != PHYSICS_STATIC) {
        return -1;
    }
    return contact->surface == GROUND_TERRAIN
               ? terrain_surface_at(&track->terrain, contact->point.x, contact->point.z)
               : contact->surface;
}

SimEvent track_physics_event(const Sim *sim, const Contact *contact) {
    return (SimEvent){.kind = EVENT_HIT,
                      .car = contact->body,
                      .other_car = contact->other,
                      .point = contact->point,
                      .closing_mps = contact->closing_mps,
                      .normal = contact->normal,
                      .sliding_mps = contact->sliding_mps,
                      .surface = surface_struck(sim->track, contact)};
}
