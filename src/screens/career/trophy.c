#include "screens/career/trophy.h"

#include "ui/shapes.h"
#include "ui/theme.h"

#define MOST_RINGS 10

/* A turned part is shaded as bands, each narrower and brighter than the last, that close in on a
 * line to the left of its middle. */
#define PIXELS_PER_BAND 9.0f
#define LEAST_BANDS 3
#define MOST_BANDS 20
#define GLINT_ACROSS (-0.42f)
#define GLINT_FROM 0.6f /* of the way through the bands */

typedef struct {
    Colour dark;
    Colour middle;
    Colour bright;
} Metal;

static const Metal METALS[MEDAL_COUNT] = {
    [MEDAL_NONE] = {{62, 64, 70, 255}, {98, 101, 108, 255}, {132, 135, 142, 255}},
    [MEDAL_BRONZE] = {{92, 44, 22, 255}, {205, 122, 66, 255}, {255, 208, 166, 255}},
    [MEDAL_SILVER] = {{84, 92, 106, 255}, {196, 204, 216, 255}, {255, 255, 255, 255}},
    [MEDAL_GOLD] = {{128, 74, 8, 255}, {246, 188, 48, 255}, {255, 246, 196, 255}},
};

static const Metal PLINTH = {{20, 20, 25, 255}, {44, 44, 52, 255}, {76, 76, 86, 255}};

/* A convex outline, as radii (x) at heights (y) from the top down, in shares of the whole height.
 */
typedef struct {
    int count;
    Vec2 rings[MOST_RINGS];
    bool is_plinth;
} Part;

/* From back to front. */
static const Part PARTS[] = {
    {2, {{{0.045f, 0.48f}}, {{0.03f, 0.27f}}}, false},
    {2, {{{0.03f, 0.3f}}, {{0.075f, 0.215f}}}, false},
    {3, {{{0.06f, 0.23f}}, {{0.135f, 0.195f}}, {{0.165f, 0.155f}}}, false},
    {4, {{{0.04f, 0.41f}}, {{0.07f, 0.39f}}, {{0.07f, 0.37f}}, {{0.035f, 0.35f}}}, false},
    {2, {{{0.195f, 0.16f}}, {{0.21f, 0.03f}}}, true},
    {2, {{{0.24f, 0.035f}}, {{0.24f, 0}}}, true},
    {2, {{{0.11f, 0.125f}}, {{0.11f, 0.07f}}}, false},
    {9,
     {{{0.275f, 0.97f}},
      {{0.272f, 0.86f}},
      {{0.26f, 0.76f}},
      {{0.238f, 0.67f}},
      {{0.208f, 0.6f}},
      {{0.172f, 0.545f}},
      {{0.13f, 0.5f}},
      {{0.085f, 0.468f}},
      {{0.04f, 0.45f}}},
     false},
    {4, {{{0.295f, 1}}, {{0.305f, 0.99f}}, {{0.305f, 0.97f}}, {{0.28f, 0.95f}}}, false},
};

/* The right one. */
static const Vec2 HANDLE[] = {
    {{0.25f, 0.875f}},  {{0.32f, 0.915f}},  {{0.375f, 0.922f}}, {{0.42f, 0.9f}},
    {{0.445f, 0.855f}}, {{0.442f, 0.795f}}, {{0.412f, 0.73f}},  {{0.355f, 0.668f}},
    {{0.275f, 0.615f}}, {{0.16f, 0.565f}},
};
#define HANDLE_WIDTH 0.042f
#define HANDLE_GLINT_WIDTH 0.016f

static const Vec2 STAR_CENTRE = {{0, 0.745f}};
#define STAR_RADIUS 0.115f
#define STAR_WAIST 0.42f
#define STAR_OPACITY 0.55f

/* In shares of the padlock's height. */
#define LOCK_WIDTH 0.78f
#define LOCK_BODY 0.56f
#define SHACKLE_RADIUS 0.23f
#define SHACKLE_WIDTH 0.11f
#define KEYHOLE_RADIUS 0.09f

typedef struct {
    Canvas *canvas;
    Vec2 foot;
    float height_px;
} Stand;

Colour trophy_colour(Medal medal) {
    return METALS[medal].middle;
}

static Vec2 place(const Stand *stand, float across, float up) {
    return v2(stand->foot.x + across * stand->height_px, stand->foot.y - up * stand->height_px);
}

static Colour shade(const Metal *metal, float share) {
    return share < GLINT_FROM
               ? colour_mixed(metal->dark, metal->middle, sqrtf(share / GLINT_FROM))
               : colour_mixed(metal->middle, metal->bright, smooth_ramp(GLINT_FROM, 1, share));
}

static void draw_part(const Stand *stand, const Part *part, const Metal *metal) {
    int bands = int_clamp((int)(stand->height_px / PIXELS_PER_BAND), LEAST_BANDS, MOST_BANDS);
    for (int band = 0; band < bands; band++) {
        float share = (float)band / (float)bands;
        Vec2 corners[2 * MOST_RINGS];
        for (int i = 0; i < part->count; i++) {
            Vec2 ring = part->rings[i];
            corners[i] = place(stand, ring.x * lerp(1, GLINT_ACROSS, share), ring.y);
            corners[2 * part->count - 1 - i] =
                place(stand, ring.x * lerp(-1, GLINT_ACROSS, share), ring.y);
        }
        shape_polygon(stand->canvas, corners, 2 * part->count,
                      shade(metal, ((float)band + 0.5f) / (float)bands));
    }
}

static void draw_handle(const Stand *stand, float side, const Metal *metal) {
    Vec2 points[COUNT_OF(HANDLE)];
    for (int i = 0; i < COUNT_OF(HANDLE); i++) {
        points[i] = place(stand, side * HANDLE[i].x, HANDLE[i].y);
    }
    Stroke body = {HANDLE_WIDTH * stand->height_px, colour_mixed(metal->dark, metal->middle, 0.5f)};
    Stroke glint = {HANDLE_GLINT_WIDTH * stand->height_px, metal->middle};
    shape_polyline(stand->canvas, points, COUNT_OF(points), false, body);
    shape_polyline(stand->canvas, points, COUNT_OF(points), false, glint);
}

static void draw_star(const Stand *stand, Colour colour) {
    Vec2 centre = place(stand, STAR_CENTRE.x, STAR_CENTRE.y);
    float radius_px = STAR_RADIUS * stand->height_px;
    shape_star(stand->canvas, centre, radius_px, STAR_WAIST * radius_px, colour);
}

void trophy_draw(Canvas *canvas, Medal medal, Vec2 foot, float height_px) {
    Stand stand = {canvas, foot, height_px};
    const Metal *metal = &METALS[medal];
    draw_handle(&stand, -1, metal);
    draw_handle(&stand, 1, metal);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        draw_part(&stand, &PARTS[i], PARTS[i].is_plinth ? &PLINTH : metal);
    }
    draw_star(&stand, colour_faded(metal->dark, STAR_OPACITY));
}

void trophy_draw_padlock(Canvas *canvas, Vec2 foot, float height_px) {
    Stand stand = {canvas, foot, height_px};
    Colour colour = METALS[MEDAL_NONE].bright;
    Stroke shackle = {SHACKLE_WIDTH * height_px, colour};
    float bend = 1 - SHACKLE_RADIUS - SHACKLE_WIDTH / 2;
    shape_arc(canvas, place(&stand, 0, bend), SHACKLE_RADIUS * height_px, -PI / 2, PI / 2, shackle);
    for (int side = -1; side <= 1; side += 2) {
        float across = (float)side * SHACKLE_RADIUS;
        shape_line(canvas, place(&stand, across, bend), place(&stand, across, LOCK_BODY), shackle);
    }
    Vec2 middle = place(&stand, 0, LOCK_BODY / 2);
    shape_rect(canvas, rect_around(middle, LOCK_WIDTH * height_px, LOCK_BODY * height_px), colour);
    shape_disc(canvas, middle, KEYHOLE_RADIUS * height_px, THEME_INK);
}
