/* draw_list.h: flat triangles to lay over a picture. ui/ fills the list and render/ draws it. */
#pragma once

#include "core/maths.h"

#include <stdint.h>

/* sRGB, with straight alpha. */
typedef struct {
    uint8_t r, g, b, a;
} Colour;

typedef struct {
    Vec2 position; /* pixels from the top left corner of the window */
    Vec2 texel;    /* in the atlas, from the corner of its first row; sampled bilinearly */
    Colour colour; /* its alpha is multiplied by the atlas' coverage */
} DrawVertex;

#define DRAW_MOST_PHOTOS 16

/* A small colour picture, such as a track's preview. */
typedef struct {
    const uint8_t *pixels; /* RGBA in sRGB, from the top row; null for one that is not there */
    int width;
    int height;
    uint64_t id; /* not 0; two with the same id have the same pixels */
} Photo;

/* Vertices whose texels are a picture's, and not the atlas'. */
typedef struct {
    Photo photo;
    int first_vertex;
    int vertex_count;
} DrawPhoto;

typedef struct {
    const DrawVertex *vertices; /* three to a triangle, of either winding, back to front */
    int vertex_count;
    const uint8_t *atlas; /* square, one byte of coverage a texel */
    int atlas_size;
    uint32_t atlas_revision; /* changes whenever the atlas does, and is never 0 */
    const DrawPhoto *photos; /* in the order of their vertices */
    int photo_count;
} DrawList;
