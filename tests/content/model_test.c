#include "content/model.h"
#include "core/file.h"
#include "support/testing.h"

/* One triangle, in a node that is moved 1 m along X inside one that is doubled and raised 5 m. */
static const char *write_model(const char *image_uri) {
    const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    Error error;
    assert_succeeds(file_write(scratch_path("corners.bin"), corners, sizeof corners, &error),
                    &error);
    return scratch_file(
        "sign.gltf",
        arena_printf(
            test_arena(),
            "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}],"
            "\"nodes\": [{\"name\": \"post\", \"translation\": [0, 5, 0], \"scale\": [2, 2, 2],"
            "\"children\": [1]}, {\"name\": \"plate\", \"translation\": [1, 0, 0], \"mesh\": 0}],"
            "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}, \"material\": "
            "0}]}],"
            "\"materials\": [{\"pbrMetallicRoughness\": {\"roughnessFactor\": 0.25,"
            "\"baseColorTexture\": {\"index\": 0}}}],"
            "\"textures\": [{\"source\": 0}], \"images\": [{\"uri\": \"%s\"}],"
            "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3,"
            "\"type\": \"VEC3\"}], \"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}],"
            "\"buffers\": [{\"uri\": \"corners.bin\", \"byteLength\": 36}]}",
            image_uri));
}

static void nodes_are_placed_through_their_parents_and_materials_are_read(void **state) {
    (void)state;
    uint8_t orange[] = {255, 128, 0, 255};
    Model model = {0};
    Error error;
    assert_succeeds(image_save_png(&(Image){orange, 1, 1}, scratch_path("paint.png"), &error),
                    &error);
    assert_succeeds(model_load(test_arena(), write_model(".\\\\paint.png"), &model, &error),
                    &error);
    assert_near(v3_distance(model.bounds.low, v3(2, 5, 0)), 0, 1e-5);
    assert_near(v3_distance(model.bounds.high, v3(4, 7, 0)), 0, 1e-5);
    assert_true(model_node_within(&model, model_find_node(&model, "Plate"),
                                  model_find_node(&model, "post")));

    const ModelMaterial *material = &model.materials[model.meshes[0].material];
    assert_near(material->roughness, 0.25, 0);
    assert_memory_equal(material->base_colour_image.pixels, orange, sizeof orange);
}

static void a_missing_texture_is_named(void **state) {
    (void)state;
    Model model;
    Error error;
    assert_false(model_load(test_arena(), write_model("lost.png"), &model, &error));
    assert_contains(error.message, "sign.gltf");
    assert_contains(error.message, "lost.png: cannot be read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_are_placed_through_their_parents_and_materials_are_read),
        cmocka_unit_test(a_missing_texture_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
