/* key_driver.h: a stand-in for a player on the keyboard, in the first car. It has only on and off,
 * cannot tap faster than a finger, and acts on what it saw a while ago. It drives through the
 * session's smoothing and assists.
 *
 * It is all here, since not every test that links the others in this folder has a session. */
#pragma once

#include "session/session.h"

#define KEY_DRIVER_MOST_LATE_TICKS 60
#define KEY_DRIVER_MOOD_TICKS (4 * TICKS_PER_SECOND)
#define KEY_DRIVER_PATIENCE_TICKS (3 * TICKS_PER_SECOND)

typedef struct {
    BodyState body;
    float distance_m;
} KeySight;

typedef struct {
    int late_ticks;
    int tap_ticks;      /* a key stays as it is for this long or more */
    float daring;       /* the share of the line's speed that it aims for */
    float misjudgement; /* the share by which that may be out, either way */
    float wander_m;     /* how far beside the line it may aim */
    Random random;

    int tick;
    int stuck_ticks; /* after enough of them it presses reset */
    float extra_daring;
    float aside_m;
    KeySight sights[KEY_DRIVER_MOST_LATE_TICKS];
    DeviceInput keys;
} KeyDriver;

static inline DeviceInput key_driver_choose(const KeyDriver *driver, const RacingLine *line,
                                            KeySight seen) {
    Vec3 velocity = v3_flat(seen.body.velocity_mps);
    Axes axes = axes_of(seen.body.pose.rotation);
    float speed_mps = v3_length(velocity);

    /* It looks well ahead, and judges where the car is heading from how fast it is turning. */
    float ahead_m = 6 + 0.75f * speed_mps;
    Vec3 aim = racing_line_at(line, seen.distance_m + ahead_m).position;
    aim = v3_add_scaled(aim, axes.left, driver->aside_m);
    float bearing_rad = v3_heading_rad(v3_sub(aim, seen.body.pose.position));
    Vec3 going = v3_add_scaled(velocity, axes.forward, 3 + 0.6f * speed_mps);
    float miss_rad =
        angle_wrap(bearing_rad - v3_heading_rad(going)) - 0.3f * seen.body.spin_radps.y;
    float dares_mps = (driver->daring + driver->extra_daring) *
                      lesser(racing_line_at(line, seen.distance_m).limit_mps,
                             racing_line_at(line, seen.distance_m + 0.5f * speed_mps).limit_mps);

    DeviceInput keys = {.kind = DEVICE_KEYBOARD};
    keys.values[ACTION_STEER_LEFT] = miss_rad > 0.02f ? 1 : 0;
    keys.values[ACTION_STEER_RIGHT] = miss_rad < -0.02f ? 1 : 0;
    keys.values[ACTION_THROTTLE] = speed_mps < dares_mps ? 1 : 0;
    keys.values[ACTION_BRAKE] = speed_mps > dares_mps + 1.5f ? 1 : 0;
    return keys;
}

/* Runs one tick of the session. */
static inline void key_driver_tick(KeyDriver *driver, Session *session) {
    const CarState *car = &session->sim->state.cars[0];
    int tick = driver->tick++;
    if (tick % KEY_DRIVER_MOOD_TICKS == 0) {
        driver->extra_daring = driver->misjudgement * random_between(&driver->random, -1, 1);
        driver->aside_m = driver->wander_m * random_between(&driver->random, -1, 1);
    }
    KeySight *sight = &driver->sights[tick % driver->late_ticks];
    if (tick >= driver->late_ticks && tick % driver->tap_ticks == 0) {
        driver->keys =
            key_driver_choose(driver, &session->kinds[0]->guide.lanes[LANE_BEST], *sight);
    }
    *sight = (KeySight){car->vehicle.body, car->progress.place.distance_m};

    bool stuck = sim_time_s(session->sim) > 0 && v3_length(car->vehicle.body.velocity_mps) < 2;
    driver->stuck_ticks = stuck ? (driver->stuck_ticks + 1) % KEY_DRIVER_PATIENCE_TICKS : 1;
    DeviceInput keys = driver->keys;
    if (stuck && driver->stuck_ticks == 0) {
        keys.values[ACTION_RESET] = 1;
        keys.pressed = 1U << ACTION_RESET;
    }
    session_tick(session, &keys);
}
