#include "app/showroom.h"

#include "screens/viewer/overlays.h"

bool showroom_show(Showroom *room, Display *display, const Showpiece *piece, int number,
                   Error *error) {
    Entrant entrant = {.car = &piece->car, .number = number};
    SceneDesc desc = {&piece->track, piece->track.daytime, &entrant, piece->kind == SHOWPIECE_CAR,
                      .puppet = showpiece_has_clips(piece) ? piece->model : NULL};
    Scene *scene = scene_create_from(&room->arenas[room->spare], display->renderer, &desc, error);
    if (!scene) {
        arena_free(&room->arenas[room->spare]);
        return false;
    }
    showroom_close(room);
    room->spare = !room->spare;
    room->scene = scene;
    room->frame = (RaceFrame){.mode = MODE_FREE_ROAM, .car_count = desc.entrant_count};
    return true;
}

void showroom_close(Showroom *room) {
    if (room->scene) {
        scene_destroy(room->scene);
        room->scene = NULL;
    }
    arena_free(&room->arenas[!room->spare]);
}

void showroom_draw(Showroom *room, Display *display, const ViewerScreen *screen,
                   const RenderCamera *camera, float step_s) {
    Arena scratch = {0};
    Stance stance = stance_of(&scratch, screen);
    RaceFrame *frame = &room->frame;
    frame->time_s += step_s;
    if (frame->car_count > 0) {
        frame->cars[0] = stance.car;
        frame->cars[0].pose.position.y += stance.is_puppet ? OUT_OF_SIGHT_M : 0;
        frame->cars[0].resets = stance.is_puppet;
        scene_repaint(room->scene, 0, exhibit_paint_linear(&screen->controls.exhibit));
    }
    scene_set_time_h(room->scene, frame, screen->controls.time_h);
    scene_advance(room->scene, frame, step_s);
    scene_pose_puppet(room->scene, stance.to_world, stance.is_puppet ? stance.motions : NULL);
    scene_update(room->scene, frame);

    PixelSize size = display->size;
    scene_draw(room->scene, 0, camera, (ViewRect){0, 0, size.width, size.height});
    Rect view = {0, 0, (float)size.width, (float)size.height};
    Wires wires = wires_of(display->canvas, camera, view);
    overlays_draw(&wires, screen, &stance);
    arena_free(&scratch);
}
