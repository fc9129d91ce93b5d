#include "ui/shapes.h"

#include "ui/glyphs.h"
#include "ui/theme.h"

#define HALF_PIXEL 0.5f
#define LONGEST_MITRE 3.0f /* in half widths */
#define CHORD_ERROR_PX 0.1f
#define PHOTO_TOP_CUT 0.2f /* of what is cut from a photo's height: its skyline says the most */
#define STAR_POINTS 5
#define LEAST_CIRCLE_SIDES 8
#define MOST_CIRCLE_SIDES 256

/* Across a stroke: clear, solid, solid, clear. */
#define RIB_VERTICES 4

typedef struct {
    DrawVertex across[RIB_VERTICES];
} Rib;

static DrawVertex solid(Vec2 position, Colour colour) {
    return (DrawVertex){position, GLYPHS_SOLID_TEXEL, colour};
}

static DrawVertex clear(Vec2 position, Colour colour) {
    colour.a = 0;
    return solid(position, colour);
}

static Vec2 moved(Vec2 point, Vec2 direction, float amount) {
    return v2(point.x + direction.x * amount, point.y + direction.y * amount);
}

static Vec2 direction_of(Vec2 from, Vec2 to) {
    return glms_vec2_normalize(glms_vec2_sub(to, from));
}

/* The move that takes a corner one pixel to the left of both of its edges. */
static Vec2 mitre(Vec2 arriving, Vec2 leaving) {
    Vec2 middle = v2((arriving.y + leaving.y) / 2, -(arriving.x + leaving.x) / 2);
    return glms_vec2_scale(middle, 1 / greater(glms_vec2_norm2(middle), 1 / square(LONGEST_MITRE)));
}

static Vec2 corner_mitre(const Vec2 *points, int count, int index) {
    return mitre(direction_of(points[int_wrap(index - 1, count)], points[index]),
                 direction_of(points[index], points[(index + 1) % count]));
}

static int circle_sides(float radius_px) {
    float sides = PI * sqrtf(greater(radius_px, 0) / (2 * CHORD_ERROR_PX));
    return (int)ceilf(clamp(sides, LEAST_CIRCLE_SIDES, MOST_CIRCLE_SIDES));
}

/* A rule that is just under a pixel thick would otherwise show in some places and not in others. */
static float far_edge_px(float from_px, float size_px) {
    float edge_px = roundf(from_px + size_px);
    return size_px >= HALF_PIXEL ? greater(edge_px, roundf(from_px) + 1) : edge_px;
}

/* The colours go clockwise from the top left. */
static void fill_rect(Canvas *canvas, Rect rect, const Colour colours[4]) {
    Vec2 low = v2(roundf(rect.x), roundf(rect.y));
    Vec2 high = v2(far_edge_px(rect.x, rect.width), far_edge_px(rect.y, rect.height));
    canvas_quad(canvas, solid(low, colours[0]), solid(v2(high.x, low.y), colours[1]),
                solid(high, colours[2]), solid(v2(low.x, high.y), colours[3]));
}

void shape_rect(Canvas *canvas, Rect rect, Colour colour) {
    shape_gradient(canvas, rect, colour, colour);
}

void shape_gradient(Canvas *canvas, Rect rect, Colour left, Colour right) {
    fill_rect(canvas, rect, (Colour[]){left, right, right, left});
}

void shape_fall(Canvas *canvas, Rect rect, Colour top, Colour bottom) {
    fill_rect(canvas, rect, (Colour[]){top, top, bottom, bottom});
}

void shape_photo(Canvas *canvas, Rect rect, const Photo *photo) {
    if (!photo->pixels || rect.width < 1 || rect.height < 1) {
        return;
    }
    const Colour white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    Rect whole = {0, 0, (float)photo->width, (float)photo->height};
    float scale = rect_fit_scale(whole, rect.width, rect.height);
    Rect part = rect_around(rect_centre(whole), scale * rect.width, scale * rect.height);
    part.y = PHOTO_TOP_CUT * (whole.height - part.height);
    Vec2 low = v2(roundf(rect.x), roundf(rect.y));
    Vec2 high = v2(roundf(rect_right(rect)), roundf(rect_bottom(rect)));
    DrawVertex corners[] = {{low, v2(part.x, part.y), white},
                            {v2(high.x, low.y), v2(rect_right(part), part.y), white},
                            {high, v2(rect_right(part), rect_bottom(part)), white},
                            {v2(low.x, high.y), v2(part.x, rect_bottom(part)), white}};
    canvas_photo_quad(canvas, photo, corners);
}

static void join_ribs(Canvas *canvas, const Rib *from, const Rib *to) {
    for (int i = 0; i + 1 < RIB_VERTICES; i++) {
        canvas_quad(canvas, from->across[i], from->across[i + 1], to->across[i + 1], to->across[i]);
    }
}

/* A stroke thinner than a pixel is drawn a pixel wide, and fainter. */
static Rib rib_at(Vec2 point, Vec2 left, Stroke stroke) {
    Colour colour = colour_faded(stroke.colour, stroke.width_px);
    float core = greater(stroke.width_px / 2 - HALF_PIXEL, 0);
    return (Rib){{clear(moved(point, left, core + 1), colour),
                  solid(moved(point, left, core), colour), solid(moved(point, left, -core), colour),
                  clear(moved(point, left, -core - 1), colour)}};
}

void shape_panel(Canvas *canvas, Rect rect, Colour colour) {
    Vec2 centre = rect_centre(rect);
    float top = roundf(rect.y);
    float bottom = roundf(rect_bottom(rect));
    Stroke stroke = {rect.width, colour};
    Rib upper = rib_at(v2(centre.x + (centre.y - top) * THEME_SLANT, top), v2(1, 0), stroke);
    Rib lower = rib_at(v2(centre.x + (centre.y - bottom) * THEME_SLANT, bottom), v2(1, 0), stroke);
    join_ribs(canvas, &upper, &lower);
}

void shape_polygon(Canvas *canvas, const Vec2 *corners, int count, Colour colour) {
    Vec2 outwards = corner_mitre(corners, count, 0);
    DrawVertex first = solid(moved(corners[0], outwards, -HALF_PIXEL), colour);
    DrawVertex last_inner = first;
    DrawVertex last_outer = clear(moved(corners[0], outwards, HALF_PIXEL), colour);
    for (int i = 1; i <= count; i++) {
        outwards = corner_mitre(corners, count, i % count);
        DrawVertex inner = solid(moved(corners[i % count], outwards, -HALF_PIXEL), colour);
        DrawVertex outer = clear(moved(corners[i % count], outwards, HALF_PIXEL), colour);
        if (i > 1 && i < count) {
            canvas_triangle(canvas, first, last_inner, inner);
        }
        canvas_quad(canvas, last_inner, last_outer, outer, inner);
        last_inner = inner;
        last_outer = outer;
    }
}

void shape_arrow(Canvas *canvas, Vec2 centre, float radius_px, float angle_rad, Colour colour) {
    Vec2 corners[3];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] =
            shape_polar(centre, radius_px, angle_rad + 2 * PI * (float)i / COUNT_OF(corners));
    }
    shape_polygon(canvas, corners, COUNT_OF(corners), colour);
}

void shape_star(Canvas *canvas, Vec2 centre, float radius_px, float waist_px, Colour colour) {
    const float half_rad = PI / STAR_POINTS;
    for (int i = 0; i < STAR_POINTS; i++) {
        float angle_rad = 2 * half_rad * (float)i;
        Vec2 corners[] = {centre, shape_polar(centre, waist_px, angle_rad - half_rad),
                          shape_polar(centre, radius_px, angle_rad),
                          shape_polar(centre, waist_px, angle_rad + half_rad)};
        shape_polygon(canvas, corners, COUNT_OF(corners), colour);
    }
}

void shape_disc(Canvas *canvas, Vec2 centre, float radius_px, Colour colour) {
    Vec2 corners[MOST_CIRCLE_SIDES] = {0};
    int sides = circle_sides(radius_px);
    for (int i = 0; i < sides; i++) {
        corners[i] = shape_polar(centre, radius_px, 2 * PI * (float)i / (float)sides);
    }
    shape_polygon(canvas, corners, sides, colour);
}

/* Fades out the end of a stroke, and returns the rib where it is still solid. */
static Rib cap(Canvas *canvas, Vec2 end, Vec2 along, float outwards, Stroke stroke) {
    Vec2 left = mitre(along, along);
    Rib inner = rib_at(moved(end, along, -outwards * HALF_PIXEL), left, stroke);
    stroke.colour.a = 0;
    Rib outer = rib_at(moved(end, along, outwards * HALF_PIXEL), left, stroke);
    join_ribs(canvas, &inner, &outer);
    return inner;
}

void shape_polyline(Canvas *canvas, const Vec2 *points, int count, bool closed, Stroke stroke) {
    if (count < 2) {
        return;
    }
    int last = count - 1;
    Rib previous = closed ? rib_at(points[last], corner_mitre(points, count, last), stroke)
                          : cap(canvas, points[0], direction_of(points[0], points[1]), -1, stroke);
    for (int i = closed ? 0 : 1; i < count; i++) {
        Rib rib = closed || i < last
                      ? rib_at(points[i], corner_mitre(points, count, i), stroke)
                      : cap(canvas, points[i], direction_of(points[i - 1], points[i]), 1, stroke);
        join_ribs(canvas, &previous, &rib);
        previous = rib;
    }
}

void shape_line(Canvas *canvas, Vec2 from, Vec2 to, Stroke stroke) {
    shape_polyline(canvas, (Vec2[]){from, to}, 2, false, stroke);
}

void shape_arc(Canvas *canvas, Vec2 centre, float radius_px, float from_rad, float to_rad,
               Stroke stroke) {
    if (fabsf(to_rad - from_rad) * radius_px < 1) {
        return;
    }
    float turns = saturate(fabsf(to_rad - from_rad) / (2 * PI));
    int sides = (int)ceilf(turns * (float)circle_sides(radius_px));
    Vec2 points[MOST_CIRCLE_SIDES + 1];
    for (int i = 0; i <= sides; i++) {
        points[i] = shape_polar(centre, radius_px, lerp(from_rad, to_rad, (float)i / (float)sides));
    }
    shape_polyline(canvas, points, sides + 1, false, stroke);
}
