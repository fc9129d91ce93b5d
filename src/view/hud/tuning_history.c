#include "view/hud/tuning_history.h"

#define LONGEST_GAP_S 0.5f

/* Force over load means nothing for a tyre that barely touches. */
#define LEAST_LOAD_N 50.0f

static TuningSample sample_of(const CarFrame *car) {
    TuningSample sample = {{
        [TRACE_STEER] = car->steer,
        [TRACE_THROTTLE] = car->throttle,
        [TRACE_BRAKE] = car->brake,
    }};
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const WheelFrame *wheel = &car->wheels[i];
        float load_n = greater(wheel->load_n, LEAST_LOAD_N);
        sample.values[TRACE_FORCE_N + i] = hypotf(wheel->forward_force_n, wheel->left_force_n);
        sample.values[TRACE_FORWARD_GRIP + i] = wheel->forward_force_n / load_n;
        sample.values[TRACE_LEFT_GRIP + i] = wheel->left_force_n / load_n;
        sample.values[TRACE_SLIP_ANGLE_RAD + i] = wheel->slip_angle_rad;
        sample.values[TRACE_SLIP_RATIO + i] = wheel->slip_ratio;
        sample.values[TRACE_TRAVEL_M + i] = wheel->travel_m;
    }
    return sample;
}

static void add_between(TuningHistory *history, const TuningSample *to, float share) {
    TuningSample *sample = &history->ring[int_wrap(history->next_step++, TUNING_SAMPLES)];
    for (int i = 0; i < TRACE_COUNT; i++) {
        sample->values[i] = lerp(history->last_frame.values[i], to->values[i], share);
    }
    history->count = int_min(history->count + 1, TUNING_SAMPLES);
}

void tuning_history_record(TuningHistory *history, const CarFrame *car, float time_s) {
    TuningSample sample = sample_of(car);
    int step = (int)floorf(time_s * TUNING_SAMPLES_PER_SECOND);
    float gap_s = time_s - history->last_frame_s;
    if (history->count == 0 || fabsf(gap_s) > LONGEST_GAP_S || step < history->next_step - 1) {
        history->count = 0;
        history->next_step = step;
        add_between(history, &sample, 1);
    }
    while (history->next_step <= step) {
        float due_s = (float)history->next_step / TUNING_SAMPLES_PER_SECOND;
        add_between(history, &sample, ramp(history->last_frame_s, time_s, due_s));
    }
    history->last_frame = sample;
    history->last_frame_s = time_s;
}

float tuning_history_value(const TuningHistory *history, int trace, int age) {
    return history->ring[int_wrap(history->next_step - 1 - age, TUNING_SAMPLES)].values[trace];
}
