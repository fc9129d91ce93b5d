// normals.glsl: carrying a mesh's normals and tangents into the world.
#ifndef NORMALS_GLSL
#define NORMALS_GLSL

// Cofactors keep normals square to a surface that is scaled or sheared.
mat3 cofactors(mat3 turn) {
    return mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]), cross(turn[0], turn[1]));
}

// A mesh with no UVs has tangents of no length.
vec3 unit_or_zero(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-20));
}

#endif
