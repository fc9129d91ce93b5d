#include "support/testing.h"

#include "render/water/shores.h"

#define VERTICES 257
#define CELL_M 2.0f
#define LAND_M 3.0f /* over the sea */
#define POND_VERTEX 160
#define ROWS 720

static Track track;

/* Level land, with one vertex under the sea. */
static Shores shores_of_a_pond(void) {
    HeightField *land = &track.terrain.levels[0];
    *land = (HeightField){.heights_m = ARENA_ARRAY(test_arena(), float, VERTICES *VERTICES),
                          .columns = VERTICES,
                          .rows = VERTICES,
                          .cell_m = CELL_M};
    for (int i = 0; i < VERTICES * VERTICES; i++) {
        land->heights_m[i] = LAND_M;
    }
    *height_field_vertex(land, POND_VERTEX, POND_VERTEX) = -1;
    track.water = (Water){.count = 1};
    return shores_find(test_arena(), &track);
}

static Viewpoint looking(Vec3 eye, float heading_rad, float dip_rad, float roll_rad) {
    Quat rotation = glms_quat_mul(glms_quatv(heading_rad, V3_UP), glms_quatv(dip_rad, v3(1, 0, 0)));
    rotation = glms_quat_mul(rotation, glms_quatv(roll_rad, v3(0, 0, 1)));
    return viewpoint_of(&(RenderCamera){.pose = {eye, rotation}, .fov_rad = 1},
                        (PixelSize){1280, ROWS});
}

static void the_ground_near_a_driver_is_dry(void **state) {
    (void)state;
    Shores shores = shores_of_a_pond();
    Viewpoint driver = looking(v3(200, LAND_M + 2, 200), 0, 0, 0);
    assert_between(shores_dry_rows(&shores, &driver), 0.35 * ROWS, 0.5 * ROWS);

    Viewpoint at_sea = looking(v3(-100, 5, 200), 0, 0, 0);
    assert_int_equal(shores_dry_rows(&shores, &at_sea), 0);
}

static void no_water_is_in_the_dry_rows_however_the_eye_is_turned(void **state) {
    (void)state;
    Shores shores = shores_of_a_pond();
    const Vec3 waters[] = {v3(POND_VERTEX * CELL_M, 0, POND_VERTEX * CELL_M), v3(250, 0, 513)};
    int seen_over_dry_rows = 0;
    for (int i = 0; i < 4000; i++) {
        float turn = (float)i;
        Vec3 eye = v3(300 + 60 * sinf(turn), 30 + 25 * sinf(1.3f * turn), 330 + 150 * cosf(turn));
        Viewpoint viewpoint = looking(eye, 0.7f * turn, sinf(0.37f * turn), 1.9f * turn);
        int dry_rows = shores_dry_rows(&shores, &viewpoint);
        Vec3 place = v3_sub(waters[i % 2], eye);
        Vec4 clip = glms_mat4_mulv(viewpoint.to_clip, glms_vec4(place, 1));
        if (fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w) {
            assert_true((0.5f + 0.5f * clip.y / clip.w) * ROWS >= (float)dry_rows);
            seen_over_dry_rows += dry_rows > 0;
        }
    }
    assert_true(seen_over_dry_rows > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_near_a_driver_is_dry),
        cmocka_unit_test(no_water_is_in_the_dry_rows_however_the_eye_is_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
