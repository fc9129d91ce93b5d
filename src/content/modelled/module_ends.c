#include "content/modelled/module_ends.h"

#include <stdlib.h>

#define IN_PLANE_M 0.01f
#define ROUNDING_M 0.001f
#define ROUND_DEG 0.25f
#define NEARLY_ROUND_DEG 0.03f
#define LEAST_END_M 3.0f
#define MOST_KERB_M 0.25f /* floors that are no further apart, across and up, are one road */
#define WALL_M 0.3f       /* over the road */
#define WALL_REACH_SHARE 0.25f
#define SAME_WIDTH_SHARE 0.05f
#define MOST_OF_FLOOR 0.75f
#define MOST_ENDS 64
#define CURVE_STEPS 16

/* An upright plane that the model lies behind. Places in it are (metres to the left, height). */
typedef struct {
    Vec3 origin;
    Vec3 outward;
    Vec3 left;
} Cut;

/* The edge of a floor, with `from` to the right. */
typedef struct {
    Vec2 from;
    Vec2 to;
} Stretch;

typedef struct {
    ModuleEnd end;
    bool walled;
} Candidate;

typedef struct {
    Arena *arena;
    Facets facets;
    Candidate candidates[MOST_ENDS];
    int count;
} Search;

static int compare_plan(const void *first, const void *second) {
    const Vec3 *a = first;
    const Vec3 *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->z > b->z) - (a->z < b->z);
}

/* How far `at` stands out from the line between its neighbours. */
static float bulge_m(Vec3 before, Vec3 at, Vec3 after) {
    return v3_cross(v3_sub(at, before), v3_unit(v3_sub(after, before))).y;
}

/* From above, and rounded, so that those along one side of a tile sort in their order. */
static int floor_corners(const Search *search, Vec3 *out) {
    int count = 0;
    for (int i = 0; i < 3 * search->facets.count; i++) {
        Vec3 at = v3_scale(search->facets.list[i / 3].corners[i % 3], 1 / ROUNDING_M);
        if (search->facets.list[i / 3].floor) {
            out[count++] = v3_scale(v3(roundf(at.x), 0, roundf(at.z)), ROUNDING_M);
        }
    }
    qsort(out, (size_t)count, sizeof *out, compare_plan);
    return count;
}

/* The convex hull of the floors, by Andrew's monotone chain, without the corners that only rounding
 * has made. Its last corner is its first again. Gives their number. */
static int outline(const Search *search, Vec3 **out) {
    Vec3 *points = ARENA_ARRAY(search->arena, Vec3, 3 * search->facets.count);
    int count = floor_corners(search, points);
    Vec3 *hull = *out = ARENA_ARRAY(search->arena, Vec3, 2 * count);
    int length = 0;
    int least = 2;
    for (int i = 0; i < 2 * count - 1; i++) {
        Vec3 point = points[i < count ? i : 2 * count - 2 - i];
        least = i == count ? length + 1 : least;
        while (length >= least && bulge_m(hull[length - 2], hull[length - 1], point) <= 0) {
            length--;
        }
        hull[length++] = point;
    }
    int kept = int_min(length, 1);
    for (int i = 1; i < length; i++) {
        if (i == length - 1 || bulge_m(hull[kept - 1], hull[i], hull[i + 1]) > 2 * ROUNDING_M) {
            hull[kept++] = hull[i];
        }
    }
    return kept;
}

static bool in_cut(const Cut *cut, Vec3 point, Vec2 *out) {
    Vec3 away = v3_sub(point, cut->origin);
    *out = v2(v3_dot(away, cut->left), point.y);
    return fabsf(v3_dot(away, cut->outward)) < IN_PLANE_M;
}

static int compare_stretches(const void *first, const void *second) {
    float a = ((const Stretch *)first)->from.x;
    float b = ((const Stretch *)second)->from.x;
    return (a > b) - (a < b);
}

/* From right to left. Gives their number. */
static int cut_floors(const Search *search, const Cut *cut, Stretch *out) {
    int count = 0;
    for (int i = 0; i < 3 * search->facets.count; i++) {
        const Facet *facet = &search->facets.list[i / 3];
        Vec2 a;
        Vec2 b;
        if (facet->floor && in_cut(cut, facet->corners[i % 3], &a) &&
            in_cut(cut, facet->corners[(i + 1) % 3], &b)) {
            out[count++] = a.x < b.x ? (Stretch){a, b} : (Stretch){b, a};
        }
    }
    qsort(out, (size_t)count, sizeof *out, compare_stretches);
    return count;
}

static float height_at_m(Stretch stretch, float left_m) {
    float width_m = greater(stretch.to.x - stretch.from.x, FLT_EPSILON);
    return lerp(stretch.from.y, stretch.to.y, saturate((left_m - stretch.from.x) / width_m));
}

static bool has_wall_at(const Search *search, const Cut *cut, Vec2 edge, float reach_m) {
    for (int i = 0; i < 3 * search->facets.count; i++) {
        Vec2 at;
        if (in_cut(cut, search->facets.list[i / 3].corners[i % 3], &at) &&
            fabsf(at.x - edge.x) < reach_m && at.y > edge.y + WALL_M) {
            return true;
        }
    }
    return false;
}

/* The outline's rounding would add up along a run, and kits are built on round angles. */
static float tidy_heading_rad(Vec3 direction) {
    float heading_deg = degrees(v3_heading_rad(direction));
    float round_deg = ROUND_DEG * roundf(heading_deg / ROUND_DEG);
    return radians(fabsf(heading_deg - round_deg) < NEARLY_ROUND_DEG ? round_deg : heading_deg);
}

static void add_candidate(Search *search, const Cut *cut, Stretch road, const Stretch *stretches,
                          int count) {
    float width_m = road.to.x - road.from.x;
    if (width_m < LEAST_END_M || search->count == MOST_ENDS) {
        return;
    }
    float middle_m = (road.from.x + road.to.x) / 2;
    float even_m = height_at_m(road, middle_m);
    Vec3 at = v3_add_scaled(cut->origin, cut->left, middle_m);
    at.y = -INFINITY;
    for (int i = 0; i < count; i++) {
        float height_m = height_at_m(stretches[i], middle_m);
        if (stretches[i].from.x <= middle_m + MOST_KERB_M && stretches[i].to.x >= middle_m &&
            height_m < even_m + width_m * WALL_REACH_SHARE) {
            at.y = greater(at.y, height_m);
        }
    }
    at.y = isfinite(at.y) ? at.y : even_m;
    float reach_m = WALL_REACH_SHARE * width_m;
    search->candidates[search->count++] = (Candidate){
        .end = {at, tidy_heading_rad(cut->outward), width_m},
        .walled = has_wall_at(search, cut, v2(road.from.x, at.y), reach_m) &&
                  has_wall_at(search, cut, v2(road.to.x, at.y), reach_m),
    };
}

/* Joins the stretches into roads. One that has joined another is given no width. */
static void search_cut(Search *search, const Cut *cut, Stretch *stretches) {
    int count = cut_floors(search, cut, stretches);
    Stretch *left = arena_copy(search->arena, stretches, (size_t)count * sizeof *stretches);
    for (int first = 0; first < count; first++) {
        Stretch road = left[first];
        for (int i = first + 1; road.to.x > road.from.x && i < count; i++) {
            if (left[i].to.x > left[i].from.x && left[i].from.x < road.to.x + MOST_KERB_M &&
                fabsf(height_at_m(left[i], road.to.x) - road.to.y) < MOST_KERB_M) {
                road.to = left[i].to.x > road.to.x ? left[i].to : road.to;
                left[i].to = left[i].from;
            }
        }
        add_candidate(search, cut, road, stretches, count);
    }
}

Vec3 module_ends_curve(const ModuleEnd ends[MODULE_SIDES], float share) {
    ModuleEnd from = ends[MODULE_ENTRY];
    ModuleEnd to = ends[MODULE_EXIT];
    float turn_rad = angle_wrap(to.heading_rad - from.heading_rad + PI);
    float handle_m = v3_length(v3_flat(v3_sub(to.at, from.at))) / (3 * square(cosf(turn_rad / 4)));
    Vec3 controls[] = {from.at,
                       v3_add_scaled(from.at, v3_from_heading(from.heading_rad), -handle_m),
                       v3_add_scaled(to.at, v3_from_heading(to.heading_rad), -handle_m), to.at};
    for (int last = COUNT_OF(controls) - 1; last > 0; last--) {
        for (int i = 0; i < last; i++) {
            controls[i] = v3_lerp(controls[i], controls[i + 1], share);
        }
    }
    return controls[0];
}

typedef struct {
    ModuleEnd ends[MODULE_SIDES];
    int walls;
    float length_m;
    float area_m2; /* of road, or 0 if the ends do not match */
} Pair;

static Pair pair_of(const MeshGround *ground, const Candidate *a, const Candidate *b) {
    /* The entry is the end that is further back, as a model faces +Z. */
    bool turned = cosf(a->end.heading_rad) > cosf(b->end.heading_rad);
    Pair pair = {{turned ? b->end : a->end, turned ? a->end : b->end}, a->walled + b->walled, 0, 0};
    if (fabsf(a->end.width_m - b->end.width_m) > SAME_WIDTH_SHARE * a->end.width_m) {
        return pair;
    }
    for (int step = 0; step < CURVE_STEPS; step++) {
        Vec3 from = module_ends_curve(pair.ends, (float)step / CURVE_STEPS);
        Vec3 to = module_ends_curve(pair.ends, (float)(step + 1) / CURVE_STEPS);
        bool floored = mesh_ground_floor(ground, v3_lerp(from, to, 0.5f)).facet != NULL;
        pair.length_m += v3_distance(from, to);
        pair.area_m2 += floored ? v3_distance(from, to) * a->end.width_m : 0;
    }
    return pair;
}

static bool choose(const Search *search, ModuleEnd out[MODULE_SIDES]) {
    MeshGround ground =
        mesh_ground_create(search->arena, search->facets.list, search->facets.count);
    Pair *pairs = ARENA_ARRAY(search->arena, Pair, search->count * search->count);
    int count = 0;
    const Pair *largest = NULL;
    for (int i = 0; i < search->count; i++) {
        for (int j = i + 1; j < search->count; j++) {
            Pair *pair = &pairs[count++];
            *pair = pair_of(&ground, &search->candidates[i], &search->candidates[j]);
            if (pair->area_m2 > 0 &&
                (!largest || pair->walls > largest->walls ||
                 (pair->walls == largest->walls && pair->area_m2 > largest->area_m2))) {
                largest = pair;
            }
        }
    }
    const Pair *best = largest;
    for (const Pair *pair = pairs; largest && pair < pairs + count; pair++) {
        if (pair->walls == largest->walls && pair->area_m2 > MOST_OF_FLOOR * largest->area_m2 &&
            pair->length_m > best->length_m) {
            best = pair;
        }
    }
    for (ModuleSide side = 0; best && side < MODULE_SIDES; side++) {
        out[side] = best->ends[side];
    }
    return best != NULL;
}

bool module_ends_find(Facets facets, ModuleEnd out[MODULE_SIDES]) {
    Arena scratch = {0};
    Search search = {.arena = &scratch, .facets = facets};
    Vec3 *hull;
    int corners = outline(&search, &hull);
    Stretch *stretches = ARENA_ARRAY(&scratch, Stretch, 3 * facets.count);
    for (int i = 0; i + 1 < corners; i++) {
        Vec3 left = v3_unit(v3_sub(hull[i + 1], hull[i]));
        if (v3_distance(hull[i], hull[i + 1]) >= LEAST_END_M) {
            search_cut(&search, &(Cut){hull[i], v3_cross(left, V3_UP), left}, stretches);
        }
    }
    bool found = choose(&search, out);
    arena_free(&scratch);
    return found;
}
