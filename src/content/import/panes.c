/* panes.c: finds the windows in a mesh whose one blended image covers body and glass alike. */

#include "content/import/import.h"

#define LEAST_PANE_ALPHA 0.03f
#define MOST_PANE_ALPHA 0.93f
#define MOST_SOLID_SAMPLES 2 /* a sticker or a frame may cover some of a pane */
#define MOST_PANE_ROUGHNESS 0.1f

/* A triangle's second and third corners' shares of the places that are looked at. */
static const float SAMPLES[][2] = {{0.33f, 0.33f}, {0.15f, 0.15f}, {0.7f, 0.15f}, {0.15f, 0.7f},
                                   {0.45f, 0.1f},  {0.1f, 0.45f},  {0.45f, 0.45f}};

/* Linear, with its alpha. */
static Vec4 colour_at(const Image *image, Vec2 uv) {
    const uint8_t *texel = image_texel_at(image, uv.x - floorf(uv.x), uv.y - floorf(uv.y));
    Vec4 colour = v4(0, 0, 0, (float)texel[IMAGE_ALPHA] / UINT8_MAX);
    for (int channel = 0; channel < IMAGE_ALPHA; channel++) {
        colour.raw[channel] = linear_of_srgb((float)texel[channel] / UINT8_MAX);
    }
    return colour;
}

/* Adds its mean colour to `sum` if it is. */
static bool is_pane(const Image *image, const ModelMesh *mesh, const uint32_t *corners, Vec4 *sum) {
    Vec2 origin = mesh->vertices[corners[0]].uv;
    Vec2 second = glms_vec2_sub(mesh->vertices[corners[1]].uv, origin);
    Vec2 third = glms_vec2_sub(mesh->vertices[corners[2]].uv, origin);
    Vec4 total = v4(0, 0, 0, 0);
    int solid_count = 0;
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        Vec2 uv = glms_vec2_muladds(second, SAMPLES[i][0], origin);
        Vec4 colour = colour_at(image, glms_vec2_muladds(third, SAMPLES[i][1], uv));
        solid_count += colour.a > MOST_PANE_ALPHA;

        /* What fades to nothing is the soft edge of a decal or a leaf. */
        if (colour.a < LEAST_PANE_ALPHA || solid_count > MOST_SOLID_SAMPLES) {
            return false;
        }
        total = glms_vec4_add(total, colour);
    }
    *sum = glms_vec4_add(*sum, glms_vec4_divs(total, (float)COUNT_OF(SAMPLES)));
    return true;
}

void import_split_panes(Import *import, ModelMesh *mesh, ModelMesh *out) {
    const Image *image = &import->material_uses[mesh->material].blended;
    if (!image->pixels) {
        return;
    }
    ModelMesh panes = *mesh;
    panes.indices = ARENA_ARRAY(&import->scratch, uint32_t, mesh->index_count);
    int count = mesh->index_count;
    mesh->index_count = panes.index_count = 0;
    Vec4 sum = v4(0, 0, 0, 0);
    for (int i = 0; i < count; i += 3) {
        ModelMesh *to = is_pane(image, mesh, &mesh->indices[i], &sum) ? &panes : mesh;
        memmove(&to->indices[to->index_count], &mesh->indices[i], 3 * sizeof(uint32_t));
        to->index_count += 3;
    }
    if (panes.index_count == 0) {
        return;
    }
    Model *model = &import->model;
    const ModelMaterial *whole = &model->materials[mesh->material];
    Vec4 mean = glms_vec4_scale(sum, 3 / (float)panes.index_count);
    panes.material = model->material_count++;
    model->materials[panes.material] = (ModelMaterial){
        .name = whole->name,
        .base_colour = glms_vec4_mul(whole->base_colour, mean),
        .roughness = lesser(whole->roughness, MOST_PANE_ROUGHNESS),
        .glass = true,
    };
    *out = panes;
}
