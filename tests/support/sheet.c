#include "support/sheet.h"

#include "core/file.h"
#include "support/testing.h"

#include <string.h>

#define HALF_ROOT 0.70710678f

typedef struct {
    float corners[4][3];
    uint32_t indices[6];
    float uvs[4][2];
    float turned_uvs[4][2];
    float colours[4][3];
    float broken_corners[4][3];
    float times_s[2];
    float turns[2][4];
    uint8_t joints[4][4];
    float weights[4][4];
    float binds[2][16];
    float broken_fours[4][4];
} Buffer;

static const Buffer BUFFER = {
    {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}},
    {0, 1, 2, 0, 2, 3},
    {{0, 1}, {1, 1}, {1, 0}, {0, 0}},
    {{1, 0}, {0, 0}, {0, 1}, {1, 1}},
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}},
    {{0, 0, 0}, {1, 0, 0}, {1, NAN, 0}, {0, 1, 0}},
    {0, 2},
    {{0, 0, 0, 1}, {0, 0, HALF_ROOT, HALF_ROOT}},
    {{0}, {0}, {1}, {1}},
    {{1}, {1}, {1}, {1}},
    {{1, [5] = 1, [10] = 1, [15] = 1}, {1, [5] = 1, [10] = 1, [15] = 1}},
    {{1, 0, 0, 0}, {1, 0, 0, NAN}, {1, 0, 0, 0}, {1, 0, 0, 0}},
};

static const struct {
    size_t offset;
    int component;
    int count;
    const char *type;
} ACCESSORS[] = {
    {offsetof(Buffer, corners), 5126, 4, "VEC3"},
    {offsetof(Buffer, indices), 5125, 6, "SCALAR"},
    {offsetof(Buffer, uvs), 5126, 4, "VEC2"},
    {offsetof(Buffer, turned_uvs), 5126, 4, "VEC2"},
    {offsetof(Buffer, colours), 5126, 4, "VEC3"},
    {offsetof(Buffer, broken_corners), 5126, 4, "VEC3"},
    {offsetof(Buffer, times_s), 5126, 2, "SCALAR"},
    {offsetof(Buffer, turns), 5126, 2, "VEC4"},
    {offsetof(Buffer, joints), 5121, 4, "VEC4"},
    {offsetof(Buffer, weights), 5126, 4, "VEC4"},
    {offsetof(Buffer, binds), 5126, 2, "MAT4"},
    {offsetof(Buffer, broken_fours), 5126, 4, "VEC4"},
};

static const char *given_or(const char *text, const char *otherwise) {
    return text ? text : otherwise;
}

static const char *list_accessors(void) {
    const char *list = "";
    for (int i = 0; i < COUNT_OF(ACCESSORS); i++) {
        list = arena_printf(test_arena(),
                            "%s%s{'bufferView': 0, 'byteOffset': %zu, 'componentType': %d, "
                            "'count': %d, 'type': '%s'}",
                            list, i > 0 ? ",\n" : "", ACCESSORS[i].offset, ACCESSORS[i].component,
                            ACCESSORS[i].count, ACCESSORS[i].type);
    }
    return list;
}

const char *sheet_write(const Sheet *sheet) {
    Error error;
    assert_succeeds(file_write(scratch_path("sheet.bin"), &BUFFER, sizeof BUFFER, &error), &error);
    char *text = arena_printf(
        test_arena(),
        "{%s'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [%s],\n"
        "'meshes': [{'primitives': [{'attributes': {%s}, 'indices': 1, 'material': 0}]}],\n"
        "'materials': [{%s}], 'samplers': [{%s}], 'images': [{'uri': '%s'}, {'uri': '%s'}],\n"
        "'textures': [{'source': 0, 'sampler': 0}, {'source': 1, 'sampler': 0}],\n"
        "'accessors': [%s], 'bufferViews': [{'buffer': 0, 'byteLength': %zu}],\n"
        "'buffers': [{'uri': '%s', 'byteLength': %zu}]}\n",
        given_or(sheet->more, ""), given_or(sheet->nodes, "{'name': 'sheet', 'mesh': 0}"),
        given_or(sheet->attributes, "'POSITION': 0, 'TEXCOORD_0': 2"),
        given_or(sheet->material, ""), given_or(sheet->sampler, ""),
        given_or(sheet->images[0], "unused.png"), given_or(sheet->images[1], "unused.png"),
        list_accessors(), sizeof BUFFER, given_or(sheet->buffer, "sheet.bin"), sizeof BUFFER);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return scratch_file(given_or(sheet->name, "sheet.gltf"), text);
}

Model model_at(const char *path) {
    Model model = {0};
    Error error;
    assert_succeeds(model_load(test_arena(), path, &model, &error), &error);
    return model;
}

Model sheet_load(const Sheet *sheet) {
    return model_at(sheet_write(sheet));
}

const ModelMaterial *first_material(const Model *model) {
    return &model->materials[model->meshes[0].material];
}

void halves_write(const char *name, uint32_t left, uint32_t right) {
    const int side = 16;
    Image image = image_create(test_arena(), side, side);
    for (int i = 0; i < side * side * IMAGE_CHANNELS; i++) {
        uint32_t colour = i / IMAGE_CHANNELS % side < side / 2 ? left : right;
        image.pixels[i] = (uint8_t)(colour >> 8 * (IMAGE_ALPHA - i % IMAGE_CHANNELS));
    }
    Error error;
    assert_succeeds(image_save_png(&image, scratch_file(name, ""), &error), &error);
}
