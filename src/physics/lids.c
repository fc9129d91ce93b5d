#include "physics/lids.h"

#include "core/four.h"
#include "core/rounding.h"
#include "core/triangle.h"

#define SQUARE_M 2.0f

/* Far more than rounding can move a point, even at the edge of the largest track. */
#define SLACK_M 0.01f

/* Room for a lap's worth. Two squares that take the same place are over 300 m apart. */
#define KEPT_LIDS 32768U
#define PLACES_PER_ROW 181U

/* Lids are no help with steeper ground, or with larger bodies. */
#define LEAST_NORMAL_Y 0.2f
#define MOST_SPAN 8 /* in squares */

typedef struct {
    int column;
    int row;
    bool found;
    float height_m; /* over the square's middle; infinite where there is no lid */
    Vec2 slope;     /* along x and z */
    Vec2 spread;    /* no slope under it differs from that by more */
    float secant;   /* of the steepest of them */
} Lid;

struct Lids {
    const Ground *ground;
    const HeightField *terrain;
    Lid kept[KEPT_LIDS];
};

Lids *lids_create(Arena *arena, const Ground *ground, const HeightField *terrain) {
    Lids *lids = ARENA_NEW(arena, Lids);
    lids->ground = ground;
    lids->terrain = terrain;
    return lids;
}

static int square_at(float coordinate_m) {
    return int_floor(coordinate_m / SQUARE_M);
}

static Vec3 middle_of(const Lid *lid) {
    return v3(((float)lid->column + 0.5f) * SQUARE_M, 0, ((float)lid->row + 0.5f) * SQUARE_M);
}

typedef struct {
    Lid *lid;
    Box slopes; /* their range, in x and z */
} Survey;

/* Gives false for one that nothing rests on. */
static bool floor_normal(const GroundTriangle *triangle, Vec3 *out) {
    if (triangle->kind != GROUND_FLOOR) {
        return false;
    }
    *out = triangle_normal(triangle->corners);
    return out->y > 0;
}

static Vec3 slope_of(Vec3 normal) {
    return v3_scale(v3_flat(normal), -1 / normal.y);
}

static void note_slope(void *context, const GroundTriangle *triangle) {
    Survey *survey = context;
    Vec3 normal;
    if (floor_normal(triangle, &normal)) {
        survey->slopes = box_grow(survey->slopes, slope_of(normal));
        survey->lid->secant = greater(survey->lid->secant, 1 / normal.y);
    }
}

/* It is enough to clear either the triangle's corners, or its plane all over the square. */
static void lift_over(void *context, const GroundTriangle *triangle) {
    Lid *lid = context;
    Vec3 normal;
    if (!floor_normal(triangle, &normal)) {
        return;
    }
    Vec3 middle = middle_of(lid);
    Vec3 lid_slope = v3(lid->slope.x, 0, lid->slope.y);
    float over_corners_m = -INFINITY;
    for (int i = 0; i < 3; i++) {
        Vec3 corner = v3_sub(triangle->corners[i], middle);
        over_corners_m = greater(over_corners_m, corner.y - v3_dot(lid_slope, corner));
    }
    Vec3 first = v3_sub(triangle->corners[0], middle);
    Vec3 tilt = v3_sub(slope_of(normal), lid_slope);
    float over_plane_m = first.y - v3_dot(slope_of(normal), first) +
                         (SQUARE_M / 2 + SLACK_M) * (fabsf(tilt.x) + fabsf(tilt.z));
    lid->height_m = greater(lid->height_m, lesser(over_corners_m, over_plane_m));
}

static Lid find_lid(const Ground *ground, int column, int row) {
    Lid lid = {.column = column, .row = row, .found = true, .height_m = INFINITY};
    float half_m = SQUARE_M / 2 + SLACK_M;
    Box shaft = box_around(middle_of(&lid), v3(half_m, INFINITY, half_m));
    Survey survey = {&lid, box_empty()};
    ground_visit(ground, shaft, note_slope, &survey);
    if (lid.secant < 1 / LEAST_NORMAL_Y) {
        Vec3 slope = box_centre(survey.slopes);
        Vec3 range = box_size(survey.slopes);
        lid.slope = v2(slope.x, slope.z);
        lid.spread = v2(range.x / 2, range.z / 2);
        lid.height_m = -INFINITY;
        ground_visit(ground, shaft, lift_over, &lid);
    }
    return lid;
}

static const Lid *lid_of(Lids *lids, int column, int row) {
    Lid *lid = &lids->kept[((unsigned)column + (unsigned)row * PLACES_PER_ROW) % KEPT_LIDS];
    if (!lid->found || lid->column != column || lid->row != row) {
        *lid = find_lid(lids->ground, column, row);
    }
    return lid;
}

/* A body's step, ready to be applied to its points. */
typedef struct {
    Vec3 position;
    Axes axes;
    Vec3 move;
    Axes turn; /* what it adds to each axis */
} Step;

/* Four of its points, in the world. */
typedef struct {
    FourVec3 from;
    FourVec3 move;
} Moves;

static Step step_between(Pose from, Pose to) {
    Axes before = axes_of(from.rotation);
    Axes after = axes_of(to.rotation);
    Axes turn = {v3_sub(after.left, before.left), v3_sub(after.up, before.up),
                 v3_sub(after.forward, before.forward)};
    return (Step){from.position, before, v3_sub(to.position, from.position), turn};
}

static inline Moves moves_of(const Step *step, FourVec3 local) {
    return (Moves){four3_add(four3_of(step->position), four3_to_world(&step->axes, local)),
                   four3_add(four3_of(step->move), four3_to_world(&step->turn, local))};
}

/* The test is concave in the point, so what holds at a box's corners holds all through it. */
static inline FourMask clears(const Lid *lid, const Moves *points, float near_m) {
    FourVec3 from = four3_sub(points->from, four3_of(middle_of(lid)));
    FourVec3 move = points->move;
    Four gap_m = from.y - (lid->height_m + lid->slope.x * from.x + lid->slope.y * from.z);
    Four closing_m = lid->slope.x * move.x + lid->slope.y * move.z - move.y +
                     lid->spread.x * four_abs(move.x) + lid->spread.y * four_abs(move.z);
    return gap_m - four_at_least(closing_m, 0) > (near_m + SLACK_M) * lid->secant;
}

/* Beyond its border the terrain is not what its triangles say. */
static bool can_have_lids(const Lids *lids, Box space) {
    return height_field_covers(lids->terrain, space.low.x, space.low.z) &&
           height_field_covers(lids->terrain, space.high.x, space.high.z) &&
           greater(box_size(space).x, box_size(space).z) < (MOST_SPAN - 2) * SQUARE_M;
}

static Box space_round(const Moves faces[2]) {
    Box space = box_empty();
    for (int slot = 0; slot < FOUR; slot++) {
        space = box_grow(space, four3_get(&faces[0].from, slot));
        space = box_grow(space, four3_get(&faces[1].from, slot));
    }
    return space;
}

/* The lids that a body's box does not clear. */
typedef struct {
    const Lid *lids[MOST_SPAN * MOST_SPAN];
    int count;
} Doubts;

static void find_doubts(Lids *lids, const Moves faces[2], Box space, float near_m, Doubts *out) {
    out->count = 0;
    for (int row = square_at(space.low.z); row <= square_at(space.high.z); row++) {
        for (int column = square_at(space.low.x); column <= square_at(space.high.x); column++) {
            const Lid *lid = lid_of(lids, column, row);
            if (!four_all(clears(lid, &faces[0], near_m) & clears(lid, &faces[1], near_m))) {
                out->lids[out->count++] = lid;
            }
        }
    }
}

static inline FourMask are_over(const Lid *lid, const Moves *points) {
    Vec3 middle = middle_of(lid);
    return four_greater(four_abs(points->from.x - middle.x), four_abs(points->from.z - middle.z)) <=
           (SQUARE_M + SLACK_M) / 2;
}

static int list_low(const Doubts *doubts, const Feelers *feelers, const Step *step, float near_m,
                    int *out) {
    int count = 0;
    for (int first = 0; first < feelers->count; first += FOUR) {
        FourVec3 local = {0};
        for (int slot = 0; slot < FOUR; slot++) {
            four3_set(&local, slot, feelers->points[int_min(first + slot, feelers->count - 1)]);
        }
        Moves points = moves_of(step, local);
        FourMask low = {0};
        for (int i = 0; i < doubts->count; i++) {
            low |= are_over(doubts->lids[i], &points) & ~clears(doubts->lids[i], &points, near_m);
        }
        for (int slot = 0; four_any(low) && slot < FOUR && first + slot < feelers->count; slot++) {
            if (low[slot]) {
                out[count++] = first + slot;
            }
        }
    }
    return count;
}

int lids_find_low(Lids *lids, const Feelers *feelers, float near_m, int *out) {
    Step step = step_between(feelers->from, feelers->to);
    Vec3 low = feelers->bounds.low;
    Vec3 high = feelers->bounds.high;
    Four x = {low.x, high.x, low.x, high.x};
    Four z = {low.z, low.z, high.z, high.z};
    Moves faces[2] = {moves_of(&step, (FourVec3){x, four_of(low.y), z}),
                      moves_of(&step, (FourVec3){x, four_of(high.y), z})};
    Box space = space_round(faces);
    if (!can_have_lids(lids, space)) {
        for (int i = 0; i < feelers->count; i++) {
            out[i] = i;
        }
        return feelers->count;
    }
    Doubts doubts;
    find_doubts(lids, faces, space, near_m, &doubts);
    return doubts.count == 0 ? 0 : list_low(&doubts, feelers, &step, near_m, out);
}
