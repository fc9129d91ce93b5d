#include "app/command.h"
#include "app/run.h"
#include "core/random.h"
#include "support/testing.h"
#include "support/tracks.h"

static Options options;
static Settings settings;
static Run run;

static int open_run(void **state) {
    (void)state;
    const char *inputs =
        scratch_file("inputs.csv", "0,0,1,0,0\n2.5,-0.2,1,0,0\n3.1,0.3,0.4,0,1\n5,0,0,1,0\n");
    const char *words[] = {
        "--track", track_file_paperclip(""), "--ai", "3", "--seconds", "8", "--inputs", inputs};
    Error error;
    settings = settings_defaults();
    assert_succeeds(
        options_parse(&RACE_COMMAND.syntax, COUNT_OF(words), (char **)words, &options, &error) &&
            run_open(&run, &options, &settings, &error),
        &error);
    return 0;
}

static int close_run(void **state) {
    (void)state;
    Error error;
    return run_close(&run, true, &error) ? 0 : 1;
}

static void restart(void) {
    Error error;
    assert_succeeds(run_restart(&run, 1, &error), &error);
}

static void the_same_inputs_give_the_same_hash_at_any_frame_rate_with_stalls(void **state) {
    (void)state;
    restart();
    run_ticks(&run, INT32_MAX, NULL, run_out_of_time);
    uint64_t expected = sim_hash(run.session->sim);
    assert_between(run.current.cars[0].progress_m, 5, 200);

    const int rates_hz[] = {20, 60, 144, 1000};
    for (int i = 0; i < COUNT_OF(rates_hz); i++) {
        Random random = random_seeded(1, (uint64_t)i);
        restart();
        while (!run_out_of_time(&run)) {
            bool stalls = random_below(&random, rates_hz[i]) == 0;
            run_advance(&run, stalls ? random_between(&random, 0.1f, 3) : 1.0 / rates_hz[i], NULL);
        }
        assert_int_equal(sim_hash(run.session->sim), expected);
    }
}

static void a_stall_drops_time_instead_of_catching_up(void **state) {
    (void)state;
    restart();
    run_advance(&run, 30, NULL);
    assert_between(run.current.time_s + COUNTDOWN_S, 0.1, 0.26);
}

static void drawn_time_keeps_step_with_real_time_between_ticks(void **state) {
    (void)state;
    restart();
    for (int frame = 1; frame <= 500; frame++) {
        static RaceFrame drawn;
        run_advance(&run, 1.0 / 144, NULL);
        run_frame(&run, &drawn);
        if (frame > 1) {
            assert_near(drawn.time_s, frame / 144.0 - COUNTDOWN_S - TICK_S, 1e-5);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_inputs_give_the_same_hash_at_any_frame_rate_with_stalls),
        cmocka_unit_test(a_stall_drops_time_instead_of_catching_up),
        cmocka_unit_test(drawn_time_keeps_step_with_real_time_between_ticks),
    };
    return cmocka_run_group_tests(tests, open_run, close_run);
}
