#include "physics/bullet_solids.h"
#include "physics/bullet_solver.h"

extern "C" {
#include "physics/lids.h"
}

#include <algorithm>

namespace {

constexpr Material ON_GROUND = {0.5f, 0};
constexpr Material ON_SOLID = {0.2f, 0.1f};
constexpr Material ON_BODY = {0.2f, 0.15f};

/* Debris that is deeper in a body than this began there. Nor is it pressed down into the ground. */
constexpr float INSIDE_M = 0.12f;
constexpr float PRESSING_NORMAL_Y = -0.5f;

/* How far a slope can rise towards a point, for each metre that the point moves. */
constexpr float REACH_PER_M = 1.5f;

/* Room is made for these at the start, so that a step need not ask for it. */
constexpr size_t USUAL_MOST_POINTS = 256; /* between two things */
constexpr size_t USUAL_MOST_SOLIDS = 128; /* round one body */

struct Body {
    std::unique_ptr<btConvexHullShape> hull;
    std::unique_ptr<btConvexHullShape> skirted; /* or null */
    std::vector<Vec3> feelers;
    Box feeler_bounds;
    MovingHull moving;
    btDbvtVolume swept;
    Surroundings surroundings;
};

} // namespace

struct Physics {
    const Ground *ground = nullptr;
    Lids *lids = nullptr;
    SolidTree solids;
    std::vector<Body> bodies;
    Solver solver;
    /* Emptied at each step, and kept only for their memory. */
    std::vector<TouchPoint> points;
    Solids nearby;
    std::vector<int> low_feelers;
};

namespace {

/* Each of the hull's feelers is tested against the ground under it. That has no seams to catch on,
 * and no speed at which a body can pass through. */
void touch_ground(Physics &physics, const Body &body, const BodyMove &step) {
    Feelers feelers = {body.feelers.data(), int(body.feelers.size()), body.feeler_bounds, step.from,
                       step.to->pose};
    physics.low_feelers.resize(body.feelers.size());
    int count = lids_find_low(physics.lids, &feelers, NEAR_M, physics.low_feelers.data());
    for (int i = 0; i < count; i++) {
        btVector3 feeler = to_bullet(body.feelers[physics.low_feelers[i]]);
        btVector3 from = body.moving.from(feeler);
        btVector3 move = body.moving.to(feeler) - from;
        float ceiling_m = btMax(from.y(), body.moving.from.getOrigin().y());

        GroundTouch touch;
        if (ground_touch_point(physics.ground, from_bullet(from), ceiling_m,
                               NEAR_M + REACH_PER_M * move.length(), &touch)) {
            btVector3 normal = to_bullet(touch.normal);
            if (touch.depth_m - btMin(move.dot(normal), 0.0f) > -NEAR_M) {
                physics.points.push_back(
                    {from + normal * touch.depth_m, normal, -touch.depth_m, touch.surface});
            }
        }
    }
}

void touch_solids(Physics &physics, Body &body) {
    solids_find(physics.solids, body.swept, body.surroundings, physics.nearby);
    const btTransform &still = btTransform::getIdentity();
    for (const btConvexHullShape *solid : physics.nearby) {
        size_t first = physics.points.size();
        hulls_touch(body.moving, {solid, still, still}, physics.points);
        for (size_t i = first; i < physics.points.size(); i++) {
            physics.points[i].surface = solid->getUserIndex();
            seam_smooth(*solid, physics.nearby, physics.points[i]);
        }
    }
}

void touch_walls(Physics &physics, const Body &body) {
    struct Visitor {
        const MovingHull &hull;
        std::vector<TouchPoint> &points;
    } visitor = {body.moving, physics.points};
    auto touch = [](void *context, const GroundTriangle *wall) {
        const Visitor &own = *static_cast<Visitor *>(context);
        hull_touch_wall(own.hull, *wall, own.points);
    };
    Box swept = {from_bullet(body.swept.Mins()), from_bullet(body.swept.Maxs())};
    ground_visit_walls(physics.ground, swept, touch, &visitor);
}

void touch_fixed(Physics &physics, const BodyMove *moves, int index) {
    Body &body = physics.bodies[moves[index].body];
    touch_ground(physics, body, moves[index]);
    solver_add_pair(physics.solver, index, PHYSICS_STATIC, ON_GROUND, physics.points);
    touch_solids(physics, body);
    touch_walls(physics, body);
    solver_add_pair(physics.solver, index, PHYSICS_STATIC, ON_SOLID, physics.points);
}

MovingHull as_met_by(const Body &body, const Body &other) {
    MovingHull moving = body.moving;
    moving.shape = body.skirted && !other.skirted ? body.skirted.get() : moving.shape;
    return moving;
}

void touch_later_bodies(Physics &physics, const BodyMove *moves, int count, int index) {
    const Body &body = physics.bodies[moves[index].body];
    for (int later = index + 1; later < count; later++) {
        const Body &other = physics.bodies[moves[later].body];
        if (!moves[later].ghost && !(moves[index].waiting && moves[later].waiting) &&
            Intersect(body.swept, other.swept)) {
            hulls_touch(as_met_by(body, other), as_met_by(other, body), physics.points);
            solver_add_pair(physics.solver, index, later, ON_BODY, physics.points);
        }
    }
}

void touch_pushers(Physics &physics, const BodyMove *moves, int pusher_count, int index) {
    const Body &body = physics.bodies[moves[index].body];
    for (int pusher = 0; pusher < pusher_count; pusher++) {
        const Body &other = physics.bodies[moves[pusher].body];
        if (!Intersect(body.swept, other.swept)) {
            continue;
        }
        hulls_touch(body.moving, as_met_by(other, body), physics.points);
        if (std::any_of(physics.points.begin(), physics.points.end(), [](const TouchPoint &touch) {
                return touch.gap_m < -INSIDE_M || touch.normal.y() < PRESSING_NORMAL_Y;
            })) {
            physics.points.clear();
        }
        solver_add_pair(physics.solver, index, pusher, ON_BODY, physics.points);
    }
}

std::unique_ptr<btConvexHullShape> skirted_hull(const BodyDesc &desc) {
    std::vector<Vec3> points(desc.points, desc.points + desc.point_count);
    for (int i = 0; i < desc.point_count; i++) {
        points.push_back(v3(desc.points[i].x, -desc.skirt_m, desc.points[i].z));
    }
    return hull_create_solid(points.data(), int(points.size()));
}

void begin_step(Physics &physics, const BodyMove *moves, int count) {
    solver_begin(physics.solver, moves, count);
    for (int i = 0; i < count; i++) {
        Body &body = physics.bodies[moves[i].body];
        body.moving = {body.hull.get(), to_bullet(moves[i].from), to_bullet(moves[i].to->pose)};
        const btConvexHullShape &whole = body.skirted ? *body.skirted : *body.hull;
        Merge(volume_of(whole, body.moving.from), volume_of(whole, body.moving.to), body.swept);
    }
}

} // namespace

Physics *physics_create(Arena *arena, const PhysicsDesc *desc) {
    auto *physics = new Physics;
    int count = desc->triangle_count;
    for (int i = 0; i < desc->solid_count; i++) {
        count += hull_triangle_count(*desc->solids[i].hull);
    }
    GroundTriangle *triangles = ARENA_ARRAY(arena, GroundTriangle, count);
    GroundTriangle *next = std::copy_n(desc->triangles, desc->triangle_count, triangles);
    for (int i = 0; i < desc->solid_count; i++) {
        const SolidDesc &solid = desc->solids[i];
        auto hull = hull_place(*solid.hull, solid.transform);
        hull->setUserIndex(solid.surface);
        next = hull_list_triangles(*hull, solid.surface, next);
        solids_add(physics->solids, std::move(hull));
    }
    physics->ground = ground_create(arena, desc->terrain, triangles, count);
    physics->lids = lids_create(arena, physics->ground, desc->terrain);

    physics->points.reserve(USUAL_MOST_POINTS);
    physics->nearby.reserve(USUAL_MOST_SOLIDS);
    physics->bodies.resize(desc->body_count + desc->spare_body_count);
    solver_reserve(physics->solver, int(physics->bodies.size()));
    for (int i = 0; i < desc->body_count; i++) {
        physics_set_body(physics, i, &desc->bodies[i]);
    }
    return physics;
}

void physics_set_body(Physics *physics, int index, const BodyDesc *desc) {
    Body &body = physics->bodies[index];
    body.hull = hull_create_solid(desc->points, desc->point_count);
    body.skirted = desc->skirt_m > 0 ? skirted_hull(*desc) : nullptr;
    body.feelers.clear();
    body.feeler_bounds = box_empty();
    for (const btVector3 &feeler : hull_feelers(*body.hull, desc->skirt_m > 0)) {
        body.feelers.push_back(from_bullet(feeler));
        body.feeler_bounds = box_grow(body.feeler_bounds, body.feelers.back());
    }
    physics->low_feelers.reserve(body.feelers.size());
    body.surroundings.solids.reserve(USUAL_MOST_SOLIDS);
    solver_set_body(physics->solver, index, *desc, *body.hull);
}

void physics_destroy(Physics *physics) {
    delete physics;
}

const Ground *physics_ground(const Physics *physics) {
    return physics->ground;
}

void physics_step(Physics *physics, const BodyMove *moves, int count, float step_s, Contacts *out) {
    begin_step(*physics, moves, count);
    for (int i = 0; i < count; i++) {
        if (!moves[i].waiting) {
            touch_fixed(*physics, moves, i);
        }
        if (!moves[i].ghost) {
            touch_later_bodies(*physics, moves, count, i);
        }
    }
    solver_finish(physics->solver, 0, step_s, out);
}

void physics_step_debris(Physics *physics, const BodyMove *moves, int pusher_count,
                         int debris_count, float step_s, Contacts *out) {
    int count = pusher_count + debris_count;
    begin_step(*physics, moves, count);
    for (int i = pusher_count; i < count; i++) {
        size_t pairs_before = physics->solver.pairs.size();
        touch_pushers(*physics, moves, pusher_count, i);
        if (!moves[i].waiting || physics->solver.pairs.size() > pairs_before) {
            touch_fixed(*physics, moves, i);
        }
    }
    solver_finish(physics->solver, pusher_count, step_s, out);
}
