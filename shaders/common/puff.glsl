// puff.glsl: the puffs of dust that a vertex shader draws. See render/effects/puffs.h.
#ifndef PUFF_GLSL
#define PUFF_GLSL

struct Puff {
    vec3 centre;
    float radius_m;
    vec3 stretch_m;
    float turn_rad;
    vec3 colour;
    float thickness;
    float floor_m;
    float churn_rad;
    float frame;
    float rank;
};

layout(std430, binding = 0) readonly buffer Puffs {
    Puff puffs[];
};

#endif
