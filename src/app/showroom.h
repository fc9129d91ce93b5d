/* showroom.h: one car on a patch of level ground, drawn by the scene that draws a race. */
#pragma once

#include "app/display.h"

typedef struct {
    Arena arena;
    Surfaces surfaces;
    Track ground;
    Car car;
    Display display;

    Arena scene_arena;
    Scene *scene;
    Entrant entrant;
    RaceFrame frame;
} Showroom;

/* The car is the options' argument. With --out, the display is hidden. Even on failure, end with
 * showroom_close. */
bool showroom_open(Showroom *room, const Options *options, const Settings *settings, Error *error);
void showroom_close(Showroom *room);

/* Moves on by `step_s`, to the car as `exhibit` has it. */
void showroom_update(Showroom *room, const Exhibit *exhibit, float step_s);

/* A new paint makes the scene again, which takes far longer than a frame. */
bool showroom_repaint(Showroom *room, Vec3 paint, Error *error);

/* Fills the picture, between display_begin and display_end. */
void showroom_draw(Showroom *room, const RenderCamera *camera, PixelSize size);
