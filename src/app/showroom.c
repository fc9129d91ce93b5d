#include "app/showroom.h"

/* It is outside tracks/, so that nobody is offered a race on it. */
#define GROUND_FILE "showroom/track.json"

#define MODEL_SIZE_M 3.0f

/* The model is a prop of the ground's, and an empty car's shape frames it. */
static bool stand_model(Showroom *room, const char *path, Error *error) {
    Model *model = ARENA_NEW(&room->arena, Model);
    if (!model_load(&room->arena, path, model, error)) {
        return false;
    }
    Vec3 foot = box_centre(model->bounds);
    foot.y = model->bounds.low.y;
    float scale = MODEL_SIZE_M / glms_vec3_max(box_size(model->bounds));
    Prop *prop = ARENA_NEW(&room->arena, Prop);
    prop->transform =
        glms_translate(glms_scale_make(v3(scale, scale, scale)), glms_vec3_negate(foot));
    room->ground.models = model;
    room->ground.props = prop;
    room->ground.model_count = room->ground.prop_count = 1;
    room->frame.car_count = 0;
    room->car.shape.bounds = box_transform(model->bounds, prop->transform);
    room->car.shape.wheelbase_m = v3_length(box_size(room->car.shape.bounds));
    room->car.shape.wheel_radius_m = 1 / MODEL_SIZE_M;
    return true;
}

static bool load(Showroom *room, const Options *options, Error *error) {
    Arena *arena = &room->arena;
    Library library = {options->assets};
    TrackDesc ground = {library_file(arena, &library, GROUND_FILE), .surfaces = &room->surfaces};
    const char *surfaces_path = library_file(arena, &library, SURFACES_FILE);
    const char *car_path;
    if (!surfaces_load(arena, surfaces_path, &room->surfaces, error) ||
        !track_load(arena, &ground, &room->ground, error)) {
        return false;
    }
    const char *name = options->argument;
    if (path_has_ending(name, ".glb") || path_has_ending(name, ".gltf") ||
        path_has_ending(name, ".fbx") || path_has_ending(name, ".obj")) {
        return stand_model(room, name, error);
    }
    return library_find(arena, &library, "car", name, &car_path, error) &&
           car_load(arena, car_path, &room->car, error);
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
                               &entrant, room->frame.car_count, error);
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
