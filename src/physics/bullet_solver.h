/* bullet_solver.h: turns the points at which bodies touch into new moves, by Bullet's solver.
 * It keeps nothing from step to step but its memory. C++ only. */
#pragma once

#include "physics/bullet_hull.h"

extern "C" {
#include "physics/physics.h"
}

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

/* Things that are nearer than this are touching, and may bounce. */
constexpr float NEAR_M = 0.03f;

struct Material {
    float friction;
    float bounce;
};

/* The manifolds between two things, which Bullet fills four points at a time. */
struct Pair {
    int body;
    int other;
    size_t first_manifold;
    size_t end_manifold;
};

struct Solver {
    struct Body {
        std::unique_ptr<btRigidBody> rigid;
        bool touched;
    };

    std::vector<Body> bodies;
    btCollisionObject fixed;
    btSequentialImpulseConstraintSolver bullet;

    /* Of the step under way. */
    const BodyMove *moves = nullptr;
    int move_count = 0;
    std::vector<Pair> pairs;
    std::vector<btPersistentManifold> manifolds;
    std::vector<btPersistentManifold *> manifold_list;
    std::vector<btCollisionObject *> touched;
};

void solver_reserve(Solver &solver, int body_count);

/* The hull must last for as long as the body has it. */
void solver_set_body(Solver &solver, int index, const BodyDesc &desc, btConvexHullShape &hull);

/* The moves must last until the step is finished. */
void solver_begin(Solver &solver, const BodyMove *moves, int count);

/* Takes any points out of the list. `body` and `other` are as in a Contact. */
void solver_add_pair(Solver &solver, int body, int other, Material material,
                     std::vector<TouchPoint> &points);

/* Rewrites the moves that hit something, but for those before `first`. */
void solver_finish(Solver &solver, int first, float step_s, Contacts *out);
