#include "support/drawn.h"

#include <stddef.h>

static Drawn measure(DrawList list, const Colour *only) {
    Drawn drawn = {.low = v2(INFINITY, INFINITY), .high = v2(-INFINITY, -INFINITY)};
    for (int i = 0; i < list.vertex_count; i += 3) {
        const DrawVertex *corners = &list.vertices[i];
        Colour colour = corners[0].colour;
        if (only && (colour.r != only->r || colour.g != only->g || colour.b != only->b)) {
            continue;
        }
        float area =
            fabsf(glms_vec2_cross(glms_vec2_sub(corners[1].position, corners[0].position),
                                  glms_vec2_sub(corners[2].position, corners[0].position))) /
            2;
        for (int j = 0; j < 3; j++) {
            float weight = area / 3 * (float)corners[j].colour.a / UINT8_MAX;
            if (weight > 0) {
                drawn.area_px += weight;
                drawn.centre =
                    glms_vec2_lerp(drawn.centre, corners[j].position, weight / drawn.area_px);
                drawn.low = glms_vec2_minv(drawn.low, corners[j].position);
                drawn.high = glms_vec2_maxv(drawn.high, corners[j].position);
            }
        }
    }
    return drawn;
}

Drawn drawn_all(DrawList list) {
    return measure(list, NULL);
}

Drawn drawn_in_colour(DrawList list, Colour colour) {
    return measure(list, &colour);
}
