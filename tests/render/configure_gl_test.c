#include "platform/window.h"
#include "stage.h"

#define WIDTH 64
#define HEIGHT 36
#define PICTURE_BYTES ((size_t)WIDTH * HEIGHT * 4)

static const RendererDesc PLAIN = {.gl_loader = window_gl_function, .antialias = ANTIALIAS_OFF};
static const RendererDesc RICH = {.gl_loader = window_gl_function,
                                  .quality = QUALITY_MEDIUM,
                                  .shadows = true,
                                  .ssao = true,
                                  .bloom = true,
                                  .scale = 0.5f};

static Stage open_with_box(RendererDesc desc) {
    Stage stage = stage_open(&(StageDesc){.renderer = desc});
    stage_add(stage, stage_spot());
    return stage;
}

static Image shoot(Stage stage, int width, int height) {
    return stage_shoot(stage, camera_looking(v3_add(stage_spot(), v3(4, 3, -6)), stage_spot()),
                       width, height);
}

static void a_change_of_settings_draws_what_a_fresh_start_would(void **state) {
    (void)state;
    Stage stage = open_with_box(RICH);
    Image rich = shoot(stage, WIDTH, HEIGHT);
    stage_close(stage);

    Error error;
    stage = open_with_box(PLAIN);
    Image plain = shoot(stage, WIDTH, HEIGHT);
    assert_memory_not_equal(plain.pixels, rich.pixels, PICTURE_BYTES);
    assert_succeeds(renderer_configure(stage.renderer, &RICH, &error), &error);

    /* The world keeps the texels that we expanded for `low`, and the driver rounds otherwise. */
    Image changed = shoot(stage, WIDTH, HEIGHT);
    for (size_t i = 0; i < PICTURE_BYTES; i++) {
        assert_near(changed.pixels[i], rich.pixels[i], 2);
    }
    assert_succeeds(renderer_configure(stage.renderer, &PLAIN, &error), &error);
    assert_memory_equal(shoot(stage, WIDTH, HEIGHT).pixels, plain.pixels, PICTURE_BYTES);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_of_settings_draws_what_a_fresh_start_would),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
