#include "render/sky/sky_map.h"

#include <stdlib.h>
#include <string.h>

/* Each term's squared normalisation, times the share of its order that a cosine lobe keeps
 * (Ramamoorthi and Hanrahan, "An Efficient Representation for Irradiance Environment Maps"). */
static const float TERM_WEIGHTS[HARMONIC_TERMS] = {
    1 / (4 * PI),   1 / (2 * PI),   1 / (2 * PI),  1 / (2 * PI),   15 / (16 * PI),
    15 / (16 * PI), 15 / (16 * PI), 5 / (64 * PI), 15 / (64 * PI),
};

typedef struct {
    float values[HARMONIC_TERMS];
} Terms;

static Terms terms_of(Vec3 v) {
    return (Terms){{1, v.x, v.y, v.z, v.x * v.y, v.y * v.z, v.z * v.x, 3 * square(v.y) - 1,
                    square(v.x) - square(v.z)}};
}

static Vec3 diamond_point(int column) {
    float around = 4 * ((float)column + 0.5f) / SKY_MAP_COLUMNS - 2;
    float z = 1 - fabsf(around);
    return v3(copysignf(1 - fabsf(z), around), 0, z);
}

Vec3 sky_map_bearing(int column) {
    return v3_unit(diamond_point(column));
}

void sky_map_scale(SkyMap *map, float gain) {
    for (int row = 0; row < SKY_MAP_ROWS; row++) {
        for (int column = 0; column < SKY_MAP_COLUMNS; column++) {
            map->texels[row][column] = v3_scale(map->texels[row][column], gain);
        }
    }
}

void sky_map_smear(SkyMap *map) {
    const int reach = SKY_MAP_COLUMNS / 8;
    for (int row = 0; row < SKY_MAP_ROWS; row++) {
        Vec3 smeared[SKY_MAP_COLUMNS] = {0};
        for (int column = 0; column < SKY_MAP_COLUMNS; column++) {
            for (int step = -reach; step <= reach; step++) {
                Vec3 light = map->texels[row][int_wrap(column + step, SKY_MAP_COLUMNS)];
                float weight = (float)(reach - abs(step)) / (float)(reach * reach);
                smeared[column] = v3_add_scaled(smeared[column], light, weight);
            }
        }
        memcpy(map->texels[row], smeared, sizeof smeared);
    }
}

Harmonics sky_map_diffuse(const SkyMap *map) {
    Harmonics sum = {0};
    for (int column = 0; column < SKY_MAP_COLUMNS; column++) {
        Vec3 bearing = sky_map_bearing(column);
        float width_rad = 4.0f / SKY_MAP_COLUMNS / glms_vec3_norm2(diamond_point(column));
        for (int row = 0; row < SKY_MAP_ROWS; row++) {
            float span = sky_map_height(int_min(row + 1, SKY_MAP_ROWS - 1)) -
                         sky_map_height(int_max(row - 1, 0));
            Vec4 light = glms_vec4(v3_scale(map->texels[row][column], width_rad * span / 2), 0);
            Terms terms = terms_of(sky_map_direction(bearing, row));
            for (int i = 0; i < HARMONIC_TERMS; i++) {
                sum.terms[i] =
                    glms_vec4_muladds(light, terms.values[i] * TERM_WEIGHTS[i], sum.terms[i]);
            }
        }
    }
    return sum;
}

Vec3 harmonics_at(const Harmonics *harmonics, Vec3 normal) {
    Terms terms = terms_of(normal);
    Vec3 sum = {0};
    for (int i = 0; i < HARMONIC_TERMS; i++) {
        sum = v3_add_scaled(sum, glms_vec3(harmonics->terms[i]), terms.values[i]);
    }
    return sum;
}
