#include "core/random.h"
#include "sim/yard.h"
#include "support/sample.h"

#include <string.h>

#define MAP_PIXELS 256
#define FACE_X_M 100.0f /* every wall runs along Z, and faces -X from about here */
#define WALL_LENGTH_M 80
#define LEANING_DEG 70.0f

enum {
    WALL_SHEER,
    WALL_BARRIERS,
    WALL_CONTAINERS,
    WALL_ROCK,
    WALL_LEANING_ROCK,
    WALL_COUNT
};

static const float WALL_STARTS_Z_M[WALL_COUNT] = {-300, -200, -100, 40, 240};

static int repeats = 1; /* `--full` makes it 25 */

typedef struct {
    int crashes;
    int hits;
    int landings;
    float square_mps; /* the car's speed along +X as it first touched */
    float most_jolt_mps;
} Outcome;

static const char *row_of(const char *model, float length_m, float x_m, float start_z_m) {
    const char *props = "";
    for (int i = 0; (float)i * length_m < WALL_LENGTH_M; i++) {
        props = arena_printf(test_arena(), "%s{\"model\": \"%s\", \"at\": [%g, %g]}, ", props,
                             asset_path(model), x_m, start_z_m + (float)i * length_m);
    }
    return props;
}

/* A plain. Along its southern half runs a cliff, 12 m high, which is sheer and then leans back. */
static void save_height_map(void) {
    Image map = {ARENA_ARRAY(test_arena(), uint8_t, 4 * MAP_PIXELS * MAP_PIXELS), MAP_PIXELS,
                 MAP_PIXELS};
    for (int i = MAP_PIXELS * MAP_PIXELS / 2; i < MAP_PIXELS * MAP_PIXELS; i++) {
        float x_m = 400 * (((float)(i % MAP_PIXELS) + 0.5f) / MAP_PIXELS - 0.5f);
        float run_m = i / MAP_PIXELS < MAP_PIXELS * 3 / 4 ? 1 : 12 / tanf(radians(LEANING_DEG));
        float share = ramp(0, run_m, x_m - FACE_X_M - 1);
        memset(&map.pixels[(size_t)i * 4], (int)(share * UINT8_MAX), 4);
    }
    Error error;
    assert_succeeds(image_save_png(&map, scratch_path("walls/cliff.png"), &error), &error);
}

static Sim *walled_sim(int cars) {
    static const Track *track;
    if (!track) {
        const char *text = arena_printf(
            test_arena(),
            "{\"version\": 1, \"road\": {\"closed\": false, \"points\": [{\"at\": [-150, 0, -90]},"
            "{\"at\": [-150, 0, -30]}, {\"at\": [-150, 0, 30]}, {\"at\": [-150, 0, 90]}]},"
            "\"terrain\": {\"height_map\": \"cliff.png\", \"size_m\": [400, 800],"
            "\"height_range_m\": [0, 12]}, \"props\": [%s%s"
            "{\"model\": \"%s\", \"at\": [%g, 0, %g]},"
            "{\"model\": \"%s\", \"at\": [-50, 0, 0], \"pitch_deg\": -10, \"lift_m\": -1}]}",
            row_of("scenery/furniture/barrier_concrete.glb", 4, FACE_X_M + 0.25f,
                   WALL_STARTS_Z_M[WALL_BARRIERS]),
            row_of("scenery/harbour/container_40_blue.glb", 12.2f, FACE_X_M + 1.22f,
                   WALL_STARTS_Z_M[WALL_CONTAINERS]),
            model_file_box(1, 8, WALL_LENGTH_M), FACE_X_M + 0.5f,
            WALL_STARTS_Z_M[WALL_SHEER] + WALL_LENGTH_M / 2.0f, model_file_box(10, 1, 20));
        const char *path = scratch_file("walls/track.json", text);
        save_height_map();
        track = yard_track(path);
    }
    return yard_damage_sim(track, MODE_FREE_ROAM, cars, DAMAGE_VISUAL);
}

static Outcome watch(Sim *sim, float seconds, CarControls controls) {
    CarInput inputs[MAX_CARS] = {input_pack(controls)};
    Outcome outcome = {0};
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick++) {
        outcome.square_mps =
            outcome.hits > 0 ? outcome.square_mps : yard_body(sim, 0)->velocity_mps.x;
        SimEvents events;
        sim_step(sim, inputs, &events);
        for (int i = 0; i < events.count; i++) {
            outcome.crashes += events.items[i].kind == EVENT_CRASHED;
            outcome.hits += events.items[i].kind == EVENT_HIT;
            outcome.landings += events.items[i].kind == EVENT_LANDED;
        }
        outcome.most_jolt_mps =
            greater(outcome.most_jolt_mps, v3_length(sim->state.cars[0].jolt.change_mps));
    }
    return outcome;
}

typedef struct {
    int wall;
    float along_m;
    float gap_m;
    float angle_rad; /* of its path from the wall: 0 runs along it */
    float slide_rad; /* of its nose from its path */
} Approach;

static Approach random_approach(Random *random, int wall, float least_deg, float most_deg) {
    Approach approach = {.wall = wall};
    approach.along_m = random_between(random, 10, 20);
    approach.gap_m = random_between(random, 0.2f, 0.6f);
    approach.angle_rad = radians(random_between(random, least_deg, most_deg));
    return approach;
}

static void aim(Sim *sim, Approach approach, float speed_mps) {
    float heading_rad = approach.angle_rad + approach.slide_rad;
    float reach_m = 2.6f * fabsf(sinf(heading_rad)) + 1.2f * fabsf(cosf(heading_rad));
    Vec3 at = v3(FACE_X_M - reach_m - approach.gap_m, 0,
                 WALL_STARTS_Z_M[approach.wall] + approach.along_m);
    yard_place_new(sim, 0, at, heading_rad, speed_mps * cosf(approach.slide_rad));
    yard_body(sim, 0)->velocity_mps = v3_scale(v3_from_heading(approach.angle_rad), speed_mps);
}

/* A third of them slide into the wall, sideways or backwards. */
static Approach random_hit(Random *random, int index) {
    Approach approach = random_approach(random, index % WALL_COUNT, 20, 90);
    approach.slide_rad = index % 3 == 0 ? random_between(random, -PI, PI) : 0;
    return approach;
}

static void every_wall_hit_above_60_kmh_is_one_big_crash(void **state) {
    (void)state;
    Sim *sim = walled_sim(1);
    Random random = random_seeded(1, 0);
    float least_mps[WALL_COUNT] = {INFINITY, INFINITY, INFINITY, INFINITY, INFINITY};
    int missed = 0;
    for (int i = 0; i < SAMPLE(120, 12) * repeats; i++) {
        Approach approach = random_hit(&random, i);
        float square_kmh = 61 + 90 * powf(random_between(&random, 0, 1), 3);
        float facing = approach.wall == WALL_LEANING_ROCK ? sinf(radians(LEANING_DEG)) : 1;
        aim(sim, approach,
            lesser(square_kmh / (facing * sinf(approach.angle_rad)), 220) / KMH_PER_MPS);
        Outcome outcome = watch(sim, 0.6f, (CarControls){0});
        assert_between(facing * outcome.square_mps * KMH_PER_MPS, 50, 160);
        missed += outcome.crashes != 1;
        least_mps[approach.wall] = lesser(least_mps[approach.wall], outcome.most_jolt_mps);
    }
    print_message("%d missed; least jolts: %.1f, %.1f, %.1f, %.1f and %.1f m/s\n", missed,
                  least_mps[0], least_mps[1], least_mps[2], least_mps[3], least_mps[4]);
    sim_destroy(sim);
    assert_int_equal(missed, 0);
}

static void no_landing_on_the_wheels_is_a_big_crash(void **state) {
    (void)state;
    Sim *sim = walled_sim(1);
    Random random = random_seeded(2, 0);
    float most_mps = 0;
    for (int i = 0; i < SAMPLE(30, 3) * repeats; i++) {
        float drop_m = random_between(&random, 1, 10);
        yard_place_new(sim, 0, v3(0, drop_m, -300), 0, random_between(&random, 0, 45));
        BodyState *body = yard_body(sim, 0);
        Vec3 tilt_rad = {0};
        for (int axis = 0; axis < 3; axis++) {
            tilt_rad.raw[axis] = radians(random_between(&random, -15, 15));
        }
        body->pose.rotation = quat_advance(body->pose.rotation, tilt_rad, 1);
        Outcome drop = watch(sim, sqrtf(2 * drop_m / GRAVITY_MPS2) + 0.6f, (CarControls){0});

        yard_place_new(sim, 0, v3(-50, 0, -5), 0, random_between(&random, 14, 40));
        Outcome jump = watch(sim, 2.6f, (CarControls){.throttle = 0.5f});
        assert_true(drop.landings > 0 && jump.landings > 0);
        assert_int_equal(drop.crashes + jump.crashes, 0);
        most_mps = greater(most_mps, greater(drop.most_jolt_mps, jump.most_jolt_mps));
    }
    print_message("greatest jolt: %.1f m/s\n", most_mps);
    sim_destroy(sim);
}

static void no_rub_along_a_wall_is_a_big_crash(void **state) {
    (void)state;
    Sim *sim = walled_sim(1);
    Random random = random_seeded(3, 0);
    float most_mps = 0;
    for (int i = 0; i < SAMPLE(40, 4) * repeats; i++) {
        Approach approach = random_approach(&random, i % WALL_LEANING_ROCK, 4, 10);
        float speed_mps = random_between(&random, 20, 42);
        aim(sim, approach, speed_mps);
        Outcome rub = watch(sim, 1.2f, (CarControls){.steer = -0.05f, .throttle = 1});
        assert_true(rub.hits > 0);
        assert_int_equal(rub.crashes, 0);
        most_mps = greater(most_mps, rub.most_jolt_mps);
    }
    print_message("greatest jolt: %.1f m/s\n", most_mps);
    sim_destroy(sim);
}

static void no_rub_along_a_car_is_a_big_crash(void **state) {
    (void)state;
    Sim *sim = walled_sim(2);
    Random random = random_seeded(4, 0);
    float most_mps = 0;
    for (int i = 0; i < SAMPLE(20, 2) * repeats; i++) {
        float speed_mps = random_between(&random, 20, 42);
        float ahead_m = random_between(&random, -2, 2);
        yard_place_new(sim, 0, v3(0, 0, -300), radians(random_between(&random, 3, 12)), speed_mps);
        yard_place_new(sim, 1, v3(3, 0, ahead_m - 300), 0, speed_mps);
        Outcome rub = watch(sim, 1, (CarControls){.steer = -0.05f});
        assert_true(rub.hits > 0);
        assert_int_equal(rub.crashes, 0);
        most_mps = greater(most_mps, rub.most_jolt_mps);
    }
    print_message("greatest jolt: %.1f m/s\n", most_mps);
    sim_destroy(sim);
}

/* Built walls are flat. On rock a faster car may meet another facet, or be thrown clear. */
static void a_harder_hit_never_damages_less(void **state) {
    (void)state;
    Sim *sim = walled_sim(1);
    Random random = random_seeded(5, 0);
    int steps = 0;
    int lesser_on_rock = 0;
    for (int i = 0; i < SAMPLE(10, 1) * repeats; i++) {
        Approach approach = random_hit(&random, i);
        float softer = 0;
        for (int speed_kmh = 30; speed_kmh <= 150; speed_kmh += 10) {
            aim(sim, approach, (float)speed_kmh / KMH_PER_MPS);
            watch(sim, 25 / (float)speed_kmh + 0.3f, (CarControls){0});
            float harder = sim->state.cars[0].damage.body;
            assert_true(harder >= softer || approach.wall >= WALL_ROCK);
            lesser_on_rock += harder < softer;
            softer = harder;
            steps++;
        }
        assert_between(softer, 0.01, 1);
    }
    print_message("%d steps of 10 km/h, of which %d on rock did less\n", steps, lesser_on_rock);
    assert_between(lesser_on_rock, 0, steps / 300.0);
    sim_destroy(sim);
}

int main(int argc, char **argv) {
    repeats = argc > 1 && strcmp(argv[1], "--full") == 0 ? 25 : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wall_hit_above_60_kmh_is_one_big_crash),
        cmocka_unit_test(no_landing_on_the_wheels_is_a_big_crash),
        cmocka_unit_test(no_rub_along_a_wall_is_a_big_crash),
        cmocka_unit_test(no_rub_along_a_car_is_a_big_crash),
        cmocka_unit_test(a_harder_hit_never_damages_less),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
