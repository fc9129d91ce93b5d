/* road_spline.h: the smooth curve through a road's points.
 *
 * In plan it is a cubic spline with continuous curvature, so that steering never has to jump. Its
 * height is a monotone cubic, so that a crest or a ramp is no higher than its points. */
#pragma once

#include "content/road.h"

typedef struct {
    const RoadPoint *points;
    Vec3 *slopes;    /* at each point, for each metre of chord */
    float *chords_m; /* from each point to the next, as seen from above */
    int point_count;
    int span_count;
} RoadSpline;

bool road_spline_fit(Arena *arena, const RoadPoint *points, int count, bool closed, RoadSpline *out,
                     Error *error);

/* From point to point. The most is the same for every road. */
bool road_spline_check_length(const RoadSpline *spline, int least_m, Error *error);

/* Puts where an author will find a point in front of an error, and gives false. */
bool road_point_fail(const RoadPoint *point, Error *error);

/* The road at a share of the way from one point to the next. */
RoadPoint road_spline_at(const RoadSpline *spline, int span, float share);
