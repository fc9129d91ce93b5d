// bones.glsl: skinning, for vertex shaders. Matrices are their first three rows.
#ifndef BONES_GLSL
#define BONES_GLSL

layout(location = 5) in vec4 bones;
layout(location = 6) in vec4 weights; // heaviest first

// Laid out as BoneData in render/instances.h.
layout(binding = 3) uniform samplerBuffer bone_rows;
const int BONE_TEXELS = 6;
const int BONE_NOW = 0;
const int BONE_PREVIOUS = 3;

// Most of a machine follows one bone alone, so the loop usually runs once.
mat3x4 blend_bones(float first_bone, int when) {
    mat3x4 blend = mat3x4(0.0);
    vec4 texels = (first_bone + bones) * float(BONE_TEXELS) + float(when);
    vec4 shares = weights;
    do {
        int texel = int(texels.x);
        blend += shares.x * mat3x4(texelFetch(bone_rows, texel), texelFetch(bone_rows, texel + 1),
                                   texelFetch(bone_rows, texel + 2));
        texels = texels.yzwx;
        shares = vec4(shares.yzw, 0.0);
    } while (shares.x > 0.0);
    return blend;
}

#endif
