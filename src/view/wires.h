/* wires.h: lines, dots and words at places in the world, drawn over a view of it; and the way
 * back, from a pointer to a ray.
 *
 * They go on the canvas, so they keep their width in pixels and nothing hides them. */
#pragma once

#include "render/viewpoint.h"
#include "ui/shapes.h"
#include "ui/text.h"

typedef struct {
    Canvas *canvas; /* may be null if nothing is to be drawn */
    Rect view;
    Viewpoint viewpoint; /* viewpoint_pixel_m sizes a handle with it */
} Wires;

typedef struct {
    Vec3 origin;
    Vec3 direction; /* of length one */
} Ray;

Wires wires_of(Canvas *canvas, const RenderCamera *camera, Rect view);

/* False for a place behind the camera. The pixel may be outside the view. */
bool wires_pixel(const Wires *wires, Vec3 place, Vec2 *out);

/* Through a pixel, with or without perspective. */
Ray wires_ray(const Wires *wires, Vec2 at_px);

/* From a pixel to a line as it is drawn, for picking; infinite if none of the line is in view.
 * `from` and `to` may be one place. */
float wires_distance_px(const Wires *wires, Vec3 from, Vec3 to, Vec2 at_px);

/* Lines are cut off at the view's edges. */
void wire_line(const Wires *wires, Vec3 from, Vec3 to, Stroke stroke);
void wire_loop(const Wires *wires, const Vec3 *corners, int count, Stroke stroke);
void wire_circle(const Wires *wires, Vec3 centre, Vec3 axis, float radius_m, Stroke stroke);
void wire_box(const Wires *wires, Box box, Mat4 transform, Stroke stroke);

/* Its head, at `to`, is in proportion to the stroke. */
void wire_arrow(const Wires *wires, Vec3 from, Vec3 to, Stroke stroke);

/* A flat, convex face, from either side. It is left out if a corner is behind the camera. */
#define WIRE_MOST_CORNERS 64
void wire_face(const Wires *wires, const Vec3 *corners, int count, Colour colour);

/* With a dark rim, so that it shows on anything. */
void wire_dot(const Wires *wires, Vec3 place, float radius_px, Colour colour);

/* On a plate of glass, just above the place. */
void wire_label(const Wires *wires, Vec3 place, TextStyle style, const char *text);
