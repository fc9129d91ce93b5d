#include "view/theatre/crowns.h"

#define LEAST_HEIGHT_M 6.0f
#define LEAST_SLENDERNESS 1.5f
#define BARE_SHARE 0.15f /* of its height */
#define DENSE_SHARE 0.6f /* of its width */

Crowns crowns_find(Arena *arena, const Track *track) {
    Crowns crowns = {.items = ARENA_ARRAY(arena, Crown, track->prop_count)};
    for (const Prop *prop = track->props; prop < track->props + track->prop_count; prop++) {
        Box bounds = track->models[prop->model].bounds;
        Vec3 size = v3_scale(box_size(bounds), v3_length(glms_vec3(prop->transform.col[1])));
        float width_m = greater(size.x, size.z);
        if (size.y > greater(LEAST_HEIGHT_M, LEAST_SLENDERNESS * width_m)) {
            Vec3 base = v3(0, lerp(bounds.low.y, bounds.high.y, BARE_SHARE), 0);
            crowns.items[crowns.count++] =
                (Crown){glms_mat4_mulv3(prop->transform, base, 1), (1 - BARE_SHARE) * size.y,
                        DENSE_SHARE * width_m / 2};
        }
    }
    return crowns;
}

bool crowns_hide(Crowns crowns, Vec3 eye, Vec3 place) {
    Vec3 level = v3_flat(v3_sub(place, eye));
    float length_m2 = greater(v3_dot(level, level), FLT_EPSILON);
    for (const Crown *crown = crowns.items; crown < crowns.items + crowns.count; crown++) {
        float along = saturate(v3_dot(v3_sub(crown->base, eye), level) / length_m2);
        Vec3 nearest = v3_sub(v3_lerp(eye, place, along), crown->base);
        if (square(nearest.x) + square(nearest.z) < square(crown->radius_m) && nearest.y > 0 &&
            nearest.y < crown->height_m) {
            return true;
        }
    }
    return false;
}
