#include "content/model.h"
#include "core/file.h"
#include "support/testing.h"

/* One triangle, in a node that is moved 1 m along X inside one that is doubled and raised 5 m. */
static const char *write_model(const char *image_uri, const char *material_keys) {
    const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    Error error;
    assert_succeeds(file_write(scratch_path("corners.bin"), corners, sizeof corners, &error),
                    &error);
    return scratch_file(
        "sign.gltf",
        arena_printf(
            test_arena(),
            "{\"asset\": {\"version\": \"2.0\"}, "
            "\"extensionsUsed\": [\"KHR_materials_clearcoat\"], \"scene\": 0, \"scenes\": "
            "[{\"nodes\": [0]}],"
            "\"nodes\": [{\"name\": \"post\", \"translation\": [0, 5, 0], \"scale\": [2, 2, 2],"
            "\"children\": [1]}, {\"name\": \"plate\", \"translation\": [1, 0, 0], \"mesh\": 0}],"
            "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}, \"material\": "
            "0}]}],"
            "\"materials\": [{%s\"pbrMetallicRoughness\": {\"roughnessFactor\": 0.25,"
            "\"baseColorTexture\": {\"index\": 0}}}],"
            "\"textures\": [{\"source\": 0}], \"images\": [{\"uri\": \"%s\"}],"
            "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3,"
            "\"type\": \"VEC3\"}], \"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}],"
            "\"buffers\": [{\"uri\": \"corners.bin\", \"byteLength\": 36}]}",
            material_keys, image_uri));
}

static ModelMaterial material_of(const char *image_uri, const char *material_keys) {
    Model model;
    Error error;
    assert_succeeds(model_load(test_arena(), write_model(image_uri, material_keys), &model, &error),
                    &error);
    return model.materials[model.meshes[0].material];
}

static void write_image(const char *name) {
    uint8_t orange[] = {255, 128, 0, 255};
    Error error;
    assert_succeeds(image_save_png(&(Image){orange, 1, 1}, scratch_file(name, ""), &error), &error);
}

static void nodes_are_placed_through_their_parents_and_materials_are_read(void **state) {
    (void)state;
    Model model = {0};
    Error error;
    write_image("paint.png");
    assert_succeeds(model_load(test_arena(), write_model("paint.png", ""), &model, &error), &error);
    assert_near(v3_distance(model.bounds.low, v3(2, 5, 0)), 0, 1e-5);
    assert_near(v3_distance(model.bounds.high, v3(4, 7, 0)), 0, 1e-5);
    assert_true(model_node_within(&model, model_find_node(&model, "Plate"),
                                  model_find_node(&model, "post")));

    const ModelMaterial *material = &model.materials[model.meshes[0].material];
    assert_near(material->roughness, 0.25, 0);
    assert_near(material->alpha_cutoff, 0, 0);
    assert_null(material->packed_images[MATERIAL_IMAGE_OCCLUSION].bytes);
}

static void images_are_found_however_their_paths_are_written(void **state) {
    (void)state;
    write_image("maps/wet paint.png");
    write_image("maps/100%25.png");
    write_image("beside.png");
    const char *const uris[] = {"maps/wet paint.png", "maps/wet%20paint.png",
                                ".\\\\maps\\\\wet%20paint.png", "maps/100%25.png",
                                "C:\\\\Art\\\\beside.png"};
    for (int i = 0; i < COUNT_OF(uris); i++) {
        ModelMaterial material = material_of(uris[i], "");
        assert_null(material.missing_images[MATERIAL_IMAGE_BASE_COLOUR]);
        assert_int_equal(material.packed_images[MATERIAL_IMAGE_BASE_COLOUR].width, 1);
    }
}

static void a_mask_and_an_occlusion_image_are_read(void **state) {
    (void)state;
    write_image("leaf.png");
    ModelMaterial material =
        material_of("leaf.png", "\"alphaMode\": \"MASK\", \"alphaCutoff\": 0.25,"
                                "\"occlusionTexture\": {\"index\": 0},");
    assert_near(material.alpha_cutoff, 0.25, 0);
    assert_non_null(material.packed_images[MATERIAL_IMAGE_OCCLUSION].bytes);
}

static void blending_an_image_with_holes_makes_a_cut_out_and_no_glass(void **state) {
    (void)state;
    write_image("leaf.png");
    ModelMaterial material = material_of("leaf.png", "\"alphaMode\": \"BLEND\",");
    assert_false(material.glass);
    assert_near(material.alpha_cutoff, 0.5, 0);
}

static void a_clear_coat_is_read(void **state) {
    (void)state;
    write_image("paint.png");
    const char *coat = "\"extensions\": {\"KHR_materials_clearcoat\": {\"clearcoatFactor\": 0.5}},";
    assert_near(material_of("paint.png", "").clear_coat, 0, 0);
    assert_near(material_of("paint.png", coat).clear_coat, 0.5, 0);
}

static void a_missing_texture_is_named_and_shows_as_magenta(void **state) {
    (void)state;
    ModelMaterial material = material_of("lost.png", "");
    assert_contains(material.missing_images[MATERIAL_IMAGE_BASE_COLOUR], "sign.gltf");
    assert_contains(material.missing_images[MATERIAL_IMAGE_BASE_COLOUR], "lost.png is missing");
    const uint8_t magenta[] = {255, 0, 255, 255};
    assert_memory_equal(material.base_colour_image.pixels, magenta, sizeof magenta);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_are_placed_through_their_parents_and_materials_are_read),
        cmocka_unit_test(images_are_found_however_their_paths_are_written),
        cmocka_unit_test(a_mask_and_an_occlusion_image_are_read),
        cmocka_unit_test(blending_an_image_with_holes_makes_a_cut_out_and_no_glass),
        cmocka_unit_test(a_clear_coat_is_read),
        cmocka_unit_test(a_missing_texture_is_named_and_shows_as_magenta),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
