#include "audio/hearing.h"

/* Air and ground take the treble: the cutoff is this product over the distance. */
#define CUTOFF_HZ_M 4e5f
#define MUFFLED_CUTOFF_HZ 1300.0f
#define MUFFLED_GAIN 0.85f

/* Of a sound that is close by, the walls give back less beside what comes directly. */
#define CLOSE_ECHO_SHARE 0.55f
#define FULL_ECHO_M 40.0f

const Listener *listener_nearest(const Listener *listeners, int count, Vec3 position) {
    const Listener *nearest = &listeners[0];
    for (int i = 1; i < count; i++) {
        if (glms_vec3_distance2(listeners[i].pose.position, position) <
            glms_vec3_distance2(nearest->pose.position, position)) {
            nearest = &listeners[i];
        }
    }
    return nearest;
}

static float doppler_pitch(Vec3 to_source, Vec3 source_mps, Vec3 listener_mps) {
    float heard_mps = SOUND_SPEED_MPS + v3_dot(listener_mps, to_source);
    float sent_mps = greater(SOUND_SPEED_MPS + v3_dot(source_mps, to_source), 1);
    return clamp(heard_mps / sent_mps, 1 / HEARING_MOST_PITCH, HEARING_MOST_PITCH);
}

static float dullness_of(float distance_m, float muffle) {
    float period_s = distance_m / CUTOFF_HZ_M + muffle / MUFFLED_CUTOFF_HZ;
    return period_s > 0 ? expf(-2 * PI / (period_s * AUDIO_RATE_HZ)) : 0;
}

Hearing hearing_of(const VoicePlace *place, const Listener *listeners, int listener_count) {
    if (place->near_m <= 0 || listener_count == 0) {
        return (Hearing){.gain = place->near_m <= 0 ? place->gain : 0, .pitch = 1};
    }
    const Listener *listener = listener_nearest(listeners, listener_count, place->position);
    Axes axes = axes_of(listener->pose.rotation);
    Vec3 offset = v3_sub(place->position, listener->pose.position);
    float distance_m = v3_length(offset);
    float spread = place->near_m / greater(distance_m, place->near_m);
    return (Hearing){
        .gain = place->gain * spread * lerp(1, MUFFLED_GAIN, listener->muffle),
        .pitch = doppler_pitch(v3_unit(offset), place->velocity_mps, listener->velocity_mps),
        .dullness = dullness_of(distance_m, listener->muffle),
        .echo = listener->enclosure * lerp(CLOSE_ECHO_SHARE, 1, ramp(0, FULL_ECHO_M, distance_m)),
        .offset_m = axes_to_local(&axes, offset),
    };
}

Hearing hearing_blend(const Hearing *from, const Hearing *to, float share) {
    return (Hearing){
        .gain = lerp(from->gain, to->gain, share),
        .pitch = lerp(from->pitch, to->pitch, share),
        .dullness = lerp(from->dullness, to->dullness, share),
        .echo = lerp(from->echo, to->echo, share),
        .offset_m = v3_lerp(from->offset_m, to->offset_m, share),
    };
}
