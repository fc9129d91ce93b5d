#include "content/road.h"

#include "content/road_crossings.h"
#include "content/road_spline.h"

#define SAMPLE_SPACING_M 1.0f
#define TRACING_STEP_M 0.25f
#define LEAST_LENGTH_M 100
#define LEAST_RADIUS_M 1.0f
#define MOST_SLOPE_DEG 70.0f

/* Of two stretches that cross, a car is on the one at its own height. */
#define HEIGHT_WEIGHT 3.0f

static RoadSample sample_of(RoadPoint point, int nearest) {
    return (RoadSample){
        .centre = point.at,
        .half_width_m = point.width_m / 2,
        .bank = tanf(radians(point.bank_deg)),
        .surface = point.surface,
        .looseness = point.looseness,
        .bridging = point.bridging,
        .making = point.making,
        .raised_m = point.raised_m,
        .point = nearest,
    };
}

/* Walks the spline in short steps and gives its length. With a road, it drops the samples too. */
static double trace(const RoadSpline *spline, Road *road) {
    double walked_m = 0;
    int dropped = 0;
    for (int span = 0; span < spline->span_count; span++) {
        int steps = (int)ceilf(spline->chords_m[span] / TRACING_STEP_M);
        Vec3 before = spline->points[span].at;
        for (int step = 0; step < steps; step++) {
            Vec3 after = road_spline_at(spline, span, (float)(step + 1) / (float)steps).at;
            double step_m = v3_length(v3_flat(v3_sub(after, before)));
            double due_m = road ? dropped * (double)road->spacing_m - walked_m : INFINITY;
            while (road && due_m < step_m && dropped < road->count) {
                float share = (float)((step + due_m / step_m) / steps);
                int nearest = (span + (int)lroundf(share)) % spline->point_count;
                road->samples[dropped++] = sample_of(road_spline_at(spline, span, share), nearest);
                due_m += road->spacing_m;
            }
            walked_m += step_m;
            before = after;
        }
    }
    if (road && !road->closed) {
        int last = spline->point_count - 1;
        road->samples[road->count - 1] = sample_of(spline->points[last], last);
    }
    return walked_m;
}

void road_orient(Road *road) {
    for (int i = 0; i < road->count; i++) {
        Vec3 across = v3_sub(road->samples[road_index(road, i + 1)].centre,
                             road->samples[road_index(road, i - 1)].centre);
        float run_m = greater(v3_length(v3_flat(across)), FLT_EPSILON);
        RoadSample *sample = &road->samples[i];
        sample->forward = v3_from_heading(v3_heading_rad(across));
        sample->left = v3_cross(V3_UP, sample->forward);
        sample->grade = across.y / run_m;
    }
    for (int i = 0; i < road->count; i++) {
        float turn_rad = v3_heading_rad(road->samples[road_index(road, i + 1)].forward) -
                         v3_heading_rad(road->samples[road_index(road, i - 1)].forward);
        road->samples[i].curvature_ipm = angle_wrap(turn_rad) / (2 * road->spacing_m);
    }
}

static bool sample_spline(Arena *arena, const RoadSpline *spline, Road *road, Error *error) {
    if (!road_spline_check_length(spline, LEAST_LENGTH_M, error)) {
        return false;
    }
    road->length_m = (float)trace(spline, NULL);
    int gaps = (int)lroundf(road->length_m / SAMPLE_SPACING_M);
    road->spacing_m = road->length_m / (float)gaps;
    road->count = road->closed ? gaps : gaps + 1;
    road->samples = ARENA_ARRAY(arena, RoadSample, road->count);
    trace(spline, road);
    road_orient(road);
    if (road_level_crossings(road)) {
        road_orient(road);
    }
    return true;
}

bool road_fail_near(const Road *road, const RoadSample *sample, Error *error) {
    return road_point_fail(&road->points[sample->point], error);
}

static bool check_shape(const Road *road, Error *error) {
    for (int i = 0; i < road->count; i++) {
        const RoadSample *sample = &road->samples[i];
        if (fabsf(sample->grade) > tanf(radians(MOST_SLOPE_DEG))) {
            error_set(error,
                      "the road is steeper than %g degrees at x %.0f, z %.0f; a point is "
                      "[x, y, z], and y is its height",
                      MOST_SLOPE_DEG, sample->centre.x, sample->centre.z);
            return road_fail_near(road, sample, error);
        }
        if (fabsf(sample->curvature_ipm) > 1 / LEAST_RADIUS_M) {
            error_set(error,
                      "the road doubles back at x %.0f, z %.0f; put the points in driving order, "
                      "give the turn more room, or set road.closed to false",
                      sample->centre.x, sample->centre.z);
            return road_fail_near(road, sample, error);
        }
    }
    return true;
}

bool road_build(Arena *arena, const RoadPoint *points, int count, bool closed, Road *out,
                Error *error) {
    Arena scratch = {0};
    RoadSpline spline;
    Road road = {.closed = closed,
                 .points = arena_copy(arena, points, (size_t)count * sizeof *points)};
    bool built = road_spline_fit(&scratch, points, count, closed, &spline, error) &&
                 sample_spline(arena, &spline, &road, error) && check_shape(&road, error);
    arena_free(&scratch);
    if (built) {
        *out = road;
    }
    return built;
}

void road_reverse(Road *road) {
    for (int i = road->closed ? 1 : 0, j = road->count - 1; i < j; i++, j--) {
        RoadSample swapped = road->samples[i];
        road->samples[i] = road->samples[j];
        road->samples[j] = swapped;
    }
    for (int i = 0; i < road->count; i++) {
        road->samples[i].bank = -road->samples[i].bank;
    }
    road_orient(road);
}

RoadSample road_sample_at(const Road *road, float distance_m) {
    float place = distance_m / road->spacing_m;
    int index = (int)floorf(place);
    float share = place - (float)index;
    const RoadSample *from = &road->samples[road_index(road, index)];
    const RoadSample *to = &road->samples[road_index(road, index + 1)];

    Vec3 forward = v3_unit(v3_lerp(from->forward, to->forward, share));
    return (RoadSample){
        .centre = v3_lerp(from->centre, to->centre, share),
        .forward = forward,
        .left = v3_cross(V3_UP, forward),
        .half_width_m = lerp(from->half_width_m, to->half_width_m, share),
        .bank = lerp(from->bank, to->bank, share),
        .grade = lerp(from->grade, to->grade, share),
        .curvature_ipm = lerp(from->curvature_ipm, to->curvature_ipm, share),
        .surface = from->surface,
        .looseness = from->looseness,
        .bridging = from->bridging,
        .support = from->support,
        .making = from->making,
        .raised_m = lerp(from->raised_m, to->raised_m, share),
        .point = from->point,
    };
}

Vec3 road_normal(const RoadSample *sample) {
    Vec3 normal = v3_add_scaled(V3_UP, sample->forward, -sample->grade);
    return v3_unit(v3_add_scaled(normal, sample->left, -sample->bank));
}

float road_mean_curvature_ipm(const Road *road, int index, float reach_m) {
    int reach = (int)ceilf(reach_m / road->spacing_m);
    float sum = 0;
    for (int i = -reach; i <= reach; i++) {
        float weight = 1 - fabsf((float)i) / (float)reach;
        sum += weight * road->samples[road_index(road, index + i)].curvature_ipm;
    }
    return sum / (float)reach;
}

float road_gap_m(const Road *road, float from_m, float to_m) {
    float gap_m = to_m - from_m;
    return road->closed ? gap_m - road->length_m * rintf(gap_m / road->length_m) : gap_m;
}

static float ahead_of_m(const Road *road, int index, Vec3 point) {
    const RoadSample *sample = &road->samples[road_index(road, index)];
    return v3_dot(v3_sub(point, sample->centre), sample->forward);
}

RoadPlace road_follow(const Road *road, float from_m, Vec3 point) {
    int index = (int)floorf(from_m / road->spacing_m);
    int lowest = road->closed ? index - road->count / 2 : 0;
    int highest = road->closed ? index + road->count / 2 : road->count - 2;
    index = int_clamp(index, lowest, highest);

    /* Finds the two samples whose cross-sections have the point between them. */
    while (index > lowest && ahead_of_m(road, index, point) < 0) {
        index--;
    }
    while (index < highest && ahead_of_m(road, index + 1, point) >= 0) {
        index++;
    }
    float past_m = greater(ahead_of_m(road, index, point), 0);
    float short_m = greater(-ahead_of_m(road, index + 1, point), FLT_EPSILON);
    float share = past_m / (past_m + short_m);

    const RoadSample *from = &road->samples[road_index(road, index)];
    const RoadSample *to = &road->samples[road_index(road, index + 1)];
    Vec3 away = v3_flat(v3_sub(point, v3_lerp(from->centre, to->centre, share)));
    return (RoadPlace){
        .distance_m = ((float)index + share) * road->spacing_m,
        .offset_m = copysignf(v3_length(away), v3_dot(away, from->left)),
    };
}

RoadPlace road_nearest(const Road *road, Vec3 point) {
    int nearest = 0;
    float least_m = INFINITY;
    for (int i = 0; i < road->count;) {
        Vec3 away = v3_sub(point, road->samples[i].centre);
        float level_m = v3_length(v3_flat(away));
        float distance_m = level_m + HEIGHT_WEIGHT * fabsf(away.y);
        if (distance_m < least_m) {
            least_m = distance_m;
            nearest = i;
        }
        /* No sample can be nearer until the road has had room to close the gap. */
        i += 1 + (int)clamp((level_m - least_m) / road->spacing_m, 0, (float)road->count);
    }
    return road_follow(road, (float)nearest * road->spacing_m, point);
}
