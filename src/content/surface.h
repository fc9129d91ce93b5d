/* surface.h: the kinds of ground, from assets/surfaces/surfaces.json. */
#pragma once

#include "content/substance.h"
#include "core/arena.h"
#include "core/field.h"
#include "core/maths.h"

/* A scatter rule has a bit for each. */
#define MAX_SURFACES 64

/* Within an assets folder. */
#define SURFACES_FILE "surfaces/surfaces.json"

/* How much of each a tyre makes of it, from 0 to 1. */
typedef struct {
    float hum; /* of the tread's lugs */
    float crunch;
    float hiss;
    float squelch;
    float splash;
    float squeal;
    float stones;    /* thrown into the arches */
    float crunch_hz; /* lower for larger stones */
    float plank_m;   /* the width of a deck's boards, or 0 */
    Substance substance;
} SurfaceSound;

typedef struct {
    char name[FIELD_TEXT_SIZE];
    const char *path; /* of the file that gave it, which its images are named from */

    float grip;               /* friction at the peak of the slip curve */
    float sliding_grip_share; /* what is left of that in a full slide */
    float wet_grip_share;     /* what is left of it when the ground is soaked */
    float peak_slip_angle_deg;
    float peak_slip_ratio;
    float rolling_drag;       /* as a share of the tyre's load */
    float ploughing_drag_spm; /* more of the same for each m/s: sand, mud and water */
    float bump_height_m;      /* of roughness that is too fine to be modelled */
    float bump_length_m;

    float dust; /* how much of each a tyre throws up, from 0 to 1 */
    float mud;
    float grains;     /* the share of the dust that is too coarse to hang in the air */
    Vec3 soil_colour; /* of what is thrown */
    float wetness;    /* 0, but in a copy from surfaces_wetted */
    SurfaceSound sound;

    char colour_path[FIELD_TEXT_SIZE];
    char relief_path[FIELD_TEXT_SIZE];
    float tile_m; /* the side of the square that the images cover */
    float roughness;
    float bedding; /* how strongly level beds of rock show where it slopes */

    /* Images of what shows from afar, such as ledges or hummocks. Both or neither are empty. */
    char broad_colour_path[FIELD_TEXT_SIZE];
    char broad_relief_path[FIELD_TEXT_SIZE];
    float broad_tile_m;
    bool broad_aligned; /* they lie in rows along X and Z, as slabs do, and are never shuffled */
} SurfaceDef;

typedef struct {
    const char *path; /* of the last file that was added */
    SurfaceDef defs[MAX_SURFACES];
    int count;
} Surfaces;

bool surfaces_load(Arena *arena, const char *path, Surfaces *out, Error *error);

/* Adds a file's surfaces. One whose name is there already takes that one's place. */
bool surfaces_add(Arena *arena, const char *path, Surfaces *surfaces, Error *error);

/* A copy as rain leaves them, with `grip` lowered. A wetness of 0 changes nothing. */
Surfaces surfaces_wetted(const Surfaces *dry, float wetness);

/* The share of its `dust` that is dry enough to fly. */
float surface_dryness(const SurfaceDef *surface);

/* Gives the surface's index, or an error that lists the names. */
bool surfaces_find(const Surfaces *surfaces, const char *name, int *out, Error *error);
