/* beam_choice.h: the lamps whose light shows in the air of a view, and how far it does. */
#pragma once

#include "render/effects/depth_sort.h"
#include "render/lamps/world_lamps.h"

#define MOST_BEAMS 96

/* Laid out as in shaders/common/beam.glsl. */
typedef struct {
    Vec3 place; /* of its tip, from the eye */
    float reach_m;
    Vec3 axis;
    float outer_rad; /* pi for a point light */
    Vec3 up;
    float stretch; /* along `up`, which makes its cone round */
    Vec3 glow;     /* of a metre of air a metre from the lamp, if that scattered evenly */
    float core_m;  /* its light is level within this */
    float inner_rad;
    float lens_m;   /* along its axis, from its tip to where its light starts */
    int shadow;     /* its slot */
    float shafting; /* 1 for a headlamp, whose cone is plain from every side, and 0 for others */
} Beam;

typedef struct {
    Beam chosen[MOST_BEAMS];
    int count;
    DepthKey keys[2 * VIEW_MOST_LAMPS]; /* working room */
} BeamChoice;

typedef struct {
    const ViewLamps *lamps;
    const Viewpoint *viewpoint;
    float scattering_ipm;
    float light_per_lux;
    int most_beams;
} BeamSearch;

/* The share of a lamp's light that each metre of air scatters, for a track's haze and wetness. */
float beams_scattering_ipm(float haze, float wetness);

/* Keeps those that look largest. Each fades as it nears the first that is left out. A view with no
 * perspective has no haze, and so no beams. */
void beams_choose(BeamChoice *choice, const BeamSearch *search);
