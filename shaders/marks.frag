#version 450 core
#extension GL_GOOGLE_include_directive : require
// A rut between two low banks, with the print of a tread in it, or streaks where the tyre slid.
// In soft ground it is a trench, whose sides have slumped.
// Each pattern gives out as it becomes finer than the pixels.

#define HANDED_EYE

#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

// Across the mark, from 0 in its middle to 1 at its edge.
const float WALL = 0.66;
const float WALL_WIDTH = 0.2;

const float LUGS_IPM = 7.0;
const float LUG_SWEEP = 0.9; // how far the chevrons trail at the edge, in lugs
const float CRUMBLED = 0.12;
const float STREAKS = 4.3;

const float WALL_SLOPE = 0.55;
const float LUG_SLOPE = 0.5;
const float STREAK_SLOPE = 0.25;
const float BANK_BRIGHTNESS = 0.14;

// A trench's floor, the crest of its banks, and their far foot lie at these places across the mark.
const vec3 TRENCH = vec3(0.2, 0.62, 1.0);
const vec2 TRENCH_SLOPES = vec2(1.0, 0.45); // inside and outside
const float TRENCH_DARKNESS = 0.22;
const float TRENCH_PRINT = 0.7;

// A tyre wipes the film off wet paving, and water fills the rut that it leaves in wet soil.
const float WIPED_ROUGHNESS = 0.47;
const float FILLED_ROUGHNESS = 0.17;
const vec2 PUDDLE_ROUGHNESS = vec2(0.04, 0.14); // only a fresh wake shows in one

// A fresh wake is pale with bubbles, on ground that is this glossy.
const float FROTH = 0.04;
const vec2 FROTHING_ROUGHNESS = vec2(0.3, 0.42);
const float OLD_WIPE = 0.5;

layout(location = 0) in vec4 across_along_left;
layout(location = 1) in vec4 look; // as MarkLook
layout(location = 2) in float fresh;

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_normal;
layout(location = 2) out vec4 out_finish; // only wet ground has a target for it

// From -1 to 1 and back, once for each whole number.
float wave(float phase) {
    return 4.0 * abs(fract(phase) - 0.5) - 1.0;
}

float resolved(float phase) {
    return ramp(0.5, 0.2, fwidth(phase));
}

// How steeply it rises outwards.
float trench_slope(float out_share) {
    return TRENCH_SLOPES.x * ramp(0.0, TRENCH.x, min(out_share - TRENCH.x / 2.0, TRENCH.y - out_share)) -
           TRENCH_SLOPES.y * ramp(0.0, TRENCH.x, min(out_share - TRENCH.y, TRENCH.z - out_share));
}

void main() {
    float across = across_along_left.x;
    float along_m = across_along_left.y;
    vec3 colour = read_texel(gbuffer_colour).rgb;
    vec2 normal = read_texel(gbuffer_normal).xy - 0.5;

    // The ground's own grain, and a slow wander, make the edges ragged.
    float wander = wave(along_m * 0.83) * wave(along_m * 0.31 + across);
    float out_share = abs(across) + 0.06 * wander + 0.25 * normal.x;
    float relief = saturate(2.0 * look.z);
    float dug = saturate(2.0 * look.z - 1.0);
    float blur = fwidth(across);
    float in_rut = ramp(WALL + 0.1 + blur, WALL - 0.1 - blur, out_share);
    float wall = ramp(WALL_WIDTH, 0.0, abs(out_share - WALL)) * ramp(0.8, 0.2, blur);

    float lug_phase = along_m * LUGS_IPM + LUG_SWEEP * abs(across) + (across > 0.0 ? 0.5 : 0.0);
    // The soil takes a print only in patches, and crumbles back into the rest.
    float soft = wave(along_m * 0.19 + 0.3 * across) + wave(along_m * 0.47 - 0.6 * across);
    float kept = mix(CRUMBLED, 1.0, ramp(-0.2, 1.0, soft + 3.0 * normal.y));
    float printed = kept * in_rut * (1.0 - look.w) * resolved(along_m * LUGS_IPM) * relief *
                    mix(1.0, TRENCH_PRINT, dug);
    float lug = clamp(2.0 * wave(lug_phase), -1.0, 1.0) * printed;
    float streak_phase = across * STREAKS + 0.35 * wander;
    float streak = wave(streak_phase) * wave(0.37 * streak_phase + 0.11 * along_m) * look.w *
                   resolved(across * STREAKS);

    vec2 left = across_along_left.zw;
    float crumbling = 0.06 * wave(along_m * 1.3 + 1.7 * wander + 3.0 * across) + 0.05 * soft;
    float trench = trench_slope(out_share + crumbling) * ramp(0.9, 0.3, blur);
    float side_slope = mix(WALL_SLOPE * wall, trench, dug) * sign(across);
    vec2 tilt = left * relief * (STREAK_SLOPE * streak - side_slope) +
                vec2(-left.y, left.x) * LUG_SLOPE * wave(lug_phase + 0.25) * printed;
    float darkness = look.y * (1.0 + 0.6 * lug + 0.4 * streak);
    darkness = mix(darkness, (darkness + TRENCH_DARKNESS) * ramp(WALL, TRENCH.x, out_share), dug);
    float shade = mix(1.0 + BANK_BRIGHTNESS * relief, saturate(1.0 - darkness), in_rut);

    // Colours are kept as their square roots. Near to upright, a packed normal is half its tilt.
    float cover = look.x * ramp(1.0, 0.85, abs(across)) * float(read_material() <= MATERIAL_ROAD);
    vec4 finish = read_texel(gbuffer_finish);
    cover *= max(ramp(PUDDLE_ROUGHNESS.x, PUDDLE_ROUGHNESS.y, finish.r), fresh);
    float froth = FROTH * fresh * ramp(FROTHING_ROUGHNESS.y, FROTHING_ROUGHNESS.x, finish.r) *
                  (0.45 * in_rut + wall) * (1.0 + 0.3 * soft);
    out_colour = vec4(sqrt(colour * colour * shade + froth), cover);
    out_normal = vec4(0.5 + normal + 0.5 * tilt / (1.0 + abs(tilt.x) + abs(tilt.y)), 0.0, cover);
    float trail = mix(WIPED_ROUGHNESS, FILLED_ROUGHNESS, saturate(2.0 * relief));
    float wiped = in_rut * saturate(0.85 + 0.3 * streak + 0.2 * soft) * mix(OLD_WIPE, 1.0, fresh);
    out_finish = vec4(trail, finish.gb, cover * wiped);
}
