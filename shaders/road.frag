#version 450 core
#extension GL_GOOGLE_include_directive : require
// The road is the terrain's shading with two more layers, which give out raggedly on the verge.

#include "common/gbuffer_write.glsl"
#include "common/ground.glsl"

const vec2 EDGE_FADE_M = vec2(-0.5, 1.1); // past the edge; with the raggedness, within the verge
const float EDGE_RAGGEDNESS_M = 0.8;
const float CHANGE_M = 4.0;
const vec2 STREAK_TILE_M = vec2(11.0, 420.0);
const float RUT_SPACING_M = 0.95;
const float RUT_SLOPE = 0.17;
const float BERM_SLOPE = 0.3;
const float CHEQUER_M = 0.7;
const float CHEQUER_ROWS = 3.0;

layout(location = 0) in vec3 place;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 left;
layout(location = 3) in vec4 on_road; // distance, offset, half width, and the worn line's offset
layout(location = 4) flat in vec3 change; // the layers before and after, and its distance

// Tyres pack a dark band, cut ruts along it, and push loose pale stuff out to a berm at each edge.
void wear(inout Surface surface, float cover, float past_edge_m) {
    float from_line_m = on_road.y - on_road.w;
    vec4 streaks = texture(noise_map, vec2(from_line_m, on_road.x) / STREAK_TILE_M) * 2.0 - 1.0;
    float off_line = abs(from_line_m) / on_road.z + 0.25 * streaks.r;
    float traffic = cover * smooth_ramp(0.85, 0.15, off_line);

    float phase = from_line_m / RUT_SPACING_M + 1.1 * streaks.a;
    float depth = cover * (0.3 + 0.7 * traffic) * saturate(0.55 + 1.3 * streaks.g) *
                  ramp(0.6, 0.2, fwidth(phase));
    float rut = depth * cos(2.0 * PI * phase);
    float berm = ramp(1.0, 0.0, abs(past_edge_m + 0.1));

    float slope = RUT_SLOPE * depth * sin(2.0 * PI * phase) -
                  BERM_SLOPE * berm * sign(on_road.y) * clamp(3.0 * (past_edge_m + 0.1), -1.0, 1.0);
    surface.normal = normalize(surface.normal - slope * vec3(left.x, 0.0, left.y));
    surface.colour *= 1.0 - 0.12 * cover - 0.28 * traffic - 0.1 * rut + 0.24 * cover * streaks.b +
                      0.2 * berm;
    surface.roughness *= 1.0 - 0.12 * traffic;
}

// The mean over a pixel of a square wave from -1 to 1 that turns over at each whole number.
vec2 filtered_wave(vec2 at, vec2 width) {
    vec2 before = abs(fract((at - width / 2.0) / 2.0) - 0.5);
    vec2 after = abs(fract((at + width / 2.0) / 2.0) - 0.5);
    return 2.0 * (before - after) / width;
}

void paint_lines(inout Surface surface, float scuffing) {
    vec2 from_lines_m = on_road.x - ground.lines_m.xy;
    float along_m = abs(from_lines_m.x) < abs(from_lines_m.y) ? from_lines_m.x : from_lines_m.y;
    vec2 at = vec2(on_road.y, along_m) / CHEQUER_M;
    vec2 width = fwidth(on_road.yx) / CHEQUER_M + 0.02;
    vec2 inside = vec2(on_road.z / CHEQUER_M, CHEQUER_ROWS / 2.0) - abs(at);
    vec2 cover = clamp(inside / width + 0.5, 0.0, 1.0);

    vec2 wave = filtered_wave(at + vec2(0.0, CHEQUER_ROWS / 2.0), width);
    vec3 paint = mix(vec3(0.025), vec3(0.72, 0.7, 0.65), 0.5 + 0.5 * wave.x * wave.y);
    float coat = cover.x * cover.y * saturate(0.85 + 0.4 * scuffing);
    surface.colour = mix(surface.colour, paint, coat);
}

void main() {
    Land land = land_at(place);
    float ragged = clamp(land.noise.b + 0.6 * land.noise.g, -1.0, 1.0);
    float past_edge_m = abs(on_road.y) - on_road.z + EDGE_RAGGEDNESS_M * ragged;
    float cover = ramp(EDGE_FADE_M.y, EDGE_FADE_M.x, past_edge_m);
    float changed = ramp(-CHANGE_M, CHANGE_M, on_road.x - change.z + CHANGE_M * ragged);

    land.normal = normalize(mix(land.normal, normal, cover));
    land.weights *= 1.0 - cover;
    land.road_layers = change.xy;
    land.road_weights = cover * (change.x == change.y ? vec2(1, 0) : vec2(1.0 - changed, changed));

    Surface surface = shade_ground(land, MATERIAL_ROAD);
    wear(surface, cover, past_edge_m);
    paint_lines(surface, land.noise.b);
    write_surface(surface, place);
}
