#include "physics/bullet_solids.h"

extern "C" {
#include "physics/lids.h"
#include "physics/physics.h"
}

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <algorithm>

namespace {

struct Material {
    float friction;
    float bounce;
};

constexpr Material ON_GROUND = {0.5f, 0};
constexpr Material ON_SOLID = {0.2f, 0.1f};
constexpr Material ON_BODY = {0.2f, 0.15f};

constexpr float NEAR_M = 0.03f;

/* Debris that is deeper in a body than this began there. Nor is it pressed down into the ground. */
constexpr float INSIDE_M = 0.12f;
constexpr float PRESSING_NORMAL_Y = -0.5f;

/* How far a slope can rise towards a point, for each metre that the point moves. */
constexpr float REACH_PER_M = 1.5f;

struct Body {
    std::unique_ptr<btConvexHullShape> hull;
    std::unique_ptr<btConvexHullShape> skirted; /* or null */
    std::vector<Vec3> feelers;
    Box feeler_bounds;
    std::unique_ptr<btRigidBody> rigid;
    MovingHull moving;
    btDbvtVolume swept;
    Surroundings surroundings;
    bool in_solver;
};

/* The manifolds between two things, which Bullet fills four points at a time. */
struct Pair {
    int body;
    int other;
    size_t first_manifold;
    size_t end_manifold;
};

} // namespace

struct Physics {
    const Ground *ground = nullptr;
    Lids *lids = nullptr;
    SolidTree solids;
    std::vector<Body> bodies;
    btCollisionObject fixed;
    btSequentialImpulseConstraintSolver solver;

    /* Emptied at each step, and kept only for their memory. */
    std::vector<TouchPoint> points;
    std::vector<Pair> pairs;
    std::vector<btPersistentManifold> manifolds;
    std::vector<btPersistentManifold *> solver_manifolds;
    std::vector<btCollisionObject *> solver_bodies;
    Solids nearby;
    std::vector<int> low_feelers;
};

namespace {

btCollisionObject *join_solver(Physics &physics, const BodyMove *moves, int index) {
    if (index == PHYSICS_STATIC) {
        return &physics.fixed;
    }
    Body &body = physics.bodies[moves[index].body];
    if (!body.in_solver) {
        body.in_solver = true;
        body.rigid->setLinearVelocity(to_bullet(moves[index].to->velocity_mps));
        body.rigid->setAngularVelocity(to_bullet(moves[index].to->spin_radps));
        body.rigid->setCenterOfMassTransform(body.moving.from);
        physics.solver_bodies.push_back(body.rigid.get());
    }
    return body.rigid.get();
}

/* Hands the points that have been gathered to the solver. */
void add_pair(Physics &physics, const BodyMove *moves, int body, int other, Material material) {
    if (physics.points.empty()) {
        return;
    }
    btCollisionObject *first = join_solver(physics, moves, body);
    btCollisionObject *second = join_solver(physics, moves, other);
    size_t first_manifold = physics.manifolds.size();
    for (size_t i = 0; i < physics.points.size(); i++) {
        if (i % MANIFOLD_CACHE_SIZE == 0) {
            physics.manifolds.emplace_back(first, second, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
        }
        const TouchPoint &touch = physics.points[i];
        btManifoldPoint point(touch.point, touch.point, touch.normal, touch.gap_m);
        point.m_positionWorldOnA = touch.point + touch.normal * touch.gap_m;
        point.m_positionWorldOnB = touch.point;
        point.m_index1 = touch.surface;
        point.m_combinedFriction = material.friction;
        point.m_combinedRestitution = touch.gap_m < NEAR_M ? material.bounce : 0;
        physics.manifolds.back().addManifoldPoint(point);
    }
    physics.pairs.push_back({body, other, first_manifold, physics.manifolds.size()});
    physics.points.clear();
}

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
    add_pair(physics, moves, index, PHYSICS_STATIC, ON_GROUND);
    touch_solids(physics, body);
    touch_walls(physics, body);
    add_pair(physics, moves, index, PHYSICS_STATIC, ON_SOLID);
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
            add_pair(physics, moves, index, later, ON_BODY);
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
        add_pair(physics, moves, index, pusher, ON_BODY);
    }
}

std::unique_ptr<btConvexHullShape> skirted_hull(const BodyDesc &desc) {
    std::vector<Vec3> points(desc.points, desc.points + desc.point_count);
    for (int i = 0; i < desc.point_count; i++) {
        points.push_back(v3(desc.points[i].x, -desc.skirt_m, desc.points[i].z));
    }
    return hull_create(points.data(), int(points.size()));
}

void solve(Physics &physics, float step_s) {
    for (btPersistentManifold &manifold : physics.manifolds) {
        physics.solver_manifolds.push_back(&manifold);
    }
    /* Overlap is pushed out apart from the velocities, however slight, so it adds no energy. */
    btContactSolverInfo info;
    info.m_timeStep = step_s;
    info.m_splitImpulsePenetrationThreshold = 0;

    /* Every point is new, so warm starting only makes the solver write back its impulses. */
    info.m_solverMode = SOLVER_USE_2_FRICTION_DIRECTIONS | SOLVER_USE_WARMSTARTING;

    physics.solver.reset();
    physics.solver.solveGroup(physics.solver_bodies.data(), int(physics.solver_bodies.size()),
                              physics.solver_manifolds.data(), int(physics.manifolds.size()),
                              nullptr, 0, info, nullptr, nullptr);
}

/* The point of a pair that the solver pushed hardest at, or null if it had no need to. */
const btManifoldPoint *hardest_point(const Physics &physics, const Pair &pair) {
    const btManifoldPoint *hardest = nullptr;
    for (size_t i = pair.first_manifold; i < pair.end_manifold; i++) {
        for (int j = 0; j < physics.manifolds[i].getNumContacts(); j++) {
            const btManifoldPoint &point = physics.manifolds[i].getContactPoint(j);
            if (point.m_appliedImpulse > (hardest ? hardest->m_appliedImpulse : 0)) {
                hardest = &point;
            }
        }
    }
    return hardest;
}

Vec3 velocity_at(const BodyMove *moves, int body, Vec3 point) {
    if (body == PHYSICS_STATIC) {
        return v3(0, 0, 0);
    }
    Vec3 arm = v3_sub(point, moves[body].from.position);
    return v3_add(moves[body].to->velocity_mps, v3_cross(moves[body].to->spin_radps, arm));
}

Vec3 solved_velocity_at(const Physics &physics, const BodyMove *moves, int body, Vec3 point) {
    if (body == PHYSICS_STATIC) {
        return v3(0, 0, 0);
    }
    Vec3 arm = v3_sub(point, moves[body].from.position);
    const btRigidBody &rigid = *physics.bodies[moves[body].body].rigid;
    return from_bullet(rigid.getVelocityInLocalPoint(to_bullet(arm)));
}

/* An impulse does work at the mean of the velocities before it and after. */
void add_losses(const Physics &physics, const BodyMove *moves, const btManifoldPoint &touch,
                Contact *out) {
    Vec3 point = from_bullet(touch.m_positionWorldOnB);
    Vec3 normal = from_bullet(touch.m_normalWorldOnB);
    Vec3 before =
        v3_sub(velocity_at(moves, out->other, point), velocity_at(moves, out->body, point));
    Vec3 after = v3_sub(solved_velocity_at(physics, moves, out->other, point),
                        solved_velocity_at(physics, moves, out->body, point));
    Vec3 mean = v3_lerp(before, after, 0.5f);
    float closing_mps = v3_dot(mean, normal);
    out->crush_j += touch.m_appliedImpulse * closing_mps;
    out->rub_j += touch.m_appliedImpulse * touch.m_combinedFriction *
                  v3_length(v3_add_scaled(mean, normal, -closing_mps));
}

Contact contact_of(const Physics &physics, const BodyMove *moves, const Pair &pair,
                   const btManifoldPoint &hardest) {
    Contact contact = {};
    contact.body = pair.body;
    contact.other = pair.other;
    contact.point = from_bullet(hardest.m_positionWorldOnB);
    contact.normal = from_bullet(hardest.m_normalWorldOnB);
    contact.surface = hardest.m_index1;
    Vec3 velocity = v3_sub(velocity_at(moves, pair.body, contact.point),
                           velocity_at(moves, pair.other, contact.point));
    contact.closing_mps = -v3_dot(velocity, contact.normal);
    contact.sliding_mps = v3_add_scaled(velocity, contact.normal, contact.closing_mps);
    for (size_t i = pair.first_manifold; i < pair.end_manifold; i++) {
        for (int j = 0; j < physics.manifolds[i].getNumContacts(); j++) {
            add_losses(physics, moves, physics.manifolds[i].getContactPoint(j), &contact);
        }
    }
    return contact;
}

void report(const Physics &physics, const BodyMove *moves, Contacts *out) {
    for (const Pair &pair : physics.pairs) {
        const btManifoldPoint *hardest = hardest_point(physics, pair);
        if (hardest && out->count < PHYSICS_MOST_CONTACTS) {
            out->items[out->count++] = contact_of(physics, moves, pair, *hardest);
        }
    }
}

void finish_move(const btRigidBody &rigid, BodyState *to, float step_s) {
    btQuaternion turn = rigid.getOrientation();
    Quat rotation = {{turn.x(), turn.y(), turn.z(), turn.w()}};
    to->velocity_mps = from_bullet(rigid.getLinearVelocity());
    to->spin_radps = from_bullet(rigid.getAngularVelocity());
    to->pose.position =
        v3_add_scaled(from_bullet(rigid.getCenterOfMassPosition()), to->velocity_mps, step_s);
    to->pose.rotation = quat_advance(rotation, to->spin_radps, step_s);
}

void begin_step(Physics &physics, const BodyMove *moves, int count) {
    physics.pairs.clear();
    physics.manifolds.clear();
    physics.solver_manifolds.clear();
    physics.solver_bodies.clear();
    for (int i = 0; i < count; i++) {
        Body &body = physics.bodies[moves[i].body];
        body.moving = {body.hull.get(), to_bullet(moves[i].from), to_bullet(moves[i].to->pose)};
        body.in_solver = false;
        const btConvexHullShape &whole = body.skirted ? *body.skirted : *body.hull;
        Merge(volume_of(whole, body.moving.from), volume_of(whole, body.moving.to), body.swept);
    }
}

/* The moves before `first` are left as they are. */
void end_step(Physics &physics, const BodyMove *moves, int first, int count, float step_s,
              Contacts *out) {
    out->count = 0;
    if (physics.pairs.empty()) {
        return;
    }
    solve(physics, step_s);
    report(physics, moves, out);
    for (int i = first; i < count; i++) {
        const Body &body = physics.bodies[moves[i].body];
        if (body.in_solver) {
            finish_move(*body.rigid, moves[i].to, step_s);
        }
    }
}

} // namespace

Physics *physics_create(Arena *arena, const PhysicsDesc *desc) {
    auto *physics = new Physics;
    std::vector<GroundTriangle> triangles(desc->triangles, desc->triangles + desc->triangle_count);
    for (int i = 0; i < desc->solid_count; i++) {
        const SolidDesc &solid = desc->solids[i];
        auto hull = hull_place(*solid.hull, solid.transform);
        hull->setUserIndex(solid.surface);
        hull_add_triangles(*hull, solid.surface, triangles);
        solids_add(physics->solids, std::move(hull));
    }
    physics->ground = ground_create(arena, desc->terrain, triangles.data(), int(triangles.size()));
    physics->lids = lids_create(arena, physics->ground, desc->terrain);

    physics->bodies.resize(desc->body_count + desc->spare_body_count);
    for (int i = 0; i < desc->body_count; i++) {
        physics_set_body(physics, i, &desc->bodies[i]);
    }
    return physics;
}

void physics_set_body(Physics *physics, int index, const BodyDesc *desc) {
    Body &body = physics->bodies[index];
    body.hull = hull_create(desc->points, desc->point_count);
    body.skirted = desc->skirt_m > 0 ? skirted_hull(*desc) : nullptr;
    body.feelers.clear();
    body.feeler_bounds = box_empty();
    for (const btVector3 &feeler : hull_feelers(*body.hull)) {
        body.feelers.push_back(from_bullet(feeler));
        body.feeler_bounds = box_grow(body.feeler_bounds, body.feelers.back());
    }
    body.rigid = std::make_unique<btRigidBody>(desc->mass_kg, nullptr, body.hull.get(),
                                               to_bullet(desc->inertia_kgm2));
    body.rigid->setFlags(0); /* no gyroscopic torque, which the vehicle leaves out too */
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
    end_step(*physics, moves, 0, count, step_s, out);
}

void physics_step_debris(Physics *physics, const BodyMove *moves, int pusher_count,
                         int debris_count, float step_s, Contacts *out) {
    int count = pusher_count + debris_count;
    begin_step(*physics, moves, count);
    for (int i = pusher_count; i < count; i++) {
        size_t pairs_before = physics->pairs.size();
        touch_pushers(*physics, moves, pusher_count, i);
        if (!moves[i].waiting || physics->pairs.size() > pairs_before) {
            touch_fixed(*physics, moves, i);
        }
    }
    end_step(*physics, moves, pusher_count, count, step_s, out);
}
