/* car_tuning.h: every number in car.json. The table in car_tuning.c says what each one means. */
#pragma once

#include "content/engine_sound_def.h"
#include "core/arena.h"
#include "core/field.h"
#include "core/maths.h"

#define CAR_VERSION 1
#define CAR_MOST_GEARS 8

enum {
    AXLE_FRONT,
    AXLE_REAR,
    AXLE_COUNT
};

typedef struct {
    float grip;
    float load_sensitivity;
    float stiffness_npm;
    float damping_nspm;
    float relaxation_m;
    float peak_slip_scale;
} TyreDef;

typedef struct {
    float travel_m;
    float sag_share;
    float spring_npm;
    float progression;
    float bump_nspm;
    float rebound_nspm;
    float bump_zone_share;
    float bump_zone_nspm;
    float droop_zone_share;
    float droop_zone_nspm;
    float bump_stop_m;
    float bump_stop_npm;
    float anti_roll_npm;
} SuspensionDef;

typedef enum {
    DIFFERENTIAL_OPEN,
    DIFFERENTIAL_LIMITED_SLIP,
    DIFFERENTIAL_LOCKED
} DifferentialKind;

typedef struct {
    DifferentialKind kind;
    float preload_nm;
    float power_lock;
    float coast_lock;
} DifferentialDef;

typedef enum {
    AXLE_INDEPENDENT,
    AXLE_BEAM
} AxleLinkage;

typedef struct {
    float spring_base_share;
    float roll_centre_m;
} BeamDef;

typedef struct {
    TyreDef tyre;
    SuspensionDef suspension;
    AxleLinkage linkage;
    BeamDef beam;
    DifferentialDef differential;
    float wheel_mass_kg;
    float wheel_inertia_kgm2;
    float brake_nm;
} AxleDef;

typedef struct {
    int cylinders;
    FloatList curve_rpm;
    FloatList curve_nm;
    float idle_rpm;
    float limit_rpm;
    float inertia_kgm2;
    float braking_nm;
    float turbo_gain;
    float turbo_full_rpm;
    float turbo_lag_s;
    EngineSoundDef sound;
} EngineDef;

typedef struct {
    FloatList ratios;
    float reverse_ratio;
    float final_ratio;
    float efficiency;
    float shift_s;
    float up_rpm;
    float down_rpm;
    float clutch_nm;
    float launch_rpm;
    float whine;
} GearboxDef;

typedef enum {
    DRIVE_REAR,
    DRIVE_FOUR_WHEEL
} DriveLayout;

typedef struct {
    DriveLayout layout;
    float front_share;
    DifferentialDef centre;
} DriveDef;

typedef struct {
    float lock_deg;
    float rate_degps;
    float ackermann;
    float trail_m;
} SteeringDef;

typedef struct {
    float toughness;
    float engine_forward_share;
} DamageDef;

typedef struct {
    char name[FIELD_TEXT_SIZE];
    char description[FIELD_TEXT_SIZE];
    char model[FIELD_TEXT_SIZE];
    Vec3 paint_key;
    float mass_kg;
    float front_weight_share;
    float centre_height_m;
    float pitch_radius_m;
    float yaw_radius_m;
    float roll_radius_m;
    float drag_area_m2;
    float handbrake_nm;
    SteeringDef steering;
    EngineDef engine;
    GearboxDef gearbox;
    DriveDef drive;
    AxleDef axles[AXLE_COUNT];
    DamageDef damage;
} CarTuning;

static inline float car_wheels_kg(const CarTuning *tuning) {
    return 2 * (tuning->axles[AXLE_FRONT].wheel_mass_kg + tuning->axles[AXLE_REAR].wheel_mass_kg);
}

/* `path` is that of car.json or, for a car that has none, of its model. Gives that file's text, or
 * the least that would stand for it. */
bool car_text_load(Arena *arena, const char *path, const char **out, Error *error);

/* These two open no model, so what the file leaves out has the table's default. */
bool car_tuning_load(const char *path, CarTuning *out, Error *error);
bool car_tuning_read(const struct cJSON *root, const char *path, CarTuning *out, Error *error);

bool car_tuning_is_given(const struct cJSON *root, const Field *field);

/* The keys of car.json. */
FieldTable car_tuning_fields(void);
