#include "view/race_numbers.h"

#include "core/folders.h"
#include "ui/glyphs.h"

#include <assert.h>

#define DIGITS 10
#define CELL_WIDTH 128
#define CELL_HEIGHT 192
#define TEXT_SIZE_PX 216 /* a digit is about 0.73 of this high, and up to 0.52 wide */

static void copy_to_cell(const DrawList *atlas, Glyph glyph, int cell, Image *strip) {
    assert(glyph.width <= CELL_WIDTH && glyph.height <= CELL_HEIGHT);
    int left = cell * CELL_WIDTH + (CELL_WIDTH - glyph.width) / 2;
    int top = (CELL_HEIGHT - glyph.height) / 2;
    for (int y = 0; y < glyph.height; y++) {
        const uint8_t *from = &atlas->atlas[(glyph.row + y) * atlas->atlas_size + glyph.column];
        uint8_t *to = &strip->pixels[(size_t)((top + y) * strip->width + left) * 4];
        for (int x = 0; x < glyph.width; x++) {
            to[x * 4 + 3] = from[x];
        }
    }
}

bool race_numbers_draw(Arena *arena, Image *out, Error *error) {
    Arena scratch = {0};
    Glyphs *glyphs;
    bool opened = glyphs_create(&scratch, folder_of_fonts(), &glyphs, error);
    if (opened) {
        *out = (Image){arena_alloc(arena, (size_t)DIGITS * CELL_WIDTH * CELL_HEIGHT, 4),
                       DIGITS * CELL_WIDTH, CELL_HEIGHT};
        for (int digit = 0; digit < DIGITS; digit++) {
            unsigned index = glyphs_index(glyphs, FONT_DISPLAY, (uint32_t)('0' + digit));
            Glyph glyph = glyphs_fetch(glyphs, (GlyphKey){FONT_DISPLAY, index, TEXT_SIZE_PX, 0});
            DrawList atlas = glyphs_atlas(glyphs);
            copy_to_cell(&atlas, glyph, digit, out);
        }
        glyphs_destroy(glyphs);
    }
    arena_free(&scratch);
    return opened;
}
