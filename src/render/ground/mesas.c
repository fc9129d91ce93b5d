#include "render/ground/mesas.h"

#include "core/random.h"
#include "render/ground/far_land.h"
#include "render/noise.h"
#include "render/spiral.h"

#define MESAS 44
#define SPOKES 72
#define SEED 12

/* From the circle round the terrain to the foot of a cliff. */
#define NEAREST_M 650.0f
#define FURTHEST_M 6000.0f

#define BUTTE_SHARE 0.4f
#define OUTLINE_LOBES 6
#define OUTLINE_OCTAVES 4
#define OUTLINE_DEPTH 0.42f /* of its bays, next to its radius */
#define SPURS 17
#define SPUR_DEPTH 0.3f

/* In heights of the mesa, from the foot of its apron to its cap. */
static const struct {
    float outwards;
    float up;
} PROFILE[] = {{1.9f, -0.15f}, {0.95f, 0.12f}, {0.62f, 0.29f}, {0.59f, 0.37f},
               {0.16f, 0.58f}, {0.1f, 0.92f},  {0.02f, 0.94f}, {0, 1}};

/* The last band is the cap. Each has its own vertices, so that its edges are sharp. */
#define BANDS COUNT_OF(PROFILE)
#define MESA_VERTICES (BANDS * SPOKES * 2)
#define MESA_TRIANGLES (BANDS * SPOKES * 2)

typedef struct {
    Vec3 foot;         /* under its middle */
    float bearing_rad; /* from the terrain's */
    float radius_m;
    float height_m;
    float stretch; /* along its heading */
    float heading_rad;
    uint32_t seed;
} Mesa;

/* They come from near to far, each a golden angle round from the last, which leaves no side bare.
 */
static Mesa plan_mesa(const Terrain *terrain, float plain_m, int index) {
    const HeightField *land = &terrain->levels[0];
    Vec3 half = v3_scale(v3((float)land->columns, 0, (float)land->rows), land->cell_m / 2);
    Vec3 middle = v3(land->low_x_m + half.x, plain_m, land->low_z_m + half.z);

    Random random = random_seeded(SEED, (uint64_t)index);
    float far = (float)index / MESAS;
    bool is_butte = random_between(&random, 0, 1) < BUTTE_SHARE;
    Mesa mesa = {.seed = (uint32_t)index};
    mesa.height_m = lerp(170, 400, far) * random_between(&random, 0.8f, 1.2f);
    mesa.radius_m = mesa.height_m * (is_butte ? random_between(&random, 0.15f, 0.5f)
                                              : random_between(&random, 1.1f, 2.6f));
    mesa.stretch = random_between(&random, 1, 1.7f);
    mesa.heading_rad = random_between(&random, -PI, PI);

    float reach_m = mesa.radius_m * mesa.stretch * (1 + OUTLINE_DEPTH);
    float distance_m = v3_length(half) + lerp(NEAREST_M, FURTHEST_M, far) + reach_m;
    mesa.bearing_rad = GOLDEN_ANGLE_RAD * (float)index + random_between(&random, -0.1f, 0.1f);
    mesa.foot = v3_add_scaled(middle, v3_from_heading(mesa.bearing_rad), distance_m);
    return mesa;
}

static Vec3 mesa_point(const Mesa *mesa, int ring, int spoke) {
    if (ring == BANDS) {
        return v3_add_scaled(mesa->foot, V3_UP, mesa->height_m);
    }
    float share = (float)int_wrap(spoke, SPOKES) / SPOKES;
    float bays =
        noise_at(v2(share * OUTLINE_LOBES, 0.5f), OUTLINE_OCTAVES, OUTLINE_LOBES, mesa->seed);
    float spurs = noise_at(v2(share * SPURS, 0.3f * (float)ring), 2, SPURS, mesa->seed + MESAS);
    float broken = noise_at(v2(share * OUTLINE_LOBES, 2.5f), 2, OUTLINE_LOBES, mesa->seed);

    Vec3 outwards = v3_from_heading(2 * PI * share);
    Vec3 along = v3_from_heading(mesa->heading_rad);
    Vec3 rim = v3_add_scaled(outwards, along, (mesa->stretch - 1) * v3_dot(outwards, along));
    Vec3 point = v3_add_scaled(mesa->foot, rim, mesa->radius_m * (1 + OUTLINE_DEPTH * bays));
    point = v3_add_scaled(point, outwards,
                          mesa->height_m * PROFILE[ring].outwards * (1 + SPUR_DEPTH * spurs));

    /* Along some of the rim, the cap has fallen away. */
    float top = lerp(1, 0.82f, smooth_ramp(0.2f, 0.35f, broken));
    point.y += mesa->height_m * PROFILE[ring].up * (PROFILE[ring].up > 0.9f ? top : 1);
    return point;
}

static void build_mesa(const Mesa *mesa, FarVertex *vertices) {
    Vec3 points[BANDS + 1][SPOKES];
    for (int ring = 0; ring <= BANDS; ring++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            points[ring][spoke] = mesa_point(mesa, ring, spoke);
        }
    }
    for (int band = 0; band < BANDS; band++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            Vec3 round = v3_sub(points[band][int_wrap(spoke + 1, SPOKES)],
                                points[band][int_wrap(spoke - 1, SPOKES)]);
            Vec3 rise = v3_sub(points[band + 1][spoke], points[band][spoke]);
            Vec3 normal = v3_unit(v3_cross(round, rise));
            *vertices++ = (FarVertex){points[band][spoke], normal, NEAREST_M};
            *vertices++ = (FarVertex){points[band + 1][spoke], normal, NEAREST_M};
        }
    }
}

static int list_indices(int mesa_count, uint32_t *indices) {
    static const int CORNERS[][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    int count = 0;
    for (int band = 0; band < mesa_count * BANDS; band++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            for (int i = 0; i < COUNT_OF(CORNERS); i++) {
                int pair = band * SPOKES + (spoke + CORNERS[i][0]) % SPOKES;
                indices[count++] = (uint32_t)(2 * pair + CORNERS[i][1]);
            }
        }
    }
    return count;
}

StripMesh mesas_create(Arena *arena, GpuPool *pool, const Track *track) {
    Arena scratch = {0};
    FarVertex *vertices = ARENA_ARRAY(&scratch, FarVertex, MESAS * MESA_VERTICES);
    uint32_t *indices = ARENA_ARRAY(&scratch, uint32_t, MESAS * MESA_TRIANGLES * 3);
    float plain_m = far_land_plain_m(track);
    int count = 0;
    for (int i = 0; i < MESAS; i++) {
        Mesa mesa = plan_mesa(&track->terrain, plain_m, i);
        if (!far_land_is_sea(track, v3_from_heading(mesa.bearing_rad))) {
            build_mesa(&mesa, &vertices[(ptrdiff_t)count++ * MESA_VERTICES]);
        }
    }
    StripDesc desc = {
        .vertices = vertices,
        .vertex_count = count * MESA_VERTICES,
        .indices = indices,
        .index_count = list_indices(count, indices),
        .chunk_triangles = MESA_TRIANGLES,
    };
    StripMesh mesh = far_mesh_create(arena, pool, desc);
    arena_free(&scratch);
    return mesh;
}
