#version 450 core
#extension GL_GOOGLE_include_directive : require
// A hull round each beam: a cone with a round end. Its far side is drawn, so the eye may be in it.

#include "common/beam.glsl"
#include "common/lamp_shadow.glsl"
#include "common/small_picture.glsl"
#include "common/view.glsl"

const int SIDES = 8;
const int BANDS = 5; // the last runs from the rim to the lamp
const ivec2 CORNERS[6] = ivec2[](ivec2(0, 0), ivec2(0, 1), ivec2(1, 0),
                                 ivec2(1, 0), ivec2(0, 1), ivec2(1, 1));

// However sharp a lamp's cone is, light that is scattered twice blurs it.
const float MOST_INNER_SHARE = 0.45;
const float AIR_WIND_SHARE = 0.6;
const float AIR_RISE_MPS = 0.3;

layout(std430, binding = 0) readonly buffer Beams {
    Beam beams[];
};

// With a location each, the members of these would need more than OpenGL promises.
out vec4 on_hull; // a place, and its distance along the view's axis
flat out BeamShape shape;
#ifdef SHADOWED
flat out LampMap map;
flat out int slot;
#endif

vec3 hull_point(Beam beam, int band, int side) {
    float polar_rad = beam.outer_rad * float(band) / float(BANDS - 1);
    vec2 around = spiral_start(float(side % SIDES) / float(SIDES)) / cos(PI / float(SIDES));
    vec3 point = vec3(around * sin(polar_rad), cos(polar_rad));
    return band < BANDS ? point * beam.reach_m : vec3(0.0);
}

BeamShape shape_of(Beam beam, mat3 axes) {
    mat3 to_own = transpose(mat3(axes[0], axes[1] * beam.stretch, axes[2]));
    bool is_spot = beam.outer_rad < 0.5 * PI;
    float edge = is_spot ? cos(beam.outer_rad) : -2.0;
    float inner = cos(min(beam.inner_rad, MOST_INNER_SHARE * beam.outer_rad));
    float per_fade = is_spot ? 1.0 / max(inner - edge, 1e-5) : 1.0;
    vec3 drift_mps = view.wind_mps * AIR_WIND_SHARE + vec3(0.0, AIR_RISE_MPS, 0.0);
    return BeamShape(to_own, to_own * -beam.place, beam.place, beam.glow, beam.reach_m,
                     square(beam.core_m), beam.lens_m, edge, per_fade,
                     view.eye - drift_mps * view.time_s, view.dither_shift, beam.shafting);
}

void main() {
    int quad = gl_VertexID / 6;
    Beam beam = beams[quad / (SIDES * BANDS)];
    ivec2 corner = ivec2(quad / SIDES % BANDS, quad % SIDES) + CORNERS[gl_VertexID % 6];
    mat3 axes = mat3(cross(beam.up, beam.axis), beam.up, beam.axis);
    vec3 place =
        beam.place + axes * (hull_point(beam, corner.x, corner.y) / vec3(1.0, beam.stretch, 1.0));

    vec4 clip = view.to_clip * vec4(place, 1.0);
    gl_Position = in_small_picture(clip, view.size, SHRINK);

    on_hull = vec4(place, clip.w);
    shape = shape_of(beam, axes);
#ifdef SHADOWED
    slot = beam.shadow;
    map = lamp_maps[slot];
#endif
}
