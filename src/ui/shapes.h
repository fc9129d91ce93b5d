/* shapes.h: flat shapes with smooth edges, in pixels.
 *
 * Level and upright edges of rectangles and panels are moved to whole pixels, and so are crisp.
 * Other edges fade over one pixel. Angles run clockwise from straight up, as on a clock. */
#pragma once

#include "ui/canvas.h"

typedef struct {
    float width_px;
    Colour colour;
} Stroke;

void shape_rect(Canvas *canvas, Rect rect, Colour colour);
void shape_gradient(Canvas *canvas, Rect rect, Colour left, Colour right);

/* Fills `rect` with as much of the photo as keeps its shape. Its pixels must last until
 * the frame has been drawn. One that is not there draws nothing. */
void shape_photo(Canvas *canvas, Rect rect, const Photo *photo);

/* Like shape_gradient, but downwards. */
void shape_fall(Canvas *canvas, Rect rect, Colour top, Colour bottom);

/* `rect` with its sides leaning by THEME_SLANT about its middle height. */
void shape_panel(Canvas *canvas, Rect rect, Colour colour);

/* Convex, with its corners in clockwise order. */
void shape_polygon(Canvas *canvas, const Vec2 *corners, int count, Colour colour);

/* A triangle that points that way. */
void shape_arrow(Canvas *canvas, Vec2 centre, float radius_px, float angle_rad, Colour colour);

/* Five points, with faint seams between them. `waist_px` is the radius at which they meet. */
void shape_star(Canvas *canvas, Vec2 centre, float radius_px, float waist_px, Colour colour);

void shape_disc(Canvas *canvas, Vec2 centre, float radius_px, Colour colour);

void shape_line(Canvas *canvas, Vec2 from, Vec2 to, Stroke stroke);
void shape_polyline(Canvas *canvas, const Vec2 *points, int count, bool closed, Stroke stroke);

/* The stroke is centred on the radius. */
void shape_arc(Canvas *canvas, Vec2 centre, float radius_px, float from_rad, float to_rad,
               Stroke stroke);

static inline Vec2 shape_polar(Vec2 centre, float radius_px, float angle_rad) {
    return v2(centre.x + radius_px * sinf(angle_rad), centre.y - radius_px * cosf(angle_rad));
}
