#version 450 core
#extension GL_GOOGLE_include_directive : require
// The road's own soil, worn by traffic and dusted with the land's. With VERGES it gives out
// raggedly into the terrain's shading, with no parallax or bare rock. PLAIN has neither of those,
// nor loose stones, clods, cracks, washboard or the soil's own relief. WET follows rain.
// FIRM is for a stretch of one surface, with no mud, sand or chequered line.

#define HANDED_EYE
#define HANDED_TERRAIN

#include "common/gbuffer_write.glsl"
#include "common/ground.glsl"
#include "common/road_wear.glsl"
#ifdef WET // dry ground has no buffer for its block
#include "common/wet.glsl"
#endif

#ifdef FIRM
const bool IS_FIRM = true;
#else
const bool IS_FIRM = false;
#endif

const float ROAD_NOISE_WIDTH_M = 23.0;
const float CHANGE_M = 2.0;
const float DRAG_M = 8.0;          // how far tyres carry one surface onto the next
const float SOIL_SHARPEN = 0.4;    // of a pixel's footprint
const vec2 LINE_HALF_WIDTH_M = vec2(1.2, 4.2);
const vec2 EDGE_M = vec2(0.55, 1.7); // past the edge, where paving and loose soil give out
const vec3 PACKED_SOIL = vec3(0.83, 0.77, 0.76);
const vec3 PALE_DUST = vec3(1.07, 1.04, 1.04);
const vec3 GREY_STONE = vec3(0.47, 0.39, 0.36);
const float SLAB_SCALE = 0.09; // bare rock is the stones, enlarged
const float CLOD_SCALE = 0.45;
const float CRACK_WIDTH = 0.007; // in noise
const float FAR_FACE_HIDING = 0.85;
const float WET_ROUGHNESS = 0.24; // any smoother, and a rut would mirror the sky as one flat blue
const float WET_SILT = 0.4;
const float WET_SMOOTHING = 0.7;
const float WET_OCCLUSION = 0.9;
const vec2 MIRE_MUD = vec2(0.3, 0.5); // the `mud` over which a road becomes a mire
const float MIRE_RUTS = 1.5;          // how much deeper they are cut in one
const vec3 MIRE_TROUGH = vec3(0.72, 0.67, 0.64);
const vec3 MIRE_RIDGE = vec3(1.3, 1.23, 1.16);
const vec3 POOL_COLOUR = vec3(0.38, 0.305, 0.19); // silt
const float POOL_OCCLUSION = 0.8; // the walls of its rut hide some of the sky
const float DRAINING = 2.8; // how fast puddles shrink as the road tilts
const float POOL_ROUGHNESS = 0.05;
const float GUTTER_M = 1.6;
const float CARRIED_IN_M = 18.0; // the furthest that tyres bring water under a roof
const float SODDEN_RUTS = 0.8;   // how much deeper they are cut in wet soil
const vec2 SANDY = vec2(0.1, 0.5); // the dust times the softness over which a road becomes sand
const float SAND_RUTS = 0.7;       // of their depth in soil
const float SAND_WANDER_M = 0.8;
const float SAND_BLUR = 2.0;       // in texels: the walls of a rut slump
const float DRIFTED_RUTS = 0.1;   // what shows of them through a drift
const float CHEQUER_M = 0.7;
const float CHEQUER_ROWS = 3.0;

layout(location = 0) in vec4 place_and_cornering;
layout(location = 1) in vec4 normal_and_braking;
layout(location = 2) in vec4 frame;   // the way to the left, the berm's height, repeats of the ruts
layout(location = 3) in vec4 on_road; // distance, offset, half width, and the driven line's offset
layout(location = 4) in vec4 dust_and_past_change;
layout(location = 5) flat in vec4 before; // a layer, and its dust, mud and softness
layout(location = 6) flat in vec4 after;
layout(location = 7) in vec3 previous_clip;
layout(location = 8) flat in vec4 before_mean_and_roughness;
layout(location = 9) flat in vec4 after_mean_and_roughness;
layout(location = 10) flat in vec4 tilings_and_lines; // tiles to a metre; the start and the finish

// Colours are square roots until the end.
struct Soil {
    vec3 colour;
    vec3 mean;
    vec2 slope; // along X and Z
    float height;
    float roughness;
};

struct Spot {
    vec2 at; // X and Z
    vec2 step_x;
    vec2 step_y;
    vec4 noise;   // from -1 to 1, and round
    vec4 streaks; // the same, drawn out along the road
    float past_edge_m;
    float traffic; // 1 on the driven line
    float dust;
    float mud;
    float softness;
    float sand;
    float drift; // 1 where the wind has laid fresh sand over the road
};

Spot spot_at(vec3 place) {
    Spot spot;
    spot.at = place.xz + view.eye.xz;
    spot.step_x = dFdx(place.xz) * SOIL_SHARPEN;
    spot.step_y = dFdy(place.xz) * SOIL_SHARPEN;
    float from_line_m = on_road.y - on_road.w;
    spot.streaks = texture(noise_map, vec2(from_line_m / ROAD_NOISE_WIDTH_M, frame.w)) * 2.0 - 1.0;
#if defined(PLAIN) && !defined(WET)
    spot.noise = 0.5 * spot.streaks.gbar;
#else
    spot.noise = textureGrad(noise_map, spot.at / NOISE_TILE_M, spot.step_x / NOISE_TILE_M,
                             spot.step_y / NOISE_TILE_M) * 2.0 - 1.0;
#endif
    spot.past_edge_m = abs(on_road.y) - on_road.z;

    float off_line_m = abs(from_line_m) + 1.3 * spot.streaks.r;
    float spread = max(on_road.z / 7.0, 1.0);
    spot.traffic = smooth_ramp(LINE_HALF_WIDTH_M.y, LINE_HALF_WIDTH_M.x, off_line_m / spread) *
                   ramp(0.6, -0.8, spot.past_edge_m);
    return spot;
}

// How much of the pixel is of the surface after the change. It ends in tongues and patches.
float share_changed(Spot spot) {
    float dragged_m = DRAG_M * spot.traffic * (0.4 + spot.streaks.b);
    float past_m = dust_and_past_change.w - dragged_m + 4.0 * (spot.noise.g + spot.streaks.g) +
                   2.5 * spot.noise.b;
    return IS_FIRM || before.x == after.x ? 0.0 : ramp(-CHANGE_M, CHANGE_M, past_m);
}

float mire_at(Spot spot) {
    return ramp(MIRE_MUD.x, MIRE_MUD.y, spot.mud);
}

// Drifts reach in from the edges in tongues, and last longest where no one drives.
float drift_at(Spot spot) {
    float lying = 1.5 * spot.noise.a + 0.9 * spot.noise.r + 0.25 * spot.noise.b + 0.04 -
                  0.5 * spot.traffic + 0.5 * ramp(-4.0, 0.5, spot.past_edge_m);
    return spot.sand * smooth_ramp(-0.2, 0.4, lying);
}

// Ruts deepen in corners and washboard forms before them. Parallax ends at the edge, as the verges
// have none.
Ruts wear_at(Spot spot, vec3 sight) {
    float driven = ramp(1.3, -1.0, spot.past_edge_m);
    float depth = saturate(spot.dust + spot.mud) * (1.0 + 0.2 * spot.softness) *
                  (0.6 + 0.4 * spot.traffic) * (1.0 + 0.8 * place_and_cornering.w) * driven;
    depth = mix(depth, max(depth, MIRE_RUTS * driven), mire_at(spot));
    depth *= mix(1.0, SAND_RUTS, spot.sand) * mix(1.0, DRIFTED_RUTS, spot.drift);
#ifdef WET
    depth *= 1.0 + SODDEN_RUTS * wetness.amount;
#endif
    vec2 ruts_uv = vec2(0.5 + (on_road.y - on_road.w) / RUTS_TILE_M.x, frame.w);
    float wander_m = mire_at(spot) * 0.3 * spot.noise.r +
                     spot.sand * SAND_WANDER_M * (spot.noise.a + 0.06 * spot.noise.b);
    ruts_uv.x += wander_m / RUTS_TILE_M.x;
    float leaning = dot(sight.xz, frame.xy) / max(-sight.y, 0.05);
    leaning = clamp(leaning, -MOST_PARALLAX, MOST_PARALLAX) * saturate(-spot.past_edge_m);
    Ruts ruts = ruts_at(ruts_uv, depth, leaning, SAND_BLUR * spot.sand);
    ruts.packing = mix(0.15, ruts.packing, driven * (1.0 - spot.drift));
    float rippled = spot.dust * (1.0 - spot.sand) *
                    saturate(0.15 + normal_and_braking.w + spot.noise.a) *
                    saturate(spot.traffic + spot.streaks.g) * (0.3 + ruts.packing);
#ifndef PLAIN
    ruts.slope.y += rippled * washboard_at(on_road.x + 0.7 * spot.noise.r + 0.3 * spot.streaks.g);
#endif
    return ruts;
}

// The loop goes round twice only where two surfaces meet.
Soil soil_at(Spot spot, float changed) {
    Soil sum = Soil(vec3(0.0), vec3(0.0), vec2(0.0), 0.0, 0.0);
    vec2 shares = vec2(1.0 - changed, changed);
    vec2 at = spot.at + spot.noise.a * vec2(1.3, -0.9); // bends the rows of tiles
    do {
        bool first = shares.x > 0.0;
        float share = first ? shares.x : shares.y;
        float layer = first ? before.x : after.x;
        shares = vec2(0.0, first ? shares.y : 0.0);

        float tiles_pm = first ? tilings_and_lines.x : tilings_and_lines.y;
        vec4 mean_and_roughness = first ? before_mean_and_roughness : after_mean_and_roughness;
        vec3 uv = vec3(at * tiles_pm, layer);
        mat2 steps = mat2(spot.step_x, spot.step_y) * tiles_pm;
        vec4 texel = textureGrad(layer_colours, uv, steps[0], steps[1]);
#ifdef PLAIN
        vec2 tilt = vec2(0.5);
#else
        vec2 tilt = textureGrad(layer_reliefs, uv, steps[0], steps[1]).xy;
#endif
        sum.colour += share * texel.rgb;
        sum.mean += share * mean_and_roughness.rgb;
        sum.slope += share * (tilt * 2.0 - 1.0) * vec2(-1.0, 1.0);
        sum.height += share * texel.a;
        sum.roughness += share * mean_and_roughness.a;
    } while (!IS_FIRM && shares.y > 0.0);
    return sum;
}

// Tyres pack and darken the line. Dust of the land's own colour settles wherever they do not.
void pack_and_dust(inout Soil soil, Spot spot, Ruts ruts) {
    vec3 dust = dust_and_past_change.rgb;
    vec3 grain = soil.colour / soil.mean;
    float packing = ruts.packing * mix(0.55, 1.0, spot.traffic);
    float loose = saturate(0.95 - 0.4 * spot.traffic - 1.1 * packing + 0.7 * spot.streaks.g +
                           0.55 * spot.noise.b + 0.5 * spot.noise.r - 0.6 * (soil.height - 0.5));
    float drifted = ramp(-0.9, 0.5, spot.past_edge_m + 1.5 * spot.streaks.r + 1.2 * spot.noise.b -
                                        2.0 * (soil.height - 0.5));
    float dusting = max(spot.dust * (1.0 - 0.6 * spot.softness), 0.6 * drifted * (1.0 - spot.mud));

    soil.colour = mix(soil.colour, dust * grain, 0.45 * dusting);
    soil.colour = mix(soil.colour, dust * PALE_DUST * mix(vec3(1.0), grain, 0.6), dusting * loose);
    soil.colour = mix(soil.colour, soil.mean * grain, spot.sand * mix(0.55, 0.85, spot.drift));
    soil.colour *= 1.0 + spot.sand * (0.1 * spot.noise.b - 0.07 * packing);
    soil.colour *=
        mix(vec3(1.0), PACKED_SOIL, spot.traffic * (0.35 + 0.65 * packing) * (1.0 - spot.drift));
    soil.colour *= 1.0 + 0.05 * ruts.height + 0.06 * spot.streaks.b + 0.06 * spot.noise.g;
    float flattened = max(max(packing, spot.traffic * spot.softness), spot.sand);
    soil.slope *= 1.0 - (0.5 + 0.5 * spot.softness) * flattened * (1.0 - spot.drift);
    soil.roughness *= 1.0 - 0.16 * packing * spot.traffic;
}

// The stones, and the same enlarged: to clods on a berm, or to slabs in a road of soil.
mat2x4 read_stones(Spot spot, Soil soil) {
#ifdef VERGES
    vec3 large = vec3(spot.at + 0.1 * soil.height, CLOD_SCALE);
    bool wanted = frame.z > 0.0;
#else
    vec3 large = vec3(spot.at + 0.25 * spot.noise.bg, SLAB_SCALE);
    bool wanted = spot.dust > 0.0;
#endif
    return stone_texels(mat2(spot.at, large.xy), mat2(spot.step_x, spot.step_y),
                        vec2(1.0, large.z) / STONES_TILE_M, wanted);
}

// Gives the share of the pixel that is stone.
float add_stones(inout Soil soil, Spot spot, Ruts ruts, mat2x4 texels) {
    float stony = saturate(3.0 * spot.dust) * (1.0 - 0.9 * spot.softness);
    float windrow = ramp(2.4, 0.3, abs(spot.past_edge_m - 0.9));
    float burial = 0.42 + 0.3 * spot.traffic + 0.5 * (ruts.packing - 0.5) - 0.36 * windrow +
                   0.9 * spot.streaks.g + 0.5 * spot.noise.b;
    burial = mix(1.0, max(burial, 0.0), stony);
    vec3 dust = dust_and_past_change.rgb;

#ifndef VERGES
    float slab_burial = 0.62 + 1.3 * spot.noise.a + 0.25 * ruts.height + 0.3 * (soil.height - 0.5);
    slab_burial = mix(1.2, max(slab_burial, 0.22), stony * ramp(0.0, -1.0, spot.past_edge_m));
    Stones slabs = stones_of(texels[1], slab_burial);
    vec3 rock = mix(dust, GREY_STONE, 0.25) * (1.0 + 0.08 * slabs.shade + 0.15 * spot.noise.b);
    soil.colour = mix(soil.colour * (1.0 - 0.1 * slabs.shadow), rock, 0.8 * slabs.cover);
    soil.slope += slabs.cover * 0.3 * slabs.slope;
    burial += slabs.cover;
#endif

    Stones stones = stones_of(texels[0], burial);
    vec3 stone = mix(dust, GREY_STONE, 0.6 * abs(stones.shade)) * (0.93 + 0.24 * stones.shade) *
                 (0.8 + 0.4 * soil.height);
    soil.colour = mix(soil.colour * (1.0 - 0.24 * stones.shadow), stone, stones.cover);
    soil.slope = mix(soil.slope, stones.slope + 0.5 * soil.slope, stones.cover);
    return stones.cover;
}

// A mire is dark in its troughs and drier on its ridges, and water stands wherever it lies low.
// Gives the share of the pixel that is puddle.
float churn(inout Soil soil, Spot spot, Ruts ruts) {
    float mire = mire_at(spot) * ramp(1.2, 0.0, spot.past_edge_m);
    float lumps = 1.1 * spot.noise.b + 0.9 * (soil.height - 0.5);
    vec3 tint = mix(MIRE_TROUGH, MIRE_RIDGE, ramp(-0.8, 0.6, ruts.height + lumps));
    soil.colour *= mix(vec3(1.0), tint, mire);

    float level = 0.3 * ruts.height + 1.1 * spot.noise.r + 0.6 * spot.noise.g + 0.12 * lumps +
                  ramp(-0.8, 0.8, spot.past_edge_m) + DRAINING * length(normal_and_braking.xz);
    float sodden = mire * ramp(-0.11, -0.28, level);
    float puddle = mire * ramp(-0.27, -0.31, level);
    soil.colour = mix(soil.colour * (1.0 - 0.3 * sodden), POOL_COLOUR, puddle);
    soil.roughness = mix(mix(soil.roughness, 0.4, sodden), POOL_ROUGHNESS, puddle);
    return puddle;
}

// Paving is cracked along the contours of the noise, and sealed with tar.
void crack(inout Soil soil, Spot spot) {
    float width = fwidth(spot.noise.r) + CRACK_WIDTH;
    float line = ramp(width, 0.0, abs(spot.noise.r)) * CRACK_WIDTH / width;
    float paved = ramp(0.05, 0.0, spot.dust + spot.mud);
    soil.colour *= 1.0 + paved * (0.12 + 0.16 * spot.noise.a - 0.6 * line);
}

// On real ground a face that slopes away from the eye is hidden by what it belongs to. On a flat
// mesh it would show at full size, as a dark blot when the sun is behind the eye.
vec2 hide_far_faces(vec2 slope, vec3 sight) {
    float falling = max(-dot(slope, sight.xz) + 0.3 * sight.y, 0.0);
    return slope + FAR_FACE_HIDING * falling * sight.xz;
}

// The mean over a pixel of a square wave from -1 to 1 that turns over at each whole number.
vec2 filtered_wave(vec2 at, vec2 width) {
    vec2 before = abs(fract((at - width / 2.0) / 2.0) - 0.5);
    vec2 after = abs(fract((at + width / 2.0) / 2.0) - 0.5);
    return 2.0 * (before - after) / width;
}

void paint_lines(inout Surface surface, float scuffing) {
    vec2 from_lines_m = on_road.x - tilings_and_lines.zw;
    float along_m = abs(from_lines_m.x) < abs(from_lines_m.y) ? from_lines_m.x : from_lines_m.y;
    vec2 at = vec2(on_road.y, along_m) / CHEQUER_M;
    vec2 width = fwidth(on_road.yx) / CHEQUER_M + 0.02;
    vec2 inside = vec2(on_road.z / CHEQUER_M, CHEQUER_ROWS / 2.0) - abs(at);
    vec2 cover = clamp(inside / width + 0.5, 0.0, 1.0);

    vec2 wave = filtered_wave(at + vec2(0.0, CHEQUER_ROWS / 2.0), width);
    vec3 paint = mix(vec3(0.025), vec3(0.72, 0.7, 0.65), 0.5 + 0.5 * wave.x * wave.y);
    surface.colour = mix(surface.colour, paint, cover.x * cover.y * saturate(0.9 - scuffing));
}

#ifdef VERGES
// A berm is thrown up in clods, and the shade between them draws the road's edge.
void add_clods(inout Soil soil, Spot spot, vec4 texel) {
    float heaped = saturate(7.0 * frame.z) * saturate(0.75 + 1.2 * spot.noise.b);
    Stones clods = stones_of(texel, 0.0);
    soil.slope += heaped * (1.0 - 0.6 * spot.softness) * 0.55 * clods.slope;
    soil.colour *= 1.0 - heaped * (1.0 - spot.softness) * (0.2 - 0.2 * clods.cover);
}

// Stones lie on further out than the soil between them. A berm is soil to its far foot.
Surface meet_terrain(Surface road, Spot spot, float height, float stone) {
    float looseness = saturate(3.0 * (spot.dust + spot.mud));
    float edge_m = mix(EDGE_M.x, EDGE_M.y, looseness) * (1.0 + 0.8 * spot.noise.b + spot.noise.g) +
                   2.0 * frame.z + stone + 0.8 * (height - 0.5);
    edge_m += mire_at(spot) * (2.5 * spot.noise.g + 2.0 * spot.noise.b - 0.7); // turf breaks it up
    edge_m = clamp(edge_m, 0.2, 2.8);
    float cover = smooth_ramp(edge_m, edge_m * mix(0.8, 0.2, looseness), spot.past_edge_m);

    Land land = land_at(place_and_cornering.xyz);
    land.normal = normalize(mix(land.normal, normal_and_braking.xyz, saturate(12.0 * frame.z)));
    Surface terrain = shade_ground(land, MATERIAL_ROAD);
    return Surface(mix(terrain.colour, road.colour, cover),
                   normalize(mix(terrain.normal, road.normal, cover)),
                   mix(terrain.roughness, road.roughness, cover), 0.0,
                   mix(terrain.occlusion, road.occlusion, cover), MATERIAL_ROAD, 0.0);
}
#endif

#ifdef WET
// Water runs to the gutters, the low side of a bank and the ruts, and tyres fling it off the line.
// Past the edge the road lies as the terrain does.
Lie lie_of_road(Spot spot, Ruts ruts, float height) {
    vec3 normal = normalize(normal_and_braking.xyz);
    Lie lie = lie_at(spot.at, normal, spot.noise, height);
    float on = ramp(1.5, 0.0, spot.past_edge_m);
    float gutter = ramp(GUTTER_M, 0.0, abs(spot.past_edge_m + 0.4));
    float low_side = clamp(25.0 * dot(normal.xz, frame.xy), -1.0, 1.0) * on_road.y / on_road.z;
    lie.depth += on * (0.2 * gutter + 0.14 * low_side - 0.3 * ruts.height + 0.2 * spot.streaks.g -
                       0.04 * spot.traffic - 12.0 * frame.z);
    lie.paved = mix(lie.paved, ramp(0.2, 0.0, spot.dust), on);
    lie.dried = spot.traffic * saturate(0.25 + 0.5 * ruts.packing + 0.9 * spot.streaks.b);

    // The ruts of soil stay slick even on a slope, and paving has the same lines of traffic.
    float tracked = on * saturate(ruts.packing * (0.6 + 0.6 * spot.traffic) + 0.6 * spot.streaks.b);
    lie.churned = wetness.amount * saturate(4.0 * spot.mud) * lie.reached *
                  smooth_ramp(0.15, 0.6, tracked - 0.3 * ruts.height);
    float carried_m = CARRIED_IN_M * square(tracked);
    lie.reached = max(lie.reached, ramp(carried_m + 0.1, 0.6 * carried_m, lie.sheltered_m));
    return lie;
}
#endif

void main() {
    vec3 place = place_and_cornering.xyz;
    vec2 left = frame.xy;
    vec2 forward = vec2(-left.y, left.x);
    Spot spot = spot_at(place);
    float changed = share_changed(spot);
    vec3 nature = mix(before.yzw, after.yzw, changed);
    spot.dust = nature.x;
    spot.mud = IS_FIRM ? 0.0 : nature.y;
    spot.softness = nature.z;
    spot.sand = IS_FIRM ? 0.0 : ramp(SANDY.x, SANDY.y, spot.dust * spot.softness);
    spot.drift = drift_at(spot);

    vec3 sight = sight_line(place);
    Ruts ruts = wear_at(spot, sight);
    Soil soil = soil_at(spot, changed);
#ifndef PLAIN
    crack(soil, spot);
#endif
    pack_and_dust(soil, spot, ruts);
    soil.slope += left * ruts.slope.x + forward * ruts.slope.y;
#ifdef PLAIN
    float stone = 0.0;
#else
    mat2x4 stones = read_stones(spot, soil);
#ifdef VERGES
    add_clods(soil, spot, stones[1]);
#endif
    float stone = add_stones(soil, spot, ruts, stones);
#endif

    // Water stands in the deepest ruts of mud.
    float puddle = churn(soil, spot, ruts);
    float wet = spot.mud * ramp(-0.35, -0.7, ruts.height + 0.9 * spot.noise.g) * (1.0 - puddle);
    soil.colour = mix(soil.colour, POOL_COLOUR, WET_SILT * wet);
    soil.slope = hide_far_faces(soil.slope, sight) * (1.0 - WET_SMOOTHING * wet) * (1.0 - puddle);

    float occlusion = min(0.8 + 0.5 * soil.height, 1.0) * min(1.0 + 0.2 * ruts.height, 1.0);
    occlusion = mix(max(occlusion, 0.0) * mix(1.0, WET_OCCLUSION, wet), POOL_OCCLUSION, puddle);
    vec3 normal = normalize(normal_and_braking.xyz - vec3(soil.slope, 0.0).xzy);
    float roughness = mix(soil.roughness, WET_ROUGHNESS, wet);
    Surface surface =
        Surface(soil.colour * soil.colour, normal, roughness, 0.0, occlusion, MATERIAL_ROAD, 0.0);
#ifdef VERGES
    surface = meet_terrain(surface, spot, soil.height, stone);
#elif !defined(FIRM)
    paint_lines(surface, spot.dust * (0.45 * square(ruts.packing) + 0.4 * spot.noise.b));
#endif
#ifdef WET
    wet_ground(surface, lie_of_road(spot, ruts, soil.height + stone));
#endif
    write_surface(surface, previous_clip);
}
