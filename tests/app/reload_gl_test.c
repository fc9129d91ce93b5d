#include "app/live_race.h"
#include "support/kit_car.h"
#include "support/testing.h"

#include <unistd.h>

#define SIZE ((PixelSize){64, 36})
#define PICTURE_SIDE 16

#define TRACK                                                                                      \
    "{\"version\": 1, \"road\": {\"closed\": false, \"points\": [{\"at\": [0, 0, 0]}, "            \
    "{\"at\": [0, 0, 30]}, {\"at\": [0, 0, 60]}, {\"at\": [0, 0, 90]}]}, "                         \
    "\"props\": [{\"model\": \"banner.obj\", \"at\": [0, 60], \"solid\": false}]}"

/* It stands across the road, far enough on to stay ahead of the car. */
#define BANNER                                                                                     \
    "mtllib banner.mtl\nusemtl cloth\nv -90 0 0\nv 90 0 0\nv 90 90 0\nv -90 90 0\n"                \
    "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 4/4 3/3 2/2 1/1\n"

static const char *paint_banner(int channel) {
    Image image = image_create(test_arena(), PICTURE_SIDE, PICTURE_SIDE);
    for (int i = 0; i < PICTURE_SIDE * PICTURE_SIDE; i++) {
        uint8_t *texel = image_texel(&image, i % PICTURE_SIDE, i / PICTURE_SIDE);
        texel[channel] = texel[IMAGE_ALPHA] = UINT8_MAX;
    }
    Error error;
    assert_succeeds(image_save_png(&image, scratch_path("hall/banner.png"), &error), &error);
    return scratch_path("hall/banner.png");
}

static void assert_banner_is(int channel) {
    race_view_update(live.display.view, &live.run.current, INFINITY);
    display_draw(&live.display, live.run.session, SIZE);
    Image picture = renderer_read(live.display.renderer, test_arena());
    const uint8_t *texel = image_texel(&picture, SIZE.width / 2, SIZE.height / 8);
    for (int i = 0; i < IMAGE_ALPHA; i++) {
        assert_in_range(texel[i], i == channel ? 200 : 0, i == channel ? UINT8_MAX : 40);
    }
}

static void a_changed_texture_shows_and_a_half_written_one_keeps_the_last(void **state) {
    (void)state;
    scratch_file("hall/banner.mtl", "newmtl cloth\nKd 1 1 1\nmap_Kd banner.png\n");
    scratch_file("hall/banner.obj", BANNER);
    paint_banner(IMAGE_RED);
    KitCar car = {KIT_HATCHBACK, .tyres = {"wheel_FL", "wheel_FR", "wheel_RL", "wheel_RR"}};
    const char *track = scratch_file("hall/track.json", TRACK);
    live_open((const char *[]){"--car", kit_car_write("hatch/hatch.obj", &car), "--track", track,
                               "--ai", "0", "--channel", "base-colour", NULL},
              true);
    assert_banner_is(IMAGE_RED);

    paint_banner(IMAGE_BLUE);
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    assert_banner_is(IMAGE_BLUE);

    assert_int_equal(truncate(paint_banner(IMAGE_GREEN), 50), 0);
    assert_int_equal(live_drive_a_second(), RELOAD_REFUSED);
    assert_contains(live.reload.message, "banner.png");
    assert_banner_is(IMAGE_BLUE);

    paint_banner(IMAGE_GREEN);
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    assert_banner_is(IMAGE_GREEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_changed_texture_shows_and_a_half_written_one_keeps_the_last,
                                  live_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
