/* physics.h: collisions between convex bodies, solids and the ground, solved by Bullet.
 *
 * The world remembers shapes and nothing else. Each step is given every body's state and finds its
 * contacts afresh, so the same states always give the same result, in this world or in another. */
#pragma once

#include "physics/ground.h"
#include "physics/hull.h"

#define PHYSICS_MOST_CONTACTS 64
#define PHYSICS_STATIC (-1)

typedef struct Physics Physics;

typedef struct {
    Pose pose; /* of its centre of mass */
    Vec3 velocity_mps;
    Vec3 spin_radps;
} BodyState;

typedef struct {
    const Hull *hull;
    Mat4 transform; /* it may scale and shear, but not mirror */
    int surface;
} SolidDesc;

/* The shape is the convex hull of the points. */
typedef struct {
    const Vec3 *points;
    int point_count;
    float mass_kg;
    Vec3 inertia_kgm2; /* about its own axes */

    /* For a body on wheels, which its hull leaves out: to bodies with no skirt of their own, its
     * sides reach down to this far below its centre. */
    float skirt_m;
} BodyDesc;

typedef struct {
    const HeightField *terrain;      /* must outlive the world */
    const GroundTriangle *triangles; /* floors and walls */
    const SolidDesc *solids;
    const BodyDesc *bodies;
    int triangle_count;
    int solid_count;
    int body_count;
    int spare_body_count; /* more after those, to be shaped by physics_set_body */
} PhysicsDesc;

/* One body's step, as it would go with nothing in the way. */
typedef struct {
    int body;
    Pose from;
    BodyState *to;
    bool ghost;   /* passes through other bodies */
    bool waiting; /* it stays where it is, and touches only bodies that are not waiting too */
} BodyMove;

typedef struct {
    int body;  /* counted in the moves */
    int other; /* another, or PHYSICS_STATIC */
    Vec3 point;
    Vec3 normal;      /* the way that the body was pushed */
    Vec3 sliding_mps; /* of the body's point, along the other */
    float closing_mps;
    float crush_j; /* the energy lost in pushing the two apart, over all of their points */
    float rub_j;   /* and that lost in sliding */
    int surface;   /* of a static thing; it may be GROUND_TERRAIN */
} Contact;

typedef struct {
    Contact items[PHYSICS_MOST_CONTACTS]; /* the hardest one between each two things, by `body` */
    int count;
} Contacts;

/* Destroy it before the arena is freed. */
Physics *physics_create(Arena *arena, const PhysicsDesc *desc);
void physics_destroy(Physics *physics);

/* Gives a body another shape and mass. */
void physics_set_body(Physics *physics, int index, const BodyDesc *desc);

const Ground *physics_ground(const Physics *physics);

/* Takes a move for each body that takes part, and rewrites `to` for those that hit something.
 * A contact's `body` is the earlier of its two. */
void physics_step(Physics *physics, const BodyMove *moves, int count, float step_s, Contacts *out);

/* A step for light things that must not change anything else. The first moves are of bodies that
 * push the debris and are left as they are. The debris follows, and is each contact's `body`. It
 * passes through other debris, and out of a body that it is deep inside. */
void physics_step_debris(Physics *physics, const BodyMove *moves, int pusher_count,
                         int debris_count, float step_s, Contacts *out);
