#include "core/random.h"
#include "sim/yard.h"
#include "support/sample.h"

#define WALL_Z_M 200.0f
#define POST_X_M 30.0f
#define KERB_X_M (-30.0f)
#define PILE_UP_CARS 6

static const CarControls HANDS_OFF = {0};

/* A runway. Across it stand a thin wall, a post, and a kerb that passes under the hull. */
static const Track *test_track(void) {
    static const Track *track;
    if (!track) {
        const char *props = arena_printf(
            test_arena(),
            ", \"props\": [{\"model\": \"%s\", \"at\": [0, 0, %g]}, {\"model\": \"%s\", \"at\": "
            "[%g, 0, %g]}, {\"model\": \"%s\", \"at\": [%g, 0, %g]}]",
            model_file_box(40, 30, 0.1f), WALL_Z_M, model_file_box(0.2f, 5, 0.2f), POST_X_M,
            WALL_Z_M, model_file_box(10, 0.38f, 1), KERB_X_M, WALL_Z_M);
        track = yard_track(track_file_runway("dirt", props));
    }
    return track;
}

static Sim *test_sim(DamageMode damage, int cars) {
    return yard_damage_sim(test_track(), MODE_RACE, cars, damage);
}

/* Sends car 0 along +Z at what stands there, facing any way. */
static void send(Sim *sim, float x_m, float heading_rad, float speed_kmh) {
    yard_place_new(sim, 0, v3(x_m, 0, WALL_Z_M - 3.2f), heading_rad,
                   cosf(heading_rad) * speed_kmh / KMH_PER_MPS);
    yard_body(sim, 0)->velocity_mps = v3(0, 0, speed_kmh / KMH_PER_MPS);
}

static DamageFrame damage_of(const Sim *sim, int car) {
    static RaceFrame frame;
    sim_describe(sim, &frame);
    return frame.cars[car].damage;
}

static DamageFrame crash(Sim *sim, float x_m, float heading_rad, float speed_kmh) {
    send(sim, x_m, heading_rad, speed_kmh);
    yard_run(sim, 0.4f, HANDS_OFF, EVENT_HIT);
    return damage_of(sim, 0);
}

static Dent deepest(DamageFrame damage) {
    Dent dent = {0};
    for (int i = 0; i < damage.dent_count; i++) {
        dent = v3_length(damage.dents[i].push_m) > v3_length(dent.push_m) ? damage.dents[i] : dent;
    }
    return dent;
}

static int part_named(const char *name) {
    const Car *car = yard_jackal();
    int part = 0;
    while (car->shape.parts[part].node != model_find_node(&car->model, name)) {
        assert_true(++part < car->shape.part_count);
    }
    return part;
}

static void a_dent_lies_where_the_blow_fell_and_deepens_with_its_energy(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_VISUAL, 1);
    Box hull = yard_jackal()->shape.bounds;
    DamageFrame head_on = crash(sim, 0, 0, 100);
    Dent nose = deepest(head_on);
    assert_between(nose.centre.z, hull.high.z - 0.4, hull.high.z);
    assert_between(nose.push_m.z, -DENT_MOST_DEPTH_M, -0.28);
    assert_near(head_on.body, square(100 / 3.6f) / 2 / 1000, 0.04); /* 1000 J/kg ruins it */

    Dent tail = deepest(crash(sim, 0, PI, 60));
    assert_between(tail.centre.z, hull.low.z, hull.low.z + 0.5);
    assert_between(tail.push_m.z, 0.15, 0.25);
    Dent left = deepest(crash(sim, 0, -PI / 2, 60));
    assert_between(left.centre.x, 0.3, hull.high.x - 0.15); /* on the body, inside the wheels */
    assert_between(left.push_m.x, -0.25, -0.1);

    float slow_m = v3_length(deepest(crash(sim, 0, 0, 16)).push_m);
    assert_near(v3_length(deepest(crash(sim, 0, 0, 32)).push_m) / slow_m, 4, 0.8);
    assert_int_equal(crash(sim, 0, 0, 5).dent_count, 0);
    sim_destroy(sim);
}

static void a_wall_makes_a_wider_dent_than_a_post(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_VISUAL, 1);
    float post_m = deepest(crash(sim, POST_X_M, 0, 70)).reach_m;
    assert_between(deepest(crash(sim, 0, 0, 70)).reach_m - post_m, 0.5, 1.5);
    sim_destroy(sim);
}

static void a_kerb_that_only_the_tyres_meet_bends_the_steering(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_VISUAL, 1);
    assert_between(crash(sim, KERB_X_M, 0, 100).steering, 0.01, 0.5);
    sim_destroy(sim);
}

static void a_full_list_of_dents_keeps_its_deepest_and_its_limits(void **state) {
    (void)state;
    Dents dents = {0};
    dents_add(&dents, v3(0, 0, 2), v3(0, 0, -1), 0, 300);
    Random random = random_seeded(1, 0);
    for (int i = 0; i < 60; i++) {
        Vec3 way = v3_from_heading(random_between(&random, 1, 2 * PI - 1));
        way.y = random_between(&random, -1, 1);
        dents_add(&dents, v3_scale(way, 2), v3_unit(glms_vec3_negate(way)), 0, 5);
    }
    assert_int_equal(dents.count, CAR_MOST_DENTS);
    assert_near(v3_distance(dents.items[0].centre, v3(0, 0, 2)), 0, 0.3);
    for (int i = 0; i < 50; i++) {
        dents_add(&dents, v3(0, 0, 2), v3(0, 0, -1), 0, 300);
    }
    assert_near(v3_length(dents.items[0].push_m), DENT_MOST_DEPTH_M, 0.001);
}

static void parts_near_a_blow_loosen_and_then_go(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_VISUAL, 1);
    int bonnet = part_named("panel_bonnet");
    DamageFrame damage = crash(sim, 0, 0, 24);
    assert_between(damage.parts[bonnet].looseness, 0.2, 0.9);
    assert_between(damage.parts[part_named("panel_tail")].looseness, 0, 0.02);
    assert_false(damage.parts[bonnet].torn);
    for (int again = 0; again < 4; again++) {
        yard_place(sim, 0, v3(0, 0, WALL_Z_M - 3.2f), 0, 24 / KMH_PER_MPS);
        yard_run(sim, 0.4f, HANDS_OFF, EVENT_HIT);
    }
    assert_true(damage_of(sim, 0).parts[bonnet].torn);

    damage = crash(sim, 0, 0, 100);
    assert_true(damage.parts[bonnet].torn);
    assert_false(damage.parts[part_named("panel_tail")].torn);
    sim_destroy(sim);
}

static void a_rollover_takes_the_roof_and_the_light_bar(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_VISUAL, 1);
    yard_place_new(sim, 0, v3(0, 1, 400), PI / 2, 0);
    yard_body(sim, 0)->velocity_mps = v3(0, 2, 20);
    yard_body(sim, 0)->spin_radps = v3(4, 0, 0);
    yard_run(sim, 3, HANDS_OFF, EVENT_HIT);
    DamageFrame damage = damage_of(sim, 0);
    assert_true(damage.parts[part_named("panel_roof")].torn);
    assert_true(damage.parts[part_named("light_bar")].torn);
    sim_destroy(sim);
}

/* Gives how many parts are off. */
static int assert_parts_in_the_open(const Sim *sim) {
    const CarState *car = &sim->state.cars[0];
    int count = 0;
    for (int i = 0; i < CAR_MOST_PARTS; i++) {
        if (car->torn >> i & 1) {
            Vec3 at = car->parts[i].body.pose.position;
            assert_between(at.y, 0, 25);
            assert_between(at.z, 100, fabsf(at.x) < 20 ? WALL_Z_M - 0.05 : INFINITY);
            count++;
        }
    }
    return count;
}

static bool lies_on_the_ground(const Sim *sim, int index) {
    const CarPart *part = &yard_jackal()->shape.parts[index];
    float lowest_m = INFINITY;
    for (int i = 0; i < part->corner_count; i++) {
        Vec3 arm = v3_sub(part->corners[i], part->centre);
        lowest_m = lesser(lowest_m, pose_point(sim->state.cars[0].parts[index].body.pose, arm).y);
    }
    return fabsf(lowest_m) < 0.03f;
}

static void torn_parts_stay_outside_walls_and_the_ground_and_come_to_rest(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_VISUAL, 1);
    Random random = random_seeded(2, 0);
    for (int i = 0; i < SAMPLE(4, 1); i++) {
        float heading_rad = random_between(&random, -PI, PI);
        send(sim, 0, heading_rad, random_between(&random, 90, 190));
        for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
            yard_run(sim, TICK_S, (CarControls){.handbrake = 1}, EVENT_HIT);
            assert_parts_in_the_open(sim);
            if (tick == 3 * TICKS_PER_SECOND) {
                yard_place(sim, 0, v3(0, 0, 20), 0, 0);
            }
        }
        assert_between(assert_parts_in_the_open(sim), 2, CAR_MOST_PARTS);
        for (int part = 0; part < CAR_MOST_PARTS; part++) {
            assert_int_equal(sim->state.cars[0].parts[part].phase, LOOSE_RESTING);
            assert_true(!damage_of(sim, 0).parts[part].torn || lies_on_the_ground(sim, part));
        }
    }
    sim_destroy(sim);
}

static void a_part_leaves_with_its_cars_speed_and_is_kicked_by_the_next(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_VISUAL, 2);
    int door = part_named("panel_door_L");
    const BodyState *part = &sim->state.cars[0].parts[door].body;
    yard_place_new(sim, 0, v3(0, 0, 400), 0, 30);
    sim->state.cars[0].damage.looseness[door] = 0.99f;
    for (int tick = 0; yard_run(sim, TICK_S, HANDS_OFF, EVENT_TORN) == 0; tick++) {
        assert_between(tick, 0, TICKS_PER_SECOND);
    }
    assert_near(part->velocity_mps.z, 30, 2);

    static RaceFrame before, after, blend;
    sim_describe(sim, &before);
    yard_run(sim, TICK_S, HANDS_OFF, EVENT_HIT);
    sim_describe(sim, &after);
    frame_blend(&before, &after, 0.5f, &blend);
    assert_near(part->pose.position.z - blend.cars[0].damage.parts[door].pose.position.z,
                30 * TICK_S / 2, 0.02);

    assert_true(yard_run(sim, 7, HANDS_OFF, EVENT_PART_HIT) > 0);
    Vec3 rest = part->pose.position;
    yard_place(sim, 1, v3(rest.x, 0, rest.z - 10), 0, 25);
    yard_run(sim, 1, HANDS_OFF, EVENT_HIT);
    assert_between(v3_distance(part->pose.position, rest), 3, 40);
    sim_destroy(sim);
}

static void start_pile_up(Sim *sim, uint64_t seed) {
    Random random = random_seeded(seed, 0);
    for (int i = 0; i < PILE_UP_CARS; i++) {
        float heading_rad = 2 * PI * (float)i / PILE_UP_CARS + random_between(&random, -0.1f, 0.1f);
        Vec3 at = v3_add_scaled(v3(0, 0, WALL_Z_M - 12), v3_from_heading(heading_rad), -8);
        yard_place_new(sim, i, at, heading_rad, random_between(&random, 20, 40));
    }
}

static void with_visual_damage_cars_drive_bit_for_bit_as_with_none(void **state) {
    (void)state;
    Sim *whole = test_sim(DAMAGE_OFF, PILE_UP_CARS);
    Sim *dented = test_sim(DAMAGE_VISUAL, PILE_UP_CARS);
    start_pile_up(whole, 1);
    start_pile_up(dented, 1);
    CarControls controls = {.steer = 0.6f, .throttle = 1};
    assert_int_equal(yard_run(whole, 1, controls, EVENT_CRASHED),
                     yard_run(dented, 1, controls, EVENT_CRASHED));
    assert_int_equal(yard_run(whole, 4, controls, EVENT_PART_HIT), 0);
    assert_true(yard_run(dented, 4, controls, EVENT_PART_HIT) > 10);
    for (int i = 0; i < PILE_UP_CARS; i++) {
        assert_memory_equal(&whole->state.cars[i].vehicle, &dented->state.cars[i].vehicle,
                            sizeof(VehicleState));
        assert_int_equal(damage_of(whole, i).dent_count, 0);
        assert_true(damage_of(dented, i).engine > 0);
    }
    sim_destroy(whole);
    sim_destroy(dented);
}

static void a_pile_up_rewinds_exactly_with_its_parts_in_the_air(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_FULL, PILE_UP_CARS);
    Sim *other = test_sim(DAMAGE_FULL, PILE_UP_CARS);
    CarControls controls = {.steer = -0.4f, .throttle = 1};
    for (uint64_t seed = 1; seed <= SAMPLE(2, 1); seed++) {
        static SimState saved, ended;
        start_pile_up(sim, seed);
        assert_true(yard_run(sim, 0.3f, controls, EVENT_TORN) > 5);
        sim_save(sim, &saved);
        assert_true(yard_run(sim, 2.5f, controls, EVENT_PART_HIT) > 5);
        sim_save(sim, &ended);

        Sim *sims[] = {sim, other};
        for (int i = 0; i < COUNT_OF(sims); i++) {
            sim_restore(sims[i], &saved);
            yard_run(sims[i], 2.5f, controls, EVENT_HIT);
            assert_memory_equal(&sims[i]->state, &ended, sizeof ended);
        }
    }
    other->state.cars[PILE_UP_CARS - 1].parts[CAR_MOST_PARTS - 1].still_s += 1;
    assert_int_not_equal(sim_hash(other), sim_hash(sim));
    sim_destroy(sim);
    sim_destroy(other);
}

static const VehicleState *drive_off(Sim *sim, float speed_mps, CarControls controls) {
    yard_place(sim, 0, v3(0, 0, 400), 0, speed_mps);
    yard_run(sim, 2, controls, EVENT_HIT);
    return &sim->state.cars[0].vehicle;
}

static void with_full_damage_the_tail_costs_power_and_the_nose_steering(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_FULL, 1);
    CarControls flat_out = {.throttle = 1};
    float whole_gain_mps = drive_off(sim, 25, flat_out)->body.velocity_mps.z - 25;

    DamageFrame tail = crash(sim, 0, PI, 100);
    float gain_mps = drive_off(sim, 25, flat_out)->body.velocity_mps.z - 25;
    assert_between(gain_mps / whole_gain_mps, 0.4, 0.8);
    assert_between(tail.steering, 0, 0.1);

    DamageFrame nose = crash(sim, 0, -0.3f, 100); /* the left corner leads */
    assert_between(nose.engine, 0.1, tail.engine * 0.7);
    assert_between(degrees(drive_off(sim, 0, (CarControls){.steer = -1})->steer_rad), 26, 36);
    assert_between(degrees(drive_off(sim, 10, HANDS_OFF)->steer_rad), 0.1, 1);
    sim_destroy(sim);
}

static void a_wreck_stops_stays_ranks_last_and_lets_others_through(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_FULL, 2);
    send(sim, 0, 0, 175);
    assert_int_equal(yard_run(sim, 1, HANDS_OFF, EVENT_WRECKED), 1);
    assert_true(damage_of(sim, 0).wrecked);
    assert_int_equal(sim->state.cars[0].standing.position, 2);
    assert_false(sim_is_ghost(sim, 0));

    yard_place(sim, 0, v3(0, 0, 400), 0, 15);
    yard_run(sim, 9, (CarControls){.throttle = 1, .buttons = BUTTON_RESET}, EVENT_HIT);
    Vec3 rest = yard_body(sim, 0)->pose.position;
    assert_between(rest.z, 420, 480);
    assert_near(v3_length(yard_body(sim, 0)->velocity_mps), 0, 0.05);
    assert_near(sim->state.cars[0].vehicle.drivetrain.engine.speed_radps, 0, 1);
    assert_int_equal(sim->state.cars[0].marshal.resets, 0);

    yard_place(sim, 1, v3(rest.x, 0, rest.z - 10), 0, 30);
    assert_int_equal(yard_run(sim, 1, HANDS_OFF, EVENT_HIT), 0);
    sim_destroy(sim);
}

static void nothing_is_wrecked_with_visual_damage_or_in_free_roam(void **state) {
    (void)state;
    Sim *sims[] = {test_sim(DAMAGE_VISUAL, 1),
                   yard_damage_sim(test_track(), MODE_FREE_ROAM, 1, DAMAGE_FULL)};
    for (int i = 0; i < COUNT_OF(sims); i++) {
        DamageFrame damage = crash(sims[i], 0, 0, 175);
        assert_near(damage.body, 1, 0);
        assert_false(damage.wrecked);
        sim_destroy(sims[i]);
    }
}

static void a_hit_and_a_landing_say_how_and_on_what(void **state) {
    (void)state;
    Sim *sim = test_sim(DAMAGE_OFF, 1);
    yard_place_new(sim, 0, v3(0, 0, WALL_Z_M - 3.2f), PI / 4, 20);
    SimEvent hit = yard_run_until(sim, EVENT_HIT);
    assert_near(hit.normal.z, -1, 0.01);
    assert_near(hit.closing_mps, 20 * cosf(PI / 4), 0.5);
    assert_near(hit.sliding_mps.x, 20 * sinf(PI / 4), 0.5);
    assert_near(hit.point.z, WALL_Z_M - 0.05, 0.05);

    const float drop_m = 5;
    yard_place_new(sim, 0, v3(0, drop_m, 400), 0, 10);
    SimEvent landing = yard_run_until(sim, EVENT_LANDED);
    assert_near(landing.closing_mps, sqrtf(2 * GRAVITY_MPS2 * drop_m), 0.5);
    assert_near(landing.point.y, 0, 0.15);
    assert_string_equal(yard_surfaces()->defs[landing.surface].name, "dirt");
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dent_lies_where_the_blow_fell_and_deepens_with_its_energy),
        cmocka_unit_test(a_wall_makes_a_wider_dent_than_a_post),
        cmocka_unit_test(a_kerb_that_only_the_tyres_meet_bends_the_steering),
        cmocka_unit_test(a_full_list_of_dents_keeps_its_deepest_and_its_limits),
        cmocka_unit_test(parts_near_a_blow_loosen_and_then_go),
        cmocka_unit_test(a_rollover_takes_the_roof_and_the_light_bar),
        cmocka_unit_test(torn_parts_stay_outside_walls_and_the_ground_and_come_to_rest),
        cmocka_unit_test(a_part_leaves_with_its_cars_speed_and_is_kicked_by_the_next),
        cmocka_unit_test(with_visual_damage_cars_drive_bit_for_bit_as_with_none),
        cmocka_unit_test(a_pile_up_rewinds_exactly_with_its_parts_in_the_air),
        cmocka_unit_test(with_full_damage_the_tail_costs_power_and_the_nose_steering),
        cmocka_unit_test(a_wreck_stops_stays_ranks_last_and_lets_others_through),
        cmocka_unit_test(nothing_is_wrecked_with_visual_damage_or_in_free_roam),
        cmocka_unit_test(a_hit_and_a_landing_say_how_and_on_what),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
