#include "sim/yard.h"

#define LOAD_N 4000.0f
#define SPEED_MPS 20.0f
#define STEP_S (1.0f / 480)

static const TyreDef TYRE = {
    .grip = 1, .load_sensitivity = 0.1f, .relaxation_m = 0.3f, .peak_slip_scale = 1};

static const SurfaceDef *surface_named(const char *name) {
    int index = 0;
    Error error;
    assert_succeeds(surfaces_find(yard_surfaces(), name, &index, &error), &error);
    return &yard_surfaces()->defs[index];
}

/* The force after rolling a distance with the tyre turned and its tread at a share of the speed. */
static TyreForce force_after(const char *surface, float load_n, float slip_deg, float tread_share,
                             float rolled_m) {
    Tyres tyres;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        tyres_fit(&tyres, wheel, &TYRE, surface_named(surface), LOAD_N);
    }
    Four forward_mps = four_of(SPEED_MPS * cosf(radians(slip_deg)));
    TyreContacts contacts = {four_of(load_n), forward_mps,
                             four_of(SPEED_MPS * sinf(radians(slip_deg))),
                             tread_share * forward_mps};
    FourMask touching = {-1, 0, 0, 0};
    TyreStates states = {0};
    TyreForces forces = {0};
    for (int step = 0; (float)step * STEP_S * SPEED_MPS < rolled_m; step++) {
        forces = tyres_step(&tyres, &contacts, touching, &states, STEP_S);
    }
    assert_true(forces.left_n[WHEEL_FR] == 0 && states.side_slip[WHEEL_FR] == 0);
    return (TyreForce){forces.forward_n[WHEEL_FL], forces.left_n[WHEEL_FL]};
}

static float side_grip(const char *surface, float slip_deg) {
    return -force_after(surface, LOAD_N, slip_deg, 1, 10).left_n / LOAD_N;
}

static void tarmac_peaks_and_falls_away_while_gravel_levels_off(void **state) {
    (void)state;
    assert_near(side_grip("tarmac", 9), surface_named("tarmac")->grip, 0.01);
    assert_between(side_grip("tarmac", 40) / side_grip("tarmac", 9), 0.8, 0.9);
    assert_between(side_grip("gravel", 9) / side_grip("gravel", 18), 0.6, 0.85);
    assert_between(side_grip("gravel", 40) / side_grip("gravel", 18), 0.97, 1);
}

static void driving_and_cornering_share_one_circle_of_grip(void **state) {
    (void)state;
    for (int slip_deg = -60; slip_deg <= 60; slip_deg += 6) {
        for (int tread = 0; tread <= 20; tread++) {
            TyreForce force = force_after("dirt", LOAD_N, (float)slip_deg, (float)tread / 10, 10);
            assert_between(hypotf(force.forward_n, force.left_n) / LOAD_N, 0,
                           surface_named("dirt")->grip + 0.001);
            assert_true(force.left_n * (float)slip_deg <= 0 &&
                        force.forward_n * (float)(tread - 10) >= 0);
        }
    }
    float spinning = -force_after("dirt", LOAD_N, 10, 2, 10).left_n / LOAD_N;
    assert_between(spinning / side_grip("dirt", 10), 0.05, 0.4);
}

static void twice_the_load_loses_the_stated_share_of_grip(void **state) {
    (void)state;
    float heavy = -force_after("dirt", 2 * LOAD_N, 13, 1, 10).left_n / (2 * LOAD_N);
    assert_near(heavy / side_grip("dirt", 13), 1 - TYRE.load_sensitivity, 0.001);
}

static void force_builds_over_the_relaxation_length(void **state) {
    (void)state;
    float steady_n = force_after("dirt", LOAD_N, 1, 1, 10).left_n;
    assert_between(force_after("dirt", LOAD_N, 1, 1, 0.01f).left_n / steady_n, 0.05, 0.6);
    assert_between(force_after("dirt", LOAD_N, 1, 1, TYRE.relaxation_m).left_n / steady_n, 0.63,
                   0.85);
    assert_between(force_after("dirt", LOAD_N, 1, 1, 4 * TYRE.relaxation_m).left_n / steady_n, 0.97,
                   1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tarmac_peaks_and_falls_away_while_gravel_levels_off),
        cmocka_unit_test(driving_and_cornering_share_one_circle_of_grip),
        cmocka_unit_test(twice_the_load_loses_the_stated_share_of_grip),
        cmocka_unit_test(force_builds_over_the_relaxation_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
