#version 450 core
#extension GL_GOOGLE_include_directive : require
// Averages each pixel with what its surface showed in earlier frames. Colours are weighed as luma
// and two chromas, squeezed to below 1 so that a glint counts for no more than it shows.

#define HANDED_PIXEL
#define HANDED_VIEW

#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"
#include "common/quad.glsl"

// How many earlier frames count. Each move of the history blurs it a little.
const float STILL_FRAMES = 11.0;
const float FAST_FRAMES = 4.0;
const float COVERED_FRAMES = 1.0; // behind what is transparent, which has no velocity
const float FAST_PIXELS = 10.0;

// How far the history may lie from the mean of the nine pixels, in standard deviations.
const float STILL_DEVIATIONS = 1.6;
const float FAST_DEVIATIONS = 1.0;

// A wire thinner than a pixel is missing from some frames. So the contrast across a silhouette is
// remembered for a while, and the history may stray by that much more.
const float SILHOUETTE_DEPTH_SHARE = 0.9;
const float CONTRAST_KEPT = 0.88;

// Another surface was here if it was nearer, and moved differently by these pixels and this share.
const vec2 NEARER_SHARES = vec2(0.995, 0.97);
const vec2 PARTING_PIXELS = vec2(0.3, 1.0);
const float PARTING_SHARE = 0.25;

const float SPLINE_SHARPNESS = 0.6; // Catmull and Rom's is 0.5
const float RINGING_SHARE = 0.5; // of the darkest tap, below which the history's filter may not go
const float DEPTH_SCALE = 1024.0; // keeps far depths in the range of a half float

flat in vec3 column_weights;
flat in vec3 row_weights;
flat in int age; // of the history, in frames

// In place of the G-buffer's colour, normal and finish.
WHOLE_IMAGE(0, rgba16f) light_map;
WHOLE_IMAGE(1, rgba16f) history_map;
WHOLE_IMAGE(2, rgba16f) motion_map;

layout(location = 0) out vec4 out_history; // light, and the number of frames in it
layout(location = 1) out vec4 out_motion;  // a Motion

struct Motion {
    vec2 pixels; // a frame
    float depth;
    float contrast;
};

struct Neighbourhood {
    vec3 filtered; // at the middle of the pixel, which the jitter misses
    vec3 mean;
    vec3 deviation;
    float clear; // the share that nothing transparent covers
};

vec3 squeezed(vec3 light) {
    vec3 parts = vec3(dot(light, vec3(0.25, 0.5, 0.25)), dot(light, vec3(0.5, 0.0, -0.5)),
                      dot(light, vec3(-0.25, 0.5, -0.25)));
    return parts * (1.0 / (1.0 / view.exposure + parts.x));
}

vec3 unsqueezed(vec3 colour) {
    vec3 parts = colour / (view.exposure * max(1.0 - colour.x, 1.0 / BRIGHTEST_HALF));
    vec3 light = parts.x + vec3(parts.y - parts.z, parts.z, -parts.y - parts.z);
    return finite(light);
}

vec2 pixel_beside(float x, float y) {
    return this_pixel + vec2(x, y);
}

ivec2 in_view(ivec2 pixel) {
    return clamp(pixel, ivec2(0), ivec2(view.size) - 1);
}

vec3 colour_beside(float x, float y) {
    return squeezed(load_pixel(light_map, in_view(ivec2(this_pixel) + ivec2(x, y))).rgb);
}

// A pixel reads itself and the three that lie outside its quad, and is handed the other five.
Neighbourhood read_neighbourhood() {
    vec2 away = quad_outwards();
    vec4 texel = load_pixel(light_map, in_view(ivec2(this_pixel)));
    vec3 own = squeezed(texel.rgb);
    vec3 beside = colour_beside(away.x, 0);
    vec3 beyond = colour_beside(0, away.y);

    // Rows and columns both run outwards.
    mat3 rows[3] = mat3[](mat3(from_column(from_row(own)), from_column(own), from_column(beside)),
                          mat3(from_row(own), own, beside),
                          mat3(from_row(beyond), beyond, colour_beside(away.x, away.y)));
    vec3 across = away.x > 0 ? column_weights : column_weights.zyx;
    vec3 along = away.y > 0 ? row_weights : row_weights.zyx;

    Neighbourhood near = Neighbourhood(vec3(0.0), vec3(0.0), vec3(0.0), saturate(texel.a));
    vec3 mean_square = vec3(0.0);
    for (int i = 0; i < 3; i++) {
        near.filtered += rows[i] * across * along[i];
        near.mean += rows[i] * vec3(1.0);
        mean_square += matrixCompMult(rows[i], rows[i]) * vec3(1.0);
    }
    near.mean *= 1.0 / 9.0;
    near.deviation = sqrt(max(mean_square * (1.0 / 9.0) - near.mean * near.mean, 0.0));
    return near;
}

float depth_beside(float x, float y) {
    return pixel_at(gbuffer_depth, pixel_beside(x, y)).r;
}

// That of the nearest surface close by, so that a thing takes its smooth edge along with it.
Motion read_motion(float contrast) {
    vec2 away = quad_outwards();
    float own = depth_beside(0, 0);
    vec4 sides =
        vec4(from_row(own), depth_beside(away.x, 0), from_column(own), depth_beside(0, away.y));
    vec2 nearest = this_pixel;
    vec2 depths = vec2(own); // the farthest and the nearest
    for (int side = 0; side < 4; side++) {
        vec2 step = away * ((side & 1) * 2 - 1);
        vec2 pixel = side < 2 ? pixel_beside(step.x, 0) : pixel_beside(0, step.y);
        nearest = sides[side] > depths.y ? pixel : nearest;
        depths = vec2(min(depths.x, sides[side]), max(depths.y, sides[side]));
    }
    vec2 of_sky = velocity_of_sky(this_pixel);
    vec2 velocity = depths.y > 0.0 ? pixel_at(gbuffer_velocity, nearest).xy : of_sky;
    bool silhouette = depths.x < SILHOUETTE_DEPTH_SHARE * depths.y;
    return Motion(clamp(velocity, -1.0, 1.0) * view.size, depths.y * DEPTH_SCALE,
                  silhouette ? contrast : 0.0);
}

vec4 history_at(ivec2 first, float x, float y) {
    return load_pixel(history_map, in_view(first + ivec2(x, y)));
}

// A cubic spline from eight texels: the middle four, and the ends of the nearest row and column.
// Each end sharpens by how much it differs from the middle of its own line.
vec4 read_history(vec2 at) {
    ivec2 first = ivec2(floor(at - 0.5));
    vec2 along = fract(at - 0.5);
    vec2 lobe = -SPLINE_SHARPNESS * along * (1.0 - along);
    vec2 before = lobe * (1.0 - along);
    vec2 after = lobe * along;
    vec2 inner = 1.0 - lobe;
    vec2 share = (along * along * (3.0 - 2.0 * along) - before) / inner;
    vec2 line = step(0.5, along);

    mat4 middle = mat4(history_at(first, 0, 0), history_at(first, 1, 0), history_at(first, 0, 1),
                       history_at(first, 1, 1));
    vec4 low = mix(middle[0], middle[1], share.x);
    vec4 high = mix(middle[2], middle[3], share.x);
    vec4 centre = mix(low, high, share.y);
    vec3 on_row = (line.y == 0 ? low : high).rgb;
    vec3 on_column = line.x == 0 ? mix(middle[0].rgb, middle[2].rgb, share.y)
                                 : mix(middle[1].rgb, middle[3].rgb, share.y);

    mat4x3 ends = mat4x3(history_at(first, -1, line.y).rgb, history_at(first, 2, line.y).rgb,
                         history_at(first, line.x, -1).rgb, history_at(first, line.x, 2).rgb);
    vec4 weights = vec4(before.x, after.x, before.y, after.y) / inner.xxyy;
    vec3 sharpening = (ends - mat4x3(on_row, on_row, on_column, on_column)) * weights;
    vec3 light = centre.rgb + sharpening * (1.0 / (1.0 + dot(weights, vec4(1.0))));
    vec3 darkest = min(centre.rgb, min(min(ends[0], ends[1]), min(ends[2], ends[3])));
    return vec4(max(light, RINGING_SHARE * darkest), centre.a);
}

// From 0 to 1. Depth alone would reject every jittered edge, and velocity alone every bump.
float uncovering(Motion now, Motion then, float parting) {
    float nearer = ramp(NEARER_SHARES.x, NEARER_SHARES.y, now.depth / max(then.depth, 1e-6));
    return parting * (view.ortho_height_m > 0.0 ? 1.0 : nearer);
}

void main() {
    Neighbourhood near = read_neighbourhood();
    Motion now = read_motion(near.deviation.x);
    vec2 was_at = this_pixel - now.pixels;
    vec2 inside = clamp(was_at, vec2(0.0), view.size - 0.01);
    vec4 stored = load_pixel(motion_map, in_view(ivec2(inside)));
    Motion then = Motion(stored.xy, stored.z, stored.w);
    vec4 history = read_history(inside);

    float speed = length(now.pixels);
    float fast = saturate(speed / FAST_PIXELS);
    float parting = ramp(PARTING_PIXELS.x, PARTING_PIXELS.y,
                         distance(now.pixels, then.pixels) - PARTING_SHARE * speed);
    float clear = square(near.clear);
    float frames = min(history.a, mix(COVERED_FRAMES, mix(STILL_FRAMES, FAST_FRAMES, fast), clear));
    frames *= square(1.0 - uncovering(now, then, parting));

    float slack = then.contrast * CONTRAST_KEPT * (1.0 - parting) * (1.0 - fast) * clear;
    vec3 reach = max(near.deviation, slack * vec3(1.0, 0.5, 0.5)) *
                 mix(STILL_DEVIATIONS, FAST_DEVIATIONS, fast);
    vec3 past = clamp(squeezed(history.rgb), min(near.mean - reach, near.filtered),
                      max(near.mean + reach, near.filtered));

    bool has_history = age > 0;
    if (has_history && inside == was_at) {
        out_history = vec4(unsqueezed(mix(past, near.filtered, 1.0 / (frames + 1.0))), frames + 1.0);
        now.contrast = max(now.contrast, slack);
    } else {
        out_history = vec4(unsqueezed(near.filtered), 1.0);

        // After a cut nothing seems to move, so each silhouette would be kept where it first stood.
        now.contrast = has_history ? now.contrast : 0.0;
    }
    out_motion = vec4(now.pixels, now.depth, now.contrast);
}
