#include "render/stage.h"

#define SIZE (2 * MIDDLE)
#define MIDDLE 32
#define VIEW_M 8.0f
#define PIXELS_PER_M ((int)(SIZE / VIEW_M))

#define assert_colour(pixel, red, green, blue)                                                     \
    (assert_near((pixel).r, red, 2.5), assert_near((pixel).g, green, 2.5),                         \
     assert_near((pixel).b, blue, 2.5))

/* In sRGB, linear 0.05, 0.2 and 0.5 are 63, 124 and 188. */
static const ModelMaterial SAMPLE = {
    .base_colour = {{0.5f, 0.2f, 0.05f, 1}},
    .emissive = {{0.05f, 0.5f, 0.2f}},
    .roughness = 0.2f,
    .metalness = 0.8f,
};

static Stage open_channel(RenderChannel channel, const Model *model) {
    return stage_open(
        &(StageDesc){.renderer = {.quality = QUALITY_MEDIUM, .channel = channel}, .model = model});
}

static Image shoot_from_above(Stage stage) {
    return stage_shoot(stage, camera_above(stage_spot(), VIEW_M), SIZE, SIZE);
}

static Image picture_of_box(RenderChannel channel, const Model *model) {
    Stage stage = open_channel(channel, model);
    stage_add(stage, stage_spot());
    Image image = shoot_from_above(stage);
    stage_close(stage);
    return image;
}

static void channels_show_the_material(void **state) {
    (void)state;
    static const struct {
        RenderChannel channel;
        Colour expected;
    } CASES[] = {
        {CHANNEL_BASE_COLOUR, {188, 124, 63, 255}}, {CHANNEL_ROUGHNESS, {51, 51, 51, 255}},
        {CHANNEL_METALNESS, {204, 204, 204, 255}},  {CHANNEL_EMISSIVE, {63, 188, 124, 255}},
        {CHANNEL_MATERIAL, {0, 255, 255, 255}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Image image = picture_of_box(CASES[i].channel, box_model(SAMPLE));
        Colour expected = CASES[i].expected;
        assert_colour(pixel_at(&image, MIDDLE, MIDDLE), expected.r, expected.g, expected.b);
    }
}

static void a_buried_lamp_does_not_glow_through_the_ground(void **state) {
    (void)state;
    Stage stage = open_channel(CHANNEL_EMISSIVE, box_model(SAMPLE));
    stage_add(stage, v3_add(stage_spot(), v3(0, -3, 0)));
    Image image = shoot_from_above(stage);
    stage_close(stage);
    assert_colour(pixel_at(&image, MIDDLE, MIDDLE), 0, 0, 0);
}

static void normals_are_the_worlds_even_on_a_mirrored_node(void **state) {
    (void)state;
    Model *model = box_model(SAMPLE);
    model->nodes[0].to_model = glms_scale_make(v3(-1, 1, 1));
    Vec3 centre = v3_add(stage_spot(), v3(0, 11, 0));
    Stage stage = open_channel(CHANNEL_NORMAL, model);
    stage_add(stage, v3_sub(centre, V3_UP));

    Vec3 normals[] = {v3(1, 0, 0), v3(0, 0, -1), v3(0, 1, 0), v3(0, -1, 0)};
    for (int i = 0; i < COUNT_OF(normals); i++) {
        Vec3 eye = v3_add_scaled(centre, normals[i], 5);
        Image image = stage_shoot(stage, camera_looking(eye, centre), SIZE, SIZE);
        Vec3 shown = glms_vec3_adds(v3_scale(normals[i], 127.5f), 127.5f);
        assert_colour(pixel_at(&image, MIDDLE, MIDDLE), shown.x, shown.y, shown.z);
    }
    stage_close(stage);
}

/* The image's top is +Z and its right is -X. */
static void a_normal_map_leans_the_normal(void **state) {
    (void)state;
    uint8_t right_and_up[] = {189, 209, 209, 255}; /* 0.48, 0.64, 0.64 */
    ModelMaterial material = SAMPLE;
    const char *path = scratch_path("normal.png");
    Error error;
    assert_succeeds(image_save_png(&(Image){right_and_up, 1, 1}, path, &error) &&
                        image_load_packed(test_arena(), path,
                                          &material.packed_images[MATERIAL_IMAGE_NORMAL], &error),
                    &error);
    Image image = picture_of_box(CHANNEL_NORMAL, box_model(material));
    assert_colour(pixel_at(&image, MIDDLE, MIDDLE), 67, 207, 207);
}

static void the_ground_is_occluded_beside_a_box(void **state) {
    (void)state;
    RenderCamera camera = camera_above(stage_spot(), VIEW_M);
    camera.pose.position.y = 10; /* it fades with distance */
    Stage stage = open_channel(CHANNEL_OCCLUSION, NULL);
    stage_add(stage, stage_spot());
    Image image = stage_shoot(stage, camera, SIZE, SIZE);
    stage_close(stage);

    float open = brightness_near(&image, MIDDLE + 3 * PIXELS_PER_M, MIDDLE, 2);
    assert_between(open, 190, 255);
    assert_between(brightness_near(&image, MIDDLE + PIXELS_PER_M + 1, MIDDLE, 1) / open, 0.3, 0.9);
    assert_colour(pixel_at(&image, MIDDLE, MIDDLE), 255, 255, 255);
}

static void depth_darkens_by_a_quarter_for_each_power_of_ten(void **state) {
    (void)state;
    Vec3 top = v3_add(stage_spot(), v3(0, 2, 0));
    Stage stage = open_channel(CHANNEL_DEPTH, NULL);
    stage_add(stage, stage_spot());
    for (int power = 1; power <= 2; power++) {
        RenderCamera camera =
            camera_looking(v3_add_scaled(top, V3_UP, powf(10, (float)power)), top);
        camera.fov_rad = radians(5);
        Image image = stage_shoot(stage, camera, SIZE, SIZE);
        assert_near(pixel_at(&image, MIDDLE, MIDDLE).r, 255 * (1 - power / 4.0), 1);
    }
    stage_close(stage);
}

/* 0.25 m is a 32nd of the view, which the channel shows as a quarter of its range. */
static void velocity_is_of_both_instance_and_camera(void **state) {
    (void)state;
    Stage stage = open_channel(CHANNEL_VELOCITY, NULL);
    int box = stage_add(stage, stage_spot());
    Mat4 moved = glms_translate_make(v3_add(stage_spot(), v3(-0.25f, 0, 0)));

    world_move_instance(stage.world, box, moved, false);
    Image image = shoot_from_above(stage);
    assert_colour(pixel_at(&image, MIDDLE, MIDDLE), 191, 128, 128);
    assert_colour(pixel_at(&image, 2, 2), 128, 128, 128);

    world_move_instance(stage.world, box, glms_translate_make(stage_spot()), true);
    RenderCamera ahead = camera_above(v3_add(stage_spot(), v3(0, 0, 0.25f)), VIEW_M);
    image = stage_shoot(stage, ahead, SIZE, SIZE);
    assert_colour(pixel_at(&image, MIDDLE, MIDDLE), 128, 64, 128);
    assert_colour(pixel_at(&image, 2, 2), 128, 64, 128);
    stage_close(stage);
}

static void a_collision_node_is_not_drawn(void **state) {
    (void)state;
    Model *model = box_model(SAMPLE);
    model->nodes[0].collision = true;
    Image image = picture_of_box(CHANNEL_MATERIAL, model);
    assert_int_equal(count_material(&image, MATERIAL_ROAD), SIZE * SIZE);
}

static void a_ghost_covers_half_its_pixels(void **state) {
    (void)state;
    Stage stage = open_channel(CHANNEL_MATERIAL, NULL);
    world_set_ghostly(stage.world, stage_add(stage, stage_spot()), true);
    Image image = shoot_from_above(stage);
    stage_close(stage);
    assert_int_equal(count_material(&image, MATERIAL_SCENERY), 2 * PIXELS_PER_M * PIXELS_PER_M);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(channels_show_the_material),
        cmocka_unit_test(a_buried_lamp_does_not_glow_through_the_ground),
        cmocka_unit_test(normals_are_the_worlds_even_on_a_mirrored_node),
        cmocka_unit_test(a_normal_map_leans_the_normal),
        cmocka_unit_test(the_ground_is_occluded_beside_a_box),
        cmocka_unit_test(depth_darkens_by_a_quarter_for_each_power_of_ten),
        cmocka_unit_test(velocity_is_of_both_instance_and_camera),
        cmocka_unit_test(a_collision_node_is_not_drawn),
        cmocka_unit_test(a_ghost_covers_half_its_pixels),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
