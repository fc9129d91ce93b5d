#include "view/heard.h"

#include "audio/audio.h"

Heard part_of(Heard heard, float from_s, float length_s) {
    return (Heard){heard.samples + (int)(from_s * AUDIO_RATE_HZ), (int)(length_s * AUDIO_RATE_HZ)};
}

double level_of(Heard heard) {
    double power = 0;
    for (int i = 0; i < heard.count; i++) {
        power += square(heard.samples[i]);
    }
    return sqrt(power / heard.count);
}

/* By Goertzel's recurrence, through a triangular window. */
double amplitude_at(Heard heard, double pitch_hz) {
    double factor = 2 * cos(TURN_RAD * pitch_hz / AUDIO_RATE_HZ);
    double last = 0;
    double before = 0;
    for (int i = 0; i < heard.count; i++) {
        double next =
            heard.samples[i] * (float)int_min(i, heard.count - i) + factor * last - before;
        before = last;
        last = next;
    }
    return 8 * sqrt(last * last + before * before - factor * last * before) / pow(heard.count, 2);
}

double strongest_hz(Heard heard, int low_hz, int high_hz, int step_hz) {
    int found_hz = low_hz;
    double strongest = 0;
    for (int pitch_hz = low_hz; pitch_hz <= high_hz; pitch_hz += step_hz) {
        double amplitude = amplitude_at(heard, pitch_hz);
        found_hz = amplitude > strongest ? pitch_hz : found_hz;
        strongest = fmax(amplitude, strongest);
    }
    return found_hz;
}

double band_level(Heard heard, int low_hz, int high_hz) {
    const int probes = 40;
    double power = 0;
    for (int i = 0; i < probes; i++) {
        power += pow(amplitude_at(heard, low_hz + (high_hz - low_hz) * (double)i / probes), 2);
    }
    return sqrt(power / probes);
}

int count_dips(Heard heard, float window_s, double share) {
    double usual = level_of(heard);
    int windows = (int)((float)heard.count / AUDIO_RATE_HZ / window_s);
    int dips = 0;
    bool loud = false;
    for (int i = 0; i < windows; i++) {
        double level = level_of(part_of(heard, (float)i * window_s, window_s));
        dips += loud && level < share * usual;
        loud = level > usual || (loud && level >= share * usual);
    }
    return dips;
}
