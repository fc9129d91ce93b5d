#include "render/shape_vertex.h"
#include "support/testing.h"

/* The bits are those that IEEE 754 gives for its binary16. */
static void halves_are_rounded_to_the_nearest_and_never_infinite(void **state) {
    (void)state;
    static const struct {
        float value;
        uint16_t bits;
    } CASES[] = {{0, 0},          {1, 0x3C00},        {-2, 0xC000},    {0.1f, 0x2E66},
                 {0.3f, 0x34CD},  {0x1p-24f, 0x0001}, {65504, 0x7BFF}, {1e9f, 0x7BFF},
                 {-1e9f, 0xFBFF}, {1e-20f, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        ShapeVertex packed = shape_vertex_pack(&(LooseVertex){.emissive.g = CASES[i].value});
        assert_int_equal(packed.emissive_and_part[1], CASES[i].bits);
    }
}

static void a_direction_is_ten_signed_bits_a_part_and_two_for_its_hand(void **state) {
    (void)state;
    ShapeVertex packed =
        shape_vertex_pack(&(LooseVertex){.normal = v3(0.6f, 0, -0.8f), .tangent = v4(0, 1, 0, -1)});
    assert_int_equal(packed.normal, 307U | (1024U - 409) << 20);
    assert_int_equal(packed.tangent, 511U << 10 | 3U << 30);
}

/* Any other sum would scale the vertex about its shape's origin. */
static void weights_add_up_to_exactly_one_if_there_are_any(void **state) {
    (void)state;
    const Vec4 shares[] = {v4(1, 0, 0, 0), v4(0.5f, 0.5f, 0, 0), v4(0.25f, 0.25f, 0.25f, 0.25f),
                           v4(0.7f, 0.1f, 0.1f, 0.1f)};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        ShapeVertex packed = shape_vertex_pack(&(LooseVertex){.weights = shares[i]});
        int sum = 0;
        for (int bone = 0; bone < COUNT_OF(packed.weights); bone++) {
            sum += packed.weights[bone];
            assert_float_equal(packed.weights[bone] / 255.0f, shares[i].raw[bone], 0.006f);
        }
        assert_int_equal(sum, 255);
    }
    assert_int_equal(shape_vertex_pack(&(LooseVertex){0}).weights[0], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halves_are_rounded_to_the_nearest_and_never_infinite),
        cmocka_unit_test(a_direction_is_ten_signed_bits_a_part_and_two_for_its_hand),
        cmocka_unit_test(weights_add_up_to_exactly_one_if_there_are_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
