// cube.glsl: the texels of a cube map, for a compute shader that fills one.
#ifndef CUBE_GLSL
#define CUBE_GLSL

// `texel.z` is the face, in OpenGL's order.
vec3 cube_direction(ivec3 texel, int size) {
    vec2 at = (vec2(texel.xy) + 0.5) * (2.0 / float(size)) - 1.0;
    float side = (texel.z & 1) == 0 ? 1.0 : -1.0;
    vec3 direction = texel.z < 2   ? vec3(side, -at.y, -side * at.x)
                     : texel.z < 4 ? vec3(at.x, side, side * at.y)
                                   : vec3(side * at.x, -at.y, side);
    return normalize(direction);
}

#endif
