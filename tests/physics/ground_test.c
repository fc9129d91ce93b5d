#include "core/random.h"
#include "core/triangle.h"
#include "physics/lids.h"
#include "physics/wheel_probe.h"
#include "support/sample.h"
#include "support/testing.h"

#define VERTICES 41
#define LOW_X_M 9000.0f /* where floats are coarse */
#define LOW_Z_M (-20.0f)
#define TRIANGLES 300
#define FEELERS 27
#define NEAR_M 0.03f

typedef struct {
    Arena arena;
    Random random;
    HeightField terrain;
    GroundTriangle triangles[TRIANGLES];
    Ground *ground;
} Land;

static Vec3 random_within(Land *land, Vec3 half_size) {
    Vec3 v;
    for (int axis = 0; axis < 3; axis++) {
        v.raw[axis] = random_between(&land->random, -half_size.raw[axis], half_size.raw[axis]);
    }
    return v;
}

static Vec3 over_terrain(const Land *land, Vec3 from_middle) {
    float x_m = LOW_X_M + (VERTICES - 1) / 2.0f + from_middle.x;
    float z_m = LOW_Z_M + (VERTICES - 1) / 2.0f + from_middle.z;
    return v3(x_m, height_field_height_m(&land->terrain, x_m, z_m) + from_middle.y, z_m);
}

/* A hillside that rises by `slope` along x, with lumps. */
static void raise_terrain(Land *land, float slope, float lumps_m) {
    *land = (Land){.random = random_seeded(1, 0)};
    float *heights_m = ARENA_ARRAY(&land->arena, float, VERTICES *VERTICES);
    land->terrain = (HeightField){heights_m, VERTICES, VERTICES, 1, LOW_X_M, LOW_Z_M};
    for (int i = 0; i < VERTICES * VERTICES; i++) {
        heights_m[i] =
            slope * (float)(i % VERTICES) + lumps_m * random_between(&land->random, -1, 1);
    }
}

/* Floors of all sizes and tilts, from on the terrain to well over it. */
static void strew_floors(Land *land, int count, float spread_m) {
    for (int i = 0; i < count; i++) {
        Vec3 middle = random_within(land, v3(spread_m, 1, spread_m));
        middle = over_terrain(land, v3(middle.x, 2 * square(middle.y), middle.z));
        float size_m = random_between(&land->random, 0.3f, 4);
        land->triangles[i] = (GroundTriangle){.surface = i, .kind = GROUND_FLOOR};
        for (int corner = 0; corner < 3; corner++) {
            land->triangles[i].corners[corner] =
                v3_add(middle, random_within(land, v3(size_m, size_m / 10, size_m)));
        }
    }
    land->ground = ground_create(&land->arena, &land->terrain, land->triangles, count);
}

static void count_visit(void *context, const GroundTriangle *triangle) {
    if (triangle->surface != GROUND_TERRAIN) {
        ((int *)context)[triangle->surface]++;
    }
}

static void a_visit_meets_each_overlapping_triangle_once_however_crowded(void **state) {
    (void)state;
    Land land;
    raise_terrain(&land, 0, 0);
    strew_floors(&land, TRIANGLES, 2);
    for (int trial = 0; trial < 100; trial++) {
        Vec3 middle = over_terrain(&land, random_within(&land, v3(5, 2, 5)));
        Box box = box_around(middle, v3(2, 0.5f, 1));
        int visits[TRIANGLES] = {0};
        ground_visit(land.ground, box, count_visit, visits);
        for (int i = 0; i < TRIANGLES; i++) {
            Box bounds = triangle_bounds(land.triangles[i].corners);
            assert_int_equal(visits[i], box_overlaps(&bounds, &box));
        }
    }
    arena_free(&land.arena);
}

static void a_tyre_finds_the_highest_of_any_number_of_floors(void **state) {
    (void)state;
    for (int count = 1; count <= 40; count++) {
        Land land;
        raise_terrain(&land, 0, 0);
        Vec3 foot = over_terrain(&land, v3(0, 1, 0));
        int top = count / 3;
        for (int i = 0; i < count; i++) {
            Vec3 at = v3_add_scaled(foot, V3_UP, i == top ? 0.05f : 0.001f * (float)i);
            land.triangles[i] = (GroundTriangle){
                {v3_add(at, v3(-2, 0, -2)), v3_add(at, v3(0, 0, 2)), v3_add(at, v3(2, 0, -2))},
                .surface = i};
        }
        const Ground *ground = ground_create(&land.arena, &land.terrain, land.triangles, count);
        WheelProbe probe = {v3_add_scaled(foot, V3_UP, 0.5f), v3(1, 0, 0), 0.5f, 0.15f, 0.04f};
        GroundTouch touch;
        assert_true(ground_touch_wheel(ground, &probe, &touch));
        assert_int_equal(touch.surface, top);
        assert_near(touch.depth_m, 0.05, 1e-4);
        arena_free(&land.arena);
    }
}

/* The corners, edges and faces of a car-sized box. */
static Feelers box_of_feelers(Vec3 points[FEELERS]) {
    Vec3 half_size = v3(1, 0.5f, 2);
    for (int i = 0; i < FEELERS; i++) {
        int place[] = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
        points[i] = v3_mul(half_size, v3((float)place[0], (float)place[1], (float)place[2]));
    }
    return (Feelers){points, FEELERS, .bounds = box_around(v3(0, 0, 0), half_size)};
}

static bool comes_near_ground(const Ground *ground, const Feelers *feelers, int index) {
    Vec3 from = pose_point(feelers->from, feelers->points[index]);
    Vec3 move = v3_sub(pose_point(feelers->to, feelers->points[index]), from);
    GroundTouch touch;
    return ground_touch_point(ground, from, from.y, INFINITY, &touch) &&
           touch.depth_m - lesser(v3_dot(move, touch.normal), 0) > -NEAR_M;
}

static void lids_never_leave_out_a_feeler_that_comes_near_the_ground(void **state) {
    (void)state;
    Land land;
    raise_terrain(&land, 0.3f, 0.1f);
    strew_floors(&land, 60, 20);
    Lids *lids = lids_create(&land.arena, land.ground, &land.terrain);
    Vec3 points[FEELERS];
    Feelers feelers = box_of_feelers(points);
    int near_count = 0;
    int left_out_count = 0;
    int trials = SAMPLE(20000, 3000);
    for (int trial = 0; trial < trials; trial++) {
        /* Some are over the terrain's border. */
        Vec3 place = v3_add(random_within(&land, v3(22, 1.5f, 22)), v3(0, 2, 0));
        Vec3 up = v3_unit(v3_add(V3_UP, random_within(&land, v3(1, 1.2f, 1))));
        Quat rotation = quat_facing(random_within(&land, v3(1, 1, 1)), up);
        feelers.from = (Pose){over_terrain(&land, place), rotation};
        feelers.to.position = v3_add(feelers.from.position, random_within(&land, v3(1, 0.5f, 1)));
        feelers.to.rotation = quat_advance(rotation, random_within(&land, v3(1, 1, 1)), 0.1f);

        int low[FEELERS];
        int count = lids_find_low(lids, &feelers, NEAR_M, low);
        int next = 0;
        for (int i = 0; i < FEELERS; i++) {
            bool listed = next < count && low[next] == i;
            bool near = comes_near_ground(land.ground, &feelers, i);
            assert_true(listed || !near);
            next += listed;
            near_count += near;
            left_out_count += !listed;
        }
        assert_int_equal(next, count);
    }
    assert_true(near_count > trials && left_out_count > 5 * trials);
    arena_free(&land.arena);
}

static void a_car_that_rides_up_a_steep_hill_needs_no_feelers(void **state) {
    (void)state;
    const float slope = 0.6f;
    Land land;
    raise_terrain(&land, slope, 0.01f);
    strew_floors(&land, 0, 0);
    Lids *lids = lids_create(&land.arena, land.ground, &land.terrain);
    Vec3 points[FEELERS];
    Feelers feelers = box_of_feelers(points);
    Vec3 uphill = v3_unit(v3(1, slope, 0));
    Vec3 up = v3_unit(v3(-slope, 1, 0));
    feelers.from =
        (Pose){v3_add_scaled(over_terrain(&land, v3(0, 0, 0)), up, 0.8f), quat_facing(uphill, up)};
    feelers.to = (Pose){v3_add_scaled(feelers.from.position, uphill, 0.4f), feelers.from.rotation};
    int low[FEELERS];
    assert_int_equal(lids_find_low(lids, &feelers, NEAR_M, low), 0);

    /* Slammed down, it needs the nine of its belly. */
    feelers.to.position = v3_add_scaled(feelers.to.position, up, -0.4f);
    assert_int_equal(lids_find_low(lids, &feelers, NEAR_M, low), 9);
    arena_free(&land.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_visit_meets_each_overlapping_triangle_once_however_crowded),
        cmocka_unit_test(a_tyre_finds_the_highest_of_any_number_of_floors),
        cmocka_unit_test(lids_never_leave_out_a_feeler_that_comes_near_the_ground),
        cmocka_unit_test(a_car_that_rides_up_a_steep_hill_needs_no_feelers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
