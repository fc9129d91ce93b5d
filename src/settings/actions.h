/* actions.h: what a player can ask for, and how much of each a device is asking. */
#pragma once

#include <stdbool.h>

/* Each is: name in code, name in the settings, label, player 1's key, player 2's key, pad. */
// clang-format off
#define EACH_ACTION(X) \
    X(THROTTLE,    throttle,    "Accelerate",     "Up",                  "W",          "righttrigger") \
    X(BRAKE,       brake,       "Brake, reverse", "Down",                "S",          "lefttrigger") \
    X(STEER_LEFT,  steer_left,  "Steer left",     "Left",                "A",          "-leftx") \
    X(STEER_RIGHT, steer_right, "Steer right",    "Right",               "D",          "+leftx") \
    X(HANDBRAKE,   handbrake,   "Handbrake",      "Right Shift",         "Space",      "a") \
    X(CLUTCH,      clutch,      "Clutch",         "",                    "",           "") \
    X(SHIFT_UP,    shift_up,    "Gear up",        ".",                   "E",          "rightshoulder") \
    X(SHIFT_DOWN,  shift_down,  "Gear down",      ",",                   "Q",          "leftshoulder") \
    X(RESET,       reset,       "Reset car",      "Backspace",           "R",          "back") \
    X(REWIND,      rewind,      "Rewind",         "N",                   "F",          "dpleft") \
    X(CAMERA,      camera,      "Camera",         "M",                   "C",          "y") \
    X(LOOK_BACK,   look_back,   "Look back",      "/",                   "X",          "b") \
    X(LINE,        line,        "Racing line",    "L",                   "Z",          "x") \
    X(PAUSE,       pause,       "Pause",          "Escape",              "",           "start")
// clang-format on

#define ACTION_ENUM(name, ...) ACTION_##name,
typedef enum {
    EACH_ACTION(ACTION_ENUM) ACTION_COUNT
} Action;
#undef ACTION_ENUM

/* Those before it are the pedals and the steering, without which no car can be driven. */
#define FIRST_EXTRA_ACTION ACTION_HANDBRAKE

extern const char *const ACTION_KEYS[ACTION_COUNT];
extern const char *const ACTION_LABELS[ACTION_COUNT];

typedef enum {
    DEVICE_KEYBOARD,
    DEVICE_PAD,
    DEVICE_WHEEL
} DeviceKind;

typedef struct {
    DeviceKind kind;
    float values[ACTION_COUNT]; /* 0 to 1, with no dead zone, curve or smoothing */
    unsigned pressed; /* a bit for each action that went down since the last poll, even briefly */
} DeviceInput;

/* What a device does to its player's hands. Zero is nothing. */
typedef struct {
    float heavy_motor; /* these two are a pad's, from 0 to 1 */
    float light_motor;
    float left_force; /* a wheel's, from -1 to 1 */
} DeviceFeedback;

static inline bool device_pressed(const DeviceInput *input, Action action) {
    return input->pressed >> action & 1;
}

static inline bool device_holds(const DeviceInput *input, Action action) {
    return input->values[action] > 0.5f;
}

/* Sets a value, and notes it as pressed if it has just gone down. */
static inline void device_set(DeviceInput *input, Action action, float value) {
    bool held = device_holds(input, action);
    input->values[action] = value;
    input->pressed |= !held && device_holds(input, action) ? 1U << action : 0;
}
