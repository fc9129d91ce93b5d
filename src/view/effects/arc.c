#include "view/effects/arc.h"

void arc_end_at_plane(Arc *arc, Vec3 normal, float height_m, float longest_s) {
    float leaving_mps = v3_dot(arc->velocity_mps, normal);
    float gravity_mps2 = GRAVITY_MPS2 * normal.y;
    float arriving_mps = sqrtf(greater(square(leaving_mps) + 2 * gravity_mps2 * height_m, 0));
    arc->seconds = clamp((leaving_mps + arriving_mps) / gravity_mps2, 0, longest_s);
}

Arc arc_bounced(const Arc *arc, Vec3 normal, Bounce bounce, float longest_s) {
    Vec3 arriving_mps = arc_velocity_mps(arc, arc->seconds);
    float into_mps = v3_dot(arriving_mps, normal);
    Vec3 skid_mps = v3_scale(v3_add_scaled(arriving_mps, normal, -into_mps), bounce.skid);
    Arc hop = {.start = arc_place(arc, arc->seconds),
               .velocity_mps = v3_add_scaled(skid_mps, normal, -bounce.rebound * into_mps)};
    arc_end_at_plane(&hop, normal, 0, longest_s);
    return hop;
}

Arc arcs_follow(const Arc *arcs, int count, float age_s) {
    for (int i = 0; i < count; i++) {
        if (age_s < arcs[i].seconds) {
            return (Arc){arc_place(&arcs[i], age_s), arc_velocity_mps(&arcs[i], age_s),
                         arcs[i].seconds - age_s};
        }
        age_s -= arcs[i].seconds;
    }
    return (Arc){.start = arc_place(&arcs[count - 1], arcs[count - 1].seconds)};
}
