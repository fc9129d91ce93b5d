#include "content/land/land_cook.h"

#include "content/land/grid.h"
#include "content/land/survey.h"
#include "content/terrain_carve.h"
#include "content/terrain_land.h"
#include "core/cook.h"
#include "core/hash.h"
#include "core/sanity.h"

/* Covers this folder, terrain.c and terrain_land.c. */
#define LAND_VERSION 4

#define MOST_VERTICES_A_SIDE 4096
#define LEAST_CELL_M 0.5f
#define MOST_CELL_M 1000

typedef struct {
    const LandRecipe *recipe;
    Terrain *terrain;
} Order;

static uint64_t hash_land(const void *context, int item, uint64_t hash) {
    (void)item;
    const LandRecipe *recipe = ((const Order *)context)->recipe;
    const Road *road = recipe->road;
    const RoadMesh *mesh = recipe->mesh;
    const float numbers[] = {TERRAIN_CARVE_VERSION, road->spacing_m, road->closed,
                             road->least_span_depth_m, road->least_span_length_m};
    hash = hash_bulk(hash, numbers, sizeof numbers);
    hash = hash_bulk(hash, road->samples, (size_t)road->count * sizeof *road->samples);
    hash = hash_bulk(hash, mesh->vertices, (size_t)mesh->vertex_count * sizeof *mesh->vertices);
    hash = hash_bulk(hash, &recipe->height_map.hash, sizeof hash);
    for (int i = 0; i < SPLAT_MAPS; i++) {
        hash = hash_bulk(hash, &recipe->splat_maps[i].hash, sizeof hash);
    }
    for (int i = 0; i < recipe->modelled.count; i++) {
        const Facet *facet = &recipe->modelled.facets[i];
        hash = hash_bulk(hash + facet->buried, facet->corners, sizeof facet->corners);
    }
    hash = land_strokes_hash(recipe->strokes, hash);
    hash = hash_bulk(hash, &recipe->bounds, sizeof recipe->bounds);
    return hash_bulk(hash, &recipe->layers, sizeof recipe->layers);
}

static bool open_land(Arena *arena, const LandRecipe *recipe, HeightField *out, Error *error) {
    const PackedImage *file = &recipe->height_map;
    if (!file->bytes) {
        *out = recipe->modelled.is_land ? land_to_fit_model(arena, recipe->road, &recipe->modelled)
                                        : land_to_fit_road(arena, recipe->road);
        return true;
    }
    HeightMap map = {.bounds = recipe->bounds};
    if (!image_decode_grey(arena, file->name, file->bytes, file->size, &map.image, error)) {
        return fail_within(error, "height_map: ");
    }
    *out = land_from_height_map(arena, &map);
    return true;
}

static bool open_splats(Arena *arena, const LandRecipe *recipe, SplatMaps *out, Error *error) {
    *out = (SplatMaps){.bounds = recipe->bounds};
    for (int i = 0; i < SPLAT_MAPS; i++) {
        const PackedImage *file = &recipe->splat_maps[i];
        if (file->size > 0 && !image_unpack(arena, file, &out->images[i], error)) {
            return fail_within(error, "splat_maps: ");
        }
    }
    return true;
}

static void write_level(ByteWriter *blob, const HeightField *level) {
    bytes_write_int(blob, level->columns);
    bytes_write_int(blob, level->rows);
    bytes_write_float(blob, level->cell_m);
    bytes_write_float(blob, level->low_x_m);
    bytes_write_float(blob, level->low_z_m);
    bytes_write(blob, level->heights_m, (size_t)grid_count(level) * sizeof(float));
}

static bool make_land(const void *context, int item, ByteWriter *blob, Error *error) {
    (void)item;
    const LandRecipe *recipe = ((const Order *)context)->recipe;
    HeightField land;
    SplatMaps splats;
    if (!open_land(blob->arena, recipe, &land, error) ||
        !open_splats(blob->arena, recipe, &splats, error)) {
        return false;
    }
    land_strokes_sculpt(&land, recipe->strokes);
    TerrainForm *forms = land_survey(blob->arena, &land);
    Terrain terrain = terrain_build(blob->arena, land, recipe->road, recipe->mesh);
    for (int level = 0; level < TERRAIN_LEVELS; level++) {
        terrain_sink_under_models(&terrain.levels[level], &recipe->modelled);
    }
    terrain.forms = forms;
    layers_lay(&terrain, &recipe->layers, &splats);
    land_strokes_paint(&terrain, recipe->strokes);

    for (int level = 0; level < TERRAIN_LEVELS; level++) {
        write_level(blob, &terrain.levels[level]);
    }
    bytes_write(blob, terrain.mixes, (size_t)grid_count(&land) * sizeof(TerrainMix));
    bytes_write(blob, terrain.forms, (size_t)grid_count(&land) * sizeof(TerrainForm));
    return true;
}

/* A copy of one thing for each vertex, or null. */
static void *read_each(Arena *arena, ByteReader *blob, const HeightField *grid, size_t size) {
    const void *bytes = bytes_read(blob, (size_t)grid_count(grid), size);
    return bytes ? arena_copy(arena, bytes, (size_t)grid_count(grid) * size) : NULL;
}

static bool read_level(Arena *arena, ByteReader *blob, HeightField *level) {
    level->columns = bytes_read_int(blob);
    level->rows = bytes_read_int(blob);
    level->cell_m = bytes_read_float(blob);
    level->low_x_m = bytes_read_float(blob);
    level->low_z_m = bytes_read_float(blob);
    if (int_min(level->columns, level->rows) <= TERRAIN_PATCH_CELLS ||
        int_max(level->columns, level->rows) > MOST_VERTICES_A_SIDE) {
        return false;
    }
    level->heights_m = read_each(arena, blob, level, sizeof(float));
    return level->heights_m && level->cell_m >= LEAST_CELL_M && level->cell_m <= MOST_CELL_M &&
           IS_SANE(level->low_x_m) && IS_SANE(level->low_z_m) &&
           floats_are_sane(level->heights_m, (size_t)grid_count(level) * sizeof(float));
}

static bool is_half_of(const HeightField *fine, const HeightField *coarse) {
    return fine->columns == 2 * coarse->columns - 1 && fine->rows == 2 * coarse->rows - 1 &&
           coarse->cell_m == 2 * fine->cell_m && coarse->low_x_m == fine->low_x_m &&
           coarse->low_z_m == fine->low_z_m;
}

static bool read_land(void *context, int item, Arena *arena, ByteReader *blob) {
    (void)item;
    Terrain *terrain = ((Order *)context)->terrain;
    for (int level = 0; level < TERRAIN_LEVELS; level++) {
        HeightField *field = &terrain->levels[level];
        if (!read_level(arena, blob, field) || (level > 0 && !is_half_of(field - 1, field))) {
            return false;
        }
    }
    terrain->mixes = read_each(arena, blob, &terrain->levels[0], sizeof(TerrainMix));
    terrain->forms = read_each(arena, blob, &terrain->levels[0], sizeof(TerrainForm));
    return terrain->mixes && terrain->forms;
}

bool land_cook(Arena *arena, const LandRecipe *recipe, Terrain *terrain, Error *error) {
    static const Cooker COOKER = {"land", LAND_VERSION, hash_land, make_land, read_land};
    return cook_all(arena, &COOKER, &(Order){recipe, terrain}, 1, error);
}
