/* showroom.h: one car on a patch of level ground, drawn by the scene that draws a race. */
#pragma once

#include "app/display.h"

typedef struct {
    Arena arena;
    Surfaces surfaces;
    Track ground;
    Car car;
    Display display;
    Scene *scene;
    RaceFrame frame;
} Showroom;

/* The car is the options' argument. With --out, the display is hidden. Even on failure, end with
 * showroom_close. */
bool showroom_open(Showroom *room, const Options *options, const Settings *settings, Error *error);
void showroom_close(Showroom *room);

/* Moves on by `step_s`, to the car as `exhibit` has it. */
void showroom_update(Showroom *room, const Exhibit *exhibit, float step_s);

/* Fills the picture, between display_begin and display_end. */
void showroom_draw(Showroom *room, const RenderCamera *camera, PixelSize size);
