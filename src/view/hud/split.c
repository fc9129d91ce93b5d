#include "view/hud/split.h"

#include "ui/shapes.h"
#include "ui/theme.h"

#include <assert.h>

#define DIVIDER_SHARE 0.002f /* of the window's height, on each side of the join */

Split split_layout(int width, int height, int players) {
    assert(players >= 0 && players <= MAX_PLAYERS);
    Split split = {.window = {0, 0, (float)width, (float)height},
                   .view_count = int_max(players, 1)};
    int columns = players > 2 ? 2 : 1;
    int rows = players > 1 ? 2 : 1;
    for (int i = 0; i < columns * rows; i++) {
        int left = i % columns * width / columns;
        int right = (i % columns + 1) * width / columns;
        int top = i / columns * height / rows;
        int bottom = (i / columns + 1) * height / rows;
        Rect *cell = i < split.view_count ? &split.views[i] : &split.spare;
        *cell = (Rect){(float)left, (float)top, (float)(right - left), (float)(bottom - top)};
    }
    return split;
}

void split_draw_dividers(Canvas *canvas, const Split *split) {
    Rect window = split->window;
    Rect first = split->views[0];
    float half = greater(roundf(window.height * DIVIDER_SHARE), 1);
    if (first.height < window.height) {
        shape_rect(canvas, (Rect){0, first.height - half, window.width, 2 * half}, THEME_INK);
    }
    if (first.width < window.width) {
        shape_rect(canvas, (Rect){first.width - half, 0, 2 * half, window.height}, THEME_INK);
    }
}
