#include "app/command.h"
#include "app/display.h"
#include "app/skip.h"
#include "render/channels.h"
#include "support/testing.h"
#include "support/tracks.h"

#define AT_S 3.5f
#define FRAME_S (1.0f / 60)
#define LEAST_RANGE 4 /* of levels, in a picture that is not blank */

/* All that any pass needs: a misty causeway by night after rain, a lamp, and a block to be mirrored
 * in the water. The car raises dust as it sets off. */
static const char *write_track(void) {
    Error error;
    uint8_t black[2 * 2 * IMAGE_CHANNELS] = {0};
    assert_succeeds(image_save_png(&(Image){black, 2, 2}, scratch_path("bed.png"), &error), &error);
    const char *block = model_file_box(2, 6, 60);
    return track_file_paperclip(arena_printf(
        test_arena(),
        ", \"time\": \"23:00\", \"wetness\": 0.3, \"sky\": {\"mist\": 1}, "
        "\"water\": {\"level_m\": -0.3}, \"terrain\": "
        "{\"height_map\": \"../bed.png\", \"height_range_m\": [-2, 0], \"centre_m\": [20, 100], "
        "\"size_m\": [200, 500]}, \"props\": [{\"model\": \"%s\", \"at\": [-25, 20]}], \"lights\": "
        "[{\"at\": [0, 15], \"lift_m\": 12, \"intensity_cd\": 9000, \"outer_deg\": 75}]",
        block));
}

static int range_in(const Image *picture, ViewRect cell) {
    int widest = 0;
    for (int colour = 0; colour < 3; colour++) {
        int least = UINT8_MAX;
        int most = 0;
        for (int i = 0; i < cell.width * cell.height; i++) {
            int pixel = (cell.y + i / cell.width) * picture->width + cell.x + i % cell.width;
            least = int_min(least, picture->pixels[pixel * IMAGE_CHANNELS + colour]);
            most = int_max(most, picture->pixels[pixel * IMAGE_CHANNELS + colour]);
        }
        widest = int_max(widest, most - least);
    }
    return widest;
}

/* The G-buffer's channels and the light are in render/channel_gl_test.c. */
static void every_offered_channel_shows_something(void **state) {
    (void)state;
    const char *words[] = {"--track",     write_track(), "--ai", "0",
                           "--autopilot", "--camera",    "side", "--size",
                           "300x240",     "--channel",   "all"};
    Settings settings = settings_defaults();
    settings.render.quality = QUALITY_ULTRA;
    settings.ui.hud = false;
    Options options;
    Error error;
    static Run run;
    static Display display;
    assert_succeeds(
        options_parse(&SHOT_COMMAND.syntax, COUNT_OF(words), (char **)words, &options, &error) &&
            run_open(&run, &options, &settings, &error) && display_open(&display, &run, &error),
        &error);
    for (int frame = 0; frame < 2; frame++) {
        skip_to(display.view, &run, AT_S + (float)frame * FRAME_S);
        display_draw(&display, NULL, options.size);
    }
    Image sheet = renderer_read(display.renderer, test_arena());
    int messages = renderer_stats(display.renderer).gl_messages;
    display_close(&display);
    assert_succeeds(run_close(&run, true, &error), &error);

    const char *blank = "";
    for (RenderChannel channel = options.channel + 1; RENDER_CHANNEL_NAMES[channel]; channel++) {
        if (range_in(&sheet, channel_cell(channel, options.size)) < LEAST_RANGE) {
            blank = arena_printf(test_arena(), "%s %s", blank, RENDER_CHANNEL_NAMES[channel]);
        }
    }
    assert_string_equal(blank, "");
    assert_int_equal(messages, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_offered_channel_shows_something)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
