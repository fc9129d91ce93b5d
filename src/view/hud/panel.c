#include "view/hud/panel.h"

#define SMALLEST_CAPTION_PX 8

void panel_caption(const Hud *hud, Vec2 at, Align align, const char *text) {
    float size_px = HUD_CAPTION_SIZE * hud->unit_px;
    if (size_px >= SMALLEST_CAPTION_PX) {
        text_draw(hud->canvas, text_caption(size_px, align), at, text);
    }
}

Rect panel_under(const Hud *hud, Rect above, float height) {
    Rect row = above;
    row.y = roundf(rect_bottom(above)) + greater(roundf(HUD_GAP * hud->unit_px / 2), 1);
    row.height = greater(roundf(height * hud->unit_px), 1);
    row.x -= (rect_centre(row).y - rect_centre(above).y) * THEME_SLANT;
    return row;
}

Rect panel_join(Rect a, Rect b) {
    Vec2 low = v2(lesser(a.x, b.x), lesser(a.y, b.y));
    return (Rect){low.x, low.y, greater(rect_right(a), rect_right(b)) - low.x,
                  greater(rect_bottom(a), rect_bottom(b)) - low.y};
}
