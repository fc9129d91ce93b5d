#include "ui/text.h"

#include "core/utf8.h"
#include "ui/theme.h"

#include <SDL_stdinc.h>

#include <limits.h>
#include <string.h>

#define CAPITAL_HEIGHT 0.711f /* Roboto's, as a share of the size */
#define CAPTION_TRACKING 0.08f
#define LARGEST_PHASED_PX 32
#define ELLIPSIS 0x2026

/* Of a line, or of its box: how much lies to the left of where it is drawn. */
static const float SHARE_BEFORE[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5f, [ALIGN_RIGHT] = 1};

/* Walks along a line. It draws too, if it has an origin. */
typedef struct {
    Canvas *canvas;
    const TextStyle *style;
    const Vec2 *origin; /* the left end of the baseline */
    float width_px;
    unsigned last_index;
    uint32_t last_codepoint; /* 0 at the start */
} Pen;

TextStyle text_caption(float size_px, Align align) {
    TextStyle style = text_coloured(text_label(size_px, align), THEME_TEXT_DIM);
    style.tracking = CAPTION_TRACKING;
    return style;
}

TextStyle text_label(float size_px, Align align) {
    return (TextStyle){
        .font = FONT_LABEL, .size_px = size_px, .colour = THEME_TEXT, .align = align};
}

TextStyle text_display(float size_px, Align align) {
    TextStyle style = text_label(size_px, align);
    style.font = FONT_DISPLAY;
    return style;
}

Vec2 text_anchor(Align align, Rect box) {
    return v2(box.x + SHARE_BEFORE[align] * box.width, rect_centre(box).y);
}

int text_letter_size(const char *text) {
    const char *end = text;
    utf8_next(&end);
    return (int)(end - text);
}

bool text_rub_out(char *text) {
    char *last = text;
    for (char *letter = text; *letter; letter += text_letter_size(letter)) {
        last = letter;
    }
    bool had_any = *last != '\0';
    *last = '\0';
    return had_any;
}

Capitals text_capitals(const char *text) {
    bool is_ascii = true;
    for (const char *letter = text; *letter; letter++) {
        is_ascii &= (unsigned char)*letter <= SCHAR_MAX;
    }
    Capitals capitals;
    SDL_utf8strlcpy(capitals.text, text, sizeof capitals.text);
    if (is_ascii) {
        SDL_strupr(capitals.text);
    }
    return capitals;
}

static float whole_size_px(const TextStyle *style) {
    return greater(roundf(style->size_px), 1);
}

static float capital_height_px(const TextStyle *style) {
    return roundf(whole_size_px(style) * CAPITAL_HEIGHT);
}

static bool is_numeral(uint32_t codepoint) {
    return codepoint >= '0' && codepoint <= '9';
}

static DrawVertex glyph_corner(const Glyph *glyph, Vec2 corner, int across, int down,
                               Colour colour) {
    return (DrawVertex){v2(corner.x + (float)across, corner.y + (float)down),
                        v2((float)(glyph->column + across), (float)(glyph->row + down)), colour};
}

static void draw_glyph(const Pen *pen, unsigned index) {
    int size_px = (int)whole_size_px(pen->style);
    int phases = size_px <= LARGEST_PHASED_PX ? GLYPH_PHASES : 1;
    int steps = (int)lroundf((pen->origin->x + pen->width_px) * (float)phases);
    int phase = int_wrap(steps, phases);
    int pen_x = (steps - phase) / phases;

    GlyphKey key = {pen->style->font, index, size_px, phase};
    Glyph glyph = glyphs_fetch(canvas_glyphs(pen->canvas), key);
    if (glyph.width == 0) {
        return;
    }
    Vec2 corner = v2((float)(pen_x + glyph.left), pen->origin->y - (float)glyph.top);
    Colour colour = pen->style->colour;
    canvas_quad(pen->canvas, glyph_corner(&glyph, corner, 0, 0, colour),
                glyph_corner(&glyph, corner, glyph.width, 0, colour),
                glyph_corner(&glyph, corner, glyph.width, glyph.height, colour),
                glyph_corner(&glyph, corner, 0, glyph.height, colour));
}

static void pen_add(Pen *pen, uint32_t codepoint) {
    const Glyphs *glyphs = canvas_glyphs(pen->canvas);
    Font font = pen->style->font;
    float size_px = whole_size_px(pen->style);
    unsigned index = glyphs_index(glyphs, font, codepoint);

    if (pen->last_codepoint) {
        pen->width_px += pen->style->tracking * size_px;
        if (!is_numeral(codepoint) && !is_numeral(pen->last_codepoint)) {
            pen->width_px += glyphs_kerning(glyphs, font, pen->last_index, index) * size_px;
        }
    }
    if (pen->origin) {
        draw_glyph(pen, index);
    }
    pen->width_px += glyphs_advance(glyphs, font, index) * size_px;
    pen->last_index = index;
    pen->last_codepoint = codepoint;
}

/* Goes as far as `end`, and adds an ellipsis if that is not the end of the text. */
static float pen_write(Pen pen, const char *text, const char *end) {
    while (text < end) {
        pen_add(&pen, utf8_next(&text));
    }
    if (*end) {
        pen_add(&pen, ELLIPSIS);
    }
    return pen.width_px;
}

/* Where the text has to stop to keep to its width. */
static const char *fitting_end(Pen pen, const char *text) {
    float most_px = pen.style->most_width_px;
    if (most_px <= 0) {
        return text + strlen(text);
    }
    const char *cut = text;
    while (*text) {
        pen_add(&pen, utf8_next(&text));
        if (pen.width_px > most_px) {
            return cut;
        }
        Pen shortened = pen;
        pen_add(&shortened, ELLIPSIS);
        if (shortened.width_px <= most_px) {
            cut = text;
        }
    }
    return text;
}

float text_width_px(Canvas *canvas, TextStyle style, const char *text) {
    Pen pen = {.canvas = canvas, .style = &style};
    return pen_write(pen, text, fitting_end(pen, text));
}

const char *text_tail(Canvas *canvas, TextStyle style, float width_px, const char *text) {
    while (*text && text_width_px(canvas, text_within(style, 0), text) > width_px) {
        text += text_letter_size(text);
    }
    return text;
}

float text_draw(Canvas *canvas, TextStyle style, Vec2 at, const char *text) {
    Pen pen = {.canvas = canvas, .style = &style};
    const char *end = fitting_end(pen, text);
    float before_px =
        style.align == ALIGN_LEFT ? 0 : SHARE_BEFORE[style.align] * pen_write(pen, text, end);
    Vec2 origin = v2(roundf(at.x - before_px), floorf(at.y + capital_height_px(&style) / 2 + 0.5f));
    pen.origin = &origin;
    return pen_write(pen, text, end);
}

float text_baseline_drop_px(TextStyle large, TextStyle small) {
    return (capital_height_px(&large) - capital_height_px(&small)) / 2;
}
