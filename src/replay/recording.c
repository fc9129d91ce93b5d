#include "replay/recording.h"

#include <string.h>

#define KNOTS_PER_CAR_S 600
#define EVENTS_PER_CAR_S 12

/* A trace since its last knot. It is the swinging door of Bristol's patent: the slopes from that
 * knot that pass near enough to every value since then narrow, until one shuts the next value out.
 */
typedef struct {
    Knot anchor;
    int32_t last; /* the value at the last tick */
    bool moving;  /* if not, it has kept the anchor's value, and the slopes are not kept up */
    double least_slope;
    double most_slope;
} Door;

struct RecordingMark {
    int tick_count;
    int knot_count;
    int event_count;
    Door doors[];
};

struct Recording {
    ReplayTraces traces;
    int car_count;
    int prop_count;
    int first_tick;
    LoggedKnot *knots;
    int most_knots;
    ReplayEvent *events;
    int most_events;
    RecordingMark *now;
};

static size_t mark_size(const Recording *recording) {
    return sizeof(RecordingMark) + (size_t)recording->traces.count * sizeof(Door);
}

RecordingMark *recording_mark_create(Arena *arena, const Recording *recording) {
    return arena_alloc(arena, 1, mark_size(recording));
}

void recording_mark(const Recording *recording, RecordingMark *mark) {
    memcpy(mark, recording->now, mark_size(recording));
}

void recording_cut(Recording *recording, const RecordingMark *mark) {
    memcpy(recording->now, mark, mark_size(recording));
}

static void tie(Recording *recording, int trace, Knot knot) {
    RecordingMark *now = recording->now;
    recording->knots[now->knot_count++] = (LoggedKnot){trace, knot};
    now->doors[trace] = (Door){knot, knot.value, false, -INFINITY, INFINITY};
}

static void follow(Recording *recording, int index, int tick, int32_t value) {
    Door *door = &recording->now->doors[index];
    int last_run = tick - 1 - door->anchor.tick;
    if (last_run > 0) {
        int slack = trace_slack(&recording->traces.items[index], door->last);
        double last_rise = (double)door->last - door->anchor.value;
        door->least_slope = fmax(door->least_slope, (last_rise - slack) / last_run);
        door->most_slope = fmin(door->most_slope, (last_rise + slack) / last_run);

        /* What has been still keeps a knot, or it would creep towards its first move. */
        double slope = ((double)value - door->anchor.value) / (last_run + 1);
        if (!door->moving || slope < door->least_slope || slope > door->most_slope) {
            tie(recording, index, (Knot){tick - 1, door->last});
        }
    }
    door->last = value;
    door->moving = true;
}

static void tie_moving(Recording *recording) {
    for (int i = 0; i < recording->traces.count; i++) {
        const Door *door = &recording->now->doors[i];
        if (door->moving) {
            tie(recording, i, (Knot){recording->now->tick_count - 1, door->last});
        }
    }
}

Recording *recording_create(Arena *arena, const RaceFrame *first, float length_s) {
    Recording *recording = ARENA_NEW(arena, Recording);
    int car_seconds = first->car_count * (int)ceilf(length_s);
    *recording = (Recording){
        .traces = traces_of_frames(arena, first->car_count, first->prop_count),
        .car_count = first->car_count,
        .prop_count = first->prop_count,
        .first_tick = (int)lrintf(first->time_s * TICKS_PER_SECOND),
        .most_knots = car_seconds * KNOTS_PER_CAR_S,
        .most_events = car_seconds * EVENTS_PER_CAR_S,
    };
    /* The first tick may tie each trace once, and the last twice. */
    recording->most_knots += recording->traces.count;
    recording->knots =
        ARENA_ARRAY(arena, LoggedKnot, recording->most_knots + 3 * recording->traces.count);
    recording->events = ARENA_ARRAY(arena, ReplayEvent, recording->most_events);
    recording->now = recording_mark_create(arena, recording);

    for (int i = 0; i < recording->traces.count; i++) {
        tie(recording, i, (Knot){0, trace_read(&recording->traces.items[i], first, 0)});
    }
    recording->now->tick_count = 1;
    return recording;
}

void recording_add(Recording *recording, const RaceFrame *frame, const SimEvents *events) {
    RecordingMark *now = recording->now;
    if (now->knot_count > recording->most_knots) {
        return;
    }
    int tick = now->tick_count++;
    for (int i = 0; i < recording->traces.count; i++) {
        const Door *door = &now->doors[i];
        int32_t value = trace_read(&recording->traces.items[i], frame, door->last);
        if (door->moving || value != door->last) {
            follow(recording, i, tick, value);
        }
    }
    if (now->tick_count % REPLAY_PIECE_TICKS == 0) {
        tie_moving(recording);
    }
    for (int i = 0; events && i < events->count && now->event_count < recording->most_events; i++) {
        recording->events[now->event_count++] = (ReplayEvent){tick, events->items[i]};
    }
}

Replay *recording_replay(Arena *arena, Recording *recording, const ReplayInfo *info) {
    tie_moving(recording);
    const RecordingMark *now = recording->now;
    Replay *replay = ARENA_NEW(arena, Replay);
    replay->info = *info;
    replay->info.car_count = recording->car_count;
    replay->info.prop_count = recording->prop_count;
    replay->info.first_tick = recording->first_tick;
    replay->info.tick_count = now->tick_count;
    replay->tick_count = now->tick_count;
    replay->traces = traces_of_frames(arena, recording->car_count, recording->prop_count);
    replay_take_knots(arena, replay, recording->knots, now->knot_count);
    replay->event_count = now->event_count;
    replay->events =
        arena_copy(arena, recording->events, (size_t)now->event_count * sizeof(ReplayEvent));
    return replay;
}
