/* glTF, as exporters write it. */

#include "content/model_roles.h"
#include "core/file.h"
#include "support/sheet.h"
#include "support/testing.h"

#include <string.h>

#define COLOURED "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}"
#define ORANGE 0xFF8000FF

static const char PIXEL_URI[] = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ"
                                "AAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";

static ModelMaterial material_of(const char *image_uri, const char *members) {
    Model model = sheet_load(&(Sheet){.images = {image_uri}, .material = members});
    return *first_material(&model);
}

static const ModelVertex *vertex_at(const Model *model, float x, float y) {
    const ModelVertex *vertex = model->meshes[0].vertices;
    while (vertex->position.x != x || vertex->position.y != y) {
        assert_true(++vertex < model->meshes[0].vertices + model->meshes[0].vertex_count);
    }
    return vertex;
}

static void assert_uv(const Model *model, Vec2 place, Vec2 uv) {
    assert_near(glms_vec2_distance(vertex_at(model, place.x, place.y)->uv, uv), 0, 1e-5);
}

static void nodes_are_placed_through_their_parents_and_share_their_mesh(void **state) {
    (void)state;
    Model model = sheet_load(&(Sheet){
        .nodes =
            "{'name': 'post', 'translation': [0, 5, 0], 'scale': [2, 2, 2], 'children': [1, 2]},"
            "{'name': 'plate', 'translation': [1, 0, 0], 'mesh': 0},"
            "{'scale': [-1, 1, 1], 'mesh': 0}"});
    assert_near(v3_distance(model.bounds.low, v3(-2, 5, 0)), 0, 1e-5);
    assert_near(v3_distance(model.bounds.high, v3(4, 7, 0)), 0, 1e-5);
    assert_int_equal(model.mesh_count, 1);
    assert_int_equal(model_triangle_count(&model), 4);
    assert_true(model_node_within(&model, model_find_node(&model, "Plate"),
                                  model_find_node(&model, "post")));
}

static void a_byte_order_mark_and_windows_line_ends_change_nothing(void **state) {
    (void)state;
    char *clean;
    Error error;
    assert_succeeds(file_read_text(test_arena(), sheet_write(&(Sheet){0}), &clean, &error), &error);
    const char *text = "\xEF\xBB\xBF";
    for (const char *line = strtok(clean, "\n"); line; line = strtok(NULL, "\n")) {
        text = arena_printf(test_arena(), "%s%s\r\n", text, line);
    }
    Model model = model_at(scratch_file("NOTEPAD.GLTF", text));
    assert_int_equal(model_triangle_count(&model), 2);
}

static void images_are_found_however_their_paths_are_written(void **state) {
    (void)state;
    const char *const files[] = {"maps/wet paint.png", "maps/100%25.png", "beside.png",
                                 "Textures/packed.png"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        halves_write(files[i], ORANGE, ORANGE);
    }
    const char *const uris[] = {PIXEL_URI,
                                "maps/wet paint.png",
                                "maps/wet%20paint.png",
                                ".\\\\maps\\\\wet%20paint.png",
                                "maps/100%25.png",
                                "MAPS/Wet Paint.PNG",
                                "C:\\\\Art\\\\beside.png",
                                "file:///D:/Art/Jobs/Old/Truck/maps/wet%20paint.png",
                                "packed.png",
                                "beside.psd"};
    for (int i = 0; i < COUNT_OF(uris); i++) {
        ModelMaterial material = material_of(uris[i], COLOURED);
        assert_null(material.missing_images[MATERIAL_IMAGE_BASE_COLOUR]);
        assert_int_equal(material.packed_images[MATERIAL_IMAGE_BASE_COLOUR].width, i == 0 ? 1 : 16);
    }
    Model model = sheet_load(&(Sheet){.buffer = ".\\\\she%65t.bin"});
    assert_int_equal(model_triangle_count(&model), 2);
}

static void an_image_that_is_missing_or_foreign_is_named_and_shows_as_magenta(void **state) {
    (void)state;
    scratch_file("new.webp", "RIFF....WEBPVP8 ");
    const char *const cases[][2] = {{"lost.png", "lost.png is missing"},
                                    {"new.webp", "new.webp is WebP; save it as PNG"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ModelMaterial material = material_of(cases[i][0], COLOURED);
        assert_contains(material.missing_images[MATERIAL_IMAGE_BASE_COLOUR], "sheet.gltf");
        assert_contains(material.missing_images[MATERIAL_IMAGE_BASE_COLOUR], cases[i][1]);
        const uint8_t magenta[] = {255, 0, 255, 255};
        assert_memory_equal(material.base_colour_image.pixels, magenta, sizeof magenta);
    }
}

static void a_materials_factors_and_extensions_are_read(void **state) {
    (void)state;
    halves_write("paint.png", ORANGE, ORANGE);
    Model model = sheet_load(&(Sheet){
        .images = {"paint.png"},
        .sampler = "'magFilter': 9728, 'wrapS': 33071, 'wrapT': 33648",
        .material = "'name': 'lens', 'pbrMetallicRoughness': {'roughnessFactor': 0.25},"
                    "'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'occlusionTexture': {'index': 0},"
                    "'normalTexture': {'index': 0, 'scale': 0.25}, 'emissiveTexture': {'index': 0},"
                    "'emissiveFactor': [1, 0.5, 0], 'extensions': {"
                    "'KHR_materials_clearcoat': {'clearcoatFactor': 0.5},"
                    "'KHR_materials_emissive_strength': {'emissiveStrength': 4}}"});
    const ModelMaterial *material = first_material(&model);
    assert_string_equal(material->name, "lens");
    assert_near(material->roughness, 0.25, 0);
    assert_near(material->alpha_cutoff, 0.25, 0);
    assert_near(material->clear_coat, 0.5, 0);
    assert_near(material->flattening, 0.75, 0);
    assert_near(v3_distance(material->emissive, v3(4, 2, 0)), 0, 0);
    assert_null(material->packed_images[MATERIAL_IMAGE_BASE_COLOUR].name);
    assert_non_null(material->packed_images[MATERIAL_IMAGE_OCCLUSION].name);
    assert_non_null(material->packed_images[MATERIAL_IMAGE_EMISSIVE].name);
    assert_true(material->sampling.pixelated);
    assert_int_equal(material->sampling.wraps[0], IMAGE_WRAP_CLAMP);
    assert_int_equal(material->sampling.wraps[1], IMAGE_WRAP_MIRROR);
}

/* The extension's formula: scale, turn anticlockwise with V downwards, and then offset. */
static void a_texture_transform_and_a_second_set_are_worked_into_the_uvs(void **state) {
    (void)state;
    halves_write("paint.png", ORANGE, ORANGE);
    Sheet sheet = {.attributes = "'TEXCOORD_1': 3, 'TEXCOORD_0': 2, 'POSITION': 0",
                   .images = {"paint.png"},
                   .material = "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0,"
                               "'extensions': {'KHR_texture_transform': {'offset': [0.1, 0.2],"
                               "'scale': [2, 3], 'rotation': 1.5707963}}}}"};
    Model model = sheet_load(&sheet);
    assert_uv(&model, v2(0, 1), v2(0.1f, 0.2f));
    assert_uv(&model, v2(1, 1), v2(0.1f, 0.2f - 2));
    assert_uv(&model, v2(0, 0), v2(0.1f + 3, 0.2f));

    sheet.material = "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'texCoord': 1}},"
                     "'emissiveTexture': {'index': 0}, 'emissiveFactor': [1, 1, 1]";
    model = sheet_load(&sheet);
    assert_uv(&model, v2(0, 1), v2(1, 1));
    assert_null(first_material(&model)->packed_images[MATERIAL_IMAGE_EMISSIVE].name);
    assert_near(v3_length(first_material(&model)->emissive), 0, 0);
}

static void missing_normals_and_tangents_are_made_and_colours_are_kept(void **state) {
    (void)state;
    Model model =
        sheet_load(&(Sheet){.attributes = "'POSITION': 0, 'TEXCOORD_0': 2, 'COLOR_0': 4"});
    const ModelVertex *corner = vertex_at(&model, 1, 0);
    assert_near(v3_distance(corner->normal, v3(0, 0, 1)), 0, 1e-6);
    assert_near(glms_vec4_distance(corner->tangent, v4(1, 0, 0, 1)), 0, 1e-6);
    assert_near(v3_distance(glms_vec3(corner->colour), v3(0, 1, 0)), 0, 0);

    model = sheet_load(&(Sheet){.attributes = "'POSITION': 0"});
    assert_near(v3_distance(vertex_at(&model, 1, 0)->normal, v3(0, 0, 1)), 0, 1e-6);
    assert_true(glms_vec4_isvalid(vertex_at(&model, 1, 0)->tangent));
}

static void blending_makes_a_cut_out_of_holes_and_glass_of_an_even_film(void **state) {
    (void)state;
    halves_write("holed.png", 0xFF800000, ORANGE);
    halves_write("film.png", 0x0000FF40, 0x0000FF40);
    halves_write("solid.png", ORANGE, ORANGE);
    ModelMaterial holed = material_of("holed.png", "'alphaMode': 'BLEND'," COLOURED);
    assert_false(holed.glass);
    assert_near(holed.alpha_cutoff, 0.5, 0);

    ModelMaterial film = material_of("film.png", "'alphaMode': 'BLEND'," COLOURED);
    assert_true(film.glass);
    assert_near(glms_vec4_distance(film.base_colour, v4(0, 0, 1, 0.25f)), 0, 0.01);

    halves_write("gauze.png", 0xFF800000, 0xFF800060);
    assert_between(material_of("gauze.png", "'alphaMode': 'BLEND'," COLOURED).alpha_cutoff, 0.01,
                   0x5F / 255.0);

    ModelMaterial solid = material_of("solid.png", "'alphaMode': 'BLEND'," COLOURED);
    assert_false(solid.glass);
    assert_near(solid.alpha_cutoff, 0, 0);
    assert_true(material_of(NULL, "'extensions': {'KHR_materials_transmission': "
                                  "{'transmissionFactor': 1}}")
                    .glass);
}

static void only_a_cut_out_that_is_named_as_a_plant_is_foliage(void **state) {
    (void)state;
    const char *const names[] = {"leaves", "Oak_Leaf.001", "PalmTree",
                                 "grille", "street",       "bark_tree"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        ModelMaterial material = {.name = names[i], .alpha_cutoff = 0.5f};
        assert_int_equal(material_role(&material), i < 3 ? ROLE_FOLIAGE : ROLE_CUT_OUT);
    }
}

static void shapes_to_hit_are_measured_only_where_nothing_is_drawn(void **state) {
    (void)state;
    Model model = sheet_load(&(Sheet){.nodes = "{'mesh': 0, 'children': [1]},"
                                               "{'name': 'Collision.001', 'children': [2]},"
                                               "{'name': 'box', 'mesh': 0, 'scale': [9, 9, 9]}"});
    assert_true(model.nodes[model_find_node(&model, "box")].collision);
    assert_int_equal(model_triangle_count(&model), 2);
    assert_near(model.bounds.high.x, 1, 0);

    model = sheet_load(&(Sheet){.nodes = "{'name': 'collision-wall', 'mesh': 0}"});
    assert_false(model_is_drawn(&model));
    assert_int_equal(model_triangle_count(&model), 2);
    assert_near(model.bounds.high.x, 1, 0);
}

static void a_flag_is_named_by_a_whole_word(void **state) {
    (void)state;
    const char *const flags[] = {"flag", "Flags.001", "FlagRed", "BANNER_2"};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        assert_int_equal(material_role(&(ModelMaterial){.name = flags[i]}), ROLE_FLAG);
    }
    const char *const others[] = {"Flagstone", "FlagStones", "flagpole", "Flag_Pole", "flagged"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(material_role(&(ModelMaterial){.name = others[i]}), ROLE_PLAIN);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_are_placed_through_their_parents_and_share_their_mesh),
        cmocka_unit_test(a_byte_order_mark_and_windows_line_ends_change_nothing),
        cmocka_unit_test(images_are_found_however_their_paths_are_written),
        cmocka_unit_test(an_image_that_is_missing_or_foreign_is_named_and_shows_as_magenta),
        cmocka_unit_test(a_materials_factors_and_extensions_are_read),
        cmocka_unit_test(a_texture_transform_and_a_second_set_are_worked_into_the_uvs),
        cmocka_unit_test(missing_normals_and_tangents_are_made_and_colours_are_kept),
        cmocka_unit_test(blending_makes_a_cut_out_of_holes_and_glass_of_an_even_film),
        cmocka_unit_test(only_a_cut_out_that_is_named_as_a_plant_is_foliage),
        cmocka_unit_test(shapes_to_hit_are_measured_only_where_nothing_is_drawn),
        cmocka_unit_test(a_flag_is_named_by_a_whole_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
