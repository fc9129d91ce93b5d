#include "core/random.h"
#include "sim/yard.h"
#include "support/sample.h"

#define TOP_SPEED_MPS 55.0f
#define DROPS SAMPLE(1000, 100)

static const CarControls HANDS_OFF = {0};

/* Of the body's motion and height, and the wheels' spin. Springs only give back what they took. */
static float energy_j(const Sim *sim, int car) {
    const Vehicle *vehicle = &sim->vehicles[car];
    const VehicleState *state = &sim->state.cars[car].vehicle;
    Axes axes = axes_of(state->body.pose.rotation);
    Vec3 spin = axes_to_local(&axes, state->body.spin_radps);
    float energy = vehicle->tuning->mass_kg * (square(v3_length(state->body.velocity_mps)) / 2 +
                                               GRAVITY_MPS2 * state->body.pose.position.y) +
                   v3_dot(spin, v3_mul(spin, vehicle->inertia_kgm2)) / 2;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        energy += vehicle->tuning->axles[wheel_axle(i)].wheel_inertia_kgm2 *
                  square(state->drivetrain.wheel_radps[i]) / 2;
    }
    return energy;
}

static float total_energy_j(const Sim *sim) {
    float energy = 0;
    for (int car = 0; car < sim->car_count; car++) {
        energy += energy_j(sim, car);
    }
    return energy;
}

/* The energy never climbs back by more than the springs hold. A NaN fails too. Gives the hits. */
static int run_without_gaining_energy(Sim *sim, float seconds) {
    float springs_j = 15000 * (float)sim->car_count;
    float least_j = total_energy_j(sim);
    int hits = 0;
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick++) {
        hits += yard_run(sim, TICK_S, (CarControls){.clutch = 1}, EVENT_HIT);
        assert_between(total_energy_j(sim), -INFINITY, least_j + springs_j);
        least_j = lesser(least_j, total_energy_j(sim));
    }
    return hits;
}

static Quat random_attitude(Random *random) {
    Quat attitude;
    for (int i = 0; i < 4; i++) {
        attitude.raw[i] = random_between(random, -1, 1);
    }
    return glms_quat_normalize(attitude);
}

/* The top of the ground at a place, found by a ray, which the hull's contacts do not use. */
static float surface_height_m(const Sim *sim, Vec3 at, float from_m) {
    const float depth_m = 200;
    return from_m - depth_m * ground_cast_ray(sim_ground(sim), v3(at.x, from_m, at.z),
                                              v3(at.x, from_m - depth_m, at.z));
}

static void drop(Sim *sim, Random *random, Vec3 at) {
    at.y = surface_height_m(sim, at, at.y + 100);
    yard_place(sim, 0, v3_add_scaled(at, V3_UP, random_between(random, 3, 4)), 0, 0);
    BodyState *body = yard_body(sim, 0);
    body->pose.rotation = random_attitude(random);
    body->velocity_mps = v3(0, -random_between(random, 5, 60), 0);
    body->spin_radps = v3(random_between(random, -3, 3), 0, random_between(random, -3, 3));
    sim->state.cars[0].marshal = (MarshalState){0};

    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        Vec3 from = body->pose.position;
        yard_run(sim, TICK_S, HANDS_OFF, EVENT_HIT);
        Vec3 to = body->pose.position;
        assert_near(ground_cast_ray(sim_ground(sim), from, to), 1, 0);
        assert_between(to.y - height_field_height_m(&sim->track->terrain.levels[0], to.x, to.z), 0,
                       500);
    }
}

static void a_thousand_drops_all_stay_above_terrain_seams_and_bridges(void **state) {
    (void)state;
    Random random = random_seeded(1, 0);
    Sim *gorge = yard_sim(yard_track(asset_path("tracks/gorge/track.json")), MODE_FREE_ROAM, 1);
    Sim *bridge = yard_sim(yard_track(track_file_eight(14)), MODE_FREE_ROAM, 1);
    for (int i = 0; i < DROPS / 4; i++) {
        const Road *road = &gorge->track->road;
        RoadSample sample = road->samples[random_below(&random, road->count)];
        float seam_m = sample.half_width_m + random_between(&random, 0, 2 * ROAD_VERGE_M);
        drop(gorge, &random, road_point(&sample, random_between(&random, -4, 4)));
        drop(gorge, &random, road_point(&sample, i % 2 ? seam_m : -seam_m));
        drop(gorge, &random, road_point(&sample, random_between(&random, -100, 100)));
        drop(bridge, &random,
             v3(random_between(&random, -3, 3), 14, random_between(&random, -3, 3)));
    }
    sim_destroy(gorge);
    sim_destroy(bridge);
}

static Sim *yard_with_props(const char *props, int cars) {
    const char *json = arena_printf(test_arena(), ", \"props\": [%s]", props);
    return yard_sim(yard_track(track_file_runway("dirt", json)), MODE_FREE_ROAM, cars);
}

static const char *box_at(Vec3 size_m, float x_m, float z_m) {
    return arena_printf(test_arena(), "{\"model\": \"%s\", \"at\": [%g, 0, %g]}",
                        model_file_box(size_m.x, size_m.y, size_m.z), x_m, z_m);
}

static void a_top_speed_hit_on_a_thin_wall_adds_no_energy_and_stays_outside(void **state) {
    (void)state;
    Sim *sim = yard_with_props(box_at(v3(400, 12, 0.2f), 0, 100), 1);
    for (int angle_deg = 0; angle_deg <= 75; angle_deg += 5) {
        yard_place(sim, 0, v3(-40, 0, 96 - 0.03f * (float)angle_deg), radians((float)angle_deg),
                   TOP_SPEED_MPS);
        assert_true(run_without_gaining_energy(sim, 1.5f) > 0);
        assert_between(yard_body(sim, 0)->pose.position.z, 50, 99.5);
    }
    sim_destroy(sim);
}

static void top_speed_hits_between_cars_add_no_energy_and_keep_momentum(void **state) {
    (void)state;
    Sim *sim = yard_with_props("", 2);
    Random random = random_seeded(2, 0);
    for (int hit = 0; hit < 40; hit++) {
        float heading_rad = random_between(&random, PI / 3, PI);
        Vec3 meeting = v3(random_between(&random, -1, 1), 0, 100);
        yard_place(sim, 0, v3(0, 0, 94), 0, TOP_SPEED_MPS);
        yard_place(sim, 1, v3_add_scaled(meeting, v3_from_heading(heading_rad), -6), heading_rad,
                   TOP_SPEED_MPS);
        Vec3 sum_mps = v3_add(yard_body(sim, 0)->velocity_mps, yard_body(sim, 1)->velocity_mps);
        assert_true(run_without_gaining_energy(sim, 0.12f) > 0);
        Vec3 after_mps = v3_add(yard_body(sim, 0)->velocity_mps, yard_body(sim, 1)->velocity_mps);
        float most_from_tyres_mps = 2 * 4 * GRAVITY_MPS2 * 0.12f;
        assert_near(v3_length(v3_flat(v3_sub(after_mps, sum_mps))), 0, most_from_tyres_mps);
        run_without_gaining_energy(sim, 1.5f);
    }
    sim_destroy(sim);
}

static void rubbing_along_a_row_of_barriers_does_not_snag(void **state) {
    (void)state;
    const char *props = box_at(v3(0.5f, 1, 4), 3, 100);
    for (int i = 1; i < 40; i++) {
        props = arena_printf(test_arena(), "%s, %s", props,
                             box_at(v3(0.5f, 1, 4), 3, 100 + 4 * (float)i));
    }
    Sim *sim = yard_with_props(props, 1);
    yard_place(sim, 0, v3(1, 0, 105), radians(4), 40);
    assert_true(yard_run(sim, 2.5f, (CarControls){.steer = -0.03f, .throttle = 1}, EVENT_HIT) > 0);
    assert_between(yard_body(sim, 0)->velocity_mps.z, 33, 55);
    assert_between(yard_body(sim, 0)->pose.position.x, -8, 2);
    sim_destroy(sim);
}

static void a_tyre_meets_a_step_with_its_front_and_rolls_up_it(void **state) {
    (void)state;
    const float step_m = 0.2f;
    Sim *sim = yard_with_props(box_at(v3(20, step_m, 20), 0, 110), 1);
    const CarShape *shape = sim->vehicles[0].shape;
    yard_place(sim, 0, v3(0, 0, 96), 0, 3);

    /* The hub's path is a circle round the step's edge, less the tyre's squash. */
    float radius_m = shape->wheel_radius_m;
    int ticks_on_edge = 0;
    while (yard_body(sim, 0)->pose.position.z < 103) {
        yard_run(sim, TICK_S, (CarControls){.throttle = 0.3f}, EVENT_HIT);
        assert_between(sim_time_s(sim), 0, 6);
        Vec3 hub = shape->hubs[WHEEL_FL];
        hub.y += sim->state.cars[0].vehicle.wheels[WHEEL_FL].suspension.travel_m;
        hub = pose_point(yard_body(sim, 0)->pose, hub);
        if (hub.z > 100 - 0.3f && hub.z < 100) {
            assert_near(hypotf(hub.z - 100, hub.y - step_m), radius_m - 0.04, 0.05);
            ticks_on_edge++;
        }
    }
    assert_between(ticks_on_edge, 5, 60);
    sim_destroy(sim);
}

static void a_car_lies_still_on_its_wheels_and_on_its_roof(void **state) {
    (void)state;
    Sim *sim = yard_with_props("", 2);
    yard_place(sim, 0, v3(0, 0, 100), 0, 0);
    yard_place(sim, 1, v3(10, 1.5f, 100), 0, 0);
    yard_body(sim, 1)->pose.rotation = glms_quatv(PI, v3(0, 0, 1));

    Vec3 rest[2];
    for (int second = 0; second < 16; second++) {
        sim->state.cars[1].marshal.notice_s = 0; /* or it would be righted */
        yard_run(sim, 1, HANDS_OFF, EVENT_HIT);
        for (int car = 0; car < 2; car++) {
            rest[car] = second <= 5 ? yard_body(sim, car)->pose.position : rest[car];
            assert_near(v3_distance(yard_body(sim, car)->pose.position, rest[car]), 0, 0.01);
        }
    }
    assert_between(axes_of(yard_body(sim, 1)->pose.rotation).up.y, -1, -0.7);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_drops_all_stay_above_terrain_seams_and_bridges),
        cmocka_unit_test(a_top_speed_hit_on_a_thin_wall_adds_no_energy_and_stays_outside),
        cmocka_unit_test(top_speed_hits_between_cars_add_no_energy_and_keep_momentum),
        cmocka_unit_test(rubbing_along_a_row_of_barriers_does_not_snag),
        cmocka_unit_test(a_tyre_meets_a_step_with_its_front_and_rolls_up_it),
        cmocka_unit_test(a_car_lies_still_on_its_wheels_and_on_its_roof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
