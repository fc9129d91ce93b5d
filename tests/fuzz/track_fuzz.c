/* track.json, through to its road, land, props and plants; and surfaces.json, which is driven on.
 */

#include "content/model_shelf.h"
#include "core/problems.h"
#include "fuzz/harness.h"
#include "fuzz/pantry.h"
#include "fuzz/yard.h"
#include "support/kit_car.h"

#include <string.h>

/* Land takes as long to make as a hundred inputs take to read, so most changes to it are read and
 * no more. The seeds' land is kept. */
#define LANDS_FOR_EACH_MADE 48
#define TICKS 24

enum {
    READ_TRACK,
    CHECK_TRACK_REVERSED,
    READ_SURFACES
};

static const RaceContent *yard;
static ModelShelf shelf;

static bool declines(const Cooker *cooker, uint64_t key) {
    return strcmp(cooker->name, "land") == 0 && key % LANDS_FOR_EACH_MADE != 0;
}

static void check_track(const Track *track) {
    const Road *road = &track->road;
    assert(road->count > 1 && road->length_m > 0 && track->finish_m > track->start_m);
    for (const RoadSample *sample = road->samples; sample < road->samples + road->count; sample++) {
        assert(ALL_FINITE(sample->centre) && ALL_FINITE(sample->left));
        assert(isfinite(sample->bank + sample->grade + sample->curvature_ipm));
        assert(sample->half_width_m > 0 && sample->surface < track->surfaces->count);
    }
    for (int i = 0; i < track->prop_count; i++) {
        assert(ALL_FINITE(track->props[i].transform) && track->props[i].model < track->model_count);
    }
    for (int i = 0; i < track->lamp_count; i++) {
        assert(ALL_FINITE(track->lamps[i].direction));
    }
    Vec3 start = road->samples[0].centre;
    assert(isfinite(track_ground_height_m(track, start.x, start.z)));
    assert(terrain_surface_at(&track->terrain, start.x, start.z) < track->surfaces->count);
}

static void load(Arena *arena, Bytes input, bool reverse) {
    TrackDesc desc = {yard->track_path, &yard->surfaces, reverse, (const char *)input.data, &shelf};
    Track track;
    Error error;
    if (track_load(arena, &desc, &track, &error)) {
        check_track(&track);
    }
}

static void read_track(Arena *arena, Bytes input) {
    load(arena, input, false);
}

/* As `roost check` and the editor read it, going on past each fault. */
static void check_track_reversed(Arena *arena, Bytes input) {
    problems_gathering()->forgiving = true;
    load(arena, input, true);
}

static void read_surfaces(Arena *arena, Bytes input) {
    RaceContent *content = arena_copy(arena, yard, sizeof *yard);
    Error error;
    if (!surfaces_add(arena, fuzz_write(arena, "surfaces.json", input), &content->surfaces,
                      &error)) {
        return;
    }
    Surfaces wet = surfaces_wetted(&content->surfaces, 1);
    content->track.surfaces = &wet;
    Session *session = yard_race(arena, content, 1);
    for (int tick = 0; tick < TICKS; tick++) {
        session_tick(session, NULL);
    }
    RaceFrame *frame = ARENA_NEW(arena, RaceFrame);
    sim_describe(session->sim, frame);
    frame_check(frame);
    session_destroy(session);
}

/* The yard, with those keys added or replaced. A seed that did not load would test little. */
static void seed_yard(const char *changes) {
    cJSON *root = cJSON_Parse(YARD_TRACK_TEXT);
    cJSON *more = cJSON_Parse(changes);
    for (const cJSON *member = more->child; member; member = member->next) {
        cJSON_DeleteItemFromObject(root, member->string);
        cJSON_AddItemToObject(root, member->string, cJSON_Duplicate(member, true));
    }
    char *text = cJSON_PrintUnformatted(root);
    for (int reader = READ_TRACK; reader <= CHECK_TRACK_REVERSED; reader++) {
        Arena arena = {0};
        TrackDesc desc = {yard->track_path, &yard->surfaces, reader, text, &shelf};
        Error error;
        assert_succeeds(track_load(&arena, &desc, &(Track){0}, &error), &error);
        arena_free(&arena);
        fuzz_seed_text(reader, text);
    }
    cJSON_free(text);
    cJSON_Delete(more);
    cJSON_Delete(root);
}

static const char *const SEEDS[] = {
    "{}",

    "{\"time\": \"07:30\", \"wetness\": 0.3, \"sky\": {\"haze\": 2}, \"grade\": {\"contrast\": "
    "0.1}, \"markings\": [{\"points\": [[0, 0], [0, 20], [9, 9]], \"dash_m\": 3, \"gap_m\": 4}], "
    "\"lights\": [{\"at\": [10, 8, -12], \"intensity_cd\": 400}, {\"at\": [1, 2], \"outer_deg\": "
    "40, \"direction\": [0, -1, 1]}], \"shelters\": [{\"at\": [45, -30], \"size_m\": [20, 30]}], "
    "\"water\": [{\"level_m\": -6, \"at\": [0, 0], \"size_m\": [30, 30]}], \"ambience\": "
    "\"../../sounds/ambience/desert.ogg\", \"scatter\": [{\"models\": [\"box.obj\"], \"mask\": "
    "\"map.png\", \"surfaces\": [\"grass\"], \"solid\": true, \"per_hectare\": 9}]}",

    "{\"terrain\": {\"height_map\": \"map.png\", \"size_m\": [128, 128], \"height_range_m\": [0, "
    "9], \"splat_maps\": [\"map.png\"], \"colour_map\": \"map.png\", \"layers\": [{\"surface\": "
    "\"grass\"}, {\"surface\": \"rock\", \"slope_deg\": [40, 90], \"cover\": 0.5}], \"strokes\": "
    "[{\"brush\": \"raise\", \"height_m\": 3, \"points\": [[0, 0], [9, 9]]}, {\"brush\": "
    "\"paint\", \"surface\": \"rock\", \"points\": [[5, 0]]}]}}",

    "{\"terrain\": {\"height_map\": \"map.png\", \"size_m\": [256, 256], \"height_range_m\": [0, "
    "0]}, "
    "\"bridges\": {\"least_depth_m\": 3}, \"road\": {\"closed\": false, \"points\": [{\"at\": "
    "[-55, 0, -55]}, {\"at\": [-20, 5, -20], \"bridge\": \"always\"}, {\"at\": [20, 5, 20], "
    "\"bridge\": \"never\"}, {\"at\": [55, 0, 55]}, {\"at\": [55, 0, -20]}]}}",

    "{\"modules\": [{\"model\": \"../../scenery/modules/straight_short.glb\", \"at\": [-40, 0, "
    "-10]}, {\"model\": \"../../scenery/modules/straight_short.glb\"}], \"road\": {\"points\": "
    "[{\"at\": [0, 0, -45]}, {\"at\": [-30, 0, -35]}, {\"at\": [0, 0, 50]}, {\"at\": [40, 0, "
    "0]}]}}",

    "{\"model\": \"slab.obj\", \"model_scale\": 2, \"model_surface\": \"concrete\"}",
};

static void prepare(void) {
    yard = yard_load();
    scratch_file("tracks/yard/slab.obj", kit_box("Slab", v3(0, 0, 0), v3(30, 0.1f, 30)));
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        seed_yard(SEEDS[i]);
    }
    pantry_shut((PantryRules){.declines = declines});
    fuzz_seed_text(READ_SURFACES,
                   "{\"version\": 1, \"surfaces\": [{\"name\": \"dirt\", \"colour\": \"a.png\", "
                   "\"relief\": \"b.png\", \"grip\": 1, \"sound\": {\"hum\": 0}}]}");
}

static const FuzzReader READERS[] = {
    [READ_TRACK] = {read_track, fuzz_mutate_json},
    [CHECK_TRACK_REVERSED] = {check_track_reversed, fuzz_mutate_json},
    [READ_SURFACES] = {read_surfaces, fuzz_mutate_json},
};
const FuzzTarget FUZZ_TARGET = {prepare, READERS, .reader_count = COUNT_OF(READERS)};
