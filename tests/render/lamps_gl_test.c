#include "core/random.h"
#include "platform/window.h"
#include "render/lamps.h"
#include "render/plain_lamps.h"
#include "render/stage.h"

#define SIZE 49
#define MIDDLE 24
#define FLOOR_M 60.0f /* a white floor, high over the land */
#define ALBEDO 0.8f
#define EXPOSED_PER_LUX 0.05f
#define NIGHT v3(0.3f, -1, 0.2f)
#define FIXED_LAMPS (WORLD_MOST_FIXED_LAMPS + 100)

static const Vec3 FLOOR = {{0, FLOOR_M, 0}};
static const Vec3 OUTPOST = {{40, FLOOR_M, 40}}; /* where the track's own lamps shine */

static Stage stage;
static Track track;
static LampList list;

/* The box's own. The floor is a box too, whose scale takes this far out of sight. */
static Lamp carried = {.position = {{-100, 5, 0}}, .intensity_cd = {{0, 500, 0}}, .range_m = 40};

/* Two lamps shine on the outpost. All the others are out of sight, and outshine only the red one.
 */
static void give_lamps_to_track(void) {
    track = *stage_track();
    snprintf(track.name, sizeof track.name, "The stage");
    track.lamps = ARENA_ARRAY(test_arena(), Lamp, FIXED_LAMPS);
    track.lamp_count = FIXED_LAMPS;
    for (int i = 0; i < FIXED_LAMPS; i++) {
        track.lamps[i] =
            (Lamp){.position = v3(0, 900, -9000), .intensity_cd = v3(0, 0, 90), .range_m = 1};
    }
    Lamp lamp = {.position = v3_add_scaled(OUTPOST, V3_UP, 2), .range_m = 8};
    track.lamps[0] = track.lamps[FIXED_LAMPS - 1] = lamp;
    track.lamps[0].intensity_cd = v3(80, 0, 0);
    track.lamps[FIXED_LAMPS - 1].intensity_cd = v3(0, 100, 0);
}

static int open_stage(void **state) {
    stage_group_setup(state);
    give_lamps_to_track();
    ModelMaterial white = {.base_colour = v4(ALBEDO, ALBEDO, ALBEDO, 1), .roughness = 1};
    track.models = box_model(white);
    track.model_count = 1;
    track.models->lamps = &carried;
    track.models->lamp_count = 1;
    stage = stage_open(&(StageDesc){
        .renderer = {.quality = QUALITY_HIGH, .channel = CHANNEL_LIGHT, .lamps = true},
        .track = &track,
        .to_sun = NIGHT,
        .model = track.models,
    });
    Mat4 slab = glms_scale(glms_translate_make(v3(0, FLOOR_M - 2, 0)), v3(60, 1, 60));
    world_add_instance(stage.world,
                       &(InstanceDesc){.transform = slab, .material = MATERIAL_SCENERY});
    return 0;
}

static int close_stage(void **state) {
    stage_close(stage);
    return stage_group_teardown(state);
}

static float exposed_of(uint8_t level) {
    float shown = linear_of_srgb((float)level / UINT8_MAX);
    return shown / greater(1 - shown, 1e-3f);
}

static Vec3 exposed_at(const Image *image, int x, int y) {
    Colour pixel = pixel_at(image, x, y);
    return v3(exposed_of(pixel.r), exposed_of(pixel.g), exposed_of(pixel.b));
}

typedef struct {
    Image lit;
    Image unlit;
} Pair;

static Pair shoot_pair(RenderCamera camera) {
    Pair pair;
    world_set_lamps(stage.world, &(LampList){0});
    pair.unlit = stage_shoot(stage, camera, SIZE, SIZE);
    camera.take++;
    world_set_lamps(stage.world, &list);
    pair.lit = stage_shoot(stage, camera, SIZE, SIZE);
    return pair;
}

static Vec3 lux_at(const Pair *pair, int x, int y) {
    Vec3 added = v3_sub(exposed_at(&pair->lit, x, y), exposed_at(&pair->unlit, x, y));
    return v3_scale(added, 1 / (ALBEDO * EXPOSED_PER_LUX));
}

/* From above, with a metre to each pixel. */
static Pair shoot_lamp(Lamp lamp, float height_m) {
    lamp.position = v3_add_scaled(FLOOR, V3_UP, height_m);
    lamp.range_m = 400;
    list = (LampList){.all = {lamp}, .count = 1};
    return shoot_pair(camera_above(FLOOR, SIZE));
}

static void light_falls_as_the_square_of_distance(void **state) {
    (void)state;
    Lamp lamp = {.intensity_cd = v3(1000, 1000, 1000)};
    Pair low = shoot_lamp(lamp, 5);
    Pair high = shoot_lamp(lamp, 10);
    assert_near(lux_at(&low, MIDDLE, MIDDLE).y, 40, 2);
    assert_near(lux_at(&high, MIDDLE, MIDDLE).y, 10, 0.5);

    /* 1000 cd over 125 square metres, times a cosine of 0.894. */
    assert_near(lux_at(&high, MIDDLE + 5, MIDDLE).y, 7.16, 0.4);
}

static void a_spot_fades_between_its_cones(void **state) {
    (void)state;
    Lamp spot = {.direction = v3(0, -1, 0),
                 .intensity_cd = v3(3000, 3000, 3000),
                 .inner_rad = radians(20),
                 .outer_rad = radians(40)};
    Pair pair = shoot_lamp(spot, 10);

    /* At 16.7, 31 and 42 degrees. At the second, 18.92 lux is cut by the square of 0.527. */
    assert_near(lux_at(&pair, MIDDLE, MIDDLE + 3).y, 26.4, 1.3);
    assert_near(lux_at(&pair, MIDDLE, MIDDLE + 6).y, 18.92 * 0.277, 0.4);
    assert_near(lux_at(&pair, MIDDLE, MIDDLE + 9).y, 0, 0);
}

static Vec3 floor_seen_at(const RenderCamera *camera, int x, int y) {
    float per_pixel = 2 * tanf(camera->fov_rad / 2) / SIZE;
    Axes axes = axes_of(camera->pose.rotation);
    Vec3 sight = axes_to_world(
        &axes, v3((float)(MIDDLE - x) * per_pixel, (float)(MIDDLE - y) * per_pixel, 1));
    Vec3 eye = camera->pose.position;
    return v3_add_scaled(eye, sight, (FLOOR_M - eye.y) / sight.y);
}

/* Their short ranges keep their light steep, where a rough floor is nearly Lambert's. */
static void hang_random_lamps(void) {
    Random random = random_seeded(3, 0);
    list.count = 0;
    for (int i = 0; i < 200; i++) {
        Lamp lamp = {.position = v3(0, FLOOR_M + 6, 0), .direction = v3(0, -1, 0), .range_m = 8};
        lamp.position.x = random_between(&random, -30, 30);
        lamp.position.z = random_between(&random, -30, 30);
        lamp.intensity_cd.raw[i % 3] = random_between(&random, 500, 2000);
        lamp.outer_rad = i % 2 ? random_between(&random, 0.4f, 1) : 0;
        lamp_list_add(&list, &lamp);
    }
}

static void the_picture_is_that_of_a_plain_loop_over_all_lamps(void **state) {
    (void)state;
    hang_random_lamps();
    const Vec3 offsets[] = {v3(0, 12, -9), v3(-6, 30, 2)};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        RenderCamera camera = camera_looking(v3_add(FLOOR, offsets[i]), FLOOR);
        Pair pair = shoot_pair(camera);
        float total_lux = 0;
        for (int pixel = 0; pixel < SIZE * SIZE; pixel++) {
            int x = pixel % SIZE;
            int y = pixel / SIZE;
            Vec3 lux = plain_lux(list.all, list.count, floor_seen_at(&camera, x, y), V3_UP);
            assert_near(v3_distance(lux_at(&pair, x, y), lux), 0, 0.06 * v3_length(lux) + 0.4);
            total_lux += v3_length(lux);
        }
        assert_between(total_lux / (SIZE * SIZE), 5, 100);
    }
}

static void beyond_the_limit_the_dimmest_lamps_are_dropped(void **state) {
    (void)state;
    world_set_lamps(stage.world, &(LampList){0});
    Image image = stage_shoot(stage, camera_above(OUTPOST, SIZE), SIZE, SIZE);
    Vec3 added =
        v3_sub(exposed_at(&image, MIDDLE, MIDDLE), exposed_at(&image, MIDDLE + 12, MIDDLE));
    assert_near(added.y / (ALBEDO * EXPOSED_PER_LUX), 25, 1.5);
    assert_near(added.x, 0, 0.005);

    list.count = 0;
    for (int i = 1; i <= 2 * WORLD_MOST_MOVING_LAMPS; i++) {
        lamp_list_add(&list, &(Lamp){.intensity_cd = v3(i % 2 ? 1 : 2, 0, 0)});
    }
    assert_int_equal(list.count, WORLD_MOST_MOVING_LAMPS);
    for (int i = 0; i < list.count; i++) {
        assert_near(list.all[i].intensity_cd.x, 2, 0);
    }
}

static void a_loose_prop_carries_its_lamp(void **state) {
    (void)state;
    RenderCamera camera = camera_above(FLOOR, SIZE);
    world_set_lamps(stage.world, &(LampList){0});
    Pair pair = {.unlit = stage_shoot(stage, camera, SIZE, SIZE)};
    int box = stage_add(stage, v3(0, FLOOR_M, 500));

    Mat4 turned = glms_rotate_y(glms_translate_make(v3(0, FLOOR_M, -100)), PI / 2);
    world_move_instance(stage.world, box, turned, true);
    pair.lit = stage_shoot(stage, camera, SIZE, SIZE);
    assert_near(lux_at(&pair, MIDDLE, MIDDLE).y, 20, 1);
    world_move_instance(stage.world, box, glms_translate_make(v3(0, 900, -9000)), true);
}

static void lamps_are_counted_and_are_out_by_day(void **state) {
    (void)state;
    Lamp lamp = {.intensity_cd = v3(1000, 1000, 1000)};
    shoot_lamp(lamp, 5);
    assert_int_equal(renderer_stats(stage.renderer).lights, 2);

    world_set_time(stage.world, 0, V3_UP);
    Pair by_day = shoot_lamp(lamp, 5);
    assert_int_equal(renderer_stats(stage.renderer).lights, 1);
    assert_near(lux_at(&by_day, MIDDLE, MIDDLE).y, 0, 0);
    world_set_time(stage.world, 0, v3_unit(NIGHT));
}

static float glare_seen(Vec3 eye, Vec3 target) {
    Pair pair = shoot_pair(camera_looking(eye, target));
    float sum = 0;
    for (int pixel = 0; pixel < SIZE * SIZE; pixel++) {
        sum += lux_at(&pair, pixel % SIZE, pixel / SIZE).y;
    }
    return sum;
}

static void a_far_lamp_is_a_steady_point_unless_it_is_hidden(void **state) {
    (void)state;
    Vec3 place = v3(0, FLOOR_M + 5, 0);
    Lamp lamp = {.position = place, .intensity_cd = v3(1e5f, 1e5f, 1e5f), .range_m = 1, .glare = 1};
    list = (LampList){.all = {lamp}, .count = 1};

    /* A pixel is 2.4 m wide there. */
    Vec3 eye = v3_add(place, v3(0, 0, -100));
    float centred = glare_seen(eye, place);
    assert_between(centred, 5, INFINITY);
    assert_near(glare_seen(eye, v3_add(place, v3(1.2f, 1.2f, 0))) / centred, 1, 0.1);
    assert_near(glare_seen(v3_add(place, v3(0, -40, -20)), place), 0, 0);
}

/* Of a moonlit corner, beside a pool of light that fills most of the view. */
static float brightness_beside_pool(float lux) {
    Lamp spot = {.direction = v3(0, -1, 0),
                 .intensity_cd = glms_vec3_fill(lux * 100 * 100),
                 .inner_rad = radians(12),
                 .outer_rad = radians(13)};
    Pair pair = shoot_lamp(spot, 100);
    return brightness_near(&pair.lit, 2, 2, 2) / brightness_near(&pair.unlit, 2, 2, 2);
}

static void the_exposure_barely_moves_for_a_well_lit_road(void **state) {
    (void)state;
    RendererDesc desc = {.gl_loader = window_gl_function,
                         .quality = QUALITY_HIGH,
                         .antialias = ANTIALIAS_FXAA,
                         .lamps = true,
                         .auto_exposure = true};
    Error error;
    assert_succeeds(renderer_configure(stage.renderer, &desc, &error), &error);
    assert_between(brightness_beside_pool(40), 0.8, 1);
    assert_between(brightness_beside_pool(1000), 0.4, 0.76);
}

static void at_low_the_suns_pass_adds_the_same_lamplight(void **state) {
    (void)state;
    Error error;
    RendererDesc low = {.quality = QUALITY_LOW, .channel = CHANNEL_LIGHT, .lamps = true};
    assert_succeeds(renderer_configure(stage.renderer, &low, &error), &error);
    Pair pair = shoot_lamp((Lamp){.intensity_cd = v3(1000, 1000, 1000)}, 10);
    assert_near(lux_at(&pair, MIDDLE, MIDDLE).y, 10, 0.5);
    assert_near(lux_at(&pair, MIDDLE + 5, MIDDLE).y, 7.16, 0.4);
}

/* Each gives the middle of the floor its intensity times 5 / 29^1.5, in lux. */
static void hang_ring_of_lamps(int count, float intensity_cd) {
    list = (LampList){.count = count};
    for (int i = 0; i < count; i++) {
        Vec3 aside = v3_scale(v3_from_heading(2 * PI * (float)i / (float)count), 2);
        list.all[i] = (Lamp){.position = v3_add_scaled(v3_add(FLOOR, aside), V3_UP, 5),
                             .intensity_cd = glms_vec3_fill(intensity_cd),
                             .range_m = 400};
    }
}

/* From close by, pixels share the lamps out. */
static void at_low_every_pixel_has_the_light_of_all_its_lamps(void **state) {
    (void)state;
    const int count = 7;
    hang_ring_of_lamps(count, 100);
    Pair pair = shoot_pair(camera_above(FLOOR, 2));
    for (int corner = 0; corner < 4; corner++) {
        assert_near(lux_at(&pair, MIDDLE + corner % 2, MIDDLE + corner / 2).y, count * 3.2, 1.2);
    }
}

static int shown_under_ring(int count, float intensity_cd) {
    static int takes;
    hang_ring_of_lamps(count, intensity_cd);
    world_set_lamps(stage.world, &list);
    RenderCamera camera = camera_above(FLOOR, 2);
    camera.take = ++takes;
    Image image = stage_shoot(stage, camera, SIZE, SIZE);
    return pixel_at(&image, MIDDLE, MIDDLE).g;
}

/* Two lamps are a pixel's own, and are not shared. The last line shows what one lost would do. */
static void under_taa_lamps_that_are_shared_out_give_all_their_light(void **state) {
    (void)state;
    Error error;
    RendererDesc desc = {.quality = QUALITY_HIGH, .antialias = ANTIALIAS_TAA, .lamps = true};
    assert_succeeds(renderer_configure(stage.renderer, &desc, &error), &error);
    int of_two = shown_under_ring(2, 70);
    assert_near(shown_under_ring(7, 20), of_two, 1);
    assert_between(of_two - shown_under_ring(6, 20), 3, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_falls_as_the_square_of_distance),
        cmocka_unit_test(a_spot_fades_between_its_cones),
        cmocka_unit_test(the_picture_is_that_of_a_plain_loop_over_all_lamps),
        cmocka_unit_test(beyond_the_limit_the_dimmest_lamps_are_dropped),
        cmocka_unit_test(a_loose_prop_carries_its_lamp),
        cmocka_unit_test(lamps_are_counted_and_are_out_by_day),
        cmocka_unit_test(a_far_lamp_is_a_steady_point_unless_it_is_hidden),
        cmocka_unit_test(the_exposure_barely_moves_for_a_well_lit_road),
        cmocka_unit_test(at_low_the_suns_pass_adds_the_same_lamplight),
        cmocka_unit_test(at_low_every_pixel_has_the_light_of_all_its_lamps),
        cmocka_unit_test(under_taa_lamps_that_are_shared_out_give_all_their_light),
    };
    return cmocka_run_group_tests(tests, open_stage, close_stage);
}
