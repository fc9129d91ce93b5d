/* glyphs.h: the fonts, and the atlas in which their glyphs are kept once drawn.
 *
 * A glyph never moves during a frame. An atlas that is filling up is emptied between frames; if one
 * frame fills it, that frame goes without the glyphs that did not fit. */
#pragma once

#include "core/arena.h"
#include "core/draw_list.h"

/* Small text is placed to a fraction of a pixel, which keeps its spacing even. */
#define GLYPH_PHASES 3

/* A texel that is fully covered, for shapes. */
#define GLYPHS_SOLID_TEXEL v2(1, 1)

typedef struct Glyphs Glyphs;

typedef enum {
    FONT_LABEL,   /* upright, of medium weight */
    FONT_DISPLAY, /* bold and slanted */
    FONT_COUNT
} Font;

typedef struct {
    Font font;
    unsigned index; /* from glyphs_index */
    int size_px;
    int phase; /* how many GLYPH_PHASES of a pixel it is shifted right */
} GlyphKey;

typedef struct {
    int column; /* in the atlas */
    int row;
    int width; /* 0 if there is nothing to draw */
    int height;
    int left; /* from the pen on the baseline to its top left corner; `top` is upwards */
    int top;
} Glyph;

bool glyphs_create(Arena *arena, const char *font_folder, Glyphs **out, Error *error);
void glyphs_destroy(Glyphs *glyphs);

void glyphs_begin_frame(Glyphs *glyphs);

/* A character that the font lacks is shown as U+FFFD. */
unsigned glyphs_index(const Glyphs *glyphs, Font font, uint32_t codepoint);

/* These two are shares of the text's size. */
float glyphs_advance(const Glyphs *glyphs, Font font, unsigned index);
float glyphs_kerning(const Glyphs *glyphs, Font font, unsigned left, unsigned right);

/* Draws the glyph into the atlas if it is not yet there. */
Glyph glyphs_fetch(Glyphs *glyphs, GlyphKey key);

/* A list with the atlas and no vertices. */
DrawList glyphs_atlas(const Glyphs *glyphs);
