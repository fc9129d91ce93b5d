#version 450 core
#extension GL_GOOGLE_include_directive : require
// Adds the light of the lamps in each pixel's cluster.

#define HANDED_EYE
#define HANDED_LAMPS
#define HANDED_PIXEL
#ifdef SHADOWED // by this many lamps at most
#define HANDED_MAPS SHADOWED
#endif

#include "common/daylight.glsl"
#include "common/gbuffer_whole.glsl"
#include "common/lamp_shadow.glsl"
#include "common/lamp_walk.glsl"

// Times white, as exposed. A headlamp's glint in a puddle would otherwise bloom over the picture.
const float BRIGHTEST = 5.0;

// Few lamps have a map, and the rest would fill in their shadows. So on the ground those are dimmed
// too, and fully where the maps hide this share of the light. Headlamps' pools are spared.
const float DEEPENING = 0.88;
const float FULL_SHARE = 0.2;

// Ripples break up a lamp's streak on wet ground nearby.
const mat2 RIPPLES_IPM = mat2(3.1, 1.3, -1.7, 3.7);
const mat2 RIPPLE_BENDS_IPM = mat2(1.13, -0.71, 0.53, 0.97);
const float RIPPLE_BENDING = 0.45;
const float RIPPLE_CONTRAST = 2.5;
const vec2 RIPPLE_PIXELS_M = vec2(0.12, 0.3); // they give out as a pixel covers this much
const float FIXED_LAMP_BREAKING = 0.05; // a floodlight's broad sheen would show the pattern

// A car's coat mirrors rows of strip lights that are not there, as in a studio. They are fixed to
// the world, so they slide over it as it moves, even where no real lamp is on the eye's side.
const mat2 STRIPS_IPM = mat2(0.083, 0.031, -0.027, 0.071);
const float STRIPS_AWAY_M = 5.0;
const float STRIP_LEAN = 0.3;
const vec2 STRIP_EDGES = vec2(0.84, 0.87);
const vec2 STRIP_RISES = vec2(-0.5, 0.2); // of the mirrored ray
const vec3 STRIP_LIGHT = vec3(0.7, 0.72, 0.8); // as exposed

// The sky's depth is 0, which is nowhere, and would give its neighbours derivatives of NaN.
const float FARTHEST_DEPTH = 1e-7;

// Where frames are averaged, a software renderer shares out all but this many among a quad's pixels:
// on a smooth surface, and elsewhere.
#ifdef SOFTWARE
const ivec2 OWN_LAMPS = ivec2(2, 7);
#else
const ivec2 OWN_LAMPS = ivec2(ALL_LAMPS);
#endif

// The most that it may change across a smooth quad, as wet tarmac and paint take a beam differently.
const float POOLED_COLOUR = 0.04;

struct Lamplight {
    vec3 all;
    vec3 pools;   // what of that is in headlamps' pools
    float hidden; // the green that shadows have taken from it
};

in vec4 farthest_place;
flat in vec4 place_per_depth;

layout(location = 0) out vec4 out_light;

vec2 zigzag(vec2 turns) {
    return 4.0 * abs(fract(turns) - 0.5) - 1.0;
}

// From -1 to 1. One pattern bends another of an unrelated size, so no repeat shows.
float ripple_at(vec2 at_m) {
    vec2 bend = zigzag(at_m * RIPPLE_BENDS_IPM);
    vec2 waves = zigzag(at_m * RIPPLES_IPM + RIPPLE_BENDING * bend.yx);
    return clamp(RIPPLE_CONTRAST * waves.x * waves.y, -1.0, 1.0);
}

vec3 mirrored_strips(Surface surface, vec3 place, vec3 to_eye) {
    vec3 mirrored = reflect(-to_eye, surface.normal);
    vec2 at_m = place.xz + view.eye.xz + mirrored.xz * STRIPS_AWAY_M;
    vec2 rows = zigzag(at_m * STRIPS_IPM + STRIP_LEAN * mirrored.y);
    float strip = ramp(STRIP_EDGES.x, STRIP_EDGES.y, max(rows.x, rows.y)) *
                  square(ramp(STRIP_RISES.x, STRIP_RISES.y, mirrored.y));
    float coat = is_of_car(surface) ? square(surface.clear_coat) : 0.0;
    return STRIP_LIGHT * (strip * coat * daylight.night / daylight.exposure);
}

void main() {
    Surface surface = load_surface();
    float depth = read_depth();
    vec4 seen = farthest_place + place_per_depth * max(depth, FARTHEST_DEPTH);
    vec3 place = seen.xyz * (1.0 / seen.w);
    vec3 to_eye = -sight_line(place);
    Reflectance reflectance = reflectance_of(surface, to_eye);
    vec2 pixel_m = fwidth(place.xz);
    float resolved = ramp(RIPPLE_PIXELS_M.y, RIPPLE_PIXELS_M.x, pixel_m.x + pixel_m.y);
    float ripple = ripple_at(place.xz + view.eye.xz) * resolved * glossy_ground(surface);

#ifdef SHADOWED
    uvec2 shades = lamp_shades_at(place, surface.normal, dither_at(this_pixel));
#endif
    float colour_change = fwidthFine(reflectance.diffuse.g);
    bool alike = is_like_neighbours(surface, place, depth) && colour_change < POOLED_COLOUR;
    ivec2 own_lamps = view.dither_shift > 0.0 ? OWN_LAMPS : ivec2(ALL_LAMPS);
    LampWalk walk = lamp_walk_of(lamps_at(place), alike, own_lamps, view.dither_shift);
    Lamplight sum = Lamplight(vec3(0.0), vec3(0.0), 0.0);
    Lamplight own = sum;
    vec3 matte = vec3(0.0); // what of the shared light was multiplied by the diffuse colour
    do {
        Lamp lamp = walked_lamp(walk);
        LampRay ray = lamp_ray(lamp, place);
        Reflectance broken = reflectance;
        broken.under_coat *= 1.0 + ripple * (lamp.throw_m > 0.0 ? 1.0 : FIXED_LAMP_BREAKING);
        vec3 reflected = reflect_lamp(surface, broken, to_eye, ray);
        float past = 1.0;
#ifdef SHADOWED
        past = lamp_past_shades(shades, lamp.shadow);
        sum.hidden += reflected.g * (1.0 - past);
        sum.pools += reflected * (ray.pooling > 0.0 ? past : 0.0);
#endif
        sum.all += reflected * past;
        own = is_own_lamp(walk) ? sum : own;
        float diffused = diffused_of_lamp(surface, reflectance.diffuse, to_eye, ray);
        matte += ray.light * (is_own_lamp(walk) ? 0.0 : past * diffused);
    } while (walk_on(walk));

#ifdef SOFTWARE
    // Pooled light meets each pixel's own colour, which therefore stays sharp.
    vec3 gloss = sum.all - own.all - reflectance.diffuse * matte;
    sum.all = own.all + max(reflectance.diffuse * quad_sum(matte) + quad_sum(gloss), 0.0);
    sum.pools = own.pools + max(quad_sum(sum.pools - own.pools), 0.0);
    sum.hidden = own.hidden + max(quad_sum(vec3(sum.hidden - own.hidden)).x, 0.0);
#endif
    vec3 light = sum.all;
#ifdef SHADOWED
    float share = sum.hidden / (sum.hidden + light.g + 1e-9);
    float deepening = surface.material <= MATERIAL_ROAD ? DEEPENING : 0.0;
    light = mix(light, sum.pools, deepening * ramp(0.0, FULL_SHARE, share));
#endif
    light += mirrored_strips(surface, place, to_eye);
    light *= open_to_lamps(surface);
    light /= max(largest(light) * daylight.exposure / BRIGHTEST, 1.0);
    out_light = vec4(light * haze_at(place).through, 0.0);
}
