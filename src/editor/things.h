/* things.h: what can be picked up in a track: its road points, modules, props and lights.
 *
 * They are read leniently, straight from the JSON, so that one which spoils the track can still be
 * seen and mended. */
#pragma once

#include "content/track.h"
#include "core/json.h"

typedef enum {
    THING_POINT,
    THING_MODULE,
    THING_PROP,
    THING_LIGHT,
    THING_KINDS
} ThingKind;

typedef struct {
    const char *noun;
    const char *list; /* its place in the file */
    const FieldTable *keys;
    const char *size_key; /* what scaling changes */
} ThingKindDef;

extern const ThingKindDef THING_KIND_DEFS[THING_KINDS];

typedef struct {
    ThingKind kind;
    int index; /* in its list */
} ThingId;

typedef struct {
    ThingId id;
    const cJSON *json;
    Vec3 at;       /* where it stands, with its lift */
    bool grounded; /* it is given by x and z, and stands on the land */
    float lift_m;
    Vec3 angles_deg;     /* as prop_transform takes them; a point's are its heading and its bank */
    Vec3 direction;      /* of a light */
    float size;          /* its `size_key`; for a point, as it may carry on from those before */
    const char *surface; /* of a point, likewise */
    const char *model_name; /* or null */
} Thing;

typedef struct {
    Thing *of_kind[THING_KINDS];
    int counts[THING_KINDS];
    bool closed; /* the road is a loop */
} Things;

/* They point into `root`. Those that are grounded stand on `land`, which may be null. */
Things things_read(Arena *arena, const cJSON *root, const Track *land);

/* Null if there is none. */
const Thing *things_find(const Things *things, ThingId id);

/* The one that a message names, as in "props[12].scale must be ...", or null. */
const Thing *things_named_in(const Things *things, const char *message);

static inline bool thing_ids_equal(ThingId a, ThingId b) {
    return a.kind == b.kind && a.index == b.index;
}

Mat4 thing_transform(const Thing *thing);

/* Such as "road.points[3]". */
const char *thing_place(Arena *arena, ThingId id);

/* A key with dots in it names a member of a nested object. Both give null for what is not there. */
const cJSON *things_member(const cJSON *object, const char *key);
const cJSON *things_list(const cJSON *root, ThingKind kind);
