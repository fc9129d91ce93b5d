#include "render/stage.h"

#include "render/passes/lighting.h"
#include "render/world_parts.h"

#define SIZE 64
#define PIXELS (SIZE * SIZE)

/* One texel, whose light is 1. */
#define EVEN_SKY "#?RADIANCE\n\n-Y 1 +X 1\n\x80\x80\x80\x81"

/* What `hdr_brightness` 1 makes of it. */
#define EVEN_LIGHT 0.6f

typedef struct {
    float colour;
    float roughness;
    float metalness;
    MaterialId material;
} Finish;

static Stage open_under(SkyDef sky, Vec3 to_sun) {
    Track *track = (Track *)stage_track();
    track->sky = sky;
    track->wind_mps = 10;
    track->wind_from_deg = 270;
    return stage_open(&(StageDesc){
        .renderer = {.quality = QUALITY_HIGH, .antialias = ANTIALIAS_OFF}, .to_sun = to_sun});
}

static void fill(GLuint texture, GLenum format, Vec4 value) {
    glClearTexImage(texture, 0, format, GL_FLOAT, value.raw);
}

/* Lights a G-buffer of one finish and normal, close before the last camera, and gives the mean of
 * its green. The normal is as gbuffer.glsl packs it. */
static float light_on(Stage stage, Finish finish, Vec2 packed_normal) {
    static ViewTargets targets;
    static Vec4 pixels[PIXELS];
    static LightingPass pass;
    static Gpu gpu;
    if (!pass.offered) {
        Error error;
        RendererDesc desc = {.quality = QUALITY_HIGH};
        view_targets_resize(&targets, (PixelSize){SIZE, SIZE});
        assert_succeeds(lighting_pass_create(&pass, &targets.pool, &desc, &error), &error);
        gpu.software = gpu_is_software();
        gpu.no_vertices = vertex_array_create(&targets.pool, NULL, 0);
    }

    const GLuint *textures = targets.gbuffer.textures;
    float root = sqrtf(finish.colour);
    fill(textures[GBUFFER_COLOUR], GL_RGBA, v4(root, root, root, 1));
    fill(textures[GBUFFER_NORMAL], GL_RG, v4(packed_normal.x, packed_normal.y, 0, 0));
    fill(textures[GBUFFER_FINISH], GL_RGBA,
         v4(finish.roughness, finish.metalness, (float)finish.material / UINT8_MAX, 0));
    fill(textures[GBUFFER_EMISSIVE], GL_RGBA, v4(0, 0, 0, 0));
    fill(textures[GBUFFER_DEPTH], GL_DEPTH_COMPONENT, v4(0.1f, 0, 0, 0));

    sky_bind(stage.world->sky);
    lighting_pass_draw(&pass, &gpu, &targets.gbuffer, LIGHTING_SUNLIT, targets.light.target);
    glGetTextureImage(targets.light.texture, 0, GL_RGBA, GL_FLOAT, sizeof pixels, pixels);

    float sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += pixels[i].y;
    }
    return sum / PIXELS;
}

static Image look(Stage stage, Vec3 direction, float fov_deg) {
    Vec3 eye = v3_add(stage_spot(), V3_UP);
    RenderCamera camera = camera_looking(eye, v3_add(eye, direction));
    camera.fov_rad = radians(fov_deg);
    return stage_shoot(stage, camera, SIZE, SIZE);
}

#define FACING_UP v2(0.5f, 0.5f)
#define FACING_EAST v2(1, 0.5f)

static void white_neither_gains_nor_loses_light_under_an_even_sky(void **state) {
    (void)state;
    Stage stage = open_under((SkyDef){.dome_path = scratch_file("even.hdr", EVEN_SKY),
                                      .dome_brightness = 1,
                                      .bounce_colour = v3(1, 1, 1)},
                             V3_UP);
    const Vec3 sights[] = {v3(-0.1f, -1, 0), v3(-1, -1, 0.3f), v3(-1, -0.15f, 0)};
    const float roughnesses[] = {0, 0.5f, 1};
    for (int sight = 0; sight < COUNT_OF(sights); sight++) {
        look(stage, sights[sight], 5);
        for (int i = 0; i < 2 * COUNT_OF(roughnesses); i++) {
            Finish white = {1, roughnesses[i / 2], (float)(i % 2), MATERIAL_SCENERY};
            assert_near(light_on(stage, white, FACING_UP) / EVEN_LIGHT, 1, 0.05);
            assert_near(light_on(stage, white, FACING_EAST) / EVEN_LIGHT, 1, 0.05);
        }
    }

    /* Fresnel's equations give 4% for an index of 1.5, head on. */
    look(stage, sights[0], 5);
    Finish black = {0, 0, 0, MATERIAL_SCENERY};
    assert_near(light_on(stage, black, FACING_UP) / EVEN_LIGHT, 0.04, 0.004);
    stage_close(stage);
}

static void a_mirror_shows_the_ground_below_the_horizon_and_the_sky_above(void **state) {
    (void)state;
    Stage stage = open_under((SkyDef){.dome_path = scratch_file("even.hdr", EVEN_SKY),
                                      .dome_brightness = 1,
                                      .bounce_colour = v3(0.2f, 0.2f, 0.2f)},
                             V3_UP);
    Finish mirror = {1, 0, 1, MATERIAL_BODY};
    look(stage, v3(-1, 0.3f, 0), 5);
    assert_near(light_on(stage, mirror, FACING_EAST) / EVEN_LIGHT, 1, 0.05);
    look(stage, v3(-1, -0.1f, 0), 5);
    assert_near(light_on(stage, mirror, FACING_EAST) / EVEN_LIGHT, 0.2, 0.02);
    stage_close(stage);
}

static void a_leaf_glows_with_the_sun_behind_it(void **state) {
    (void)state;
    Stage stage = open_under((SkyDef){0}, v3(-1, 0.6f, 0));
    look(stage, v3(-1, 0, 0), 5);
    float leaf = light_on(stage, (Finish){0.2f, 0.8f, 0, MATERIAL_FOLIAGE}, FACING_EAST);
    float board = light_on(stage, (Finish){0.2f, 0.8f, 0, MATERIAL_SCENERY}, FACING_EAST);
    stage_close(stage);
    assert_between(leaf / board, 2, 15);
}

/* The mean difference in red, with the first picture moved to the right. */
static float difference(const Image *first, const Image *second, int shift) {
    const int margin = 8;
    float sum = 0;
    for (int y = 0; y < SIZE; y++) {
        for (int x = margin; x < SIZE - margin; x++) {
            sum += fabsf((float)(pixel_at(first, x - shift, y).r - pixel_at(second, x, y).r));
        }
    }
    return sum / PIXELS;
}

static void clouds_drift_downwind(void **state) {
    (void)state;
    const Vec3 to_sun = v3_unit(v3(0, 1, 1));
    const Vec3 northwards = v3(0, 0.5f, -1);
    Stage stage = open_under((SkyDef){.clouds = 0.5f}, to_sun);
    Image before = look(stage, northwards, 30);
    world_set_time(stage.world, 4, to_sun);
    Image after = look(stage, northwards, 30);
    stage_close(stage);

    /* The wind is from the west, and so blows to the right. */
    assert_true(difference(&before, &after, 3) < 0.7f * difference(&before, &after, 0));
    assert_true(difference(&before, &after, 0) < difference(&before, &after, -3));
}

static void a_dome_is_drawn_where_it_is_turned_to(void **state) {
    (void)state;
    /* Red west of north, and blue east of it. */
    const char *path =
        scratch_file("halves.hdr", "#?RADIANCE\n\n-Y 1 +X 2\n\x80\1\1\x81\1\1\x80\x81");
    Stage stage =
        open_under((SkyDef){.dome_path = path, .dome_brightness = 1, .dome_turn_deg = 90}, V3_UP);
    Image north = look(stage, v3(0, 1, -1), 5);
    Image south = look(stage, v3(0, 1, 1), 5);
    stage_close(stage);
    assert_true(pixel_at(&north, 0, 0).r > pixel_at(&north, 0, 0).b + 50);
    assert_true(pixel_at(&south, 0, 0).b > pixel_at(&south, 0, 0).r + 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(white_neither_gains_nor_loses_light_under_an_even_sky),
        cmocka_unit_test(a_mirror_shows_the_ground_below_the_horizon_and_the_sky_above),
        cmocka_unit_test(a_leaf_glows_with_the_sun_behind_it),
        cmocka_unit_test(clouds_drift_downwind),
        cmocka_unit_test(a_dome_is_drawn_where_it_is_turned_to),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
