#include "render/ribbons.h"

#include "render/world_parts.h"

/* The first and last vertices are given twice, which leaves no area between two ribbons. */
#define JOINING_VERTICES 2

static void add_vertex(Ribbons *ribbons, RibbonPattern pattern, const RibbonPoint *point,
                       float across) {
    Colour colour = point->colour;
    ribbons->vertices[ribbons->count++] = (RibbonVertex){
        .position = v3_add_scaled(point->centre, point->to_left_edge_m, across),
        .pattern = v3(across, point->pitches, (float)pattern),
        .colour = glms_vec4_divs(v4(colour.r, colour.g, colour.b, colour.a), UINT8_MAX),
    };
}

void ribbons_add(Ribbons *ribbons, RibbonPattern pattern, const RibbonPoint *points, int count) {
    if (count < 2 || ribbons->count + 2 * count + JOINING_VERTICES > RIBBONS_MOST_VERTICES) {
        return;
    }
    add_vertex(ribbons, pattern, &points[0], -1);
    for (int i = 0; i < count; i++) {
        add_vertex(ribbons, pattern, &points[i], -1);
        add_vertex(ribbons, pattern, &points[i], 1);
    }
    add_vertex(ribbons, pattern, &points[count - 1], 1);
}

void world_show_ribbons(RenderWorld *world, const Ribbons *ribbons) {
    world->ribbons = ribbons;
}
