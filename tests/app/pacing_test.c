#include "app/pacing.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cap_holds_its_rate_and_never_slows_a_slow_machine),
        cmocka_unit_test(a_stall_is_not_followed_by_a_burst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
