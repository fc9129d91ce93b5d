#version 450 core
#extension GL_GOOGLE_include_directive : require
// A thin pane, from either side. Its opacity is the share of it that is a matt film, such as dirt
// or frosting; the rest lets through its own colour of what it does not mirror.

#include "common/daylight.glsl"
#include "common/lamps.glsl"
#include "common/shadow.glsl"

// Smoked glass is exported as black with some alpha, and must darken by no more than that.
const float LEAST_CLEARNESS = 0.7;

layout(location = 0) in vec4 place_and_roughness;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tint_and_opacity;
layout(location = 3) flat in vec3 emissive;

layout(location = 0, index = 0) out vec4 out_light;
layout(location = 0, index = 1) out vec4 out_through;

void main() {
    vec3 place = place_and_roughness.xyz;
    vec3 to_eye = -sight_line(place);
    vec3 tint = tint_and_opacity.rgb;
    float opacity = tint_and_opacity.a;
    vec3 facing = normalize(normal) * (dot(normal, to_eye) < 0.0 ? -1.0 : 1.0);
    Surface surface = Surface(faded_by_night(tint) * opacity, facing, place_and_roughness.w, 0.0,
                              1.0, MATERIAL_SCENERY, 0.0);
    Reflectance reflectance = reflectance_of(surface, to_eye);

    // Both faces of a pane mirror, and light bounces between them.
    vec3 mirroring = 2.0 * reflectance.mirrored / (1.0 + reflectance.mirrored);

    LandLight land = light_past_land(place);
#ifdef NO_SHADOWS
    float sun = 1.0;
#else
    float sun = land.sun * sun_past_instances(place, facing, dither_at(gl_FragCoord.xy));
#endif
    vec3 sunlit = reflect_light(surface, reflectance, to_eye, daylight.to_light);
    vec3 light = sunlit * daylight.light * sun +
                 reflectance.diffuse * ambient_light(facing, land.open_sky) +
                 mirroring * clear_sky(reflect(-to_eye, facing)) + emissive;
    light += lamplit(surface, reflectance, place, to_eye);

    // What is behind has its haze already, and the pane must not tint that which lies before it.
    Haze haze = haze_at(place);
    vec3 clearness = tint + max(LEAST_CLEARNESS - max(tint.r, max(tint.g, tint.b)), 0.0);
    vec3 through = clearness * (1.0 - opacity) * (1.0 - mirroring);
    out_light = vec4(min(light * haze.through + haze.glow * (1.0 - through), BRIGHTEST_HALF), 0.0);
    out_through = vec4(through, 1.0 - 0.5 * opacity);
}
