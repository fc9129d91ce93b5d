#include "strays.h"
#include "support/sample.h"
#include "support/testing.h"
#include "support/tracks.h"

#define FURTHEST_M 80.0f
#define RACING_ON_M 40.0f /* on the road and under the pilot, to count as having rejoined */
#define LONGEST_S 100.0f
#define KNOCK_MPS 1.5f

static bool full;
static const RaceContent *gorge;

typedef struct {
    bool rejoined; /* or else it was reset */
    float seconds; /* until the pilot took over for good, or the reset */
    float at_m;    /* where on the road that was */
    int knocks;
    bool reversed;
    bool called_cut;
    Box travels; /* while recovering */
} Comeback;

static Session *start(const RaceContent *content, int cars) {
    Session *session = racing_start(content, cars, MAX_LAPS, 1, DIFFICULTY_MEDIUM);
    racing_run_for(session, COUNTDOWN_S + 1);
    return session;
}

static int knocks_on_first_car(const SimEvents *events) {
    int count = 0;
    for (int i = 0; i < events->count; i++) {
        const SimEvent *event = &events->items[i];
        count += event->kind == EVENT_HIT && event->car == 0 && event->closing_mps > KNOCK_MPS;
    }
    return count;
}

/* Runs until the first car is racing again or has been reset. Neither may take for ever. */
static Comeback watch(Session *session) {
    const CarState *car = &session->sim->state.cars[0];
    Comeback comeback = {.at_m = car->progress.place.distance_m, .travels = box_empty()};
    for (int tick = 1; car->marshal.resets == 0 && !comeback.rejoined; tick++) {
        session_tick(session, NULL);
        assert_between((float)tick * TICK_S, 0, LONGEST_S);
        comeback.knocks += knocks_on_first_car(&session->events);
        comeback.reversed |= car->vehicle.drivetrain.gearbox.gear == GEAR_REVERSE;
        comeback.called_cut |= car->marshal.notice == NOTICE_CUT;
        if (session->drivers[0].recovering || car->progress.detour_m > 0 || car->marshal.resets) {
            comeback.seconds = (float)tick * TICK_S;
            comeback.at_m = car->progress.place.distance_m;
            comeback.travels = box_grow(comeback.travels, car->vehicle.body.pose.position);
        }
        comeback.rejoined = car->progress.earned_m > comeback.at_m + RACING_ON_M;
    }
    return comeback;
}

static Comeback recover_from(const RaceContent *content, Vec3 at, float heading_rad, Vec3 left_at) {
    Session *session = start(content, 1);
    stray_set_down(session, 0, at, heading_rad,
                   road_nearest(&content->track.road, left_at).distance_m);
    Comeback comeback = watch(session);
    session_destroy(session);
    return comeback;
}

/* The spots' distances from the road are spread evenly up to the furthest. */
static int rejoins_among(const char *name, const RaceContent *content, int spots, uint64_t seed) {
    Session *session = start(content, 1);
    SessionState *beginning = ARENA_NEW(test_arena(), SessionState);
    session_save(session, beginning);
    Random random = random_seeded(seed, 0);
    int rejoins = 0;
    float seconds = 0;
    for (int i = 1; i <= spots; i++) {
        float left_at_m, beside_m = FURTHEST_M * (float)i / (float)spots;
        Vec3 at = stray_drivable_spot(session->sim, &random, beside_m, &left_at_m);
        session_restore(session, beginning);
        stray_set_down(session, 0, at, random_between(&random, -PI, PI), left_at_m);
        Comeback comeback = watch(session);
        rejoins += comeback.rejoined;
        seconds += comeback.rejoined ? comeback.seconds : 0;
    }
    if (full) {
        print_message("%s, seed %d: %d of %d rejoin, in %.1f s on average\n", name, (int)seed,
                      rejoins, spots, seconds / (float)rejoins);
    }
    session_destroy(session);
    return rejoins;
}

static void nine_in_ten_rejoin_from_drivable_spots_up_to_80_m_off_gorge(void **state) {
    (void)state;
    int spots = SAMPLE(50, 10);
    assert_between(rejoins_among("gorge", gorge, spots, 1), 0.9 * spots, spots);
    const RaceContent *reversed = full ? racing_load("gorge", true) : NULL;
    for (uint64_t seed = 2; full && seed <= 5; seed++) {
        assert_between(rejoins_among("gorge", gorge, 50, seed), 45, 50);
        assert_between(rejoins_among("gorge reversed", reversed, 50, seed + 4), 45, 50);
    }
}

static void nine_in_ten_rejoin_a_track_of_five_points(void **state) {
    (void)state;
    const char *path = scratch_file(
        "five/track.json",
        "{\"version\": 1, \"road\": {\"points\": [{\"at\": [0, 0, 0]}, {\"at\": [160, 9, 20]}, "
        "{\"at\": [210, 16, 150]}, {\"at\": [90, 5, 110]}, {\"at\": [-30, -4, 170]}]}}");
    int spots = full ? 50 : 10;
    assert_between(rejoins_among("five points", racing_load(path, false), spots, 1), 0.9 * spots,
                   spots);
}

/* The paperclip's road runs along +Z, between x = -6 and x = 6. */
static const char *wall(float x_m, float z_m, float size_x_m, float size_z_m) {
    return arena_printf(test_arena(), "{\"model\": \"%s\", \"at\": [%g, -4, %g]}",
                        model_file_box(size_x_m, 10, size_z_m), x_m, z_m);
}

/* A long wall beside the road, a pen without a gate, and a slot with 8 m between its walls. */
static const RaceContent *walled_paperclip(void) {
    static const RaceContent *content;
    if (!content) {
        const char *props = arena_printf(
            test_arena(), ", \"props\": [%s, %s, %s, %s, %s, %s, %s]", wall(-9, 40, 1, 50),
            wall(-30, 130, 1, 20), wall(-50, 130, 1, 20), wall(-40, 120, 20, 1),
            wall(-40, 140, 20, 1), wall(4.5f, 220, 1, 40), wall(-4.5f, 220, 1, 40));
        content = racing_load(track_file_paperclip(props), false);
    }
    return content;
}

static void a_car_with_its_nose_against_a_wall_backs_out(void **state) {
    (void)state;
    Comeback comeback = recover_from(walled_paperclip(), v3(-6.1f, 1, 40), -PI / 2, v3(0, 0, 40));
    assert_true(comeback.rejoined && comeback.reversed);
    assert_int_equal(comeback.knocks, 0);
    assert_between(comeback.seconds, 1, 8);
}

static void a_car_spun_between_walls_turns_round_without_touching_them(void **state) {
    (void)state;
    Comeback comeback = recover_from(walled_paperclip(), v3(0, 1, 220), PI, v3(0, 0, 220));
    assert_true(comeback.rejoined && comeback.reversed);
    assert_int_equal(comeback.knocks, 0);
    assert_between(comeback.seconds, 2, 14);
    assert_between(comeback.travels.low.z, 205, 220);
}

static void a_car_spun_on_a_wide_road_turns_in_one_sweep(void **state) {
    (void)state;
    const char *path = scratch_file(
        "wide/track.json",
        "{\"version\": 1, \"road\": {\"closed\": false, \"points\": [{\"at\": [0, 0, 0], "
        "\"width\": 30}, {\"at\": [0, 0, 90]}, {\"at\": [0, 0, 180]}, {\"at\": [0, 0, 270]}]}}");
    Comeback comeback = recover_from(racing_load(path, false), v3(0, 1, 120), PI, v3(0, 0, 120));
    assert_true(comeback.rejoined && !comeback.reversed);
    assert_between(comeback.seconds, 1, 4.5);
}

static void a_car_spun_on_gorge_or_its_bridge_turns_round(void **state) {
    (void)state;
    const Road *road = &gorge->track.road;
    Session *session = start(gorge, 1);
    int on_bridge = 0;
    for (int i = 0; i < road->count; i += full ? 10 : 40) {
        const RoadSample *sample = &road->samples[i];
        if (sample->support == ROAD_ON_BRIDGE || i % (full ? 20 : 400) == 0) {
            stray_set_down(session, 0, v3_add(sample->centre, V3_UP),
                           v3_heading_rad(sample->forward) + PI, (float)i * road->spacing_m);
            Comeback comeback = watch(session);
            assert_true(comeback.rejoined);
            assert_between(comeback.seconds, 1, 14);
            on_bridge += sample->support == ROAD_ON_BRIDGE;
        }
    }
    assert_true(on_bridge > 0);
    session_destroy(session);
}

static void a_car_behind_a_wall_drives_round_its_end(void **state) {
    (void)state;
    Comeback comeback = recover_from(walled_paperclip(), v3(-18, 1, 40), PI / 2, v3(0, 0, 40));
    assert_true(comeback.rejoined);
    assert_int_equal(comeback.knocks, 0);
    assert_between(comeback.at_m, 65, 90);
}

static void a_car_with_no_way_back_is_reset_at_once(void **state) {
    (void)state;
    Comeback comeback = recover_from(walled_paperclip(), v3(-40, 9, 130), 0, v3(0, 0, 130));
    assert_false(comeback.rejoined);
    assert_between(comeback.seconds, 0, 2);
}

static void a_car_beached_with_its_wheels_in_the_air_is_reset_in_the_end(void **state) {
    (void)state;
    const char *plinth =
        arena_printf(test_arena(), ", \"props\": [{\"model\": \"%s\", \"at\": [3, 0, 100]}]",
                     model_file_box(1, 1.2f, 2));
    Session *session = start(racing_load(track_file_paperclip(plinth), false), 1);
    stray_set_down(session, 0, v3(3, 1, 100), 0, 100);
    session->sim->state.cars[0].vehicle.body.pose.position.y += 1;
    Comeback comeback = watch(session);
    assert_false(comeback.rejoined);
    assert_between(comeback.seconds, 5, 26);
    session_destroy(session);
}

/* The way back along x = 40 is 6 m off, and its own road 22 m. */
static void a_car_nearer_to_another_stretch_goes_back_to_its_own(void **state) {
    (void)state;
    Comeback comeback = recover_from(walled_paperclip(), v3(28, 9, 100), PI, v3(0, 0, 100));
    assert_true(comeback.rejoined && !comeback.called_cut);
    assert_between(comeback.at_m, 80, 140);
}

static void a_car_beside_an_overpass_rejoins_its_own_level(void **state) {
    (void)state;
    const RaceContent *eight = racing_load(track_file_eight(9), false);
    for (int level = 0; level < 2; level++) {
        Comeback comeback = recover_from(eight, v3(0, 20, 30), 0, v3(0, 9 * (float)level, 0));
        float crossing_m = road_nearest(&eight->track.road, v3(0, 9 * (float)level, 0)).distance_m;
        assert_true(comeback.rejoined && !comeback.called_cut);
        assert_near(comeback.at_m, crossing_m, 110);
    }
}

static void a_car_that_falls_from_the_bridge_is_reset_whoever_drives_it(void **state) {
    (void)state;
    const Road *road = &gorge->track.road;
    const HeightField *land = &gorge->track.terrain.levels[0];
    int deepest = 0;
    float depth_m = 0;
    for (int i = 0; i < road->count; i++) {
        Vec3 deck = road->samples[i].centre;
        if (deck.y - height_field_height_m(land, deck.x, deck.z) > depth_m) {
            depth_m = deck.y - height_field_height_m(land, deck.x, deck.z);
            deepest = i;
        }
    }
    Vec3 at = road_point(&road->samples[deepest], 20);
    Session *session = start(gorge, 1);
    stray_set_down(session, 0, at, 0, (float)deepest * road->spacing_m);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        sim_step(session->sim, &(CarInput){.handbrake = UINT8_MAX}, &session->events);
    }
    assert_int_equal(session->sim->state.cars[0].marshal.resets, 1);
    session_destroy(session);
}

/* The second car comes along the road at speed, and drives straight on whatever is there. */
static Comeback recover_before_traffic(Vec3 at, float heading_rad, float traffic_x_m,
                                       float from_z_m) {
    Session *session = start(walled_paperclip(), 2);
    Sim *sim = session->sim;
    stray_set_down(session, 0, at, heading_rad, at.z);
    stray_set_down(session, 1, v3(traffic_x_m, 1, from_z_m), 0, from_z_m);
    vehicle_set_rolling(&sim->vehicles[1], &sim->state.cars[1].vehicle, 25);
    int knocks = 0;
    while (sim->state.cars[1].vehicle.body.pose.position.z < at.z + 5) {
        CarInput inputs[] = {
            driver_step(&session->drivers[0], sim, &walled_paperclip()->cars[0].guide, 0),
            input_pack((CarControls){.throttle = 0.3f})};
        sim_step(sim, inputs, &session->events);
        knocks += knocks_on_first_car(&session->events);
        assert_between(sim->state.cars[0].vehicle.body.pose.position.x, -INFINITY, traffic_x_m - 3);
    }
    Comeback comeback = watch(session);
    comeback.knocks += knocks;
    session_destroy(session);
    return comeback;
}

static void a_car_waits_for_traffic_before_it_pulls_out_or_turns(void **state) {
    (void)state;
    Comeback pulling_out = recover_before_traffic(v3(-12, 9, 100), PI / 2, -3, 20);
    assert_true(pulling_out.rejoined);
    assert_int_equal(pulling_out.knocks, 0);

    Comeback turning = recover_before_traffic(v3(-4, 1, 100), PI, 1, 45);
    assert_true(turning.rejoined);
    assert_int_equal(turning.knocks, 0);
}

static void a_heap_of_cars_sorts_itself_out(void **state) {
    (void)state;
    const int cars = 6;
    for (uint64_t seed = 1; seed <= (full ? 20 : 1); seed++) {
        Session *session = start(walled_paperclip(), cars);
        Random random = random_seeded(seed, 0);
        for (int i = 0; i < cars; i++) {
            float z_m = 30 + 2.6f * (float)i;
            stray_set_down(session, i, v3(i % 2 ? 2.3f : -2.3f, 1, z_m),
                           random_between(&random, -PI, PI), z_m);
        }
        racing_run_for(session, 30);
        for (int i = 0; i < cars; i++) {
            assert_between(session->sim->state.cars[i].progress.earned_m, 80, INFINITY);
            assert_int_equal(session->sim->state.cars[i].marshal.resets, 0);
        }
        session_destroy(session);
    }
}

static void a_recovery_that_is_rewound_runs_the_same_again(void **state) {
    (void)state;
    Session *session = start(walled_paperclip(), 1);
    SessionState *saved = ARENA_NEW(test_arena(), SessionState);
    stray_set_down(session, 0, v3(-60, 9, 40), -PI / 2, 40);
    racing_run_for(session, 2);
    assert_true(session->drivers[0].recovering);
    session_save(session, saved);
    racing_run_for(session, 12);
    uint64_t hash = sim_hash(session->sim);
    session_restore(session, saved);
    racing_run_for(session, 12);
    assert_int_equal(sim_hash(session->sim), hash);
    session_destroy(session);
}

static void the_overlay_is_told_the_way_round_the_wall(void **state) {
    (void)state;
    const RaceContent *content = walled_paperclip();
    Session *session = start(content, 1);
    stray_set_down(session, 0, v3(-18, 1, 40), 0, 40);
    racing_run_for(session, 1);
    DriverIntent intent =
        driver_intent(&session->drivers[0], session->sim, &content->cars[0].guide, 0);
    assert_string_equal(intent.doing, "driving back");
    assert_between(intent.point_count, 10, INTENT_POINTS);
    for (int i = 0; i < intent.point_count; i++) {
        Vec3 point = intent.points[i];
        assert_true(point.x < -10 || point.z > 65);
        assert_near(point.y,
                    height_field_height_m(&content->track.terrain.levels[0], point.x, point.z),
                    0.5);
    }
    session_destroy(session);
}

static int load_gorge(void **state) {
    (void)state;
    gorge = racing_load("gorge", false);
    return 0;
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nine_in_ten_rejoin_from_drivable_spots_up_to_80_m_off_gorge),
        cmocka_unit_test(nine_in_ten_rejoin_a_track_of_five_points),
        cmocka_unit_test(a_car_with_its_nose_against_a_wall_backs_out),
        cmocka_unit_test(a_car_spun_between_walls_turns_round_without_touching_them),
        cmocka_unit_test(a_car_spun_on_a_wide_road_turns_in_one_sweep),
        cmocka_unit_test(a_car_spun_on_gorge_or_its_bridge_turns_round),
        cmocka_unit_test(a_car_behind_a_wall_drives_round_its_end),
        cmocka_unit_test(a_car_with_no_way_back_is_reset_at_once),
        cmocka_unit_test(a_car_beached_with_its_wheels_in_the_air_is_reset_in_the_end),
        cmocka_unit_test(a_car_nearer_to_another_stretch_goes_back_to_its_own),
        cmocka_unit_test(a_car_beside_an_overpass_rejoins_its_own_level),
        cmocka_unit_test(a_car_that_falls_from_the_bridge_is_reset_whoever_drives_it),
        cmocka_unit_test(a_car_waits_for_traffic_before_it_pulls_out_or_turns),
        cmocka_unit_test(a_heap_of_cars_sorts_itself_out),
        cmocka_unit_test(a_recovery_that_is_rewound_runs_the_same_again),
        cmocka_unit_test(the_overlay_is_told_the_way_round_the_wall),
    };
    return cmocka_run_group_tests(tests, load_gorge, NULL);
}
