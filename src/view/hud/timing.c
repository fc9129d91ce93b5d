#include "view/hud/timing.h"

#define MOST_MARKS (MAX_LAPS * TIMING_MARKS + 1)

/* Frames further apart than this say too little of what lay between them. */
#define LONGEST_STEP_S 1.0f

/* Where the times are unknown, a gap is guessed from a speed of at least this. */
#define LEAST_GUESSED_MPS 10.0f

/* Of the way between two marks: rounding must not ask for the one that is still to come. */
#define ON_THE_MARK 1e-3f

typedef struct {
    float passed_s[MOST_MARKS]; /* mark 0 is the start line */
    int passed_count;
    int timed_count; /* more, while a replay is behind where it has been */
    float laps_s[MAX_LAPS];
    float progress_m; /* in the last frame */
} CarTiming;

struct Timing {
    CarTiming *cars;
    float time_s; /* of the last frame */
};

float splits_time_s(const Splits *splits, float lap_share) {
    float place = saturate(lap_share) * (float)splits->count;
    int next = int_clamp((int)place, 0, int_max(splits->count - 1, 0));
    return lerp(next > 0 ? splits->at_s[next - 1] : 0, splits->at_s[next], place - (float)next);
}

Timing *timing_create(Arena *arena, int car_count) {
    Timing *timing = ARENA_NEW(arena, Timing);
    timing->cars = ARENA_ARRAY(arena, CarTiming, car_count);
    return timing;
}

void timing_copy(Timing *to, const Timing *from, int car_count) {
    to->time_s = from->time_s;
    for (int i = 0; i < car_count; i++) {
        to->cars[i] = from->cars[i];
    }
}

static float mark_spacing_m(const RaceFrame *frame) {
    return frame->lap_m / TIMING_MARKS;
}

/* Marks that were leapt over have no time to tell whether they have been undone. */
static void forget_undone(CarTiming *car, const RaceFrame *frame, float progress_m) {
    while (car->passed_count > 0) {
        int last = car->passed_count - 1;
        bool undone = isnan(car->passed_s[last]) ? (float)last * mark_spacing_m(frame) > progress_m
                                                 : car->passed_s[last] > frame->time_s;
        if (!undone) {
            return;
        }
        car->passed_count--;
    }
}

static void follow_car(CarTiming *car, const RaceFrame *frame, const CarFrame *now,
                       float before_s) {
    float step_s = frame->time_s - before_s;
    if (step_s < 0) {
        forget_undone(car, frame, now->progress_m);
    }
    int last = int_min((int)floorf(now->progress_m / mark_spacing_m(frame)),
                       int_min(frame->laps, MAX_LAPS) * TIMING_MARKS);
    bool seen = step_s > 0 && step_s <= LONGEST_STEP_S;
    for (; car->passed_count <= last; car->passed_count++) {
        float mark_m = (float)car->passed_count * mark_spacing_m(frame);
        float *time_s = &car->passed_s[car->passed_count];
        if (seen) {
            *time_s = before_s + step_s * ramp(car->progress_m, now->progress_m, mark_m);
        } else if (car->passed_count >= car->timed_count) {
            *time_s = NAN;
        }
    }
    car->timed_count = int_max(car->timed_count, car->passed_count);
    if (now->laps_done > 0) {
        car->laps_s[now->laps_done - 1] = now->last_lap_s;
    }
    car->progress_m = now->progress_m;
}

void timing_follow(Timing *timing, const RaceFrame *frame) {
    for (int i = 0; frame->laps > 0 && frame->lap_m > 0 && i < frame->car_count; i++) {
        follow_car(&timing->cars[i], frame, &frame->cars[i], timing->time_s);
    }
    timing->time_s = frame->time_s;
}

static float passed_s(const CarTiming *car, float marks) {
    int before = (int)floorf(marks + ON_THE_MARK);
    float beyond = marks - (float)before;
    int after = before + (beyond > ON_THE_MARK);
    if (before < 0 || after >= car->passed_count) {
        return NAN;
    }
    return lerp(car->passed_s[before], car->passed_s[after], beyond);
}

float timing_gap_s(const Timing *timing, const RaceFrame *frame, int ahead, int behind) {
    const CarFrame *follower = &frame->cars[behind];
    float gap_s = frame->time_s -
                  passed_s(&timing->cars[ahead], follower->progress_m / mark_spacing_m(frame));
    if (isnan(gap_s)) {
        gap_s = (frame->cars[ahead].progress_m - follower->progress_m) /
                greater(v3_length(follower->velocity_mps), LEAST_GUESSED_MPS);
    }
    return greater(gap_s, 0);
}

float timing_lap_s(const Timing *timing, int car, int lap) {
    float lap_s = timing->cars[car].laps_s[lap];
    return lap_s > 0 ? lap_s : NAN;
}

/* The first lap is timed from the green light, and not from the line. */
float timing_split_s(const Timing *timing, int car, int lap, float lap_share) {
    const CarTiming *own = &timing->cars[car];
    float first = (float)(lap * TIMING_MARKS);
    return passed_s(own, first + lap_share * TIMING_MARKS) - (lap > 0 ? passed_s(own, first) : 0);
}

static Splits splits_of(const Timing *timing, int car, int lap) {
    Splits splits = {.count = TIMING_MARKS};
    for (int i = 0; i < TIMING_MARKS; i++) {
        splits.at_s[i] = i + 1 < TIMING_MARKS
                             ? timing_split_s(timing, car, lap, (float)(i + 1) / TIMING_MARKS)
                             : timing_lap_s(timing, car, lap);
        if (isnan(splits.at_s[i])) {
            return (Splits){0};
        }
    }
    return splits;
}

Splits timing_best_lap(const Timing *timing, int car, int laps) {
    Splits best = {0};
    for (int lap = 0; lap < laps; lap++) {
        if (best.count == 0 || timing_lap_s(timing, car, lap) < splits_lap_s(&best)) {
            Splits splits = splits_of(timing, car, lap);
            best = splits.count > 0 ? splits : best;
        }
    }
    return best;
}
