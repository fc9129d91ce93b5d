/* An entry of the cache and, past its checksum, each cooker's blob. A blob is too large to be an
 * input, so the input is a list of changes to a good one. What is read from it is then used.
 *
 * The renderer's own cookers are left out: each reads a set number of pixels, and nothing else. */

#include "content/cook/mesh_cook.h"
#include "content/cook/texture_cook.h"
#include "content/land/grid.h"
#include "content/scatter/place.h"
#include "core/cache.h"
#include "fuzz/harness.h"
#include "fuzz/pantry.h"
#include "fuzz/yard.h"
#include "session/ghost/pro_ghost.h"
#include "session/hull_cook.h"

#include <float.h>
#include <limits.h>
#include <string.h>

#define ENTRY_KEY 1
#define ENTRY_FILE "0000000000000001.cooked"
#define TICKS 12
#define MOST_CUT_WORDS 64

typedef enum {
    CHANGE_SET,
    CHANGE_ADD,
    CHANGE_CUT, /* that many words, and REPEAT says them twice */
    CHANGE_REPEAT,
    CHANGE_KINDS
} ChangeKind;

typedef struct {
    uint32_t kind;
    uint32_t word; /* wrapped to the blob's length; a negative one counts from its end */
    uint32_t value;
} Change;

static const RaceContent *yard;
static Model model;
static TextureRecipe recipe;

static const char *spoilt_name; /* of a cooker */
static Bytes changes;

static Bytes apply(Arena *arena, Change change, Bytes blob) {
    int words = (int)(blob.size / sizeof change.value);
    if (words == 0) {
        return blob;
    }
    int word = int_wrap((int32_t)change.word, words);
    size_t at = (size_t)word * sizeof change.value;
    size_t span =
        (size_t)int_min((int)(change.value % MOST_CUT_WORDS), words - word) * sizeof change.value;
    uint32_t value;
    memcpy(&value, blob.data + at, sizeof value);

    ChangeKind kind = change.kind % CHANGE_KINDS;
    size_t kept = at + (kind == CHANGE_REPEAT ? span : 0);
    size_t resumed = at + (kind == CHANGE_CUT ? span : 0);
    Bytes changed = {.size = kept + blob.size - resumed};
    changed.data = ARENA_ARRAY(arena, uint8_t, changed.size);
    memcpy(changed.data, blob.data, kept);
    memcpy(changed.data + kept, blob.data + resumed, blob.size - resumed);
    if (kind == CHANGE_SET || kind == CHANGE_ADD) {
        value = change.value + (kind == CHANGE_ADD ? value : 0);
        memcpy(changed.data + at, &value, sizeof value);
    }
    return changed;
}

static Bytes spoil(Arena *arena, const Cooker *cooker, Bytes blob) {
    size_t count = strcmp(cooker->name, spoilt_name) == 0 ? changes.size / sizeof(Change) : 0;
    for (size_t i = 0; i < count; i++) {
        Change change;
        memcpy(&change, changes.data + i * sizeof change, sizeof change);
        blob = apply(arena, change, blob);
    }
    return blob;
}

static uint32_t odd_word(Random *random) {
    static const int32_t WHOLES[] = {0, 1, -1, 2, 3, 8, 255, 4096, 65536, INT32_MAX, INT32_MIN};
    static const float REALS[] = {NAN, INFINITY, FLT_MAX, -FLT_MAX, 1e-30f, 1e5f, -3e4f, -1, 900};
    uint32_t word = (uint32_t)WHOLES[random_below(random, COUNT_OF(WHOLES))];
    if (one_in(random, 2)) {
        memcpy(&word, &REALS[random_below(random, COUNT_OF(REALS))], sizeof word);
    }
    return word;
}

/* Most are near an end of the blob, where its counts are. */
static Bytes add_change(Arena *arena, Random *random, Bytes input) {
    const int most_bits = 17;
    int word = random_below(random, 1 << random_below(random, most_bits));
    Change change = {(uint32_t)random_below(random, one_in(random, 4) ? CHANGE_KINDS : CHANGE_CUT),
                     (uint32_t)(one_in(random, 4) ? -word : word), odd_word(random)};
    int count = (int)(input.size / sizeof change);
    ByteWriter changed = {.arena = arena};
    bytes_write(&changed, input.data, (size_t)random_below(random, count + 1) * sizeof change);
    bytes_write(&changed, &change, sizeof change);
    return changed.bytes;
}

static void read_entry(Arena *arena, Bytes input) {
    const char *path = fuzz_write(arena, ENTRY_FILE, input);
    Bytes blob;
    if (cache_read(&(Cache){path_beside(arena, path, "."), CACHE_MOST_BYTES}, arena, ENTRY_KEY,
                   &blob)) {
        assert(blob.size < input.size);
    }
}

static void race(Arena *arena, const RaceContent *content) {
    Session *session = yard_race(arena, content, 1);
    /* Into the side of the fixed prop, and so among the hulls and off the road. */
    BodyState *body = &session->sim->state.cars[0].vehicle.body;
    if (changes.size / sizeof(Change) % 2 == 0) {
        body->pose.position = v3(0, body->pose.position.y, -46.5f);
        body->velocity_mps = v3(0, 0, -10);
    }
    for (int tick = 0; tick < TICKS; tick++) {
        session_tick(session, NULL);
    }
    RaceFrame *frame = ARENA_NEW(arena, RaceFrame);
    sim_describe(session->sim, frame);
    frame_check(frame);
    session_destroy(session);
}

static RaceContent *begin(Arena *arena, const char *name, Bytes input) {
    spoilt_name = name;
    changes = input;
    return arena_copy(arena, yard, sizeof *yard);
}

static void load_track_and_race(Arena *arena, RaceContent *content) {
    TrackDesc desc = {yard->track_path, .surfaces = &yard->surfaces};
    if (track_load(arena, &desc, &content->track, &(Error){0})) {
        race(arena, content);
    }
}

static void read_land(Arena *arena, Bytes input) {
    RaceContent *content = begin(arena, "land", input);
    load_track_and_race(arena, content);
    const HeightField *levels = content->track.terrain.levels;
    for (int i = 0; i < TERRAIN_LEVELS; i++) {
        assert(levels[i].columns == ((levels[0].columns - 1) >> i) + 1 && levels[i].cell_m > 0);
        assert(all_finite(levels[i].heights_m, grid_count(&levels[i])));
    }
}

static void read_places(Arena *arena, Bytes input) {
    load_track_and_race(arena, begin(arena, "plants and rocks", input));
}

static void read_hulls(Arena *arena, Bytes input) {
    RaceContent *content = begin(arena, "hulls", input);
    content->hulls = hull_cook_all(arena, &content->track);
    race(arena, content);
}

static void bake_and_race(Arena *arena, RaceContent *content) {
    if (!race_content_bake(arena, content, &(Error){0})) {
        return;
    }
    const TrackGuide *guide = &content->cars[0].guide;
    assert(!isnan(racing_line_time_s(&guide->lanes[LANE_BEST])));
    for (int i = 0; i < guide->off_road.tile_count; i++) {
        const OffRoadCell *cells = &guide->off_road.tiles[i].cells[0][0];
        for (size_t cell = 0; cell < sizeof(OffRoadTile) / sizeof *cells; cell++) {
            assert(cells[cell].surface < MAX_SURFACES);
        }
    }
    assert(isfinite(off_road_room_m(&guide->off_road, v3(0, 0, -40))));
    race(arena, content);
}

static void read_lines(Arena *arena, Bytes input) {
    bake_and_race(arena, begin(arena, "racing lines", input));
}

static void read_roadsides(Arena *arena, Bytes input) {
    bake_and_race(arena, begin(arena, "roadsides", input));
}

static void read_ghost(Arena *arena, Bytes input) {
    ProGhosts ghosts = pro_ghost_cook(arena, begin(arena, "the pro's ghost", input), yard->cars);
    for (int tick = 0; tick < ghosts.standing.count * GHOST_SAMPLE_TICKS; tick += TICKS) {
        CarFrame car;
        float share = ghost_frame(&ghosts.standing, (float)tick * TICK_S, &car);
        assert(share >= 0 && share <= 1 && ALL_FINITE(car.pose));
    }
}

/* The GPU would fetch whatever an index led to. */
static void read_mesh(Arena *arena, Bytes input) {
    begin(arena, "mesh detail", input);
    const MeshDetail *detail = mesh_cook_all(arena, &(MeshUse){&model, model.meshes, 1}, 1);
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        assert(detail->index_counts[level] % 3 == 0);
        for (int i = 0; i < detail->index_counts[level]; i++) {
            assert(detail->indices[level][i] < (uint32_t)detail->vertex_count);
        }
    }
}

static void read_texture(Arena *arena, Bytes input) {
    begin(arena, "textures", input);
    CookedTexture texture;
    bool cooked = texture_cook_all(arena, &recipe, 1, &texture, &(Error){0});
    assert(cooked && ALL_FINITE(texture.mean));
    arena_copy(arena, texture.blocks, blocks_size(texture.format, texture.width, texture.height));
}

static const FuzzReader READERS[] = {
    {.read = read_entry},     {read_land, add_change},  {read_places, add_change},
    {read_hulls, add_change}, {read_lines, add_change}, {read_roadsides, add_change},
    {read_ghost, add_change}, {read_mesh, add_change},  {read_texture, add_change},
};

static void prepare(void) {
    Arena *arena = test_arena();
    Error error;
    yard = yard_load();
    recipe = (TextureRecipe){TEXTURE_COLOUR, .image.image = image_placeholder(arena)};
    assert_succeeds(model_load(arena, asset_path("scenery/furniture/cone.glb"), &model, &error),
                    &error);
    for (int reader = 1; reader < COUNT_OF(READERS); reader++) {
        READERS[reader].read(arena, (Bytes){0});
        fuzz_seed_text(reader, "");
    }
    pantry_shut((PantryRules){.spoil = spoil});

    Bytes entry;
    cache_write(&(Cache){scratch_path("."), CACHE_MOST_BYTES}, ENTRY_KEY,
                (Bytes){(uint8_t *)YARD_TRACK_TEXT, sizeof(Change)});
    assert_succeeds(file_read(arena, scratch_path(ENTRY_FILE), &entry, &error), &error);
    fuzz_seed(0, entry);
}

const FuzzTarget FUZZ_TARGET = {prepare, READERS, .reader_count = COUNT_OF(READERS)};
