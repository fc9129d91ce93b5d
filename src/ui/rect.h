/* rect.h: upright rectangles, in pixels from the top left corner of the window. */
#pragma once

#include "core/maths.h"

typedef struct {
    float x;
    float y;
    float width;
    float height;
} Rect;

static inline float rect_right(Rect rect) {
    return rect.x + rect.width;
}

static inline float rect_bottom(Rect rect) {
    return rect.y + rect.height;
}

static inline Vec2 rect_centre(Rect rect) {
    return v2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static inline bool rect_holds(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

static inline Rect rect_around(Vec2 centre, float width, float height) {
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Rect rect_inset(Rect rect, float margin) {
    return rect_around(rect_centre(rect), rect.width - 2 * margin, rect.height - 2 * margin);
}

/* Pixels to a unit, for a design of this size in units to be as large as `rect` allows. */
static inline float rect_fit_scale(Rect rect, float width, float height) {
    return lesser(rect.width / width, rect.height / height);
}
