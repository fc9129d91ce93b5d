#include "content/terrain.h"

#include "content/terrain_carve.h"

#include <stb_perlin.h>

/* Steepness is rise over run. */
#define SLOPES_START 0.28f
#define SLOPES_FULL 0.55f
#define CLIFFS_START 0.72f
#define CLIFFS_FULL 1.05f
#define STEEPNESS_NOISE 0.15f

#define BROAD_PATCH_M 70.0f
#define SMALL_PATCH_M 13.0f
#define PATCHES_START 0.0f /* in noise, which runs from about -1 to 1 */
#define PATCHES_FULL 0.45f

static HeightField halve(Arena *arena, const HeightField *fine) {
    HeightField coarse = *fine;
    coarse.columns = fine->columns / 2 + 1;
    coarse.rows = fine->rows / 2 + 1;
    coarse.cell_m = fine->cell_m * 2;
    coarse.heights_m = ARENA_ARRAY(arena, float, coarse.columns *coarse.rows);
    for (int row = 0; row < coarse.rows; row++) {
        for (int column = 0; column < coarse.columns; column++) {
            *height_field_vertex(&coarse, column, row) =
                *height_field_vertex(fine, column * 2, row * 2);
        }
    }
    return coarse;
}

static float steepness_at(const HeightField *land, int column, int row) {
    float rise_x_m = *height_field_vertex(land, int_min(column + 1, land->columns - 1), row) -
                     *height_field_vertex(land, int_max(column - 1, 0), row);
    float rise_z_m = *height_field_vertex(land, column, int_min(row + 1, land->rows - 1)) -
                     *height_field_vertex(land, column, int_max(row - 1, 0));
    return sqrtf(square(rise_x_m) + square(rise_z_m)) / (2 * land->cell_m);
}

static float noise_at(Vec3 at, float length_m) {
    return stb_perlin_noise3(at.x / length_m, 0.5f, at.z / length_m, 0, 0, 0);
}

static uint8_t to_weight(float share) {
    return (uint8_t)lrintf(share * UINT8_MAX);
}

static TerrainMix mix_at(const HeightField *land, int column, int row) {
    Vec3 at = height_field_point(land, column, row);
    float small = noise_at(at, SMALL_PATCH_M);
    float steepness = steepness_at(land, column, row) + STEEPNESS_NOISE * small;

    float cliffs = smooth_ramp(CLIFFS_START, CLIFFS_FULL, steepness);
    float slopes = smooth_ramp(SLOPES_START, SLOPES_FULL, steepness) * (1 - cliffs);
    float level = 1 - cliffs - slopes;
    float patchiness = noise_at(at, BROAD_PATCH_M) + small / 2;
    float patches = smooth_ramp(PATCHES_START, PATCHES_FULL, patchiness) * level;
    return (TerrainMix){{
        [TERRAIN_GROUND] = to_weight(level - patches),
        [TERRAIN_PATCHES] = to_weight(patches),
        [TERRAIN_SLOPES] = to_weight(slopes),
        [TERRAIN_CLIFFS] = to_weight(cliffs),
    }};
}

Terrain terrain_build(Arena *arena, HeightField land, const Road *road, const RoadMesh *mesh) {
    Terrain terrain = {.levels = {land}};
    terrain_carve(&land, road);
    terrain_sink_under(&land, mesh);
    for (int level = 1; level < TERRAIN_LEVELS; level++) {
        terrain.levels[level] = halve(arena, &terrain.levels[level - 1]);
        terrain_sink_under(&terrain.levels[level], mesh);
    }

    terrain.mixes = ARENA_ARRAY(arena, TerrainMix, land.columns * land.rows);
    for (int row = 0; row < land.rows; row++) {
        for (int column = 0; column < land.columns; column++) {
            terrain.mixes[row * land.columns + column] = mix_at(&land, column, row);
        }
    }
    return terrain;
}

int terrain_surface_at(const Terrain *terrain, float x_m, float z_m) {
    const HeightField *land = &terrain->levels[0];
    HeightCell cell = height_field_cell(land, x_m, z_m);
    int column = cell.column + (cell.along_x > 0.5f);
    int row = cell.row + (cell.along_z > 0.5f);
    const uint8_t *weights = terrain->mixes[row * land->columns + column].weights;

    int heaviest = 0;
    for (int layer = 1; layer < TERRAIN_LAYERS; layer++) {
        if (weights[layer] > weights[heaviest]) {
            heaviest = layer;
        }
    }
    return terrain->layer_surfaces[heaviest];
}
