/* text.h: a line of UTF-8 text, kerned and drawn at its true pixel size.
 *
 * All numerals have one width and are never kerned, so a running clock does not shiver. Broken
 * UTF-8 is shown as U+FFFD. */
#pragma once

#include "core/field.h"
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

static inline TextStyle text_within(TextStyle style, float most_width_px) {
    style.most_width_px = most_width_px;
    return style;
}

/* Where to draw a line for it to lie across `box`, and half way down it. */
Vec2 text_anchor(Align align, Rect box);

/* The bytes of its first letter, which must not be its end. */
int text_letter_size(const char *text);

/* Takes off the last letter. Gives false if there was none. */
bool text_rub_out(char *text);

typedef struct {
    char text[FIELD_TEXT_SIZE];
} Capitals;

/* Only ASCII can be changed, so any other text is left whole as it is. */
Capitals text_capitals(const char *text);

/* `at.y` is half way up the capitals. Returns the width. */
float text_draw(Canvas *canvas, TextStyle style, Vec2 at, const char *text);

float text_width_px(Canvas *canvas, TextStyle style, const char *text);

/* As much of its end as fits, for a field that is being written in. */
const char *text_tail(Canvas *canvas, TextStyle style, float width_px, const char *text);

/* How much lower to draw `small` text for it to share a baseline with `large`. */
float text_baseline_drop_px(TextStyle large, TextStyle small);
