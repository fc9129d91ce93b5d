/* A software renderer gets shaders of its own, and textures that start as zeros. A graphics card
 * gets neither, so here the driver is made to pass for one. */
#include "platform/window.h"
#include "render/gpu.h"
#include "render/lamps.h"
#include "render/stage.h"

#include <stdlib.h>

#define WIDTH 62 /* no multiple of the sizes by which passes shrink a picture */
#define HEIGHT 35
#define FRAMES 2 /* the second has a history */
#define STEP_S 0.02f

static const RendererDesc EVERYTHING = {.gl_loader = window_gl_function,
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

static PFNGLGETSTRINGPROC true_string;
static PFNGLTEXTURESTORAGE2DPROC clean_storage;

static const GLubyte *GLAD_API_PTR string_of_a_card(GLenum name) {
    return name == GL_RENDERER ? (const GLubyte *)"Graphics card" : true_string(name);
}

static void GLAD_API_PTR dirty_storage(GLuint texture, GLsizei levels, GLenum format, GLsizei width,
                                       GLsizei height) {
    clean_storage(texture, levels, format, width, height);
    if (format == GL_DEPTH_COMPONENT32F) {
        glClearTexImage(texture, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &(float){1});
    } else {
        glClearTexImage(texture, 0, GL_RGBA, GL_FLOAT, v4(NAN, NAN, NAN, NAN).raw);
    }
}

static Vec3 beside_road(float x_m, float y_m, float z_m) {
    return v3_add(stage_spot(), v3(x_m, y_m, z_m));
}

/* A box on a wet road, with a pond beside it and a lamp beyond. */
static Stage open_wet_night(void) {
    Track *track = arena_copy(test_arena(), stage_track(), sizeof(Track));
    track->wetness = 1;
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

    true_string = glGetString;
    clean_storage = glTextureStorage2D;
    glGetString = string_of_a_card;
    glTextureStorage2D = dirty_storage;
    assert_false(gpu_is_software());

    Error error;
    assert_succeeds(renderer_configure(stage.renderer, &EVERYTHING, &error), &error);
    Image hardware = film(stage);
    stage_close(stage);
    for (int i = 0; i < WIDTH * HEIGHT * IMAGE_CHANNELS; i++) {
        assert_near(hardware.pixels[i], software.pixels[i], 1);
    }
}

int main(void) {
    /* On so few pixels, Mesa's optimiser would cost far more than it saves. */
    setenv("GALLIVM_PERF", "nopt", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cards_shaders_draw_the_same_picture_in_dirty_memory),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
