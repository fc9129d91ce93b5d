#include "content/track/parts.h"
#include "render/stage.h"

#define SIZE 80
#define VIEW_M 16.0f
#define PIXELS_PM (SIZE / VIEW_M)

static bool read_markings(const char *text, Track *track, Error *error) {
    TrackReader reader = {
        .arena = test_arena(), .scratch = test_arena(), .path = "track.json", .track = track};
    cJSON *list = cJSON_Parse(text);
    bool read = track_read_markings(&reader, list, error);
    cJSON_Delete(list);
    return read;
}

static bool is_blue_at(const Image *image, float right_m, float up_m) {
    Colour pixel = pixel_at(image, (int)(SIZE / 2.0f + right_m * PIXELS_PM),
                            (int)(SIZE / 2.0f - up_m * PIXELS_PM));
    return pixel.b > 200 && pixel.r < 60;
}

/* A line 2 m wide runs up the picture from its foot, in dashes of 3 m with gaps of 1 m. A box too
 * low to hide it by depth stands on the third dash. */
static void dashes_lie_where_they_were_asked_for_and_only_on_the_ground(void **state) {
    (void)state;
    Track track = *stage_track();
    Vec3 spot = stage_spot();
    const char *text = arena_printf(
        test_arena(),
        "[{\"points\": [[%f, %f], [%f, %f]], \"width_m\": 2, \"dash_m\": 3, \"gap_m\": 1, "
        "\"colour\": \"#0000ff\", \"wear\": 0}]",
        spot.x, spot.z - VIEW_M / 2, spot.x, spot.z + VIEW_M / 2);
    Error error;
    assert_succeeds(read_markings(text, &track, &error), &error);

    Stage stage =
        stage_open(&(StageDesc){.renderer = {.channel = CHANNEL_BASE_COLOUR}, .track = &track});
    stage_add(stage, v3_add(spot, v3(0, -1.9f, 1.5f)));
    Image image = stage_shoot(stage, camera_above(spot, VIEW_M), SIZE, SIZE);
    stage_close(stage);

    assert_true(is_blue_at(&image, 0, -5.3f));
    assert_false(is_blue_at(&image, 0, -4.5f));
    assert_true(is_blue_at(&image, 0, -3.7f));
    assert_true(is_blue_at(&image, -0.7f, 5.5f) && is_blue_at(&image, 0.7f, 5.5f));
    assert_false(is_blue_at(&image, -1.3f, 5.5f) || is_blue_at(&image, 1.3f, 5.5f));
    assert_false(is_blue_at(&image, 0, 1.5f));
}

static void mistakes_are_named(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"{}", "markings must be a list"},
        {"[{\"points\": [[0, 0]]}]", "markings[0].points must list two places"},
        {"[{\"points\": [[0, 0], [1, 2, 3]]}]", "points[1] must be [x, z]"},
        {"[{\"points\": [[0, 0], [1e9, 0]]}]", "points[1] must be [x, z]"},
        {"[{\"points\": [[0, 0], [1, 0], [1, 0]]}]", "points[2] is within"},
        {"[{\"points\": [[0, 0], [1, 0]], \"width_m\": 0}]", "markings[0].width_m"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_false(read_markings(CASES[i][0], &(Track){0}, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dashes_lie_where_they_were_asked_for_and_only_on_the_ground),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
