/* Lines on generated circuits, against lines of least bending that are found and timed here. */

#include "baking.h"
#include "core/random.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define STATION_M 8.0f
#define MARGIN_M 0.9f
#define WAVES 9

/* The judge is another car than the one that the line is baked for. */
#define JUDGE_GRIP_MPS2 8.0f
#define JUDGE_WATTS_PER_KG 200.0f
#define JUDGE_TOP_MPS 50.0f

static bool full;

/* A ring with waves of every length on it, which make bends from about 25 m in radius upwards. */
static Site *circuit(int seed, float length_m) {
    Random random = random_seeded((uint64_t)seed, 0);
    float radius_m = length_m / 8;
    int count = (int)(length_m / 10);
    RoadPoint *points = ARENA_ARRAY(test_arena(), RoadPoint, count);
    float *reaches_m = ARENA_ARRAY(test_arena(), float, count);
    for (int wave = 0; wave < WAVES; wave++) {
        float wavelength_m = random_between(&random, 130, 600);
        float turns = rintf(2 * PI * radius_m / wavelength_m);
        float phase_rad = random_between(&random, 0, 2 * PI);
        for (int i = 0; i < count; i++) {
            reaches_m[i] +=
                wavelength_m / 18 * sinf(turns * 2 * PI * (float)i / (float)count + phase_rad);
        }
    }
    for (int i = 0; i < count; i++) {
        float angle_rad = 2 * PI * (float)i / (float)count;
        points[i] = (RoadPoint){v3_scale(v3_from_heading(angle_rad), radius_m + reaches_m[i]),
                                12 + 2 * sinf(3 * angle_rad), .surface = site_surface("dirt")};
    }
    return site_create(points, count, true);
}

static float judge_s(const Vec3 *places, int count) {
    float *bends_ipm = ARENA_ARRAY(test_arena(), float, count);
    float *speeds_mps = ARENA_ARRAY(test_arena(), float, count);
    for (int i = 0; i < count; i++) {
        bends_ipm[i] = fabsf(
            v3_curvature_ipm(places[int_wrap(i - 1, count)], places[i], places[(i + 1) % count]));
        speeds_mps[i] =
            lesser(sqrtf(JUDGE_GRIP_MPS2 / (bends_ipm[i] + FLT_EPSILON)), JUDGE_TOP_MPS);
    }
    for (int way = -1; way <= 1; way += 2) {
        for (int step = 0; step < 2 * count; step++) {
            int from = int_wrap(way * step, count);
            int to = int_wrap(from + way, count);
            float side_mps2 = square(speeds_mps[from]) * bends_ipm[from];
            float along_mps2 = sqrtf(greater(square(JUDGE_GRIP_MPS2) - square(side_mps2), 0));
            along_mps2 =
                way > 0 ? lesser(along_mps2, JUDGE_WATTS_PER_KG / speeds_mps[from]) : along_mps2;
            float gained = 2 * along_mps2 * v3_distance(places[from], places[to]);
            speeds_mps[to] = lesser(speeds_mps[to], sqrtf(square(speeds_mps[from]) + gained));
        }
    }
    float time_s = 0;
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        time_s += 2 * v3_distance(places[i], places[next]) / (speeds_mps[i] + speeds_mps[next]);
    }
    return time_s;
}

/* Each place in turn goes where the squares of the second differences round it add up to least. */
static Vec3 *least_bending(const Road *road, int count) {
    RoadSample *roads = ARENA_ARRAY(test_arena(), RoadSample, count);
    Vec3 *places = ARENA_ARRAY(test_arena(), Vec3, count);
    for (int i = 0; i < count; i++) {
        roads[i] = road_sample_at(road, road->length_m * (float)i / (float)count);
        places[i] = roads[i].centre;
    }
    for (int step = 0; step < 5000 * count; step++) {
        int i = step % count;
        Vec3 near = v3_add(places[int_wrap(i - 1, count)], places[(i + 1) % count]);
        Vec3 far = v3_add(places[int_wrap(i - 2, count)], places[(i + 2) % count]);
        Vec3 best = v3_scale(v3_sub(v3_scale(near, 4), far), 1.0f / 6);
        float most_m = roads[i].half_width_m - MARGIN_M;
        float offset_m = v3_dot(v3_sub(best, roads[i].centre), roads[i].left);
        places[i] = road_point(&roads[i], clamp(offset_m, -most_m, most_m));
    }
    return places;
}

static void the_line_is_within_2_percent_of_a_reference_that_cuts_closer(void **state) {
    (void)state;
    for (int seed = 1; seed <= (full ? 8 : 1); seed++) {
        Site *site = circuit(seed, 1500 + 700 * (float)seed);
        const Road *road = &site->track.road;
        RacingLine line = site_bake(site, LANE_BEST);
        int count = (int)(road->length_m / STATION_M);
        Vec3 *places = ARENA_ARRAY(test_arena(), Vec3, count);
        float margin_m = INFINITY;
        for (int i = 0; i < count; i++) {
            float distance_m = road->length_m * (float)i / (float)count;
            places[i] = racing_line_at(&line, distance_m).position;
            RoadPlace place = road_follow(road, distance_m, places[i]);
            margin_m = lesser(margin_m, road_sample_at(road, place.distance_m).half_width_m -
                                            fabsf(place.offset_m));
        }
        float ratio = judge_s(places, count) / judge_s(least_bending(road, count), count);
        printf("%.0f m: %.3f of the reference's lap, with a margin of %.2f m\n", road->length_m,
               ratio, margin_m);
        assert_between(ratio, 0.9, 1.02);
        assert_between(margin_m, MARGIN_M, 2);
    }
}

static void every_lane_of_7_km_is_baked_in_under_10_s(void **state) {
    (void)state;
    Site *site = circuit(1, 7800);
    assert_between(site->track.road.length_m, 7000, 9000);
    clock_t began = clock();
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        site_bake(site, lane);
    }
    double taken_s = (double)(clock() - began) / CLOCKS_PER_SEC;
    printf("%.0f m baked in %.2f s\n", site->track.road.length_m, taken_s);
    assert_between(taken_s, 0, 10);
}

int main(int argc, char **argv) {
    full = argc > 1 && strcmp(argv[1], "--full") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_is_within_2_percent_of_a_reference_that_cuts_closer),
        cmocka_unit_test(every_lane_of_7_km_is_baked_in_under_10_s),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
