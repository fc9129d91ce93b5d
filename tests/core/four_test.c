#include "core/four.h"
#include "core/random.h"
#include "core/rounding.h"
#include "support/testing.h"

#define TRIALS 200

static const float AWKWARD[] = {0.0f, -0.0f, 1, -1, 0.3f, -2.5f, 1e-30f, INFINITY, -INFINITY, NAN};

static void assert_same_bits(float got, float wanted) {
    assert_memory_equal(&got, &wanted, sizeof got);
}

static void assert_same_vector(FourVec3 got, int slot, Vec3 wanted) {
    for (int axis = 0; axis < 3; axis++) {
        assert_same_bits(four3_get(&got, slot).raw[axis], wanted.raw[axis]);
    }
}

static void choices_match_those_of_floats_even_for_zeros_and_nan(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(AWKWARD); i++) {
        float a = AWKWARD[i];
        assert_same_bits(four_abs(four_of(a))[1], fabsf(a));
        assert_same_bits(four_sign(four_of(a))[2], copysignf(1, a));
        assert_same_bits(four_saturate(four_of(a))[3], saturate(a));
        for (int j = 0; j < COUNT_OF(AWKWARD); j++) {
            float b = AWKWARD[j];
            assert_same_bits(four_lesser(four_of(a), four_of(b))[0], lesser(a, b));
            assert_same_bits(four_greater(four_of(a), four_of(b))[0], greater(a, b));
        }
    }
}

static void a_mask_acts_on_its_own_slots(void **state) {
    (void)state;
    Four values = {1, 5, 2, 7};
    assert_int_equal(four_bits(values > 3), 2 | 8);
    assert_true(four_any(values > 6) && !four_any(values > 7));
    assert_true(four_all(values > 0) && !four_all(values > 1));
    assert_true(four_all(four_pick(values > 3, values, -values) == (Four){-1, 5, -2, 7}));
    assert_true(four_all(four_only(values > 3, values) == (Four){0, 5, 0, 7}));
}

static Vec3 random_vector(Random *random) {
    float x = random_between(random, -9, 9);
    float y = random_between(random, -9, 9);
    return v3(x, y, random_between(random, -9, 9));
}

static void each_slot_gets_the_bits_that_one_vector_would(void **state) {
    (void)state;
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        int slot = trial % FOUR;
        Vec3 a = random_vector(&random);
        Vec3 b = random_vector(&random);
        Axes axes = axes_of(quat_facing(a, v3_unit(b)));
        FourVec3 as = four3_of(b);
        four3_set(&as, slot, a);
        assert_same_bits(four3_dot(as, four3_of(b))[slot], v3_dot(a, b));
        assert_same_bits(four_smooth_ramp(-5, 5, as.x)[slot], smooth_ramp(-5, 5, a.x));
        assert_same_vector(four3_cross(as, four3_of(b)), slot, v3_cross(a, b));
        assert_same_vector(four3_to_world(&axes, as), slot, axes_to_world(&axes, a));
        assert_same_vector(four3_to_local(&axes, as), slot, axes_to_local(&axes, a));
    }
}

static void int_floor_rounds_down_on_both_sides_of_zero(void **state) {
    (void)state;
    for (int quarters = -12; quarters <= 12; quarters++) {
        assert_int_equal(int_floor((float)quarters / 4), (int)floor(quarters / 4.0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_match_those_of_floats_even_for_zeros_and_nan),
        cmocka_unit_test(a_mask_acts_on_its_own_slots),
        cmocka_unit_test(each_slot_gets_the_bits_that_one_vector_would),
        cmocka_unit_test(int_floor_rounds_down_on_both_sides_of_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
