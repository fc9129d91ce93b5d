/* track.h: a track, built from its track.json and the files beside it (docs/tracks.md). */
#pragma once

#include "content/model.h"
#include "content/modelled/mesh_ground.h"
#include "content/modelled/module.h"
#include "content/road.h"
#include "content/road_mesh.h"
#include "content/sun.h"
#include "content/surface.h"
#include "content/terrain.h"
#include "content/track/grade.h"
#include "content/track/markings.h"
#include "content/track/scatter.h"
#include "content/track/shelters.h"
#include "content/track/sky.h"
#include "content/water.h"

#define TRACK_MOST_LOOSE_PROPS 512

typedef struct {
    int model; /* an index into the track's models */
    Mat4 transform;
    bool solid;
    bool ground;   /* its meshes are among the track's modelled ground, and so it is not solid */
    float mass_kg; /* 0 for one that is fixed */
    Substance substance;
} Prop;

static inline bool prop_is_loose(const Prop *prop) {
    return prop->mass_kg > 0;
}

typedef struct {
    char name[FIELD_TEXT_SIZE];
    Daytime daytime;
    float time_scale; /* seconds of the day that pass in each of a race */
    float wind_mps;
    float wind_from_deg; /* 0 is north and 90 east */
    float wetness;       /* 0 is dry, and 1 is just after heavy rain */
    float puddles;       /* how much of wet, level ground is under water, from 0 to 1 */
    Shelters shelters;
    char ambience[FIELD_TEXT_SIZE]; /* as the file gives it */
    const char *ambience_path;      /* of that sound, or null */
    char model[FIELD_TEXT_SIZE];    /* whose meshes are the ground, if there is one */
    char model_surface[FIELD_TEXT_SIZE];
    float model_scale;
    SkyDef sky;
    Grade grade;
    const Surfaces *surfaces; /* as wet as the track is */
    Road road;
    RoadMesh road_mesh;
    MeshGround modelled;
    Module *modules; /* in the file's order */
    int module_count;
    Terrain terrain;
    Water water;
    float start_m;  /* the start line's distance: 0, but on an open road the grid comes first */
    float finish_m; /* the finish line's: start_m plus the length of a lap or of the stage */
    Model *models;
    Prop *props;
    Lamp *lamps; /* those that come with no model */
    Scatter scatter;
    Markings markings;
    int model_count;
    int prop_count;
    int lamp_count;
    int first_listed_prop; /* from here on they are those of `props`, in its order */
} Track;

typedef struct {
    const char *path; /* of track.json, or of a model that is the whole track */
    const Surfaces *surfaces;
    bool reverse;

    /* For an editor. Either may be null. */
    const char *text;         /* in place of the file's own */
    struct ModelShelf *shelf; /* it must outlive the track */
} TrackDesc;

bool track_load(Arena *arena, const TrackDesc *desc, Track *out, Error *error);

/* Only the road and the track's own keys, which is quick. */
bool track_load_outline(Arena *arena, const TrackDesc *desc, Track *out, Error *error);

/* From a prop's keys. `angles_deg` are its pitch, yaw and roll. */
Mat4 prop_transform(Vec3 position, Vec3 angles_deg, float scale);

/* Where a thing that is given only x and z stands: on the land, or on what is modelled over it. */
float track_ground_height_m(const Track *track, float x_m, float z_m);

/* The way that the air moves. */
Vec3 track_wind_mps(const Track *track);
