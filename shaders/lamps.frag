#version 450 core
#extension GL_GOOGLE_include_directive : require
// Adds the light of the lamps in each pixel's cluster.

#define HANDED_LIGHT
#define HANDED_LAMPS

#include "common/daylight.glsl"
#include "common/gbuffer_read.glsl"
#include "common/lamp_shadow.glsl"
#include "common/lamps.glsl"

// Times white, as exposed. A headlamp's glint in a puddle would otherwise bloom over the picture.
const float BRIGHTEST = 12.0;

in vec4 farthest_place;
flat in vec4 place_per_depth;

layout(location = 0) out vec4 out_light;

void main() {
    Surface surface = read_surface();
    vec4 seen = farthest_place + place_per_depth * read_depth();
    vec3 place = seen.xyz / seen.w;
    vec3 to_eye = -sight_line(place);
    Reflectance reflectance = reflectance_of(surface, to_eye);

#ifdef SHADOWED
    uvec2 shades = lamp_shades_at(place, surface.normal, dither_at(gl_FragCoord.xy));
#endif
    LampList list = lamps_at(place);
    vec3 light = vec3(0.0);
    int i = list.first;
    do {
        Lamp lamp = listed_lamp(i);
#ifdef SHADOWED
        lamp.light *= lamp_past_shades(shades, lamp.shadow);
#endif
        vec3 reflected = reflect_lamp(surface, reflectance, to_eye, lamp_ray(lamp, place));
        light += i < list.end ? reflected : vec3(0.0);
    } while (++i < list.end);
    light *= open_to_lamps(surface);
    light /= max(largest(light) * daylight.exposure / BRIGHTEST, 1.0);
    out_light = vec4(light * haze_at(place).through, 0.0);
}
