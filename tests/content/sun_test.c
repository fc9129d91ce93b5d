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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_an_equinox_it_rises_in_the_east_and_sets_in_the_west),
        cmocka_unit_test(at_noon_it_stands_towards_the_tropic),
        cmocka_unit_test(at_midnight_it_is_up_only_in_the_polar_summer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
