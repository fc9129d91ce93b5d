#include "content/road_crossings.h"

/* Two places are on different stretches if the road between them is this many times as long as the
 * gap that is being looked across. No bend is so long, but a loop is. */
#define LEAST_LOOP_GAPS 3.0f

#define PLANE_MARGIN_M (2 * ROAD_VERGE_M)
#define LEAST_EASE_M 25.0f
#define EASE_PER_M 30.0f /* more, for each metre that a stretch has been moved up or down */

static float plan_distance_m(const RoadSample *a, const RoadSample *b) {
    return v3_length(v3_flat(v3_sub(a->centre, b->centre)));
}

static int nearest_other(const Road *road, int index, float margin_m, float most_rise_m) {
    const RoadSample *own = &road->samples[road_index(road, index)];
    float own_m = (float)road_index(road, index) * road->spacing_m;
    int nearest = ROAD_NO_CROSSING;
    float least_m = INFINITY;
    for (int i = 0; i < road->count;) {
        const RoadSample *other = &road->samples[i];
        float reach_m = own->half_width_m + other->half_width_m + margin_m;
        float apart_m = plan_distance_m(own, other);
        float along_m = fabsf(road_gap_m(road, own_m, (float)i * road->spacing_m));
        if (apart_m < lesser(reach_m, least_m) && along_m > LEAST_LOOP_GAPS * reach_m &&
            fabsf(own->centre.y - other->centre.y) < most_rise_m) {
            least_m = apart_m;
            nearest = i;
        }
        /* Half of the gap is left for the road to widen into. */
        i += 1 + (int)(greater(apart_m - reach_m, 0) / (2 * road->spacing_m));
    }
    return nearest;
}

int road_crossing_at(const Road *road, int index, float margin_m) {
    return nearest_other(road, index, margin_m, ROAD_LEAST_HEADROOM_M);
}

typedef struct {
    Vec3 origin;
    Vec3 slope; /* level: the rise for each metre in X and Z */
} Plane;

/* Stretches that cross squarely both keep their grades; ones that run together share the mean. */
static Plane plane_through(const RoadSample *a, const RoadSample *b) {
    Vec3 sum = v3_add_scaled(v3_scale(a->forward, a->grade), b->forward, b->grade);
    return (Plane){v3_lerp(a->centre, b->centre, 0.5f),
                   v3_scale(sum, 1 / (1 + fabsf(v3_dot(a->forward, b->forward))))};
}

/* From a sample, forwards or backwards, until the other stretch has been left behind. */
static void lay_on_plane(Road *road, Plane plane, int from, int step) {
    int most_steps = road->closed ? road->count / 4 : (step > 0 ? road->count - 1 - from : from);
    float rise_m = 0;
    float tilt = 0;
    int laid = 0;
    for (; laid <= most_steps; laid++) {
        if (nearest_other(road, from + step * laid, PLANE_MARGIN_M, INFINITY) == ROAD_NO_CROSSING) {
            break;
        }
        RoadSample *sample = &road->samples[road_index(road, from + step * laid)];
        rise_m = plane.origin.y + v3_dot(plane.slope, v3_sub(sample->centre, plane.origin)) -
                 sample->centre.y;
        tilt = v3_dot(plane.slope, sample->left) - sample->bank;
        sample->centre.y += rise_m;
        sample->bank += tilt;
    }
    int ease = (int)((LEAST_EASE_M + EASE_PER_M * fabsf(rise_m)) / road->spacing_m);
    ease = int_min(ease, most_steps - laid);
    for (int i = 0; i < ease; i++) {
        RoadSample *sample = &road->samples[road_index(road, from + step * (laid + i))];
        float share = smooth_ramp((float)ease, -1, (float)i);
        sample->centre.y += share * rise_m;
        sample->bank += share * tilt;
    }
}

bool road_level_crossings(Road *road) {
    bool found = false;
    bool crossing = false;
    for (int i = 0; i < road->count; i++) {
        int other = road_crossing_at(road, i, 0);
        bool was_crossing = crossing;
        crossing = other > i && road->samples[i].making == ROAD_LAID &&
                   road->samples[other].making == ROAD_LAID &&
                   plan_distance_m(&road->samples[i], &road->samples[other]) < road->spacing_m;
        if (crossing && !was_crossing) {
            Plane plane = plane_through(&road->samples[i], &road->samples[other]);
            for (int step = -1; step <= 1; step += 2) {
                lay_on_plane(road, plane, i, step);
                lay_on_plane(road, plane, other, step);
            }
            found = true;
        }
    }
    return found;
}
