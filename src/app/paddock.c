#include "app/paddock.h"

/* It is outside tracks/, so that nobody is offered a race on it. */
#define GROUND_FILE "paddock/track.json"

static bool read_ground(void *context, int item, Error *error) {
    (void)item;
    Paddock *paddock = context;
    const Library *library = &paddock->stock.library;
    Arena *arena = &paddock->ground_arena;
    TrackDesc ground = {library_file(arena, library, GROUND_FILE), .surfaces = &paddock->surfaces};
    return library_surfaces(arena, library, ground.path, &paddock->surfaces, error) &&
           track_load(arena, &ground, &paddock->ground, error);
}

bool paddock_open(Paddock *paddock, Library library, Error *error) {
    *paddock = (Paddock){.frame.mode = MODE_FREE_ROAM};
    if (!stock_open(&paddock->stock, library, error)) {
        return false;
    }
    paddock->reading = jobs_start(&paddock->arena, 1, read_ground, paddock);
    return true;
}

/* Null if it cannot be used, or has not been read yet. */
static const Car *car_of(const Paddock *paddock, int kind) {
    return paddock_catalogue(paddock)->cars[kind].car;
}

static void drop_scene(Paddock *paddock) {
    if (paddock->scene) {
        scene_destroy(paddock->scene);
        paddock->scene = NULL;
    }
    arena_free(&paddock->scene_arena);
}

void paddock_close(Paddock *paddock) {
    Error unheeded;
    if (paddock->reading) {
        jobs_finish(paddock->reading, &unheeded);
    }
    drop_scene(paddock);
    stock_close(&paddock->stock);
    arena_free(&paddock->ground_arena);
    arena_free(&paddock->arena);
}

static bool make_scene(Paddock *paddock, Renderer *renderer, Error *error) {
    int count = MAX_PLAYERS * paddock->spare_count;
    drop_scene(paddock);
    Entrant *entrants = ARENA_ARRAY(&paddock->scene_arena, Entrant, count);
    for (int i = 0; i < count; i++) {
        entrants[i] = (Entrant){.car = car_of(paddock, paddock->spares[i]),
                                .number = TEAMS[i / paddock->spare_count].number};
    }
    paddock->frame.car_count = count;
    paddock->scene = scene_create(&paddock->scene_arena, renderer, &paddock->ground,
                                  paddock->ground.daytime, entrants, count, error);
    return paddock->scene != NULL;
}

static void choose_spares(Paddock *paddock) {
    int kinds[PADDOCK_SPARES] = {0};
    int count = 0;
    for (int i = 0; i < paddock_catalogue(paddock)->car_count && count < PADDOCK_SPARES; i++) {
        if (car_of(paddock, i)) {
            kinds[count++] = i;
        }
    }
    paddock->spare_count = count;
    for (int i = 0; i < MAX_PLAYERS * count; i++) {
        paddock->spares[i] = kinds[i % count];
    }
}

bool paddock_restock(Paddock *paddock, Bay bays[MAX_PLAYERS], double now_s, bool *changed,
                     Error *error) {
    Stock *stock = &paddock->stock;
    *changed = stock_poll(stock, now_s);
    if (!*changed) {
        return true;
    }
    if (stock_keeps_cars(stock)) {
        return stock_take(stock, error);
    }
    for (Bay *bay = bays; bay < bays + MAX_PLAYERS; bay++) {
        int kind = bay->staying.kind;
        bay->staying.kind = NO_CAR;
        if (kind != NO_CAR) {
            stock_next_place(stock, kind, &bay->staying.kind);
        }
        bay->leaving.kind = NO_CAR;
    }
    drop_scene(paddock);
    bool taken = stock_take(stock, error);
    choose_spares(paddock);
    paddock->wants_scene = true;
    return taken;
}

/* Gives whether any that was wanted was not there. It takes the place of one that is not seen. */
static bool fetch_spares(Paddock *paddock, const Bay *bays) {
    bool fetched = false;
    for (int place = 0; place < MAX_PLAYERS; place++) {
        int *spares = &paddock->spares[(ptrdiff_t)place * paddock->spare_count];
        int kind = bays[place].staying.kind;
        bool wanting = kind != NO_CAR && car_of(paddock, kind);
        for (int i = 0; i < paddock->spare_count; i++) {
            wanting &= spares[i] != kind;
        }
        if (wanting) {
            spares[spares[0] == bays[place].leaving.kind] = kind;
            fetched = true;
        }
    }
    return fetched;
}

static void pose_cars(Paddock *paddock, const Bay *bays) {
    for (int i = 0; i < paddock->frame.car_count; i++) {
        int place = i / paddock->spare_count;
        int kind = paddock->spares[i];
        const Bay *bay = &bays[place];
        bool leaving = kind != bay->staying.kind;
        CarFrame *car = &paddock->frame.cars[i];
        *car = bay_car_frame(bay, place, leaving, car_of(paddock, kind), paddock->ground.surfaces);
        if (leaving && kind != bay->leaving.kind) {
            car->pose.position.y = OUT_OF_SIGHT_M;
            car->resets = -1;
        }
        scene_repaint(paddock->scene, i, leaving ? bay->leaving.paint : bay->staying.paint);
    }
}

bool paddock_update(Paddock *paddock, Renderer *renderer, const Bay bays[MAX_PLAYERS], float step_s,
                    Error *error) {
    if (paddock->reading && jobs_done_count(paddock->reading) > 0) {
        paddock->has_ground = jobs_finish(paddock->reading, error);
        paddock->reading = NULL;
        return paddock->has_ground;
    }
    if (!paddock->has_ground || !(paddock->scene || paddock->wants_scene)) {
        return true;
    }
    bool remakes = fetch_spares(paddock, bays) || paddock->wants_scene;
    paddock->wants_scene = false;
    if (remakes && !make_scene(paddock, renderer, error)) {
        stock_doubt_images(&paddock->stock);
        return false;
    }
    paddock->frame.time_s += step_s;
    pose_cars(paddock, bays);
    scene_advance(paddock->scene, &paddock->frame, step_s);
    return true;
}

void paddock_draw(Paddock *paddock, const RenderCamera *camera, PixelSize size) {
    if (paddock->scene) {
        scene_update(paddock->scene, &paddock->frame);
        scene_draw(paddock->scene, 0, camera, (ViewRect){0, 0, size.width, size.height});
    }
}
