#include "render/stage.h"

#include "render/effects/puffs.h"
#include "render/lamps.h"

/* Odd, so that the small pictures do not fit it exactly. */
#define SIZE 65
#define MIDDLE (SIZE / 2)
#define VIEW_M 16.0f
#define NIGHT v3(0, -1, 0.2f)
#define FAR_OFF v3(0, -100, 0)
#define HIGH_UP_M 300.0f /* where there is nothing but air */

/* All the tests share these. The box is 2 m each way. */
static Stage stage;
static int box;

static int open_night(void **state) {
    stage_group_setup(state);
    RendererDesc desc = {.quality = QUALITY_HIGH,
                         .channel = CHANNEL_LIGHT,
                         .particles = true,
                         .lamps = true,
                         .lamp_shadows = true,
                         .beams = true};
    stage = stage_open(&(StageDesc){.renderer = desc, .to_sun = NIGHT});
    box = world_add_instance(stage.world, &(InstanceDesc){.transform = glms_translate_make(FAR_OFF),
                                                          .material = MATERIAL_BODY});
    return 0;
}

static void the_driver_has_not_complained(void **state) {
    (void)state;
    stage_close(stage);
}

static Vec3 by_spot(float x_m, float y_m, float z_m) {
    return v3_add(stage_spot(), v3(x_m, y_m, z_m));
}

static void put_box(Vec3 place) {
    world_move_instance(stage.world, box, glms_translate_make(place), true);
}

static Lamp spot_at(Vec3 place, Vec3 target, float intensity_cd, float outer_deg) {
    return (Lamp){.position = place,
                  .direction = v3_unit(v3_sub(target, place)),
                  .intensity_cd = glms_vec3_fill(intensity_cd),
                  .range_m = 100,
                  .inner_rad = radians(0.8f * outer_deg),
                  .outer_rad = radians(outer_deg),
                  .id = 1};
}

/* Each picture is a cut. `lamp` may be null. */
static Image shoot(RenderCamera camera, const Lamp *lamp) {
    static LampList list;
    static int takes;
    list.count = 0;
    if (lamp) {
        lamp_list_add(&list, lamp);
    }
    world_set_lamps(stage.world, &list);
    camera.take = ++takes;
    return stage_shoot(stage, camera, SIZE, SIZE);
}

/* Undoes what CHANNEL_LIGHT does. */
static float light_of(uint8_t shown) {
    float share = linear_of_srgb((float)shown / UINT8_MAX);
    return share / greater(1 - share, 1e-3f);
}

static float red_gained(const Image *lit, const Image *dark, int x, int y) {
    return light_of(pixel_at(lit, x, y).r) - light_of(pixel_at(dark, x, y).r);
}

/* From above, +X is to the left. */
static int column_of(float x_m) {
    return (int)(SIZE * (0.5f - x_m / VIEW_M));
}

/* The lamp is 6 m up at X = -6. The box's top is 2 m up, so its shadow is 6 / (6 - 2) times as far
 * from the lamp's foot as it is, and that many times as wide. */
static void a_shadow_lies_where_geometry_says_and_follows_its_caster(void **state) {
    (void)state;
    const float margin_m = 0.3f;
    RenderCamera camera = camera_above(stage_spot(), VIEW_M);
    Lamp lamp = spot_at(by_spot(-6, 6, 0), by_spot(2, 0, 0), 6000, 50);
    put_box(FAR_OFF);
    Image dark = shoot(camera, NULL);
    Image open = shoot(camera, &lamp);

    for (int box_x_m = -2; box_x_m <= 1; box_x_m += 3) {
        put_box(by_spot((float)box_x_m, 0, 0));
        Image shaded = shoot(camera, &lamp);
        float end_m = -6 + 1.5f * ((float)box_x_m + 1 + 6);
        const struct {
            float x_m, z_m, lit;
        } spots[] = {
            {end_m - margin_m, 0, 0},
            {end_m + margin_m, 0, 1},
            {end_m - margin_m, 1.5f - 1.5f * margin_m, 0},
            {end_m - margin_m, 1.5f + margin_m, 1},
            {(float)box_x_m - 2, 0, 1},
        };
        for (int i = 0; i < COUNT_OF(spots); i++) {
            int x = column_of(spots[i].x_m);
            int y = column_of(spots[i].z_m);
            assert_near(red_gained(&shaded, &dark, x, y) / red_gained(&open, &dark, x, y),
                        spots[i].lit, 0.15);
        }
    }
}

/* The camera is level, and 20 m from the beam's lamp. */
static RenderCamera camera_up_high(Vec3 from_lamp) {
    Vec3 lamp = by_spot(0, HIGH_UP_M, 0);
    return camera_looking(v3_add_scaled(lamp, from_lamp, 20), lamp);
}

static Lamp beam_along_x(void) {
    return spot_at(by_spot(0, HIGH_UP_M, 0), by_spot(1, HIGH_UP_M, 0), 200000, 20);
}

/* Seen from -Z, where the picture spans 2 * 20 * tan(30 degrees). */
static int pixels_of(float length_m) {
    return (int)lroundf(length_m * SIZE / 23.1f);
}

static void a_beam_fills_its_cone_alone_and_thins_along_it(void **state) {
    (void)state;
    put_box(FAR_OFF);
    RenderCamera camera = camera_up_high(v3(0, 0, -1));
    Lamp lamp = beam_along_x();

    /* At 10 m the cone is 3.6 m in radius. Several places even out the air's wisps. */
    const int places = 6;
    float near = 0;
    float far = 0;
    float aside = 0;
    Image dark = shoot(camera, NULL);
    for (int i = 0; i < places; i++) {
        lamp.position.z += 7;
        camera.pose.position.z += 7;
        Image lit = shoot(camera, &lamp);
        near += red_gained(&lit, &dark, MIDDLE - pixels_of(5), MIDDLE);
        far += red_gained(&lit, &dark, MIDDLE - pixels_of(10), MIDDLE);
        aside += red_gained(&lit, &dark, MIDDLE - pixels_of(10), MIDDLE - pixels_of(2.4f));
        assert_near(red_gained(&lit, &dark, MIDDLE - pixels_of(10), MIDDLE - pixels_of(6)), 0,
                    1e-3);
        assert_near(red_gained(&lit, &dark, MIDDLE + pixels_of(4), MIDDLE), 0, 1e-3);
    }

    /* Light falls as the square of the distance, and the path across grows with it: that makes 2.
     * Fading towards the end of its 50 m makes it (45 / 40) squared times more. */
    assert_between(near / (float)places, 0.01, 1);
    assert_between(near / far, 1.6, 3.4);
    assert_between(aside / far, 0.05, 0.7);
}

/* Beams are dimmed over cars, and under the sky the G-buffer keeps what was last drawn there. */
static void a_car_leaves_no_shape_in_a_beam_against_the_sky(void **state) {
    (void)state;
    RenderCamera camera = camera_up_high(v3(0, 0, -1));
    Lamp lamp = beam_along_x();
    put_box(FAR_OFF);
    shoot(camera_above(stage_spot(), VIEW_M), NULL);
    Image before = shoot(camera, &lamp);
    put_box(by_spot(4, HIGH_UP_M - 1, 0));
    shoot(camera, &lamp);
    put_box(FAR_OFF);
    Image after = shoot(camera, &lamp);
    assert_memory_equal(after.pixels, before.pixels, image_texel_count(&after) * IMAGE_CHANNELS);
}

static void a_beam_is_hidden_by_what_is_in_front_and_cut_by_what_is_in_it(void **state) {
    (void)state;
    RenderCamera camera = camera_up_high(v3(0, 0, -1));
    Lamp lamp = beam_along_x();
    int x = MIDDLE - pixels_of(8);
    const Vec3 boxes[] = {FAR_OFF, by_spot(4, HIGH_UP_M - 1, -10), by_spot(3, HIGH_UP_M - 1, 0)};
    float glows[COUNT_OF(boxes)];
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        put_box(boxes[i]);
        Image dark = shoot(camera, NULL);
        Image lit = shoot(camera, &lamp);
        glows[i] = red_gained(&lit, &dark, x, MIDDLE);
    }
    assert_between(glows[0], 0.005, 1);
    assert_near(glows[1] / glows[0], 0, 0.1);
    assert_near(glows[2] / glows[0], 0, 0.1);
}

/* From ahead the eye is inside the beam. */
static void a_beam_is_brighter_from_ahead_than_from_behind(void **state) {
    (void)state;
    put_box(FAR_OFF);
    Lamp lamp = beam_along_x();
    float glows[2];
    for (int i = 0; i < COUNT_OF(glows); i++) {
        RenderCamera camera = camera_up_high(v3(i == 0 ? 1 : -1, 0, 0));
        Image dark = shoot(camera, NULL);
        Image lit = shoot(camera, &lamp);
        glows[i] = red_gained(&lit, &dark, MIDDLE, MIDDLE);
    }
    assert_between(glows[1], 0.002, 1);
    assert_between(glows[0] / glows[1], 2, 100);
}

static void a_red_lamp_turns_the_dust_beside_it_red(void **state) {
    (void)state;
    uint8_t pixel[] = {128, 128, 128, 255};
    SpriteAtlas atlas = {scratch_path("dust.png"), 1, 1};
    Error error;
    assert_succeeds(image_save_png(&(Image){pixel, 1, 1}, atlas.path, &error) &&
                        world_load_puff_atlas(stage.world, &atlas, &error),
                    &error);
    static PuffList puffs = {.count = 2};
    for (int i = 0; i < puffs.count; i++) {
        puffs.all[i] = (Puff){.centre = by_spot(i == 0 ? 5 : -5, 20, 0),
                              .radius_m = 1,
                              .colour = v3(0.5f, 0.5f, 0.5f),
                              .thickness = 3};
    }
    world_show_puffs(stage.world, &puffs);
    Lamp lamp = {.position = by_spot(5, 20, 2), .intensity_cd = v3(200, 0, 0), .range_m = 6};
    Image dark = shoot(camera_above(stage_spot(), VIEW_M), NULL);
    Image lit = shoot(camera_above(stage_spot(), VIEW_M), &lamp);
    puffs.count = 0;

    assert_between(red_gained(&lit, &dark, column_of(5), MIDDLE), 0.05, 1);
    assert_int_equal(pixel_at(&lit, column_of(5), MIDDLE).g,
                     pixel_at(&dark, column_of(5), MIDDLE).g);
    assert_near(red_gained(&lit, &dark, column_of(-5), MIDDLE), 0, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shadow_lies_where_geometry_says_and_follows_its_caster),
        cmocka_unit_test(a_beam_fills_its_cone_alone_and_thins_along_it),
        cmocka_unit_test(a_car_leaves_no_shape_in_a_beam_against_the_sky),
        cmocka_unit_test(a_beam_is_hidden_by_what_is_in_front_and_cut_by_what_is_in_it),
        cmocka_unit_test(a_beam_is_brighter_from_ahead_than_from_behind),
        cmocka_unit_test(a_red_lamp_turns_the_dust_beside_it_red),
        cmocka_unit_test(the_driver_has_not_complained),
    };
    return cmocka_run_group_tests(tests, open_night, stage_group_teardown);
}
