// billboard.glsl: the outline of a stretched ball, on a card that faces the eye.
#ifndef BILLBOARD_GLSL
#define BILLBOARD_GLSL

#include "common/view.glsl"

// Two unit vectors across a line of sight, to the right and up.
mat2x3 axes_across(vec3 sight) {
    vec3 camera_up = transpose(view.to_clip)[1].xyz;
    vec3 right = normalize(cross(sight, camera_up));
    return mat2x3(right, cross(right, sight));
}

mat2 turn_by(float angle_rad) {
    vec2 turn = vec2(cos(angle_rad), sin(angle_rad));
    return mat2(turn.x, turn.y, -turn.y, turn.x);
}

// Seen end on, the stretch shrinks to nothing, so it does not matter which way it then points.
vec2 stretched(vec2 point, vec2 stretch, float radius) {
    float half_length = length(vec3(stretch, radius));
    return point * radius + stretch * dot(point, stretch) / (half_length + radius);
}

// Slides a point of a card along its line of sight, from the card's distance to another.
vec3 brought_forward(vec3 place, vec3 sight, float from_m, float to_m) {
    return view.ortho_height_m > 0.0 ? place + sight * (to_m - from_m) : place * (to_m / from_m);
}

#endif
