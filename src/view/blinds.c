#include "view/blinds.h"

/* Any prop that is tall and slender is taken for a tree. */
#define LEAST_TREE_HEIGHT_M 6.0f
#define LEAST_SLENDERNESS 1.5f
#define BARE_SHARE 0.15f /* of its height */
#define DENSE_SHARE 0.6f /* of its width */

/* A post is narrower than these signs, and a string of pennants is longer and mostly air. */
#define NARROWEST_SIGN_M 0.5f
#define WIDEST_SIGN_M 8.0f
#define SIGN_MARGIN_M 0.7f /* one that only just misses a car still fills the picture */

#define MOST_RADIUS_M 12.0f

/* An upright cylinder. With no radius it is none. */
typedef struct {
    Vec3 base;
    float height_m;
    float radius_m;
} Blind;

static Blind blind_of(const Track *track, const Prop *prop) {
    Box bounds = track->models[prop->model].bounds;
    Vec3 size = v3_scale(box_size(bounds), v3_length(glms_vec3(prop->transform.col[1])));
    float width_m = greater(size.x, size.z);
    if (!prop->solid && !prop->ground && width_m > NARROWEST_SIGN_M && width_m < WIDEST_SIGN_M) {
        Vec3 base = box_centre(bounds);
        base.y = bounds.low.y;
        return (Blind){mat4_point(prop->transform, base), size.y + SIGN_MARGIN_M,
                       width_m / 2 + SIGN_MARGIN_M};
    }
    if (size.y > greater(LEAST_TREE_HEIGHT_M, LEAST_SLENDERNESS * width_m)) {
        Vec3 base = v3(0, lerp(bounds.low.y, bounds.high.y, BARE_SHARE), 0);
        return (Blind){mat4_point(prop->transform, base), (1 - BARE_SHARE) * size.y,
                       DENSE_SHARE * width_m / 2};
    }
    return (Blind){0};
}

static bool hides(const Blind *blind, Vec3 eye, Vec3 place) {
    Vec3 level = v3_flat(v3_sub(place, eye));
    float length_m2 = greater(v3_dot(level, level), FLT_EPSILON);
    float along = saturate(v3_dot(v3_sub(blind->base, eye), level) / length_m2);
    Vec3 nearest = v3_sub(v3_lerp(eye, place, along), blind->base);
    return square(nearest.x) + square(nearest.z) < square(blind->radius_m) && nearest.y > 0 &&
           nearest.y < blind->height_m;
}

void blinds_hide(const Track *track, Vec3 eye, const Vec3 *places, bool *seen, int count) {
    Box near = {eye, eye};
    for (int i = 0; i < count; i++) {
        near = box_grow(near, places[i]);
    }
    near = (Box){glms_vec3_subs(near.low, MOST_RADIUS_M), glms_vec3_adds(near.high, MOST_RADIUS_M)};

    for (const Prop *prop = track->props; prop < track->props + track->prop_count; prop++) {
        Vec4 origin = prop->transform.col[3];
        if (origin.x < near.low.x || origin.x > near.high.x || origin.z < near.low.z ||
            origin.z > near.high.z) {
            continue;
        }
        Blind blind = blind_of(track, prop);
        for (int i = 0; blind.radius_m > 0 && i < count; i++) {
            seen[i] = seen[i] && !hides(&blind, eye, places[i]);
        }
    }
}
