/* A software renderer gets shaders of its own, textures that start as zeros, and much forgiveness.
 * A graphics card gets none of those: see strict_driver.h. */
#include "platform/window.h"
#include "render/gpu.h"
#include "render/lamps.h"
#include "render/shader.h"
#include "render/stage.h"
#include "render/strict_driver.h"
#include "render/view_targets.h"

#include <stdlib.h>
#include <string.h>

#define WIDTH 62 /* no multiple of the sizes by which passes shrink a picture */
#define HEIGHT 35
#define FRAMES 2 /* the second has a history */
#define STEP_S 0.02f

static const RendererDesc EVERYTHING = {.anisotropy = 1,
                                        .quality = QUALITY_HIGH,
                                        .antialias = ANTIALIAS_TAA,
                                        .shadows = true,
                                        .ssao = true,
                                        .bloom = true,
                                        .auto_exposure = true,
                                        .lamps = true,
                                        .lamp_shadows = true,
                                        .beams = true,
                                        .ssr = true,
                                        .motion_blur = true,
                                        .dof = true};

static Vec3 beside_road(float x_m, float y_m, float z_m) {
    return v3_add(stage_spot(), v3(x_m, y_m, z_m));
}

/* A box on a wet and misty road, with a pond beside it and a lamp beyond. */
static Stage open_wet_night(void) {
    Track *track = arena_copy(test_arena(), stage_track(), sizeof(Track));
    track->wetness = 1;
    track->sky.mist = 0.5f;
    track->sky.mist_depth_m = 20;
    track->water.sheets[track->water.count++] = (WaterSheet){.level_m = 0.3f,
                                                             .clarity_m = 2,
                                                             .waves = 0.5f,
                                                             .bounded = true,
                                                             .middle = beside_road(5, 0.3f, 0),
                                                             .along = v3(0, 0, 1),
                                                             .half_width_m = 3,
                                                             .half_length_m = 9};
    Stage stage = stage_open(&(StageDesc){.renderer = EVERYTHING, .track = track});
    stage_add(stage, stage_spot());

    static LampList lamps;
    lamp_list_add(&lamps, &(Lamp){.position = beside_road(2, 4, 8),
                                  .direction = v3_unit(v3(0, -1, -2)),
                                  .intensity_cd = v3(4000, 3000, 2000),
                                  .outer_rad = radians(40),
                                  .range_m = 30,
                                  .radius_m = 0.3f,
                                  .glare = 1});
    world_set_lamps(stage.world, &lamps);
    return stage;
}

static Image film(Stage stage) {
    Image image;
    for (int i = 0; i < FRAMES; i++) {
        RenderCamera camera = camera_looking(beside_road((float)i, 2, -10), beside_road(1, 1, 0));
        camera.focus_m = 10;
        camera.aperture_m = 0.5f;
        world_set_time(stage.world, (float)i * STEP_S, v3_unit(v3(0, -1, 1)));
        image = stage_shoot(stage, camera, WIDTH, HEIGHT);
    }
    return image;
}

static void a_cards_shaders_draw_the_same_picture_in_dirty_memory(void **state) {
    (void)state;
    Stage stage = open_wet_night();
    Image software = film(stage);
    assert_true(brightness_near(&software, WIDTH / 2, HEIGHT / 2, HEIGHT / 4) > 10);

    Error error;
    RendererDesc card = EVERYTHING;
    card.gl_loader = strict_gl_function;
    renderer_destroy(stage.renderer);
    stage.renderer = renderer_create(test_arena(), &card, &error);
    assert_succeeds(stage.renderer != NULL, &error);
    assert_false(renderer_is_software(stage.renderer));

    Image hardware = film(stage);
    stage_close(stage);
    for (int i = 0; i < WIDTH * HEIGHT * IMAGE_CHANNELS; i++) {
        assert_near(hardware.pixels[i], software.pixels[i], 1);
    }
}

static void GLAD_API_PTR no_vertex_storage(GLenum name, GLint *value) {
    ((PFNGLGETINTEGERVPROC)window_gl_function("glGetIntegerv"))(name, value);
    *value = name == GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS ? 0 : *value;
}

static GlFunction old_cards_function(const char *name) {
    return strcmp(name, "glGetIntegerv") == 0 ? (GlFunction)no_vertex_storage
                                              : window_gl_function(name);
}

static void a_card_with_no_more_than_opengl_promises_is_told_what_it_lacks(void **state) {
    (void)state;
    Error error;
    assert_null(
        renderer_create(test_arena(), &(RendererDesc){.gl_loader = old_cards_function}, &error));
    assert_contains(error.message, "allows 0 storage blocks in a vertex shader");
}

static void the_strict_driver_complains_of_what_mesa_lets_pass(void **state) {
    (void)state;
    static GpuPool pool;
    Gpu gpu;
    Error error;
    GLuint program;
    assert_succeeds(gpu_start(&gpu, &pool, strict_gl_function, &error), &error);
    ShaderDesc desc = {.fragment = "bloom_halve.frag"};
    assert_succeeds(shader_load(&pool, &desc, &program, &error), &error);
    Picture from = picture_create(&pool, (PixelSize){2, 2}, GL_RGBA8, 0, "from");
    Picture to = picture_create(&pool, (PixelSize){1, 1}, GL_RGBA8, 0, "to");

    target_bind(to.target);
    glBindTextureUnit(0, from.texture);
    gpu_draw_screen(&gpu, program);
    assert_int_equal(gpu.messages, 0);

    glBindTextureUnit(0, to.texture);
    gpu_draw_screen(&gpu, program);
    assert_int_equal(gpu.messages, 1);
    glBindTextureUnit(0, 0);
    gpu_draw_screen(&gpu, program);
    assert_int_equal(gpu.messages, 2);

    gpu_pool_free(&pool);
    gpu_stop(&gpu);
}

int main(void) {
    /* On so few pixels, Mesa's optimiser would cost far more than it saves. */
    setenv("GALLIVM_PERF", "nopt", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cards_shaders_draw_the_same_picture_in_dirty_memory),
        cmocka_unit_test(a_card_with_no_more_than_opengl_promises_is_told_what_it_lacks),
        cmocka_unit_test(the_strict_driver_complains_of_what_mesa_lets_pass),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
