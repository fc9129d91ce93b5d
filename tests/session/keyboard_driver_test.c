/* A stand-in for a player on the keyboard: it has only on and off, cannot tap faster than a finger,
 * and acts on what it saw 150 ms ago. It drives through the default smoothing and assists. */

#include "racing.h"
#include "support/sample.h"
#include "support/testing.h"

#define LATE_TICKS 18
#define TAP_TICKS 8 /* a key stays as it is for 67 ms or more */
#define LAPS SAMPLE(10, 2)

static const char *const CARS[] = {"jackal", "mule", "gecko"};

static bool full;

typedef struct {
    BodyState body;
    float distance_m;
} Sight;

static DeviceInput choose_keys(const RacingLine *line, Sight seen) {
    Vec3 velocity = v3_flat(seen.body.velocity_mps);
    Vec3 facing = axes_of(seen.body.pose.rotation).forward;
    float speed_mps = v3_length(velocity);

    /* It looks well ahead, and judges where the car is heading from how fast it is turning. */
    float ahead_m = 6 + 0.75f * speed_mps;
    Vec3 aim = racing_line_at(line, seen.distance_m + ahead_m).position;
    float bearing_rad = v3_heading_rad(v3_sub(aim, seen.body.pose.position));
    Vec3 going = v3_add_scaled(velocity, facing, 3 + 0.6f * speed_mps);
    float miss_rad =
        angle_wrap(bearing_rad - v3_heading_rad(going)) - 0.3f * seen.body.spin_radps.y;
    float dares_mps =
        0.87f * lesser(racing_line_at(line, seen.distance_m).limit_mps,
                       racing_line_at(line, seen.distance_m + 0.5f * speed_mps).limit_mps);

    DeviceInput keys = {.kind = DEVICE_KEYBOARD};
    keys.values[ACTION_STEER_LEFT] = miss_rad > 0.02f ? 1 : 0;
    keys.values[ACTION_STEER_RIGHT] = miss_rad < -0.02f ? 1 : 0;
    keys.values[ACTION_THROTTLE] = speed_mps < dares_mps ? 1 : 0;
    keys.values[ACTION_BRAKE] = speed_mps > dares_mps + 1.5f ? 1 : 0;
    return keys;
}

/* Gives the total time. */
static float race(const RaceContent *content, bool autopilot) {
    Settings settings = settings_defaults();
    SessionDesc desc = {content,   &settings,    .difficulty = DIFFICULTY_MEDIUM, .laps = LAPS,
                        .seed = 1, .players = 1, .autopilot = autopilot};
    Session *session = session_create(test_arena(), &desc);
    const CarState *car = &session->sim->state.cars[0];
    Sight sights[LATE_TICKS];
    DeviceInput keys = {.kind = DEVICE_KEYBOARD};
    float off_road_s = 0;

    for (int tick = 0; !session_finished(session, 1); tick++) {
        if (tick >= LATE_TICKS && tick % TAP_TICKS == 0) {
            keys = choose_keys(&content->cars[0].guide.lanes[LANE_BEST], sights[tick % LATE_TICKS]);
        }
        sights[tick % LATE_TICKS] = (Sight){car->vehicle.body, car->progress.place.distance_m};
        session_tick(session, &keys);
        off_road_s += car->progress.detour_m > 0 ? TICK_S : 0;
        assert_int_equal(car->marshal.resets, 0);
        assert_between(sim_time_s(session->sim), -COUNTDOWN_S, LAPS * 150);
    }
    float total_s = car->standing.lap_began_s;
    print_message("%s: %.1f s, of which %.1f s off the road\n", autopilot ? "medium AI" : "keys",
                  total_s, off_road_s);
    session_destroy(session);
    return total_s;
}

static void a_late_driver_on_keys_laps_gorge_within_115_percent_of_the_medium_ai(void **state) {
    (void)state;
    for (int i = 0; i < (full ? COUNT_OF(CARS) : 1); i++) {
        const RaceContent *content = racing_load_car(CARS[i], "gorge", false);
        float keys_s = race(content, false);
        assert_between(keys_s / race(content, true), 0.9, 1.15);
    }
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_driver_on_keys_laps_gorge_within_115_percent_of_the_medium_ai),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
