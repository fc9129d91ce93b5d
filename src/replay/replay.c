#include "replay/replay.h"

void replay_take_knots(Arena *arena, Replay *replay, const LoggedKnot *log, int count) {
    /* Each trace's place starts one entry late, and filling moves it to where it belongs. */
    int *starts = ARENA_ARRAY(arena, int, replay->traces.count + 2);
    for (int i = 0; i < count; i++) {
        starts[log[i].trace + 2]++;
    }
    for (int i = 0; i < replay->traces.count; i++) {
        starts[i + 2] += starts[i + 1];
    }
    replay->knots = ARENA_ARRAY(arena, Knot, count);
    for (int i = 0; i < count; i++) {
        replay->knots[starts[log[i].trace + 1]++] = log[i].knot;
    }
    replay->starts = starts;
}

/* With no knots a trace is zero, and after its last it holds. */
static double value_at(const Knot *knots, int count, int tick) {
    int after = 0;
    for (int high = count; after < high;) {
        int middle = (after + high) / 2;
        if (knots[middle].tick <= tick) {
            after = middle + 1;
        } else {
            high = middle;
        }
    }
    if (after == 0 || after == count) {
        return after > 0 ? knots[after - 1].value : 0;
    }
    Knot from = knots[after - 1];
    Knot to = knots[after];
    return from.value +
           ((double)to.value - from.value) * (tick - from.tick) / (to.tick - from.tick);
}

static void mend_rotation(Pose *pose) {
    pose->rotation = glms_quat_normalize(pose->rotation);
}

void replay_frame(const Replay *replay, int tick, RaceFrame *out) {
    const ReplayInfo *info = &replay->info;
    tick = int_clamp(tick, info->first_tick, replay_last_tick(replay));
    for (int i = 0; i < replay->traces.count; i++) {
        int start = replay->starts[i];
        trace_write(&replay->traces.items[i], out,
                    value_at(replay->knots + start, replay->starts[i + 1] - start,
                             tick - info->first_tick));
    }
    out->time_s = (float)tick / TICKS_PER_SECOND;
    out->car_count = info->car_count;
    out->prop_count = info->prop_count;
    for (CarFrame *car = out->cars; car < out->cars + out->car_count; car++) {
        mend_rotation(&car->pose);
        for (int i = 0; i < CAR_MOST_PARTS; i++) {
            mend_rotation(&car->damage.parts[i].pose);
        }
        car->position = int_min(car->position, out->car_count);
    }
    for (int i = 0; i < out->prop_count; i++) {
        mend_rotation(&out->props[i].pose);
    }
}

void replay_events(const Replay *replay, int tick, SimEvents *out) {
    tick -= replay->info.first_tick;
    int first = 0;
    for (int high = replay->event_count; first < high;) {
        int middle = (first + high) / 2;
        if (replay->events[middle].tick < tick) {
            first = middle + 1;
        } else {
            high = middle;
        }
    }
    out->count = 0;
    for (int i = first; i < replay->event_count && replay->events[i].tick == tick; i++) {
        events_add(out, replay->events[i].event);
    }
}
