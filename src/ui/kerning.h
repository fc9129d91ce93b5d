/* kerning.h: the spacing of pairs of glyphs, from a font's OpenType GPOS table.
 *
 * FreeType reads only the older `kern` table, which Roboto does not have. */
#pragma once

#include "core/file.h"

#define KERNING_MOST_SUBTABLES 32

/* A zeroed Kerning adjusts nothing. */
typedef struct {
    Bytes table;
    size_t subtables[KERNING_MOST_SUBTABLES]; /* where each set of pair adjustments starts */
    int subtable_count;
} Kerning;

/* `gpos` must outlive the result. A damaged table is never read beyond its end. */
Kerning kerning_of(Bytes gpos);

/* What to add to the left glyph's advance, in the font's units. */
int kerning_between(const Kerning *kerning, unsigned left_glyph, unsigned right_glyph);
