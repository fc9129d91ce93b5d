#include "content/scatter/place.h"

#include "content/scatter/sow.h"
#include "core/cook.h"
#include "core/hash.h"
#include "core/sanity.h"

/* The rules of one kind. Each is cooked by itself, so editing one costs only that one. */
typedef struct {
    const Track *track;
    uint64_t site_hash;
    int *rules;
    Scattered *placed; /* for each of the track's rules */
} Batch;

#define HASH_OF(hash, value) hash_bulk(hash, &(value), sizeof(value))

static uint64_t hash_model(uint64_t hash, const Model *model) {
    for (int i = 0; i < model->node_count; i++) {
        hash = HASH_OF(hash, model->nodes[i].to_model);
    }
    for (int i = 0; i < model->mesh_count; i++) {
        const ModelMesh *mesh = &model->meshes[i];
        hash = hash_bulk(hash, mesh->vertices, (size_t)mesh->vertex_count * sizeof(ModelVertex));
    }
    return HASH_OF(hash, model->bounds);
}

static uint64_t hash_obstacles(uint64_t hash, const Track *track) {
    int models_seen = 0;
    for (int i = 0; i < track->scatter.obstacle_count; i++) {
        const Prop *prop = &track->props[i];
        hash = HASH_OF(HASH_OF(hash, prop->transform), prop->model);
        for (; models_seen <= prop->model; models_seen++) {
            hash = hash_model(hash, &track->models[models_seen]);
        }
    }
    return hash;
}

/* All that every rule depends on: the land, the road, what is modelled and the props. */
static uint64_t hash_site(const Track *track) {
    const Terrain *terrain = &track->terrain;
    const HeightField *land = &terrain->levels[0];
    size_t vertices = (size_t)land->columns * (size_t)land->rows;
    const float grid[] = {land->low_x_m, land->low_z_m, land->cell_m, (float)land->columns};
    uint64_t hash = HASH_OF(HASH_START, grid);
    hash = hash_bulk(hash, land->heights_m, vertices * sizeof(float));
    hash = hash_bulk(hash, terrain->mixes, vertices * sizeof(TerrainMix));
    hash = HASH_OF(HASH_OF(hash, terrain->layer_surfaces), terrain->map_bounds);
    for (int i = 0; i < track->road.count; i++) {
        const RoadSample *sample = &track->road.samples[i];
        hash = HASH_OF(HASH_OF(hash, sample->centre), sample->half_width_m);
    }
    for (int i = 0; i < track->modelled.count; i++) {
        hash = HASH_OF(hash, track->modelled.facets[i].corners);
    }
    return hash_obstacles(hash, track);
}

static const ScatterRule *rule_of(const Batch *batch, int item) {
    return &batch->track->scatter.rules[batch->rules[item]];
}

static uint64_t hash_rule(const void *context, int item, uint64_t hash) {
    const Batch *batch = context;
    const ScatterRule *rule = rule_of(batch, item);
    const Range ranges[] = {rule->slope_deg, rule->height_m, rule->road_m, rule->scale};
    const float numbers[] = {rule->per_hectare, rule->clumping, rule->clump_m, rule->sink,
                             rule->lean,        rule->tilt_deg, rule->draw_m};
    const uint64_t bits[] = {batch->site_hash, rule->seed, rule->surfaces};
    hash = HASH_OF(HASH_OF(HASH_OF(hash, ranges), numbers), bits);
    for (int i = 0; i < rule->model_count; i++) {
        hash = hash_model(HASH_OF(hash, rule->models[i]), &batch->track->models[rule->models[i]]);
    }
    return HASH_OF(hash, rule->mask.hash);
}

static bool make_places(const void *context, int item, ByteWriter *blob, Error *error) {
    const Batch *batch = context;
    Scattered placed;
    if (!sow_rule(blob->arena, batch->track, rule_of(batch, item), &placed, error)) {
        return fail_within(error, "scatter[%d].mask: ", rule_of(batch, item)->entry);
    }
    bytes_write_int(blob, placed.count);
    bytes_write(blob, placed.spots, (size_t)placed.count * sizeof(Spot));
    return true;
}

static bool is_sound(const Spot *spot, const ScatterRule *rule) {
    bool listed = false;
    for (int i = 0; i < rule->model_count; i++) {
        listed |= rule->models[i] == spot->model;
    }
    return listed && IS_SANE(spot->position) && IS_SANE(spot->reach_m) && spot->scale > 0 &&
           spot->scale <= 2 * rule->scale.high && is_rotation(spot->rotation);
}

static bool read_places(void *context, int item, Arena *arena, ByteReader *blob) {
    Batch *batch = context;
    int count = bytes_read_int(blob);
    const void *spots = bytes_read(blob, (size_t)count, sizeof(Spot));
    if (!spots) {
        return false;
    }
    Scattered placed = {arena_copy(arena, spots, (size_t)count * sizeof(Spot)), count};
    bool sound = true;
    for (int i = 0; i < count; i++) {
        sound &= is_sound(&placed.spots[i], rule_of(batch, item));
    }
    batch->placed[batch->rules[item]] = placed;
    return sound;
}

bool scatter_place(Arena *arena, const Track *track, bool solid, Scattered **out, Error *error) {
    static const Cooker COOKER = {"plants and rocks", SOW_VERSION, hash_rule, make_places,
                                  read_places};
    const Scatter *scatter = &track->scatter;
    Batch batch = {.track = track,
                   .rules = ARENA_ARRAY(arena, int, scatter->rule_count),
                   .placed = ARENA_ARRAY(arena, Scattered, scatter->rule_count)};
    int count = 0;
    for (int i = 0; i < scatter->rule_count; i++) {
        if (scatter->rules[i].solid == solid) {
            batch.rules[count++] = i;
        }
    }
    if (count > 0) {
        batch.site_hash = hash_site(track);
        if (!cook_all(arena, &COOKER, &batch, count, error)) {
            return false;
        }
    }
    *out = batch.placed;
    return true;
}
