#include "content/car_tuning.h"
#include "support/testing.h"

static bool load(const char *engine_keys, CarTuning *out, Error *error) {
    const char *text = arena_printf(
        test_arena(), "{\"version\": 1, \"model\": \"car.glb\", \"engine\": {%s}}", engine_keys);
    return car_tuning_load(scratch_file("car.json", text), out, error);
}

/* The bank of each firing in turn, as L or R. */
static const char *banks_of(const char *engine_keys) {
    CarTuning tuning = {0};
    Error error;
    assert_succeeds(load(engine_keys, &tuning, &error), &error);
    const EngineDef *engine = &tuning.engine;
    char *banks = ARENA_ARRAY(test_arena(), char, ENGINE_MOST_CYLINDERS + 1);
    for (int i = 0; i < engine->cylinders; i++) {
        banks[i] = "LR"[engine_sound_def_firing(&engine->sound, engine->cylinders, i).bank];
    }
    return banks;
}

static void each_count_of_cylinders_has_a_usual_order(void **state) {
    (void)state;
    assert_string_equal(banks_of("\"cylinders\": 3"), "LLL");
    assert_string_equal(banks_of("\"cylinders\": 6"), "LRLRLR");
    assert_string_equal(banks_of("\"cylinders\": 6, \"banks\": \"inline\""), "LLLLLL");
    assert_string_equal(banks_of("\"cylinders\": 8"), "LRRLRLLR");
    assert_string_equal(banks_of("\"cylinders\": 8, \"banks\": \"halves\""), "LRRLRLLR");
}

static void a_given_order_is_shared_between_the_banks_by_number(void **state) {
    (void)state;
    assert_string_equal(banks_of("\"firing_order\": [1,5,4,2,6,3,7,8], \"banks\": \"halves\""),
                        "LRLLRLRR");
    assert_string_equal(banks_of("\"firing_order\": [1,5,4,2,6,3,7,8]"), "LLRRRLLR");
}

static void mistakes_are_named_with_their_cure(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"\"cylinders\": 3, \"firing_order\": [1, 2]", "each of the 3 in engine.cylinders once"},
        {"\"cylinders\": 3, \"firing_order\": [1, 2, 2]", "it names cylinder 2 twice"},
        {"\"cylinders\": 3, \"firing_order\": [0, 1, 2]", "it names cylinder 0"},
        {"\"cylinders\": 3, \"firing_order\": [1, 2, 4]", "it names cylinder 4"},
        {"\"cylinders\": 3, \"firing_order\": [1, 2.5, 3]", "it names cylinder 2.5"},
        {"\"firing_order\": \"1-8-4-3-6-5-7-2\"", "engine.firing_order must be a list"},
        {"\"loops\": \"idle.wav\"", "engine.loops must be a list"},
        {"\"loops\": [\"idle.wav\"]", "engine.loops[0] must be an object"},
        {"\"loops\": [{\"file\": \"idle.wav\"}]", "engine.loops[0] needs a file and the rpm"},
        {"\"loops\": [{\"file\": \"a.wav\", \"rpm\": 5}]", "engine.loops[0].rpm must be"},
        {"\"loops\": [{\"file\": \"a.wav\", \"rpm\": 900}, {\"file\": \"b.wav\", \"rpm\": 900}]",
         "engine.loops[1] has the rpm and load of an earlier loop"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        CarTuning tuning;
        Error error;
        assert_false(load(CASES[i][0], &tuning, &error));
        assert_contains(error.message, "car.json: ");
        assert_contains(error.message, CASES[i][1]);
    }
}

static void loops_are_found_beside_the_file_and_not_opened(void **state) {
    (void)state;
    CarTuning tuning = {0};
    Error error;
    assert_succeeds(
        load("\"loops\": [{\"file\": \"a.ogg\", \"rpm\": 900, \"load\": false}]", &tuning, &error),
        &error);
    assert_int_equal(tuning.engine.sound.loop_count, 1);
    assert_string_equal(tuning.engine.sound.loops[0].path, scratch_path("a.ogg"));
    assert_false(tuning.engine.sound.loops[0].on_load);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_count_of_cylinders_has_a_usual_order),
        cmocka_unit_test(a_given_order_is_shared_between_the_banks_by_number),
        cmocka_unit_test(mistakes_are_named_with_their_cure),
        cmocka_unit_test(loops_are_found_beside_the_file_and_not_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
