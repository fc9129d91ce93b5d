/* settings.h: all that a player can choose. The table in settings.c says what each one means. */
#pragma once

#include "core/arena.h"
#include "core/damage_mode.h"
#include "core/field.h"
#include "core/quality.h"
#include "settings/actions.h"

#define KEYBOARD_PLAYERS 2

/* How much of the racing line is shown on the road. */
typedef enum {
    LINE_GUIDE_OFF,
    LINE_GUIDE_BRAKING,
    LINE_GUIDE_FULL,
    LINE_GUIDE_COUNT
} LineGuideMode;

/* Ends with a null. */
extern const char *const LINE_GUIDE_NAMES[LINE_GUIDE_COUNT + 1];

typedef enum {
    UNITS_KMH,
    UNITS_MPH
} SpeedUnits;

typedef struct {
    char names[ACTION_COUNT][FIELD_TEXT_SIZE]; /* of a key, button or axis; empty for none */
} Bindings;

typedef struct {
    float countersteer;
    float traction_control;
    float abs;
    float speed_sensitive_steering;
    bool automatic_gears;
} AssistSettings;

typedef struct {
    float steer_s;
    float centre_s;
    float pedal_s;
} KeyboardSettings;

typedef struct {
    float dead_zone;
    float curve;
    float trigger_dead_zone;
    float rumble;
} PadSettings;

typedef struct {
    float range_deg; /* these two are from one end to the other */
    float lock_deg;
    float pedal_dead_zone;
    float countersteer;
    float speed_sensitive_steering;
    bool force_feedback;
    float force_gain;
    float force_damping;
    bool force_invert;
} WheelSettings;

typedef struct {
    struct {
        bool fullscreen;
        bool vsync;
        int frame_cap;
    } display;
    struct {
        RenderQuality quality;
        RenderAntialias aa;
        bool shadows;
        bool ssao;
        bool foliage;
        bool bloom;
        bool auto_exposure;
        bool wheel_blur;
        bool particles;
        bool lamps;
        bool lamp_shadows;
        bool beams;
        bool ssr;
        bool motion_blur;
        bool dof;
        float scale;
        int anisotropy;
    } render;
    struct {
        float master;
        float engines;
        float effects;
        bool music;
        float music_volume;
        bool hrtf;
    } audio;
    struct {
        bool shake;
        bool slow_motion;
    } camera;
    struct {
        bool hud;
        SpeedUnits units;
        float scale; /* of the HUD */
        bool names;
        bool corners;
        bool hints;
        LineGuideMode line;
        bool telemetry;
        bool intents;
        bool performance;
    } ui;
    struct {
        DamageMode damage;
        bool rewind;
    } race;
    struct {
        char directory[FIELD_TEXT_SIZE];
        bool lan;
        char bind[FIELD_TEXT_SIZE];
    } online;
    AssistSettings assists;
    KeyboardSettings keyboard;
    PadSettings pad;
    WheelSettings wheel;
    Bindings keys[KEYBOARD_PLAYERS];
    Bindings pad_bindings;
    Bindings wheel_bindings;
} Settings;

FieldTable settings_fields(void);

Settings settings_defaults(void);

/* The user's settings file, which may not exist. */
const char *settings_path(Arena *arena);

/* Lays a settings file over `settings`. A missing file changes nothing. */
bool settings_load(const char *path, Settings *settings, Error *error);

/* Whether a settings file can be read, and gives a key. */
bool settings_file_has(const char *path, const char *key);

/* Put one setting, or a wheel's bindings, into a settings file, and keep all else that is in it,
 * known or not. On failure the file is as it was. */
bool settings_save_one(const char *path, const Settings *settings, const char *key, Error *error);
bool settings_save_wheel(const char *path, const Bindings *bindings, Error *error);

/* The assists of a player on that kind of device. */
AssistSettings settings_assists(const Settings *settings, DeviceKind kind);

/* Sets one from KEY=VALUE. */
bool settings_assign(Settings *settings, const char *assignment, Error *error);
