#include "render/lamps/clusters.h"

#include <assert.h>

#define FADING_SHARE 4 /* the last of this many parts of a full list fades */
#define NO_LAMP_WORD CLUSTER_COUNT
#define EMPTY_LIST ((uint32_t)NO_LAMP_WORD << CLUSTER_LENGTH_BITS)

static_assert(VIEW_MOST_LAMPS <= 1 << CLUSTER_LAMP_BITS, "a list's word must hold any lamp");

/* A lamp as the camera has it: X is right, Y up and Z ahead. */
typedef struct {
    Vec3 position;
    Vec3 direction;
    Vec4 bounds;
    float range_m;
    float peak_cd;
    float cosine; /* of a spot's outer angle */
    float sine;
    bool is_spot;
} Source;

typedef struct {
    float middle_m;
    float half_m;
} Extent;

/* The box round a cluster is its column's, its row's and its slice's extent. */
typedef struct {
    Extent columns[CLUSTER_COLUMNS];
    Extent rows[CLUSTER_ROWS];
    Extent depth;
} DepthSlice;

typedef struct {
    float strength;
    int lamp;
} Candidate;

/* The strongest first, with room for the strongest of those that are dropped. */
typedef struct {
    Candidate all[CLUSTER_MOST_LAMPS + 1];
    int count;
} Ranking;

struct Clusters {
    const Viewpoint *viewpoint;
    Source sources[VIEW_MOST_LAMPS];
    int source_count;
    float furthest_m; /* that any of them reaches */
    Ranking rankings[CLUSTER_SLICES][CLUSTER_TILES];
    uint32_t words[CLUSTER_COUNT * (1 + CLUSTER_MOST_LAMPS) + 1];
    int word_count;
    int most_lamps;
};

Clusters *clusters_create(Arena *arena) {
    return ARENA_NEW(arena, Clusters);
}

static Vec3 to_camera(const Viewpoint *viewpoint, Vec3 offset) {
    Vec3 local = axes_to_local(&viewpoint->axes, offset);
    return v3(-local.x, local.y, local.z);
}

static Source source_of(const Lamp *lamp, const Viewpoint *viewpoint) {
    Lamp seen = *lamp;
    seen.position = to_camera(viewpoint, v3_sub(lamp->position, viewpoint->eye));
    seen.direction = to_camera(viewpoint, lamp->direction);
    return (Source){
        .position = seen.position,
        .direction = seen.direction,
        .bounds = lamp_bounds(&seen),
        .range_m = lamp->range_m,
        .peak_cd = lamp_peak_cd(lamp),
        .cosine = cosf(lamp->outer_rad),
        .sine = sinf(lamp->outer_rad),
        .is_spot = lamp_is_spot(lamp),
    };
}

static Extent extent_between(float low_m, float high_m) {
    return (Extent){(low_m + high_m) / 2, (high_m - low_m) / 2};
}

/* `near_m` and `far_m` are half of the picture's size at the slice's two ends. */
static void divide(Extent *extents, int count, float near_m, float far_m) {
    for (int i = 0; i < count; i++) {
        float low = 2 * (float)i / (float)count - 1;
        float high = 2 * (float)(i + 1) / (float)count - 1;
        extents[i] =
            extent_between(lesser(low * near_m, low * far_m), greater(high * near_m, high * far_m));
    }
}

static float slice_end_m(int slice) {
    return CLUSTER_FIRST_DEPTH_M * exp2f((float)slice / CLUSTER_SLICES_A_DOUBLING);
}

static DepthSlice slice_of(const Viewpoint *viewpoint, int index, float furthest_m) {
    float near_m = index > 0 ? slice_end_m(index - 1) : 0;
    float far_m = greater(slice_end_m(index), index == CLUSTER_SLICES - 1 ? furthest_m : 0);
    Vec2 near = glms_vec2_scale(viewpoint->half_size, viewpoint->orthographic ? 1 : near_m);
    Vec2 far = glms_vec2_scale(viewpoint->half_size, viewpoint->orthographic ? 1 : far_m);
    DepthSlice slice = {.depth = extent_between(near_m, far_m)};
    divide(slice.columns, CLUSTER_COLUMNS, near.x, far.x);
    divide(slice.rows, CLUSTER_ROWS, near.y, far.y);
    return slice;
}

static float gap_m(Extent extent, float at_m) {
    return greater(fabsf(at_m - extent.middle_m) - extent.half_m, 0);
}

/* Rises from 0 where a sphere only touches a spot's cone to 1 where its centre is in it. */
static float share_in_cone(const Source *source, Vec3 centre, float radius_m) {
    Vec3 offset = v3_sub(centre, source->position);
    float along_m = v3_dot(offset, source->direction);
    float across_m = sqrtf(greater(v3_dot(offset, offset) - square(along_m), 0));
    float outside_m = greater(source->cosine * across_m - source->sine * along_m, -along_m);
    return saturate(1 - outside_m / radius_m);
}

/* About how much light a lamp gives in a box. It is 0 only if there is none, and changes
 * smoothly as either moves. */
static float strength_in(const Source *source, Extent x, Extent y, Extent z) {
    Vec3 at = source->position;
    float gap_m2 = square(gap_m(x, at.x)) + square(gap_m(y, at.y)) + square(gap_m(z, at.z));
    float window = 1 - square(gap_m2 / square(source->range_m));
    if (window <= 0) {
        return 0;
    }
    float radius_m2 = square(x.half_m) + square(y.half_m) + square(z.half_m);
    float reached = lesser(square(source->range_m) / radius_m2, 1);
    float strength = source->peak_cd * square(window) * reached / (gap_m2 + radius_m2);
    Vec3 centre = v3(x.middle_m, y.middle_m, z.middle_m);
    return source->is_spot ? strength * share_in_cone(source, centre, sqrtf(radius_m2)) : strength;
}

static void rank(Ranking *ranking, Candidate candidate, int room) {
    if (ranking->count == room && candidate.strength <= ranking->all[room - 1].strength) {
        return;
    }
    ranking->count = int_min(ranking->count + 1, room);
    int place = ranking->count - 1;
    for (; place > 0 && ranking->all[place - 1].strength < candidate.strength; place--) {
        ranking->all[place] = ranking->all[place - 1];
    }
    ranking->all[place] = candidate;
}

static void spread_over_slice(const Clusters *clusters, const DepthSlice *slice, int lamp,
                              Ranking *tiles) {
    const Source *source = &clusters->sources[lamp];
    Vec4 bounds = source->bounds;
    float slice_room_m2 = square(bounds.w) - square(gap_m(slice->depth, bounds.z));
    for (int row = 0; slice_room_m2 > 0 && row < CLUSTER_ROWS; row++) {
        float room_m2 = slice_room_m2 - square(gap_m(slice->rows[row], bounds.y));
        for (int column = 0; room_m2 > 0 && column < CLUSTER_COLUMNS; column++) {
            if (square(gap_m(slice->columns[column], bounds.x)) >= room_m2) {
                continue;
            }
            float strength =
                strength_in(source, slice->columns[column], slice->rows[row], slice->depth);
            if (strength > 0) {
                rank(&tiles[row * CLUSTER_COLUMNS + column], (Candidate){strength, lamp},
                     clusters->most_lamps + 1);
            }
        }
    }
}

static void rank_slice(void *context, int index) {
    Clusters *clusters = context;
    DepthSlice slice = slice_of(clusters->viewpoint, index, clusters->furthest_m);
    Ranking *tiles = clusters->rankings[index];
    for (int tile = 0; tile < CLUSTER_TILES; tile++) {
        tiles[tile].count = 0;
    }
    for (int i = 0; i < clusters->source_count; i++) {
        spread_over_slice(clusters, &slice, i, tiles);
    }
}

static float weight_of(const Ranking *ranking, int place, int most_lamps) {
    if (ranking->count <= most_lamps) {
        return 1;
    }
    float dropped = ranking->all[most_lamps].strength;
    float safe = ranking->all[most_lamps - most_lamps / FADING_SHARE - 1].strength;
    return safe > dropped ? ramp(dropped, safe, ranking->all[place].strength) : 1;
}

/* Gives the cluster's word. */
static uint32_t write_list(Clusters *clusters, const Ranking *ranking, const ViewLamps *lamps) {
    int first = clusters->word_count;
    int length = int_min(ranking->count, clusters->most_lamps);
    for (int i = 0; i < length; i++) {
        int lamp = ranking->all[i].lamp;
        uint32_t weight =
            (uint32_t)(weight_of(ranking, i, clusters->most_lamps) * CLUSTER_FULL_WEIGHT);
        uint32_t above_lamp = weight << CLUSTER_SHADOW_BITS | (uint32_t)(lamps->shadows[lamp] + 1);
        clusters->words[clusters->word_count++] = above_lamp << CLUSTER_LAMP_BITS | (uint32_t)lamp;
    }
    return length > 0 ? (uint32_t)first << CLUSTER_LENGTH_BITS | (uint32_t)length : EMPTY_LIST;
}

ClusterLists clusters_build(Clusters *clusters, Crew *crew, const Viewpoint *viewpoint,
                            const ViewLamps *lamps, int most_lamps) {
    assert(most_lamps > 0 && most_lamps <= CLUSTER_MOST_LAMPS);
    clusters->word_count = NO_LAMP_WORD + 1;
    if (lamps->count == 0) {
        for (int i = 0; i < CLUSTER_COUNT; i++) {
            clusters->words[i] = EMPTY_LIST;
        }
        return (ClusterLists){clusters->words, clusters->word_count};
    }
    clusters->viewpoint = viewpoint;
    clusters->most_lamps = most_lamps;
    clusters->source_count = lamps->count;
    clusters->furthest_m = 0;
    for (int i = 0; i < lamps->count; i++) {
        Source *source = &clusters->sources[i];
        *source = source_of(&lamps->all[i], viewpoint);
        clusters->furthest_m = greater(clusters->furthest_m, source->bounds.z + source->bounds.w);
    }
    crew_run(crew, CLUSTER_SLICES, rank_slice, clusters);

    for (int i = 0; i < CLUSTER_COUNT; i++) {
        const Ranking *ranking = &clusters->rankings[i / CLUSTER_TILES][i % CLUSTER_TILES];
        clusters->words[i] = write_list(clusters, ranking, lamps);
    }
    return (ClusterLists){clusters->words, clusters->word_count};
}
