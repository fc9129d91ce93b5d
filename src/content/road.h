/* road.h: the middle of the road, as evenly spaced samples of a spline through its points.
 *
 * A distance is measured along the road as seen from above, in the direction of the race, from the
 * start line (on an open road, from its first point). A closed road takes any distance and wraps
 * it; an open one clamps it. An offset is measured level, to the left of the middle. */
#pragma once

#include "core/arena.h"
#include "core/input_limits.h"
#include "core/maths.h"

#define ROAD_LEAST_POINTS 4
#define ROAD_LEAST_WIDTH_M 4
#define ROAD_MOST_WIDTH_M 100
#define ROAD_MOST_COORDINATE_M 10000

/* Drivable ground beyond each edge, which is part of the road's mesh. */
#define ROAD_VERGE_M 2.0f

/* What the author asks of a stretch. */
typedef enum {
    ROAD_BRIDGE_AUTO,
    ROAD_BRIDGE_ALWAYS,
    ROAD_BRIDGE_NEVER
} RoadBridging;

/* What the stretch came to rest on, which is known once the land has been carved. */
typedef enum {
    ROAD_ON_LAND,
    ROAD_ON_BRIDGE
} RoadSupport;

/* What is drawn and driven on. */
typedef enum {
    ROAD_LAID,      /* the road's own mesh */
    ROAD_OF_MODULE, /* a model that stands on the land */
    ROAD_OF_MODEL   /* the track's model, which the land lies under */
} RoadMaking;

/* Where an author will find a point. */
typedef enum {
    ROAD_FROM_POINTS,
    ROAD_FROM_MODULE,
    ROAD_FROM_MODEL
} RoadSource;

typedef struct {
    Vec3 at;
    float width_m;
    float bank_deg; /* positive raises the left edge */
    float raised_m; /* of a module's road, over the bed that it stands on */

    RoadSource source;
    int entry;        /* counted in road.points, in modules or in the model's road nodes */
    const char *node; /* that node's name */

    /* From this point to the next. */
    int surface;
    float looseness; /* from 0 to 1: how readily tyres rut it and heap it up */
    RoadBridging bridging;
    RoadMaking making;
} RoadPoint;

typedef struct {
    Vec3 centre;
    Vec3 forward; /* level */
    Vec3 left;    /* level */
    float half_width_m;
    float bank;          /* rise for each metre to the left */
    float grade;         /* rise for each metre forward */
    float curvature_ipm; /* 1 / radius; positive turns left */
    int surface;
    float looseness;
    RoadBridging bridging;
    RoadSupport support;
    RoadMaking making;
    float raised_m;
    int point; /* the nearest of the road's points */
} RoadSample;

typedef struct {
    RoadSample *samples; /* sample i lies at distance i * spacing_m */
    int count;
    float spacing_m; /* about a metre */
    float length_m;
    bool closed;
    const RoadPoint *points; /* in the file's direction, whichever way the road is raced */

    /* A hollow this deep and long is left open for a bridge. With no depth, all are filled. */
    float least_span_depth_m;
    float least_span_length_m;
} Road;

typedef struct {
    float distance_m;
    float offset_m;
} RoadPlace;

bool road_build(Arena *arena, const RoadPoint *points, int count, bool closed, Road *out,
                Error *error);

/* Puts the number and the position of a sample's point in front of an error, and gives false. */
bool road_fail_near(const Road *road, const RoadSample *sample, Error *error);

/* Works out directions, grades and curvatures from the samples' centres. */
void road_orient(Road *road);

/* Turns the road round in place. A closed road keeps its start line. */
void road_reverse(Road *road);

/* Wraps or clamps a sample's index. */
static inline int road_index(const Road *road, int index) {
    return road->closed ? int_wrap(index, road->count) : int_clamp(index, 0, road->count - 1);
}

/* The sample at or just before a distance. */
static inline int road_index_at(const Road *road, float distance_m) {
    return road_index(road, (int)floorf(distance_m / road->spacing_m));
}

RoadSample road_sample_at(const Road *road, float distance_m);

/* A point on the banked surface. */
static inline Vec3 road_point(const RoadSample *sample, float offset_m) {
    Vec3 point = v3_add_scaled(sample->centre, sample->left, offset_m);
    point.y += sample->bank * offset_m;
    return point;
}

/* What the land is shaped to: the road itself, or the level bed under a module. */
static inline RoadSample road_bed(const RoadSample *sample) {
    RoadSample bed = *sample;
    if (bed.making == ROAD_OF_MODULE) {
        bed.centre.y -= bed.raised_m;
        bed.bank = 0;
        bed.grade = 0;
    }
    return bed;
}

Vec3 road_normal(const RoadSample *sample);

/* The curvature round a sample, with weights that fall to nothing at `reach_m` each way. */
float road_mean_curvature_ipm(const Road *road, int index, float reach_m);

/* How far `to_m` lies ahead of `from_m`, the shorter way round. */
float road_gap_m(const Road *road, float from_m, float to_m);

/* The place beside `point` that is reached by sliding along the road from `from_m`. It never jumps
 * to another stretch, and its distance runs on past the lap's length, or below zero, unwrapped. */
RoadPlace road_follow(const Road *road, float from_m, Vec3 point);

/* The nearest place on the whole road, counting height too. */
RoadPlace road_nearest(const Road *road, Vec3 point);
