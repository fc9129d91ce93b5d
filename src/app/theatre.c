#include "app/theatre.h"

#include "career/dated_path.h"
#include "view/theatre/caption.h"

#define PHOTOS_FOLDER "photos"

void theatre_open_replay(Theatre *theatre, Game *game, const Playback *playback,
                         Transport transport) {
    theatre->replaying = true;
    theatre->replay = (ReplayScreen){playback->replay, .transport = transport};
    projector_open(&theatre->projector, game->display.view, playback);
    projector_run(&theatre->projector, &theatre->replay.transport, 0);
    gui_open(&game->gui, 0);
}

void theatre_open_photo(Theatre *theatre, Game *game) {
    const RaceView *view = game->display.view;
    CameraSubject subject = audience_subject(&view->meeting, &view->frame, view->audience.cars[0]);
    RenderCamera from = race_view_look(view, 0, game->gui.window);
    theatre->photographing = true;
    theatre->time_h = scene_time_h(view->scene, &view->frame);
    theatre->photo = (PhotoScreen){photo_camera_create(&subject, &from), .time_h = theatre->time_h};
    theatre->focus = game->gui.focus;
    gui_open(&game->gui, 0);
}

void theatre_close(Theatre *theatre) {
    if (theatre->replaying) {
        projector_close(&theatre->projector);
    }
    theatre->replaying = false;
}

static void save_photo(Game *game) {
    Arena scratch = {0};
    Error error;
    const char *track = game->display.view->meeting.content->track_id;
    const char *path = dated_path(&scratch, PHOTOS_FOLDER, track, ".png");
    if (folder_create(path_beside(&scratch, path, "."), &error) &&
        display_save(&game->display, path, &error)) {
        game->announcement = announcement_of(arena_printf(&scratch, "Saved %s", path), false);
    } else {
        game_complain(game, &error);
    }
    arena_free(&scratch);
}

static void update_photo(Theatre *theatre, Game *game, const InputFrame *input, float step_s) {
    RaceView *view = game->display.view;
    if (theatre->shutter_open) {
        save_photo(game);
    }
    PhotoRequest request = photo_screen_handle(&theatre->photo, &game->gui, input, step_s);
    theatre->shutter_open = request == PHOTO_TAKE;
    if (request == PHOTO_TAKE) {
        game->announcement = (Announcement){0};
    } else if (request == PHOTO_LEAVE) {
        theatre->photographing = false;
        theatre->photo.time_h = theatre->time_h;
        gui_open(&game->gui, theatre->focus);
    }
    scene_set_time_h(view->scene, &view->frame, theatre->photo.time_h);
    game->pace = 0;
}

static void update_replay(Theatre *theatre, Game *game, double step_s) {
    Transport *transport = &theatre->replay.transport;
    ReplayRequest request = replay_screen_handle(&theatre->replay, &game->gui, (float)step_s);
    transport->paused |= request == REPLAY_PHOTO;
    projector_run(&theatre->projector, transport, step_s);
    game->pace = transport->paused ? 0 : lesser(transport->speed, 1);
    game->mood = MUSIC_RACE;
    if (request == REPLAY_PHOTO) {
        theatre_open_photo(theatre, game);
    } else if (request == REPLAY_LEAVE) {
        theatre_close(theatre);
        gui_open(&game->gui, 0);
    }
}

void theatre_update(Theatre *theatre, Game *game, const InputFrame *input, double elapsed_s) {
    double step_s = fmin(elapsed_s, RUN_LONGEST_FRAME_S);
    if (theatre->photographing) {
        update_photo(theatre, game, input, (float)step_s);
    } else {
        update_replay(theatre, game, step_s);
    }
}

void theatre_draw_replay(const Projector *projector, Canvas *canvas, PixelSize size) {
    RaceView *view = projector->view;
    Rect window = {0, 0, (float)size.width, (float)size.height};
    RenderCamera camera = race_view_look(view, 0, window);
    race_view_draw_from(view, &camera, size);
    if (view->meeting.settings->ui.hud) {
        caption_draw(canvas, &view->frame, view->meeting.entrants, projector_car(projector),
                     window);
    }
}

void theatre_draw(Theatre *theatre, Game *game, PixelSize size) {
    RaceView *view = game->display.view;
    if (!theatre->photographing) {
        theatre_draw_replay(&theatre->projector, game->display.canvas, size);
        gui_draw(&game->gui, replay_screen_page, &theatre->replay);
        return;
    }
    RenderCamera camera = photo_camera_look(&theatre->photo.camera);
    camera_keep_afloat(&camera, &view->meeting.content->track.water);
    race_view_draw_from(view, &camera, size);
    if (!theatre->shutter_open) {
        gui_draw(&game->gui, photo_screen_page, &theatre->photo);
    }
}
