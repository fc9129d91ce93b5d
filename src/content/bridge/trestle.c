#include "content/bridge/bay.h"
#include "content/road_mesh.h"
#include "content/road_spans.h"

#define POSTS 6
#define STOREY_M 6.5f
#define MOST_STOREYS 24
#define LEAST_STOREY_M 2.0f
#define LEAST_POST_M 0.5f
#define CAP_DEPTH_M 0.2f /* to its middle */
#define SILL_OVERHANG_M 0.65f
#define BRACE_STANDOFF_M 0.28f /* a brace is bolted to the faces of its posts */
#define FOOTING_RISE_M 0.35f
#define PLUMB_STEP_M 0.2f
#define HALF_THICKNESS_M 0.25f
#define ROAD_CLEARANCE_M 1.0f
#define LOW_BRIDGE_M 1.5f /* the least headroom is less under a cap, or on a slope */
#define CLEARANCE_STEP_M 2.0f

#define PLAIN v3(1, 1, 1)
#define SHELTERED v3(0.72f, 0.68f, 0.64f)

/* Where each post meets the cap, as a share of the half width, and how it leans out below. */
static const struct {
    float share;
    float batter;
} POST_LINES[POSTS] = {{-0.96f, -0.2f}, {-0.58f, -0.1f}, {-0.2f, -0.02f},
                       {0.2f, 0.02f},   {0.58f, 0.1f},   {0.96f, 0.2f}};

typedef struct {
    Vec3 tops[POSTS];
    Vec3 feet[POSTS];
    Vec3 forward;
    Vec3 left;
    int first_level; /* of the sills under its cap; level n lies n storeys above zero */
    int storeys;
    bool stands; /* not if it would be in the way of a road */
} Bent;

static Vec3 find_foot(const HeightField *land, Vec3 top, Vec3 down) {
    Vec3 foot = top;
    while (foot.y - FOOTING_RISE_M > height_field_height_m(land, foot.x, foot.z)) {
        foot = v3_add_scaled(foot, down, PLUMB_STEP_M);
    }
    return foot;
}

static bool blocks_a_road(const Road *road, const Bent *bent) {
    Vec3 right = bent->feet[0];
    Vec3 left = bent->feet[POSTS - 1];
    right.y = bent->tops[0].y;
    left.y = bent->tops[POSTS - 1].y;
    int steps = 1 + (int)(v3_distance(left, right) / CLEARANCE_STEP_M);
    for (int i = 0; i <= steps; i++) {
        Vec3 point = v3_lerp(right, left, (float)i / (float)steps);
        if (road_passes_under(road, v3_add_scaled(point, V3_UP, BRIDGE_DECK_DEPTH_M + LOW_BRIDGE_M),
                              ROAD_CLEARANCE_M)) {
            return true;
        }
    }
    return false;
}

/* Storeys are at the same heights all over the world, so that they run level from bent to bent. */
static Bent plan_bent(const Bridge *bridge, int index) {
    RoadSample sample =
        road_sample_at(bridge->road, bridge->start_m + (float)index * bridge->bay_m);
    Bent bent = {.forward = sample.forward, .left = sample.left};
    float lowest_top_m = INFINITY;
    float lowest_foot_m = INFINITY;
    for (int i = 0; i < POSTS; i++) {
        float offset_m = POST_LINES[i].share * (sample.half_width_m + ROAD_DECK_MARGIN_M);
        bent.tops[i] = road_point(&sample, offset_m);
        bent.tops[i].y -= BRIDGE_DECK_DEPTH_M + CAP_DEPTH_M;
        Vec3 down = v3_add_scaled(v3(0, -1, 0), sample.left, POST_LINES[i].batter);
        bent.feet[i] = find_foot(bridge->land, bent.tops[i], down);
        lowest_top_m = lesser(lowest_top_m, bent.tops[i].y);
        lowest_foot_m = lesser(lowest_foot_m, bent.feet[i].y);
    }
    bent.first_level = (int)floorf((lowest_top_m - LEAST_STOREY_M) / STOREY_M);
    int last_level = (int)ceilf(lowest_foot_m / STOREY_M);
    bent.storeys = int_clamp(bent.first_level - last_level + 2, 1, MOST_STOREYS);
    bent.stands = !blocks_a_road(bridge->road, &bent);
    return bent;
}

/* Where a post passes a level: its top for any level above the sills, and its foot for any level
 * that it does not reach. */
static Vec3 joint(const Bent *bent, int post, int level) {
    Vec3 top = bent->tops[post];
    Vec3 foot = bent->feet[post];
    if (level > bent->first_level || top.y <= foot.y) {
        return top;
    }
    if (level <= bent->first_level + 1 - bent->storeys) {
        return foot;
    }
    return v3_lerp(top, foot, ramp(top.y, foot.y, (float)level * STOREY_M));
}

static bool rises_at(const Bent *bent, int post, int level, float least_m) {
    return joint(bent, post, level).y - bent->feet[post].y > least_m;
}

/* Flat against whatever faces along `face`, and standing off from it. */
static void add_brace(Bay *bay, Vec3 from, Vec3 to, Vec3 face, float standoff_m, Vec3 tint) {
    bay_add(bay, (KitPiece){KIT_BRACE, v3_add_scaled(from, face, standoff_m),
                            v3_add_scaled(to, face, standoff_m), face, tint});
}

static void add_sill(const Bent *bent, int level, Vec3 tint, Bay *bay) {
    bool cap = level > bent->first_level;
    int first = 0;
    int last = POSTS - 1;
    while (!cap && first < last && !rises_at(bent, first, level, LEAST_POST_M)) {
        first++;
    }
    while (!cap && last > first && !rises_at(bent, last, level, LEAST_POST_M)) {
        last--;
    }
    Vec3 from = joint(bent, first, level);
    Vec3 to = joint(bent, last, level);
    Vec3 overhang = v3_scale(v3_unit(v3_sub(to, from)), SILL_OVERHANG_M);
    bay_add(bay, (KitPiece){KIT_SILL, v3_sub(from, overhang), v3_add(to, overhang), V3_UP, tint});
}

static void add_storey(const Bent *bent, int level, Bay *bay) {
    Vec3 tint = level > bent->first_level ? SHELTERED : PLAIN;
    add_sill(bent, level, tint, bay);
    for (int i = 0; i < POSTS; i++) {
        bay_add(bay, (KitPiece){KIT_POST, joint(bent, i, level - 1), joint(bent, i, level),
                                bent->forward, tint});
    }

    /* Each half of the bent has a cross, with one arm on each face. */
    const int arms[][2] = {{0, 2}, {2, 0}, {5, 3}, {3, 5}};
    for (int i = 0; i < COUNT_OF(arms); i++) {
        Vec3 from = joint(bent, arms[i][0], level);
        Vec3 to = joint(bent, arms[i][1], level - 1);
        if (rises_at(bent, arms[i][0], level, LEAST_POST_M) && from.y - to.y > LEAST_STOREY_M) {
            add_brace(bay, from, to, v3_scale(bent->forward, i % 2 ? 1 : -1), BRACE_STANDOFF_M,
                      tint);
        }
    }
}

/* The bracing leaves no gap for a car, so the whole bent is one solid. */
static void add_bent(const Bent *bent, Bay *bay) {
    for (int storey = 0; storey < bent->storeys; storey++) {
        add_storey(bent, bent->first_level + 1 - storey, bay);
    }
    BaySolid *solid = &bay->solids[bay->solid_count++];
    solid->count = 0;
    for (int i = 0; i < POSTS; i++) {
        Vec3 foot = bent->feet[i];
        if (bent->tops[i].y > foot.y) {
            bay_add(bay, (KitPiece){KIT_FOOTING, foot, v3_add(foot, bent->forward), V3_UP, PLAIN});
        }
        for (int face = -1; face <= 1; face += 2) {
            Vec3 out = v3_scale(bent->forward, (float)face * HALF_THICKNESS_M);
            solid->points[solid->count++] = v3_add(bent->tops[i], out);
            solid->points[solid->count++] =
                v3_add(v3_add_scaled(foot, V3_UP, -2 * FOOTING_RISE_M), out);
        }
    }
}

/* Level girts tie the outer posts of two bents. Every second bay is a tower with crosses, and
 * the others have one diagonal to a storey. */
static void tie_bents(const Bent *near, const Bent *far, bool tower, Bay *bay) {
    const int tied[] = {0, POSTS - 1};
    int top = int_min(near->first_level, far->first_level) + 1;
    for (int i = 0; i < COUNT_OF(tied); i++) {
        int post = tied[i];
        Vec3 face = v3_scale(near->left, post < POSTS / 2 ? -1 : 1);
        for (int level = top; level > top - MOST_STOREYS; level--) {
            Vec3 near_high = level == top ? near->tops[post] : joint(near, post, level);
            Vec3 far_high = level == top ? far->tops[post] : joint(far, post, level);
            Vec3 near_low = joint(near, post, level - 1);
            Vec3 far_low = joint(far, post, level - 1);
            bool near_stands = near_high.y - near->feet[post].y > LEAST_POST_M;
            bool far_stands = far_high.y - far->feet[post].y > LEAST_POST_M;
            if (level < top && near_stands && far_stands) {
                add_brace(bay, near_high, far_high, face, BRACE_STANDOFF_M, PLAIN);
            }
            if (near_stands && near_high.y - far_low.y > LEAST_STOREY_M && far_high.y > far_low.y &&
                (tower || level % 2 == 0)) {
                add_brace(bay, near_high, far_low, face, 1.4f * BRACE_STANDOFF_M, PLAIN);
            }
            if (far_stands && far_high.y - near_low.y > LEAST_STOREY_M &&
                near_high.y > near_low.y && (tower || level % 2 != 0)) {
                add_brace(bay, far_high, near_low, face, -BRACE_STANDOFF_M, PLAIN);
            }
        }
    }
}

void bay_raise_trestle(const Bridge *bridge, int index, Bay *bay) {
    Bent near = plan_bent(bridge, index);
    Bent far = plan_bent(bridge, index + 1);
    if (near.stands && (index > 0 || bridge->endless)) {
        add_bent(&near, bay);
    }
    if (near.stands && far.stands) {
        tie_bents(&near, &far, index % 2 == 0, bay);
        return;
    }
    for (int i = 0; i < POSTS; i++) {
        bay_add(bay, (KitPiece){KIT_GIRDER, near.tops[i], far.tops[i], V3_UP, PLAIN});
    }
}
