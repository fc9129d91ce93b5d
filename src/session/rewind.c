#include "session/rewind.h"

#include <assert.h>

#define MOMENT_TICKS 12
#define MOMENTS (REWIND_MOST_S * TICKS_PER_SECOND / MOMENT_TICKS + 1)

typedef struct {
    SessionState state;
    RecordingMark *mark;
} Snapshot;

struct Rewind {
    Session *session;
    Recording *recording;
    Snapshot moments[MOMENTS]; /* a ring, by each one's tick */
    int oldest_tick;
    float shown_tick; /* it runs ahead of the session's while going back */
    RaceFrame later;  /* where the session last was before it went back */
};

Rewind *rewind_create(Arena *arena, Session *session, Recording *recording) {
    Rewind *rewind = ARENA_NEW(arena, Rewind);
    rewind->session = session;
    rewind->recording = recording;
    for (int i = 0; recording && i < MOMENTS; i++) {
        rewind->moments[i].mark = recording_mark_create(arena, recording);
    }
    rewind_forget(rewind);
    return rewind;
}

void rewind_forget(Rewind *rewind) {
    int tick = int_max(rewind->session->sim->state.tick, 0);
    rewind->oldest_tick = (tick + MOMENT_TICKS - 1) / MOMENT_TICKS * MOMENT_TICKS;
    rewind_keep(rewind);
}

static Snapshot *moment_at(Rewind *rewind, int tick) {
    return &rewind->moments[tick / MOMENT_TICKS % MOMENTS];
}

void rewind_keep(Rewind *rewind) {
    int tick = rewind->session->sim->state.tick;
    rewind->shown_tick = (float)tick;
    if (tick < 0 || tick % MOMENT_TICKS != 0) {
        return;
    }
    Snapshot *moment = moment_at(rewind, tick);
    session_save(rewind->session, &moment->state);
    if (rewind->recording) {
        recording_mark(rewind->recording, moment->mark);
    }
    rewind->oldest_tick = int_max(rewind->oldest_tick, tick - (MOMENTS - 1) * MOMENT_TICKS);
}

float rewind_left_s(const Rewind *rewind) {
    return greater(rewind->shown_tick - (float)rewind->oldest_tick, 0) / TICKS_PER_SECOND;
}

static void restore(Rewind *rewind, int tick) {
    const Snapshot *moment = moment_at(rewind, tick);
    assert(moment->state.sim.tick == tick);
    session_restore(rewind->session, &moment->state);
    rewind->session->events.count = 0;
    if (rewind->recording) {
        recording_cut(rewind->recording, moment->mark);
    }
}

void rewind_by(Rewind *rewind, float by_s, RaceFrame *out) {
    const Sim *sim = rewind->session->sim;
    rewind->shown_tick -= lesser(by_s, rewind_left_s(rewind)) * TICKS_PER_SECOND;
    while (sim->state.tick > rewind->oldest_tick && (float)sim->state.tick > rewind->shown_tick) {
        sim_describe(sim, &rewind->later);
        restore(rewind, (sim->state.tick - 1) / MOMENT_TICKS * MOMENT_TICKS);
    }
    sim_describe(sim, out);
    float shown_s = rewind->shown_tick / TICKS_PER_SECOND;
    if (shown_s > out->time_s) {
        RaceFrame earlier = *out;
        frame_blend(&earlier, &rewind->later, ramp(earlier.time_s, rewind->later.time_s, shown_s),
                    out);
    }
}
