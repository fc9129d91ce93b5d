#include "screens/slow_motion.h"

#define SLOWEST_PACE 0.2f

/* Real time from the crash: when it is slowest, starts to recover, and has. */
#define SLOWED_S 0.06f
#define RECOVERING_S 1.1f
#define RECOVERED_S 1.7f

/* A car that tumbles on would otherwise take half a minute to stop. */
#define AGAIN_AFTER_S 8.0f

void slow_motion_react(SlowMotion *slow, const SimEvents *events, int car) {
    for (int i = 0; i < events->count && slow->left_s == 0; i++) {
        if (events->items[i].kind == EVENT_CRASHED && events->items[i].car == car) {
            slow->left_s = AGAIN_AFTER_S;
        }
    }
}

void slow_motion_advance(SlowMotion *slow, float real_s) {
    slow->left_s = greater(slow->left_s - real_s, 0);
}

float slow_motion_pace(const SlowMotion *slow) {
    float since_s = AGAIN_AFTER_S - slow->left_s;
    float slowness = ramp(0, SLOWED_S, since_s) * smooth_ramp(RECOVERED_S, RECOVERING_S, since_s);
    return lerp(1, SLOWEST_PACE, slowness);
}
