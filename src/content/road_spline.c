#include "content/road_spline.h"

#define LEAST_CHORD_M 0.1f
#define MOST_LENGTH_M 100000

/* The equations are diagonally dominant, so each sweep at least halves the error. */
#define SOLVER_SWEEPS 24

static const RoadPoint *span_end(const RoadSpline *spline, int span) {
    return &spline->points[(span + 1) % spline->point_count];
}

static Vec3 chord_slope(const RoadSpline *spline, int span) {
    Vec3 chord = v3_sub(span_end(spline, span)->at, spline->points[span].at);
    return v3_scale(chord, 1 / spline->chords_m[span]);
}

/* Fritsch and Butland's weighted harmonic mean, which is level wherever the road turns over. */
static float monotone_grade(float before, float after, float before_m, float after_m) {
    if (before * after <= 0) {
        return 0;
    }
    float before_weight = 2 * after_m + before_m;
    float after_weight = after_m + 2 * before_m;
    return (before_weight + after_weight) / (before_weight / before + after_weight / after);
}

/* The slope that gives the spans on both sides of a point the same second derivative there. */
static Vec3 inner_slope(const RoadSpline *spline, int point) {
    int previous = int_wrap(point - 1, spline->point_count);
    int next = (point + 1) % spline->point_count;
    float before_m = spline->chords_m[previous];
    float after_m = spline->chords_m[point];
    Vec3 before = chord_slope(spline, previous);
    Vec3 after = chord_slope(spline, point);

    Vec3 from_before = v3_sub(v3_scale(before, 3), spline->slopes[previous]);
    Vec3 from_after = v3_sub(v3_scale(after, 3), spline->slopes[next]);
    Vec3 slope = v3_scale(v3_lerp(from_before, from_after, before_m / (before_m + after_m)), 0.5f);
    slope.y = monotone_grade(before.y, after.y, before_m, after_m);
    return slope;
}

/* An open road ends straight and level. */
static Vec3 end_slope(const RoadSpline *spline, int span, int neighbour) {
    Vec3 slope = v3_sub(v3_scale(chord_slope(spline, span), 3), spline->slopes[neighbour]);
    return v3_flat(v3_scale(slope, 0.5f));
}

static void solve_slopes(RoadSpline *spline, bool closed) {
    int last = spline->point_count - 1;
    for (int sweep = 0; sweep < SOLVER_SWEEPS; sweep++) {
        spline->slopes[0] = closed ? inner_slope(spline, 0) : end_slope(spline, 0, 1);
        for (int i = 1; i < last; i++) {
            spline->slopes[i] = inner_slope(spline, i);
        }
        spline->slopes[last] =
            closed ? inner_slope(spline, last) : end_slope(spline, last - 1, last - 1);
    }
}

bool road_point_fail(const RoadPoint *point, Error *error) {
    Vec3 at = point->at;
    if (point->source == ROAD_FROM_MODULE) {
        return fail_within(error, "modules[%d] at [%.0f, %.0f, %.0f]: ", point->entry, at.x, at.y,
                           at.z);
    }
    if (point->source == ROAD_FROM_MODEL) {
        return point->node && fail_within(error, "node %s: ", point->node);
    }
    return fail_within(error, "road.points[%d] at [%g, %g, %g]: ", point->entry, at.x, at.y, at.z);
}

bool road_spline_check_length(const RoadSpline *spline, int least_m, Error *error) {
    static const char *const MESSAGES[][2] = {
        [ROAD_FROM_POINTS] = {"road.points", "are its points in metres?"},
        [ROAD_FROM_MODULE] = {"modules", "change their number or their scale"},
        [ROAD_FROM_MODEL] = {"road nodes", "is the model in metres?"},
    };
    float chords_m = 0;
    for (int span = 0; span < spline->span_count; span++) {
        chords_m += spline->chords_m[span];
    }
    const char *const *words = MESSAGES[spline->points[0].source];
    return (chords_m >= (float)least_m && chords_m <= MOST_LENGTH_M) ||
           fail(error, "%s: the road is %.0f m long, and must be from %d to %d m; %s", words[0],
                chords_m, least_m, MOST_LENGTH_M, words[1]);
}

bool road_spline_fit(Arena *arena, const RoadPoint *points, int count, bool closed, RoadSpline *out,
                     Error *error) {
    RoadSpline spline = {
        .points = points,
        .slopes = ARENA_ARRAY(arena, Vec3, count),
        .chords_m = ARENA_ARRAY(arena, float, count),
        .point_count = count,
        .span_count = closed ? count : count - 1,
    };
    for (int i = 0; i < spline.span_count; i++) {
        Vec3 at = points[i].at;
        spline.chords_m[i] = v3_length(v3_flat(v3_sub(span_end(&spline, i)->at, at)));
        if (spline.chords_m[i] < LEAST_CHORD_M) {
            error_set(error, "two points in a row lie at x %g, z %g; remove one", at.x, at.z);
            return road_point_fail(&points[i], error);
        }
    }
    solve_slopes(&spline, closed);
    *out = spline;
    return true;
}

RoadPoint road_spline_at(const RoadSpline *spline, int span, float share) {
    const RoadPoint *from = &spline->points[span];
    const RoadPoint *to = span_end(spline, span);
    float eased = smooth_ramp(0, 1, share);
    float bow_m = share * (1 - share) * spline->chords_m[span];

    Vec3 at = v3_lerp(from->at, to->at, eased);
    at = v3_add_scaled(at, spline->slopes[span], bow_m * (1 - share));
    at = v3_add_scaled(at, spline->slopes[(span + 1) % spline->point_count], -bow_m * share);
    return (RoadPoint){
        .at = at,
        .width_m = lerp(from->width_m, to->width_m, eased),
        .bank_deg = lerp(from->bank_deg, to->bank_deg, eased),
        .raised_m = lerp(from->raised_m, to->raised_m, share),
        .surface = from->surface,
        .looseness = from->looseness,
        .bridging = from->bridging,
        .making = from->making,
    };
}
