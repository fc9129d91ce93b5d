#include "render/stage.h"

#include "support/tracks.h"

#define SIZE 192
#define ONLY_PAVEMENT "\"layers\": [{\"surface\": \"pavement\"}]"

static Surfaces surfaces;

/* Each surface is given a roughness of its own, by which a picture tells them apart. */
static const Track *load(const char *terrain_json) {
    Error error;
    Track *track = ARENA_NEW(test_arena(), Track);
    const char *more = arena_printf(test_arena(), ", \"terrain\": {%s}", terrain_json);
    TrackDesc desc = {.path = track_file_paperclip(more), .surfaces = &surfaces};
    assert_succeeds(surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, &error),
                    &error);
    for (int i = 0; i < surfaces.count; i++) {
        surfaces.defs[i].roughness = (float)i / MAX_SURFACES;
    }
    assert_succeeds(track_load(test_arena(), &desc, track, &error), &error);
    return track;
}

static Image shoot(const Track *track, RenderChannel channel, RenderCamera camera) {
    Stage stage = stage_open(
        &(StageDesc){.renderer = {.quality = QUALITY_MEDIUM, .channel = channel}, .track = track});
    Image image = stage_shoot(stage, camera, SIZE, SIZE);
    stage_close(stage);
    return image;
}

static Vec3 on_ground(const Track *track, float x_m, float z_m) {
    return v3(x_m, height_field_height_m(&track->terrain.levels[0], x_m, z_m), z_m);
}

/* Whether a place is 2 m or more from any other surface. */
static bool is_well_inside(const Terrain *terrain, float x_m, float z_m) {
    for (int i = 0; i < 8; i++) {
        Vec3 step = v3_scale(v3_from_heading((float)i * PI / 4), 2);
        if (terrain_surface_at(terrain, x_m + step.x, z_m + step.z) !=
            terrain_surface_at(terrain, x_m, z_m)) {
            return false;
        }
    }
    return true;
}

/* At a border two surfaces are drawn mingled, and a tyre feels one of them. */
static void the_surface_under_a_tyre_is_the_one_that_is_drawn(void **state) {
    (void)state;
    const Track *track = load("");
    Vec3 middle = on_ground(track, -130, 100);
    Image image = shoot(track, CHANNEL_ROUGHNESS, camera_above(middle, SIZE));

    int inside[MAX_SURFACES] = {0};
    int wrong_inside = 0;
    int wrong = 0;
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            float x_m = middle.x + (SIZE - 1) / 2.0f - (float)x;
            float z_m = middle.z + (SIZE - 1) / 2.0f - (float)y;
            int felt = terrain_surface_at(&track->terrain, x_m, z_m);
            bool differs = lrintf((float)pixel_at(&image, x, y).r * MAX_SURFACES / 255) != felt;
            bool is_inside = is_well_inside(&track->terrain, x_m, z_m);
            wrong += differs;
            wrong_inside += differs && is_inside;
            inside[felt] += is_inside;
        }
    }
    int kinds = 0;
    for (int i = 0; i < MAX_SURFACES; i++) {
        kinds += inside[i] > 100;
    }
    print_message("%d of %d pixels differ, %d away from borders\n", wrong, SIZE * SIZE,
                  wrong_inside);
    assert_in_range(kinds, 4, TERRAIN_LAYERS);
    assert_in_range(wrong, 0, SIZE * SIZE / 8);
    assert_in_range(wrong_inside, 0, SIZE * SIZE / 50);
}

static float fine_detail(const Image *image, int x, int y) {
    return brightness_near(image, x, y, 0) - brightness_near(image, x, y, 1);
}

/* A plain repeat would correlate with itself, one tile along, by nearly 1. */
static void the_ground_does_not_repeat_from_tile_to_tile(void **state) {
    (void)state;
    const int tile_pixels = 64;
    const Track *track = load(ONLY_PAVEMENT);
    float view_m = surfaces.defs[track->terrain.layer_surfaces[0]].tile_m * SIZE / tile_pixels;
    Image image =
        shoot(track, CHANNEL_BASE_COLOUR, camera_above(on_ground(track, -30, 80), view_m));
    float alike = 0;
    float energy = 0;
    for (int y = 1; y < SIZE - 1; y++) {
        for (int x = 1; x < SIZE - 1 - tile_pixels; x++) {
            alike += fine_detail(&image, x, y) * fine_detail(&image, x + tile_pixels, y);
            energy += square(fine_detail(&image, x, y));
        }
    }
    assert_true(energy > SIZE * SIZE);
    assert_between(alike / energy, -0.3, 0.3);
}

static void a_colour_map_tints_the_land_under_it(void **state) {
    (void)state;
    uint8_t west_to_east[] = {64,  64,  64,  255, 64,  64,  64,  255,
                              128, 128, 128, 255, 128, 128, 128, 255};
    Error error;
    assert_succeeds(image_save_png(&(Image){west_to_east, 4, 1}, scratch_path("tint.png"), &error),
                    &error);
    const Track *track = load("\"colour_map\": \"../tint.png\", \"centre_m\": [-100, 0], "
                              "\"size_m\": [60, 60], " ONLY_PAVEMENT);
    Image image = shoot(track, CHANNEL_BASE_COLOUR, camera_above(on_ground(track, -100, 0), 120));
    float east = brightness_near(&image, 35, SIZE / 2, 30);
    float west = brightness_near(&image, SIZE - 35, SIZE / 2, 30);
    assert_near(linear_of_srgb(west / 255) / linear_of_srgb(east / 255), 0.25, 0.04);
}

/* From above all the terrain's own hills, the top half of a level view holds only what is far. */
static int land_above_the_eye(const char *horizon) {
    const Track *track =
        load(arena_printf(test_arena(), "\"horizon\": \"%s\", " ONLY_PAVEMENT, horizon));
    Image image = shoot(track, CHANNEL_MATERIAL, camera_looking(v3(0, 120, 0), v3(100, 120, 0)));
    image.height /= 2;
    return count_material(&image, MATERIAL_TERRAIN);
}

static void mesas_mountains_and_dunes_rise_above_a_plain_horizon(void **state) {
    (void)state;
    assert_int_equal(land_above_the_eye("plain"), 0);
    assert_in_range(land_above_the_eye("mesas"), SIZE, SIZE * SIZE / 8);
    assert_in_range(land_above_the_eye("mountains"), SIZE, SIZE * SIZE / 8);
    assert_in_range(land_above_the_eye("dunes"), 1, SIZE * SIZE / 32);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_surface_under_a_tyre_is_the_one_that_is_drawn),
        cmocka_unit_test(the_ground_does_not_repeat_from_tile_to_tile),
        cmocka_unit_test(a_colour_map_tints_the_land_under_it),
        cmocka_unit_test(mesas_mountains_and_dunes_rise_above_a_plain_horizon),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
