#version 450 core
#extension GL_GOOGLE_include_directive : require
// A square round each lamp that the eye can see. Sizes are shares of the view's height.

#include "common/daylight.glsl"
#include "common/glare.glsl"

// A lamp's light at the eye spans a millionfold, so its glare goes by the fourth root of that.
const float USUAL_LUX = 0.002;
const float MOST_POWER = 9.0;
const float CORE_LIGHT = 2.6;
const float CORE_RADIUS = 0.0014;
const float LEAST_CORE_PIXELS = 1.0;
const float HALO_LIGHT = 0.3;
const float HALO_RADIUS = 0.011;
const float LEAST_HALO_CORES = 3.0;
const float LENS_CORE = 0.4; // for each radian of a near lens, whose glow is wide and soft
const float LARGEST_LENS = 0.016;
const float LENS_HALO_CORES = 7.0;
const float MAP_DISTANCE_M = 200.0; // for a view with no perspective

layout(location = 0) in vec2 index_and_strength;

layout(location = 0) out vec2 offset;          // to 1 at the rim
layout(location = 1) flat out vec4 colour_and_core; // the core's radius, as a share of the rim's
layout(location = 2) flat out vec2 core_and_halo_light;

void main() {
    Lamp lamp = lamp_of_index(int(index_and_strength.x));
    float distance_m = lamps.orthographic > 0.0 ? MAP_DISTANCE_M : max(length(lamp.place), 0.1);

    // With no jitter, so that it stands still whatever share of it is averaged.
    vec2 centre = 0.5 + lamp_tile_of(lamp.place) / vec2(CLUSTERS.xy);
    vec2 to_edge = min(centre, 1.0 - centre);
    float shown = unhidden_share(lamp, centre, distance_m) * index_and_strength.y *
                  ramp(0.0, HALO_RADIUS, min(to_edge.x, to_edge.y));

    vec3 light = lamp.light * haze_at(lamp.place).through;
    float lux = largest(light) / lamps.light_per_lux * share_towards_eye(lamp) / square(distance_m);
    float power = min(sqrt(sqrt(lux / USUAL_LUX)), MOST_POWER);

    float true_core = CORE_RADIUS * sqrt(max(power, 1.0));
    float lens = min(LENS_CORE * lamp.radius_m / distance_m, LARGEST_LENS);
    float core = max(max(true_core, lens), LEAST_CORE_PIXELS * view.pixel.y);
    float rim = max(max(HALO_RADIUS * power, LEAST_HALO_CORES * core), LENS_HALO_CORES * lens);
    float halo = HALO_LIGHT * sqrt(true_core / max(true_core, lens));
    vec3 colour = light / max(largest(light), 1e-12) * shown * lamps.darkness / view.exposure;
    colour_and_core = vec4(colour, core / rim);
    core_and_halo_light = vec2(CORE_LIGHT * square(true_core / core), halo) * power;

    offset = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    vec2 half_size = shown * power > 0.0 ? rim * view.size.y * view.pixel : vec2(0.0);
    gl_Position = vec4(2.0 * (centre + offset * half_size) - 1.0, 0.5, 1.0);
}
