/* canvas.h: gathers a frame's text (text.h) and shapes (shapes.h) into a DrawList.
 *
 * Each frame: canvas_begin, draw back to front, then hand canvas_list to the renderer. All memory
 * is taken at creation; triangles beyond its room are left out. */
#pragma once

#include "core/arena.h"
#include "core/draw_list.h"
#include "ui/rect.h"

typedef struct Canvas Canvas;
typedef struct Glyphs Glyphs;

/* Fails if the fonts cannot be read. Destroy the canvas before its arena is freed. */
bool canvas_create(Arena *arena, Canvas **out, Error *error);
void canvas_destroy(Canvas *canvas);

/* Empties the list. */
void canvas_begin(Canvas *canvas);

/* What was drawn since canvas_begin. It is good until the canvas is next used. */
DrawList canvas_list(const Canvas *canvas);

/* Multiplies the alpha of whatever is drawn next. canvas_begin sets it to 1. */
void canvas_set_opacity(Canvas *canvas, float opacity);

/* What text and shapes are made from. A quad's corners go round its edge. */
void canvas_triangle(Canvas *canvas, DrawVertex a, DrawVertex b, DrawVertex c);
void canvas_quad(Canvas *canvas, DrawVertex a, DrawVertex b, DrawVertex c, DrawVertex d);
void canvas_photo_quad(Canvas *canvas, const Photo *photo, const DrawVertex corners[4]);
Glyphs *canvas_glyphs(Canvas *canvas);
