/* strokes.h: the editor's brush strokes, which sculpt and paint the land (docs/editor.md).
 *
 * They are kept as paths and not as images, so they hold for any grid, and show in a diff. */
#pragma once

#include "content/terrain.h"

typedef enum {
    BRUSH_RAISE,
    BRUSH_SMOOTH,
    BRUSH_LEVEL,
    BRUSH_PAINT
} Brush;

/* In the order of the enum, and ending with a null. */
extern const char *const BRUSH_NAMES[];

typedef struct {
    Brush brush;
    float radius_m;
    float height_m; /* that it raises the land by, or levels it to */
    float strength; /* from 0 to 1 */
    int layer;      /* that it paints */
    int point_count;
    const Vec2 *points; /* x and z */
} LandStroke;

typedef struct {
    const LandStroke *all; /* later ones work on what earlier ones left */
    int count;
} LandStrokes;

/* How much of a stroke a place gets, from 0 to 1. A stroke that crosses itself counts once. */
float land_stroke_share(const LandStroke *stroke, Vec2 at);

/* All but paint, before the road is carved. */
void land_strokes_sculpt(HeightField *land, LandStrokes strokes);

/* Over the mixes that the layers' rules gave. */
void land_strokes_paint(Terrain *terrain, LandStrokes strokes);

/* Continues a hash. */
uint64_t land_strokes_hash(LandStrokes strokes, uint64_t hash);
