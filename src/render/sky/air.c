#include "render/sky/air.h"

#include "render/spiral.h"

#define PLANET_KM 6360.0f
#define AIR_KM 80.0f
#define EYE_KM 0.3f
#define PLANET_ALBEDO 0.25f

/* Coefficients are for a kilometre, where each part of the air is densest. */
#define MOLECULE_SCATTERING v3(0.0056f, 0.0124f, 0.0305f)
#define MOLECULE_SCALE_KM 8.0f
#define OZONE_ABSORPTION v3(0.0029f, 0.0026f, 0.0001f)
#define OZONE_MIDDLE_KM 25.0f
#define OZONE_REACH_KM 15.0f
#define DUST_COLOUR v3(0.8f, 1, 1.2f)
#define DUST_SCALE_KM 1.3f
#define DUST_ALBEDO 0.92f
#define LEAST_DUST 0.004f
#define DUST_PER_HAZE 0.028f
#define DUST_FORWARDNESS 0.78f

/* The glare round the sun would fill much of a picture with white, so it is toned down. */
#define GLARE_TINT v3(0.62f, 0.4f, 0.24f)

/* Lower sight lines would show the dull band of air that hills always hide. */
#define LEAST_SIGHT_HEIGHT 0.022f

#define STEPS 24
#define TABLE_ALTITUDES 24
#define TABLE_HEIGHTS 64
#define GLOW_DIRECTIONS 12
#define GLOW_STEPS 8
#define BEARINGS 17 /* from towards the light to away from it */
#define RUNGS 97    /* elevations of the light, closest together at the horizon */

/* By altitude and the light's height, each spaced by its square root. */
typedef struct {
    Vec3 cells[TABLE_ALTITUDES][TABLE_HEIGHTS];
} Table;

/* The dust's sharp peak is left out of `forward`, so that few bearings are enough. */
typedef struct {
    Vec3 even;
    Vec3 forward;
} Scattered;

typedef struct {
    bool traced;
    Scattered sights[SKY_MAP_ROWS][BEARINGS];
} Rung;

struct Air {
    float dust;
    Table transmittance;
    Table glow; /* light that has been scattered before, and comes from all round */
    Rung rungs[RUNGS];
};

/* A stretch of a ray. */
typedef struct {
    Vec3 up;
    float altitude_km;
    Vec3 molecules; /* the share of the light there that these scatter back to the ray's start */
    Vec3 dust;
} Step;

typedef struct {
    Step steps[STEPS];
    int count;
    Vec3 transmittance;
    bool grounded;
} Ray;

static float signed_root(float value) {
    return copysignf(sqrtf(fabsf(value)), value);
}

/* Where a height lies on a scale of `count` marks, and the reverse. */
static float mark_of_height(float height, int count) {
    return (0.5f + 0.5f * signed_root(clamp(height, -1, 1))) * (float)(count - 1);
}

static float height_of_mark(int mark, int count) {
    float root = 2 * (float)mark / (float)(count - 1) - 1;
    return root * fabsf(root);
}

static float altitude_of_row_km(int row) {
    return AIR_KM * square((float)row / (TABLE_ALTITUDES - 1));
}

static Vec3 look_up(const Table *table, float altitude_km, float height) {
    float y = sqrtf(saturate(altitude_km / AIR_KM)) * (TABLE_ALTITUDES - 1);
    float x = mark_of_height(height, TABLE_HEIGHTS);
    int row = int_min((int)y, TABLE_ALTITUDES - 2);
    int column = int_min((int)x, TABLE_HEIGHTS - 2);
    const Vec3 *low = &table->cells[row][column];
    const Vec3 *high = &table->cells[row + 1][column];
    return v3_lerp(v3_lerp(low[0], low[1], x - (float)column),
                   v3_lerp(high[0], high[1], x - (float)column), y - (float)row);
}

static Vec3 direction_at(float height, float bearing_rad) {
    float level = sqrtf(1 - square(height));
    return v3(level * cosf(bearing_rad), height, level * sinf(bearing_rad));
}

static Vec3 fade(Vec3 depth) {
    return v3(expf(-depth.x), expf(-depth.y), expf(-depth.z));
}

/* Towards +X, until it leaves the air or meets the ground. Its steps lengthen as it goes. */
static Ray cast_ray(const Air *air, float altitude_km, float height, int count) {
    float radius_km = PLANET_KM + altitude_km;
    float nearest_km = -radius_km * height;
    float to_ground = square(nearest_km) - altitude_km * (radius_km + PLANET_KM);
    float to_space = square(nearest_km) + (AIR_KM - altitude_km) * (radius_km + PLANET_KM + AIR_KM);
    Ray ray = {.count = count, .transmittance = v3(1, 1, 1)};
    ray.grounded = height < 0 && to_ground > 0;
    float length_km = nearest_km + (ray.grounded ? -sqrtf(to_ground) : sqrtf(to_space));

    for (int i = 0; i < count; i++) {
        float from_km = length_km * square((float)i / (float)count);
        float to_km = length_km * square((float)(i + 1) / (float)count);
        Vec3 point =
            v3_add_scaled(v3(0, radius_km, 0), direction_at(height, 0), (from_km + to_km) / 2);
        float at_km = greater(v3_length(point) - PLANET_KM, 0);

        Vec3 molecules = v3_scale(MOLECULE_SCATTERING, expf(-at_km / MOLECULE_SCALE_KM));
        Vec3 dust = v3_scale(DUST_COLOUR, air->dust * expf(-at_km / DUST_SCALE_KM));
        float ozone = ramp(OZONE_REACH_KM, 0, fabsf(at_km - OZONE_MIDDLE_KM));
        Vec3 extinction = v3_add_scaled(v3_add(molecules, dust), OZONE_ABSORPTION, ozone);

        Vec3 half = fade(v3_scale(extinction, (to_km - from_km) / 2));
        Vec3 weight = v3_scale(v3_mul(ray.transmittance, half), to_km - from_km);
        ray.steps[i] = (Step){v3_unit(point), at_km, v3_mul(molecules, weight),
                              v3_scale(v3_mul(dust, weight), DUST_ALBEDO)};
        ray.transmittance = v3_mul(ray.transmittance, v3_mul(half, half));
    }
    return ray;
}

static void fill_transmittance(Air *air) {
    for (int row = 0; row < TABLE_ALTITUDES; row++) {
        for (int column = 0; column < TABLE_HEIGHTS; column++) {
            Ray ray = cast_ray(air, altitude_of_row_km(row), height_of_mark(column, TABLE_HEIGHTS),
                               STEPS);
            air->transmittance.cells[row][column] = ray.grounded ? v3(0, 0, 0) : ray.transmittance;
        }
    }
}

/* Each further scattering returns the same share of the last, so their sum is a geometric series.
 */
static Vec3 glow_of(const Air *air, const Ray *rays, float light_height) {
    Vec3 once = {0};
    Vec3 returned = {0};
    for (int i = 0; i < GLOW_DIRECTIONS; i++) {
        Vec3 to_light = direction_at(light_height, GOLDEN_ANGLE_RAD * (float)i);
        for (int j = 0; j < rays[i].count; j++) {
            const Step *step = &rays[i].steps[j];
            Vec3 scattered = v3_add(step->molecules, step->dust);
            Vec3 light = air_transmittance(air, step->altitude_km, v3_dot(step->up, to_light));
            once = v3_add_scaled(once, v3_mul(scattered, light), 0.25f / GLOW_DIRECTIONS);
            returned = v3_add_scaled(returned, scattered, 1.0f / GLOW_DIRECTIONS);
        }
        if (rays[i].grounded) {
            Vec3 light = v3_mul(rays[i].transmittance, air_transmittance(air, 0, light_height));
            once = v3_add_scaled(once, light,
                                 PLANET_ALBEDO * saturate(light_height) / GLOW_DIRECTIONS);
        }
    }
    return glms_vec3_div(once, v3_sub(v3(1, 1, 1), returned));
}

static void fill_glow(Air *air) {
    for (int row = 0; row < TABLE_ALTITUDES; row++) {
        Ray rays[GLOW_DIRECTIONS];
        for (int i = 0; i < GLOW_DIRECTIONS; i++) {
            float height = (2 * (float)i + 1) / GLOW_DIRECTIONS - 1;
            rays[i] = cast_ray(air, altitude_of_row_km(row), height, GLOW_STEPS);
        }
        for (int column = 0; column < TABLE_HEIGHTS; column++) {
            air->glow.cells[row][column] =
                glow_of(air, rays, height_of_mark(column, TABLE_HEIGHTS));
        }
    }
}

Air *air_create(Arena *arena, float haze) {
    Air *air = ARENA_NEW(arena, Air);
    air->dust = LEAST_DUST + DUST_PER_HAZE * haze;
    fill_transmittance(air);
    fill_glow(air);
    return air;
}

Vec3 air_transmittance(const Air *air, float altitude_km, float light_height) {
    return look_up(&air->transmittance, altitude_km, light_height);
}

/* Phase functions are times pi, since the light is that of a white surface. */
static float molecule_phase(float cosine) {
    return 3.0f / 16 * (1 + square(cosine));
}

static float dust_phase(float cosine) {
    float spread = 1 + square(DUST_FORWARDNESS) - 2 * DUST_FORWARDNESS * cosine;
    return (1 - square(DUST_FORWARDNESS)) / (4 * spread * sqrtf(spread));
}

static Scattered gather(const Air *air, const Ray *ray, Vec3 sight, Vec3 to_light) {
    float phase = molecule_phase(v3_dot(sight, to_light));
    Scattered sum = {0};
    for (int i = 0; i < ray->count; i++) {
        const Step *step = &ray->steps[i];
        float height = v3_dot(step->up, to_light);
        Vec3 light = air_transmittance(air, step->altitude_km, height);
        Vec3 glow = look_up(&air->glow, step->altitude_km, height);
        sum.even = v3_add_scaled(sum.even, v3_mul(step->molecules, light), phase);
        sum.even = v3_add(sum.even, v3_mul(v3_add(step->molecules, step->dust), glow));
        sum.forward = v3_add(sum.forward, v3_mul(step->dust, light));
    }
    sum.forward = v3_mul(sum.forward, GLARE_TINT);
    return sum;
}

static const Rung *traced_rung(Air *air, int index) {
    Rung *rung = &air->rungs[index];
    for (int row = 0; row < SKY_MAP_ROWS && !rung->traced; row++) {
        float height = lesser(hypotf(sky_map_height(row), LEAST_SIGHT_HEIGHT), 1);
        Ray ray = cast_ray(air, EYE_KM, height, STEPS);
        for (int i = 0; i < BEARINGS; i++) {
            Vec3 to_light =
                direction_at(height_of_mark(index, RUNGS), PI * (float)i / (BEARINGS - 1));
            rung->sights[row][i] = gather(air, &ray, direction_at(height, 0), to_light);
        }
    }
    rung->traced = true;
    return rung;
}

static Scattered blend(Scattered from, Scattered to, float share) {
    return (Scattered){v3_lerp(from.even, to.even, share),
                       v3_lerp(from.forward, to.forward, share)};
}

void air_add_sky(Air *air, Vec3 to_light, Vec3 strength, SkyMap *map) {
    float mark = mark_of_height(to_light.y, RUNGS);
    int rung = int_min((int)mark, RUNGS - 2);
    const Rung *low = traced_rung(air, rung);
    const Rung *high = traced_rung(air, rung + 1);

    for (int column = 0; column < SKY_MAP_COLUMNS; column++) {
        Vec3 level = sky_map_bearing(column);
        float turn_rad = angle_wrap(v3_heading_rad(level) - v3_heading_rad(to_light));
        float bearing = fabsf(turn_rad) / PI * (BEARINGS - 1);
        int i = int_min((int)bearing, BEARINGS - 2);
        for (int row = 0; row < SKY_MAP_ROWS; row++) {
            Scattered sight =
                blend(blend(low->sights[row][i], low->sights[row][i + 1], bearing - (float)i),
                      blend(high->sights[row][i], high->sights[row][i + 1], bearing - (float)i),
                      mark - (float)rung);
            float phase = dust_phase(v3_dot(sky_map_direction(level, row), to_light));
            Vec3 light = v3_mul(v3_add_scaled(sight.even, sight.forward, phase), strength);
            map->texels[row][column] = v3_add(map->texels[row][column], light);
        }
    }
}
