#include "render/ground/far_land.h"

#include "render/noise.h"

#define SPOKES_PER_SIDE 80
#define SPOKES (4 * SPOKES_PER_SIDE)
#define CHUNK_SPOKES 10

/* Ring 0 hangs under ring 1, the border, to close the gap at every level of the terrain's detail.
 * The rest spread out geometrically. */
#define RINGS 34
#define CURTAIN_M 80.0f
#define FIRST_STEP_M 14.0f
#define STEP_GROWTH 1.15f

#define BORDER_FADE_M 420.0f
#define RANGES_FROM_M 150.0f
#define RANGES_FULL_M 4500.0f
#define HILL_HEIGHT_M 45.0f
#define RANGE_HEIGHT_M 520.0f
#define RANGE_SIZE_M 2100.0f
#define RANGE_OCTAVES 5
#define RANGE_PERIOD 64

typedef struct {
    Vec3 position;
    Vec3 normal;
    float beyond_m; /* the border */
} FarVertex;

static const VertexAttribute ATTRIBUTES[] = {
    {3, offsetof(FarVertex, position), 0},
    {3, offsetof(FarVertex, normal), 0},
    {1, offsetof(FarVertex, beyond_m), 0},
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

/* Plains, from which foothills rise to a rim and a tableland. */
static float range_height_m(Vec3 place, float beyond_m) {
    float noise = noise_at(v2(place.x / RANGE_SIZE_M, place.z / RANGE_SIZE_M), RANGE_OCTAVES,
                           RANGE_PERIOD, 0);
    float share = 0.6f * square(ramp(-0.6f, 0.9f, noise)) + 0.4f * smooth_ramp(0.1f, 0.3f, noise);
    return share *
           lerp(HILL_HEIGHT_M, RANGE_HEIGHT_M, ramp(RANGES_FROM_M, RANGES_FULL_M, beyond_m));
}

static void place_vertices(const HeightField *field, FarVertex *vertices) {
    float plain_m = 0;
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        plain_m += border_point(field, spoke).y / SPOKES;
    }

    for (int spoke = 0; spoke < SPOKES; spoke++) {
        Vec3 border = border_point(field, spoke);
        vertices[vertex_index(spoke, 0)].position = v3_add_scaled(border, V3_UP, -CURTAIN_M);
        float beyond_m = 0;
        float step_m = FIRST_STEP_M;
        for (int ring = 1; ring < RINGS; ring++) {
            Vec3 place = v3_add_scaled(border, spoke_direction(spoke), beyond_m);
            place.y = lerp(border.y, plain_m + range_height_m(place, beyond_m),
                           smooth_ramp(0, BORDER_FADE_M, beyond_m));
            vertices[vertex_index(spoke, ring)] = (FarVertex){place, V3_UP, beyond_m};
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

StripMesh far_land_create(Arena *arena, GpuPool *pool, const Terrain *terrain) {
    Arena scratch = {0};
    FarVertex *vertices = ARENA_ARRAY(&scratch, FarVertex, SPOKES * RINGS);
    uint32_t *indices = ARENA_ARRAY(&scratch, uint32_t, SPOKES * RINGS * 6);
    place_vertices(&terrain->levels[0], vertices);
    find_normals(vertices);

    StripDesc desc = {
        .vertices = vertices,
        .vertex_size = sizeof(FarVertex),
        .vertex_count = SPOKES * RINGS,
        .attributes = ATTRIBUTES,
        .attribute_count = COUNT_OF(ATTRIBUTES),
        .indices = indices,
        .index_count = list_indices(indices),
        .chunk_triangles = CHUNK_SPOKES * (RINGS - 1) * 2,
    };
    StripMesh mesh = strip_mesh_create(arena, pool, &desc);
    arena_free(&scratch);
    return mesh;
}
