/* ribbons.h: signs that lie on the ground as strips, such as the racing line.
 *
 * They are laid over the finished picture, so their colours are the same by day and by night and
 * leave no trail in its history. Whatever stands in front of them still hides them. */
#pragma once

#include "render/renderer.h"

#define RIBBONS_MOST_VERTICES 4096

typedef enum {
    RIBBON_PLAIN,
    RIBBON_CHEVRONS /* one to each pitch, pointing the way that the points run */
} RibbonPattern;

typedef struct {
    Vec3 centre; /* on the ground */
    Vec3 to_left_edge_m;
    float pitches; /* how far along the pattern it is */
    Colour colour;
} RibbonPoint;

typedef struct {
    Vec3 position;
    Vec3 pattern; /* -1 to 1 across; pitches along; the RibbonPattern */
    Vec4 colour;
} RibbonVertex;

/* One triangle strip. Zero its count to empty it. */
typedef struct {
    RibbonVertex vertices[RIBBONS_MOST_VERTICES];
    int count;
} Ribbons;

/* A ribbon that there is no room for is left out. */
void ribbons_add(Ribbons *ribbons, RibbonPattern pattern, const RibbonPoint *points, int count);

/* For the views that are drawn from now on. The world keeps the address, which may be null. */
void world_show_ribbons(RenderWorld *world, const Ribbons *ribbons);
