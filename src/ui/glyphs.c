#include "ui/glyphs.h"

#include "core/hash.h"
#include "core/utf8.h"
#include "ui/kerning.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

#include <string.h>

#define ATLAS_SIZE 2048
#define SOLID_SIZE 2
#define GUTTER 1 /* keeps bilinear sampling off the neighbours */
#define SHELF_STEP 8
#define MOST_SHELVES (ATLAS_SIZE / SHELF_STEP)
#define SLOT_COUNT 8192
#define MOST_GLYPHS (SLOT_COUNT * 3 / 4)
#define CROWDED_SHARE 0.75f
#define FREETYPE_PIXEL 64

/* Nearly all text is of the first characters and glyphs of a font, which are looked up only once.
 */
#define COMMON_COUNT 128

static const char *const FONT_FILES[FONT_COUNT] = {
    [FONT_LABEL] = "RobotoCondensed-Medium.ttf",
    [FONT_DISPLAY] = "RobotoCondensed-BoldItalic.ttf",
};

typedef struct {
    GlyphKey key; /* a size of 0 marks a free slot */
    Glyph glyph;
} Slot;

/* A strip across the atlas, filled from the left with glyphs of about one height. */
typedef struct {
    int row;
    int height;
    int used;
} Shelf;

typedef struct {
    unsigned indices[COMMON_COUNT]; /* by character; the others are by glyph */
    float advances[COMMON_COUNT];
    float kernings[COMMON_COUNT][COMMON_COUNT];
} CommonGlyphs;

struct Glyphs {
    FT_Library library;
    FT_Face faces[FONT_COUNT];
    Kerning kerning[FONT_COUNT];
    CommonGlyphs common[FONT_COUNT];
    Slot slots[SLOT_COUNT];
    int glyph_count;
    Shelf shelves[MOST_SHELVES];
    int shelf_count;
    int free_row;
    bool overflowed;
    uint32_t revision;
    uint8_t atlas[ATLAS_SIZE][ATLAS_SIZE];
};

static void note_change(Glyphs *glyphs) {
    glyphs->revision = glyphs->revision % UINT32_MAX + 1;
}

static void empty_atlas(Glyphs *glyphs) {
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    memset(glyphs->atlas, 0, sizeof glyphs->atlas);
    for (int row = 0; row < SOLID_SIZE; row++) {
        memset(glyphs->atlas[row], UINT8_MAX, SOLID_SIZE);
    }
    glyphs->glyph_count = 0;
    glyphs->shelf_count = 0;
    glyphs->free_row = SOLID_SIZE + GUTTER;
    glyphs->overflowed = false;
    note_change(glyphs);
}

static Kerning load_kerning(Arena *arena, FT_Face face) {
    FT_ULong size = 0;
    if (FT_Load_Sfnt_Table(face, TTAG_GPOS, 0, NULL, &size) != 0) {
        return (Kerning){0};
    }
    Bytes table = {ARENA_ARRAY(arena, uint8_t, size + 1), size};
    FT_Load_Sfnt_Table(face, TTAG_GPOS, 0, table.data, &size);
    return kerning_of(table);
}

static unsigned look_up_index(FT_Face face, uint32_t codepoint) {
    unsigned index = FT_Get_Char_Index(face, codepoint);
    return index ? index : FT_Get_Char_Index(face, UTF8_REPLACEMENT);
}

static float look_up_advance(FT_Face face, unsigned index) {
    FT_Fixed advance = 0;
    FT_Get_Advance(face, index, FT_LOAD_NO_SCALE, &advance);
    return (float)advance / (float)face->units_per_EM;
}

static float look_up_kerning(const Glyphs *glyphs, Font font, unsigned left, unsigned right) {
    int adjustment = kerning_between(&glyphs->kerning[font], left, right);
    return (float)adjustment / (float)glyphs->faces[font]->units_per_EM;
}

static void look_up_common_glyphs(Glyphs *glyphs, Font font) {
    CommonGlyphs *common = &glyphs->common[font];
    for (unsigned i = 0; i < COMMON_COUNT; i++) {
        common->indices[i] = look_up_index(glyphs->faces[font], i);
        common->advances[i] = look_up_advance(glyphs->faces[font], i);
        for (unsigned right = 0; right < COMMON_COUNT; right++) {
            common->kernings[i][right] = look_up_kerning(glyphs, font, i, right);
        }
    }
}

static bool load_font(Arena *arena, Glyphs *glyphs, const char *folder, Font font, Error *error) {
    const char *path = arena_printf(arena, "%s/%s", folder, FONT_FILES[font]);
    Bytes file;
    if (!file_read(arena, path, &file, error)) {
        return false;
    }
    FT_Face *face = &glyphs->faces[font];
    if (FT_New_Memory_Face(glyphs->library, file.data, (FT_Long)file.size, 0, face) != 0 ||
        !FT_IS_SCALABLE(*face)) {
        return fail(error, "%s: not a TrueType font; install the game again", path);
    }
    glyphs->kerning[font] = load_kerning(arena, *face);
    look_up_common_glyphs(glyphs, font);
    return true;
}

bool glyphs_create(Arena *arena, const char *font_folder, Glyphs **out, Error *error) {
    Glyphs *glyphs = ARENA_NEW(arena, Glyphs);
    if (FT_Init_FreeType(&glyphs->library) != 0) {
        return fail(error, "FreeType could not start");
    }
    for (Font font = 0; font < FONT_COUNT; font++) {
        if (!load_font(arena, glyphs, font_folder, font, error)) {
            glyphs_destroy(glyphs);
            return false;
        }
    }
    empty_atlas(glyphs);
    *out = glyphs;
    return true;
}

void glyphs_destroy(Glyphs *glyphs) {
    FT_Done_FreeType(glyphs->library);
}

void glyphs_begin_frame(Glyphs *glyphs) {
    if (glyphs->overflowed || (float)glyphs->free_row > CROWDED_SHARE * ATLAS_SIZE) {
        empty_atlas(glyphs);
    }
}

unsigned glyphs_index(const Glyphs *glyphs, Font font, uint32_t codepoint) {
    return codepoint < COMMON_COUNT ? glyphs->common[font].indices[codepoint]
                                    : look_up_index(glyphs->faces[font], codepoint);
}

float glyphs_advance(const Glyphs *glyphs, Font font, unsigned index) {
    return index < COMMON_COUNT ? glyphs->common[font].advances[index]
                                : look_up_advance(glyphs->faces[font], index);
}

float glyphs_kerning(const Glyphs *glyphs, Font font, unsigned left, unsigned right) {
    bool is_common = left < COMMON_COUNT && right < COMMON_COUNT;
    return is_common ? glyphs->common[font].kernings[left][right]
                     : look_up_kerning(glyphs, font, left, right);
}

/* Null if the atlas has no room. */
static Shelf *find_shelf(Glyphs *glyphs, int width, int height) {
    int shelf_height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    for (int i = 0; i < glyphs->shelf_count; i++) {
        Shelf *shelf = &glyphs->shelves[i];
        bool suits = shelf->height >= shelf_height && shelf->height < 2 * shelf_height;
        if (suits && shelf->used + width <= ATLAS_SIZE) {
            return shelf;
        }
    }
    if (width > ATLAS_SIZE || glyphs->free_row + shelf_height > ATLAS_SIZE) {
        return NULL;
    }
    Shelf *shelf = &glyphs->shelves[glyphs->shelf_count++];
    *shelf = (Shelf){.row = glyphs->free_row, .height = shelf_height};
    glyphs->free_row += shelf_height;
    return shelf;
}

/* Null for a glyph with no ink. Light hinting sharpens level edges and leaves widths alone. */
static FT_GlyphSlot rasterise(Glyphs *glyphs, GlyphKey key) {
    FT_Face face = glyphs->faces[key.font];
    if (key.size_px > ATLAS_SIZE || FT_Set_Pixel_Sizes(face, 0, (FT_UInt)key.size_px) != 0 ||
        FT_Load_Glyph(face, key.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
        return NULL;
    }
    FT_Outline_Translate(&face->glyph->outline, key.phase * FREETYPE_PIXEL / GLYPH_PHASES, 0);
    bool drawn = FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) == 0;
    return drawn && face->glyph->bitmap.width > 0 ? face->glyph : NULL;
}

static Glyph add_to_atlas(Glyphs *glyphs, GlyphKey key) {
    FT_GlyphSlot drawn = rasterise(glyphs, key);
    if (!drawn) {
        return (Glyph){0};
    }
    const FT_Bitmap *bitmap = &drawn->bitmap;
    int width = (int)bitmap->width;
    int height = (int)bitmap->rows;
    Shelf *shelf = find_shelf(glyphs, width + GUTTER, height + GUTTER);
    if (!shelf) {
        glyphs->overflowed = true;
        return (Glyph){0};
    }

    Glyph glyph = {shelf->used, shelf->row, width, height, drawn->bitmap_left, drawn->bitmap_top};
    for (int row = 0; row < height; row++) {
        memcpy(&glyphs->atlas[glyph.row + row][glyph.column],
               bitmap->buffer + (ptrdiff_t)row * bitmap->pitch, (size_t)width);
    }
    shelf->used += width + GUTTER;
    note_change(glyphs);
    return glyph;
}

Glyph glyphs_fetch(Glyphs *glyphs, GlyphKey key) {
    size_t index = hash_bytes(HASH_START, &key, sizeof key) % SLOT_COUNT;
    for (; glyphs->slots[index].key.size_px != 0; index = (index + 1) % SLOT_COUNT) {
        if (memcmp(&glyphs->slots[index].key, &key, sizeof key) == 0) {
            return glyphs->slots[index].glyph;
        }
    }
    if (glyphs->glyph_count == MOST_GLYPHS) {
        glyphs->overflowed = true;
        return (Glyph){0};
    }
    glyphs->glyph_count++;
    glyphs->slots[index] = (Slot){key, add_to_atlas(glyphs, key)};
    return glyphs->slots[index].glyph;
}

DrawList glyphs_atlas(const Glyphs *glyphs) {
    return (DrawList){.atlas = (const uint8_t *)glyphs->atlas,
                      .atlas_size = ATLAS_SIZE,
                      .atlas_revision = glyphs->revision};
}
