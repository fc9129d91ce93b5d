#include "session/ghost/lap_log.h"

LapLog lap_log_create(Arena *arena) {
    return (LapLog){
        .done.ghost.samples = ARENA_ARRAY(arena, GhostSample, GHOST_MOST_SAMPLES),
        .lap.ghost.samples = ARENA_ARRAY(arena, GhostSample, GHOST_MOST_SAMPLES),
        .time_s = -INFINITY,
    };
}

static void begin_lap(LapLog *log, const CarFrame *car, bool whole) {
    log->lap = (LoggedLap){.ghost = {log->lap.ghost.samples, .first_s = car->lap_s}};
    log->whole = whole;
    log->ticks = 0;
    log->rolled_rad = 0;
}

static void add_splits(LapLog *log, float lap_share, float lap_s) {
    FloatList *splits = &log->lap.splits_s;
    while (splits->count < LAP_SPLITS && lap_share * LAP_SPLITS >= (float)(splits->count + 1)) {
        float mark = (float)(splits->count + 1) / LAP_SPLITS;
        float since_s = TICK_S * ramp(lap_share, log->lap_share, mark);
        splits->values[splits->count++] = greater(lap_s - since_s, 0);
    }
}

static void end_lap(LapLog *log, const CarFrame *car) {
    LoggedLap lap = log->lap;
    lap.ghost.lap_s = car->last_lap_s;
    lap.ghost.count = log->ticks <= GHOST_MOST_SAMPLES * GHOST_SAMPLE_TICKS ? lap.ghost.count : 0;
    lap.splits_s.count = int_min(lap.splits_s.count, LAP_SPLITS - 1);
    while (lap.splits_s.count < LAP_SPLITS) {
        lap.splits_s.values[lap.splits_s.count++] = car->last_lap_s;
    }
    log->lap = log->done;
    log->done = lap;
}

static void add_sample(LapLog *log, const CarFrame *car) {
    const WheelFrame *wheels = car->wheels;
    GhostSample sample = {
        .pose = car->pose,
        .steer_rad = lerp(wheels[WHEEL_FL].steer_rad, wheels[WHEEL_FR].steer_rad, 0.5f),
        .resets = (float)car->resets,
    };
    for (int i = 0; i < WHEEL_COUNT; i++) {
        sample.travel_m[i] = wheels[i].travel_m;
        log->rolled_rad += wheels[i].spin_radps * TICK_S / WHEEL_COUNT;
    }
    sample.rolled_rad = log->rolled_rad;
    Ghost *ghost = &log->lap.ghost;
    if (log->ticks++ % GHOST_SAMPLE_TICKS == 0 && ghost->count < GHOST_MOST_SAMPLES) {
        ghost->samples[ghost->count++] = sample;
    }
}

bool lap_log_add(LapLog *log, const RaceFrame *frame, int car) {
    const CarFrame *now = &frame->cars[car];
    bool follows = fabsf(frame->time_s - log->time_s - TICK_S) < TICK_S / 2;
    bool crossed = follows && now->laps_done > log->laps_done;
    bool finished = crossed && log->whole;
    if (finished) {
        end_lap(log, now);
    }
    if (frame->time_s <= 0 || crossed) {
        begin_lap(log, now, frame->laps > 0);
    } else if (!follows) {
        lap_log_spoil(log);
    }

    float lap_share = now->progress_m / frame->lap_m - (float)now->laps_done;
    if (log->whole && !now->finished) {
        add_splits(log, lap_share, now->lap_s);
        add_sample(log, now);
    }
    log->time_s = frame->time_s;
    log->lap_share = lap_share;
    log->laps_done = now->laps_done;
    return finished;
}
