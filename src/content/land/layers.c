#include "content/land/layers.h"

#include "content/land/grid.h"

#include <stb_perlin.h>

/* How far to each side of a bound a layer fades, in each measure's units. */
static const float FADES[MEASURE_COUNT] = {6, 1.5f, 0.12f, 0.08f, 12};

#define RAGGED_M 9.0f
#define RAGGEDNESS 1.3f /* in fades, for noise of 1 */
#define PATCH_OCTAVES 3
#define PATCH_FADE_M 11.0f
#define PATCH_SPREAD 0.17f /* of the logistic curve that fits how the noise is distributed */

#define TYPICAL_SLOPE_DEG 30.0f
#define TYPICAL_CLIFF_DEG 75.0f

typedef struct {
    Terrain *terrain;
    const LayerRules *rules;
    const SplatMaps *splats;
    int splat_channels[SPLAT_MAPS];
    float patch_levels[TERRAIN_LAYERS]; /* the noise that each layer's share of the land is under */
} Painter;

static float noise_at(Vec3 at, float length_m, int seed) {
    return stb_perlin_noise3_seed(at.x / length_m, 0.37f, at.z / length_m, 0, 0, 0, seed);
}

static float patch_noise(Vec3 at, float length_m, int layer) {
    /* Turned, so that patches do not line up with the lattice. */
    const Vec2 turn = v2(0.8f, 0.6f);
    float sum = 0;
    for (int octave = 0; octave < PATCH_OCTAVES; octave++) {
        float scale = 1 / (float)(1 << octave);
        at = v3(at.x * turn.x - at.z * turn.y, 0, at.x * turn.y + at.z * turn.x);
        sum += scale * noise_at(at, length_m * scale, 1 + layer * PATCH_OCTAVES + octave);
    }
    return sum;
}

/* How much a layer hides of those under it. */
static float opacity_at(const Painter *painter, int layer, const TerrainSite *site, float ragged) {
    const LayerRule *rule = &painter->rules->rules[layer];
    const float measures[MEASURE_COUNT] = {site->slope_deg, site->at.y, site->curvature, site->flow,
                                           site->under_cliff_m};
    float inside = INFINITY;
    for (int i = 0; i < MEASURE_COUNT; i++) {
        /* A narrow range fades faster, or its layer would never be whole. */
        Bounds bounds = rule->bounds[i];
        float fade = lesser(FADES[i], greater(bounds.most - bounds.least, FADES[i]) / 4);
        inside =
            lesser(inside, lesser(measures[i] - bounds.least, bounds.most - measures[i]) / fade);
    }
    inside += ragged;
    if (rule->cover < 1 && inside > -1) {
        float depth = painter->patch_levels[layer] - patch_noise(site->at, rule->patch_m, layer);
        inside = lesser(inside, depth * rule->patch_m / PATCH_FADE_M + ragged / 2);
    }
    return smooth_ramp(-1, 1, inside);
}

static void weigh_by_rules(const Painter *painter, const TerrainSite *site, float *weights) {
    float ragged = RAGGEDNESS * noise_at(site->at, RAGGED_M, 0);
    float bare = 1;
    for (int layer = painter->rules->count - 1; layer > 0 && bare > 0; layer--) {
        weights[layer] = bare * opacity_at(painter, layer, site, layer % 2 ? ragged : -ragged);
        bare -= weights[layer];
    }
    weights[0] = bare;
}

static void paint_splats(const Painter *painter, Vec3 at, float *weights) {
    const SplatMaps *splats = painter->splats;
    float painted[TERRAIN_LAYERS] = {0};
    float total = 0;
    for (int map = 0; map < SPLAT_MAPS && splats->images[map].pixels; map++) {
        Vec4 channels = map_at(&splats->images[map], &splats->bounds, at);
        for (int i = 0; i < painter->splat_channels[map]; i++) {
            painted[map * IMAGE_CHANNELS + i] = channels.raw[i];
            total += channels.raw[i];
        }
    }
    for (int layer = 0; total > 0 && layer < TERRAIN_LAYERS; layer++) {
        weights[layer] = weights[layer] * saturate(1 - total) + painted[layer] / greater(total, 1);
    }
}

static void lay_row(void *context, int row) {
    const Painter *painter = context;
    int columns = painter->terrain->levels[0].columns;
    for (int column = 0; column < columns; column++) {
        TerrainSite site = terrain_site(painter->terrain, column, row);
        float weights[TERRAIN_LAYERS] = {0};
        weigh_by_rules(painter, &site, weights);
        paint_splats(painter, site.at, weights);
        for (int layer = 0; layer < TERRAIN_LAYERS; layer++) {
            painter->terrain->mixes[row * columns + column].weights[layer] =
                unit_to_byte(weights[layer]);
        }
    }
}

/* An image that was saved without alpha is read with it full. */
static int channels_of(const Image *image) {
    return image_has_alpha(image) ? IMAGE_CHANNELS : IMAGE_ALPHA;
}

void layers_lay(Terrain *terrain, const LayerRules *rules, const SplatMaps *splats) {
    Painter painter = {.terrain = terrain, .rules = rules, .splats = splats};
    for (int map = 0; map < SPLAT_MAPS; map++) {
        painter.splat_channels[map] =
            int_min(channels_of(&splats->images[map]), rules->count - map * IMAGE_CHANNELS);
    }
    for (int layer = 0; layer < rules->count; layer++) {
        float cover = rules->rules[layer].cover;
        painter.patch_levels[layer] =
            cover > 0 && cover < 1 ? PATCH_SPREAD * logf(cover / (1 - cover)) : -INFINITY;
    }
    grid_for_each_row(&terrain->levels[0], lay_row, &painter);
}

static bool allows_slope(const LayerRule *rule, float slope_deg) {
    Bounds bounds = rule->bounds[MEASURE_SLOPE];
    return slope_deg >= bounds.least && slope_deg <= bounds.most;
}

static bool takes_all_of_slope(const LayerRule *rule, float slope_deg) {
    for (int i = MEASURE_SLOPE + 1; i < MEASURE_COUNT; i++) {
        if (isfinite(rule->bounds[i].least) || isfinite(rule->bounds[i].most)) {
            return false;
        }
    }
    return rule->cover >= 1 && allows_slope(rule, slope_deg);
}

TypicalLayers layers_typical(const LayerRules *rules) {
    TypicalLayers typical = {0};
    for (int layer = 1; layer < rules->count; layer++) {
        const LayerRule *rule = &rules->rules[layer];
        if (takes_all_of_slope(rule, 0)) {
            typical.level = typical.patches = layer;
        } else if (typical.patches == typical.level && rule->cover > 0 && allows_slope(rule, 0)) {
            typical.patches = layer;
        }
        typical.slopes = takes_all_of_slope(rule, TYPICAL_SLOPE_DEG) ? layer : typical.slopes;
        typical.cliffs = takes_all_of_slope(rule, TYPICAL_CLIFF_DEG) ? layer : typical.cliffs;
    }
    return typical;
}
