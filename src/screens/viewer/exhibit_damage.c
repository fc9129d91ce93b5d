#include "screens/viewer/exhibit_damage.h"

#define LEAST_REACH_M 0.4f
#define REACH_PER_DEPTH 2.2f
#define TEARING_M 0.3f /* of depth, for a part at the middle of the blow */
#define THROWN_M 1.6f  /* beyond the side of the car */
#define TUMBLE_RAD 0.9f
#define LYING_HEIGHT_SHARE 0.3f /* of a part's thickness */

static const struct {
    Vec3 place; /* from -1 to 1 across the car's bounds */
    Vec3 way;
    float from; /* the amount at which it starts */
    float depth_m;
} BLOWS[] = {
    {{{0.25f, -0.35f, 0.95f}}, {{-0.35f, 0.1f, -1}}, 0, 0.42f},
    {{{0.72f, -0.3f, 0.1f}}, {{-1, 0, -0.2f}}, 0, 0.27f},
    {{{0.5f, 0.6f, -0.85f}}, {{-0.5f, -0.4f, 0.8f}}, 0.1f, 0.33f},
    {{{-0.35f, 0.95f, 0.1f}}, {{0.4f, -1, -0.2f}}, 0.3f, 0.3f},
    {{{-0.7f, -0.2f, -0.1f}}, {{1, 0, 0.2f}}, 0.5f, 0.2f},
};

static float looseness_of(const CarPart *part, const DamageFrame *damage) {
    float most_m = 0;
    for (int i = 0; i < damage->dent_count; i++) {
        const Dent *dent = &damage->dents[i];
        Vec3 nearest =
            glms_vec3_minv(glms_vec3_maxv(dent->centre, part->bounds.low), part->bounds.high);
        float share = ramp(dent->reach_m, 0, v3_distance(nearest, dent->centre));
        most_m = greater(most_m, share * v3_length(dent->push_m));
    }
    return most_m / TEARING_M;
}

/* It lies with its outer face up. */
static Pose fallen_pose(const CarShape *shape, int index) {
    const CarPart *part = &shape->parts[index];
    Vec3 size = box_size(part->bounds);
    float thickness_m = glms_vec3_min(size);
    Vec3 outward = v3(0, 0, copysignf(1, part->centre.z));
    if (size.x == thickness_m || size.y == thickness_m) {
        outward = size.y == thickness_m ? V3_UP : v3(copysignf(1, part->centre.x), 0, 0);
    }
    float aside_m =
        copysignf(shape->bounds.high.x + THROWN_M * (index % 2 ? 1 : 0.5f), part->centre.x);
    Quat tumble = glms_quatv(TUMBLE_RAD * (float)(index + 1), V3_UP);
    return (Pose){v3(aside_m, LYING_HEIGHT_SHARE * thickness_m, part->centre.z),
                  glms_quat_mul(tumble, glms_quat_from_vecs(outward, V3_UP))};
}

DamageFrame exhibit_damage(const CarShape *shape, float amount) {
    DamageFrame damage = {.body = amount};
    Vec3 half_size = v3_scale(box_size(shape->bounds), 0.5f);
    for (int i = 0; i < COUNT_OF(BLOWS) && amount > BLOWS[i].from; i++) {
        float depth_m = BLOWS[i].depth_m * ramp(BLOWS[i].from, 1, amount);
        damage.dents[damage.dent_count++] = (Dent){
            .centre = v3_add(box_centre(shape->bounds), v3_mul(BLOWS[i].place, half_size)),
            .push_m = v3_scale(v3_unit(BLOWS[i].way), depth_m),
            .reach_m = LEAST_REACH_M + REACH_PER_DEPTH * depth_m,
        };
    }
    for (int i = 0; i < shape->part_count; i++) {
        float looseness = looseness_of(&shape->parts[i], &damage);
        damage.parts[i] = (PartFrame){saturate(looseness), looseness >= 1, fallen_pose(shape, i)};
    }
    return damage;
}
