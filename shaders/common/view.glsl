// view.glsl: the camera. A `place` is measured from the eye, along the world's axes.
#ifndef VIEW_GLSL
#define VIEW_GLSL

struct View {
    mat4 to_clip;
    mat4 from_clip;
    mat4 to_previous_clip;
    vec3 eye;
    float exposure; // the sky's, before the view has adapted
    vec3 forward;
    float ortho_height_m; // 0 with perspective
    vec2 size;
    vec2 pixel; // 1 / size
    vec3 wind_mps;
    float time_s; // of the race
    float previous_time_s;
    float dither_shift; // differs from frame to frame if frames are averaged, and is otherwise 0
    float mip_bias;     // below 0 if frames are averaged, as textures may then be sharper
};

// A software renderer reads a uniform once for each pixel, but a flat input once for them all. So
// a full-screen pass may ask to be handed a block by its vertex shader. Where there is no room for
// that, or there are many triangles, HANDED_EYE takes only what is read most: see hand_eye.glsl.
#if defined(SOFTWARE) && defined(HANDED_VIEW)
flat in View handed_view;
#define view handed_view
#elif defined(SOFTWARE) && defined(HANDED_EYE)
layout(std140, binding = 0) uniform ViewBlock {
    View view;
};

flat in vec4 handed_eye_and_dither;
flat in vec4 handed_pixel_bias_and_height;
flat in vec4 handed_forward_and_time;

#define view                                                                                       \
    View(view.to_clip, view.from_clip, view.to_previous_clip, handed_eye_and_dither.xyz,           \
         view.exposure, handed_forward_and_time.xyz, handed_pixel_bias_and_height.w, view.size,    \
         handed_pixel_bias_and_height.xy, view.wind_mps, handed_forward_and_time.w,                \
         view.previous_time_s, handed_eye_and_dither.w, handed_pixel_bias_and_height.z)
#else
layout(std140, binding = 0) uniform ViewBlock {
    View view;
};
#endif

// The two halves of dither_at. The first is linear, and so may be left to a vertex shader.
float dither_phase_at(vec2 pixel) {
    return dot(pixel, vec2(0.06711056, 0.00583715));
}

float dither_of(float phase, float shift) {
    return fract(52.9829189 * fract(phase) + shift);
}

// From 0 to 1, and spread evenly over any few pixels (Jimenez's interleaved gradient noise).
float dither_at(vec2 pixel) {
    return dither_of(dither_phase_at(pixel), view.dither_shift);
}

// Homogeneous, so that the sky's is a direction.
vec4 place_of_pixel(vec2 pixel, float depth) {
    return view.from_clip * vec4(pixel * view.pixel * 2.0 - 1.0, depth, 1.0);
}

// The unit vector along which a place is seen.
vec3 sight_line(vec3 place) {
    return view.ortho_height_m > 0.0 ? view.forward : normalize(place);
}

// Where the last frame's camera had a homogeneous place: clip space's x, y and w.
vec3 previous_clip_of(vec4 previous_place) {
    return (view.to_previous_clip * previous_place).xyw;
}

vec3 previous_clip_of(vec3 previous_place) {
    return previous_clip_of(vec4(previous_place, 1.0));
}

// How far a pixel has moved since the last frame, in shares of the view's width and height. Both
// cameras have the same jitter, so it has none.
vec2 velocity_of(vec2 pixel, vec3 previous_clip) {
    return pixel * view.pixel - (0.5 + 0.5 * previous_clip.xy / max(previous_clip.z, 1e-3));
}

vec2 velocity_of_sky(vec2 pixel) {
    return velocity_of(pixel, previous_clip_of(place_of_pixel(pixel, 0.0)));
}

#endif
