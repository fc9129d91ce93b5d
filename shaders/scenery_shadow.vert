#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/scenery.glsl"

layout(location = 0) uniform mat4 to_clip;
layout(location = 1) uniform vec3 eye;

#ifdef SOFT
layout(location = 0) out vec3 uv_and_cutoff;

// Of its height: an impostor casts from behind its middle, or it would shade half of itself.
const float CARD_SETBACK = 0.6;
const float MOST_SETBACK_M = 3.6; // a tall tree is slim
#endif

void main() {
    vec3 point = position * mat3(rows);
#ifdef SOFT
    if (int(give.z) == ROLE_IMPOSTOR) {
        vec3 to_light = normalize(transpose(mat3(to_clip))[2]);
        float setback_m = min(CARD_SETBACK * give.y, MOST_SETBACK_M) * scale();
        point = card_point(card_axes(to_light)) - to_light * setback_m;
    }
    point += blown(view.time_s, normal * mat3(rows) / max(scale(), 1e-6));
    uv_and_cutoff = vec3(uv_and_finish.xy, give.w);
#endif
    gl_Position = to_clip * vec4(root() - eye + point, 1.0);
}
