/* course.h: what a map shows on its land: the road, what is in its way, the line, and marks along
 * them. */
#pragma once

#include "view/map/plan.h"

#define MAP_OBSTACLE_COLOUR ((Colour){176, 138, 112, 255})

void course_paint(const MapSheet *sheet);

/* These are for the legend too. */
Colour course_surface_colour(const SurfaceDef *surface);
void course_draw_braking_tick(Canvas *canvas, Vec2 from, Vec2 to);
void course_draw_jump_mark(Canvas *canvas, Vec2 centre, float angle_rad);
