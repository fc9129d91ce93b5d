#include "controls/wheel_force.h"

#include "controls/hands.h"

#define FADE_IN_S 0.5f

/* Takes the edge off single ticks, which a geared motor turns into rattle. */
#define TORQUE_LAG_S 0.015f

/* A tyre that stands still is a spring, and a motor that plays a spring late swings the wheel. */
#define ROLLING_MPS 2.0f

/* The wheel is read once a frame, so its speed is taken over a few ticks. At full damping, at rest,
 * turning it this fast meets the motor's whole force. */
#define SPEED_LAG_S 0.04f
#define DAMPED_DEGPS 1500.0f

/* Let go at speed, the wheel and the car swing each other, so each of these adds as much again. */
#define DAMPING_SPEED_MPS 20.0f

/* The stop builds to its full force over this much turn past the car's lock. */
#define STOP_DEG 25.0f

DeviceFeedback wheel_force_step(WheelForce *force, const WheelSettings *wheel, const CarFrame *car,
                                const DeviceInput *device) {
    float left_deg = -hands_wheel_angle_deg(wheel, device);
    if (force->fade == 0) {
        force->trailing_deg = left_deg;
    }
    float step_deg = (left_deg - force->trailing_deg) * lag_share(SPEED_LAG_S, TICK_S);
    force->trailing_deg += step_deg;
    force->torque_nm =
        lerp(force->torque_nm, car->steering_torque_nm, lag_share(TORQUE_LAG_S, TICK_S));
    force->fade = move_towards(force->fade, 1, TICK_S / FADE_IN_S);

    float speed_mps = v3_length(car->velocity_mps);
    float rolling = ramp(0, ROLLING_MPS, speed_mps);
    float tyres = wheel->force_gain * rolling * force->torque_nm / WHEEL_FULL_TORQUE_NM;
    float damping = -wheel->force_damping * (1 + speed_mps / DAMPING_SPEED_MPS) * step_deg /
                    (TICK_S * DAMPED_DEGPS);
    float stop = -copysignf(ramp(0, STOP_DEG, fabsf(left_deg) - wheel->lock_deg / 2), left_deg);

    /* In a slide the tyres pull towards the stop, and must not carry the wheel through it. */
    float sum = lerp(clamp(tyres, -1, 1), 0, fabsf(stop)) + lesser(wheel->force_gain, 1) * stop;
    float left_force = wheel->force_feedback ? force->fade * clamp(sum + damping, -1, 1) : 0;
    return (DeviceFeedback){.left_force = wheel->force_invert ? -left_force : left_force};
}
