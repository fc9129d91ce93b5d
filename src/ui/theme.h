/* theme.h: the interface's colours: off-white on near-black glass, with one orange accent. */
#pragma once

#include "core/draw_list.h"

#define THEME_TEXT ((Colour){245, 241, 232, 255})
#define THEME_TEXT_DIM ((Colour){178, 176, 172, 255})
#define THEME_INK ((Colour){13, 14, 18, 255})     /* solid glass, and text on a bright panel */
#define THEME_GLASS ((Colour){13, 14, 18, 212})   /* keeps text readable over sand and sky */
#define THEME_SHEEN ((Colour){245, 241, 232, 16}) /* lifts a row off the glass */
#define THEME_RULE ((Colour){245, 241, 232, 56})
#define THEME_ACCENT ((Colour){255, 122, 24, 255})
#define THEME_DANGER ((Colour){226, 38, 44, 255})

/* How far a slanted edge leans right for each pixel of height. It matches the italic font. */
#define THEME_SLANT 0.21f

/* How things arrive: quickly, and then slowing. `share` is of the time, and is clamped. */
static inline float theme_eased(float share) {
    float left = 1 - saturate(share);
    return 1 - left * left * left;
}

/* `opacity` is from 0 to 1. */
static inline Colour colour_faded(Colour colour, float opacity) {
    colour.a = (uint8_t)lroundf((float)colour.a * saturate(opacity));
    return colour;
}

static inline Colour colour_mixed(Colour from, Colour to, float share) {
    return (Colour){
        (uint8_t)lroundf(lerp(from.r, to.r, share)), (uint8_t)lroundf(lerp(from.g, to.g, share)),
        (uint8_t)lroundf(lerp(from.b, to.b, share)), (uint8_t)lroundf(lerp(from.a, to.a, share))};
}
