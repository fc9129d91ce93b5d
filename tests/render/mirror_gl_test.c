/* Reflections, clear coats, the live environment map and wet ground. */

#include "render/stage.h"

#include "platform/window.h"

#define WIDTH 96
#define HEIGHT 128
#define FOV_RAD radians(60)
#define FLOOR_M 0.5f

typedef enum {
    SHAPE_MIRROR,
    SHAPE_BRUSHED,
    SHAPE_RED_LAMP,
    SHAPE_MATT,
    SHAPE_LACQUERED,
    SHAPE_COUNT
} Shape;

/* Each is set out at its own place along the road, out of sight of the others. */
typedef enum {
    SET_MIRROR,
    SET_BRUSHED,
    SET_MATT,
    SET_LACQUERED,
    SET_CAR
} Set;

static Stage stage;
static Track wet_track;

static const RendererDesc TRACING = {.gl_loader = window_gl_function,
                                     .quality = QUALITY_HIGH,
                                     .channel = CHANNEL_LIGHT,
                                     .ssr = true};

/* They stand high over the land, so that only they and the sky are seen. */
static Vec3 place_of(Set set, Vec3 within) {
    return v3_add(v3(-STAGE_ROAD_RADIUS_M + 100 * (float)set, 200, 0), within);
}

static void add_box(Shape shape, Set set, Vec3 foot, Vec3 size_m, MaterialId material) {
    Mat4 transform = glms_scale(glms_translate_make(place_of(set, foot)), v3_scale(size_m, 0.5f));
    world_add_instance(
        stage.world, &(InstanceDesc){.shape = shape, .transform = transform, .material = material});
}

/* A cube of 1 m stands on a black post, on a floor whose top is at 0. This is its near face. */
#define EYE v3(0, 2, 0)
#define CUBE v3(1, 2.5f, 12)

static void add_floor(Shape shape, Set set) {
    add_box(shape, set, v3(0, -FLOOR_M, 10), v3(20, FLOOR_M, 30), MATERIAL_SCENERY);
    add_box(SHAPE_RED_LAMP, set, v3_add(CUBE, v3(0, -0.5f, 0.5f)), v3(1, 1, 1), MATERIAL_SCENERY);
    add_box(SHAPE_MATT, set, v3(CUBE.x, 0, CUBE.z + 0.5f), v3(1, CUBE.y - 0.5f, 1),
            MATERIAL_SCENERY);
}

static RenderWorld *create_world(const Track *track) {
    Vec4 white = v4(1, 1, 1, 1);
    Vec4 black = v4(0, 0, 0, 1);
    const ShapeDesc shapes[SHAPE_COUNT] = {
        {.model = box_model((ModelMaterial){.base_colour = white, .metalness = 1})},
        {.model =
             box_model((ModelMaterial){.base_colour = white, .metalness = 1, .roughness = 0.25f})},
        {.model = box_model((ModelMaterial){.emissive = v3(4, 0, 0), .roughness = 1})},
        {.model = box_model((ModelMaterial){.base_colour = black, .roughness = 0.8f})},
        {.model =
             box_model((ModelMaterial){.base_colour = black, .roughness = 0.8f, .clear_coat = 1})},
    };
    WorldDesc desc = {.track = track,
                      .to_sun = v3_unit(v3(1, 1, 0)),
                      .shapes = shapes,
                      .shape_count = SHAPE_COUNT,
                      .most_instances = 32};
    Error error;
    RenderWorld *world = world_create(test_arena(), stage.renderer, &desc, &error);
    assert_succeeds(world != NULL, &error);
    return world;
}

static int set_up(void **state) {
    stage_group_setup(state);
    Error error;
    stage.renderer = renderer_create(test_arena(), &TRACING, &error);
    assert_succeeds(stage.renderer != NULL, &error);
    wet_track = *stage_track();
    wet_track.wetness = 1;
    wet_track.puddles = 0.5f;
    stage.world = create_world(stage_track());

    add_floor(SHAPE_MIRROR, SET_MIRROR);
    add_floor(SHAPE_BRUSHED, SET_BRUSHED);
    add_floor(SHAPE_MATT, SET_MATT);
    add_floor(SHAPE_LACQUERED, SET_LACQUERED);
    add_box(SHAPE_MIRROR, SET_CAR, v3(0, -1, 5), v3(2, 2, 2), MATERIAL_BODY);
    add_box(SHAPE_RED_LAMP, SET_CAR, v3(0, -8, -3), v3(16, 16, 1), MATERIAL_SCENERY);
    return 0;
}

static int tear_down(void **state) {
    stage_close(stage);
    return stage_group_teardown(state);
}

static void configure(RendererDesc desc) {
    Error error;
    assert_succeeds(renderer_configure(stage.renderer, &desc, &error), &error);
}

static RenderCamera level_camera(Set set, Vec3 eye) {
    RenderCamera camera =
        camera_looking(place_of(set, eye), place_of(set, v3_add(eye, v3(0, 0, 1))));
    camera.take = (int)set;
    return camera;
}

/* Where a level camera that looks along +Z sees a place. +X is to its left. */
static Vec2 pixel_of(Vec3 place) {
    float pixels_m = HEIGHT / 2.0f / tanf(FOV_RAD / 2) / (place.z - EYE.z);
    return v2(WIDTH / 2.0f - (place.x - EYE.x) * pixels_m,
              HEIGHT / 2.0f - (place.y - EYE.y) * pixels_m);
}

/* The `light` channel, undone. */
static float light_of(uint8_t byte) {
    float squeezed = linear_of_srgb((float)byte / UINT8_MAX);
    return squeezed / greater(1 - squeezed, 0.01f);
}

static float redness(Colour pixel) {
    return greater(light_of(pixel.r) - light_of(pixel.b), 0);
}

typedef struct {
    float amount;
    Vec2 centre;
    Vec2 deviation;
} Blot;

/* The red in the floor, which is all below the cube's own foot. */
static Blot reflection_in(Set set) {
    Image image = stage_shoot(stage, level_camera(set, EYE), WIDTH, HEIGHT);
    Vec2 sum = {0};
    Vec2 squares = {0};
    float amount = 0;
    for (int y = (int)pixel_of(v3(0, 0, 2 * CUBE.z)).y + 1; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            float red = redness(pixel_at(&image, x, y));
            Vec2 at = v2((float)x + 0.5f, (float)y + 0.5f);
            sum = glms_vec2_muladds(at, red, sum);
            squares = glms_vec2_muladds(glms_vec2_mul(at, at), red, squares);
            amount += red;
        }
    }
    Vec2 mean = glms_vec2_divs(sum, amount);
    return (Blot){
        amount, mean,
        v2(sqrtf(squares.x / amount - square(mean.x)), sqrtf(squares.y / amount - square(mean.y)))};
}

static void a_reflection_in_a_mirror_floor_lands_where_geometry_says(void **state) {
    (void)state;
    Vec2 expected = pixel_of(v3(CUBE.x, -CUBE.y, CUBE.z));
    Blot blot = reflection_in(SET_MIRROR);
    assert_between(blot.centre.x - expected.x, -1, 1);
    assert_between(blot.centre.y - expected.y, -1, 1);

    /* An even square deviates from its middle by its side over the root of 12. */
    float side = pixel_of(v3(0, 0, CUBE.z)).x - pixel_of(v3(1, 0, CUBE.z)).x;
    assert_between(blot.deviation.x * sqrtf(12) / side, 0.85, 1.25);
    assert_between(blot.deviation.y * sqrtf(12) / side, 0.85, 1.25);
}

static void a_rough_floor_draws_it_out_towards_the_eye_and_keeps_its_light(void **state) {
    (void)state;
    Blot sharp = reflection_in(SET_MIRROR);
    Blot rough = reflection_in(SET_BRUSHED);
    assert_between(rough.deviation.y / sharp.deviation.y, 1.5, 4);
    assert_between(rough.deviation.x / sharp.deviation.x, 1, 1.5);
    assert_between(rough.amount / sharp.amount, 0.6, 1.2);
}

static void a_reflection_takes_the_place_of_the_sky(void **state) {
    (void)state;
    Image image = stage_shoot(stage, level_camera(SET_MIRROR, EYE), WIDTH, HEIGHT);
    Vec2 at = pixel_of(v3(CUBE.x, -CUBE.y, CUBE.z));
    float in_cube = light_of(pixel_at(&image, (int)at.x, (int)at.y).b);
    float in_sky = light_of(pixel_at(&image, (int)at.x + 20, (int)at.y).b);
    assert_between(in_cube / in_sky, 0, 0.25);
}

static void from_straight_above_a_mirror_floor_shows_the_sky_even_in_one_pixel(void **state) {
    (void)state;
    RenderCamera above = camera_above(place_of(SET_MIRROR, v3(-4, 0, 5)), 2);
    for (int size = 1; size <= 3; size += 2) {
        Image image = stage_shoot(stage, above, size, size);
        assert_true(pixel_at(&image, 0, 0).b > pixel_at(&image, 0, 0).r + 10);
    }
}

static void a_clear_coat_mirrors_sharply_over_a_matt_base(void **state) {
    (void)state;
    Blot mirror = reflection_in(SET_MIRROR);
    Blot coat = reflection_in(SET_LACQUERED);

    /* Schlick's reflectance, at the angle at which the eye sees the image. */
    float cosine = (EYE.y + CUBE.y) / hypotf(EYE.y + CUBE.y, CUBE.z);
    float fresnel = 0.04f + 0.96f * powf(1 - cosine, 5);
    assert_between(coat.amount / mirror.amount / fresnel, 0.7, 1.4);
    assert_between(coat.deviation.y / mirror.deviation.y, 0.8, 1.3);
    assert_between(reflection_in(SET_MATT).amount / coat.amount, 0, 0.1);
}

static float red_in_car(void) {
    RenderCamera camera = level_camera(SET_CAR, v3(0, 0, 0));
    camera.subject_pose = (Pose){place_of(SET_CAR, v3(0, 0, 5)), glms_quat_identity()};
    camera.subject_bounds = box_around(v3(0, 0, 0), v3(1, 1, 1));
    Image image = stage_shoot(stage, camera, 16, 16);
    return redness(pixel_at(&image, 8, 7));
}

static void a_wall_behind_the_camera_shows_in_the_car_at_ultra_alone(void **state) {
    (void)state;
    Image image = stage_shoot(stage, level_camera(SET_MIRROR, EYE), WIDTH, HEIGHT);
    float wall = redness(pixel_at(&image, (int)pixel_of(CUBE).x, (int)pixel_of(CUBE).y));
    assert_between(red_in_car() / wall, 0, 0.05);

    RendererDesc ultra = TRACING;
    ultra.quality = QUALITY_ULTRA;
    configure(ultra);
    assert_between(red_in_car() / wall, 0.7, 1.2);
}

static void show(RenderChannel channel) {
    RendererDesc desc = TRACING;
    desc.channel = channel;
    configure(desc);
}

static Image shoot_road(RenderWorld *world) {
    return stage_shoot((Stage){stage.renderer, world}, camera_above(stage_spot(), 60), 16, 64);
}

static void rain_leaves_level_puddles_and_a_gloss_between_them(void **state) {
    (void)state;
    const int puddle_byte = 10;
    RenderWorld *wet = create_world(&wet_track);
    show(CHANNEL_ROUGHNESS);
    Image dry_roughness = shoot_road(stage.world);
    Image roughness = shoot_road(wet);
    show(CHANNEL_NORMAL);
    Image normals = shoot_road(wet);
    world_destroy(wet);

    int count = roughness.width * roughness.height;
    int flooded = 0;
    for (int i = 0; i < count; i++) {
        int x = i % roughness.width;
        int y = i / roughness.width;
        assert_true(pixel_at(&roughness, x, y).r < 0.85f * pixel_at(&dry_roughness, x, y).r);
        if (pixel_at(&roughness, x, y).r < puddle_byte) {
            flooded++;
            assert_in_range(pixel_at(&normals, x, y).r, 125, 130);
            assert_in_range(pixel_at(&normals, x, y).b, 125, 130);
        }
    }
    assert_between((float)flooded / (float)count, 0.1, 0.6);
}

static void the_road_is_dry_deep_under_a_roof_and_wet_beside_it(void **state) {
    (void)state;
    Shelter roof = {
        .middle = stage_spot(), .along = v3(0, 0, 1), .half_width_m = 20, .half_length_m = 100};
    Track roofed_track = wet_track;
    roofed_track.shelters = (Shelters){&roof, 1};
    show(CHANNEL_ROUGHNESS);
    Image dry = shoot_road(stage.world);
    RenderWorld *world = create_world(&roofed_track);
    Image under = shoot_road(world);
    world_destroy(world);

    roof.middle.x += 50;
    world = create_world(&roofed_track);
    Image beside = shoot_road(world);
    world_destroy(world);

    float dry_sum = 0;
    float under_sum = 0;
    float beside_sum = 0;
    int middle = dry.width / 2;
    for (int y = 0; y < dry.height; y++) {
        dry_sum += pixel_at(&dry, middle, y).r;
        under_sum += pixel_at(&under, middle, y).r;
        beside_sum += pixel_at(&beside, middle, y).r;
    }
    assert_between(under_sum / dry_sum, 0.95, 1.05);
    assert_between(beside_sum / dry_sum, 0, 0.7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reflection_in_a_mirror_floor_lands_where_geometry_says),
        cmocka_unit_test(a_rough_floor_draws_it_out_towards_the_eye_and_keeps_its_light),
        cmocka_unit_test(a_reflection_takes_the_place_of_the_sky),
        cmocka_unit_test(from_straight_above_a_mirror_floor_shows_the_sky_even_in_one_pixel),
        cmocka_unit_test(a_clear_coat_mirrors_sharply_over_a_matt_base),
        cmocka_unit_test(a_wall_behind_the_camera_shows_in_the_car_at_ultra_alone),
        cmocka_unit_test(rain_leaves_level_puddles_and_a_gloss_between_them),
        cmocka_unit_test(the_road_is_dry_deep_under_a_roof_and_wet_beside_it),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
