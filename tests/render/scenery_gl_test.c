#include "render/stage.h"

#include <string.h>

#define SIZE 64
#define SKY_HIGH_M 600.0f /* where a level camera sees nothing but its subject */
#define WALL_SIDE 5

typedef struct {
    RendererDesc renderer;
    Model *model;
    Prop *props;
    int prop_count;
    ScatterRule *rule;
    float wind_mps; /* towards +X */
} Garden;

static const Vec3 TO_SUN = {{0.6f, 0.8f, 0}};

static Stage open_garden(Garden garden) {
    Track *track = arena_copy(test_arena(), stage_track(), sizeof(Track));
    track->models = garden.model;
    track->model_count = 1;
    track->props = garden.props;
    track->prop_count = garden.prop_count;
    track->scatter = (Scatter){.rules = garden.rule, .rule_count = garden.rule != NULL};
    track->wind_mps = garden.wind_mps;
    track->wind_from_deg = 270;

    Stage stage = stage_open(&(StageDesc){.renderer = garden.renderer});
    world_destroy(stage.world);
    WorldDesc desc = {.track = track,
                      .to_sun = TO_SUN,
                      .shapes = &(ShapeDesc){.model = garden.model},
                      .shape_count = 1};
    Error error;
    stage.world = world_create(test_arena(), stage.renderer, &desc, &error);
    assert_succeeds(stage.world != NULL, &error);
    return stage;
}

static Prop *prop_at(Vec3 place) {
    return arena_copy(test_arena(), &(Prop){.transform = glms_translate_make(place)}, sizeof(Prop));
}

static Model *plant(const char *name) {
    Model *model = ARENA_NEW(test_arena(), Model);
    const char *path = asset_path(arena_printf(test_arena(), "scenery/plants/%s.glb", name));
    Error error;
    assert_succeeds(model_load(test_arena(), path, model, &error), &error);
    return model;
}

/* A blue cube, with the given share of its image cut away from the left. */
static Model *cut_box(const char *material, float hole_share) {
    Image image = image_create(test_arena(), 16, 16);
    for (int i = 0; i < 16 * 16; i++) {
        uint8_t alpha = (float)(i % 16) < hole_share * 16 ? 0 : UINT8_MAX;
        memcpy(image_texel(&image, i % 16, i / 16), (uint8_t[]){0, 0, UINT8_MAX, alpha}, 4);
    }
    return box_model((ModelMaterial){.name = material,
                                     .base_colour = v4(1, 1, 1, 1),
                                     .roughness = 1,
                                     .alpha_cutoff = 0.5f,
                                     .base_colour_image = image});
}

/* Leaves only the face that looks along +Z, or along +Y. */
static Model *one_face(Model *box, bool top) {
    box->meshes[0].indices += top ? 4 * 6 : 0;
    box->meshes[0].index_count = 6;
    return box;
}

/* It looks along -Z with no perspective, so +X is to the right. */
static RenderCamera camera_facing(Vec3 target, float view_height_m) {
    RenderCamera camera = camera_looking(v3_add(target, v3(0, 0, 50)), target);
    camera.ortho_height_m = view_height_m;
    return camera;
}

/* Of the pixels in the material channel that are not sky. */
typedef struct {
    int count;
    float mean_x;
} Cover;

static Cover cover_of(Image image) {
    Cover cover = {0};
    for (int i = 0; i < image.width * image.height; i++) {
        if (!shows_material(pixel_at(&image, i % image.width, i / image.width), MATERIAL_SKY)) {
            cover.count++;
            cover.mean_x += (float)(i % image.width) + 0.5f;
        }
    }
    cover.mean_x /= (float)int_max(cover.count, 1);
    return cover;
}

static int count_blue(Image image) {
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        Colour pixel = pixel_at(&image, i % image.width, i / image.width);
        count += pixel.b > pixel.r + 40;
    }
    return count;
}

static Stage open_in_the_sky(Model *model, RenderChannel channel, float wind_mps) {
    return open_garden((Garden){.renderer = {.channel = channel},
                                .model = model,
                                .props = prop_at(v3(0, SKY_HIGH_M, 0)),
                                .prop_count = 1,
                                .wind_mps = wind_mps});
}

/* The cube is half as wide as the picture. */
static Image shoot_at(Stage stage, float time_s) {
    world_set_time(stage.world, time_s, TO_SUN);
    return stage_shoot(stage, camera_facing(v3(0, SKY_HIGH_M + 1, 0), 4), SIZE, SIZE);
}

static void a_fence_is_cut_out_and_stands_still_in_a_gale(void **state) {
    (void)state;
    Stage stage = open_in_the_sky(one_face(cut_box("fence", 0.5f), false), CHANNEL_MATERIAL, 20);
    for (int second = 0; second < 3; second++) {
        Cover cover = cover_of(shoot_at(stage, (float)second));
        assert_int_equal(cover.count, 16 * 32);
        assert_near(cover.mean_x, 40, 0.01);
    }
    stage_close(stage);
}

static void foliage_leans_downwind_by_more_and_less_as_gusts_pass(void **state) {
    (void)state;
    Stage stage = open_in_the_sky(one_face(cut_box("leaves", 0), false), CHANNEL_MATERIAL, 12);
    float least = INFINITY;
    float most = 0;
    for (int i = 0; i < 20; i++) {
        float lean = cover_of(shoot_at(stage, 0.17f * (float)i)).mean_x - SIZE / 2.0f;
        least = lesser(least, lean);
        most = greater(most, lean);
    }
    assert_between(least, 0, 0.6);
    assert_between(most, 1, 4);
    stage_close(stage);
}

/* The right edge of the picture's middle row, which is where the leaves have got to. */
static int right_edge(Image image) {
    int x = image.width - 1;
    while (x > 0 && shows_material(pixel_at(&image, x, image.height / 2), MATERIAL_SKY)) {
        x--;
    }
    return x;
}

/* The channel's 128 levels are a 16th of the view, so at 512 pixels a level is a quarter of one. */
static void the_velocity_of_leaves_is_how_far_they_have_moved(void **state) {
    (void)state;
    const int size = 512;
    RenderCamera camera = camera_facing(v3(0, SKY_HIGH_M + 1.8f, 0), 4);
    Model *model = one_face(cut_box("leaves", 0), false);
    Stage stage = open_in_the_sky(model, CHANNEL_MATERIAL, 12);
    int edges[2];
    for (int i = 0; i < 2; i++) {
        world_set_time(stage.world, 0.4f * (float)i, TO_SUN);
        edges[i] = right_edge(stage_shoot(stage, camera, size, size));
    }
    stage_close(stage);

    stage = open_in_the_sky(model, CHANNEL_VELOCITY, 12);
    world_set_time(stage.world, 0.4f, TO_SUN);
    Image image = stage_shoot(stage, camera, size, size);
    assert_true(abs(edges[1] - edges[0]) > 3);
    int levels = pixel_at(&image, edges[1] - 2, size / 2).r - 128;
    assert_near(levels / 4.0, edges[1] - edges[0], 1.5);
    stage_close(stage);
}

/* The top face moves along its normal, which is up the picture. U = 0 is at its +X end. */
static void a_flag_flutters_at_its_fly_and_not_at_its_pole(void **state) {
    (void)state;
    Model *model = box_model((ModelMaterial){.name = "flag_red", .base_colour = v4(1, 0, 0, 1)});
    Stage stage = open_in_the_sky(one_face(model, true), CHANNEL_VELOCITY, 12);
    int pole = 0;
    int fly = 0;
    RenderCamera camera = camera_looking(v3(0, SKY_HIGH_M + 12, 10), v3(0, SKY_HIGH_M + 2, 0));
    camera.ortho_height_m = 4;
    for (int i = 1; i < 8; i++) {
        world_set_time(stage.world, 0.1f * (float)i, TO_SUN);
        Image image = stage_shoot(stage, camera, SIZE, SIZE);
        pole = int_max(pole, abs(pixel_at(&image, 47, SIZE / 2).g - 128));
        fly = int_max(fly, abs(pixel_at(&image, 16, SIZE / 2).g - 128));
    }
    assert_true(fly > 20);
    assert_true(pole < fly / 10);
    stage_close(stage);
}

/* The face is 2 m up, so its shadow lies 1.5 m towards -X. Its hole is the half towards +X. */
static void assert_sun_passes_the_hole(Stage stage) {
    Image image =
        stage_shoot(stage, camera_above(v3_add(stage_spot(), v3(-2, 0, 0)), 4), SIZE, SIZE);
    float open = brightness_near(&image, 26, 4, 2);
    assert_true(brightness_near(&image, 32, SIZE / 2, 2) < 0.7f * open);
    assert_true(brightness_near(&image, 20, SIZE / 2, 2) > 0.85f * open);
    stage_close(stage);
}

static void the_sun_shines_through_the_holes_of_a_cut_out(void **state) {
    (void)state;
    Stage stage = open_garden((Garden){.renderer = {.shadows = true},
                                       .model = one_face(cut_box("fence", 0.5f), true),
                                       .props = prop_at(stage_spot()),
                                       .prop_count = 1});
    assert_sun_passes_the_hole(stage);
}

static void the_sun_shines_through_the_holes_of_an_instance_too(void **state) {
    (void)state;
    Stage stage = stage_open(&(StageDesc){.renderer = {.shadows = true},
                                          .to_sun = TO_SUN,
                                          .model = one_face(cut_box("grille", 0.5f), true)});
    stage_add(stage, stage_spot());
    assert_sun_passes_the_hole(stage);
}

/* A wall of them, from about 100 pixels across each down to 4. */
static void assert_cover_holds(const char *name, float spacing_m) {
    Prop wall[WALL_SIDE * WALL_SIDE];
    for (int i = 0; i < COUNT_OF(wall); i++) {
        int row = i / WALL_SIDE;
        Vec3 place = v3_scale(v3((float)(i % WALL_SIDE - 2), (float)row, 0), spacing_m);
        place.y += SKY_HIGH_M;
        wall[i] = (Prop){.transform = glms_rotate_y(glms_translate_make(place), (float)i)};
    }
    Stage stage =
        open_garden((Garden){.renderer = {.channel = CHANNEL_MATERIAL, .quality = QUALITY_HIGH},
                             .model = plant(name),
                             .props = wall,
                             .prop_count = COUNT_OF(wall)});
    float view_m = (WALL_SIDE + 1.3f) * spacing_m;
    RenderCamera camera = camera_facing(v3(0, SKY_HIGH_M + 2.5f * spacing_m, 0), view_m);
    float near_m2 = 0;
    for (int size = 768; size >= 24; size /= 2) {
        float area_m2 = (float)cover_of(stage_shoot(stage, camera, size, size)).count *
                        square(view_m / (float)size);
        near_m2 = near_m2 > 0 ? near_m2 : area_m2;
        assert_between(area_m2 / near_m2, 0.8, 1.2);
    }
    stage_close(stage);
}

static void plants_cover_as_much_from_far_off_as_from_near(void **state) {
    (void)state;
    assert_cover_holds("grass_rice", 1.1f);
    assert_cover_holds("sagebrush", 1.9f);
    assert_cover_holds("juniper_a", 5);
}

static ScatterRule *meadow(float per_hectare, float draw_m) {
    ScatterRule rule = {.model_count = 1,
                        .per_hectare = per_hectare,
                        .clump_m = 1,
                        .slope_deg = {0, 90},
                        .height_m = {-100, 100},
                        .road_m = {0, 1000},
                        .surfaces = UINT32_MAX,
                        .scale = {1, 1},
                        .draw_m = draw_m};
    return arena_copy(test_arena(), &rule, sizeof rule);
}

static int blue_in_meadow(const char *material, bool foliage, Prop *prop) {
    Stage stage =
        open_garden((Garden){.renderer = {.channel = CHANNEL_BASE_COLOUR, .foliage = foliage},
                             .model = cut_box(material, 0),
                             .props = prop,
                             .prop_count = prop != NULL,
                             .rule = meadow(300, 1000)});
    int count = count_blue(stage_shoot(stage, camera_above(v3(210, 0, 0), 16), SIZE, SIZE));
    stage_close(stage);
    return count;
}

/* A cube is 8 by 8 pixels, and about 8 of them stand in view. */
static void switching_foliage_off_hides_scattered_plants_and_nothing_else(void **state) {
    (void)state;
    assert_between(blue_in_meadow("leaves", true, NULL), 4 * 64, 12 * 64);
    assert_int_equal(blue_in_meadow("leaves", false, NULL), 0);
    assert_between(blue_in_meadow("fence", false, NULL), 4 * 64, 12 * 64);
    assert_int_equal(blue_in_meadow("leaves", false, prop_at(v3(210, 0, 0))), 64);
}

/* The lens lengthens as the camera climbs, so the same ground stays in view. */
static void scattered_things_dwindle_to_nothing_at_their_draw_distance(void **state) {
    (void)state;
    Stage stage =
        open_garden((Garden){.renderer = {.channel = CHANNEL_BASE_COLOUR, .quality = QUALITY_HIGH},
                             .model = cut_box("fence", 0),
                             .rule = meadow(200, 500)});
    int counts[33];
    for (int i = 0; i < COUNT_OF(counts); i++) {
        float height_m = 130 + 12 * (float)i;
        RenderCamera camera = camera_looking(v3(210, height_m, 0), v3(210, 0, 0));
        camera.fov_rad = 2 * atanf(6 / height_m);
        counts[i] = count_blue(stage_shoot(stage, camera, SIZE, SIZE));
        assert_true(i == 0 || abs(counts[i - 1] - counts[i]) < counts[0] / 4);
    }
    assert_true(counts[0] > 100);
    assert_int_equal(counts[COUNT_OF(counts) - 1], 0);
    stage_close(stage);
}

static void a_meadow_of_a_hundred_thousand_costs_one_draw_of_what_is_near(void **state) {
    (void)state;
    RenderCamera camera = camera_looking(v3(210, 2, 0), v3(210, 0, 20));
    RenderStats stats[2];
    for (int sown = 0; sown < 2; sown++) {
        Stage stage = open_garden((Garden){
            .renderer = {.channel = CHANNEL_MATERIAL, .quality = QUALITY_HIGH, .foliage = true},
            .model = one_face(cut_box("leaves", 0), false),
            .rule = sown ? meadow(2500, 50) : NULL});
        stage_shoot(stage, camera, SIZE, SIZE);
        stats[sown] = renderer_stats(stage.renderer);
        stage_close(stage);
    }
    /* A sixth of a circle of 20 to 50 m holds from 52 to 330, and a few reach in from its sides. */
    assert_int_equal(stats[1].draw_calls - stats[0].draw_calls, 1);
    assert_between((stats[1].triangles - stats[0].triangles) / 2.0, 52, 350);
}

/* The ridge is 30 m high, 40 m from the eye, and the cube is 30 m beyond it. */
static int triangles_past_the_ridge(float cube_height_m, int *blue) {
    Stage stage =
        open_garden((Garden){.renderer = {.channel = CHANNEL_BASE_COLOUR, .quality = QUALITY_ULTRA},
                             .model = cut_box("fence", 0),
                             .props = prop_at(v3(STAGE_RIDGE_X_M + 30, cube_height_m, 0)),
                             .prop_count = 1});
    RenderCamera camera =
        camera_looking(v3(STAGE_RIDGE_X_M - 40, 2, 0), v3(STAGE_RIDGE_X_M + 30, 30, 0));
    *blue = count_blue(stage_shoot(stage, camera, 2 * SIZE, 2 * SIZE));
    int triangles = renderer_stats(stage.renderer).triangles;
    stage_close(stage);
    return triangles;
}

/* The line of sight over the ridge is 51 m up by then. */
static void what_the_land_hides_is_not_drawn_but_what_peeps_over_it_is(void **state) {
    (void)state;
    int blue;
    int hidden = triangles_past_the_ridge(0, &blue);
    assert_int_equal(blue, 0);
    assert_int_equal(triangles_past_the_ridge(50.5f, &blue), hidden + 12);
    assert_true(blue > 0);
}

static RenderStats stats_of_a_yard(int prop_count) {
    Prop *props = ARENA_ARRAY(test_arena(), Prop, prop_count);
    for (int i = 0; i < prop_count; i++) {
        int row = i / 20;
        Vec3 offset = v3(3 * (float)(i % 20) - 28, 0, 3 * (float)row - 14);
        props[i] = *prop_at(v3_add(stage_spot(), offset));
    }
    Stage stage = open_garden((Garden){.renderer = {.channel = CHANNEL_LIGHT, .shadows = true},
                                       .model = box_model((ModelMaterial){.name = "crate"}),
                                       .props = props,
                                       .prop_count = prop_count});
    stage_shoot(stage, camera_above(stage_spot(), 64), 2 * SIZE, 2 * SIZE);
    RenderStats stats = renderer_stats(stage.renderer);
    stage_close(stage);
    return stats;
}

static void ten_times_the_props_adds_no_draw_calls(void **state) {
    (void)state;
    RenderStats few = stats_of_a_yard(20);
    RenderStats many = stats_of_a_yard(200);
    assert_int_equal(many.draw_calls, few.draw_calls);

    /* Each box has twelve, for the view and again for the sun. */
    assert_int_equal(many.triangles - few.triangles, 180 * 2 * 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fence_is_cut_out_and_stands_still_in_a_gale),
        cmocka_unit_test(foliage_leans_downwind_by_more_and_less_as_gusts_pass),
        cmocka_unit_test(the_velocity_of_leaves_is_how_far_they_have_moved),
        cmocka_unit_test(a_flag_flutters_at_its_fly_and_not_at_its_pole),
        cmocka_unit_test(the_sun_shines_through_the_holes_of_a_cut_out),
        cmocka_unit_test(the_sun_shines_through_the_holes_of_an_instance_too),
        cmocka_unit_test(plants_cover_as_much_from_far_off_as_from_near),
        cmocka_unit_test(switching_foliage_off_hides_scattered_plants_and_nothing_else),
        cmocka_unit_test(scattered_things_dwindle_to_nothing_at_their_draw_distance),
        cmocka_unit_test(what_the_land_hides_is_not_drawn_but_what_peeps_over_it_is),
        cmocka_unit_test(a_meadow_of_a_hundred_thousand_costs_one_draw_of_what_is_near),
        cmocka_unit_test(ten_times_the_props_adds_no_draw_calls),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
