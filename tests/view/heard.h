/* heard.h: measures of a stretch of mono sound at AUDIO_RATE_HZ. */
#pragma once

#define TURN_RAD 6.283185307179586

typedef struct {
    float *samples;
    int count;
} Heard;

Heard part_of(Heard heard, float from_s, float length_s);

/* The root of its mean square. */
double level_of(Heard heard);

double amplitude_at(Heard heard, double pitch_hz);
double strongest_hz(Heard heard, int low_hz, int high_hz, int step_hz);

/* The root of the mean square of the amplitudes between two pitches. */
double band_level(Heard heard, int low_hz, int high_hz);

/* How often the level falls from over its mean to under `share` of that. */
int count_dips(Heard heard, float window_s, double share);
