#include "app/audio_out.h"

#include "audio/wav_writer.h"
#include "view/audience.h"
#include "view/sound/sound_desk.h"

#define TICK_FRAMES (AUDIO_RATE_HZ / TICKS_PER_SECOND)

struct AudioOut {
    const Session *session;
    SoundDesk desk;
    CameraKind camera;
    Arena audience_arena;
    Audience audience;
    WavWriter wav;
};

AudioOut *audio_out_open(Arena *arena, const Session *session, const Options *options,
                         Error *error) {
    AudioOut *out = ARENA_NEW(arena, AudioOut);
    if (!sound_desk_open(arena, &session->desc.content->library, &out->desk, error)) {
        return NULL;
    }
    if (!wav_open(options->audio_out, &out->wav, error)) {
        sound_desk_close(&out->desk);
        return NULL;
    }
    out->camera = options->camera;
    audio_out_follow(out, session);
    return out;
}

static void dismiss_audience(AudioOut *out) {
    audience_destroy(&out->audience);
    arena_free(&out->audience_arena);
}

void audio_out_follow(AudioOut *out, const Session *session) {
    dismiss_audience(out);
    Meeting meeting = session_meeting(session);
    out->session = session;
    out->audience = audience_create(&out->audience_arena, &meeting, out->desk.audio, out->camera);
}

bool audio_out_close(AudioOut *out, Error *error) {
    dismiss_audience(out);
    sound_desk_close(&out->desk);
    return wav_close(&out->wav, error);
}

void audio_out_tick(AudioOut *out, const RaceFrame *frame) {
    const Session *session = out->session;
    audience_react(&out->audience, frame, &session->events);
    audience_update(&out->audience, frame, TICK_S);
    sound_desk_update(&out->desk, session->desc.settings, MUSIC_RACE, 1);

    float stereo[TICK_FRAMES * AUDIO_CHANNELS];
    audio_render(out->desk.audio, stereo, TICK_FRAMES);
    if (session->sim->state.tick > 0) {
        wav_write(&out->wav, stereo, TICK_FRAMES);
    }
}
