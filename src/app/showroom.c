#include "app/showroom.h"

/* It is outside tracks/, so that nobody is offered a race on it. */
#define GROUND_FILE "showroom/track.json"

static bool load(Showroom *room, const Options *options, Error *error) {
    Arena *arena = &room->arena;
    Library library = {options->assets};
    TrackDesc ground = {library_file(arena, &library, GROUND_FILE), .surfaces = &room->surfaces};
    const char *surfaces_path = library_file(arena, &library, SURFACES_FILE);
    const char *car_path;
    return library_find(arena, &library, "car", options->argument, &car_path, error) &&
           car_load(arena, car_path, &room->car, error) &&
           surfaces_load(arena, surfaces_path, &room->surfaces, error) &&
           track_load(arena, &ground, &room->ground, error);
}

bool showroom_open(Showroom *room, const Options *options, const Settings *settings, Error *error) {
    *room = (Showroom){.frame = {.mode = MODE_FREE_ROAM, .car_count = 1}};
    if (!load(room, options, error) ||
        !display_open_empty(&room->display, options, settings, options->out != NULL, error)) {
        return false;
    }
    Daytime daytime = room->ground.daytime;
    if (options->time_h != NOT_GIVEN) {
        daytime.time_h = options->time_h;
    }
    Entrant entrant = {.car = &room->car, .number = options->number};
    room->scene = scene_create(&room->arena, room->display.renderer, &room->ground, daytime,
                               &entrant, 1, error);
    return room->scene != NULL;
}

void showroom_close(Showroom *room) {
    if (room->scene) {
        scene_destroy(room->scene);
    }
    display_close(&room->display);
    arena_free(&room->arena);
}

void showroom_update(Showroom *room, const Exhibit *exhibit, float step_s) {
    room->frame.time_s += step_s;
    room->frame.cars[0] = exhibit_frame(exhibit, &room->car, &room->surfaces);
    scene_repaint(room->scene, 0, exhibit_paint_linear(exhibit));
    scene_advance(room->scene, &room->frame, step_s);
}

void showroom_draw(Showroom *room, const RenderCamera *camera, PixelSize size) {
    scene_update(room->scene, &room->frame);
    scene_draw(room->scene, 0, camera, (ViewRect){0, 0, size.width, size.height});
}
