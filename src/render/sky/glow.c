#include "render/sky/glow.h"

#define HORIZON_LIGHT 0.018f /* over the city */
#define FAR_SIDE_SHARE 0.45f
#define OVERHEAD_SHARE 0.13f
#define HALF_HEIGHT 0.09f /* the sine of the elevation at which it has fallen by half */

/* The cloud overhead is lit by the track's own lamps too, which are whiter. A little green in
 * them keeps an orange glow and a blue moon from making the shadows purple. */
#define OWN_LAMPS_COLOUR v3(0.7f, 1.1f, 0.9f)
#define OWN_LAMPS_SHARE 0.8f

void glow_add(const SkyDef *def, float gain, SkyMap *map) {
    float from_rad = radians(def->glow_from_deg);
    Vec3 to_city = v3(sinf(from_rad), 0, -cosf(from_rad));
    Vec3 low = v3_scale(def->glow_colour, gain * def->glow * HORIZON_LIGHT);
    Vec3 own = v3_scale(OWN_LAMPS_COLOUR, luminance(low));
    Vec3 overhead = v3_scale(v3_lerp(low, own, OWN_LAMPS_SHARE), OVERHEAD_SHARE);

    for (int column = 0; column < SKY_MAP_COLUMNS; column++) {
        float facing = (1 + v3_dot(sky_map_bearing(column), to_city)) / 2;
        float share = lerp(FAR_SIDE_SHARE, 1, square(facing));
        for (int row = 0; row < SKY_MAP_ROWS; row++) {
            float height = sky_map_height(row);
            float fall = (1 - height) / (1 + height / HALF_HEIGHT);
            Vec3 *texel = &map->texels[row][column];
            *texel = v3_add(*texel, v3_add_scaled(overhead, low, share * fall));
        }
    }
}
