#include "view/effects/impact.h"

#include "sim/frame.h"
#include "view/effects/chance.h"

#define MOST_DUST_ON_ROCK 0.5f

#define NUDGE_MPS 1.5f
#define VIOLENT_MPS 28.0f
#define MOST_VIOLENCE 1.5f
#define SLOWEST_RUB_MPS 2.0f
#define FULL_RUB_MPS 8.0f

#define PATCH_M 0.08f /* how far from the point things start, in a rub and in a violent blow */
#define VIOLENT_PATCH_M 0.55f
#define CLEARANCE_M 0.04f
#define MOST_OUTWARDS 1.1f /* for each m/s along the face that was struck */
#define LIFT 0.35f
#define SLOWEST_SHARE 0.2f

bool surface_is_hard(const SurfaceDef *surface) {
    if (!surface) {
        return true;
    }
    bool rocky = surface->bedding > 0 && surface->dust <= MOST_DUST_ON_ROCK;
    return rocky || surface->dust + surface->mud <= 0;
}

float impact_violence(const Impact *impact) {
    return clamp((impact->closing_mps - NUDGE_MPS) / (VIOLENT_MPS - NUDGE_MPS), 0, MOST_VIOLENCE);
}

int impact_count(const Impact *impact, float from_blow, float from_metre, Random *random) {
    float sliding_mps = v3_length(impact->sliding_mps);
    float rubbed_m = sliding_mps * TICK_S * ramp(SLOWEST_RUB_MPS, FULL_RUB_MPS, sliding_mps);
    float count = from_blow * impact_violence(impact) + from_metre * rubbed_m;
    return (int)(impact->bulk * count + random_between(random, 0, 1));
}

static Vec3 along_face(Vec3 way, Vec3 normal) {
    return v3_add_scaled(way, normal, -v3_dot(way, normal));
}

Arc impact_launch(const Impact *impact, float burst_mps, float dragged, Random *random) {
    Vec3 way = random_in_cube(random, 1);
    way.y += LIFT;
    way = v3_unit(along_face(way, impact->normal));
    float patch_m = lerp(PATCH_M, VIOLENT_PATCH_M * impact->bulk, impact_violence(impact));
    Vec3 start = v3_add_scaled(impact->point, way, random_between(random, 0, patch_m));
    start = v3_add_scaled(start, impact->normal, CLEARANCE_M);

    /* It may have left from anywhere along the tick's stretch of the rub. */
    Vec3 moving_mps = v3_add(impact->struck_mps, impact->sliding_mps);
    start = v3_add_scaled(start, moving_mps, -random_between(random, 0, TICK_S));
    start.y += greater(v3_dot(v3_sub(impact->floor, start), impact->floor_normal), 0);

    way = v3_add_scaled(way, impact->normal, MOST_OUTWARDS * square(random_between(random, 0, 1)));
    Vec3 velocity_mps = v3_add_scaled(impact->struck_mps, v3_unit(way),
                                      burst_mps * random_between(random, SLOWEST_SHARE, 1));
    float drag = dragged * random_between(random, SLOWEST_SHARE, 1);
    return (Arc){.start = start,
                 .velocity_mps = v3_add_scaled(velocity_mps, impact->sliding_mps, drag)};
}

void impact_plan_arcs(const Impact *impact, Bounce bounce, Arc arcs[IMPACT_ARCS]) {
    Vec3 up = impact->floor_normal;
    float height_m = greater(v3_dot(v3_sub(arcs[0].start, impact->floor), up), 0);
    arc_end_at_plane(&arcs[0], up, height_m, IMPACT_LONGEST_ARC_S);
    bool landed = arcs[0].seconds < IMPACT_LONGEST_ARC_S;
    for (int i = 1; i < IMPACT_ARCS; i++) {
        arcs[i] =
            arc_bounced(&arcs[i - 1], up, landed ? bounce : (Bounce){0}, IMPACT_LONGEST_ARC_S);
    }
}
