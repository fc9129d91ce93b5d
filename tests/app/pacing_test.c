#include "app/frame_times.h"
#include "app/pacing.h"
#include "core/maths.h"
#include "support/testing.h"

#include <math.h>

/* Sleeps are whole milliseconds, as SDL's are. Gives the time that the frames took. */
static double run_frames(Pacing *pacing, double *now_s, int frames, int cap, double work_s) {
    double began_s = *now_s;
    for (int i = 0; i < frames; i++) {
        *now_s += work_s;
        *now_s += floor(pacing_wait_s(pacing, cap, *now_s) * 1000) / 1000;
    }
    return *now_s - began_s;
}

static void a_cap_holds_its_rate_and_never_slows_a_slow_machine(void **state) {
    (void)state;
    Pacing pacing = {0};
    double now_s = 1000;
    assert_near(run_frames(&pacing, &now_s, 1440, 144, 0.002), 10, 0.01);
    assert_near(run_frames(&pacing, &now_s, 100, 60, 0.05), 5, 1e-6);
    assert_near(run_frames(&pacing, &now_s, 100, 0, 0.002), 0.2, 1e-6);
}

static void a_stall_is_not_followed_by_a_burst(void **state) {
    (void)state;
    Pacing pacing = {0};
    double now_s = 0;
    run_frames(&pacing, &now_s, 1, 60, 3);
    assert_near(run_frames(&pacing, &now_s, 30, 60, 0.001), 0.5, 0.002);
}

static void a_spike_is_measured_against_the_frames_round_it(void **state) {
    (void)state;
    /* The frames grow dearer, and one of the cheap ones takes three times as long as it should. */
    double times_ms[100];
    for (int i = 0; i < COUNT_OF(times_ms); i++) {
        times_ms[i] = i < 50 ? 10 : 40;
    }
    assert_near(frame_times_worst_spike(times_ms, 100).ratio, 40.0 / 25, 1e-9);
    times_ms[20] = 30;
    Spike spike = frame_times_worst_spike(times_ms, 100);
    assert_near(spike.ratio, 3, 1e-9);
    assert_int_equal(spike.frame, 20);

    assert_near(frame_times_worst_spike((double[]){50, 10, 10}, 3).ratio, 5, 1e-9);
    assert_near(frame_times_worst_spike((double[]){50}, 1).ratio, 1, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cap_holds_its_rate_and_never_slows_a_slow_machine),
        cmocka_unit_test(a_stall_is_not_followed_by_a_burst),
        cmocka_unit_test(a_spike_is_measured_against_the_frames_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
