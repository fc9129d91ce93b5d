#include "content/terrain.h"

#include "content/land/grid.h"
#include "content/terrain_carve.h"

Terrain terrain_build(Arena *arena, HeightField land, const Road *road, const RoadMesh *mesh) {
    Terrain terrain = {.levels = {land}};
    terrain_carve(&land, road);
    terrain_sink_under(&land, mesh);
    for (int level = 1; level < TERRAIN_LEVELS; level++) {
        terrain.levels[level] = grid_halved(arena, &terrain.levels[level - 1]);
        terrain_sink_under(&terrain.levels[level], mesh);
    }

    terrain.mixes = ARENA_ARRAY(arena, TerrainMix, grid_count(&land));
    terrain.forms = ARENA_ARRAY(arena, TerrainForm, grid_count(&land));
    for (int i = 0; i < grid_count(&land); i++) {
        terrain.mixes[i].weights[0] = UINT8_MAX;
        terrain.forms[i].under_cliff_m = TERRAIN_NO_CLIFF_M;
    }
    return terrain;
}

void terrain_weights_at(const Terrain *terrain, float x_m, float z_m, float out[TERRAIN_LAYERS]) {
    const HeightField *land = &terrain->levels[0];
    HeightCell cell = height_field_cell(land, x_m, z_m);
    const TerrainMix *near = &terrain->mixes[cell.row * land->columns + cell.column];
    const TerrainMix *far = near + land->columns;
    for (int layer = 0; layer < TERRAIN_LAYERS; layer++) {
        float near_weight = lerp(near[0].weights[layer], near[1].weights[layer], cell.along_x);
        float far_weight = lerp(far[0].weights[layer], far[1].weights[layer], cell.along_x);
        out[layer] = lerp(near_weight, far_weight, cell.along_z) / UINT8_MAX;
    }
}

int terrain_surface_at(const Terrain *terrain, float x_m, float z_m) {
    float weights[TERRAIN_LAYERS];
    terrain_weights_at(terrain, x_m, z_m, weights);
    int heaviest = 0;
    for (int layer = 1; layer < TERRAIN_LAYERS; layer++) {
        if (weights[layer] > weights[heaviest]) {
            heaviest = layer;
        }
    }
    return terrain->layer_surfaces[heaviest];
}

int terrain_cliff_surface(const Terrain *terrain) {
    return terrain->layer_surfaces[terrain->typical.cliffs];
}

TerrainSite terrain_site(const Terrain *terrain, int column, int row) {
    const HeightField *land = &terrain->levels[0];
    TerrainForm form = terrain->forms[row * land->columns + column];
    return (TerrainSite){
        .at = height_field_point(land, column, row),
        .slope_deg = degrees(atanf(glms_vec2_norm(grid_gradient(land, column, row)))),
        .curvature = (float)form.curvature / INT8_MAX,
        .flow = (float)form.flow / UINT8_MAX,
        .under_cliff_m = form.under_cliff_m,
    };
}
