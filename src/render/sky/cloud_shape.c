#include "render/sky/cloud_shape.h"

#include "core/random.h"

#include <string.h>

/* Lengths are in halves of the picture's width, from its middle. Z runs away from the eye. */
#define TEXEL (2.0f / CLOUD_WIDTH)
#define SLICE 0.009f
#define SLICES_REACH 0.7f
#define EXTINCTION 62.0f
#define OPAQUE 0.004f /* the transmittance behind which nothing is seen */

#define HEAPS 15
#define MOST_PUFFS 256
#define BUDS 4
#define FRINGE 0.09f /* how far the billows can move the surface */
#define CRISP_EDGE 0.012f
#define RAGGED_EDGE 0.11f
#define RAGGED_BELOW 0.2f
#define TORN_PATCH 0.4f

#define BILLOW_SIZE 32
#define BILLOW_CELLS 4
#define LIGHT_HALF_DEPTH 4.0f /* at which scattering has turned half of the light away */

typedef struct {
    Vec3 centre;
    float radius;
} Puff;

typedef struct {
    Puff puffs[MOST_PUFFS];
    int puff_count;
    Vec3 up;
    float base; /* along `up` */
    float billows[BILLOW_SIZE][BILLOW_SIZE][BILLOW_SIZE];
} Cloud;

typedef float Plane[CLOUD_HEIGHT][CLOUD_WIDTH];

enum {
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_ABOVE,
    SIDES
};

/* The picture so far, and the slice that is being added behind it. */
typedef struct {
    Plane light[SIDES];
    Plane seen;
    Plane depth;
    Plane through;

    Plane density;
    Plane weight;
    int low[2]; /* the slice is empty outside these columns and rows */
    int high[2];
} Canvas;

/* Round lumps with creases between them (Worley's noise), averaging about 0. It repeats. */
static void make_billows(Cloud *cloud, Random *random) {
    Vec3 points[BILLOW_CELLS * BILLOW_CELLS * BILLOW_CELLS];
    for (int i = 0; i < COUNT_OF(points); i++) {
        int cell[] = {i % BILLOW_CELLS, i / BILLOW_CELLS % BILLOW_CELLS,
                      i / BILLOW_CELLS / BILLOW_CELLS};
        for (int axis = 0; axis < 3; axis++) {
            points[i].raw[axis] = (float)cell[axis] + random_between(random, 0, 1);
        }
    }
    for (int i = 0; i < BILLOW_SIZE * BILLOW_SIZE * BILLOW_SIZE; i++) {
        int at[] = {i % BILLOW_SIZE, i / BILLOW_SIZE % BILLOW_SIZE, i / BILLOW_SIZE / BILLOW_SIZE};
        float nearest = 1;
        for (int j = 0; j < COUNT_OF(points); j++) {
            float apart = 0;
            for (int axis = 0; axis < 3; axis++) {
                float gap =
                    fabsf((float)at[axis] * BILLOW_CELLS / BILLOW_SIZE - points[j].raw[axis]);
                apart += square(lesser(gap, BILLOW_CELLS - gap));
            }
            nearest = lesser(nearest, apart);
        }
        cloud->billows[at[2]][at[1]][at[0]] = 0.3f - nearest;
    }
}

static float billow_at(const Cloud *cloud, Vec3 point, float lump_size) {
    const float positive = 4096;
    int low[3];
    int high[3];
    float share[3];
    for (int axis = 0; axis < 3; axis++) {
        float at = point.raw[axis] * (BILLOW_SIZE / (BILLOW_CELLS * lump_size)) + positive;
        share[axis] = at - (float)(int)at;
        low[axis] = (int)at & (BILLOW_SIZE - 1);
        high[axis] = (low[axis] + 1) & (BILLOW_SIZE - 1);
    }
    float planes[2];
    for (int i = 0; i < 2; i++) {
        const float *lower = cloud->billows[i ? high[2] : low[2]][low[1]];
        const float *upper = cloud->billows[i ? high[2] : low[2]][high[1]];
        planes[i] = lerp(lerp(lower[low[0]], lower[high[0]], share[0]),
                         lerp(upper[low[0]], upper[high[0]], share[0]), share[1]);
    }
    return lerp(planes[0], planes[1], share[2]);
}

/* One that would be cut by the picture's edge is left out. */
static void add_puff(Cloud *cloud, Puff puff) {
    Vec3 reach = glms_vec3_adds(glms_vec3_abs(puff.centre), puff.radius + FRINGE / 2);
    if (cloud->puff_count < MOST_PUFFS && reach.x < 1 && reach.z < SLICES_REACH &&
        puff.centre.y + puff.radius + FRINGE / 2 < TEXEL * CLOUD_HEIGHT / 2) {
        cloud->puffs[cloud->puff_count++] = puff;
    }
}

static Vec3 random_offset(Random *random) {
    Vec3 offset;
    for (int axis = 0; axis < 3; axis++) {
        offset.raw[axis] = random_between(random, -1, 1);
    }
    return offset;
}

/* Heaps stand on one flat base, tallest round a peak, and smaller puffs bud from them. */
static void grow(Cloud *cloud, Random *random, float elevation_rad) {
    cloud->up = v3(0, cosf(elevation_rad), sinf(elevation_rad));
    Vec3 away = v3(0, -cloud->up.z, cloud->up.y);
    cloud->base = -0.33f * ramp(radians(45), 0, elevation_rad);
    float peak = random_between(random, -0.35f, 0.35f);
    float tallest = random_between(random, 0.0f, 0.6f);

    for (int i = 0; i < HEAPS; i++) {
        Vec3 chance = random_offset(random);
        float across = lerp(-0.72f, 0.72f, (float)i / (HEAPS - 1)) + 0.06f * chance.x;
        float bulk = expf(-square((across - peak) / 0.5f)) * (0.8f + 0.2f * chance.y);
        Puff puff = {v3_add_scaled(v3(across, 0, 0), away, (0.1f + 0.22f * bulk) * chance.z),
                     lerp(0.1f, 0.25f, bulk)};
        puff.centre = v3_add_scaled(puff.centre, cloud->up, cloud->base);
        for (float height = 0; height <= tallest * square(bulk);) {
            add_puff(cloud, puff);
            height += 0.7f * puff.radius;
            Vec3 rise = v3_add_scaled(v3_scale(cloud->up, 0.7f), random_offset(random), 0.3f);
            puff = (Puff){v3_add_scaled(puff.centre, rise, puff.radius), 0.85f * puff.radius};
        }
    }
    for (int i = 0, heaped = cloud->puff_count; i < heaped * BUDS; i++) {
        Puff parent = cloud->puffs[i / BUDS];
        Vec3 outwards = v3_unit(v3_add_scaled(random_offset(random), cloud->up, 0.2f));
        add_puff(cloud, (Puff){v3_add_scaled(parent.centre, outwards, 0.85f * parent.radius),
                               parent.radius * random_between(random, 0.3f, 0.58f)});
    }
}

static Vec3 point_of(int column, int row, float z) {
    return v3(((float)column - CLOUD_WIDTH / 2.0f) * TEXEL,
              ((float)row - CLOUD_HEIGHT / 2.0f) * TEXEL, z);
}

/* Leaves in `density` how far inside the outermost reach of the billows each point is. */
static void draw_puff(Canvas *canvas, Puff puff, float z) {
    static const int SIZE[] = {CLOUD_WIDTH, CLOUD_HEIGHT};
    float radius = puff.radius + FRINGE;
    float cut = square(radius) - square(z - puff.centre.z);
    if (cut <= 0) {
        return;
    }
    int low[2];
    int high[2];
    for (int axis = 0; axis < 2; axis++) {
        int middle = SIZE[axis] / 2 + (int)(puff.centre.raw[axis] / TEXEL);
        int reach = (int)(sqrtf(cut) / TEXEL) + 1;
        low[axis] = int_max(middle - reach, 1);
        high[axis] = int_min(middle + reach, SIZE[axis] - 2);
        canvas->low[axis] = int_min(canvas->low[axis], low[axis]);
        canvas->high[axis] = int_max(canvas->high[axis], high[axis]);
    }
    for (int row = low[1]; row <= high[1]; row++) {
        for (int column = low[0]; column <= high[0]; column++) {
            float inside = radius - v3_distance(point_of(column, row, z), puff.centre);
            canvas->density[row][column] = greater(canvas->density[row][column], inside);
        }
    }
}

/* Rising tops are crisp, and the base and a few patches are torn into wisps. */
static float density_at(const Cloud *cloud, Vec3 point, float inside) {
    static const float LUMP_SIZES[] = {0.17f, 0.073f, 0.033f, 0.015f};
    static const float LUMP_HEIGHTS[] = {0.1f, 0.06f, 0.036f, 0.022f};
    float height = v3_dot(point, cloud->up) - cloud->base;
    float depth = lesser(inside, 3 * height);
    if (depth < -FRINGE || depth > RAGGED_EDGE + FRINGE) {
        return depth > 0 ? 1 : 0;
    }
    float torn = billow_at(cloud, point, TORN_PATCH);
    float ragged = saturate(ramp(RAGGED_BELOW, 0, height) + 2 * torn);
    float edge = lerp(CRISP_EDGE, RAGGED_EDGE, ragged);
    depth += edge / 3;

    float lumps = 0;
    for (int i = 0; i < COUNT_OF(LUMP_SIZES); i++) {
        if (depth + lumps < -0.65f * LUMP_HEIGHTS[i] || depth + lumps > edge + LUMP_HEIGHTS[i]) {
            break;
        }
        lumps += LUMP_HEIGHTS[i] * billow_at(cloud, point, LUMP_SIZES[i]);
    }
    float solid = saturate((depth + lumps) / edge);
    return square(solid) * solid * ramp(-FRINGE, -FRINGE / 2, inside);
}

static void add_slice(Canvas *canvas, const Cloud *cloud, float z) {
    for (int row = canvas->low[1]; row <= canvas->high[1]; row++) {
        for (int column = canvas->low[0]; column <= canvas->high[0]; column++) {
            float *density = &canvas->density[row][column];
            float *through = &canvas->through[row][column];
            if (*density > 0) {
                *density = density_at(cloud, point_of(column, row, z), *density - FRINGE);
            }
            float depth = *density * EXTINCTION * SLICE;
            float weight = depth > 0 && *through > OPAQUE ? *through * (1 - expf(-depth)) : 0;
            *through -= weight;
            canvas->weight[row][column] = weight;
            canvas->seen[row][column] += weight;
            canvas->depth[row][column] += depth;
        }
    }
}

/* Carries the optical depth across the slice. It spreads sideways as it goes, as scattered light
 * does, which softens the shadows. */
static void sweep_light(Canvas *canvas, int side) {
    int along = side == SIDE_ABOVE ? 1 : 0;
    int across = 1 - along;
    float depths[CLOUD_WIDTH] = {0};
    for (int step = 0; step <= canvas->high[along] - canvas->low[along]; step++) {
        int at[2];
        at[along] = side == SIDE_LEFT ? canvas->low[along] + step : canvas->high[along] - step;
        float before = 0;
        for (int i = canvas->low[across]; i <= canvas->high[across]; i++) {
            at[across] = i;
            float spread = (before + depths[i] + depths[i + 1]) / 3;
            before = depths[i];
            depths[i] = spread + canvas->density[at[1]][at[0]] * (EXTINCTION * TEXEL);
            float weight = canvas->weight[at[1]][at[0]];
            if (weight > 0) {
                canvas->light[side][at[1]][at[0]] += weight / (1 + spread / LIGHT_HALF_DEPTH);
            }
        }
    }
}

static Image picture_of(Arena *arena, const Canvas *canvas) {
    const float clear = 1e-4f; /* where nothing is seen, nothing is shaded */
    Image image = image_create(arena, CLOUD_WIDTH, CLOUD_HEIGHT);
    for (int row = 0; row < CLOUD_HEIGHT; row++) {
        for (int column = 0; column < CLOUD_WIDTH; column++) {
            uint8_t *texel = image_texel(&image, column, row);
            for (int side = 0; side < SIDES; side++) {
                texel[side] = unit_to_byte((canvas->light[side][row][column] + clear) /
                                           (canvas->seen[row][column] + clear));
            }
            texel[IMAGE_ALPHA] = unit_to_byte(sqrtf(canvas->depth[row][column] / CLOUD_MOST_DEPTH));
        }
    }
    return image;
}

Image cloud_shape_picture(Arena *arena, uint64_t seed, float elevation_rad) {
    Random random = random_seeded(seed, 0);
    Cloud *cloud = ARENA_NEW(arena, Cloud);
    grow(cloud, &random, elevation_rad);
    make_billows(cloud, &random);

    Canvas *canvas = ARENA_NEW(arena, Canvas);
    for (int i = 0; i < CLOUD_WIDTH * CLOUD_HEIGHT; i++) {
        canvas->through[i / CLOUD_WIDTH][i % CLOUD_WIDTH] = 1;
    }
    for (int slice = 0; slice < (int)(2 * SLICES_REACH / SLICE); slice++) {
        float z = (float)slice * SLICE - SLICES_REACH;
        memset(canvas->density, 0, sizeof canvas->density);
        canvas->low[0] = canvas->low[1] = CLOUD_WIDTH;
        canvas->high[0] = canvas->high[1] = 0;
        for (int i = 0; i < cloud->puff_count; i++) {
            draw_puff(canvas, cloud->puffs[i], z);
        }
        add_slice(canvas, cloud, z);
        for (int side = 0; side < SIDES; side++) {
            sweep_light(canvas, side);
        }
    }
    return picture_of(arena, canvas);
}
