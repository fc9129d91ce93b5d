#include "ai/line/car_limits.h"

/* A real car, with its load shifting about, gets only this much of its tyres' grip. */
#define CORNERING_SHARE 0.82f
#define BRAKING_SHARE 0.75f
#define TRACTION_SHARE 0.95f

/* Of the sideways grip at which a rigid car would tip; its body's roll takes the rest. */
#define TIPPING_SHARE 0.75f

/* Over a crest the wheels droop, and keep this much of their load until they leave the ground. */
#define LEAST_LOAD_SHARE 0.15f

/* Springs and dampers stop a fall at about this rate, through the whole of their travel. */
#define LANDING_MPS2 (4 * GRAVITY_MPS2)

static float rpm_per_mps(const Vehicle *vehicle, int gear) {
    return gearbox_ratio(&vehicle->tuning->gearbox, gear) / vehicle->shape->wheel_radius_m *
           RPM_PER_RADPS;
}

/* The engine has itself and the wheels to spin up, and gives nothing during a shift. */
static float engine_push_mps2(const Vehicle *vehicle, float speed_mps) {
    const CarTuning *tuning = vehicle->tuning;
    const GearboxDef *gearbox = &tuning->gearbox;
    float radius_m = vehicle->shape->wheel_radius_m;
    int gear = gearbox_gear_for(gearbox, speed_mps / radius_m);
    float rpm = greater(speed_mps * rpm_per_mps(vehicle, gear), gearbox->launch_rpm);
    float per_m = gearbox_ratio(gearbox, gear) / radius_m;
    float wheels_kgm2 = 2 * (tuning->axles[AXLE_FRONT].wheel_inertia_kgm2 +
                             tuning->axles[AXLE_REAR].wheel_inertia_kgm2);
    float felt_kg = tuning->mass_kg + tuning->engine.inertia_kgm2 * square(per_m) +
                    wheels_kgm2 / square(radius_m);
    float push_mps2 = engine_peak_nm(&tuning->engine, rpm) * gearbox->efficiency * per_m / felt_kg;
    if (gear == 1) {
        return push_mps2;
    }
    float span_mps = gearbox->up_rpm / rpm_per_mps(vehicle, gear) -
                     gearbox->up_rpm / rpm_per_mps(vehicle, gear - 1);
    return push_mps2 / (1 + gearbox->shift_s * push_mps2 / greater(span_mps, 1));
}

CarLimits car_limits_of(const Vehicle *vehicle) {
    const CarTuning *tuning = vehicle->tuning;
    const CarShape *shape = vehicle->shape;
    const AxleDef *front = &tuning->axles[AXLE_FRONT];
    const AxleDef *rear = &tuning->axles[AXLE_REAR];
    bool rear_drive = tuning->drive.layout == DRIVE_REAR;
    float travel_m = lesser(front->suspension.travel_m, rear->suspension.travel_m);
    float rear_radius_m = shape->wheelbase_m / tanf(radians(tuning->steering.lock_deg));
    CarLimits limits = {
        .tyre_grip = lesser(front->tyre.grip, rear->tyre.grip),
        .tipping_grip = TIPPING_SHARE * fabsf(shape->hubs[WHEEL_FL].x) / tuning->centre_height_m,
        .driven_share = rear_drive ? 1 - tuning->front_weight_share : 1,
        .shift_per_grip = rear_drive ? tuning->centre_height_m / shape->wheelbase_m : 0,
        .brakes_mps2 =
            2 * (front->brake_nm + rear->brake_nm) / (shape->wheel_radius_m * tuning->mass_kg),
        .air_drag_ipm = AIR_DENSITY_KGPM3 / 2 * tuning->drag_area_m2 / tuning->mass_kg,
        .top_mps = tuning->engine.limit_rpm / rpm_per_mps(vehicle, tuning->gearbox.ratios.count),
        .turning_ipm = 1 / hypotf(rear_radius_m, shape->hubs[WHEEL_RL].z),
        .width_m = box_size(shape->bounds).x,
        .droop_m = travel_m * rear->suspension.sag_share,
        .bump_m = travel_m * (1 - rear->suspension.sag_share),
        .landing_mps = sqrtf(2 * LANDING_MPS2 * travel_m),
    };
    for (int i = 0; i <= LIMITS_SPEED_STEPS; i++) {
        limits.engine_mps2[i] =
            engine_push_mps2(vehicle, limits.top_mps * (float)i / LIMITS_SPEED_STEPS);
    }
    return limits;
}

Going going_of(const SurfaceDef *surface, float bank) {
    float upright = 1 / hypotf(1, bank);
    return (Going){
        .grip = surface->grip,
        .rolling_drag = surface->rolling_drag,
        .ploughing_drag_spm = surface->ploughing_drag_spm,
        .bank_sine = bank * upright,
        .upright = upright,
    };
}

static float cornering_grip(const CarLimits *limits, const Going *going) {
    return lesser(CORNERING_SHARE * limits->tyre_grip * going->grip, limits->tipping_grip);
}

static float bank_cosine(const Going *going) {
    return sqrtf(1 - square(going->bank_sine));
}

/* The load that is lost for each unit of speed squared. */
static float lightening_ipm(const Going *going, float curvature_ipm) {
    return going->crest_ipm + curvature_ipm * going->bank_sine;
}

static float engine_at_mps2(const CarLimits *limits, float speed_mps) {
    float place = lesser(speed_mps / limits->top_mps, 1) * LIMITS_SPEED_STEPS;
    int step = int_min((int)place, LIMITS_SPEED_STEPS - 1);
    return lerp(limits->engine_mps2[step], limits->engine_mps2[step + 1], place - (float)step);
}

Reach car_limits_reach(const CarLimits *limits, const Going *going, float speed_mps,
                       float curvature_ipm) {
    float squared = square(speed_mps);
    float load_mps2 =
        greater(GRAVITY_MPS2 * going->upright - squared * lightening_ipm(going, curvature_ipm),
                GRAVITY_MPS2 * LEAST_LOAD_SHARE);
    float side_mps2 =
        squared * curvature_ipm * bank_cosine(going) + GRAVITY_MPS2 * going->bank_sine;
    float grip = limits->tyre_grip * going->grip;
    float spare_mps2 =
        grip * load_mps2 * (1 - square(side_mps2 / (cornering_grip(limits, going) * load_mps2)));
    float drag_mps2 = load_mps2 * (going->rolling_drag + going->ploughing_drag_spm * speed_mps) +
                      GRAVITY_MPS2 * going->slope_sine + limits->air_drag_ipm * squared;
    float driven_share =
        limits->driven_share / greater(1 - limits->shift_per_grip * grip, limits->driven_share);
    return (Reach){
        .traction_mps2 = TRACTION_SHARE * driven_share * spare_mps2 - drag_mps2,
        .engine_mps2 = engine_at_mps2(limits, speed_mps) - drag_mps2,
        .tyre_braking_mps2 = BRAKING_SHARE * spare_mps2 + drag_mps2,
        .brakes_mps2 = limits->brakes_mps2 + drag_mps2,
    };
}

float car_limits_cornering_mps(const CarLimits *limits, const Going *going, float curvature_ipm) {
    float grip = cornering_grip(limits, going);
    float least_mps2 = grip * GRAVITY_MPS2 * LEAST_LOAD_SHARE;
    float bank_sine = curvature_ipm > 0 ? going->bank_sine : -going->bank_sine;
    float holding_mps2 = GRAVITY_MPS2 * (grip * going->upright - bank_sine);
    float asking_ipm =
        fabsf(curvature_ipm) * bank_cosine(going) + grip * lightening_ipm(going, curvature_ipm);
    float squared = greater(holding_mps2 / greater(asking_ipm, FLT_EPSILON),
                            least_mps2 / greater(fabsf(curvature_ipm), FLT_EPSILON));
    return lesser(sqrtf(squared), limits->top_mps);
}
