#include "app/paddock.h"

/* It is outside tracks/, so that nobody is offered a race on it. */
#define GROUND_FILE "paddock/track.json"

/* Where a car waits that is in no bay. */
#define OUT_OF_SIGHT_M (-2000.0f)

static bool read_all(void *context, int item, Error *error) {
    (void)item;
    Paddock *paddock = context;
    const Catalogue *catalogue = paddock->catalogue;
    Arena *arena = &paddock->worker_arena;
    for (int i = 0; i < catalogue->car_count; i++) {
        const Listing *listing = &catalogue->cars[i].listing;
        paddock->problems[i] = listing->problem;
        if (!listing->problem && !car_load(arena, listing->path, &paddock->cars[i], error)) {
            paddock->problems[i] = arena_printf(arena, "%s", error->message);
        }
    }
    TrackDesc ground = {library_file(arena, &paddock->library, GROUND_FILE),
                        .surfaces = &catalogue->surfaces};
    return track_load(arena, &ground, &paddock->ground, error);
}

void paddock_open(Paddock *paddock, Library library, Catalogue *catalogue) {
    *paddock = (Paddock){.library = library, .catalogue = catalogue, .frame.mode = MODE_FREE_ROAM};
    paddock->cars = ARENA_ARRAY(&paddock->arena, Car, catalogue->car_count);
    paddock->problems = ARENA_ARRAY(&paddock->arena, const char *, catalogue->car_count);
    paddock->reading = jobs_start(&paddock->arena, 1, read_all, paddock);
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
    arena_free(&paddock->worker_arena);
    arena_free(&paddock->arena);
}

static bool make_scene(Paddock *paddock, Renderer *renderer, Error *error) {
    int count = MAX_PLAYERS * paddock->spare_count;
    drop_scene(paddock);
    Entrant *entrants = ARENA_ARRAY(&paddock->scene_arena, Entrant, count);
    for (int i = 0; i < count; i++) {
        entrants[i] = (Entrant){.car = &paddock->cars[paddock->spares[i]],
                                .number = TEAMS[i / paddock->spare_count].number};
    }
    paddock->frame.car_count = count;
    paddock->scene = scene_create(&paddock->scene_arena, renderer, &paddock->ground,
                                  paddock->ground.daytime, entrants, count, error);
    return paddock->scene != NULL;
}

static bool finish_reading(Paddock *paddock, Error *error) {
    bool read = jobs_finish(paddock->reading, error);
    paddock->reading = NULL;
    int kinds[PADDOCK_SPARES] = {0};
    for (int i = 0; i < paddock->catalogue->car_count; i++) {
        CarEntry *entry = &paddock->catalogue->cars[i];
        entry->listing.problem = paddock->problems[i];
        entry->car = paddock->problems[i] ? NULL : &paddock->cars[i];
        if (!paddock->problems[i] && paddock->spare_count < PADDOCK_SPARES) {
            kinds[paddock->spare_count++] = i;
        }
    }
    for (int i = 0; i < MAX_PLAYERS * paddock->spare_count; i++) {
        paddock->spares[i] = kinds[i % paddock->spare_count];
    }
    return read;
}

/* Gives whether any that was wanted was not there. It takes the place of one that is not seen. */
static bool fetch_spares(Paddock *paddock, const Bay *bays) {
    bool fetched = false;
    for (int place = 0; place < MAX_PLAYERS; place++) {
        int *spares = &paddock->spares[(ptrdiff_t)place * paddock->spare_count];
        int kind = bays[place].staying.kind;
        bool wanting = kind != NO_CAR && !paddock->problems[kind];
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
        *car = bay_car_frame(bay, place, leaving, &paddock->cars[kind], paddock->ground.surfaces);
        if (leaving && kind != bay->leaving.kind) {
            car->pose.position.y = OUT_OF_SIGHT_M;
            car->resets = -1;
        }
        scene_repaint(paddock->scene, i, leaving ? bay->leaving.paint : bay->staying.paint);
    }
}

bool paddock_update(Paddock *paddock, Renderer *renderer, const Bay bays[MAX_PLAYERS], float step_s,
                    Error *error) {
    bool just_read = paddock->reading && jobs_done_count(paddock->reading) > 0;
    if (just_read && !finish_reading(paddock, error)) {
        return false;
    }
    if (!just_read && !paddock->scene) {
        return true;
    }
    bool fetched = fetch_spares(paddock, bays);
    if ((just_read || fetched) && !make_scene(paddock, renderer, error)) {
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
