#include "view/theatre/projector.h"

/* After a jump, this much of the way there is followed unseen, for its dust. */
#define RUN_UP_TICKS (4 * TICKS_PER_SECOND)
#define RUN_UP_STRIDE_TICKS 4

/* A time that is a tick's but for rounding counts as that tick. */
#define TICK_ROUNDING 1e-3

Transport transport_of(const Replay *replay) {
    return (Transport){replay_start_s(replay), .speed = 1, .car = DIRECTED, .camera = DIRECTED};
}

void projector_open(Projector *projector, RaceView *view, const Playback *playback) {
    *projector = (Projector){view, playback, view->audience, .shown_s = INFINITY};
    view->audience.count = 1;
}

void projector_close(Projector *projector) {
    projector->view->audience = projector->before;
    arena_free(&projector->arena);
}

static int tick_after(double time_s) {
    return (int)ceil(time_s * TICKS_PER_SECOND - TICK_ROUNDING);
}

static void jump(Projector *projector, double time_s) {
    Scene *scene = projector->view->scene;
    int tick = tick_after(time_s);
    for (int back = RUN_UP_TICKS; back > 0; back--) {
        SimEvents events;
        playback_events(projector->playback, tick - back, &events);
        if (events.count > 0 || back % RUN_UP_STRIDE_TICKS == 0) {
            playback_frame(projector->playback, tick - back, &projector->later);
            scene_react(scene, &projector->later, &events);
            scene_pass_by(scene, &projector->later);
        }
    }
    projector->tick = tick;
    playback_frame(projector->playback, tick - 1, &projector->earlier);
    playback_frame(projector->playback, tick, &projector->later);
}

static void play_to(Projector *projector, double time_s) {
    while (projector->tick < tick_after(time_s)) {
        SimEvents events;
        projector->earlier = projector->later;
        playback_frame(projector->playback, ++projector->tick, &projector->later);
        playback_events(projector->playback, projector->tick, &events);
        race_view_react(projector->view, &projector->later, &events);
    }
}

static void aim(Projector *projector, const Transport *transport, bool jumped) {
    Audience *audience = &projector->view->audience;
    if (projector->shots.count == 0 || projector->planned_car != transport->car) {
        arena_free(&projector->arena);
        projector->planned_car = transport->car;
        projector->shots = director_plan(&projector->arena, projector->playback, &audience->meeting,
                                         transport->car);
    }
    Shot shot = director_shot_at(projector->shots, (float)transport->at_s);
    CameraKind kind = transport->camera == DIRECTED ? shot.camera : (CameraKind)transport->camera;
    audience_cut_to(audience, 0, shot.car, kind);
    if (jumped) {
        audience->cameras[0] = (Camera){.kind = kind};
    }
}

void projector_run(Projector *projector, Transport *transport, double real_s) {
    const Replay *replay = projector->playback->replay;
    double from_s = fmin(fmax(transport->at_s, replay_start_s(replay)), replay_end_s(replay));
    bool jumped = from_s != projector->shown_s;
    if (jumped) {
        jump(projector, from_s);
    }
    double step_s = transport->paused || jumped ? 0 : real_s * transport->speed;
    transport->at_s = projector->shown_s = fmin(from_s + step_s, replay_end_s(replay));
    transport->paused |= transport->at_s >= replay_end_s(replay);
    play_to(projector, transport->at_s);
    aim(projector, transport, jumped);

    RaceView *view = projector->view;
    float share = 1 - (float)(projector->tick - transport->at_s * TICKS_PER_SECOND);
    frame_blend(&projector->earlier, &projector->later, saturate(share), &view->frame);
    float shown_step_s = jumped ? INFINITY : (float)(transport->at_s - from_s);
    scene_advance(view->scene, &view->frame, shown_step_s);
    audience_update(&view->audience, &view->frame, shown_step_s);
}
