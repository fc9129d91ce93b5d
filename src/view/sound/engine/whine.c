#include "view/sound/engine/whine.h"

/* Every pair of gears spans the same two shafts, and so has the same teeth between them. */
#define TEETH_IN_A_PAIR 47.0f
#define PINION_TEETH 11.0f
#define MESH_LEVEL 0.09f
#define FINAL_DRIVE_LEVEL 0.045f
#define REVERSE_LOUDNESS 1.7f
#define FULL_WHINE_HZ 1800.0f
#define GEAR_OVERTONE 0.4f
#define RUN_OUT 0.3f /* no gear is quite round, so its whine swells once a turn */

#define FULL_WHISTLE_HZ 6400.0f
#define WHISTLE_LEVEL 0.026f
#define WHISTLE_WAVER 0.003f
#define WHISTLE_OVERTONE 0.15f
#define LOWEST_RUSH_HZ 500.0f
#define RUSH_QUALITY 9.0f
#define RUSH_LEVEL 4.0f /* against the whistle */

#define SPENT_VALVE_HZ 1700.0f
#define FULL_VALVE_HZ 4300.0f
#define VALVE_QUALITY 1.8f
#define VALVE_LEVEL 0.42f
#define SPENT_FLUTTER_HZ 13.0f
#define FULL_FLUTTER_HZ 24.0f
#define MOST_FLUTTER 0.85f

/* With its overtone, a tone this high is still under half the rate. */
#define FADING_TONE_HZ 8000.0f
#define HIGHEST_TONE_HZ 11000.0f

static float advance(float *phase_rad, float pitch_hz, int count) {
    float step_rad = pitch_hz * FILTER_RADIANS_PER_HZ;
    *phase_rad = fmodf(*phase_rad + step_rad * (float)count, 2 * PI);
    return step_rad;
}

/* A sine and its octave, by turning a point round a circle. */
static void add_tone(Tone *tone, float pitch_hz, float level, float overtone, float *samples,
                     int count) {
    level *= ramp(HIGHEST_TONE_HZ, FADING_TONE_HZ, pitch_hz);
    Slide gain = slide_to(&tone->gain, level, count);
    if (slide_is_faint(gain, count)) {
        return;
    }
    float sine = sinf(tone->phase_rad);
    float cosine = cosf(tone->phase_rad);
    float step_rad = advance(&tone->phase_rad, pitch_hz, count);
    float step_sine = sinf(step_rad);
    float step_cosine = cosf(step_rad);
    for (int i = 0; i < count; i++) {
        samples[i] += slide_next(&gain) * sine * (1 + 2 * overtone * cosine);
        float next = sine * step_cosine + cosine * step_sine;
        cosine = cosine * step_cosine - sine * step_sine;
        sine = next;
    }
}

void whine_add_gears(Whine *whine, const EngineDrive *drive, float loudness, float *samples,
                     int count) {
    float ratio = fabsf(drive->gear_ratio);
    float mesh_hz = drive->shaft_hz * roundf(TEETH_IN_A_PAIR * ratio / (1 + ratio));
    float final_hz = drive->shaft_hz * PINION_TEETH;
    advance(&whine->shaft_rad, drive->shaft_hz, count);
    loudness *= drive->gear_load * (1 + RUN_OUT * sinf(whine->shaft_rad));

    float mesh = MESH_LEVEL * sqrtf(saturate(mesh_hz / FULL_WHINE_HZ));
    mesh *= drive->gear_ratio < 0 ? REVERSE_LOUDNESS : 1;
    float final_drive = FINAL_DRIVE_LEVEL * sqrtf(saturate(final_hz / FULL_WHINE_HZ));
    add_tone(&whine->mesh, mesh_hz, loudness * mesh, GEAR_OVERTONE, samples, count);
    add_tone(&whine->final_drive, final_hz, loudness * final_drive, GEAR_OVERTONE, samples, count);
}

/* The valve's hiss falls as the pressure goes, and the last of it comes in gasps. */
static Slide open_valve(Whine *whine, float vent, float loudness, int count) {
    resonator_retune(&whine->valve, lerp(SPENT_VALVE_HZ, FULL_VALVE_HZ, vent), VALVE_QUALITY);
    advance(&whine->flutter_rad, lerp(SPENT_FLUTTER_HZ, FULL_FLUTTER_HZ, vent), count);
    float flutter = 1 + MOST_FLUTTER * (1 - vent) * sinf(whine->flutter_rad);
    return slide_to(&whine->vent_gain, VALVE_LEVEL * loudness * vent * flutter, count);
}

void whine_add_turbo(Whine *whine, const EngineDrive *drive, float loudness, float *samples,
                     int count) {
    float pitch_hz = FULL_WHISTLE_HZ * drive->spool * (1 + WHISTLE_WAVER * hiss_next(&whine->hiss));
    float level = WHISTLE_LEVEL * loudness * square(drive->spool);
    Slide rush_gain = {whine->whistle.gain, (level - whine->whistle.gain) / (float)count};
    add_tone(&whine->whistle, pitch_hz, level, WHISTLE_OVERTONE, samples, count);

    Slide vent_gain = open_valve(whine, drive->vent, loudness, count);
    if (slide_is_faint(rush_gain, count) && slide_is_faint(vent_gain, count)) {
        return;
    }
    resonator_retune(&whine->rush, greater(pitch_hz, LOWEST_RUSH_HZ), RUSH_QUALITY);
    Whine own = *whine;
    for (int i = 0; i < count; i++) {
        float hiss = hiss_next(&own.hiss);
        samples[i] += slide_next(&rush_gain) * RUSH_LEVEL * resonator_run(&own.rush, hiss) +
                      slide_next(&vent_gain) * resonator_run(&own.valve, hiss);
    }
    *whine = own;
}
