#include "render/ground/land_pictures.h"

#include "content/land/grid.h"
#include "core/cook.h"
#include "core/hash.h"
#include "render/noise.h"

#define PICTURES_VERSION 1

/* The patterns are smooth, so they are worked out on a coarser level and interpolated. */
#define PATTERN_LEVEL 2
#define PATTERN_PERIOD 256
#define PATTERN_OCTAVES 3
#define BRIGHTNESS_PATTERN_M 110.0f
#define HUE_PATTERN_M 210.0f
#define FORMATION_M 34.0f /* the thickness of rock that has one colour */

#define CRAG_LEVEL 3
#define CRAG_ERROR_M 3.0f /* by which that level misses the finest */
#define ROADSIDE_PLAINNESS_M 20.0f

/* Leaves room for the errors of grid_spread_distance, and of rounding to a byte. */
#define PLAINNESS_SHARE 0.8f

/* What each cause does to the tint, at its strongest. */
static const Vec3 BRIGHTNESS = {{0.09f, 0.09f, 0.09f}};
static const Vec3 HUE = {{0.02f, -0.04f, -0.08f}};
static const Vec3 FORMATION = {{0.08f, 0.16f, 0.2f}};
static const Vec3 SILT = {{0.08f, 0.12f, 0.15f}};
static const Vec3 VARNISH = {{-0.27f, -0.25f, -0.18f}};
static const Vec3 BLEACHING = {{0.07f, 0.09f, 0.1f}};

typedef struct {
    const Track *track;
    LandPictures *pictures;
} Order;

typedef struct {
    const Terrain *terrain;
    HeightField brightness;
    HeightField hue;
    HeightField plainness_m;
    Image colour_map;
    LandPictures pictures;
} Easel;

static HeightField pattern_over(Arena *arena, const HeightField *grid, float size_m,
                                uint32_t seed) {
    HeightField pattern = grid_like(arena, grid, 0);
    float step = grid->cell_m / size_m;
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            *height_field_vertex(&pattern, column, row) = noise_at(
                v2((float)column * step, (float)row * step), PATTERN_OCTAVES, PATTERN_PERIOD, seed);
        }
    }
    return pattern;
}

static HeightField plainness_of(Arena *arena, const Track *track) {
    const HeightField *land = &track->terrain.levels[0];
    HeightField plainness = grid_like(arena, land, INFINITY);
    for (int i = 0; i < track->road.count; i++) {
        Vec3 centre = track->road.samples[i].centre;
        HeightCell cell = height_field_cell(land, centre.x, centre.z);
        *height_field_vertex(&plainness, cell.column, cell.row) = ROADSIDE_PLAINNESS_M;
    }
    for (int row = 0; row < land->rows; row++) {
        for (int column = 0; column < land->columns; column++) {
            Vec3 at = height_field_point(land, column, row);
            float coarse_m = height_field_height_m(&track->terrain.levels[CRAG_LEVEL], at.x, at.z);
            if (at.y - coarse_m > CRAG_ERROR_M) {
                *height_field_vertex(&plainness, column, row) = 0;
            }
        }
    }
    grid_spread_distance(&plainness);
    return plainness;
}

/* Washes are pale with silt, crests are bleached, and cliffs are stained where water runs down. */
static Vec3 derived_tint(const TerrainSite *site, float brightness, float hue) {
    float sloping = smooth_ramp(6, 24, site->slope_deg);
    float steep = smooth_ramp(32, 55, site->slope_deg);
    float formation = noise_at(v2(site->at.y / FORMATION_M + hue / 8, 0.5f), 2, PATTERN_PERIOD, 3);

    Vec3 tint = v3_add_scaled(glms_vec3_one(), BRIGHTNESS, brightness);
    tint = v3_add_scaled(tint, HUE, hue);
    tint = v3_add_scaled(tint, FORMATION, formation * lerp(0.35f, 1, sloping));
    tint = v3_add_scaled(tint, SILT, smooth_ramp(0.4f, 0.85f, site->flow) * (1 - steep));
    tint = v3_add_scaled(tint, VARNISH, smooth_ramp(0.15f, 0.5f, site->flow) * steep);
    return v3_add_scaled(tint, BLEACHING, site->curvature);
}

static void set_texel(const Image *image, int column, int row, Vec4 channels) {
    for (int i = 0; i < IMAGE_CHANNELS; i++) {
        image_texel(image, column, row)[i] = unit_to_byte(channels.raw[i]);
    }
}

static void paint_row(void *context, int row) {
    const Easel *easel = context;
    const HeightField *land = &easel->terrain->levels[0];
    float most_plainness_m = UINT8_MAX * PLAINNESS_STEP_CELLS * land->cell_m;
    for (int column = 0; column < land->columns; column++) {
        TerrainSite site = terrain_site(easel->terrain, column, row);
        float brightness = height_field_height_m(&easel->brightness, site.at.x, site.at.z);
        float hue = height_field_height_m(&easel->hue, site.at.x, site.at.z);
        Vec2 gradient = grid_gradient(land, column, row);
        Vec3 normal = v3_unit(v3(-gradient.x, 1, -gradient.y));
        Vec4 form = glms_vec4_scale(v4(normal.x, normal.z, brightness, hue), 0.5f);
        set_texel(&easel->pictures.form, column, row, glms_vec4_adds(form, 0.5f));

        Vec4 tint = easel->colour_map.pixels
                        ? map_at(&easel->colour_map, &easel->terrain->map_bounds, site.at)
                        : glms_vec4(v3_scale(derived_tint(&site, brightness, hue), 0.5f), 0);
        tint.w = PLAINNESS_SHARE * *height_field_vertex(&easel->plainness_m, column, row) /
                 most_plainness_m;
        set_texel(&easel->pictures.tint, column, row, tint);
    }
}

static size_t picture_size(const HeightField *land) {
    return (size_t)grid_count(land) * IMAGE_CHANNELS;
}

static bool make_pictures(const void *context, int item, ByteWriter *blob, Error *error) {
    (void)item;
    const Track *track = ((const Order *)context)->track;
    const Terrain *terrain = &track->terrain;
    const HeightField *land = &terrain->levels[0];
    const HeightField *coarse = &terrain->levels[PATTERN_LEVEL];
    Easel easel = {
        .terrain = terrain,
        .brightness = pattern_over(blob->arena, coarse, BRIGHTNESS_PATTERN_M, 1),
        .hue = pattern_over(blob->arena, coarse, HUE_PATTERN_M, 2),
        .plainness_m = plainness_of(blob->arena, track),
        .colour_map = terrain->colour_map.image,
    };
    const PackedImage *file = &terrain->colour_map.packed;
    if (file->size > 0 && !image_unpack(blob->arena, file, &easel.colour_map, error)) {
        return false;
    }
    uint8_t *pixels = bytes_reserve(blob, 2 * picture_size(land));
    easel.pictures.form = (Image){pixels, land->columns, land->rows};
    easel.pictures.tint = (Image){pixels + picture_size(land), land->columns, land->rows};
    grid_for_each_row(land, paint_row, &easel);
    return true;
}

static uint64_t hash_pictures(const void *context, int item, uint64_t hash) {
    (void)item;
    const Track *track = ((const Order *)context)->track;
    const Terrain *terrain = &track->terrain;
    const HeightField *land = &terrain->levels[0];
    const ImageSource *map = &terrain->colour_map;
    const float numbers[] = {(float)land->columns, land->cell_m, land->low_x_m, land->low_z_m};
    hash = hash_bulk(hash, numbers, sizeof numbers);
    hash = hash_bulk(hash, land->heights_m, (size_t)grid_count(land) * sizeof(float));
    hash = hash_bulk(hash, terrain->forms, (size_t)grid_count(land) * sizeof(TerrainForm));
    for (int i = 0; i < track->road.count; i++) {
        hash = hash_bulk(hash, &track->road.samples[i].centre, sizeof(Vec3));
    }
    hash = hash_bulk(hash, &terrain->map_bounds, sizeof terrain->map_bounds);
    hash = hash_bulk(hash, map->image.pixels, image_texel_count(&map->image) * IMAGE_CHANNELS);
    return hash_bulk(hash, &map->packed.hash, sizeof map->packed.hash);
}

static bool read_pictures(void *context, int item, Arena *arena, ByteReader *blob) {
    (void)item;
    const Order *order = context;
    const HeightField *land = &order->track->terrain.levels[0];
    const void *bytes = bytes_read(blob, 2, picture_size(land));
    if (!bytes) {
        return false;
    }
    uint8_t *pixels = arena_copy(arena, bytes, 2 * picture_size(land));
    order->pictures->form = (Image){pixels, land->columns, land->rows};
    order->pictures->tint = (Image){pixels + picture_size(land), land->columns, land->rows};
    return true;
}

bool land_pictures_cook(Arena *arena, const Track *track, LandPictures *out, Error *error) {
    static const Cooker COOKER = {"land pictures", PICTURES_VERSION, hash_pictures, make_pictures,
                                  read_pictures};
    return cook_all(arena, &COOKER, &(Order){track, out}, 1, error);
}
