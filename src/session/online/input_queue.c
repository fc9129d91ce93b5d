#include "session/online/input_queue.h"

#include "sim/frame.h"

/* Longer than a hitch on the player's machine, and too short to leave the road in. */
#define STAND_IN_TICKS (TICKS_PER_SECOND / 2)

#define PRESSES (BUTTON_RESET | BUTTON_SHIFT_UP | BUTTON_SHIFT_DOWN)

void input_queue_add(InputQueue *queue, int now, int tick, CarInput input) {
    int slot = int_wrap(tick, INPUT_QUEUE_TICKS);
    bool is_repeat = queue->filled[slot] && queue->ticks[slot] >= tick;
    if (is_repeat || tick >= now + INPUT_QUEUE_TICKS || tick < now - STAND_IN_TICKS) {
        return;
    }
    queue->inputs[slot] = input;
    queue->ticks[slot] = tick;
    queue->filled[slot] = true;
    if (tick >= now) {
        return;
    }
    queue->missed |= input.buttons & PRESSES;
    if (queue->fresh_ticks == 0 || tick > queue->latest_tick) {
        queue->latest = input;
        queue->latest_tick = tick;
        queue->fresh_ticks = STAND_IN_TICKS;
    }
}

bool input_queue_take(InputQueue *queue, int now, CarInput *out) {
    int slot = int_wrap(now, INPUT_QUEUE_TICKS);
    if (queue->filled[slot] && queue->ticks[slot] == now) {
        queue->latest = queue->inputs[slot];
        queue->latest_tick = now;
        queue->fresh_ticks = STAND_IN_TICKS;
    }
    if (queue->fresh_ticks == 0) {
        return false;
    }
    *out = queue->latest;
    out->buttons |= (uint16_t)queue->missed;
    queue->latest.buttons &= (uint16_t)~PRESSES;
    queue->missed = 0;
    queue->fresh_ticks--;
    return true;
}
