#include "render/cooked_texture.h"
#include "render/stage.h"

#define WIDTH 13
#define HEIGHT 6
#define PICTURE_SIZE 32

static Image speckled(int width, int height) {
    Image image = image_create(test_arena(), width, height);
    for (size_t i = 0; i < image_texel_count(&image) * IMAGE_CHANNELS; i++) {
        image.pixels[i] = (uint8_t)(i * i * 37 / 11);
    }
    return image;
}

/* The driver's decoder is an independent check on ours, and on the order of the mips. */
static void the_driver_reads_blocks_as_we_expand_them(void **state) {
    (void)state;
    Stage stage = stage_open(&(StageDesc){0});
    const ImageSource source = {.image = speckled(WIDTH, HEIGHT)};
    const TextureRecipe recipes[] = {{TEXTURE_COLOUR, .image = source},
                                     {TEXTURE_COLOUR, .image = source, .alpha_cutoff = 0.5f},
                                     {TEXTURE_GROUND_RELIEF, .image = source}};
    CookedTexture cooked[COUNT_OF(recipes)];
    Error error;
    assert_succeeds(texture_cook_all(test_arena(), recipes, COUNT_OF(recipes), cooked, &error),
                    &error);
    GpuPool pool = {0};
    for (int i = 0; i < COUNT_OF(cooked); i++) {
        CookedTextureDesc desc = {.textures = &cooked[i], .layers = i / 2, .label = "test"};
        GLuint compressed = cooked_texture_create(&pool, &desc).texture;
        desc.texturing.expand = true;
        GLuint expanded = cooked_texture_create(&pool, &desc).texture;
        for (int level = 0; level < mip_count(WIDTH, HEIGHT); level++) {
            uint8_t theirs[WIDTH * HEIGHT * IMAGE_CHANNELS] = {0};
            uint8_t ours[sizeof theirs] = {0};
            GLenum channels = cooked[i].format == BLOCKS_BC5 ? GL_RGB : GL_RGBA;
            glGetTextureImage(compressed, level, channels, GL_UNSIGNED_BYTE, sizeof ours, theirs);
            glGetTextureImage(expanded, level, channels, GL_UNSIGNED_BYTE, sizeof ours, ours);
            for (size_t byte = 0; byte < sizeof ours; byte++) {
                assert_near(ours[byte], theirs[byte], 2);
            }
        }
    }
    gpu_pool_free(&pool);
    stage_close(stage);
}

static Colour top_of_box(RenderChannel channel, ModelMaterial material, size_t *texture_bytes) {
    Stage stage = stage_open(&(StageDesc){
        .renderer = {.quality = QUALITY_MEDIUM, .channel = channel}, .model = box_model(material)});
    stage_add(stage, stage_spot());
    Image image = stage_shoot(stage, camera_above(stage_spot(), 4), PICTURE_SIZE, PICTURE_SIZE);
    *texture_bytes = renderer_stats(stage.renderer).texture_bytes;
    stage_close(stage);
    return pixel_at(&image, PICTURE_SIZE / 2, PICTURE_SIZE / 2);
}

static void a_finish_reaches_the_shader_and_its_bytes_are_counted(void **state) {
    (void)state;
    uint8_t finish[] = {0, 200, 66, 255};
    ModelMaterial material = {.roughness = 1,
                              .metalness = 1,
                              .base_colour_image = speckled(8, 8),
                              .metal_rough_image = {finish, 1, 1}};
    size_t bytes;
    assert_near(top_of_box(CHANNEL_ROUGHNESS, material, &bytes).r, 200, 2);
    assert_near(top_of_box(CHANNEL_METALNESS, material, &bytes).r, 66, 2);

    /* The colour's mips are 4, 1, 1 and 1 blocks of 8 bytes; the other two are one block of 16. */
    assert_int_equal(bytes, 7 * 8 + 16 + 16);

    /* At `low` a software renderer gets them as texels, of which a normal's has 2 bytes. */
    Stage stage = stage_open(&(StageDesc){.model = box_model(material)});
    stage_shoot(stage, camera_above(stage_spot(), 4), PICTURE_SIZE, PICTURE_SIZE);
    assert_int_equal(renderer_stats(stage.renderer).texture_bytes,
                     gpu_is_software() ? 4 * (64 + 16 + 4 + 1 + 1) + 2 : bytes);
    stage_close(stage);
}

static void occlusion_is_red_whether_packed_apart_or_absent(void **state) {
    (void)state;
    Stage stage = stage_open(&(StageDesc){0});
    const ImageSource packed = {.image = {(uint8_t[]){90, 200, 66, 255}, 1, 1}};
    const ImageSource apart = {.image = {(uint8_t[]){150, 0, 0, 255, 150, 0, 0, 255}, 2, 1}};
    const TextureRecipe recipes[] = {{TEXTURE_FINISH, .image = packed, .extra = packed},
                                     {TEXTURE_FINISH, .image = packed, .extra = apart},
                                     {TEXTURE_FINISH, .image = packed}};
    const int occlusions[] = {90, 150, 255};
    CookedTexture cooked[COUNT_OF(recipes)];
    Error error;
    assert_succeeds(texture_cook_all(test_arena(), recipes, COUNT_OF(recipes), cooked, &error),
                    &error);
    GpuPool pool = {0};
    for (int i = 0; i < COUNT_OF(cooked); i++) {
        CookedTextureDesc desc = {.textures = &cooked[i], .label = "test"};
        GLuint texture = cooked_texture_create(&pool, &desc).texture;
        uint8_t stored[2 * IMAGE_CHANNELS];
        GLint red_source;
        glGetTextureImage(texture, 0, GL_RGBA, GL_UNSIGNED_BYTE, sizeof stored, stored);
        glGetTextureParameteriv(texture, GL_TEXTURE_SWIZZLE_R, &red_source);
        assert_near(stored[red_source - GL_RED], occlusions[i], 2);
    }
    gpu_pool_free(&pool);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_driver_reads_blocks_as_we_expand_them),
        cmocka_unit_test(a_finish_reaches_the_shader_and_its_bytes_are_counted),
        cmocka_unit_test(occlusion_is_red_whether_packed_apart_or_absent),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
