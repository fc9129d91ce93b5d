#include "app/first_run.h"
#include "support/testing.h"

#include <stdlib.h>

typedef struct {
    double frames_ms[QUALITY_COUNT];
    bool tried[QUALITY_COUNT];
} Machine;

static double frame_s(void *context, RenderQuality quality) {
    Machine *machine = context;
    machine->tried[quality] = true;
    return machine->frames_ms[quality] / 1000;
}

static void each_machine_gets_the_best_that_it_can_draw_sixty_times_a_second(void **state) {
    (void)state;
    const struct {
        Machine machine;
        RenderQuality suits;
    } cases[] = {
        {{.frames_ms = {1, 2, 3, 8}}, QUALITY_ULTRA},
        {{.frames_ms = {3, 5, 7, 18}}, QUALITY_HIGH},
        {{.frames_ms = {5, 8, 12, 30}}, QUALITY_HIGH},
        {{.frames_ms = {7, 12, 17, 45}}, QUALITY_MEDIUM},
        {{.frames_ms = {12, 20, 30, 80}}, QUALITY_LOW},
        {{.frames_ms = {90, 150, 220, 600}}, QUALITY_LOW},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Machine machine = cases[i].machine;
        assert_int_equal(first_run_search(frame_s, &machine), cases[i].suits);
        assert_true(!machine.tried[QUALITY_ULTRA] || machine.frames_ms[QUALITY_ULTRA] < 20);
    }
}

static void a_quality_that_the_player_gave_anywhere_is_left_alone(void **state) {
    (void)state;
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
    static Options options = {.quality = NOT_GIVEN, .assignments = {"render.quality=high"}};
    assert_true(first_run_is_due(&options));

    options.assignment_count = 1;
    assert_false(first_run_is_due(&options));
    options.assignment_count = 0;
    options.quality = QUALITY_HIGH;
    assert_false(first_run_is_due(&options));
    options.quality = NOT_GIVEN;

    const char *file = "config/roost/settings.json";
    scratch_file(file, "{\"version\": 1, \"render\": {\"bloom\": false}}");
    assert_true(first_run_is_due(&options));
    scratch_file(file, "{\"version\": 1, \"render\": {\"quality\": \"high\"}}");
    assert_false(first_run_is_due(&options));
    scratch_file(file, "{\"version\": 1, \"render.quality\": \"high\"}");
    assert_false(first_run_is_due(&options));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_machine_gets_the_best_that_it_can_draw_sixty_times_a_second),
        cmocka_unit_test(a_quality_that_the_player_gave_anywhere_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
