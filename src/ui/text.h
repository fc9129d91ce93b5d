/* text.h: a line of UTF-8 text, kerned and drawn at its true pixel size.
 *
 * All numerals have one width and are never kerned, so a running clock does not shiver. Broken
 * UTF-8 is shown as U+FFFD. */
#pragma once

#include "ui/canvas.h"
#include "ui/glyphs.h"

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

typedef struct {
    Font font;
    float size_px; /* rounded to whole pixels; each size takes its own room in the atlas */
    Colour colour;
    Align align;
    float tracking;      /* extra space between letters, as a share of the size */
    float most_width_px; /* longer text is cut short with an ellipsis; 0 is no limit */
} TextStyle;

/* Small, dim and spaced out, for capitals that name a value. */
TextStyle text_caption(float size_px, Align align);

/* Off-white, in each of the fonts. */
TextStyle text_label(float size_px, Align align);
TextStyle text_display(float size_px, Align align);

static inline TextStyle text_coloured(TextStyle style, Colour colour) {
    style.colour = colour;
    return style;
}

/* Whether a byte of UTF-8 is one of those after a letter's first. */
static inline bool text_continues_letter(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* `at.y` is half way up the capitals. Returns the width. */
float text_draw(Canvas *canvas, TextStyle style, Vec2 at, const char *text);

float text_width_px(Canvas *canvas, TextStyle style, const char *text);

/* How much lower to draw `small` text for it to share a baseline with `large`. */
float text_baseline_drop_px(TextStyle large, TextStyle small);
