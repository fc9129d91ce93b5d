#include "support/testing.h"

#include "content/mesh_split.h"

/* A square that faces +Z, 2 units a side, whose UVs are half its places. */
static MeshDetail split_square(float unit_m) {
    static const uint32_t INDICES[] = {0, 1, 3, 0, 3, 2};
    ModelVertex corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Vec2 uv = v2((float)(i & 1), (float)(i >> 1));
        corners[i] = (ModelVertex){.position = v3(2 * uv.x, 2 * uv.y, 0), .uv = uv};
    }
    MeshDetail detail = {.vertices = corners, .vertex_count = COUNT_OF(corners)};
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        detail.indices[level] = INDICES;
        detail.index_counts[level] = COUNT_OF(INDICES);
    }
    return mesh_split(test_arena(), &detail, unit_m, 1);
}

static void a_split_square_keeps_its_area_its_facing_and_its_image(void **state) {
    (void)state;
    MeshDetail split = split_square(1);
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        float area = 0;
        for (int i = 0; i < split.index_counts[level]; i += 3) {
            const uint32_t *corners = &split.indices[level][i];
            const ModelVertex *first = &split.vertices[corners[0]];
            Vec3 side = v3_sub(split.vertices[corners[1]].position, first->position);
            Vec3 other_side = v3_sub(split.vertices[corners[2]].position, first->position);
            area += v3_cross(side, other_side).z / 2;
            assert_near(first->uv.x, first->position.x / 2, 1e-6);
        }
        assert_near(area, 4, 1e-4);
    }
    assert_int_equal(split.index_counts[DETAIL_LEVELS - 1], 6);
}

/* At 0.14 m a unit, cells of 0.07 m are the largest whose diagonals are under 0.11 m. */
static void neighbours_and_levels_share_their_new_vertices(void **state) {
    (void)state;
    MeshDetail split = split_square(0.14f);
    assert_int_equal(split.index_counts[0], 4 * 4 * 6);
    assert_int_equal(split.vertex_count, 5 * 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_split_square_keeps_its_area_its_facing_and_its_image),
        cmocka_unit_test(neighbours_and_levels_share_their_new_vertices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
