/* One driver meeting another car. `--full` runs the whole sample that docs/ai.md quotes. */

#include "racing.h"
#include "sim/race/marshal.h"
#include "support/sample.h"
#include "support/testing.h"
#include "support/tracks.h"

#define RUN_UP_M 220.0f

static bool full;

static const InputScript PARKED = {&(ScriptRow){0, {.handbrake = UINT8_MAX}}, 1};

/* A race that is well past its start. With a script, that drives car 0. */
static Session *under_way(const RaceContent *content, int cars, const InputScript *script,
                          Difficulty difficulty, int seed) {
    int players = script ? 1 : 0;
    SessionDesc desc = {content,
                        racing_settings(),
                        script,
                        .difficulty = difficulty,
                        .laps = MAX_LAPS,
                        .seed = seed,
                        .players = players,
                        .ai = cars - players};
    Session *session = session_create(test_arena(), &desc);
    session->sim->state.tick = 60 * TICKS_PER_SECOND;
    return session;
}

/* At a share of the lane's speed. */
static void put_on_lane(Session *session, int car, Lane lane, float distance_m, float pace) {
    const RacingLine *line = &session->desc.content->cars[0].guide.lanes[lane];
    LineNode node = racing_line_at(line, distance_m);
    Sim *sim = session->sim;
    marshal_set_down(sim, car, (RoadPlace){distance_m, node.offset_m});
    if (pace > 0) {
        VehicleState *state = &sim->state.cars[car].vehicle;
        Vec3 way = v3_sub(racing_line_at(line, distance_m + 2).position, node.position);
        Vec3 up = axes_of(state->body.pose.rotation).up;
        *state = vehicle_standing(&sim->vehicles[car],
                                  (Pose){node.position, quat_facing(v3_unit(v3_flat(way)), up)});
        vehicle_set_rolling(&sim->vehicles[car], state, pace * node.speed_mps);
    }
}

static void turn_car(Session *session, int car, float angle_rad) {
    Pose *pose = &session->sim->state.cars[car].vehicle.body.pose;
    pose->rotation = glms_quat_mul(pose->rotation, glms_quatv(angle_rad, v3(0, 1, 0)));
}

static const CarState *car_of(const Session *session, int car) {
    return &session->sim->state.cars[car];
}

/* Runs until every car but the first `parked` is past a distance, and gives the time taken. */
static float run_past(Session *session, int parked, float distance_m) {
    float began_s = sim_time_s(session->sim);
    for (int car = parked; car < session->sim->car_count; car++) {
        while (car_of(session, car)->progress.earned_m < distance_m) {
            session_tick(session, NULL);
            assert_between(sim_time_s(session->sim) - began_s, 0, 120);
        }
    }
    return sim_time_s(session->sim) - began_s;
}

/* Three drivers come upon it nose to tail, wherever it is: behind a crest or a cliff too. */
static void a_car_parked_on_the_line_is_missed(void **state) {
    (void)state;
    const int passers = 3;
    int passes = 0;
    int misses = 0;
    for (int reverse = 0; reverse < (full ? 2 : 1); reverse++) {
        const RaceContent *content = racing_load("gorge", reverse);
        int places = full ? 100 : SAMPLE(8, 3);
        for (int place = 0; place < places; place++) {
            float parked_m = content->track.road.length_m * (1 + (float)place / (float)places);
            Session *session =
                under_way(content, 1 + passers, &PARKED, place % DIFFICULTY_COUNT, place);
            put_on_lane(session, 0, LANE_BEST, parked_m, 0);
            turn_car(session, 0, place % 3 == 2 ? PI / 2 : 0);
            for (int car = 1; car <= passers; car++) {
                put_on_lane(session, car, LANE_BEST, parked_m - RUN_UP_M - 15 * (float)car, 0.6f);
            }
            run_past(session, 1, parked_m + 20);
            for (int car = 1; car <= passers; car++) {
                passes++;
                bool missed = car_of(session, car)->standing.next_contact_ticks[0] == 0 &&
                              car_of(session, car)->marshal.resets == 0;
                misses += missed;
            }
            session_destroy(session);
        }
    }
    print_message("%d of %d got by without a touch or a reset\n", misses, passes);
    assert_true(misses * 100 >= passes * 95);
}

/* Along the paperclip's first straight, and round its left-hand hairpin. */
#define BRAKING_M 270.0f
#define APEX_M 331.0f
#define EXIT_M 420.0f

static const RaceContent *paperclip(void) {
    static const RaceContent *content;
    content = content ? content : racing_load(track_file_paperclip(""), false);
    return content;
}

static void assert_untouched(Session *session) {
    for (int car = 0; car < session->sim->car_count; car++) {
        assert_int_equal(car_of(session, car)->standing.car_contacts, 0);
        assert_int_equal(car_of(session, car)->marshal.resets, 0);
    }
    session_destroy(session);
}

/* The offset of car 0 as it gets to a distance. */
static float offset_at_m(Session *session, float distance_m) {
    while (car_of(session, 0)->progress.earned_m < distance_m) {
        session_tick(session, NULL);
        assert_between(sim_time_s(session->sim), 0, 120);
    }
    return car_of(session, 0)->progress.place.offset_m;
}

static void a_faster_driver_picks_a_side_and_passes(void **state) {
    (void)state;
    Session *session = under_way(paperclip(), 2, NULL, DIFFICULTY_PRO, 1);
    session->drivers[1] = driver_create(DIFFICULTY_EASY, 1, 1);
    put_on_lane(session, 0, LANE_BEST, 10, 1);
    put_on_lane(session, 1, LANE_BEST, 35, 0.7f);
    offset_at_m(session, EXIT_M);
    assert_int_equal(car_of(session, 0)->standing.position, 1);
    assert_untouched(session);
}

static void a_driver_leaves_the_apex_to_a_car_alongside(void **state) {
    (void)state;
    float offsets_m[2];
    for (int cars = 1; cars <= 2; cars++) {
        Session *session = under_way(paperclip(), cars, NULL, DIFFICULTY_HARD, 1);
        put_on_lane(session, 0, LANE_RIGHT, 285, 0.9f);
        if (cars == 2) {
            put_on_lane(session, 1, LANE_LEFT, 284, 0.9f);
        }
        offsets_m[cars - 1] = offset_at_m(session, APEX_M);
        run_past(session, 0, EXIT_M);
        assert_untouched(session);
    }
    assert_between(offsets_m[0] - offsets_m[1], 1.5, 12);
}

static void of_two_abreast_one_backs_out_where_the_road_narrows(void **state) {
    (void)state;
    const char *path =
        scratch_file("neck/track.json",
                     "{\"version\": 1, \"road\": {\"points\": [{\"at\": [0, 0, 0], \"width\": 12},"
                     "{\"at\": [0, 0, 170], \"width\": 12}, {\"at\": [0, 0, 210], \"width\": 4.5},"
                     "{\"at\": [0, 0, 240], \"width\": 4.5}, {\"at\": [0, 0, 280], \"width\": 12},"
                     "{\"at\": [0, 0, 400]}, {\"at\": [90, 0, 400]}, {\"at\": [90, 0, -60]}, "
                     "{\"at\": [0, 0, -60]}]}}");
    const RaceContent *content = racing_load(path, false);
    for (int lead_m = -3; lead_m <= 3; lead_m += 2) {
        Session *session = under_way(content, 2, NULL, DIFFICULTY_HARD, 1);
        session->drivers[1].character = session->drivers[0].character;
        put_on_lane(session, 0, LANE_RIGHT, 60 + (float)lead_m, 0.9f);
        put_on_lane(session, 1, LANE_LEFT, 60, 0.9f);
        assert_between(offset_at_m(session, 220), -1.5, 1.5);
        assert_between(fabsf(car_of(session, 1)->progress.earned_m - 220), 4.5, 40);
        run_past(session, 0, 300);
        assert_untouched(session);
    }
}

static void a_bold_driver_covers_the_inside_once_and_a_meek_one_keeps_the_line(void **state) {
    (void)state;
    float offsets_m[2];
    for (int bold = 0; bold < 2; bold++) {
        Session *session = under_way(paperclip(), 2, NULL, DIFFICULTY_MEDIUM, 1);
        session->drivers[0].character.aggression = (float)bold;
        session->drivers[1] = driver_create(DIFFICULTY_HARD, 1, 1);
        put_on_lane(session, 0, LANE_BEST, 70, 0.85f);
        put_on_lane(session, 1, LANE_BEST, 45, 0.87f);

        offsets_m[bold] = offset_at_m(session, BRAKING_M);
        run_past(session, 0, EXIT_M);
        assert_untouched(session);
    }
    assert_near(offsets_m[0],
                racing_line_at(&paperclip()->cars[0].guide.lanes[LANE_BEST], BRAKING_M).offset_m,
                1);
    assert_between(offsets_m[1], greater(offsets_m[0] + 2, 0), 6);
}

/* Counts the moves that each driver makes for each other, while that one stays on its tail. */
static void nobody_defends_twice_in_one_attack(void **state) {
    (void)state;
    Session *session = racing_start(paperclip(), 3, 3, 1, DIFFICULTY_MEDIUM);
    int moves[MAX_CARS][MAX_CARS] = {0};
    float held_to_m[MAX_CARS] = {0};
    int total = 0;
    for (int car = 0; car < 3; car++) {
        session->drivers[car].character = session->drivers[0].character;
        session->drivers[car].character.aggression = 1;
    }
    while (!session_finished(session, 3)) {
        session_tick(session, NULL);
        for (int car = 0; car < 3; car++) {
            const Defence *defence = &session->drivers[car].craft.defence;
            for (int other = 0; other < 3; other++) {
                float apart_m = car_of(session, car)->progress.earned_m -
                                car_of(session, other)->progress.earned_m;
                moves[car][other] =
                    fabsf(apart_m) >
                            2 * v3_length(car_of(session, car)->vehicle.body.velocity_mps) + 5
                        ? 0
                        : moves[car][other];
            }
            if (defence->until_m > held_to_m[car]) {
                held_to_m[car] = defence->until_m;
                assert_int_equal(++moves[car][defence->attacker], 1);
                total++;
            }
        }
    }
    assert_between(total, 1, 9);
    session_destroy(session);
}

/* Stands the first `count` cars across the road at the offsets, `stagger_m` apart along it. */
static Session *wreck(const float *offsets_m, int count, float stagger_m) {
    Session *session = under_way(paperclip(), count + 1, NULL, DIFFICULTY_PRO, 1);
    for (int car = 0; car < count; car++) {
        marshal_set_down(session->sim, car,
                         (RoadPlace){200 + stagger_m * (float)car, offsets_m[car]});
        turn_car(session, car, PI / 2);
        session->drivers[car].character.reaction_s = INFINITY;
    }
    put_on_lane(session, count, LANE_BEST, 0, 1);
    return session;
}

static void a_driver_threads_a_wreck_of_two(void **state) {
    (void)state;
    for (int stagger_m = 0; stagger_m <= 40; stagger_m += 20) {
        Session *session = wreck((float[]){-4, stagger_m ? 2.5f : 4.5f}, 2, (float)stagger_m);
        assert_between(run_past(session, 2, 270), 0, 25);
        assert_untouched(session);
    }
}

static void a_blocked_road_is_not_rammed_and_does_not_end_the_race(void **state) {
    (void)state;
    Session *session = wreck((float[]){-4.7f, 0, 4.7f}, 3, 0);
    racing_run_for(session, 12);
    assert_int_equal(car_of(session, 3)->standing.car_contacts, 0);
    assert_between(run_past(session, 3, 270), 0, 60);
    session_destroy(session);
}

/* The distance at which the road next passes the origin. */
static float crossing_m(const Road *road, float from_m) {
    float nearest_m = from_m;
    for (int metre = 0; (float)metre < road->length_m / 2; metre++) {
        float distance_m = from_m + (float)metre;
        bool nearer = v3_length(road_sample_at(road, distance_m).centre) <
                      v3_length(road_sample_at(road, nearest_m).centre);
        nearest_m = nearer ? distance_m : nearest_m;
    }
    return nearest_m;
}

static void the_later_of_two_gives_way_at_a_level_crossing(void **state) {
    (void)state;
    const RaceContent *content = racing_load(track_file_eight(0), false);
    const Road *road = &content->track.road;
    float first_m = crossing_m(road, road->length_m / 8);
    float second_m = crossing_m(road, first_m + road->length_m / 4);
    for (int later_m = -9; later_m <= 9; later_m += 3) {
        Session *session = under_way(content, 2, NULL, DIFFICULTY_HARD, 1);
        session->drivers[1].character = session->drivers[0].character;
        put_on_lane(session, 0, LANE_BEST, first_m - 130, 0.8f);
        put_on_lane(session, 1, LANE_BEST, second_m - 130 - (float)later_m, 0.8f);
        offset_at_m(session, first_m + 100);
        assert_between(car_of(session, 1)->progress.earned_m, second_m, INFINITY);
        assert_untouched(session);
    }
}

static void a_driver_goes_the_same_whether_the_player_leads_or_trails(void **state) {
    (void)state;
    const RaceContent *content = paperclip();
    VehicleState driven[2];
    for (int leads = 0; leads < 2; leads++) {
        Session *session = under_way(content, 2, &PARKED, DIFFICULTY_MEDIUM, 1);
        put_on_lane(session, 0, LANE_BEST, (float)leads * 2 * content->track.road.length_m - 60, 0);
        racing_run_for(session, 15);
        assert_int_equal(car_of(session, 0)->standing.position, leads ? 1 : 2);
        driven[leads] = car_of(session, 1)->vehicle;
        session_destroy(session);
    }
    assert_memory_equal(&driven[0], &driven[1], sizeof driven[0]);
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_parked_on_the_line_is_missed),
        cmocka_unit_test(a_faster_driver_picks_a_side_and_passes),
        cmocka_unit_test(a_driver_leaves_the_apex_to_a_car_alongside),
        cmocka_unit_test(of_two_abreast_one_backs_out_where_the_road_narrows),
        cmocka_unit_test(a_bold_driver_covers_the_inside_once_and_a_meek_one_keeps_the_line),
        cmocka_unit_test(nobody_defends_twice_in_one_attack),
        cmocka_unit_test(a_driver_threads_a_wreck_of_two),
        cmocka_unit_test(a_blocked_road_is_not_rammed_and_does_not_end_the_race),
        cmocka_unit_test(the_later_of_two_gives_way_at_a_level_crossing),
        cmocka_unit_test(a_driver_goes_the_same_whether_the_player_leads_or_trails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
