#include "physics/bullet_seam.h"

#include <algorithm>

namespace {

/* Solids that are out of line or apart by less than this make one wall. */
constexpr float SEAM_M = 0.1f;

constexpr float LEANING_COSINE = 0.05f;

/* The point, drawn in from every face that is near it. */
btVector3 sunk_into(const btAlignedObjectArray<btFace> &faces, btVector3 point) {
    for (int i = 0; i < faces.size(); i++) {
        point -= normal_of(faces[i]) * btMax(height_over_m(faces[i], point) + SEAM_M, 0.0f);
    }
    return point;
}

} // namespace

void seam_smooth(const btConvexHullShape &solid, const Solids &nearby, TouchPoint &touch) {
    const btAlignedObjectArray<btFace> &faces = solid.getConvexPolyhedron()->m_faces;
    btVector3 inner = sunk_into(faces, touch.point);
    btVector3 on_body = touch.point + touch.normal * touch.gap_m;
    const btFace *open = nullptr;
    bool leans_on_hidden = false;
    for (int i = 0; i < faces.size(); i++) {
        const btFace &face = faces[i];
        if (height_over_m(face, touch.point) < -SEAM_M) {
            continue;
        }
        btVector3 beyond = inner + normal_of(face) * (SEAM_M - height_over_m(face, inner));
        if (std::any_of(nearby.begin(), nearby.end(), [&](const btConvexHullShape *other) {
                return hull_contains(*other, beyond, 0);
            })) {
            leans_on_hidden |= normal_of(face).dot(touch.normal) > LEANING_COSINE;
        } else if (!open || height_over_m(face, on_body) > height_over_m(*open, on_body)) {
            open = &face;
        }
    }
    if (leans_on_hidden && open) {
        touch.normal = normal_of(*open);
        touch.gap_m = height_over_m(*open, on_body) - solid.getMargin();
        touch.point = on_body - touch.normal * touch.gap_m;
    }
}
