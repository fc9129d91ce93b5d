#include "physics/bullet_solver.h"

namespace {

constexpr size_t USUAL_MOST_MANIFOLDS = 256;

btCollisionObject *join(Solver &solver, int index) {
    if (index == PHYSICS_STATIC) {
        return &solver.fixed;
    }
    const BodyMove &move = solver.moves[index];
    Solver::Body &body = solver.bodies[move.body];
    if (!body.touched) {
        body.touched = true;
        body.rigid->setLinearVelocity(to_bullet(move.to->velocity_mps));
        body.rigid->setAngularVelocity(to_bullet(move.to->spin_radps));
        body.rigid->setCenterOfMassTransform(to_bullet(move.from));
        solver.touched.push_back(body.rigid.get());
    }
    return body.rigid.get();
}

void solve(Solver &solver, float step_s) {
    for (btPersistentManifold &manifold : solver.manifolds) {
        solver.manifold_list.push_back(&manifold);
    }
    /* Overlap is pushed out apart from the velocities, however slight, so it adds no energy. */
    btContactSolverInfo info;
    info.m_timeStep = step_s;
    info.m_splitImpulsePenetrationThreshold = 0;

    /* Every point is new, so warm starting only makes the solver write back its impulses. */
    info.m_solverMode = SOLVER_USE_2_FRICTION_DIRECTIONS | SOLVER_USE_WARMSTARTING;

    solver.bullet.reset();
    solver.bullet.solveGroup(solver.touched.data(), int(solver.touched.size()),
                             solver.manifold_list.data(), int(solver.manifolds.size()), nullptr, 0,
                             info, nullptr, nullptr);
}

/* The point of a pair that the solver pushed hardest at, or null if it had no need to. */
const btManifoldPoint *hardest_point(const Solver &solver, const Pair &pair) {
    const btManifoldPoint *hardest = nullptr;
    for (size_t i = pair.first_manifold; i < pair.end_manifold; i++) {
        for (int j = 0; j < solver.manifolds[i].getNumContacts(); j++) {
            const btManifoldPoint &point = solver.manifolds[i].getContactPoint(j);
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

Vec3 solved_velocity_at(const Solver &solver, int body, Vec3 point) {
    if (body == PHYSICS_STATIC) {
        return v3(0, 0, 0);
    }
    const BodyMove &move = solver.moves[body];
    Vec3 arm = v3_sub(point, move.from.position);
    const btRigidBody &rigid = *solver.bodies[move.body].rigid;
    return from_bullet(rigid.getVelocityInLocalPoint(to_bullet(arm)));
}

/* An impulse does work at the mean of the velocities before it and after. */
void add_losses(const Solver &solver, const btManifoldPoint &touch, Contact *out) {
    Vec3 point = from_bullet(touch.m_positionWorldOnB);
    Vec3 normal = from_bullet(touch.m_normalWorldOnB);
    Vec3 before = v3_sub(velocity_at(solver.moves, out->other, point),
                         velocity_at(solver.moves, out->body, point));
    Vec3 after = v3_sub(solved_velocity_at(solver, out->other, point),
                        solved_velocity_at(solver, out->body, point));
    Vec3 mean = v3_lerp(before, after, 0.5f);
    float closing_mps = v3_dot(mean, normal);
    out->crush_j += touch.m_appliedImpulse * closing_mps;
    out->rub_j += touch.m_appliedImpulse * touch.m_combinedFriction *
                  v3_length(v3_add_scaled(mean, normal, -closing_mps));
}

Contact contact_of(const Solver &solver, const Pair &pair, const btManifoldPoint &hardest) {
    Contact contact = {};
    contact.body = pair.body;
    contact.other = pair.other;
    contact.point = from_bullet(hardest.m_positionWorldOnB);
    contact.normal = from_bullet(hardest.m_normalWorldOnB);
    contact.surface = hardest.m_index1;
    Vec3 velocity = v3_sub(velocity_at(solver.moves, pair.body, contact.point),
                           velocity_at(solver.moves, pair.other, contact.point));
    contact.closing_mps = -v3_dot(velocity, contact.normal);
    contact.sliding_mps = v3_add_scaled(velocity, contact.normal, contact.closing_mps);
    for (size_t i = pair.first_manifold; i < pair.end_manifold; i++) {
        for (int j = 0; j < solver.manifolds[i].getNumContacts(); j++) {
            add_losses(solver, solver.manifolds[i].getContactPoint(j), &contact);
        }
    }
    return contact;
}

void report(const Solver &solver, Contacts *out) {
    for (const Pair &pair : solver.pairs) {
        const btManifoldPoint *hardest = hardest_point(solver, pair);
        if (hardest && out->count < PHYSICS_MOST_CONTACTS) {
            out->items[out->count++] = contact_of(solver, pair, *hardest);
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

} // namespace

void solver_reserve(Solver &solver, int body_count) {
    solver.bodies.resize(body_count);
    solver.touched.reserve(body_count);
    solver.pairs.reserve(USUAL_MOST_MANIFOLDS);
    solver.manifolds.reserve(USUAL_MOST_MANIFOLDS);
    solver.manifold_list.reserve(USUAL_MOST_MANIFOLDS);
}

void solver_set_body(Solver &solver, int index, const BodyDesc &desc, btConvexHullShape &hull) {
    auto rigid =
        std::make_unique<btRigidBody>(desc.mass_kg, nullptr, &hull, to_bullet(desc.inertia_kgm2));
    rigid->setFlags(0); /* no gyroscopic torque, which the vehicle leaves out too */
    solver.bodies[index].rigid = std::move(rigid);
}

void solver_begin(Solver &solver, const BodyMove *moves, int count) {
    solver.moves = moves;
    solver.move_count = count;
    solver.pairs.clear();
    solver.manifolds.clear();
    solver.manifold_list.clear();
    solver.touched.clear();
    for (int i = 0; i < count; i++) {
        solver.bodies[moves[i].body].touched = false;
    }
}

void solver_add_pair(Solver &solver, int body, int other, Material material,
                     std::vector<TouchPoint> &points) {
    if (points.empty()) {
        return;
    }
    btCollisionObject *first = join(solver, body);
    btCollisionObject *second = join(solver, other);
    size_t first_manifold = solver.manifolds.size();
    for (size_t i = 0; i < points.size(); i++) {
        if (i % MANIFOLD_CACHE_SIZE == 0) {
            solver.manifolds.emplace_back(first, second, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
        }
        const TouchPoint &touch = points[i];
        btManifoldPoint point(touch.point, touch.point, touch.normal, touch.gap_m);
        point.m_positionWorldOnA = touch.point + touch.normal * touch.gap_m;
        point.m_positionWorldOnB = touch.point;
        point.m_index1 = touch.surface;
        point.m_combinedFriction = material.friction;
        point.m_combinedRestitution = touch.gap_m < NEAR_M ? material.bounce : 0;
        solver.manifolds.back().addManifoldPoint(point);
    }
    solver.pairs.push_back({body, other, first_manifold, solver.manifolds.size()});
    points.clear();
}

void solver_finish(Solver &solver, int first, float step_s, Contacts *out) {
    out->count = 0;
    if (solver.pairs.empty()) {
        return;
    }
    solve(solver, step_s);
    report(solver, out);
    for (int i = first; i < solver.move_count; i++) {
        const Solver::Body &body = solver.bodies[solver.moves[i].body];
        if (body.touched) {
            finish_move(*body.rigid, solver.moves[i].to, step_s);
        }
    }
}
