#include "ai/recovery/recovery.h"

#define STUCK_MPS 0.8f
#define STUCK_PATIENCE_S 1.5f
#define BACKING_S 2.2f
#define GIVING_UP_S 14.0f
#define WORTHWHILE_M 2.0f

#define BACKING_PEDAL 0.5f
#define LOCK_PER_RAD 3.0f
#define AIM_AHEAD_M 10.0f

Recovery recovery_create(const Situation *now) {
    return (Recovery){.furthest_m = now->car->progress.earned_m};
}

static void watch_headway(Recovery *recovery, const Situation *now, bool queuing) {
    recovery->futile_s += TICK_S;
    if (now->car->progress.earned_m > recovery->furthest_m + WORTHWHILE_M) {
        recovery->furthest_m = now->car->progress.earned_m;
        recovery->futile_s = 0;
    }
    bool standing = now->motion.speed_mps < STUCK_MPS && recovery->backing_s <= 0 && !queuing;
    recovery->stuck_s = standing ? recovery->stuck_s + TICK_S : 0;
    if (recovery->stuck_s > STUCK_PATIENCE_S) {
        recovery->backing_s = BACKING_S;
    }
}

/* With the automatic, the brake pedal backs the car up. The nose swings towards the road ahead. */
bool recovery_step(Recovery *recovery, const Situation *now, bool queuing, CarControls *controls) {
    watch_headway(recovery, now, queuing);
    if (recovery->futile_s > GIVING_UP_S) {
        *controls = (CarControls){.buttons = BUTTON_RESET};
        return true;
    }
    if (recovery->backing_s <= 0) {
        return false;
    }
    recovery->backing_s -= TICK_S;
    Vec3 aim = v3_sub(road_sample_at(now->road, now->place.distance_m + AIM_AHEAD_M).centre,
                      now->car->vehicle.body.pose.position);
    float bearing_rad = angle_wrap(v3_heading_rad(aim) - v3_heading_rad(now->motion.axes.forward));
    *controls = (CarControls){.steer = LOCK_PER_RAD * bearing_rad, .brake = BACKING_PEDAL};
    return true;
}
