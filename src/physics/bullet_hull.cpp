#include "physics/bullet_hull.h"

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btPolyhedralContactClipping.h>

#include <algorithm>

namespace {

/* Bullet rounds each hull by its margin, and is much quicker while only the margins overlap. */
constexpr float MARGIN_M = 0.02f;
constexpr float TOUCHING_M = 0.02f;

/* A hit that is still to come counts only if it would go this deep. A shallower one is the next
 * block in a wall that the body is sliding along, and must not stop it. */
constexpr float TRUE_HIT_M = 0.08f;

constexpr int MOST_CORNERS = 64;

/* A hull with no more than the first inside it gets a core that reaches the second. */
constexpr float FLAT_M = 0.001f;
constexpr float CORE_M = 0.015f;

struct FaceCollector : btDiscreteCollisionDetectorInterface::Result {
    std::vector<TouchPoint> &points;

    explicit FaceCollector(std::vector<TouchPoint> &out) : points(out) {}
    void setShapeIdentifiersA(int, int) override {}
    void setShapeIdentifiersB(int, int) override {}
    void addContactPoint(const btVector3 &normal, const btVector3 &point, btScalar gap) override {
        points.push_back({point, normal, gap - 2 * MARGIN_M});
    }
};

btPointCollector nearest_points(const btConvexShape *first, const btTransform &first_place,
                                const btConvexShape *second, const btTransform &second_place) {
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver overlap;
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = first_place;
    input.m_transformB = second_place;

    btPointCollector nearest;
    btGjkPairDetector(first, second, &simplex, &overlap).getClosestPoints(input, nearest, nullptr);
    return nearest;
}

/* One point would let two flat sides rock on it, so the corners of their overlap are added. */
void add_face_points(const MovingHull &first, const MovingHull &second, const btVector3 &normal,
                     float gap_m, std::vector<TouchPoint> &out) {
    const btConvexPolyhedron &first_faces = *first.shape->getConvexPolyhedron();
    const btConvexPolyhedron &second_faces = *second.shape->getConvexPolyhedron();
    if (first_faces.m_faces.size() == 0 || second_faces.m_faces.size() == 0) {
        return;
    }
    /* These would take their room from the heap at each call. */
    btVector3 room[2][2 * MOST_CORNERS];
    btVertexArray clipped;
    btVertexArray spare;
    clipped.initializeFromBuffer(room[0], 0, COUNT_OF(room[0]));
    spare.initializeFromBuffer(room[1], 0, COUNT_OF(room[1]));
    FaceCollector collector(out);
    btPolyhedralContactClipping::clipHullAgainstHull(
        normal, first_faces, second_faces, first.from, second.from, gap_m + 2 * MARGIN_M,
        TOUCHING_M + 2 * MARGIN_M, clipped, spare, collector);
}

std::unique_ptr<btConvexHullShape> hull_create(const Vec3 *points, int count) {
    auto hull = std::make_unique<btConvexHullShape>(points->raw, count, int(sizeof *points));
    hull->setMargin(MARGIN_M);
    hull->optimizeConvexHull();
    hull->recalcLocalAabb();
    hull->initializePolyhedralFeatures();
    return hull;
}

btVector3 mean_corner(const btConvexHullShape &hull) {
    btVector3 sum(0, 0, 0);
    for (int i = 0; i < hull.getNumPoints(); i++) {
        sum += hull.getUnscaledPoints()[i];
    }
    return sum / float(hull.getNumPoints());
}

/* A place half way to the hull's end: on its Z axis, unless it lies askew of that. */
btVector3 station_towards(const btConvexHullShape &hull, const btVector3 &end, bool lies_along_z) {
    btVector3 on_axis(0, 0, end.z() / 2);
    return lies_along_z || hull_contains(hull, on_axis, FLAT_M) ? on_axis
                                                                : mean_corner(hull).lerp(end, 0.5f);
}

/* Where a ray from inside leaves the hull. */
btVector3 exit_point(const btConvexHullShape &shape, const btVector3 &from, const btVector3 &way) {
    const btConvexPolyhedron &hull = *shape.getConvexPolyhedron();
    float distance_m = BT_LARGE_FLOAT;
    for (int i = 0; i < hull.m_faces.size(); i++) {
        float facing = normal_of(hull.m_faces[i]).dot(way);
        if (facing > 0) {
            distance_m = btMin(distance_m, -height_over_m(hull.m_faces[i], from) / facing);
        }
    }
    /* Bullet merges faces that are nearly parallel, which can leave a thin hull with open sides. */
    float furthest_m = way.dot(shape.localGetSupportingVertex(way) - from);
    return from + way * btMax(btMin(distance_m, furthest_m), 0.0f);
}

/* Those that lie furthest in each of some directions, which spiral evenly over a sphere. */
std::vector<Vec3> outstanding_corners(const btConvexHullShape &hull) {
    const float golden_angle_rad = 2.39996323f;
    btVector3 low;
    btVector3 high;
    hull.getAabb(btTransform::getIdentity(), low, high);
    std::vector<Vec3> corners;
    for (int i = 0; i < MOST_CORNERS; i++) {
        float up = 1 - float(2 * i + 1) / MOST_CORNERS;
        Vec3 way = v3_scale(v3_from_heading(golden_angle_rad * float(i)), std::sqrt(1 - up * up));
        way.y = up;
        corners.push_back(
            from_bullet(hull.localGetSupportingVertexWithoutMargin(to_bullet(way) / (high - low))));
    }
    return corners;
}

btFace face_of(const btAlignedObjectArray<btVector3> &corners, const int *ring, int count) {
    btFace face;
    face.m_indices.reserve(count);
    btVector3 normal(0, 0, 0);
    const btVector3 &first = corners[ring[0]];
    for (int i = 0; i < count; i++) {
        face.m_indices.push_back(ring[i]);
        normal += (corners[ring[i]] - first).cross(corners[ring[(i + 1) % count]] - first);
    }
    normal.safeNormalize();
    std::copy_n(normal.m_floats, 3, face.m_plane);
    face.m_plane[3] = -normal.dot(first);
    return face;
}

} // namespace

Hull hull_wrap(Arena *arena, const Vec3 *points, int count) {
    std::unique_ptr<btConvexHullShape> shape = hull_create(points, count);
    if (shape->getNumPoints() > MOST_CORNERS) {
        shape = hull_create(outstanding_corners(*shape).data(), MOST_CORNERS);
    }
    const btConvexPolyhedron &polyhedron = *shape->getConvexPolyhedron();
    Hull hull = {};
    hull.corner_count = polyhedron.m_vertices.size();
    hull.corners = ARENA_ARRAY(arena, Vec3, hull.corner_count);
    for (int i = 0; i < hull.corner_count; i++) {
        hull.corners[i] = from_bullet(polyhedron.m_vertices[i]);
    }

    hull.face_count = polyhedron.m_faces.size();
    hull.ring_starts = ARENA_ARRAY(arena, int, hull.face_count + 1);
    for (int i = 0; i < hull.face_count; i++) {
        hull.ring_starts[i + 1] = hull.ring_starts[i] + polyhedron.m_faces[i].m_indices.size();
    }
    hull.rings = ARENA_ARRAY(arena, int, hull.ring_starts[hull.face_count]);
    for (int i = 0; i < hull.face_count; i++) {
        for (int j = 0; j < polyhedron.m_faces[i].m_indices.size(); j++) {
            hull.rings[hull.ring_starts[i] + j] = polyhedron.m_faces[i].m_indices[j];
        }
    }
    return hull;
}

std::unique_ptr<btConvexHullShape> hull_place(const Hull &hull, Mat4 transform) {
    auto shape = std::make_unique<btConvexHullShape>();
    btConvexPolyhedron polyhedron;
    polyhedron.m_vertices.reserve(hull.corner_count);
    for (int i = 0; i < hull.corner_count; i++) {
        polyhedron.m_vertices.push_back(to_bullet(mat4_point(transform, hull.corners[i])));
        shape->addPoint(polyhedron.m_vertices[i], false);
    }
    polyhedron.m_faces.reserve(hull.face_count);
    for (int i = 0; i < hull.face_count; i++) {
        int first = hull.ring_starts[i];
        polyhedron.m_faces.push_back(
            face_of(polyhedron.m_vertices, &hull.rings[first], hull.ring_starts[i + 1] - first));
    }
    shape->setMargin(MARGIN_M);
    shape->recalcLocalAabb();
    shape->setPolyhedralFeatures(polyhedron);
    return shape;
}

std::unique_ptr<btConvexHullShape> hull_create_solid(const Vec3 *points, int count) {
    std::unique_ptr<btConvexHullShape> hull = hull_create(points, count);
    btVector3 middle = mean_corner(*hull);
    if (hull_contains(*hull, middle, FLAT_M)) {
        return hull;
    }
    std::vector<Vec3> thickened(points, points + count);
    for (int axis = 0; axis < 3; axis++) {
        for (float side : {-1.0f, 1.0f}) {
            thickened.push_back(from_bullet(middle));
            thickened.back().raw[axis] += side * CORE_M;
        }
    }
    return hull_create(thickened.data(), int(thickened.size()));
}

bool hull_contains(const btConvexHullShape &hull, const btVector3 &point, float depth_m) {
    const btAlignedObjectArray<btFace> &faces = hull.getConvexPolyhedron()->m_faces;
    for (int i = 0; i < faces.size(); i++) {
        /* Bullet gives the face of a line a normal of NaN. */
        if (!(height_over_m(faces[i], point) <= -depth_m)) {
            return false;
        }
    }
    return faces.size() > 0;
}

std::vector<btVector3> hull_feelers(const btConvexHullShape &hull, bool lies_along_z) {
    const btVector3 *corners = hull.getUnscaledPoints();
    std::vector<btVector3> feelers(corners, corners + hull.getNumPoints());
    const btVector3 sideways[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    const btVector3 ends[] = {{0, 0, 0},
                              hull.localGetSupportingVertex({0, 0, 1}),
                              hull.localGetSupportingVertex({0, 0, -1})};
    for (const btVector3 &end : ends) {
        btVector3 station = station_towards(hull, end, lies_along_z);
        for (const btVector3 &way : sideways) {
            feelers.push_back(exit_point(hull, station, way));
        }
    }
    return feelers;
}

int hull_triangle_count(const Hull &hull) {
    int count = 0;
    for (int i = 0; i < hull.face_count; i++) {
        count += std::max(hull.ring_starts[i + 1] - hull.ring_starts[i] - 2, 0);
    }
    return count;
}

GroundTriangle *hull_list_triangles(const btConvexHullShape &hull, int surface,
                                    GroundTriangle *out) {
    const btConvexPolyhedron &polyhedron = *hull.getConvexPolyhedron();
    for (int i = 0; i < polyhedron.m_faces.size(); i++) {
        const btAlignedObjectArray<int> &ring = polyhedron.m_faces[i].m_indices;
        auto corner = [&](int j) { return from_bullet(polyhedron.m_vertices[ring[j]]); };
        for (int j = 2; j < ring.size(); j++) {
            *out++ = {{corner(0), corner(j - 1), corner(j)}, surface, GROUND_SKIN, {}};
        }
    }
    return out;
}

void hulls_touch(const MovingHull &first, const MovingHull &second, std::vector<TouchPoint> &out) {
    btPointCollector now = nearest_points(first.shape, first.from, second.shape, second.from);
    if (!now.m_hasResult) {
        return;
    }
    TouchPoint nearest = {now.m_pointInWorld, now.m_normalOnBInWorld, now.m_distance};
    if (nearest.gap_m < TOUCHING_M) {
        out.push_back(nearest);
        add_face_points(first, second, nearest.normal, nearest.gap_m, out);
        return;
    }

    btVector3 approach = second.to(second.from.invXform(nearest.point)) -
                         first.to(first.from.invXform(nearest.point));
    if (approach.dot(nearest.normal) > nearest.gap_m + TRUE_HIT_M) {
        btPointCollector then = nearest_points(first.shape, first.to, second.shape, second.to);
        if (then.m_hasResult && then.m_distance < -TRUE_HIT_M) {
            out.push_back(nearest);
        }
    }
}

/* The normal is taken where the step would end. A hull that slides along a wall is then beside the
 * next triangle, and is pushed sideways; where the step starts it would meet that one's edge head
 * on. Only a true hit is judged from the start, as it may end nearer to the far side. */
void hull_touch_wall(const MovingHull &hull, const GroundTriangle &wall,
                     std::vector<TouchPoint> &out) {
    btTriangleShape shape(to_bullet(wall.corners[0]), to_bullet(wall.corners[1]),
                          to_bullet(wall.corners[2]));
    shape.setMargin(MARGIN_M);
    const btTransform &still = btTransform::getIdentity();
    btPointCollector then = nearest_points(hull.shape, hull.to, &shape, still);
    if (!then.m_hasResult || then.m_distance > TOUCHING_M) {
        return;
    }
    if (then.m_distance > -TRUE_HIT_M) {
        btVector3 move = then.m_pointInWorld - hull.from(hull.to.invXform(then.m_pointInWorld));
        float gap_m = then.m_distance - move.dot(then.m_normalOnBInWorld);
        out.push_back({then.m_pointInWorld - move, then.m_normalOnBInWorld, gap_m, wall.surface});
        return;
    }
    btPointCollector now = nearest_points(hull.shape, hull.from, &shape, still);
    if (now.m_hasResult) {
        out.push_back({now.m_pointInWorld, now.m_normalOnBInWorld, now.m_distance, wall.surface});
    }
}
