#include "view/race_view.h"

#include "view/guides/intent_overlay.h"
#include "view/guides/line_guide.h"
#include "view/hud/hud.h"
#include "view/hud/readout.h"
#include "view/hud/tuning_overlay.h"

#include <stdio.h>

/* As camera_focus takes it. */
#define MENU_BLUR_SHARE 0.03f

RaceView *race_view_create(Arena *arena, const RaceViewDesc *desc, Error *error) {
    const Meeting *meeting = &desc->meeting;
    int car_count = meeting->car_count;
    RaceView *view = ARENA_NEW(arena, RaceView);
    view->meeting = *meeting;
    view->hud = hud_race_create(arena, meeting, &view->frame);
    view->show_telemetry = meeting->settings->ui.telemetry;
    view->show_intents = meeting->settings->ui.intents;
    view->scene = scene_create(arena, desc->renderer, &meeting->content->track, desc->daytime,
                               meeting->entrants, car_count, error);
    if (!view->scene) {
        return NULL;
    }
    if (meeting->settings->render.particles &&
        !scene_add_tyre_effects(arena, view->scene, meeting->ground, meeting->entrants, error)) {
        scene_destroy(view->scene);
        return NULL;
    }
    view->audience = audience_create(arena, meeting, desc->audio, desc->camera);
    for (int i = 0; i < view->audience.count; i++) {
        view->line_modes[i] = meeting->settings->ui.line;
    }
    scene_show_ribbons(view->scene, &view->ribbons);
    return view;
}

void race_view_destroy(RaceView *view) {
    audience_destroy(&view->audience);
    scene_destroy(view->scene);
}

void race_view_control(RaceView *view, int player, const DeviceInput *device) {
    Camera *camera = &view->audience.cameras[player];
    camera->looking_back = device_holds(device, ACTION_LOOK_BACK);
    if (device_pressed(device, ACTION_CAMERA)) {
        camera->kind =
            camera->kind + 1 < CAMERA_FIRST_FOR_REPLAYS ? camera->kind + 1 : CAMERA_CHASE;
    }
    if (device_pressed(device, ACTION_LINE)) {
        LineGuideMode *mode = &view->line_modes[player];
        *mode = (*mode + 1) % LINE_GUIDE_COUNT;
        char news[sizeof view->announcement.text];
        snprintf(news, sizeof news, "%s: racing line %s", view->meeting.entrants[player].name,
                 LINE_GUIDE_NAMES[*mode]);
        race_view_announce(view, news, false);
    }
}

void race_view_announce(RaceView *view, const char *text, bool is_error) {
    view->announcement = announcement_of(text, is_error);
}

void race_view_react(RaceView *view, const RaceFrame *frame, const SimEvents *events) {
    scene_react(view->scene, frame, events);
    audience_react(&view->audience, frame, events);
}

void race_view_pass_by(RaceView *view, const RaceFrame *frame) {
    scene_pass_by(view->scene, frame);
    hud_race_follow(&view->hud, frame);
}

void race_view_update(RaceView *view, const RaceFrame *frame, float step_s) {
    view->frame = *frame;
    view->hud.brief = view->show_telemetry;
    for (int i = 0; i < view->audience.count; i++) {
        view->hud.in_cockpit[view->audience.cars[i]] =
            view->audience.cameras[i].kind == CAMERA_COCKPIT;
    }
    hud_race_follow(&view->hud, frame);
    tuning_history_record(&view->history, &frame->cars[0], frame->time_s);
    announcement_age(&view->announcement, step_s);
    scene_advance(view->scene, frame, step_s);
    audience_update(&view->audience, frame, step_s);
}

static IntentOverlay intents_of(const RaceView *view, int car) {
    return (IntentOverlay){&view->frame, view->meeting.entrants, view->intents, car};
}

RenderCamera race_view_look(const RaceView *view, int index, Rect area) {
    CameraSubject subject =
        audience_subject(&view->meeting, &view->frame, view->audience.cars[index]);
    RenderCamera camera =
        camera_look(&view->audience.cameras[index], &subject, area.width / greater(area.height, 1));
    camera.take ^= view->audience.cars[index];
    camera_keep_afloat(&camera, &view->meeting.content->track.water);
    return camera;
}

static void lay_ribbons(RaceView *view, int index) {
    int car = view->audience.cars[index];
    LineGuide guide = {&view->meeting.content->track,
                       &meeting_car(&view->meeting, car)->guide.lanes[LANE_BEST],
                       &view->frame.cars[car], view->line_modes[index]};
    view->ribbons.count = 0;
    line_guide_show(&guide, &view->ribbons);
    if (view->show_intents) {
        IntentOverlay overlay = intents_of(view, car);
        intent_overlay_show_ways(&overlay, &view->ribbons);
    }
}

void race_view_draw(RaceView *view, PixelSize size) {
    Split split = split_layout(size.width, size.height, view->audience.count);
    scene_update(view->scene, &view->frame);
    for (int i = 0; i < view->audience.count; i++) {
        Rect area = split.views[i];
        RenderCamera camera = race_view_look(view, i, area);
        if (view->under_menu) {
            camera_focus(&camera, camera.subject_pose.position, MENU_BLUR_SHARE);
        }
        lay_ribbons(view, i);
        scene_draw(view->scene, i, &camera,
                   (ViewRect){(int)area.x, (int)area.y, (int)area.width, (int)area.height});
    }
}

void race_view_draw_from(RaceView *view, const RenderCamera *camera, PixelSize size) {
    scene_update(view->scene, &view->frame);
    view->ribbons.count = 0;
    scene_draw(view->scene, 0, camera, (ViewRect){0, 0, size.width, size.height});
}

void race_view_draw_hud(const RaceView *view, Canvas *canvas, PixelSize size) {
    const Meeting *meeting = &view->meeting;
    Split split = split_layout(size.width, size.height, view->audience.count);
    for (int i = 0; view->show_intents && i < view->audience.count; i++) {
        IntentOverlay overlay = intents_of(view, view->audience.cars[i]);
        RenderCamera camera = race_view_look(view, i, split.views[i]);
        intent_overlay_draw_tags(canvas, &overlay, &camera, split.views[i]);
    }
    if (meeting->settings->ui.hud) {
        for (int i = 0; i < view->audience.count; i++) {
            RenderCamera camera = race_view_look(view, i, split.views[i]);
            hud_draw(canvas, &view->hud, view->audience.cars[i], split.views[i],
                     view->show_intents ? NULL : &camera);
        }
        if (split.spare.width > 0) {
            hud_draw_overview(canvas, &view->hud, split.spare);
        }
    }
    split_draw_dividers(canvas, &split);
    if (view->show_telemetry) {
        TuningSubject subject = {&view->history, &view->frame.cars[0],
                                 &meeting->entrants[0].car->tuning,
                                 meeting->content->track.surfaces};
        tuning_overlay_draw(canvas, &subject, split.window);
    }
    announcement_draw_low(canvas, &view->announcement, split.window);
}
