#include "view/sound/engine/drive.h"

#define LONGEST_STEP_S 0.5f
#define SLOWEST_RPM 60.0f
#define FASTEST_RPM 20000.0f

/* Frames are too far apart to show each of the limiter's cuts, so they only say that it is at
 * work. These are shares of the limit. */
#define LIMITER_REACH 0.96f
#define LIMITER_SURE 0.998f
#define LIMITER_HOLD_S 0.15f
#define LEAST_LIMITER_THROTTLE 0.1f

#define HEAT_RISE_S 0.5f
#define HEAT_FALL_S 1.6f
#define SHUT_THROTTLE 0.15f
#define CRACKLING_REVS 0.1f
#define FULLY_CRACKLING_REVS 0.6f

#define SPOOL_RISE_S 0.05f
#define SPOOL_FALL_S 0.7f

/* The valve lifts when the throttle is this much further shut than it has lately been. */
#define RECENT_S 0.3f
#define VENT_LIFTS 0.15f
#define VENT_WIDE 0.85f

#define DYING_S 1.6f
#define COASTING_GEAR_LOAD 0.55f

/* A lag that ran all the way to zero would end in slow denormals. */
static float approach(float value, float target, float share) {
    const float negligible = 1e-6f;
    return fabsf(target - value) < negligible ? target : lerp(value, target, share);
}

static float follow(float value, float target, float rise_s, float fall_s, float step_s) {
    return approach(value, target, lag_share(target > value ? rise_s : fall_s, step_s));
}

static void watch_gears(EngineWatch *watch, const CarTuning *tuning, const CarFrame *frame,
                        float step_s) {
    const GearboxDef *gearbox = &tuning->gearbox;
    watch->shifted = frame->gear != watch->gear && frame->gear > 0 && watch->gear > 0;
    watch->shifting_s = watch->shifted ? gearbox->shift_s : greater(watch->shifting_s - step_s, 0);
    watch->gear = frame->gear;

    const WheelFrame *wheels = frame->wheels;
    float front_radps = (wheels[WHEEL_FL].spin_radps + wheels[WHEEL_FR].spin_radps) / 2;
    float rear_radps = (wheels[WHEEL_RL].spin_radps + wheels[WHEEL_RR].spin_radps) / 2;
    float front_share = tuning->drive.layout == DRIVE_FOUR_WHEEL ? tuning->drive.front_share : 0;
    float driven_radps = fabsf(lerp(rear_radps, front_radps, front_share));

    EngineDrive *drive = &watch->drive;
    drive->shaft_hz = driven_radps * gearbox->final_ratio / (2 * PI);
    drive->gear_ratio = frame->gear < 0 ? -gearbox->reverse_ratio : 0;
    if (frame->gear > 0 && frame->gear <= gearbox->ratios.count) {
        drive->gear_ratio = gearbox->ratios.values[frame->gear - 1];
    }
    bool in_mesh = frame->gear != 0 && watch->shifting_s == 0;
    drive->gear_load = in_mesh ? lerp(COASTING_GEAR_LOAD, 1, drive->load) : 0;
}

static void watch_limiter(EngineWatch *watch, const EngineDef *engine, const CarFrame *frame,
                          float step_s) {
    float share = frame->rpm / engine->limit_rpm;
    bool cut = share > LIMITER_SURE || frame->engine_load < frame->throttle / 2;
    watch->limiting_s = cut ? LIMITER_HOLD_S : greater(watch->limiting_s - step_s, 0);
    if (share < LIMITER_REACH || frame->throttle < LEAST_LIMITER_THROTTLE ||
        watch->shifting_s > 0) {
        watch->limiting_s = 0;
    }
    watch->drive.limiting = watch->limiting_s > 0;
    watch->drive.load = saturate(watch->drive.limiting ? frame->throttle : frame->engine_load);
}

static void watch_throttle(EngineWatch *watch, const CarFrame *frame, float step_s) {
    EngineDrive *drive = &watch->drive;
    float throttle = watch->shifting_s > 0 ? 0 : frame->throttle;
    float fast = ramp(CRACKLING_REVS, FULLY_CRACKLING_REVS, drive->revs);
    watch->heat = follow(watch->heat, drive->load * fast, HEAT_RISE_S, HEAT_FALL_S, step_s);
    drive->overrun = watch->heat * fast * ramp(SHUT_THROTTLE, 0, frame->throttle);

    /* A compressor's pressure goes as the square of its speed. */
    float spool = sqrtf(saturate(frame->boost));
    drive->spool = follow(drive->spool, spool, SPOOL_RISE_S, SPOOL_FALL_S, step_s);
    float closed = watch->recent_throttle - throttle;
    drive->vent = square(drive->spool) * ramp(VENT_LIFTS, VENT_WIDE, closed);
    watch->recent_throttle =
        approach(watch->recent_throttle, throttle, lag_share(RECENT_S, step_s));
}

/* A wreck's engine runs down from where it was, whatever its frames say. */
static void watch_life(EngineWatch *watch, const EngineDef *engine, const CarFrame *frame,
                       float step_s) {
    EngineDrive *drive = &watch->drive;
    if (frame->damage.wrecked) {
        drive->life = greater(drive->life - step_s / DYING_S, 0);
    } else {
        drive->life = 1;
        watch->living_rpm = frame->rpm;
    }
    drive->hurt = frame->damage.wrecked ? 1 : saturate(frame->damage.engine);
    drive->rpm = clamp(watch->living_rpm * square(drive->life), SLOWEST_RPM, FASTEST_RPM);
    drive->revs = ramp(engine->idle_rpm, engine->limit_rpm, drive->rpm);
}

void engine_watch(EngineWatch *watch, const CarTuning *tuning, const CarFrame *frame,
                  float step_s) {
    if (!watch->begun || frame->resets != watch->resets || step_s < 0 || step_s > LONGEST_STEP_S) {
        *watch = (EngineWatch){.begun = true, .gear = frame->gear, .resets = frame->resets};
        watch->drive.spool = sqrtf(saturate(frame->boost));
        watch->drive.load = saturate(frame->engine_load);
        step_s = 0;
    }
    watch_life(watch, &tuning->engine, frame, step_s);
    watch_gears(watch, tuning, frame, step_s);
    watch_limiter(watch, &tuning->engine, frame, step_s);
    watch_throttle(watch, frame, step_s);
}

void engine_drive_approach(EngineDrive *drive, const EngineDrive *target, float share) {
    drive->rpm = approach(drive->rpm, target->rpm, share);
    drive->revs = approach(drive->revs, target->revs, share);
    drive->load = approach(drive->load, target->load, share);
    drive->life = approach(drive->life, target->life, share);
    drive->spool = approach(drive->spool, target->spool, share);
    drive->vent = approach(drive->vent, target->vent, share);
    drive->shaft_hz = approach(drive->shaft_hz, target->shaft_hz, share);
    drive->gear_load = approach(drive->gear_load, target->gear_load, share);
    drive->overrun = target->overrun;
    drive->hurt = target->hurt;
    drive->gear_ratio = target->gear_ratio;
    drive->limiting = target->limiting;
}
