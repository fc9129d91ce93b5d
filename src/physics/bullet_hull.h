/* bullet_hull.h: Bullet's convex shapes, and the points at which two of them touch. C++ only. */
#pragma once

#include <cmath> /* before the C headers, which would bring it in with C linkage */

extern "C" {
#include "physics/ground.h"
#include "physics/hull.h"
}

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btConvexPolyhedron.h>

#include <memory>
#include <vector>

inline btVector3 to_bullet(Vec3 v) {
    return {v.x, v.y, v.z};
}

inline Vec3 from_bullet(const btVector3 &v) {
    return v3(v.x(), v.y(), v.z());
}

inline btTransform to_bullet(Pose pose) {
    Quat turn = pose.rotation;
    return btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w), to_bullet(pose.position));
}

inline btVector3 normal_of(const btFace &face) {
    return {face.m_plane[0], face.m_plane[1], face.m_plane[2]};
}

inline float height_over_m(const btFace &face, const btVector3 &point) {
    return normal_of(face).dot(point) + face.m_plane[3];
}

struct TouchPoint {
    btVector3 point;  /* on the second of the two things */
    btVector3 normal; /* from the second towards the first */
    float gap_m;      /* negative where they overlap */
    int surface = GROUND_TERRAIN;
};

/* A shape, with where it starts a step and where it would end it. */
struct MovingHull {
    const btConvexHullShape *shape;
    btTransform from;
    btTransform to;
};

/* The hull of one point or more. Where they are flat or in a line, it is given some thickness. */
std::unique_ptr<btConvexHullShape> hull_create_solid(const Vec3 *points, int count);

/* Whether a point lies at least that far behind every face. */
bool hull_contains(const btConvexHullShape &hull, const btVector3 &point, float depth_m);

/* Far quicker than wrapping its corners again. */
std::unique_ptr<btConvexHullShape> hull_place(const Hull &hull, Mat4 transform);

/* A solid hull's corners, and points on its sides that stop a ridge from rising far between them.
 * A car `lies_along_z` even where its hull is cut off above that axis. */
std::vector<btVector3> hull_feelers(const btConvexHullShape &hull, bool lies_along_z);

/* The second writes as many as the first counts, and gives the place after them. */
int hull_triangle_count(const Hull &hull);
GroundTriangle *hull_list_triangles(const btConvexHullShape &hull, int surface,
                                    GroundTriangle *out);

/* Adds the points where two hulls touch now, or the one where they will hit during the step. */
void hulls_touch(const MovingHull &first, const MovingHull &second, std::vector<TouchPoint> &out);

/* The same for one triangle of a mesh, with no catching on the edges that it shares with others. */
void hull_touch_wall(const MovingHull &hull, const GroundTriangle &wall,
                     std::vector<TouchPoint> &out);
