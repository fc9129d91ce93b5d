#include "render/ground/far_land.h"

#include "render/noise.h"

#define SPOKES_PER_SIDE 96
#define SPOKES (4 * SPOKES_PER_SIDE)
#define CHUNK_SPOKES 12

/* Ring 0 hangs under ring 1, the border, to close the gap at every level of the terrain's detail.
 * The rest spread out geometrically. */
#define RINGS 32
#define CURTAIN_M 80.0f
#define FIRST_STEP_M 12.0f
#define STEP_GROWTH 1.18f

#define BORDER_FADE_M 420.0f
#define RANGES_FROM_M 150.0f
#define RANGES_FULL_M 4500.0f
#define HILL_HEIGHT_M 30.0f
#define RANGE_SIZE_M 2100.0f
#define RANGE_OCTAVES 5
#define RANGE_PERIOD 64

/* Dunes are too small for the mesh. Shaded as if they were no further out than this, they keep the
 * mirrored terrain's relief all the way to the horizon. */
#define DUNES_BEYOND_M 25.0f

/* Far enough under the sea for no water to be clear enough to show it. */
#define SEA_BED_M 60.0f
#define COAST_SPOKES 6 /* to each side, over which the land sinks to that */
#define COAST_SWING_SPOKES 22.0f
#define COAST_SIZE_M 900.0f

static const float RANGE_HEIGHTS_M[] = {
    [HORIZON_MESAS] = 70, [HORIZON_MOUNTAINS] = 900, [HORIZON_PLAIN] = 30,
    [HORIZON_SEA] = 0,    [HORIZON_DUNES] = 330,
};

static const VertexAttribute ATTRIBUTES[] = {
    {FLOATS_3, offsetof(FarVertex, position), 0},
    {FLOATS_3, offsetof(FarVertex, normal), 0},
    {FLOATS_1, offsetof(FarVertex, beyond_m), 0},
};

static int vertex_index(int spoke, int ring) {
    return int_wrap(spoke, SPOKES) * RINGS + int_clamp(ring, 0, RINGS - 1);
}

/* On the square from -1 to 1, turning from +X towards +Z. */
static Vec3 spoke_direction(int spoke) {
    float along = 2 * (float)(spoke % SPOKES_PER_SIDE) / SPOKES_PER_SIDE - 1;
    Vec3 sides[] = {v3(1, 0, along), v3(-along, 0, 1), v3(-1, 0, -along), v3(along, 0, -1)};
    return sides[spoke / SPOKES_PER_SIDE];
}

static Vec3 border_point(const HeightField *field, int spoke) {
    Vec3 low = height_field_point(field, 0, 0);
    Vec3 high = height_field_point(field, field->columns - 1, field->rows - 1);
    Vec3 direction = spoke_direction(spoke);
    float x_m = lerp(low.x, high.x, (direction.x + 1) / 2);
    float z_m = lerp(low.z, high.z, (direction.z + 1) / 2);
    return v3(x_m, height_field_height_m(field, x_m, z_m), z_m);
}

static bool spoke_is_sea(const Track *track, int spoke) {
    float level_m = water_sea_level_m(&track->water);
    Vec3 border = border_point(&track->terrain.levels[0], int_wrap(spoke, SPOKES));
    return level_m > WATER_NONE_M && (track->terrain.horizon == HORIZON_SEA || border.y < level_m);
}

float far_land_plain_m(const Track *track) {
    float sum_m = 0;
    int count = 0;
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        if (!spoke_is_sea(track, spoke)) {
            sum_m += border_point(&track->terrain.levels[0], spoke).y;
            count++;
        }
    }
    return count > 0 ? sum_m / (float)count : water_sea_level_m(&track->water);
}

bool far_land_is_sea(const Track *track, Vec3 direction) {
    int nearest = 0;
    for (int spoke = 1; spoke < SPOKES; spoke++) {
        if (v3_dot(v3_unit(spoke_direction(spoke)), direction) >
            v3_dot(v3_unit(spoke_direction(nearest)), direction)) {
            nearest = spoke;
        }
    }
    return spoke_is_sea(track, nearest);
}

/* From 0 inland to 1 at sea. A coast carries on outwards from the border, wandering as it goes. */
static float sea_share(const Track *track, int spoke, Vec3 place, float beyond_m) {
    Vec2 at = v2(place.x / COAST_SIZE_M, place.z / COAST_SIZE_M);
    float swing = noise_at(at, 3, RANGE_PERIOD, 2) * ramp(0, COAST_SIZE_M, beyond_m);
    int middle = spoke + (int)(COAST_SWING_SPOKES * swing);
    int wet = 0;
    for (int i = middle - COAST_SPOKES; i <= middle + COAST_SPOKES; i++) {
        wet += spoke_is_sea(track, i);
    }
    return smooth_ramp(0, 2 * COAST_SPOKES + 1, (float)wet);
}

/* Plains, from which foothills rise to sharp ridges. */
static float range_height_m(Horizon horizon, Vec3 place, float beyond_m) {
    Vec2 at = v2(place.x / RANGE_SIZE_M, place.z / RANGE_SIZE_M);
    float massif = smooth_ramp(-0.6f, 0.6f, noise_at(at, 2, RANGE_PERIOD, 0));
    float ridge = saturate(1 - fabsf(noise_at(at, RANGE_OCTAVES, RANGE_PERIOD, 1)));
    return massif * square(ridge) *
           lerp(HILL_HEIGHT_M, RANGE_HEIGHTS_M[horizon],
                ramp(RANGES_FROM_M, RANGES_FULL_M, beyond_m));
}

/* As the terrain's maps are mirrored. */
static float mirrored_height_m(const HeightField *field, Vec3 place) {
    Vec3 high = height_field_point(field, field->columns - 1, field->rows - 1);
    return height_field_height_m(field, 2 * clamp(place.x, field->low_x_m, high.x) - place.x,
                                 2 * clamp(place.z, field->low_z_m, high.z) - place.z);
}

static void place_vertices(const Track *track, FarVertex *vertices) {
    const Terrain *terrain = &track->terrain;
    const HeightField *field = &terrain->levels[0];
    float plain_m = far_land_plain_m(track);
    float most_beyond_m = terrain->horizon == HORIZON_DUNES ? DUNES_BEYOND_M : INFINITY;
    float sea_bed_m = water_sea_level_m(&track->water) - SEA_BED_M;
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        Vec3 border = border_point(field, spoke);
        vertices[vertex_index(spoke, 0)].position = v3_add_scaled(border, V3_UP, -CURTAIN_M);
        float beyond_m = 0;
        float step_m = FIRST_STEP_M;
        for (int ring = 1; ring < RINGS; ring++) {
            Vec3 place = v3_add_scaled(border, spoke_direction(spoke), beyond_m);
            float far_m = lerp(plain_m + range_height_m(terrain->horizon, place, beyond_m),
                               sea_bed_m, sea_share(track, spoke, place, beyond_m));

            /* The mirror image of the shore must not rise from the sea. */
            float near_m = mirrored_height_m(field, place);
            near_m = spoke_is_sea(track, spoke) ? lesser(near_m, border.y) : near_m;
            place.y = lerp(near_m, far_m, smooth_ramp(0, BORDER_FADE_M, beyond_m));
            vertices[vertex_index(spoke, ring)] =
                (FarVertex){place, V3_UP, lesser(beyond_m, most_beyond_m)};
            beyond_m += step_m;
            step_m *= STEP_GROWTH;
        }
    }
}

static void find_normals(FarVertex *vertices) {
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        for (int ring = 0; ring < RINGS; ring++) {
            int level_ring = int_max(ring, 1);
            Vec3 round = v3_sub(vertices[vertex_index(spoke + 1, level_ring)].position,
                                vertices[vertex_index(spoke - 1, level_ring)].position);
            Vec3 outward = v3_sub(vertices[vertex_index(spoke, level_ring + 1)].position,
                                  vertices[vertex_index(spoke, int_max(ring - 1, 1))].position);
            vertices[vertex_index(spoke, ring)].normal = v3_unit(v3_cross(round, outward));
        }
    }
}

static int list_indices(uint32_t *indices) {
    static const int CORNERS[][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    int count = 0;
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        for (int ring = 0; ring < RINGS - 1; ring++) {
            for (int i = 0; i < COUNT_OF(CORNERS); i++) {
                indices[count++] =
                    (uint32_t)vertex_index(spoke + CORNERS[i][0], ring + CORNERS[i][1]);
            }
        }
    }
    return count;
}

StripMesh far_mesh_create(Arena *arena, GpuPool *pool, StripDesc desc) {
    desc.vertex_size = sizeof(FarVertex);
    desc.attributes = ATTRIBUTES;
    desc.attribute_count = COUNT_OF(ATTRIBUTES);
    return strip_mesh_create(arena, pool, &desc);
}

StripMesh far_land_create(Arena *arena, GpuPool *pool, const Track *track) {
    Arena scratch = {0};
    FarVertex *vertices = ARENA_ARRAY(&scratch, FarVertex, SPOKES * RINGS);
    uint32_t *indices = ARENA_ARRAY(&scratch, uint32_t, SPOKES * RINGS * 6);
    place_vertices(track, vertices);
    find_normals(vertices);

    StripDesc desc = {
        .vertices = vertices,
        .vertex_count = SPOKES * RINGS,
        .indices = indices,
        .index_count = list_indices(indices),
        .chunk_triangles = CHUNK_SPOKES * (RINGS - 1) * 2,
    };
    StripMesh mesh = far_mesh_create(arena, pool, desc);
    arena_free(&scratch);
    return mesh;
}
