#include "render/ground/ground_layers.h"

#define MOST_LAYER_SIZE 2048
#define RELIEF_HEIGHT 2 /* the channel */

static int assign_layers(const Track *track, int of_surface[MAX_SURFACES]) {
    bool used[MAX_SURFACES] = {0};
    for (int i = 0; i < TERRAIN_LAYERS; i++) {
        used[track->terrain.layer_surfaces[i]] = true;
    }
    for (int i = 0; i < track->road.count; i++) {
        used[track->road.samples[i].surface] = true;
    }
    int count = 0;
    for (int i = 0; i < MAX_SURFACES; i++) {
        of_surface[i] = used[i] ? count++ : -1;
    }
    return count;
}

static const uint8_t *wrapped_pixel(const Image *image, int column, int row) {
    int index = int_wrap(row, image->height) * image->width + int_wrap(column, image->width);
    return &image->pixels[(size_t)index * 4];
}

static Image resized(Arena *arena, const Image *image, int size) {
    if (image->width == size && image->height == size) {
        return *image;
    }
    Image result = {arena_alloc(arena, (size_t)size * (size_t)size, 4), size, size};
    uint8_t *next = result.pixels;
    for (int i = 0; i < size * size; i++) {
        int to_row = i / size;
        float x = ((float)(i % size) + 0.5f) * (float)image->width / (float)size - 0.5f;
        float y = ((float)to_row + 0.5f) * (float)image->height / (float)size - 0.5f;
        int column = (int)floorf(x);
        int row = (int)floorf(y);
        const uint8_t *corners[] = {
            wrapped_pixel(image, column, row), wrapped_pixel(image, column + 1, row),
            wrapped_pixel(image, column, row + 1), wrapped_pixel(image, column + 1, row + 1)};
        for (int channel = 0; channel < 4; channel++) {
            float upper = lerp(corners[0][channel], corners[1][channel], x - (float)column);
            float lower = lerp(corners[2][channel], corners[3][channel], x - (float)column);
            *next++ = unit_to_byte(lerp(upper, lower, y - (float)row) / UINT8_MAX);
        }
    }
    return result;
}

static float srgb_to_linear(float value) {
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

/* A square root is as kind to dark colours as sRGB, and a software renderer filters it in half the
 * time. Gives the mean colour. */
static Vec3 pack_colour(Image *colour, const Image *relief) {
    float linear[UINT8_MAX + 1];
    uint8_t roots[UINT8_MAX + 1];
    for (int i = 0; i <= UINT8_MAX; i++) {
        linear[i] = srgb_to_linear((float)i / UINT8_MAX);
        roots[i] = unit_to_byte(sqrtf(linear[i]));
    }

    double sums[3] = {0};
    size_t count = (size_t)colour->width * (size_t)colour->height;
    for (size_t i = 0; i < count; i++) {
        uint8_t *pixel = &colour->pixels[i * 4];
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += linear[pixel[channel]];
            pixel[channel] = roots[pixel[channel]];
        }
        pixel[3] = relief->pixels[i * 4 + RELIEF_HEIGHT];
    }
    return v3_scale(v3((float)sums[0], (float)sums[1], (float)sums[2]), 1 / (float)count);
}

static void upload_layer(GLuint texture, int layer, const Image *image) {
    glTextureSubImage3D(texture, 0, 0, 0, layer, image->width, image->height, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, image->pixels);
}

bool ground_layers_create(GpuPool *pool, const Track *track, int anisotropy, GroundLayers *out,
                          Error *error) {
    Arena scratch = {0};
    GroundLayers layers = {0};
    int count = assign_layers(track, layers.of_surface);

    SurfaceImages images[MAX_SURFACES] = {0};
    int size = 1;
    for (int i = 0; i < MAX_SURFACES; i++) {
        if (layers.of_surface[i] >= 0 &&
            !surface_load_images(&scratch, track->surfaces, i, &images[i], error)) {
            arena_free(&scratch);
            return false;
        }
        size = int_clamp(images[i].colour.width, size, MOST_LAYER_SIZE);
    }

    TextureDesc desc = {.format = GL_RGBA8,
                        .width = size,
                        .height = size,
                        .layers = count,
                        .mips = true,
                        .wrap = GL_REPEAT,
                        .anisotropy = anisotropy,
                        .label = "ground layers"};
    layers.colours = texture_create(pool, &desc);
    layers.reliefs = texture_create(pool, &desc);
    for (int i = 0; i < MAX_SURFACES; i++) {
        if (layers.of_surface[i] < 0) {
            continue;
        }
        Image colour = resized(&scratch, &images[i].colour, size);
        Image relief = resized(&scratch, &images[i].relief, size);
        Vec3 mean_colour = pack_colour(&colour, &relief);
        if (i == track->terrain.layer_surfaces[TERRAIN_GROUND]) {
            layers.mean_colour = mean_colour;
        }
        upload_layer(layers.colours, layers.of_surface[i], &colour);
        upload_layer(layers.reliefs, layers.of_surface[i], &relief);
    }
    glGenerateTextureMipmap(layers.colours);
    glGenerateTextureMipmap(layers.reliefs);

    arena_free(&scratch);
    *out = layers;
    return true;
}
