#include "content/road_spans.h"

#include "content/road_crossings.h"

/* A span runs on from its deep part until an embankment this high can meet it. */
#define ABUTMENT_HEIGHT_M 2.0f

#define HANGING_M 0.6f    /* more than carving ever leaves under a road on land */
#define LEAST_DROP_M 1.2f /* somewhere under a bridge */
#define LANDING_SAMPLES 2 /* of deck on firm ground at each end */
#define LEAST_LAND_SAMPLES 8

static float depth_under_m(const RoadSample *sample, const HeightField *land, float offset_m) {
    RoadSample bed = road_bed(sample);
    Vec3 point = road_point(&bed, offset_m);
    return point.y - height_field_height_m(land, point.x, point.z);
}

/* The runs of set flags. On a closed road one may wrap round the start, or be the whole lap. */
static RoadSpans runs_of(Arena *arena, const Road *road, const bool *flags) {
    int start = 0;
    while (road->closed && start < road->count && flags[start]) {
        start++;
    }
    RoadSpans runs = {ARENA_ARRAY(arena, RoadSpan, road->count / 2 + 1), 0};
    for (int i = start; i < start + road->count; i++) {
        if (!flags[road_index(road, i)]) {
            continue;
        }
        if (runs.count == 0 || runs.list[runs.count - 1].last != i - 1) {
            runs.list[runs.count++].first = i;
        }
        runs.list[runs.count - 1].last = i;
    }
    return runs;
}

static void set_flags(const Road *road, bool *flags, RoadSpan span) {
    for (int i = span.first; i <= span.last; i++) {
        flags[road_index(road, i)] = true;
    }
}

bool road_passes_under(const Road *road, Vec3 point, float margin_m) {
    for (int i = 0; i < road->count; i++) {
        const RoadSample *sample = &road->samples[i];
        Vec3 away = v3_sub(point, sample->centre);
        float across_m = v3_dot(away, sample->left);
        if (fabsf(v3_dot(away, sample->forward)) < road->spacing_m &&
            fabsf(across_m) < sample->half_width_m + ROAD_VERGE_M + margin_m &&
            away.y - sample->bank * across_m > ROAD_LEAST_HEADROOM_M) {
            return true;
        }
    }
    return false;
}

static bool needs_bridge(const Road *road, const HeightField *land, RoadSpan hollow) {
    float deep_m = 0;
    for (int i = hollow.first; i <= hollow.last; i++) {
        const RoadSample *sample = &road->samples[road_index(road, i)];
        deep_m += depth_under_m(sample, land, 0) >= road->least_span_depth_m ? road->spacing_m : 0;
        if (deep_m >= road->least_span_length_m || road_passes_under(road, sample->centre, 0)) {
            return true;
        }
    }
    return false;
}

bool *road_spans_choose(Arena *arena, const Road *road, const HeightField *land) {
    bool *open = ARENA_ARRAY(arena, bool, road->count);
    bool *hollow = ARENA_ARRAY(arena, bool, road->count);
    for (int i = 0; i < road->count; i++) {
        const RoadSample *sample = &road->samples[i];
        open[i] = sample->bridging == ROAD_BRIDGE_ALWAYS;
        hollow[i] = road->least_span_depth_m > 0 && sample->bridging != ROAD_BRIDGE_NEVER &&
                    depth_under_m(sample, land, 0) > ABUTMENT_HEIGHT_M;
    }
    RoadSpans hollows = runs_of(arena, road, hollow);
    for (int i = 0; i < hollows.count; i++) {
        if (needs_bridge(road, land, hollows.list[i])) {
            set_flags(road, open, hollows.list[i]);
        }
    }
    return open;
}

static bool is_deep(const Road *road, const HeightField *land, RoadSpan run) {
    for (int i = run.first; i <= run.last; i++) {
        if (depth_under_m(&road->samples[road_index(road, i)], land, 0) > LEAST_DROP_M) {
            return true;
        }
    }
    return false;
}

static bool hangs(const RoadSample *sample, const HeightField *land) {
    float edge_m = sample->half_width_m;
    float deepest_m =
        greater(depth_under_m(sample, land, 0),
                greater(depth_under_m(sample, land, edge_m), depth_under_m(sample, land, -edge_m)));
    return sample->bridging != ROAD_BRIDGE_NEVER && sample->making != ROAD_OF_MODEL &&
           deepest_m > HANGING_M;
}

RoadSpans road_spans_find(Arena *arena, const Road *road, const HeightField *land) {
    bool *flags = ARENA_ARRAY(arena, bool, road->count);
    for (int i = 0; i < road->count; i++) {
        flags[i] = hangs(&road->samples[i], land);
    }
    RoadSpans runs = runs_of(arena, road, flags);
    bool *bridged = ARENA_ARRAY(arena, bool, road->count);
    for (int i = 0; i < runs.count; i++) {
        RoadSpan run = runs.list[i];
        if (is_deep(road, land, run)) {
            set_flags(road, bridged,
                      (RoadSpan){run.first - LANDING_SAMPLES, run.last + LANDING_SAMPLES});
        }
    }

    /* Two bridges with too little land between them for their abutments are one. */
    for (int i = 0; i < road->count; i++) {
        flags[i] = !bridged[i];
    }
    RoadSpans lands = runs_of(arena, road, flags);
    for (int i = 0; i < lands.count; i++) {
        if (lands.list[i].last - lands.list[i].first < LEAST_LAND_SAMPLES) {
            set_flags(road, bridged, lands.list[i]);
        }
    }
    return runs_of(arena, road, bridged);
}
