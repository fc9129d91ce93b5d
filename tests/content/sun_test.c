#include "content/sun.h"
#include "support/testing.h"

#define EQUINOX_DAY 80
#define MIDSUMMER_DAY 172

static void at_an_equinox_it_rises_in_the_east_and_sets_in_the_west(void **state) {
    (void)state;
    assert_near(v3_distance(sun_direction((Daytime){6, 50, EQUINOX_DAY}), v3(1, 0, 0)), 0, 0.02);
    assert_near(v3_distance(sun_direction((Daytime){18, 50, EQUINOX_DAY}), v3(-1, 0, 0)), 0, 0.02);
}

static void at_noon_it_stands_towards_the_tropic(void **state) {
    (void)state;
    Vec3 northern = sun_direction((Daytime){12, 50, MIDSUMMER_DAY});
    Vec3 southern = sun_direction((Daytime){12, -30, MIDSUMMER_DAY});
    assert_near(degrees(atan2f(northern.z, northern.y)), 50 - 23.44, 0.2);
    assert_near(degrees(atan2f(southern.z, southern.y)), -30 - 23.44, 0.2);
}

static void at_midnight_it_is_up_only_in_the_polar_summer(void **state) {
    (void)state;
    assert_true(sun_direction((Daytime){0, 68, MIDSUMMER_DAY}).y > 0);
    assert_true(sun_direction((Daytime){0, 65, MIDSUMMER_DAY}).y < 0);
}

/* Peterson, "Calculated Actinic Fluxes (290 - 700 nm) for Air Pollution Photochemistry
 * Applications" (US EPA, 1976), as the R package gt gives it: the first of each month. */
static void its_angle_from_the_zenith_is_as_published(void **state) {
    (void)state;
    static const struct {
        Daytime daytime;
        float zenith_deg;
    } PUBLISHED[] = {
        {{9, 20, 1}, 61.5f},    {{12, 30, 32}, 47.2f},    {{10, 40, 60}, 55.1f},
        {{12, 50, 91}, 45.5f},  {{7, 20, 121}, 71.2f},    {{8.5f, 30, 152}, 47.5f},
        {{6, 40, 182}, 75.4f},  {{11, 50, 213}, 34.1f},   {{12, 20, 244}, 11.6f},
        {{10, 30, 274}, 43.8f}, {{9.5f, 40, 305}, 64.4f}, {{12, 50, 335}, 71.8f},
    };
    for (int i = 0; i < COUNT_OF(PUBLISHED); i++) {
        Vec3 to_sun = sun_direction(PUBLISHED[i].daytime);
        assert_near(degrees(acosf(to_sun.y)), PUBLISHED[i].zenith_deg, 0.5);
    }
}

/* The example of Reda and Andreas, "Solar Position Algorithm for Solar Radiation Applications"
 * (NREL): Golden, Colorado, on 17 October 2003, at an hour angle of 11.1059 degrees. */
static void its_whole_direction_is_as_published(void **state) {
    (void)state;
    float zenith_rad = radians(50.1116f);
    float east_of_north_rad = radians(194.3402f);
    Vec3 published = v3(sinf(zenith_rad) * sinf(east_of_north_rad), cosf(zenith_rad),
                        -sinf(zenith_rad) * cosf(east_of_north_rad));
    Vec3 to_sun = sun_direction((Daytime){12 + 11.1059f / 15, 39.7425f, 290});
    assert_near(degrees(v3_distance(to_sun, published)), 0, 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_an_equinox_it_rises_in_the_east_and_sets_in_the_west),
        cmocka_unit_test(at_noon_it_stands_towards_the_tropic),
        cmocka_unit_test(at_midnight_it_is_up_only_in_the_polar_summer),
        cmocka_unit_test(its_angle_from_the_zenith_is_as_published),
        cmocka_unit_test(its_whole_direction_is_as_published),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
