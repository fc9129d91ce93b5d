/* paddock.h: the live scene behind the menus. It is read on a worker, while they are in use. */
#pragma once

#include "app/display.h"
#include "core/jobs.h"
#include "screens/front/bay.h"
#include "screens/front/catalogue.h"

/* So many kinds of car stand ready for each bay. Another means making the scene again. */
#define PADDOCK_SPARES (MAX_CARS / MAX_PLAYERS)

typedef struct {
    Arena arena;
    Arena worker_arena;
    Arena scene_arena;
    Library library;
    Catalogue *catalogue;
    Jobs *reading; /* null once that is over */
    Track ground;
    Car *cars;             /* these two are in the catalogue's order */
    const char **problems; /* null for a car that could be read */
    Scene *scene;
    int spare_count;
    int spares[MAX_CARS]; /* the kind of each of the scene's cars, bay by bay */
    RaceFrame frame;
} Paddock;

/* Returns at once. Once they have been read, the catalogue is given each car or its problem. */
void paddock_open(Paddock *paddock, Library library, Catalogue *catalogue);
void paddock_close(Paddock *paddock);

/* Once a frame. It fails once at most, and there is then no scene. */
bool paddock_update(Paddock *paddock, Renderer *renderer, const Bay bays[MAX_PLAYERS], float step_s,
                    Error *error);

/* Fills the picture, if there is a scene. */
void paddock_draw(Paddock *paddock, const RenderCamera *camera, PixelSize size);
