#include "sim/vehicle/drivetrain.h"

#define SOLVER_SWEEPS 2

/* The clutch works by itself. These are shares of the idle speed: where it starts to bite as the
 * engine speeds up, and over which it lets go as a coasting car slows down. */
#define BITE_IDLES 1.15f
#define COAST_OPEN_IDLES 1.3f
#define COAST_HOME_IDLES 2.4f
#define COASTING_THROTTLE 0.15f

/* Friction between the engine and the wheels, or among the wheels. It resists any slip, which is
 * the sum of each speed times its weight. */
typedef struct {
    float engine_weight;
    Vec4 wheel_weights;
    float limit_nm;
    float impulse_nms;
} Coupling;

typedef struct {
    float engine_radps;
    Vec4 wheel_radps;
    float engine_ease; /* 1 / inertia */
    Vec4 wheel_ease;
} Spins;

static Vec4 drive_shares(const DriveDef *drive) {
    float front = drive->layout == DRIVE_FOUR_WHEEL ? drive->front_share : 0;
    return v4(front / 2, front / 2, (1 - front) / 2, (1 - front) / 2);
}

static Vec4 to_vector(const float wheels[WHEEL_COUNT]) {
    return v4(wheels[WHEEL_FL], wheels[WHEEL_FR], wheels[WHEEL_RL], wheels[WHEEL_RR]);
}

float drivetrain_driven_radps(const CarTuning *tuning, const DrivetrainState *state) {
    return glms_vec4_dot(drive_shares(&tuning->drive), to_vector(state->wheel_radps));
}

float drivetrain_pinion_nm(const CarTuning *tuning, const DrivetrainState *state, int axle) {
    float front = 2 * drive_shares(&tuning->drive).x;
    float share = axle == AXLE_FRONT ? front : 1 - front;
    float turning = state->gearbox.gear < 0 ? -1 : 1;
    return turning * share * state->shaft_nm / tuning->gearbox.final_ratio;
}

static float clutch_limit_nm(const CarTuning *tuning, const DrivetrainState *state,
                             const CarControls *pedals, float shaft_radps) {
    float idle_rpm = tuning->engine.idle_rpm;
    float bite_rpm = lesser(BITE_IDLES * idle_rpm, (idle_rpm + tuning->gearbox.launch_rpm) / 2);
    float launching =
        ramp(bite_rpm, tuning->gearbox.launch_rpm, state->engine.speed_radps * RPM_PER_RADPS);
    float coasting =
        ramp(COAST_OPEN_IDLES, COAST_HOME_IDLES, shaft_radps * RPM_PER_RADPS / idle_rpm);
    float engaged =
        greater(square(launching), coasting * ramp(COASTING_THROTTLE, 0, pedals->throttle));
    return tuning->gearbox.clutch_nm * engaged * (1 - greater(pedals->clutch, pedals->handbrake));
}

/* The most torque that a differential moves from its faster side to its slower. */
static float differential_limit_nm(const DifferentialDef *differential, float input_nm) {
    switch (differential->kind) {
    case DIFFERENTIAL_OPEN:
        return 0;
    case DIFFERENTIAL_LOCKED:
        return INFINITY;
    default:
        return (differential->preload_nm +
                input_nm * (input_nm > 0 ? differential->power_lock : -differential->coast_lock)) /
               2;
    }
}

static int add_differentials(const CarTuning *tuning, float shaft_nm, Coupling *out) {
    const DriveDef *drive = &tuning->drive;
    float front = 2 * drive_shares(drive).x;
    out[0] = (Coupling){
        .wheel_weights = v4(0, 0, 1, -1),
        .limit_nm =
            differential_limit_nm(&tuning->axles[AXLE_REAR].differential, shaft_nm * (1 - front)),
    };
    if (drive->layout == DRIVE_REAR) {
        return 1;
    }
    out[1] = (Coupling){
        .wheel_weights = v4(1, -1, 0, 0),
        .limit_nm =
            differential_limit_nm(&tuning->axles[AXLE_FRONT].differential, shaft_nm * front),
    };
    out[2] = (Coupling){
        .wheel_weights = v4(0.5f, 0.5f, -0.5f, -0.5f),
        .limit_nm = differential_limit_nm(&drive->centre, shaft_nm),
    };
    return 3;
}

/* Adds to an impulse what would stop the slip, within the limit, and gives what was added. */
static float resist(float slip_radps, float ease, float limit_nms, float *impulse_nms) {
    float before_nms = *impulse_nms;
    *impulse_nms = clamp(before_nms - slip_radps / ease, -limit_nms, limit_nms);
    return *impulse_nms - before_nms;
}

static void solve_coupling(Coupling *coupling, Spins *spins, float step_s) {
    float engine_response = coupling->engine_weight * spins->engine_ease;
    Vec4 wheel_response = glms_vec4_mul(coupling->wheel_weights, spins->wheel_ease);
    float slip_radps = coupling->engine_weight * spins->engine_radps +
                       glms_vec4_dot(coupling->wheel_weights, spins->wheel_radps);
    float ease = coupling->engine_weight * engine_response +
                 glms_vec4_dot(coupling->wheel_weights, wheel_response);

    float added = resist(slip_radps, ease, coupling->limit_nm * step_s, &coupling->impulse_nms);
    spins->engine_radps += engine_response * added;
    spins->wheel_radps = glms_vec4_muladds(wheel_response, added, spins->wheel_radps);
}

static void solve_brakes(const CarTuning *tuning, const CarControls *pedals, Spins *spins,
                         float impulses_nms[WHEEL_COUNT], float step_s) {
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        float limit_nm = tuning->axles[wheel_axle(wheel)].brake_nm * pedals->brake;
        if (wheel_axle(wheel) == AXLE_REAR) {
            limit_nm += tuning->handbrake_nm * pedals->handbrake;
        }
        float ease = spins->wheel_ease.raw[wheel];
        float *spin_radps = &spins->wheel_radps.raw[wheel];
        *spin_radps += ease * resist(*spin_radps, ease, limit_nm * step_s, &impulses_nms[wheel]);
    }
}

/* The speeds that the engine and the wheels would reach with nothing between them. */
static Spins spin_freely(const CarTuning *tuning, DrivetrainState *state, float throttle,
                         const float tyre_nm[WHEEL_COUNT], float step_s) {
    float front_ease = 1 / tuning->axles[AXLE_FRONT].wheel_inertia_kgm2;
    float rear_ease = 1 / tuning->axles[AXLE_REAR].wheel_inertia_kgm2;
    Spins spins = {
        .engine_ease = 1 / tuning->engine.inertia_kgm2,
        .wheel_ease = v4(front_ease, front_ease, rear_ease, rear_ease),
    };
    float engine_nm = engine_step(&tuning->engine, &state->engine, throttle, step_s);
    engine_nm *= engine_nm > 0 ? tuning->gearbox.efficiency : 1;
    spins.engine_radps = state->engine.speed_radps + engine_nm * spins.engine_ease * step_s;
    spins.wheel_radps = glms_vec4_muladds(glms_vec4_mul(to_vector(tyre_nm), spins.wheel_ease),
                                          step_s, to_vector(state->wheel_radps));
    return spins;
}

void drivetrain_step(const CarTuning *tuning, DrivetrainState *state, const CarControls *pedals,
                     const float tyre_nm[WHEEL_COUNT], float step_s) {
    float ratio = gearbox_ratio(&tuning->gearbox, state->gearbox.gear);
    float shaft_radps = ratio * drivetrain_driven_radps(tuning, state);
    bool shifting = state->gearbox.shifting_s > 0;
    Spins spins = spin_freely(tuning, state, shifting ? 0 : pedals->throttle, tyre_nm, step_s);

    /* A shift matches the revs to the new gear, so that the drive comes back without a jolt. */
    if (shifting) {
        float matched_radps = clamp(shaft_radps, tuning->engine.idle_rpm / RPM_PER_RADPS,
                                    tuning->engine.limit_rpm / RPM_PER_RADPS);
        spins.engine_radps =
            lerp(spins.engine_radps, matched_radps, saturate(step_s / state->gearbox.shifting_s));
    }

    Coupling couplings[4];
    couplings[0] = (Coupling){
        .engine_weight = -1,
        .wheel_weights = glms_vec4_scale(drive_shares(&tuning->drive), ratio),
        .limit_nm =
            shifting || ratio == 0 ? 0 : clutch_limit_nm(tuning, state, pedals, shaft_radps),
    };
    int count = 1 + add_differentials(tuning, state->shaft_nm, &couplings[1]);
    float brake_impulses_nms[WHEEL_COUNT] = {0};
    for (int sweep = 0; sweep < SOLVER_SWEEPS; sweep++) {
        for (int i = 0; i < count; i++) {
            solve_coupling(&couplings[i], &spins, step_s);
        }
        if (pedals->brake > 0 || pedals->handbrake > 0) {
            solve_brakes(tuning, pedals, &spins, brake_impulses_nms, step_s);
        }
    }

    state->shaft_nm = couplings[0].impulse_nms * fabsf(ratio) / step_s;
    state->engine.speed_radps = greater(spins.engine_radps, 0);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        state->wheel_radps[wheel] = spins.wheel_radps.raw[wheel];
    }
}
