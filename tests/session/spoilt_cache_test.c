/* An entry whose checksum holds, but which has something impossible in it, is cooked again. */

#include "support/testing.h"

#include "content/cook/mesh_cook.h"
#include "content/cook/texture_cook.h"
#include "content/scatter/place.h"
#include "core/cache.h"
#include "core/folders.h"
#include "session/ghost/pro_ghost.h"
#include "session/hull_cook.h"
#include "session/lane_cook.h"
#include "session/off_road_cook.h"
#include "support/kit_car.h"
#include "support/tracks.h"

#include <stdlib.h>
#include <string.h>

#define NOT_A_NUMBER 0x7fc00000
#define FAR_OFF 0x7e000000 /* as an index, and as a float */
#define HALF 0x3f000000

/* The word counts from the end if it is negative. */
typedef struct {
    int word;
    int32_t value;
} Slip;

static RaceContent *content;
static Error error;

static void use_cache(const char *name) {
    setenv("XDG_CACHE_HOME", scratch_path(name), true);
}

static int load_content(void **state) {
    (void)state;
    use_cache("first");
    const char *box = model_file_box(1, 1, 1);
    const char *text = arena_printf(
        test_arena(),
        "{\"version\": 1, \"road\": {\"points\": [{\"at\": [0, 0, -40]}, {\"at\": [40, 0, 0]}, "
        "{\"at\": [0, 0, 40]}, {\"at\": [-40, 0, 0]}]}, \"terrain\": {\"height_map\": \"map.png\", "
        "\"size_m\": [128, 128]}, \"props\": [{\"model\": \"%s\", \"at\": [0, 0]}], \"scatter\": "
        "[{\"models\": [\"%s\"]}]}",
        box, box);
    KitCar car = {KIT_HATCHBACK, .tyres = {"wheel_FL", "wheel_FR", "wheel_RL", "wheel_RR"}};
    RaceContentDesc desc = {.track = scratch_file("small/track.json", text),
                            .car = kit_car_write("kit/kit.obj", &car)};
    Image map = image_create(test_arena(), 2, 2);
    assert_succeeds(image_save_png(&map, scratch_path("small/map.png"), &error), &error);
    content = race_content_load(test_arena(), &desc, &error);
    assert_succeeds(content != NULL, &error);
    return 0;
}

/* `cook` has a cache to itself, whose first entry gets each slip in turn. */
static void check_slips(const char *name, void (*cook)(void), const Slip *slips, int count) {
    Arena *arena = test_arena();
    use_cache(name);
    cook();
    Cache cache = {folder_of_cache(arena), CACHE_MOST_BYTES};
    uint64_t key = strtoull(folder_list(arena, cache.folder).names[0], NULL, 16);
    Bytes good;
    assert_true(cache_read(&cache, arena, key, &good));
    for (const Slip *slip = slips; slip < slips + count; slip++) {
        Bytes blob = {arena_copy(arena, good.data, good.size), good.size};
        uint8_t *from = slip->word < 0 ? blob.data + blob.size : blob.data;
        memcpy(from + slip->word * (int)sizeof slip->value, &slip->value, sizeof slip->value);
        cache_write(&cache, key, blob);
        cook();
        assert_true(cache_read(&cache, arena, key, &blob));
        assert_memory_equal(blob.data, good.data, good.size);
    }
}

#define CHECK_SLIPS(cook, ...)                                                                     \
    check_slips(#cook, cook, (Slip[]){__VA_ARGS__}, COUNT_OF(((Slip[]){__VA_ARGS__})))

static void cook_land(void) {
    TrackDesc desc = {content->track_path, .surfaces = &content->surfaces};
    assert_succeeds(track_load(test_arena(), &desc, &(Track){0}, &error), &error);
}

static void cook_places(void) {
    Scattered *placed;
    assert_succeeds(scatter_place(test_arena(), &content->track, false, &placed, &error), &error);
}

static void cook_hulls(void) {
    hull_cook_all(test_arena(), &content->track);
}

static void cook_lines(void) {
    LaneCookDesc desc = {&content->track, "", content->hulls, &content->cars[0].car};
    assert_succeeds(lane_cook_all(test_arena(), &desc, (RacingLine[LANE_COUNT]){0}, &error),
                    &error);
}

static void cook_roadsides(void) {
    off_road_cook(test_arena(), &content->track, content->hulls);
}

static void cook_ghost(void) {
    assert_true(pro_ghost_cook(test_arena(), content, content->cars).flying.count > 0);
}

static void cook_mesh(void) {
    const Model *model = content->track.models;
    mesh_cook_all(test_arena(), &(MeshUse){model, model->meshes, 100}, 1);
}

static void cook_texture(void) {
    TextureRecipe recipe = {.kind = TEXTURE_COLOUR};
    assert_succeeds(texture_cook_all(test_arena(), &recipe, 1, &(CookedTexture){0}, &error),
                    &error);
}

static void land_with_odd_cells_or_heights_is_cooked_again(void **state) {
    (void)state;
    CHECK_SLIPS(cook_land, {2, 0}, {2, HALF}, {3, NOT_A_NUMBER}, {50, FAR_OFF});
}

static void so_are_plants_of_no_model_and_hulls_of_no_corner(void **state) {
    (void)state;
    CHECK_SLIPS(cook_places, {-2, 1}, {-3, FAR_OFF}, {1, NOT_A_NUMBER}, {4, FAR_OFF});
    CHECK_SLIPS(cook_hulls, {-1, 8}, {2, NOT_A_NUMBER}, {26, -1}, {26, INT32_MAX}, {28, FAR_OFF});
}

static void so_is_what_the_ai_drives_by(void **state) {
    (void)state;
    CHECK_SLIPS(cook_lines, {8, NOT_A_NUMBER});
    CHECK_SLIPS(cook_roadsides, {0, NOT_A_NUMBER}, {-1, -1});
    CHECK_SLIPS(cook_ghost, {0, NOT_A_NUMBER}, {-1, FAR_OFF});
}

static void so_is_what_would_go_to_the_gpu(void **state) {
    (void)state;
    CHECK_SLIPS(cook_mesh, {-1, FAR_OFF});
    CHECK_SLIPS(cook_texture, {-1, NOT_A_NUMBER});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(land_with_odd_cells_or_heights_is_cooked_again),
        cmocka_unit_test(so_are_plants_of_no_model_and_hulls_of_no_corner),
        cmocka_unit_test(so_is_what_the_ai_drives_by),
        cmocka_unit_test(so_is_what_would_go_to_the_gpu),
    };
    return cmocka_run_group_tests(tests, load_content, NULL);
}
