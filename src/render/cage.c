#include "render/cage.h"

#include <assert.h>

/* The shape is measured in this many bands from the axle outwards. */
#define BANDS 256

/* An outline runs out along the +X side and back along the other, with a point between bands. */
#define MOST_SLACK_BANDS 12
#define MOST_OUTLINE_POINTS (2 * (BANDS + MOST_SLACK_BANDS + 1))

typedef struct {
    int sides;
    int slack_bands; /* the outline is grown by this much, and then simplified by no more */
} DetailDef;

static const DetailDef DETAILS[CAGE_DETAILS] = {
    [CAGE_FINE] = {48, 1},
    [CAGE_MIDDLING] = {28, 2},
    [CAGE_COARSE] = {16, 5},
    [CAGE_CRUDE] = {10, MOST_SLACK_BANDS},
};

/* How far the shape reaches along the axle in each band. */
typedef struct {
    float low_x_m[BANDS];
    float high_x_m[BANDS];
    float band_m;
} Profile;

/* A point's x is along the axle, and its y is the distance from it. */
typedef struct {
    Vec2 points[MOST_OUTLINE_POINTS];
    int count;
} Outline;

static float distance_from_axle_m(Vec3 point) {
    return sqrtf(square(point.y) + square(point.z));
}

CageExtent cage_extent(const CageMesh *mesh) {
    CageExtent extent = {INFINITY, -INFINITY, 0};
    for (int i = 0; i < mesh->point_count; i++) {
        extent.low_x_m = lesser(extent.low_x_m, mesh->points[i].x);
        extent.high_x_m = greater(extent.high_x_m, mesh->points[i].x);
        extent.radius_m = greater(extent.radius_m, distance_from_axle_m(mesh->points[i]));
    }
    return extent;
}

/* A spoke has vertices only at its ends, so edges are walked in steps that miss no band. */
static void measure_edge(Profile *profile, Vec3 from, Vec3 to) {
    int steps = 1 + (int)(distance_from_axle_m(v3_sub(to, from)) / profile->band_m);
    for (int step = 0; step <= steps; step++) {
        Vec3 point = v3_lerp(from, to, (float)step / (float)steps);
        int band = int_min((int)(distance_from_axle_m(point) / profile->band_m), BANDS - 1);
        profile->low_x_m[band] = lesser(profile->low_x_m[band], point.x);
        profile->high_x_m[band] = greater(profile->high_x_m[band], point.x);
    }
}

static Profile measure_profile(const CageMesh *shape) {
    Profile profile = {.band_m = cage_extent(shape).radius_m / BANDS};
    assert(profile.band_m > 0);
    for (int band = 0; band < BANDS; band++) {
        profile.low_x_m[band] = INFINITY;
        profile.high_x_m[band] = -INFINITY;
    }
    for (int i = 0; i < shape->index_count; i++) {
        int next = i % 3 == 2 ? i - 2 : i + 1;
        measure_edge(&profile, shape->points[shape->indices[i]],
                     shape->points[shape->indices[next]]);
    }

    /* A band that no edge crosses, as in the middle of a hub cap, is like the one outside it. */
    float low_x_m = 0;
    float high_x_m = 0;
    for (int band = BANDS - 1; band >= 0; band--) {
        if (profile.low_x_m[band] <= profile.high_x_m[band]) {
            low_x_m = profile.low_x_m[band];
            high_x_m = profile.high_x_m[band];
        }
        profile.low_x_m[band] = low_x_m;
        profile.high_x_m[band] = high_x_m;
    }
    return profile;
}

/* The middles of a ring's sides lie on the outline's circle, and its corners this much further. */
static float corner_reach(int sides) {
    return 1 / cosf(PI / (float)sides);
}

static Outline grown_outline(const Profile *profile, const DetailDef *detail) {
    int slack_bands = detail->slack_bands;
    int rings = BANDS + slack_bands + 1;
    float slack_m = (float)slack_bands * profile->band_m;
    Outline outline = {.count = 2 * rings};
    for (int ring = 0; ring < rings; ring++) {
        float low_x_m = INFINITY;
        float high_x_m = -INFINITY;
        int corner_band = (int)((float)ring * corner_reach(detail->sides));
        int last = int_min(corner_band + slack_bands, BANDS - 1);
        for (int band = int_max(ring - slack_bands - 1, 0); band <= last; band++) {
            low_x_m = lesser(low_x_m, profile->low_x_m[band]);
            high_x_m = greater(high_x_m, profile->high_x_m[band]);
        }
        float radius_m = (float)ring * profile->band_m;
        outline.points[ring] = v2(high_x_m + slack_m, radius_m);
        outline.points[outline.count - 1 - ring] = v2(low_x_m - slack_m, radius_m);
    }
    return outline;
}

/* Whether the points between two all lie near the chord that joins them. */
static bool is_straight(const Outline *outline, int first, int last, float slack_m) {
    Vec2 chord = glms_vec2_sub(outline->points[last], outline->points[first]);
    for (int i = first + 1; i < last; i++) {
        Vec2 offset = glms_vec2_sub(outline->points[i], outline->points[first]);
        float share = saturate(glms_vec2_dot(offset, chord) / glms_vec2_norm2(chord));
        if (glms_vec2_distance(offset, glms_vec2_scale(chord, share)) > slack_m) {
            return false;
        }
    }
    return true;
}

static Outline simplified(const Outline *outline, float slack_m) {
    Outline simple = {.points = {outline->points[0]}, .count = 1};
    int first = 0;
    for (int last = 1; last < outline->count; last++) {
        if (last + 1 == outline->count || !is_straight(outline, first, last + 1, slack_m)) {
            simple.points[simple.count++] = outline->points[last];
            first = last;
        }
    }
    return simple;
}

static CageMesh revolve(Arena *arena, const Outline *outline, int sides) {
    CageMesh mesh = {.points = ARENA_ARRAY(arena, Vec3, outline->count * sides),
                     .indices = ARENA_ARRAY(arena, uint32_t, outline->count * sides * 6)};
    for (int ring = 0; ring < outline->count; ring++) {
        float radius_m = outline->points[ring].y * corner_reach(sides);
        for (int side = 0; side < sides; side++) {
            float angle_rad = 2 * PI * (float)side / (float)sides;
            mesh.points[mesh.point_count++] =
                v3(outline->points[ring].x, radius_m * cosf(angle_rad), radius_m * sinf(angle_rad));
        }
    }
    for (int point = 0; point < mesh.point_count - sides; point++) {
        int next = point - point % sides + (point + 1) % sides;
        const int corners[] = {point, point + sides, next + sides, point, next + sides, next};
        for (int i = 0; i < COUNT_OF(corners); i++) {
            mesh.indices[mesh.index_count++] = (uint32_t)corners[i];
        }
    }
    return mesh;
}

Cage cage_around(Arena *arena, const CageMesh *shape) {
    Profile profile = measure_profile(shape);
    Cage cage;
    for (int detail = 0; detail < CAGE_DETAILS; detail++) {
        const DetailDef *def = &DETAILS[detail];
        Outline grown = grown_outline(&profile, def);
        Outline simple = simplified(&grown, (float)def->slack_bands * profile.band_m);
        cage.meshes[detail] = revolve(arena, &simple, def->sides);
    }
    return cage;
}

CageMesh cage_mesh_join(Arena *arena, const CageMesh *parts, int count) {
    int point_count = 0;
    int index_count = 0;
    for (int i = 0; i < count; i++) {
        point_count += parts[i].point_count;
        index_count += parts[i].index_count;
    }

    CageMesh whole = {.points = ARENA_ARRAY(arena, Vec3, point_count),
                      .indices = ARENA_ARRAY(arena, uint32_t, index_count)};
    for (const CageMesh *part = parts; part < parts + count; part++) {
        for (int i = 0; i < part->index_count; i++) {
            whole.indices[whole.index_count++] = (uint32_t)whole.point_count + part->indices[i];
        }
        for (int i = 0; i < part->point_count; i++) {
            whole.points[whole.point_count++] = part->points[i];
        }
    }
    return whole;
}
