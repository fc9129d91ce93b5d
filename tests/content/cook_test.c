#include "content/cook/mesh_cook.h"
#include "content/cook/resample.h"
#include "content/cook/texture_cook.h"
#include "core/hash.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static Model jackal;

static int set_up(void **state) {
    (void)state;
    setenv("XDG_CACHE_HOME", scratch_path("cache"), 1);
    Error error;
    return !model_load(test_arena(), asset_path("cars/jackal/jackal.glb"), &jackal, &error);
}

static CookedTexture cook(TextureRecipe recipe) {
    CookedTexture texture;
    Error error;
    assert_succeeds(texture_cook_all(test_arena(), &recipe, 1, &texture, &error), &error);
    return texture;
}

static Image mip_of(CookedTexture texture, int level) {
    const uint8_t *blocks = texture.blocks;
    for (int i = 0; i < level; i++) {
        blocks +=
            blocks_size(texture.format, mip_size(texture.width, i), mip_size(texture.height, i));
    }
    return blocks_expand(test_arena(), texture.format, blocks, mip_size(texture.width, level),
                         mip_size(texture.height, level));
}

static Image checks(int width, int height, const uint8_t *even, const uint8_t *odd) {
    Image image = image_create(test_arena(), width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            memcpy(image_texel(&image, x, y), (x + y) % 2 ? odd : even, IMAGE_CHANNELS);
        }
    }
    return image;
}

static void assert_texel(const uint8_t *texel, int red, int green, int blue) {
    assert_near(texel[IMAGE_RED], red, 3);
    assert_near(texel[IMAGE_GREEN], green, 3);
    assert_near(texel[IMAGE_BLUE], blue, 3);
}

/* Half of white's light is 188 in sRGB, where the mean of the bytes would be 128. */
static void mips_of_any_size_average_light(void **state) {
    (void)state;
    const uint8_t black[] = {0, 0, 0, 255};
    const uint8_t white[] = {255, 255, 255, 255};
    const int sizes_and_last_levels[][3] = {{8, 8, 3}, {13, 6, 3}, {2, 37, 5}, {2, 1, 1}};
    for (int i = 0; i < COUNT_OF(sizes_and_last_levels); i++) {
        const int *row = sizes_and_last_levels[i];
        Image image = checks(row[0], row[1], black, white);
        CookedTexture texture = cook((TextureRecipe){TEXTURE_COLOUR, .image = {.image = image}});
        assert_memory_equal(mip_of(texture, 0).pixels, image.pixels, image_texel_count(&image) * 4);
        assert_int_equal(mip_count(texture.width, texture.height), row[2] + 1);
        assert_texel(mip_of(texture, row[2]).pixels, 188, 188, 188);
    }
    assert_memory_equal(mip_of(cook((TextureRecipe){.kind = TEXTURE_COLOUR}), 0).pixels, white, 4);
}

/* Halfway between +X and +Y is 0.707 of each. */
static void averaged_normals_keep_their_length(void **state) {
    (void)state;
    Image image = checks(4, 4, (uint8_t[]){255, 128, 128, 255}, (uint8_t[]){128, 255, 128, 255});
    assert_texel(mip_of(cook((TextureRecipe){TEXTURE_NORMAL, .image = {.image = image}}), 1).pixels,
                 218, 218, 0);
}

static void thin_leaves_keep_their_coverage_and_their_colour(void **state) {
    (void)state;
    Image image = image_create(test_arena(), 128, 128);
    int covered = 0;
    for (int i = 0; i < 128 * 128; i++) {
        if (hash_bulk(HASH_START, &i, sizeof i) % 4 == 0) {
            memcpy(image_texel(&image, i % 128, i / 128), (uint8_t[]){200, 120, 30, 255}, 4);
            covered++;
        }
    }
    CookedTexture texture =
        cook((TextureRecipe){TEXTURE_COLOUR, .image = {.image = image}, .alpha_cutoff = 0.5f});
    for (int level = 0; level <= 4; level++) {
        Image mip = mip_of(texture, level);
        int shown = 0;
        for (size_t i = 0; i < image_texel_count(&mip); i++) {
            shown += mip.pixels[i * 4 + IMAGE_ALPHA] >= 128;
        }
        assert_near(shown / (double)image_texel_count(&mip), covered / (128.0 * 128), 0.07);
    }
    assert_texel(mip_of(texture, 7).pixels, 200, 120, 30);
    assert_true(mip_of(texture, 7).pixels[IMAGE_ALPHA] >= 128);
    assert_int_equal(cook((TextureRecipe){TEXTURE_COLOUR, .image = {.image = image}}).format,
                     BLOCKS_BC1);
}

static void a_ground_layer_is_stretched_and_carries_its_height(void **state) {
    (void)state;
    const uint8_t colour[] = {188, 255, 0, 255};
    const uint8_t relief[] = {128, 128, 77, 255};
    CookedTexture texture = cook(
        (TextureRecipe){TEXTURE_GROUND_COLOUR, .image = {.image = checks(3, 5, colour, colour)},
                        .extra = {.image = checks(2, 2, relief, relief)}, .size = 16});
    Image mip = mip_of(texture, 0);
    assert_int_equal(mip.width, 16);
    assert_texel(image_texel(&mip, 15, 15), 181, 255, 0); /* the root of a half */
    assert_int_equal(mip.pixels[IMAGE_ALPHA], 77);
    assert_near(texture.mean.x, 0.707, 0.01);
}

static int green_excess(const uint8_t *texel) {
    return int_max(texel[IMAGE_GREEN] - int_max(texel[IMAGE_RED], texel[IMAGE_BLUE]), 0);
}

static int most_green_added(const Image *source, const Image *shown) {
    int most = 0;
    for (size_t i = 0; i < image_texel_count(source) * 4; i += 4) {
        if (green_excess(&source->pixels[i]) == 0) {
            most = int_max(most, green_excess(&shown->pixels[i]));
        }
    }
    return most;
}

static double rms_error(const Image *source, const Image *shown) {
    double sum = 0;
    for (size_t i = 0; i < image_texel_count(source) * 4; i++) {
        sum += i % 4 == IMAGE_ALPHA ? 0 : square((float)(source->pixels[i] - shown->pixels[i]));
    }
    return sqrt(sum / 3 / (double)image_texel_count(source));
}

static void compression_turns_nothing_on_the_jackal_green(void **state) {
    (void)state;
    int measured = 0;
    for (int i = 0; i < jackal.material_count; i++) {
        PackedImage packed = jackal.materials[i].packed_images[MATERIAL_IMAGE_BASE_COLOUR];
        if (packed.size == 0) {
            continue;
        }
        assert_null(packed.bytes); /* it is read again from within the model's file */
        Image source;
        Error error;
        assert_succeeds(image_unpack(test_arena(), &packed, &source, &error), &error);
        CookedTexture texture = cook((TextureRecipe){TEXTURE_COLOUR, .image.packed = packed});
        for (int level = 0; level < mip_count(texture.width, texture.height); level++) {
            Image shown = mip_of(texture, level);
            source = resample(test_arena(), &source, TEXELS_SRGB, shown.width, shown.height);
            assert_in_range(most_green_added(&source, &shown), 0, 1);
            assert_true(level > 0 || rms_error(&source, &shown) < 6);
        }
        measured++;
    }
    assert_true(measured >= 5);
}

static void a_broken_image_is_named(void **state) {
    (void)state;
    TextureRecipe recipe = {TEXTURE_NORMAL, .image.packed = {"torn.png", "rubbish", .size = 7}};
    CookedTexture texture;
    Error error;
    assert_false(texture_cook_all(test_arena(), &recipe, 1, &texture, &error));
    assert_contains(error.message, "torn.png: is not a readable");
}

static void assert_same_detail(const MeshDetail *a, const MeshDetail *b) {
    assert_int_equal(a->vertex_count, b->vertex_count);
    assert_memory_equal(a->vertices, b->vertices, (size_t)a->vertex_count * sizeof(ModelVertex));
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        assert_int_equal(a->index_counts[level], b->index_counts[level]);
        assert_memory_equal(a->indices[level], b->indices[level],
                            (size_t)a->index_counts[level] * sizeof(uint32_t));
    }
}

static void mesh_detail_is_the_same_cold_and_warm_and_follows_the_scale(void **state) {
    (void)state;
    const ModelMesh *mesh = jackal.meshes;
    for (int i = 0; i < jackal.mesh_count; i++) {
        mesh = jackal.meshes[i].index_count > mesh->index_count ? &jackal.meshes[i] : mesh;
    }
    const MeshUse uses[] = {{&jackal, mesh, 1}, {&jackal, mesh, 0.1f}, {&jackal, mesh, 1}};
    for (int run = 0; run < 2; run++) {
        const MeshDetail *cooked = mesh_cook_all(test_arena(), uses, COUNT_OF(uses));
        for (int i = 0; i < COUNT_OF(uses); i++) {
            MeshDetail direct = mesh_detail_create(test_arena(), &jackal, mesh, uses[i].unit_m);
            assert_same_detail(&cooked[i], &direct);
        }
        assert_true(cooked[1].index_counts[1] < cooked[0].index_counts[1]);
    }
}

static void a_palette_keeps_more_colours_than_a_block_holds(void **state) {
    (void)state;
    Image palette = image_create(test_arena(), 4, 2);
    for (int i = 0; i < 8 * IMAGE_CHANNELS; i++) {
        palette.pixels[i] = (i / IMAGE_CHANNELS + 8) >> i % IMAGE_CHANNELS & 1 ? UINT8_MAX : 0;
    }
    Image cooked =
        mip_of(cook((TextureRecipe){TEXTURE_COLOUR, .image.image = palette, .blocky = true}), 0);
    for (int i = 0; i < 8; i++) {
        int row = i / 4;
        Vec2 uv = v2(((float)(i % 4) + 0.5f) / 4, ((float)row + 0.5f) / 2);
        assert_memory_equal(image_texel_at(&cooked, uv.x, uv.y), image_texel(&palette, i % 4, row),
                            IMAGE_CHANNELS);
    }
}

static void flattening_halves_a_normals_slope(void **state) {
    (void)state;
    const uint8_t leaning[] = {218, 128, 218, 255}; /* by 45 degrees */
    TextureRecipe recipe = {TEXTURE_NORMAL, .image.image = checks(4, 4, leaning, leaning),
                            .flattening = 0.5f};
    assert_near(mip_of(cook(recipe), 0).pixels[IMAGE_RED], 127.5 * (1 + sin(atan(0.5))), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mips_of_any_size_average_light),
        cmocka_unit_test(averaged_normals_keep_their_length),
        cmocka_unit_test(thin_leaves_keep_their_coverage_and_their_colour),
        cmocka_unit_test(a_ground_layer_is_stretched_and_carries_its_height),
        cmocka_unit_test(compression_turns_nothing_on_the_jackal_green),
        cmocka_unit_test(a_palette_keeps_more_colours_than_a_block_holds),
        cmocka_unit_test(flattening_halves_a_normals_slope),
        cmocka_unit_test(a_broken_image_is_named),
        cmocka_unit_test(mesh_detail_is_the_same_cold_and_warm_and_follows_the_scale),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
