#include "content/modelled/route.h"

#include "content/modelled/section.h"
#include "content/road_spline.h"
#include "core/sort.h"

#define WALK_STEP_M 0.5f
#define MOST_WALK_RISE_M 0.7f /* in a step; a floor that is further off is another one */
#define MOST_GAP_M 40         /* with no ground under it, as a jump may have */

#define SEARCH_M 12.0f     /* to each side of a rough route, for the road */
#define EDGE_REACH_M 24.0f /* ground that runs on further than this is not all road */
#define USUAL_WIDTH_M 12.0f
#define WIDTH_TOLERANCE 0.25f /* of a width that is known */

/* A pillar or a gateway is shorter than this many stations, and does not move the route. */
#define MEDIAN_REACH 2
#define SMOOTHINGS 2

/* The first pass measures square to a rough line, and so too wide. */
#define CENTRING_PASSES 2

#define MOST_DRAPE_M 3.0f
#define BANK_PROBE_SHARE 0.5f /* of the half width */
#define MOST_BANK_DEG 45.0f
#define OVERPASS_M 2.0f

typedef struct {
    Roadway way;
    bool measured; /* its rough points had no width */
} Station;

typedef struct {
    Route route;
    Station *stations; /* for each of its points */
    RouteFit fit;
} Survey;

static int wrapped(const Route *route, int index) {
    return route->closed ? int_wrap(index, route->count) : int_clamp(index, 0, route->count - 1);
}

static int look_under(const MeshGround *ground, Vec3 point) {
    const Facet *facet = section_usual_facet(ground, point);
    return facet ? facet->look : SECTION_ANY_LOOK;
}

/* An author may leave the points at any height over or under the road. */
static Route settled(Arena *arena, const MeshGround *ground, Route rough) {
    rough.points = arena_copy(arena, rough.points, (size_t)rough.count * sizeof(RoadPoint));
    for (RoadPoint *point = rough.points; point < rough.points + rough.count; point++) {
        MeshFloor floor = section_floor(ground, point->at);
        point->at.y = floor.facet ? floor.height_m : point->at.y;
    }
    return rough;
}

/* Keeps to the floor that it is on, as up a ramp that has ground beneath. Where that ends it takes
 * the one nearest the spline. Gives whether there is any. */
static bool walk_to(const MeshGround *ground, Vec3 on_spline, Vec3 *at) {
    MeshFloor floor = section_floor(ground, v3(on_spline.x, at->y, on_spline.z));
    if (fabsf(floor.height_m - at->y) > MOST_WALK_RISE_M) {
        floor = section_floor(ground, on_spline);
    }
    *at = v3(on_spline.x, floor.facet ? floor.height_m : on_spline.y, on_spline.z);
    return floor.facet != NULL;
}

static int stations_in(const RoadSpline *spline, int span, float step_m) {
    return int_max((int)lroundf(spline->chords_m[span] / step_m), 1);
}

static Station station_of(const MeshGround *ground, const RoadPoint *from, const RoadPoint *to,
                          RouteFit fit) {
    Station station = {{ground, {SECTION_ANY_LOOK}}, from->width_m <= 0 || to->width_m <= 0};
    if (fit.width_m <= 0) {
        station.way.looks[0] = look_under(ground, from->at);
        station.way.looks[1] = look_under(ground, to->at);
    }
    return station;
}

static bool walk_span(Survey *survey, const MeshGround *ground, const RoadSpline *spline, int span,
                      float *gap_m) {
    const RoadPoint *from = &spline->points[span];
    const RoadPoint *to = &spline->points[(span + 1) % spline->point_count];
    Station station = station_of(ground, from, to, survey->fit);
    int stations = stations_in(spline, span, survey->fit.step_m);
    int steps_apart = (int)ceilf(spline->chords_m[span] / (float)stations / WALK_STEP_M);
    int steps = stations * steps_apart;
    bool ends_here = !survey->route.closed && span == spline->span_count - 1;
    Vec3 at = from->at;
    for (int step = 0; step < steps + ends_here && *gap_m <= MOST_GAP_M; step++) {
        RoadPoint on_spline = road_spline_at(spline, span, (float)step / (float)steps);
        bool floored = walk_to(ground, on_spline.at, &at);
        *gap_m = floored ? 0 : *gap_m + spline->chords_m[span] / (float)steps;
        if (step % steps_apart == 0) {
            RoadPoint point = 2 * step < steps ? *from : *to;
            point.at = at;
            point.width_m = on_spline.width_m;
            point.bank_deg = 0;
            survey->stations[survey->route.count] = station;
            survey->route.points[survey->route.count++] = point;
        }
    }
    return *gap_m <= MOST_GAP_M;
}

static bool walk(Arena *arena, Survey *survey, const MeshGround *ground, const RoadSpline *spline,
                 Error *error) {
    int room = 1;
    for (int span = 0; span < spline->span_count; span++) {
        room += stations_in(spline, span, survey->fit.step_m);
    }
    survey->route.points = ARENA_ARRAY(arena, RoadPoint, room);
    survey->stations = ARENA_ARRAY(arena, Station, room);
    float gap_m = 0;
    for (int span = 0; span < spline->span_count; span++) {
        if (!walk_span(survey, ground, spline, span, &gap_m)) {
            error_set(error,
                      "after it the road has no mesh under it for over %d m; keep the route on the "
                      "model, with more points round bends, or set road.closed to false",
                      MOST_GAP_M);
            return road_point_fail(&spline->points[span], error);
        }
    }
    return true;
}

static Vec3 left_of(const Route *route, int index) {
    Vec3 along = v3_sub(route->points[wrapped(route, index + 1)].at,
                        route->points[wrapped(route, index - 1)].at);
    return v3_cross(V3_UP, v3_unit(v3_flat(along)));
}

/* Offsets from the route. */
typedef struct {
    float right_m;
    float left_m;
} Edges;

/* With no edge in reach on a side, the road has the usual width there. */
static Edges open_edges(const Station *station, Vec3 at, Vec3 left) {
    Vec3 from = section_find_road(&station->way, at, left, SEARCH_M);
    float from_m = v3_dot(v3_sub(from, at), left);
    float left_m = section_edge_m(&station->way, from, left, EDGE_REACH_M);
    float right_m = section_edge_m(&station->way, from, glms_vec3_negate(left), EDGE_REACH_M);
    if (isfinite(left_m + right_m)) {
        return (Edges){from_m - right_m, from_m + left_m};
    }
    return (Edges){from_m - lesser(right_m, USUAL_WIDTH_M / 2),
                   from_m + lesser(left_m, USUAL_WIDTH_M / 2)};
}

static Edges measure(const Survey *survey, int index) {
    const RoadPoint *point = &survey->route.points[index];
    const Station *station = &survey->stations[index];
    float known_m = station->measured ? survey->fit.width_m : point->width_m;
    if (station->measured) {
        Edges edges = open_edges(station, point->at, left_of(&survey->route, index));
        if (known_m <= 0 ||
            fabsf(edges.left_m - edges.right_m - known_m) < WIDTH_TOLERANCE * known_m) {
            return edges;
        }
    }
    return (Edges){-known_m / 2, known_m / 2};
}

static float *medians_of(Arena *arena, const Route *route, const float *values) {
    float *medians = ARENA_ARRAY(arena, float, route->count);
    for (int i = 0; i < route->count; i++) {
        float window[2 * MEDIAN_REACH + 1];
        for (int j = 0; j < COUNT_OF(window); j++) {
            window[j] = values[wrapped(route, i + j - MEDIAN_REACH)];
        }
        sort_floats(window, COUNT_OF(window));
        medians[i] = window[MEDIAN_REACH];
    }
    return medians;
}

static float *smoothed(Arena *arena, const Route *route, const float *values) {
    float *smooth = medians_of(arena, route, values);
    for (int pass = 0; pass < SMOOTHINGS; pass++) {
        const float *rough = arena_copy(arena, smooth, (size_t)route->count * sizeof *smooth);
        for (int i = 0; i < route->count; i++) {
            smooth[i] =
                rough[i] / 2 + (rough[wrapped(route, i - 1)] + rough[wrapped(route, i + 1)]) / 4;
        }
    }
    return smooth;
}

/* The share of its shift that a point takes: a module's ends, and their headings, stay put. */
static float freedom(const Survey *survey, int index) {
    int from_end = int_min(index, survey->route.count - 1 - index);
    return survey->fit.width_m > 0 ? ramp(1, 3, (float)from_end) : 1;
}

static void centre(Survey *survey, const MeshGround *ground) {
    Route *route = &survey->route;
    Arena scratch = {0};
    float *middles_m = ARENA_ARRAY(&scratch, float, route->count);
    float *widths_m = ARENA_ARRAY(&scratch, float, route->count);
    Vec3 *lefts = ARENA_ARRAY(&scratch, Vec3, route->count);
    for (int i = 0; i < route->count; i++) {
        Edges edges = measure(survey, i);
        middles_m[i] = (edges.left_m + edges.right_m) / 2;
        widths_m[i] = edges.left_m - edges.right_m;
        lefts[i] = left_of(route, i);
    }
    middles_m = smoothed(&scratch, route, middles_m);
    widths_m = smoothed(&scratch, route, widths_m);
    for (int i = 0; i < route->count; i++) {
        RoadPoint *point = &route->points[i];
        if (survey->stations[i].measured) {
            Vec3 at = v3_add_scaled(point->at, lefts[i], freedom(survey, i) * middles_m[i]);
            walk_to(ground, at, &point->at);
            point->width_m = greater(widths_m[i], ROAD_LEAST_WIDTH_M);
        }
    }
    arena_free(&scratch);
}

bool route_fit(Arena *arena, const MeshGround *ground, Route rough, RouteFit fit, Route *out,
               Error *error) {
    Arena scratch = {0};
    rough = settled(&scratch, ground, rough);
    RoadSpline spline;
    Survey survey = {.route.closed = rough.closed, .fit = fit};
    bool walked =
        road_spline_fit(&scratch, rough.points, rough.count, rough.closed, &spline, error) &&
        road_spline_check_length(&spline, 0, error) &&
        walk(&scratch, &survey, ground, &spline, error);
    for (int pass = 0; walked && pass < CENTRING_PASSES; pass++) {
        centre(&survey, ground);
    }
    if (walked) {
        *out = survey.route;
        out->points = arena_copy(arena, out->points, (size_t)out->count * sizeof(RoadPoint));
    }
    arena_free(&scratch);
    return walked;
}

/* From two places well apart, as a facet's own slope is too fickle; but from that if either of them
 * has no floor where it leads. */
static float bank_on(const MeshGround *ground, const RoadSample *sample, MeshFloor floor) {
    float own = -v3_dot(floor.normal, sample->left) / floor.normal.y;
    float out_m = BANK_PROBE_SHARE * sample->half_width_m;
    float heights_m[2];
    for (int i = 0; i < 2; i++) {
        float offset_m = i ? out_m : -out_m;
        Vec3 at = v3_add_scaled(sample->centre, sample->left, offset_m);
        at.y += own * offset_m;
        heights_m[i] = section_floor(ground, at).height_m;
        if (fabsf(heights_m[i] - at.y) > out_m / 2) {
            return own;
        }
    }
    return (heights_m[1] - heights_m[0]) / (2 * out_m);
}

void route_drape(Road *road, const MeshGround *ground) {
    float most_bank = tanf(radians(MOST_BANK_DEG));
    for (RoadSample *sample = road->samples; sample < road->samples + road->count; sample++) {
        if (sample->making == ROAD_LAID) {
            continue;
        }
        sample->looseness = 0;
        MeshFloor floor = section_floor(ground, sample->centre);
        if (fabsf(floor.height_m - sample->centre.y) > MOST_DRAPE_M) {
            continue;
        }
        if (sample->making == ROAD_OF_MODULE) {
            sample->raised_m += floor.height_m - sample->centre.y;
        }
        sample->centre.y = floor.height_m;
        sample->bank = clamp(bank_on(ground, sample, floor), -most_bank, most_bank);
        const Facet *usual = section_usual_facet(ground, sample->centre);
        sample->surface = (usual ? usual : floor.facet)->surface;

        Vec3 beneath = v3(sample->centre.x, -INFINITY, sample->centre.z);
        if (sample->making == ROAD_OF_MODEL &&
            floor.height_m - mesh_ground_floor(ground, beneath).height_m > OVERPASS_M) {
            sample->support = ROAD_ON_BRIDGE;
        }
    }
    road_orient(road);
}
