#version 450 core
#extension GL_GOOGLE_include_directive : require

// Fills one instance's entries in the table of dents. A vertex's shift depends on its place alone,
// so seams stay shut and the two sides of a sheet stay together.

#include "common/dents.glsl"
#include "common/maths.glsl"
#include "common/normals.glsl"

layout(local_size_x = 256) in;

const int MOST_BLOWS = 8;
const int MOST_GUARDS = 6;
const float CRUSHED_M = 0.1;

const float GUARD_MARGIN_M = 0.4;
const float SHEET_RUINED_M = 0.3; // the pushes at which hurt reaches 1
const float STOUT_RUINED_M = 0.7;
const float FOLD_SHARE = 0.22;  // of the push
const float MOST_FOLD_M = 0.036;
const float BATTERED_M = 0.11;  // battering does as much harm as this push
const float STEP_M = 0.02;      // over which a normal is measured

layout(std430, binding = 0) readonly buffer Vertices {
    int vertex_words[]; // each starts with its position and its normal
};
layout(std430, binding = 1) writeonly buffer Entries {
    ivec2 entries[];
};

layout(location = 0) uniform ivec4 spans; // first vertex, first entry, count, words a vertex
layout(location = 1) uniform ivec2 counts; // of blows and of guards
layout(location = 2) uniform vec3 manner;  // buckling, battering, darkness
layout(location = 3) uniform vec4 blows[2 * MOST_BLOWS]; // centre and 1 / reach, then push
layout(location = 19) uniform vec4 guards[MOST_GUARDS];

// Three places are worked on at once, as the columns of a matrix.
vec3 squared_distances(mat3 places, vec3 centre) {
    mat3 offsets = places - mat3(centre, centre, centre);
    return vec3(dot(offsets[0], offsets[0]), dot(offsets[1], offsets[1]),
                dot(offsets[2], offsets[2]));
}

mat3 pushes_at(mat3 places) {
    mat3 pushes = mat3(0.0);
    for (int i = 0; i < counts.x; i++) {
        vec4 blow = blows[2 * i];
        vec3 inside = max(1.0 - squared_distances(places, blow.xyz) * square(blow.w), 0.0);
        pushes += outerProduct(blows[2 * i + 1].xyz, inside * inside);
    }
    return pushes;
}

vec3 freedom_at(mat3 places) {
    vec3 freedom = vec3(1.0);
    for (int i = 0; i < counts.y; i++) {
        vec3 clear_m = sqrt(squared_distances(places, guards[i].xyz)) - guards[i].w;
        freedom *= smoothstep(0.0, GUARD_MARGIN_M, clear_m);
    }
    return freedom;
}

vec3 zigzag(vec3 phase) {
    return 4.0 * abs(fract(phase) - 0.5) - 1.0;
}

// Sharp folds about 0.4 m apart. Each axis folds mostly along the other two, and a slower zigzag
// kinks their lines.
vec3 folds_at(vec3 place) {
    const mat3 KINKS_IPM = mat3(0.5, 1.3, -0.9, -1.1, 0.4, 1.0, 0.9, -0.8, 0.6);
    const mat3 FOLDS_IPM = mat3(0.3, 1.2, 1.9, 1.4, -0.3, 1.5, 2.0, 2.2, 0.2);
    return zigzag(FOLDS_IPM * place + 0.22 * zigzag(KINKS_IPM * place));
}

float strain_of(vec3 push) {
    return max(length(push), manner.y * BATTERED_M);
}

vec3 shift_at(vec3 place, vec3 push) {
    float fold_m = MOST_FOLD_M * tanh(FOLD_SHARE * strain_of(push) / MOST_FOLD_M);
    return push + manner.x * fold_m * folds_at(place);
}

// A sheet is marked by the least blow. What is stout bends with its paint whole, but where it is
// struck hardest.
float hurt_of(float strain_m) {
    float stout = square(saturate(strain_m / STOUT_RUINED_M));
    return mix(stout, sqrt(saturate(strain_m / SHEET_RUINED_M)), square(manner.x));
}

vec3 read_place(int at) {
    return intBitsToFloat(ivec3(vertex_words[at], vertex_words[at + 1], vertex_words[at + 2]));
}

vec3 read_direction(int at) {
    const int BITS = 10;
    ivec3 steps = ivec3(vertex_words[at]) << (32 - BITS * ivec3(1, 2, 3)) >> (32 - BITS);
    return unit_or_zero(vec3(steps));
}

void main() {
    int index = int(gl_GlobalInvocationID.x);
    if (index >= spans.z) {
        return;
    }
    vec3 place = read_place((spans.x + index) * spans.w);
    vec3 normal = read_direction((spans.x + index) * spans.w + 3);
    vec3 along = unit_or_zero(cross(normal, abs(normal.x) < 0.7 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    vec3 across = cross(normal, along);

    mat3 places = mat3(place, place + STEP_M * along, place + STEP_M * across);
    mat3 pushes = pushes_at(places);
    vec3 freedom = freedom_at(places);
    vec3 shift = freedom.x * shift_at(places[0], pushes[0]);
    along += (freedom.y * shift_at(places[1], pushes[1]) - shift) / STEP_M;
    across += (freedom.z * shift_at(places[2], pushes[2]) - shift) / STEP_M;

    float hurt = hurt_of(freedom.x * strain_of(pushes[0]));
    float dark = max(manner.z, step(CRUSHED_M, length(pushes[0])));
    entries[spans.y + index] =
        pack_dented(Dented(shift, hurt, unit_or_zero(cross(along, across)) - normal, dark));
}
