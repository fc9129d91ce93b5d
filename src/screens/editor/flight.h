/* flight.h: the editor's camera, which flies or looks straight down with north at the top. */
#pragma once

#include "view/wires.h"

typedef struct {
    Vec3 eye;
    float yaw_rad;
    float dip_rad; /* below level */
    bool overhead;
    Vec3 middle; /* these two are of the overhead view */
    float span_m;
    int take;
} Flight;

RenderCamera flight_camera(const Flight *flight);

/* Keeps the way that it looks. */
void flight_frame(Flight *flight, Box box);

/* Between the two views, both of which have `middle` in theirs. */
void flight_switch(Flight *flight, Vec3 middle);

/* Turns on the spot or about a place, by a drag that is given in heights of the view. */
void flight_turn(Flight *flight, Vec2 drag, Vec3 pivot);

void flight_shift(Flight *flight, Vec3 by_m);

/* Towards a place, which keeps its pixel. */
void flight_zoom(Flight *flight, float notches, Vec3 towards);

/* `way` is to the left, up and forward, each from -1 to 1. It is faster the higher it is. */
void flight_fly(Flight *flight, Vec3 way, float ground_m, float step_s);
