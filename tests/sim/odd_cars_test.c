/* Cars that car.json allows, though nobody would build them. */
#include "core/random.h"
#include "sim/yard.h"
#include "support/sample.h"

#include <string.h>

#define CARS 2
#define SECONDS 3

static Sim *sim_of(const Car *car) {
    static const Track *track;
    track = track ? track : yard_track(track_file_square());
    SimDesc desc = {track,
                    .cars = {car, car},
                    .grid_slots = {0, 1},
                    .car_count = CARS,
                    .mode = MODE_FREE_ROAM,
                    .damage = DAMAGE_FULL};
    return sim_create(test_arena(), &desc);
}

/* A third of its figures go to one end of their range. The revs must keep their order. */
static Car odd_car(Random *random) {
    Car car = *yard_jackal();
    FieldTable table = car_tuning_fields();
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        if (field->kind == FIELD_FLOAT && !strstr(field->key, "_rpm") &&
            random_below(random, 3) == 0) {
            float value = (float)(random_below(random, 2) ? field->low : field->high);
            memcpy((char *)&car.tuning + field->offset, &value, sizeof value);
        }
    }
    car.tuning.mass_kg = greater(car.tuning.mass_kg, 3 * car_wheels_kg(&car.tuning));
    return car;
}

static void assert_sound(const Sim *sim) {
    for (int i = 0; i < CARS; i++) {
        const VehicleState *vehicle = &sim->state.cars[i].vehicle;
        assert_between(v3_length(vehicle->body.pose.position), 0, 5000);
        assert_between(v3_length(vehicle->body.velocity_mps), 0, 1000);
        assert_near(glms_quat_norm(vehicle->body.pose.rotation), 1, 1e-3);
        assert_true(isfinite(vehicle->drivetrain.engine.speed_radps));
    }
}

static void any_car_within_the_ranges_stays_a_number(void **state) {
    (void)state;
    Car car = *yard_jackal();
    Sim *sim = sim_of(&car);
    static SimState grid;
    sim_save(sim, &grid);
    for (int seed = 0; seed < SAMPLE(30, 8); seed++) {
        Random random = random_seeded((uint64_t)seed, 0);
        car = odd_car(&random);
        sim_restore(sim, &grid);
        sim_retune(sim);
        for (int tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
            CarControls controls = {.steer = random_between(&random, -1, 1), .throttle = 1};
            yard_run(sim, TICK_S, controls, EVENT_HIT);
            assert_sound(sim);
        }
    }
    sim_destroy(sim);
}

static void the_most_sensitive_tyre_has_no_grip_without_load(void **state) {
    (void)state;
    TyreDef tyre = {.grip = 1, .load_sensitivity = 0.5f};
    SurfaceDef surface = {.grip = 1};
    assert_near(tyre_grip_n(&tyre, &surface, 0, 4000), 0, 0);
    assert_near(tyre_grip_n(&tyre, &surface, 8000, 4000), 8000 * 0.5, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_car_within_the_ranges_stays_a_number),
        cmocka_unit_test(the_most_sensitive_tyre_has_no_grip_without_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
