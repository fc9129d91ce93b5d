#include "ai/pilot/pedals.h"

/* Spins are shares of the slip ratio at the peak of grip, and forces are shares of that grip. */
#define BEST_SPIN 1.1f
#define DRIVE_PER_SPIN 0.8f
#define LOCK_NOTICED 0.75f
#define LOCK_LIFTED 1.7f
#define LEAST_BRAKE 0.12f

/* Each pedal is eased off between these shares of the furthest that the tail is meant to go. */
#define LIFT_FROM_TAIL 0.6f
#define LIFT_FULL_TAIL 1.5f
#define EASE_FROM_TAIL 0.7f
#define EASE_FULL_TAIL 1.6f

/* In a drift, wheelspin loosens the tail by as much as the front tyres are overworked. */
#define OVERWORKED_FRONT 0.6f
#define SPIN_PER_OVERWORK 0.9f
#define MOST_DRIFT_SPIN 1.4f
#define MOST_DRIFT_EXTRA 0.3f /* beyond the drive that its speed calls for */
#define FLICK_LOCK 1.25f

/* The clutch only bites once the engine has some revs. */
#define LAUNCH_THROTTLE 0.3f
#define LAUNCHED_MPS 6.0f

/* At the driven wheels, in the present gear. */
typedef struct {
    float closed_n; /* negative */
    float open_n;
    float spinning_kg; /* the engine and the wheels, as a mass that must be sped up too */
} Drive;

static Drive drive_now(const Situation *now) {
    const CarTuning *tuning = now->vehicle->tuning;
    const DrivetrainState *drivetrain = &now->car->vehicle.drivetrain;
    float radius_m = now->vehicle->shape->wheel_radius_m;
    float per_m = gearbox_ratio(&tuning->gearbox, int_max(drivetrain->gearbox.gear, 1)) / radius_m;
    float rpm = drivetrain->engine.speed_radps * RPM_PER_RADPS;
    float wheels_kgm2 = 2 * (tuning->axles[AXLE_FRONT].wheel_inertia_kgm2 +
                             tuning->axles[AXLE_REAR].wheel_inertia_kgm2);
    return (Drive){
        .closed_n = -tuning->engine.braking_nm * rpm / tuning->engine.limit_rpm * per_m,
        .open_n = engine_peak_nm(&tuning->engine, rpm) *
                  (1 - now->car->vehicle.drivetrain.engine.power_loss) *
                  tuning->gearbox.efficiency * per_m,
        .spinning_kg = tuning->engine.inertia_kgm2 * square(per_m) + wheels_kgm2 / square(radius_m),
    };
}

/* Of the slope, the ground, the air, and tyres that scrub as they corner. */
static float resistance_n(const Situation *now, const TyreFeel *feel) {
    const CarTuning *tuning = now->vehicle->tuning;
    const VehicleState *state = &now->car->vehicle;
    const SurfaceDef *surface = &now->sim->track->surfaces->defs[state->wheels[WHEEL_RL].surface];
    const AxleFeel *front = &feel->axles[AXLE_FRONT];
    const AxleFeel *rear = &feel->axles[AXLE_REAR];
    float speed_mps = now->motion.speed_mps;
    float grade = now->road->samples[road_index_at(now->road, now->place.distance_m)].grade;
    float ground = grade + surface->rolling_drag + surface->ploughing_drag_spm * speed_mps;
    float scrub_n = front->across * front->grip_n * sinf(state->steer_rad - now->motion.slip_rad) -
                    rear->across * rear->grip_n * sinf(now->motion.slip_rad);
    return tuning->mass_kg * GRAVITY_MPS2 * ground + scrub_n +
           AIR_DENSITY_KGPM3 / 2 * tuning->drag_area_m2 * square(speed_mps);
}

/* The drive that brings the driven wheels to an amount of spin, and holds them there. */
static float spinning_n(const Situation *now, const TyreFeel *feel, float tail, float spin) {
    const AxleFeel *rear = &feel->axles[AXLE_REAR];
    bool all_wheels = now->vehicle->tuning->drive.layout == DRIVE_FOUR_WHEEL;
    float grip_n = rear->grip_n + (all_wheels ? feel->axles[AXLE_FRONT].grip_n : 0);
    return grip_n * (feel_drive_at(spin, tail) + DRIVE_PER_SPIN * (spin - rear->spin));
}

static float most_brake(const TyreFeel *feel, Steering steering) {
    float lock = -lesser(feel->axles[AXLE_FRONT].spin, feel->axles[AXLE_REAR].spin);
    float steady = ramp(EASE_FULL_TAIL, EASE_FROM_TAIL, steering.tail / steering.most_tail);
    return greater(ramp(LOCK_LIFTED, LOCK_NOTICED, lock) * steady, LEAST_BRAKE);
}

static float brakes_n(const Vehicle *vehicle) {
    const AxleDef *axles = vehicle->tuning->axles;
    return 2 * (axles[AXLE_FRONT].brake_nm + axles[AXLE_REAR].brake_nm) /
           vehicle->shape->wheel_radius_m;
}

/* As much of a wanted drive as the tyres take. */
static float traction_n(const Situation *now, const TyreFeel *feel, Steering steering,
                        float wanted_n) {
    float composure = ramp(LIFT_FULL_TAIL, LIFT_FROM_TAIL, steering.tail / steering.most_tail);
    float loosening =
        steering.drift *
        clamp(SPIN_PER_OVERWORK * (steering.front - OVERWORKED_FRONT), 0, MOST_DRIFT_SPIN);
    float most_n = spinning_n(now, feel, steering.tail, greater(BEST_SPIN * composure, loosening));
    float force_n = lesser(wanted_n, greater(most_n, 0));
    if (loosening == 0) {
        return force_n;
    }
    float extra_n = MOST_DRIFT_EXTRA * steering.drift * feel->axles[AXLE_REAR].grip_n;
    return greater(force_n,
                   lesser(spinning_n(now, feel, steering.tail, loosening), wanted_n + extra_n));
}

CarControls pedals_for(const Situation *now, const TyreFeel *feel, Steering steering,
                       PedalWish wish) {
    Drive drive = drive_now(now);
    float holding_n = resistance_n(now, feel);
    float wanted_n =
        lesser(holding_n + (now->vehicle->tuning->mass_kg + drive.spinning_kg) * wish.gaining_mps2,
               lerp(holding_n, drive.open_n, wish.power));
    float force_n = traction_n(now, feel, steering, wanted_n);
    float launching = wanted_n > 0 ? ramp(LAUNCHED_MPS, 0, now->motion.speed_mps) : 0;
    float brake = (drive.closed_n - force_n) / brakes_n(now->vehicle);
    return (CarControls){
        .throttle =
            greater(ramp(drive.closed_n, drive.open_n, force_n), LAUNCH_THROTTLE * launching),
        .brake = clamp(brake, 0, most_brake(feel, steering)),
    };
}

CarControls pedals_flick(const Situation *now, const TyreFeel *feel, Steering steering) {
    float locking_nm =
        -spinning_n(now, feel, steering.tail, -FLICK_LOCK) * now->vehicle->shape->wheel_radius_m;
    return (CarControls){.handbrake =
                             saturate(locking_nm / (2 * now->vehicle->tuning->handbrake_nm))};
}
