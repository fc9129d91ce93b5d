#include "view/map/painter.h"

/* Corners are snapped to this many steps a pixel. Whole numbers then decide exactly which of two
 * triangles has a pixel on their shared edge, so that none is blended twice. */
#define SUBPIXELS 256

typedef struct {
    int64_t x;
    int64_t y;
} Snapped;

static Snapped snap(Vec2 point) {
    return (Snapped){llroundf(point.x * SUBPIXELS), llroundf(point.y * SUBPIXELS)};
}

/* Twice the triangle's area, positive if it runs clockwise in the picture. */
static int64_t turn(Snapped from, Snapped to, Snapped point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static bool is_inside(Snapped from, Snapped to, int64_t area) {
    return area > 0 || (area == 0 && (to.y < from.y || (to.y == from.y && to.x > from.x)));
}

static float atlas_texel(const DrawList *list, int x, int y) {
    int last = list->atlas_size - 1;
    return list->atlas[int_clamp(y, 0, last) * list->atlas_size + int_clamp(x, 0, last)];
}

static float coverage_at(const DrawList *list, Vec2 texel) {
    Vec2 low = v2(floorf(texel.x - 0.5f), floorf(texel.y - 0.5f));
    Vec2 share = v2(texel.x - 0.5f - low.x, texel.y - 0.5f - low.y);
    int x = (int)low.x;
    int y = (int)low.y;
    float upper = lerp(atlas_texel(list, x, y), atlas_texel(list, x + 1, y), share.x);
    float lower = lerp(atlas_texel(list, x, y + 1), atlas_texel(list, x + 1, y + 1), share.x);
    return lerp(upper, lower, share.y) / UINT8_MAX;
}

static void blend(const DrawList *list, const DrawVertex corners[3], const float weights[3],
                  uint8_t *pixel) {
    Vec4 colour = {0};
    Vec2 texel = {0};
    for (int i = 0; i < 3; i++) {
        Colour own = corners[i].colour;
        colour = glms_vec4_muladds(v4(own.r, own.g, own.b, own.a), weights[i], colour);
        texel = glms_vec2_muladds(corners[i].texel, weights[i], texel);
    }
    float opacity = saturate(colour.w / UINT8_MAX * coverage_at(list, texel));
    for (int i = 0; i < IMAGE_ALPHA; i++) {
        pixel[i] = unit_to_byte(lerp(pixel[i], colour.raw[i], opacity) / UINT8_MAX);
    }
}

static void paint_triangle(const DrawList *list, const DrawVertex *given, Image *image) {
    int64_t area = turn(snap(given[0].position), snap(given[1].position), snap(given[2].position));
    DrawVertex corners[3] = {given[0], given[area > 0 ? 1 : 2], given[area > 0 ? 2 : 1]};
    Snapped at[3];
    Box bounds = box_empty();
    for (int i = 0; i < 3; i++) {
        at[i] = snap(corners[i].position);
        bounds = box_grow(bounds, v3(corners[i].position.x, corners[i].position.y, 0));
    }
    int right = int_min((int)bounds.high.x, image->width - 1);
    int bottom = int_min((int)bounds.high.y, image->height - 1);
    for (int y = int_max((int)bounds.low.y, 0); area != 0 && y <= bottom; y++) {
        for (int x = int_max((int)bounds.low.x, 0); x <= right; x++) {
            Snapped middle = {x * SUBPIXELS + SUBPIXELS / 2, y * SUBPIXELS + SUBPIXELS / 2};
            float weights[3];
            bool inside = true;
            for (int i = 0; i < 3; i++) {
                int64_t part = turn(at[(i + 1) % 3], at[(i + 2) % 3], middle);
                inside = inside && is_inside(at[(i + 1) % 3], at[(i + 2) % 3], part);
                weights[i] = (float)part / fabsf((float)area);
            }
            if (inside) {
                blend(list, corners, weights, image_texel(image, x, y));
            }
        }
    }
}

void painter_flush(Canvas *canvas, Image *image) {
    DrawList list = canvas_list(canvas);
    for (int i = 0; i < list.vertex_count; i += 3) {
        paint_triangle(&list, &list.vertices[i], image);
    }
    canvas_begin(canvas);
}
