/* FBX and OBJ, and the files of any format that are refused. */

#include "core/file.h"
#include "core/input_limits.h"
#include "support/sheet.h"
#include "support/testing.h"

#include <string.h>

#define SQUARE "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
#define FACE "f 1/1 2/2 3/3 4/4"

/* A triangle that is 10 units along X and 20 along Z, which is up, under a lamp 100 units high. Its
 * image is named by a path on the artist's machine. */
static const char *write_fbx(int version, float unit_cm) {
    return scratch_file(
        "fin.fbx",
        arena_printf(
            test_arena(),
            "\xEF\xBB\xBF; FBX\r\nFBXHeaderExtension: {\r\nFBXVersion: %d\r\n}\r\n"
            "GlobalSettings: {\nProperties70: {\n"
            "P: \"UpAxis\", \"int\", \"\", \"\", 2\nP: \"FrontAxis\", \"int\", \"\", \"\", 1\n"
            "P: \"FrontAxisSign\", \"int\", \"\", \"\", -1\n"
            "P: \"UnitScaleFactor\", \"double\", \"\", \"\", %g\n}\n}\n"
            "Objects: {\nGeometry: 1, \"Geometry::fin\", \"Mesh\" {\n"
            "Vertices: *9 {\na: 0,0,0,10,0,0,0,0,20\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n"
            "LayerElementMaterial: 0 {\nMappingInformationType: \"AllSame\"\n"
            "ReferenceInformationType: \"IndexToDirect\"\nMaterials: *1 {\na: 0\n}\n}\n"
            "Layer: 0 {\nLayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n}\n"
            "Model: 2, \"Model::fin\", \"Mesh\" {\nVersion: 232\n}\n"
            "Material: 3, \"Material::paint\", \"\" {\nShadingModel: \"phong\"\nProperties70: {\n"
            "P: \"DiffuseColor\", \"Color\", \"\", \"A\", 0.1,0.1,0.1\n}\n}\n"
            "Texture: 4, \"Texture::paint\", \"\" {\nRelativeFilename: \"D:\\Jobs\\fin.png\"\n}\n"
            "NodeAttribute: 5, \"NodeAttribute::lamp\", \"Light\" {\nProperties70: {\n"
            "P: \"LightType\", \"enum\", \"\", \"\", 2\n"
            "P: \"OuterAngle\", \"Number\", \"\", \"A\", 60\n}\n}\n"
            "Model: 6, \"Model::lamp\", \"Light\" {\nProperties70: {\n"
            "P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\", 0,0,100\n}\n}\n}\n"
            "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\nC: \"OO\",3,2\n"
            "C: \"OP\",4,3, \"DiffuseColor\"\nC: \"OO\",6,0\nC: \"OO\",5,6\n}\n",
            version, unit_cm));
}

static Model load_obj(const char *library) {
    scratch_file("my paints.mtl", library);
    return model_at(scratch_file("tile.obj", "\xEF\xBB\xBFmtllib my paints.mtl\r\n" SQUARE
                                             "usemtl wet paint\r\n" FACE));
}

static void assert_refused(const char *path, const char *cause) {
    Model model;
    Error error;
    assert_false(model_load(test_arena(), path, &model, &error));
    assert_contains(error.message, path);
    assert_contains(error.message, cause);
}

static void fbx_comes_in_metres_and_upright_with_its_light_and_its_image(void **state) {
    (void)state;
    halves_write("fin.png", 0xFF0000FF, 0xFF0000FF);
    const float inch_m = 0.0254f;
    Model model = model_at(write_fbx(7400, 100 * inch_m));
    assert_near(v3_distance(box_size(model.bounds), v3(10 * inch_m, 20 * inch_m, 0)), 0, 1e-5);
    assert_near(first_material(&model)->base_colour.r, 1, 0);
    assert_non_null(first_material(&model)->packed_images[MATERIAL_IMAGE_BASE_COLOUR].name);
    assert_int_equal(model.lamp_count, 1);
    assert_near(v3_distance(model.lamps[0].position, v3(0, 100 * inch_m, 0)), 0, 1e-5);
    assert_near(degrees(model.lamps[0].outer_rad), 30, 1e-3);
}

static void an_objs_library_gives_its_finish_and_its_images_mapping(void **state) {
    (void)state;
    halves_write("maps/wet 2.png", 0xFF0000FF, 0xFF0000FF);
    Model model = load_obj("\xEF\xBB\xBFnewmtl dry\r\nPr 1\r\n\r\nnewmtl wet paint \r\n"
                           "  Pr 0.25\r\n\tPm 1\r\naniso 0\r\nKe 1 0.5 0\r\n"
                           "map_Kd -blendu on -o 0.5 0 0 -s 2 3 1 maps\\wet 2.png\r\n"
                           "newmtl dull\r\nPm 0");
    const ModelMaterial *material = first_material(&model);
    assert_string_equal(material->name, "wet paint");
    assert_near(material->roughness, 0.25, 0);
    assert_near(material->metalness, 1, 0);
    assert_near(material->emissive.g, 0.5, 0);
    assert_non_null(material->packed_images[MATERIAL_IMAGE_BASE_COLOUR].name);
    assert_int_equal(model_triangle_count(&model), 2);
    for (int i = 0; i < model.meshes[0].vertex_count; i++) {
        const ModelVertex *vertex = &model.meshes[0].vertices[i];
        assert_near(vertex->uv.x, 0.5 + 2 * vertex->position.x, 1e-6);
        assert_near(vertex->uv.y, 1 - 3 * vertex->position.y, 1e-6);
    }
}

static void an_image_is_left_on_disk_and_not_mistaken_for_a_later_one(void **state) {
    (void)state;
    halves_write("coat.png", 0xFF0000FF, 0xFF0000FF);
    Model tile = load_obj("newmtl wet paint\nmap_Kd coat.png\n");
    const PackedImage *packed = &first_material(&tile)->packed_images[MATERIAL_IMAGE_BASE_COLOUR];
    Image image;
    Error error;
    assert_null(packed->bytes);
    assert_succeeds(image_unpack(test_arena(), packed, &image, &error), &error);
    assert_memory_equal(image.pixels, ((uint8_t[]){255, 0, 0, 255}), IMAGE_CHANNELS);

    halves_write("coat.png", 0x00FF00FF, 0x00FF00FF);
    assert_false(image_unpack(test_arena(), packed, &image, &error));
    assert_contains(error.message, "coat.png: changed while it was being read");
}

static void separate_images_are_merged_and_a_height_map_is_no_normal_map(void **state) {
    (void)state;
    halves_write("red.png", 0xFF0000FF, 0xFF0000FF);
    halves_write("dark-light.png", 0x000000FF, 0xFFFFFFFF);
    halves_write("light-dark.png", 0xFFFFFFFF, 0x000000FF);
    halves_write("level.png", 0x8080FFFF, 0x8080FFFF);
    Model model = load_obj("newmtl wet paint\nmap_Kd red.png\nmap_d dark-light.png\n"
                           "map_Pr dark-light.png\nmap_Pm light-dark.png\nmap_Bump level.png\n");
    const ModelMaterial *material = first_material(&model);
    assert_near(material->alpha_cutoff, 0.5, 0);
    assert_memory_equal(image_texel(&material->base_colour_image, 0, 0), "\xFF\0\0\0", 4);
    assert_memory_equal(image_texel(&material->base_colour_image, 15, 0), "\xFF\0\0\xFF", 4);
    assert_memory_equal(image_texel(&material->metal_rough_image, 0, 0) + IMAGE_GREEN, "\0\xFF", 2);
    assert_non_null(material->packed_images[MATERIAL_IMAGE_NORMAL].name);

    model = load_obj("newmtl wet paint\nd 0.3\nbump dark-light.png\n");
    assert_true(first_material(&model)->glass);
    assert_null(first_material(&model)->packed_images[MATERIAL_IMAGE_NORMAL].name);
}

static void a_missing_library_is_named_unless_the_models_namesake_is_there(void **state) {
    (void)state;
    const char *path = scratch_file("renamed.obj", "mtllib old.mtl\n" SQUARE "usemtl a\n" FACE);
    Model model = model_at(path);
    assert_contains(first_material(&model)->missing_images[0], "old.mtl is missing");
    scratch_file("renamed.mtl", "newmtl a\nKd 0 1 0\n");
    model = model_at(path);
    assert_near(glms_vec4_distance(first_material(&model)->base_colour, v4(0, 1, 0, 1)), 0, 0);
}

static void what_cannot_be_read_is_refused_with_its_cure(void **state) {
    (void)state;
    assert_refused(write_fbx(6100, 1), "export it as FBX 2011 or later");
    assert_refused(scratch_file("a.blend", "BLENDER"), "is not a .glb, .gltf, .fbx or .obj");
    assert_refused(scratch_file("a.glb", ""), "is empty");
    assert_refused(scratch_file("a.glb", "version https://git-lfs.github.com"), "git lfs pull");
    assert_refused(scratch_file("a.glb", "glTF\2"), "is cut short");
    assert_refused(scratch_file("a.gltf", "{\"asset\": {\"version\": \"1.0\"}}"), "glTF 2.0");
    assert_refused(scratch_file("a.obj", SQUARE "l 1 2\n"), "holds no mesh");
    assert_refused(scratch_file("a.obj", SQUARE "f 1 2 9\n"), "is not a readable model");
    assert_refused(sheet_write(&(Sheet){.buffer = "gone.bin"}), "gone.bin is missing");
    scratch_file("short.bin", "1234");
    assert_refused(sheet_write(&(Sheet){.buffer = "short.bin"}), "short.bin is cut short");
    assert_refused(sheet_write(&(Sheet){.more = "'extensionsRequired': ['KHR_texture_basisu'],"}),
                   "needs KHR_texture_basisu, which Roost cannot read; export it again with PNG");
    assert_refused(sheet_write(&(Sheet){.attributes = "'POSITION': 0, 'TEXCOORD_0': 8"}),
                   "without quantization");
    assert_refused(
        sheet_write(&(Sheet){.nodes = "{'mesh': 0, 'children': [1]}, {'children': [0]}"}),
        "lies within itself");
}

static void numbers_that_are_not_finite_are_refused_by_name(void **state) {
    (void)state;
    assert_refused(sheet_write(&(Sheet){.attributes = "'POSITION': 5"}),
                   "node sheet has a vertex that is not a finite");
    assert_refused(sheet_write(&(Sheet){.attributes = "'POSITION': 0, 'NORMAL': 5"}),
                   "node sheet has a normal that is not a finite");
    assert_refused(sheet_write(&(Sheet){.attributes = "'POSITION': 0, 'COLOR_0': 5"}),
                   "vertex colour that is not a finite");
    assert_refused(sheet_write(&(Sheet){.attributes = "'POSITION': 0, 'COLOR_0': 11"}),
                   "vertex colour that is not a finite");
    assert_refused(sheet_write(&(Sheet){.nodes = "{'mesh': 0, 'children': [1]}, "
                                                 "{'scale': [1e30, 1, 1], 'children': [2]}, "
                                                 "{'name': 'eye', 'translation': [1e30, 0, 0]}"}),
                   "node eye has a place, turn or scale that is not a finite");
    assert_refused(sheet_write(&(Sheet){.nodes = "{'mesh': 0, 'scale': [1, 1e999, 1]}"}),
                   "nodes[0].scale[1] is not a finite number");
    assert_refused(
        sheet_write(&(Sheet){.nodes = "{'name': 'a', 'mesh': 0, 'scale': [1, 1e50, 1]}"}),
        "node a has a place, turn or scale that is not a finite");
    assert_refused(sheet_write(&(Sheet){.material = "'name': 'a', 'emissiveFactor': [1e50, 0, 0]"}),
                   "material \"a\" has a value that is not a finite");
    assert_refused(scratch_file("a.obj", "vt nan 0\n" SQUARE FACE), "UV that is not a finite");
}

static const char *repeated(const char *text, int count) {
    size_t length = strlen(text);
    char *all = ARENA_ARRAY(test_arena(), char, length *(size_t)count + 1);
    for (size_t i = 0; i < length * (size_t)count; i++) {
        all[i] = text[i % length];
    }
    return all;
}

static void what_is_beyond_a_limit_is_refused_before_it_is_read(void **state) {
    (void)state;
    Arena *arena = test_arena();

    /* It only claims its triangles, so a reader that looked for them would give another message. */
    assert_refused(scratch_file("a.gltf", "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": "
                                          "[{\"mesh\": 0}, {\"mesh\": 0}], \"meshes\": "
                                          "[{\"primitives\": [{\"indices\": 0}]}], "
                                          "\"accessors\": [{\"count\": 9000000}]}"),
                   "has 6000000 triangles, and a model may have 5000000");
    assert_refused(scratch_file("a.gltf", "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": "
                                          "[{\"mesh\": 0}], \"meshes\": "
                                          "[{\"primitives\": [{\"indices\": 0}]}], "
                                          "\"accessors\": [{\"count\": 6000000}], \"animations\": "
                                          "[{\"samplers\": [{\"input\": 0}], \"channels\": "
                                          "[{\"sampler\": 0}, {\"sampler\": 0}]}]}"),
                   "have 12000000 keys, and may have 10000000");
    const char *nodes = arena_printf(arena, "%s{'mesh': 0}", repeated("{},", MODEL_MOST_NODES));
    assert_refused(sheet_write(&(Sheet){.nodes = nodes}), "has 65537 nodes");
    const char *face = arena_printf(arena, SQUARE "f%s\n", repeated(" 1 2", MODEL_MOST_CORNERS));
    assert_refused(scratch_file("a.obj", face), "over 10000 corners");
    assert_refused(scratch_file("a.obj", "v 0 2e5 0\n" SQUARE FACE), "check the units");
    const char *paints = SQUARE;
    for (int i = 0; i <= MODEL_MOST_MATERIALS; i++) {
        paints = arena_printf(arena, "%susemtl m%d\nf 1 2 3\n", paints, i);
    }
    assert_refused(scratch_file("a.obj", paints), "up to 1024 materials");
    const char *deep = arena_printf(arena, "'extras': %s%s,", repeated("[", JSON_MOST_DEPTH),
                                    repeated("]", JSON_MOST_DEPTH));
    assert_refused(sheet_write(&(Sheet){.more = deep}), "more than 64 deep");
    sheet_load(&(Sheet){.more = arena_printf(arena, "'extras': '\\'%s',", repeated("[", 99))});
}

static void a_line_may_name_several_libraries_and_each_is_read_once(void **state) {
    (void)state;
    scratch_file("first one.mtl", "newmtl a\nPr 0.25\n");
    scratch_file("second.MTL", "newmtl b\nPr 0.5\nnewmtl a\nPr 1\n");
    const char *const lines[] = {"mtllib first one.mtl second.MTL\n",
                                 "mtllib \"first one.mtl\"\t\"second.MTL\" # both\n",
                                 repeated("mtllib first one.mtl\nmtllib second.MTL\n", 10000)};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const char *text =
            arena_printf(test_arena(), "%s" SQUARE "usemtl a\n" FACE "\nusemtl b\n" FACE, lines[i]);
        Model model = model_at(scratch_file("two.obj", text));
        assert_int_equal(model.mesh_count, 2);
        assert_near(model.materials[model.meshes[0].material].roughness, 0.25, 0);
        assert_near(model.materials[model.meshes[1].material].roughness, 0.5, 0);
    }
    const char *many = SQUARE FACE "\nmtllib";
    for (int i = 0; i <= MODEL_MOST_MATERIAL_FILES; i++) {
        many = arena_printf(test_arena(), "%s %d.mtl", many, i);
    }
    assert_refused(scratch_file("a.obj", many), "up to 256 material files");
}

/* A triangle that is skinned and animated, with one part of its text changed. */
static const char *write_gltf_with(const char *old, const char *new) {
    static const float NUMBERS[16] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    Error error;
    assert_succeeds(file_write(scratch_path("part.bin"), NUMBERS, sizeof NUMBERS, &error), &error);
    const char *text =
        "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'scene': 0, "
        "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], "
        "'skins': [{'joints': [0], 'inverseBindMatrices': 2}], "
        "'animations': [{'samplers': [{'input': 1, 'output': 0}], "
        "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'scale'}}]}], "
        "'accessors': [{'bufferView': 0, 'count': 3, 'componentType': 5126, 'type': 'VEC3'}, "
        "{'type': 'SCALAR', 'count': 2, 'componentType': 5126, 'bufferView': 0}, "
        "{'type': 'MAT4', 'count': 1, 'componentType': 5126, 'bufferView': 0}], "
        "'bufferViews': [{'buffer': 0, 'byteLength': 64}], "
        "'buffers': [{'uri': 'part.bin', 'byteLength': 64}]}";
    const char *place = strstr(text, old);
    char *changed =
        arena_printf(test_arena(), "%.*s%s%s", (int)(place - text), text, new, place + strlen(old));
    for (char *quote = changed; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    return scratch_file("part.gltf", changed);
}

static void a_gltf_whose_parts_do_not_fit_is_refused_by_their_name(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"'buffer': 0", "'buffer': 0, 'byteOffset': 4", "bufferViews[0], buffer"},
        {"'buffer': 0", "'buffer': 0, 'byteStride': 32", "accessors[0], bufferView"},
        {"'count': 3", "'count': 6", "accessors[0], bufferView"},
        {"'count': 2", "'count': 2, 'sparse': {'count': 1}", "accessors[1], sparse"},
        {"'bufferView': 0, 'count'", "'count'", "meshes[0], POSITION"},
        {"'POSITION': 0", "'POSITION': 0, 'NORMAL': 1", "meshes[0], NORMAL"},
        {"'attributes'", "'indices': 1, 'attributes'", "meshes[0], indices"},
        {"'joints': [0]", "'joints': [1]", "skins[0], joints"},
        {"Matrices': 2", "Matrices': 0", "skins[0], inverseBindMatrices"},
        {", 'inverseBindMatrices': 2", "", "skins[0], inverseBindMatrices"},
        {"'sampler': 0", "'sampler': 1", "animations[0], sampler"},
        {"'node': 0, ", "", "animations[0], target"},
        {"'scale'", "'pointer'", "animations[0], target"},
        {"'scale'", "'rotation'", "animations[0], output"},
        {"'input'", "'interpolation': 'CUBICSPLINE', 'input'", "animations[0], output"},
    };
    assert_int_equal(model_at(write_gltf_with("", "")).clip_count, 1);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(write_gltf_with(CASES[i][0], CASES[i][1]), CASES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fbx_comes_in_metres_and_upright_with_its_light_and_its_image),
        cmocka_unit_test(an_objs_library_gives_its_finish_and_its_images_mapping),
        cmocka_unit_test(an_image_is_left_on_disk_and_not_mistaken_for_a_later_one),
        cmocka_unit_test(separate_images_are_merged_and_a_height_map_is_no_normal_map),
        cmocka_unit_test(a_missing_library_is_named_unless_the_models_namesake_is_there),
        cmocka_unit_test(what_cannot_be_read_is_refused_with_its_cure),
        cmocka_unit_test(a_gltf_whose_parts_do_not_fit_is_refused_by_their_name),
        cmocka_unit_test(numbers_that_are_not_finite_are_refused_by_name),
        cmocka_unit_test(what_is_beyond_a_limit_is_refused_before_it_is_read),
        cmocka_unit_test(a_line_may_name_several_libraries_and_each_is_read_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
