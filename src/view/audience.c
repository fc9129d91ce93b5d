#include "view/audience.h"

/* A crash shakes its car's camera in full once it changes the velocity by this much. */
#define LEAST_CRASH_SHAKE 0.6f
#define HARDEST_CRASH_MPS 28.0f

Audience audience_create(Arena *arena, const Meeting *meeting, Audio *audio, CameraKind camera) {
    Audience audience = {.meeting = *meeting, .count = int_max(meeting->player_count, 1)};
    for (int i = 0; i < audience.count; i++) {
        audience.cameras[i].kind = camera;
        audience.cars[i] = i;
    }
    RaceSoundDesc sound = {
        .audio = audio,
        .library = meeting->content->library,
        .track = &meeting->content->track,
        .entrants = meeting->entrants,
        .car_count = meeting->car_count,
        .player_count = audience.count,
    };
    audience.sound = audio ? race_sound_create(arena, &sound) : NULL;
    return audience;
}

void audience_destroy(Audience *audience) {
    if (audience->sound) {
        race_sound_destroy(audience->sound);
    }
}

void audience_cut_to(Audience *audience, int camera, int car, CameraKind kind) {
    if (car != audience->cars[camera] || kind != audience->cameras[camera].kind) {
        audience->cars[camera] = car;
        audience->cameras[camera] = (Camera){.kind = kind};
    }
}

void audience_react(Audience *audience, const RaceFrame *frame, const SimEvents *events) {
    for (int i = 0; audience->meeting.settings->camera.shake && i < events->count; i++) {
        const SimEvent *event = &events->items[i];
        for (int camera = 0; event->kind == EVENT_CRASHED && camera < audience->count; camera++) {
            if (audience->cars[camera] == event->car) {
                float hardness = ramp(0, HARDEST_CRASH_MPS, event->closing_mps);
                shake_start(&audience->cameras[camera].shake, lerp(LEAST_CRASH_SHAKE, 1, hardness));
            }
        }
    }
    if (audience->sound) {
        race_sound_react(audience->sound, frame, events);
    }
}

CameraSubject audience_subject(const Meeting *meeting, const RaceFrame *frame, int car) {
    const Track *track = &meeting->content->track;
    return (CameraSubject){
        .car = &frame->cars[car],
        .model = meeting->entrants[car].car,
        .road = &track->road,
        .ground = meeting->ground,
        .start_m = track->start_m,
        .track = track,
    };
}

void audience_update(Audience *audience, const RaceFrame *frame, float step_s) {
    Listener listeners[MAX_PLAYERS];
    for (int i = 0; i < audience->count; i++) {
        CameraSubject subject = audience_subject(&audience->meeting, frame, audience->cars[i]);
        camera_follow(&audience->cameras[i], &subject, step_s);
        if (audience->sound) {
            ears_follow(&audience->ears[i], &audience->cameras[i], &subject, step_s);
        }
        listeners[i] = audience->ears[i].listener;
    }
    if (audience->sound) {
        race_sound_update(audience->sound, frame, step_s, listeners, audience->count);
    }
}
