#include "core/height_field.h"
#include "support/testing.h"

static void a_plane_is_exact_between_vertices_and_level_beyond_them(void **state) {
    (void)state;
    float heights_m[4 * 3];
    HeightField field = {heights_m,   .columns = 4,  .rows = 3,
                         .cell_m = 2, .low_x_m = -3, .low_z_m = 10};
    for (int row = 0; row < field.rows; row++) {
        for (int column = 0; column < field.columns; column++) {
            heights_m[row * 4 + column] = (float)column - 0.5f * (float)row;
        }
    }
    HeightSample sample = height_field_sample(&field, 0.3f, 13.1f);
    assert_near(sample.height_m, 3.3 / 2 - 3.1 / 4, 1e-5);
    assert_near(v3_distance(sample.normal, v3_unit(v3(-0.5f, 1, 0.25f))), 0, 1e-5);

    assert_near(height_field_height_m(&field, 50, 50), 2, 1e-5);
    assert_true(height_field_covers(&field, 3, 14));
    assert_false(height_field_covers(&field, 3, 14.1f));
    assert_false(height_field_covers(&field, -3.1f, 12));
}

static void a_cell_is_split_from_its_first_corner_to_its_last(void **state) {
    (void)state;
    float heights_m[] = {0, 4, 8, 0};
    HeightField field = {heights_m, .columns = 2, .rows = 2, .cell_m = 1};
    assert_near(height_field_height_m(&field, 0.5f, 0.5f), 0, 1e-6);
    assert_near(height_field_height_m(&field, 0.75f, 0.25f), 2, 1e-6);
    assert_near(height_field_height_m(&field, 0.25f, 0.75f), 4, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plane_is_exact_between_vertices_and_level_beyond_them),
        cmocka_unit_test(a_cell_is_split_from_its_first_corner_to_its_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
