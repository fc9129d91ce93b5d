#include "view/hinge.h"

/* How far the free end may go, and the turns that a short part stops at. */
#define MOST_OPEN_M 0.5f
#define MOST_SAG_M 0.17f
#define MOST_OPEN_DEG 38.0f
#define MOST_SAG_DEG 35.0f

#define SHORTEST_M 0.1f
#define FLAP_HZ_AT_1_M 3.4f /* as for a pendulum, it goes with the root of the length */
#define DAMPING 0.22f
#define BOUNCE 0.4f
#define LONGEST_STEP_S (1.0f / 240)
#define LONGEST_GAP_S 0.5f

/* These are shares of the most that it opens. */
#define AJAR 0.25f
#define WIND_LIFT 0.35f
#define BUFFETING 0.17f
#define OPEN_PER_G 0.3f

#define FULL_WIND_MPS 28.0f
#define MOST_JOLT_G 4.0f
#define SLOW_GUST_SHARE 0.4f /* of the buffeting's rate; five of its cycles make two gusts */
#define GUST_CYCLE_RAD (10 * PI)

enum {
    AXIS_X,
    AXIS_Y,
    AXIS_Z
};

static Vec3 along_axis(int axis, float length) {
    Vec3 vector = {0};
    vector.raw[axis] = length;
    return vector;
}

static int thinnest_axis(Vec3 size) {
    int axis = size.y < size.x ? AXIS_Y : AXIS_X;
    return size.z < size.raw[axis] ? AXIS_Z : axis;
}

/* A corner of the bounds may be far from any of the part. */
static Vec3 nearest_vertex(const Model *model, int branch, Vec3 place) {
    Arena scratch = {0};
    Vec3 nearest = place;
    float least_m = INFINITY;
    for (int node = branch; node < model->node_count; node++) {
        PointCloud cloud = model_node_within(model, node, branch)
                               ? model_node_points(&scratch, model, node)
                               : (PointCloud){0};
        for (int i = 0; i < cloud.count; i++) {
            float away_m = v3_distance(cloud.points[i], place);
            nearest = away_m < least_m ? cloud.points[i] : nearest;
            least_m = lesser(away_m, least_m);
        }
    }
    arena_free(&scratch);
    return nearest;
}

/* A part across the car's middle keeps either side, and any other the side towards the car. */
static Vec3 last_corner(Box bounds, int part) {
    bool across = bounds.low.x < 0 && bounds.high.x > 0;
    bool keeps_left = across ? part % 2 == 0 : bounds.high.x <= 0;
    return v3(keeps_left ? bounds.high.x : bounds.low.x, bounds.high.y, bounds.low.z);
}

Hinge hinge_find(const Car *car, int index) {
    const CarPart *part = &car->shape.parts[index];
    Vec3 origin = car->shape.centre_in_model;
    Vec3 size = box_size(part->bounds);
    int thin = thinnest_axis(size);
    Vec3 outward = along_axis(thin, copysignf(1, part->centre.raw[thin]));
    Vec3 corner = last_corner(part->bounds, index);
    Vec3 arm = v3_sub(box_centre(part->bounds), corner);

    /* What faces along the car hangs from its top edge; the rest lift their front edges. */
    Vec3 to_free_edge = thin == AXIS_Z ? v3(0, -1, 0) : v3(0, 0, 1);
    float length_m = greater(thin == AXIS_Z ? size.y : size.z, SHORTEST_M);
    float diagonal_m = greater(v3_length(size), SHORTEST_M);

    /* One that lies flat cannot drop, so it slews. */
    Vec3 falls = thin == AXIS_Y ? v3(-arm.x, 0, 0) : v3(0, -1, 0);
    return (Hinge){
        .pivot = nearest_vertex(&car->model, part->node, v3_add(corner, origin)),
        .open_axis = v3_cross(to_free_edge, outward),
        .sag_axis = along_axis(thin, copysignf(1, v3_cross(arm, falls).raw[thin])),
        .outward = outward,
        .most_open_rad = lesser(MOST_OPEN_M / length_m, radians(MOST_OPEN_DEG)),
        .most_sag_rad = lesser(MOST_SAG_M / diagonal_m, radians(MOST_SAG_DEG)),
        .flap_hz = FLAP_HZ_AT_1_M / sqrtf(diagonal_m),
    };
}

/* A sprung flap, which bangs against the car and against the end of its hinge. */
static void step_spring(Swing *swing, float rate_radps, float target, float step_s) {
    float pull = square(rate_radps) * (target - swing->open);
    swing->rate_ips += (pull - 2 * DAMPING * rate_radps * swing->rate_ips) * step_s;
    swing->open += swing->rate_ips * step_s;
    float stopped = clamp(swing->open, -AJAR, 1 - AJAR);
    if (stopped != swing->open) {
        swing->open = stopped;
        swing->rate_ips *= -BOUNCE;
    }
}

void swing_advance(Swing *swing, const Hinge *hinge, float looseness, float speed_mps,
                   Vec3 acceleration_mps2, float step_s) {
    float wind = square(saturate(speed_mps / FULL_WIND_MPS));
    if (looseness <= 0 || step_s < 0 || step_s > LONGEST_GAP_S) {
        *swing = (Swing){.open = WIND_LIFT * wind};
        return;
    }
    /* Any part is shaken by the road, whichever way it opens. */
    Vec3 shaken_way = v3_unit(v3_add(hinge->outward, V3_UP));
    float jolt_g =
        clamp(-v3_dot(acceleration_mps2, shaken_way) / GRAVITY_MPS2, -MOST_JOLT_G, MOST_JOLT_G);
    float rate_radps = 2 * PI * hinge->flap_hz;
    int steps = (int)ceilf(step_s / LONGEST_STEP_S);
    for (int i = 0; i < steps; i++) {
        float substep_s = step_s / (float)steps;
        swing->flap_rad = fmodf(swing->flap_rad + rate_radps * substep_s, GUST_CYCLE_RAD);
        float gust = sinf(swing->flap_rad) / 2 + sinf(SLOW_GUST_SHARE * swing->flap_rad);
        float target = wind * (WIND_LIFT + BUFFETING * gust) + OPEN_PER_G * jolt_g;
        step_spring(swing, rate_radps, target, substep_s);
    }
}

Mat4 hinge_motion(const Hinge *hinge, const Swing *swing, float looseness, Vec3 pivot_push_m) {
    Vec3 pivot = v3_add(hinge->pivot, pivot_push_m);
    Mat4 motion = glms_translate_make(pivot);
    motion = glms_rotate(motion, looseness * hinge->most_open_rad * (AJAR + swing->open),
                         hinge->open_axis);
    motion = glms_rotate(motion, square(looseness) * hinge->most_sag_rad, hinge->sag_axis);
    return glms_translate(motion, glms_vec3_negate(pivot));
}
