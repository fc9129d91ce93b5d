#include "content/scatter/place.h"
#include "content/track/list.h"
#include "core/asset_path.h"
#include "core/hash.h"

#include <string.h>

#define MOST_RULES 64
#define MOST_TRIES 16000000 /* places tried, by all rules together */
#define MOST_SOLIDS 100000

typedef struct {
    ScatterRule rule;
    FloatList slope_deg;
    FloatList height_m;
    FloatList road_m;
    FloatList scale;
    char mask[FIELD_TEXT_SIZE];
    int seed;
} RuleEntry;

#define FAR TRACK_MOST_COORDINATE_M
#define ROW(...) FIELD_ROW(RuleEntry, __VA_ARGS__)

static const Field RULE_FIELDS[] = {
    {"per_hectare", ROW(rule.per_hectare, FIELD_FLOAT, "100", 0, 100000, "in the thick of them")},
    {"clumping", ROW(rule.clumping, FIELD_FLOAT, "0.5", 0, 1, "how bare it is between clumps")},
    {"clump_m", ROW(rule.clump_m, FIELD_FLOAT, "20", 1, 2000, "from one clump to the next")},
    {"slope_deg", ROW(slope_deg, FIELD_LIST, "0, 30", 0, 90, "of the ground")},
    {"height_m", ROW(height_m, FIELD_LIST, "-10000, 10000", -FAR, FAR, "of the ground")},
    {"road_m", ROW(road_m, FIELD_LIST, "2, 30000", 0, 3 * FAR, "from the road's edge")},
    {"mask", ROW(mask, FIELD_TEXT, "", 0, 0, "a grey image that lies as the height map does")},
    {"scale", ROW(scale, FIELD_LIST, "0.7, 1.3", 0.01, 100, "the smallest and the largest")},
    {"sink", ROW(rule.sink, FIELD_FLOAT, "0.02", 0, 1, "the share of its height that is buried")},
    {"lean", ROW(rule.lean, FIELD_FLOAT, "0.5", 0, 1, "0 is upright, 1 square to the ground")},
    {"tilt_deg", ROW(rule.tilt_deg, FIELD_FLOAT, "4", 0, 90, "the most that it tips at random")},
    {"solid", ROW(rule.solid, FIELD_SWITCH, "false", 0, 0, "whether cars hit it")},
    {"draw_m", ROW(rule.draw_m, FIELD_FLOAT, "150", 5, 5000, "where the last is gone from view")},
    {"seed", ROW(seed, FIELD_INT, "0", 0, 1000000, "another number gives other places")},
};

static bool read_range(const FloatList *list, const char *key, Range *out, Error *error) {
    if (list->count != 2 || list->values[0] > list->values[1]) {
        return fail(error, "%s must be two numbers: [least, most]", key);
    }
    *out = (Range){list->values[0], list->values[1]};
    return true;
}

static bool is_list_of_names(const cJSON *list) {
    return json_is_list_of(list, cJSON_IsString) && list->child;
}

static bool read_models(const TrackReader *reader, const cJSON *models, ScatterRule *rule,
                        Error *error) {
    if (!is_list_of_names(models) || cJSON_GetArraySize(models) > SCATTER_MOST_MODELS) {
        return fail(error, "models must list 1 to %d models' files, such as [\"bush.glb\"]",
                    SCATTER_MOST_MODELS);
    }
    for (const cJSON *name = models->child; name; name = name->next) {
        const char *path;
        int *model = &rule->models[rule->model_count++];
        if (!asset_path_resolve(reader->scratch, reader->path, name->valuestring, &path, error) ||
            !track_find_model(reader, path, model, error)) {
            return fail_within(error, "models: ");
        }
        if (!model_is_drawn(&reader->track->models[*model])) {
            return fail(error, "models: %s has nothing to draw; give it a visible mesh", path);
        }
        rule->seed = hash_bytes(rule->seed, name->valuestring, strlen(name->valuestring));
    }
    return true;
}

static bool read_surfaces(const Surfaces *surfaces, const cJSON *names, ScatterRule *rule,
                          Error *error) {
    if (names && !is_list_of_names(names)) {
        return fail(error, "surfaces must list one name or more, such as [\"sand\"]");
    }
    rule->surfaces = names ? 0 : UINT64_MAX;
    for (const cJSON *name = names ? names->child : NULL; name; name = name->next) {
        int surface;
        if (!surfaces_find(surfaces, name->valuestring, &surface, error)) {
            return fail_within(error, "surfaces: ");
        }
        rule->surfaces |= UINT64_C(1) << surface;
    }
    return true;
}

static bool read_mask(const TrackReader *reader, const char *name, ScatterRule *rule,
                      Error *error) {
    const char *path;
    return !name[0] ||
           (asset_path_resolve(reader->arena, reader->path, name, &path, error) &&
            image_load_packed(reader->arena, path, &rule->mask, error)) ||
           fail_within(error, "mask: ");
}

static bool read_rule(const TrackReader *reader, const ListItem *item, Error *error) {
    RuleEntry entry = {0};
    if (!list_item_read(item, &entry, error)) {
        return false;
    }
    ScatterRule *rule = &entry.rule;
    rule->entry = item->index;
    rule->seed = HASH_START + (uint64_t)entry.seed;
    const cJSON *surfaces = cJSON_GetObjectItemCaseSensitive(item->json, "surfaces");
    bool read =
        read_range(&entry.slope_deg, "slope_deg", &rule->slope_deg, error) &&
        read_range(&entry.height_m, "height_m", &rule->height_m, error) &&
        read_range(&entry.road_m, "road_m", &rule->road_m, error) &&
        read_range(&entry.scale, "scale", &rule->scale, error) &&
        read_surfaces(reader->track->surfaces, surfaces, rule, error) &&
        read_mask(reader, entry.mask, rule, error) &&
        read_models(reader, cJSON_GetObjectItemCaseSensitive(item->json, "models"), rule, error);
    if (!read) {
        return list_item_fail(item, error);
    }
    Scatter *scatter = &reader->track->scatter;
    scatter->rules[scatter->rule_count++] = *rule;
    return true;
}

/* The land that a rule may cover, at most: both sides of a straight road, and round its ends. */
static float area_m2(const Track *track, const ScatterRule *rule) {
    const HeightField *land = &track->terrain.levels[0];
    float reach_m = rule->road_m.high;
    return lesser((float)land->columns * (float)land->rows * square(land->cell_m),
                  2 * track->road.length_m * reach_m + PI * square(reach_m));
}

static bool check_density(const TrackReader *reader, Error *error) {
    const Scatter *scatter = &reader->track->scatter;
    float total = 0;
    float most = 0;
    int densest = 0;
    for (int i = 0; i < scatter->rule_count; i++) {
        const ScatterRule *rule = &scatter->rules[i];
        float tries = area_m2(reader->track, rule) / SQUARE_METRES_PER_HECTARE * rule->per_hectare;
        total += tries;
        densest = tries > most ? rule->entry : densest;
        most = greater(most, tries);
    }
    return total <= MOST_TRIES ||
           fail(error,
                "%s: scatter[%d].per_hectare asks for about %.0f things, and all rules together "
                "may ask for %d; lower it, or keep the rule near the road with road_m",
                reader->path, densest, most, MOST_TRIES);
}

static bool add_solids(const TrackReader *reader, Error *error) {
    Track *track = reader->track;
    Scattered *placed;
    if (!scatter_place(reader->scratch, track, true, &placed, error)) {
        return fail_within(error, "%s: ", reader->path);
    }
    int total = 0;
    for (int rule = 0; rule < track->scatter.rule_count; rule++) {
        total += placed[rule].count;
        if (total > MOST_SOLIDS) {
            return fail(error,
                        "%s: scatter[%d].per_hectare brings the solid things to %d, and there may "
                        "be %d; lower it, or keep the rule near the road with road_m",
                        reader->path, track->scatter.rules[rule].entry, total, MOST_SOLIDS);
        }
        for (int i = 0; i < placed[rule].count; i++) {
            const Spot *spot = &placed[rule].spots[i];
            track_add_prop(
                reader,
                (Prop){.model = spot->model, .transform = spot_matrix(spot), .solid = true});
        }
    }
    return true;
}

bool track_read_scatter(const TrackReader *reader, const cJSON *scatter, Error *error) {
    Scatter *out = &reader->track->scatter;
    out->obstacle_count = reader->track->prop_count;
    out->rules = ARENA_ARRAY(reader->arena, ScatterRule, MOST_RULES);
    ListDesc desc = {"scatter", FIELD_TABLE(RULE_FIELDS),
                     (const char *[]){"models", "surfaces", NULL}, MOST_RULES, read_rule};
    if (!list_read(reader, scatter, &desc, error)) {
        return false;
    }
    if (!check_density(reader, error)) {
        out->rule_count = 0; /* the editor goes on, and would place them */
        return false;
    }
    return add_solids(reader, error);
}
