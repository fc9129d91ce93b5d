#include "racing.h"
#include "support/sample.h"
#include "support/testing.h"

enum {
    CIRCUIT,
    STAGE,
    COURSE_COUNT
};

static const char *const COURSES[] = {"dunes", "dunes-stage"};
static const char *const CARS[] = {"jackal", "mule", "gecko"};

static bool full;

/* The short sample takes the circuit forwards and the stage backwards. */
static bool is_sampled(int course, bool reverse) {
    return full || (course < SAMPLE(COURSE_COUNT, 1) && reverse == (course == STAGE));
}

/* With the first of the cars. */
static const RaceContent *content_of(int course, bool reverse) {
    static const RaceContent *loaded[COURSE_COUNT][2];
    if (!loaded[course][reverse]) {
        loaded[course][reverse] = racing_load(COURSES[course], reverse);
    }
    return loaded[course][reverse];
}

static void for_each_sampled(void (*check)(int course, bool reverse)) {
    for (int course = 0; course < COURSE_COUNT; course++) {
        for (int reverse = 0; reverse < 2; reverse++) {
            if (is_sampled(course, reverse)) {
                check(course, reverse);
            }
        }
    }
}

/* From a standing start, a lap takes about a minute and a half, and the stage two minutes. */
static void check_fields(int course, bool reverse) {
    static const float LEAST_S[] = {80, 105};
    static const float MOST_S[] = {120, 150};
    int laps = 0;
    int resets = 0;
    for (int car = 0; car < (full ? COUNT_OF(CARS) : 1); car++) {
        const RaceContent *content = car == 0
                                         ? content_of(course, reverse)
                                         : racing_load_car(CARS[car], COURSES[course], reverse);
        for (int race = 0; race < (full ? 2 : 1); race++) {
            int cars = full ? 8 : SAMPLE(6, 1);
            Difficulty difficulty = race == 0 ? DIFFICULTY_PRO : DIFFICULTY_EASY + car % 2;
            Session *session = racing_start(content, cars, 1, 1 + car + race, difficulty);
            resets += racing_run_to_end(session);
            laps += cars;
            print_message("%s%s, %s, %s: all home in %.1f s\n", COURSES[course],
                          reverse ? " reversed" : "", CARS[car], DIFFICULTY_NAMES[difficulty],
                          sim_time_s(session->sim));
            assert_between(sim_time_s(session->sim), LEAST_S[course], MOST_S[course]);
            session_destroy(session);
        }
    }
    print_message("%d resets in %d laps\n", resets, laps);
    assert_between(20 * resets, 0, laps - 1);
}

static void every_car_finishes_with_under_one_reset_in_twenty_laps(void **state) {
    (void)state;
    for_each_sampled(check_fields);
}

static void check_jumps(int course, bool reverse) {
    const float long_flight_m = 45;
    const RacingLine *line = &content_of(course, reverse)->cars[0].guide.lanes[LANE_BEST];
    int flights = 0;
    float flown_m = 0;
    for (int i = 0; i < line->count; i++) {
        const LineNode *node = racing_line_node(line, i);
        if (!node->airborne && flown_m > long_flight_m) {
            float rise_m = racing_line_node(line, i + 1)->position.y - node->position.y;
            assert_between(rise_m / line->spacing_m, -0.3, -0.05);
            flights++;
        }
        flown_m = node->airborne ? flown_m + line->spacing_m : 0;
    }
    assert_in_range(flights, 2, 4);
}

static void long_flights_end_on_a_downslope(void **state) {
    (void)state;
    for_each_sampled(check_jumps);
}

/* The landmarks are placed without regard to the road, and a stage's grid is not on its line. */
static void check_road_is_clear(int course, bool reverse) {
    const float height_m = 0.9f;
    const Road *road = &content_of(course, reverse)->track.road;
    Session *session = racing_start(content_of(course, reverse), 1, 1, 1, DIFFICULTY_EASY);
    for (int i = 0; i < road->count; i++) {
        const RoadSample *sample = &road->samples[i];
        Vec3 left = v3_add_scaled(road_point(sample, sample->half_width_m), V3_UP, height_m);
        Vec3 right = v3_add_scaled(road_point(sample, -sample->half_width_m), V3_UP, height_m);
        assert_between(ground_cast_ray(physics_ground(session->sim->physics), left, right), 1, 1);
        assert_between(ground_cast_ray(physics_ground(session->sim->physics), right, left), 1, 1);
    }
    session_destroy(session);
}

static void nothing_solid_stands_on_the_road(void **state) {
    (void)state;
    for_each_sampled(check_road_is_clear);
}

/* Dry sand lies no steeper than about 34 degrees, and does so only in the lee of a dune. */
static void two_kilometres_of_dunes_have_their_slip_faces_downwind(void **state) {
    (void)state;
    const int stride = 4;
    const Track *track = &content_of(CIRCUIT, false)->track;
    const HeightField *land = &track->terrain.levels[0];
    assert_true((float)int_min(land->columns, land->rows) * land->cell_m >= 2000);

    float from_rad = glm_rad(track->wind_from_deg);
    Vec3 downwind = v3(-sinf(from_rad), 0, cosf(from_rad));
    float places = 0;
    float steep = 0;
    float steep_in_lee = 0;
    float too_steep = 0;
    for (int row = 0; row < land->rows; row += stride) {
        for (int column = 0; column < land->columns; column += stride) {
            Vec3 at = height_field_point(land, column, row);
            Vec3 normal = height_field_sample(land, at.x, at.z).normal;
            bool is_steep = normal.y < cosf(glm_rad(27));
            places++;
            steep += (float)is_steep;
            steep_in_lee += (float)(is_steep && v3_dot(normal, downwind) > 0);
            too_steep += (float)(normal.y < cosf(glm_rad(38)));
        }
    }
    assert_between(steep / places, 0.03, 0.2);
    assert_between(steep_in_lee / steep, 0.7, 1);
    assert_between(too_steep / places, 0, 0.01);
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_car_finishes_with_under_one_reset_in_twenty_laps),
        cmocka_unit_test(long_flights_end_on_a_downslope),
        cmocka_unit_test(nothing_solid_stands_on_the_road),
        cmocka_unit_test(two_kilometres_of_dunes_have_their_slip_faces_downwind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
