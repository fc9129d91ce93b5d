#include "content/car/suit.h"

#include <assert.h>

/* Of the box round the model. */
#define DENSITY_KGPM3 88.0f
#define LEAST_MASS_KG 400.0f
#define DRAG_COEFFICIENT 0.42f

#define FRONT_WEIGHT_SHARE 0.45f

/* The centre of mass is as low as it must be for the car to slide before it tips. */
#define CENTRE_HEIGHT_SHARE 0.42f
#define LEAST_TRACKS_PER_HEIGHT 3.3f
#define LEAST_WHEELBASES_PER_HEIGHT 4.3f
#define TURNING_RADIUS_WHEELBASES 0.48f
#define ROLL_RADIUS_TRACKS 0.35f

/* Rear drive spins a shorter car, and cannot turn taller wheels to any use. */
#define SHORTEST_REAR_DRIVEN_M 2.3f
#define TALLEST_REAR_DRIVEN_M 0.6f
#define FRONT_DRIVE_SHARE 0.3f
#define CENTRE_POWER_LOCK 0.5f
#define CENTRE_COAST_LOCK 0.05f

/* A shorter car is geared lower, since it is thrown about more at any speed. */
#define USUAL_WHEELBASE_M 3.0f
#define USUAL_TOP_SPEED_MPS 50.0f
#define SPEED_EXPONENT 0.3f
#define THRUST_G 0.45f /* at peak torque in top gear */

/* Of the peak torque. */
#define CLUTCH_SHARE 1.8f
#define ENGINE_BRAKING_SHARE 0.14f
#define ENGINE_INERTIA_S2 0.00044f
#define PRELOAD_SHARE 0.12f

#define LOCK_DEG 38.0f
#define BRAKING_G 0.8f
#define BRAKING_SHIFT 0.42f /* of the weight that 1 g would move forward */
#define HANDBRAKE_G 2.35f

#define WHEEL_MASS_SHARE 0.037f
#define WHEEL_GYRATION_SHARE 0.45f
#define TYRE_SQUASH_M 0.021f
#define TYRE_DAMPING_S 0.01f
#define RELAXATION_RADII 0.67f

#define TRAVEL_RADII 1.25f
#define LEAST_TRAVEL_M 0.48f /* what whoops need, if the wheels are not too small for it */
#define MOST_TRAVEL_RADII 2.4f
#define MOST_TRAVEL_M 0.8f
#define LEANING_TRAVEL_TRACKS 0.3f /* with more than this, a car needs stiffer anti-roll bars */
#define SPRING_SAG_SHARE 0.425f    /* of travel, if the spring were linear */
#define DAMPING_RATIO 0.42f
#define BUMP_ZONE_MPS 10.0f /* these two, times mass over travel, give damping */
#define DROOP_ZONE_MPS 2.4f
#define BUMP_STOP_SHARE 0.11f
#define BUMP_STOP_MPS 12.3f /* the fall that it would stop over all the travel */

/* The front gives up first, so that a slide is caught rather than spun. */
static const struct {
    float grip;
    float peak_slip_scale;
    float anti_roll_share; /* of the spring */
} BALANCE[AXLE_COUNT] = {{1, 0.95f, 0.42f}, {1.07f, 0.85f, 0.22f}};

typedef struct {
    CarTuning *tuning;
    const cJSON *root;
    const Linkage *linkage;
    Vec3 size_m;
    float wheelbase_m;
    float track_m;
    float radius_m;
} Fitting;

/* The field of a member of the tuning, or null if car.json gives it. */
static const Field *open_field(const Fitting *fitting, const void *member) {
    FieldTable table = car_tuning_fields();
    size_t offset = (size_t)((const char *)member - (const char *)fitting->tuning);
    const Field *field = table.fields;
    while (field->offset != offset) {
        field++;
        assert(field < table.fields + table.count);
    }
    return car_tuning_is_given(fitting->root, field) ? NULL : field;
}

static void suit(const Fitting *fitting, float *member, float value) {
    const Field *field = open_field(fitting, member);
    if (field) {
        /* A float's rounding must not take it out of range. */
        *member = clamp(value, nextafterf((float)field->low, INFINITY), (float)field->high);
    }
}

/* What one of an axle's wheels must give for its quarter of 1 g. It has itself to turn too. */
static float torque_per_g_nm(const Fitting *fitting, int axle) {
    const CarTuning *tuning = fitting->tuning;
    return GRAVITY_MPS2 * (tuning->mass_kg / WHEEL_COUNT * fitting->radius_m +
                           tuning->axles[axle].wheel_inertia_kgm2 / fitting->radius_m);
}

static void suit_body(const Fitting *fitting) {
    CarTuning *tuning = fitting->tuning;
    Vec3 size = fitting->size_m;
    suit(fitting, &tuning->mass_kg,
         greater(DENSITY_KGPM3 * size.x * size.y * size.z, LEAST_MASS_KG));
    suit(fitting, &tuning->front_weight_share, FRONT_WEIGHT_SHARE);
    float steady_m = lesser(fitting->track_m / LEAST_TRACKS_PER_HEIGHT,
                            fitting->wheelbase_m / LEAST_WHEELBASES_PER_HEIGHT);
    suit(fitting, &tuning->centre_height_m, lesser(CENTRE_HEIGHT_SHARE * size.y, steady_m));
    suit(fitting, &tuning->pitch_radius_m, TURNING_RADIUS_WHEELBASES * fitting->wheelbase_m);
    suit(fitting, &tuning->yaw_radius_m, TURNING_RADIUS_WHEELBASES * fitting->wheelbase_m);
    suit(fitting, &tuning->roll_radius_m, ROLL_RADIUS_TRACKS * fitting->track_m);
    suit(fitting, &tuning->drag_area_m2, DRAG_COEFFICIENT * size.x * size.y);
}

/* How far a rig's clip goes both ways from neutral. */
static float reach_of(const Linkage *linkage, int clip) {
    return lesser(-linkage->sweeps[clip].least, linkage->sweeps[clip].most);
}

static float travel_m(const Fitting *fitting, int axle) {
    if (!linkage_exists(fitting->linkage)) {
        float least_m = lesser(LEAST_TRAVEL_M, MOST_TRAVEL_RADII * fitting->radius_m);
        return clamp(TRAVEL_RADII * fitting->radius_m, least_m, MOST_TRAVEL_M);
    }
    int left = axle == AXLE_FRONT ? WHEEL_FL : WHEEL_RL;
    return 2 * lesser(reach_of(fitting->linkage, left), reach_of(fitting->linkage, left + 1));
}

/* How much further a rig turns its left wheel than its right. */
static float toe_out_rad(const Linkage *linkage, float steer_rad) {
    Arena scratch = {0};
    LinkagePose pose = linkage_pose_create(&scratch, linkage);
    linkage_pose(linkage, (float[RIG_CLIPS]){[RIG_STEER] = steer_rad}, &pose);
    float toe_rad = linkage_hub_steer_rad(linkage, &pose, WHEEL_FL) -
                    linkage_hub_steer_rad(linkage, &pose, WHEEL_FR);
    arena_free(&scratch);
    return toe_rad;
}

/* At full lock, car_wheel_steer_rad then turns each wheel as the rig does. */
static void suit_steering(const Fitting *fitting, float front_track_m) {
    SteeringDef *steering = &fitting->tuning->steering;
    suit(fitting, &steering->lock_deg,
         lesser(degrees(reach_of(fitting->linkage, RIG_STEER)), LOCK_DEG));
    float lock_rad = radians(steering->lock_deg);
    float full_toe_rad = square(lock_rad) * front_track_m / fitting->wheelbase_m;
    suit(fitting, &steering->ackermann, toe_out_rad(fitting->linkage, lock_rad) / full_toe_rad);
}

static void suit_suspension(const Fitting *fitting, int axle, float corner_kg) {
    SuspensionDef *def = &fitting->tuning->axles[axle].suspension;
    suit(fitting, &def->travel_m, travel_m(fitting, axle));
    suit(fitting, &def->spring_npm, corner_kg * GRAVITY_MPS2 / (SPRING_SAG_SHARE * def->travel_m));
    float critical_nspm = 2 * sqrtf(def->spring_npm * corner_kg);
    suit(fitting, &def->bump_nspm, DAMPING_RATIO * critical_nspm);
    suit(fitting, &def->rebound_nspm, DAMPING_RATIO * critical_nspm);
    suit(fitting, &def->bump_zone_nspm, BUMP_ZONE_MPS * corner_kg / def->travel_m);
    suit(fitting, &def->droop_zone_nspm, DROOP_ZONE_MPS * corner_kg / def->travel_m);
    suit(fitting, &def->bump_stop_m, BUMP_STOP_SHARE * def->travel_m);
    suit(fitting, &def->bump_stop_npm, corner_kg * square(BUMP_STOP_MPS / def->travel_m));
    float tallness = greater(def->travel_m / (LEANING_TRAVEL_TRACKS * fitting->track_m), 1);
    suit(fitting, &def->anti_roll_npm,
         BALANCE[axle].anti_roll_share * square(tallness) * def->spring_npm);
}

static void suit_axle(const Fitting *fitting, int axle) {
    CarTuning *tuning = fitting->tuning;
    AxleDef *def = &tuning->axles[axle];
    float front_share = tuning->front_weight_share;
    float corner_kg = tuning->mass_kg * (axle == AXLE_FRONT ? front_share : 1 - front_share) / 2;
    suit(fitting, &def->wheel_mass_kg, WHEEL_MASS_SHARE * tuning->mass_kg);
    suit(fitting, &def->wheel_inertia_kgm2,
         WHEEL_GYRATION_SHARE * def->wheel_mass_kg * square(fitting->radius_m));

    float front_g = front_share + BRAKING_SHIFT * tuning->centre_height_m / fitting->wheelbase_m;
    float braking_g = axle == AXLE_FRONT ? front_g : BRAKING_G - front_g;
    suit(fitting, &def->brake_nm, 2 * braking_g * torque_per_g_nm(fitting, axle));

    suit(fitting, &def->tyre.grip, BALANCE[axle].grip);
    suit(fitting, &def->tyre.peak_slip_scale, BALANCE[axle].peak_slip_scale);
    suit(fitting, &def->tyre.stiffness_npm, corner_kg * GRAVITY_MPS2 / TYRE_SQUASH_M);
    suit(fitting, &def->tyre.damping_nspm, TYRE_DAMPING_S * def->tyre.stiffness_npm);
    suit(fitting, &def->tyre.relaxation_m, RELAXATION_RADII * fitting->radius_m);
    suit_suspension(fitting, axle, corner_kg);
}

static float peak_of(const FloatList *list) {
    float peak = 0;
    for (int i = 0; i < list->count; i++) {
        peak = greater(peak, list->values[i]);
    }
    return peak;
}

static void suit_engine(const Fitting *fitting) {
    EngineDef *engine = &fitting->tuning->engine;
    GearboxDef *gearbox = &fitting->tuning->gearbox;
    float top_mps = USUAL_TOP_SPEED_MPS *
                    powf(lesser(fitting->wheelbase_m / USUAL_WHEELBASE_M, 1), SPEED_EXPONENT);
    float top_ratio = engine->limit_rpm / RPM_PER_RADPS * fitting->radius_m / top_mps;
    suit(fitting, &gearbox->final_ratio,
         top_ratio / gearbox->ratios.values[gearbox->ratios.count - 1]);

    const Field *curve = open_field(fitting, &engine->curve_nm);
    float wanted_nm = THRUST_G * WHEEL_COUNT * torque_per_g_nm(fitting, AXLE_REAR) / top_ratio;
    float preset_nm = peak_of(&engine->curve_nm);
    for (int i = 0; curve && i < engine->curve_nm.count; i++) {
        engine->curve_nm.values[i] *=
            lesser(wanted_nm / (1 + engine->turbo_gain), (float)curve->high) / preset_nm;
    }
    float peak_nm = peak_of(&engine->curve_nm) * (1 + engine->turbo_gain);
    suit(fitting, &engine->inertia_kgm2, ENGINE_INERTIA_S2 * peak_nm);
    suit(fitting, &engine->braking_nm, ENGINE_BRAKING_SHARE * peak_nm);
    suit(fitting, &gearbox->clutch_nm, CLUTCH_SHARE * peak_nm);
    suit(fitting, &fitting->tuning->drive.centre.preload_nm, PRELOAD_SHARE * peak_nm);
    for (int axle = 0; axle < AXLE_COUNT; axle++) {
        suit(fitting, &fitting->tuning->axles[axle].differential.preload_nm,
             PRELOAD_SHARE * peak_nm);
    }
}

static void suit_drive(const Fitting *fitting) {
    DriveDef *drive = &fitting->tuning->drive;
    if (open_field(fitting, &drive->layout) && (fitting->wheelbase_m < SHORTEST_REAR_DRIVEN_M ||
                                                fitting->radius_m > TALLEST_REAR_DRIVEN_M)) {
        drive->layout = DRIVE_FOUR_WHEEL;
    }
    suit(fitting, &drive->front_share, FRONT_DRIVE_SHARE);
    suit(fitting, &drive->centre.power_lock, CENTRE_POWER_LOCK);
    suit(fitting, &drive->centre.coast_lock, CENTRE_COAST_LOCK);

    /* A front axle that resists turning makes the car push wide. */
    DifferentialDef *front = &fitting->tuning->axles[AXLE_FRONT].differential;
    suit(fitting, &front->power_lock, front->power_lock / 2);
    suit(fitting, &front->coast_lock, CENTRE_COAST_LOCK);
}

void suit_tuning(Car *car, const cJSON *root) {
    const Vec3 *hubs = car->shape.hubs;
    Fitting fitting = {
        .tuning = &car->tuning,
        .root = root,
        .linkage = &car->linkage,
        .size_m = box_size(car->model.bounds),
        .wheelbase_m = car->shape.wheelbase_m,
        .track_m = lesser(hubs[WHEEL_FL].x - hubs[WHEEL_FR].x, hubs[WHEEL_RL].x - hubs[WHEEL_RR].x),
        .radius_m = car->shape.wheel_radius_m,
    };
    suit_body(&fitting);
    if (linkage_exists(&car->linkage)) {
        suit_steering(&fitting, hubs[WHEEL_FL].x - hubs[WHEEL_FR].x);
    }
    for (int axle = 0; axle < AXLE_COUNT; axle++) {
        suit_axle(&fitting, axle);
    }
    suit(&fitting, &car->tuning.handbrake_nm, HANDBRAKE_G * torque_per_g_nm(&fitting, AXLE_REAR));
    suit_engine(&fitting);
    suit_drive(&fitting);
}
