#include "content/track/parts.h"
#include "support/testing.h"

/* One triangle, and lights: a spot that two nodes share, a point light with no range, and a sun.
 * The file numbers them in another order than the nodes use them in. */
static const char LAMP_POST[] =
    "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}],"
    "\"extensionsUsed\": [\"KHR_lights_punctual\"],"
    "\"extensions\": {\"KHR_lights_punctual\": {\"lights\": ["
    " {\"type\": \"point\", \"intensity\": %s}, {\"type\": \"directional\"},"
    " {\"type\": \"spot\", \"color\": [1, 0.5, 0.25], \"intensity\": 4000, \"range\": 20,"
    "  \"spot\": {\"innerConeAngle\": 0.3, \"outerConeAngle\": 0.9}}]}},"
    "\"nodes\": ["
    " {\"name\": \"post\", \"mesh\": 0, \"scale\": [2, 2, 2], \"children\": [1, 2, 3, 4]},"
    " {\"name\": \"down\", \"translation\": [0, 5, 0], \"rotation\": [-0.7071068, 0, 0, 0.7071068],"
    "  \"extensions\": {\"KHR_lights_punctual\": {\"light\": 2}}},"
    " {\"name\": \"level\", \"extensions\": {\"KHR_lights_punctual\": {\"light\": 2}}},"
    " {\"name\": \"bulb\", \"extensions\": {\"KHR_lights_punctual\": {\"light\": 0}}},"
    " {\"name\": \"sun\", \"extensions\": {\"KHR_lights_punctual\": {\"light\": 1}}}],"
    "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}],"
    "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3,"
    " \"type\": \"VEC3\", \"min\": [0, 0, 0], \"max\": [1, 1, 0]}],"
    "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}],"
    "\"buffers\": [{\"byteLength\": 36, \"uri\": \"data:application/octet-stream;base64,"
    "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}";

static bool load_lamp_post(const char *bulb_cd, Model *model, Error *error) {
    const char *text = arena_printf(test_arena(), LAMP_POST, bulb_cd);
    return model_load(test_arena(), scratch_file("post.gltf", text), model, error);
}

static void assert_vector(Vec3 value, Vec3 expected) {
    assert_near(v3_distance(value, expected), 0, 1e-3);
}

static void a_model_brings_its_lamps_as_gltf_gives_them(void **state) {
    (void)state;
    Model model;
    Error error;
    assert_succeeds(load_lamp_post("144", &model, &error), &error);
    assert_int_equal(model.lamp_count, 3);

    const Lamp *down = &model.lamps[0];
    assert_vector(down->position, v3(0, 10, 0));
    assert_vector(down->direction, v3(0, -1, 0));
    assert_vector(down->intensity_cd, v3(4000, 2000, 1000));
    assert_near(down->range_m, 20, 0);
    assert_near(down->inner_rad, 0.3, 1e-6);
    assert_near(down->outer_rad, 0.9, 1e-6);

    assert_vector(model.lamps[1].direction, v3(0, 0, -1));
    assert_vector(model.lamps[1].intensity_cd, down->intensity_cd);

    assert_false(lamp_is_spot(&model.lamps[2]));
    assert_near(model.lamps[2].range_m, 12, 1e-4);
}

static void a_negative_lamp_is_named(void **state) {
    (void)state;
    Model model;
    Error error;
    assert_false(load_lamp_post("-5", &model, &error));
    assert_contains(error.message, "post.gltf: light bulb");
}

static bool read_lights(const char *text, Track *track, Error *error) {
    TrackReader reader = {
        .arena = test_arena(), .scratch = test_arena(), .path = "track.json", .track = track};
    cJSON *lights = cJSON_Parse(text);
    bool read = track_read_lights(&reader, lights, error);
    cJSON_Delete(lights);
    return read;
}

static void a_track_places_lamps(void **state) {
    (void)state;
    static float heights_m[] = {3, 3, 3, 3};
    Track track = {0};
    track.terrain.levels[0] =
        (HeightField){.heights_m = heights_m, .columns = 2, .rows = 2, .cell_m = 10};
    const char *text =
        "[{\"at\": [4, 5], \"lift_m\": 9, \"colour\": \"#FF0000\", \"outer_deg\": 45},"
        " {\"at\": [1, 2, 3], \"direction\": [0, 0, 7], \"range_m\": 6}]";
    Error error;
    assert_succeeds(read_lights(text, &track, &error), &error);
    assert_int_equal(track.lamp_count, 2);
    assert_vector(track.lamps[0].position, v3(4, 12, 5));
    assert_vector(track.lamps[0].direction, v3(0, -1, 0));
    assert_vector(track.lamps[0].intensity_cd, v3(1000, 0, 0));
    assert_near(track.lamps[0].outer_rad, PI / 4, 1e-6);
    assert_vector(track.lamps[1].position, v3(1, 2, 3));
    assert_vector(track.lamps[1].direction, v3(0, 0, 1));
    assert_near(track.lamps[1].range_m, 6, 0);
}

static void mistakes_are_named(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"{}", "lights must be a list"},
        {"[{}]", "lights[0].at"},
        {"[{\"at\": [0, 0, 0]}, 7]", "lights[1]"},
        {"[{\"at\": [0, 0, 0], \"direction\": [0, 0, 0]}]", "lights[0].direction"},
        {"[{\"at\": [0, 0, 0], \"inner_deg\": 30, \"outer_deg\": 20}]", "lights[0].inner_deg"},
        {"[{\"at\": [0, 0, 0], \"intensity_cd\": -1}]", "lights[0].intensity_cd"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Track track = {0};
        Error error;
        assert_false(read_lights(CASES[i][0], &track, &error));
        assert_contains(error.message, "track.json");
        assert_contains(error.message, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_brings_its_lamps_as_gltf_gives_them),
        cmocka_unit_test(a_negative_lamp_is_named),
        cmocka_unit_test(a_track_places_lamps),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
