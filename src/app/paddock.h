/* paddock.h: the live scene behind the menus. It is read on a worker, while they are in use. */
#pragma once

#include "app/display.h"
#include "app/stock.h"
#include "screens/front/bay.h"

/* So many kinds of car stand ready for each bay. Another means making the scene again. */
#define PADDOCK_SPARES (MAX_CARS / MAX_PLAYERS)

/* It must stay where it is. */
typedef struct {
    Stock stock;
    Arena arena;
    Arena ground_arena;
    Arena scene_arena;
    Jobs *reading; /* the ground; null once that is over */
    Surfaces surfaces;
    Track ground;
    bool has_ground;
    bool wants_scene;
    Scene *scene;
    int spare_count;
    int spares[MAX_CARS]; /* the kind of each of the scene's cars, bay by bay */
    RaceFrame frame;
} Paddock;

/* It reads only the catalogue before it returns. Even on failure, end with paddock_close. */
bool paddock_open(Paddock *paddock, Library library, Error *error);
void paddock_close(Paddock *paddock);

static inline const Catalogue *paddock_catalogue(const Paddock *paddock) {
    return &paddock->stock.now.catalogue;
}

/* Once a frame: keeps the catalogue up with the files, and the bays' kinds with the catalogue.
 * `changed` is set if that has been read again. */
bool paddock_restock(Paddock *paddock, Bay bays[MAX_PLAYERS], double now_s, bool *changed,
                     Error *error);

/* Once a frame. After a failure there is no scene, until a car changes. */
bool paddock_update(Paddock *paddock, Renderer *renderer, const Bay bays[MAX_PLAYERS], float step_s,
                    Error *error);

/* Fills the picture, if there is a scene. */
void paddock_draw(Paddock *paddock, const RenderCamera *camera, PixelSize size);
