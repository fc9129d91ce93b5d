/* tyre_contact.h: what one tyre is doing to the ground, in the world's axes. */
#pragma once

#include "content/surface.h"
#include "sim/frame.h"

/* Contacts are sampled this often, at times that the frame rate has no say in. */
#define CONTACT_SAMPLES_PER_SECOND 40
#define CONTACT_SAMPLE_S (1.0f / CONTACT_SAMPLES_PER_SECOND)

typedef struct {
    Vec3 point;        /* the bottom of the tyre */
    Vec3 left;         /* along its axle */
    Vec3 velocity_mps; /* of its hub */
    Vec3 slide_mps;    /* of its tread over the ground: backwards in wheelspin */
    float load;        /* 0 in the air, and about 1 at rest */
    float radius_m;
    float width_m;
    float outwards; /* 1 on the car's left, and -1 on its right */
    bool front;
    const SurfaceDef *surface;
} TyreContact;

/* One sample of a contact. */
typedef struct {
    TyreContact contact;
    int number;          /* counted from the green light, before which it is negative */
    int tyre;            /* among those of all cars */
    float landing_mps;   /* how hard it has just come down from a jump, or 0 */
    float water_depth_m; /* over the bottom of the tyre */
    float sheltered;     /* 0 in the open, and 1 so far under a roof that the tyre has dried */
} TyreSample;

TyreContact tyre_contact_of(const Car *car, const CarFrame *frame, int wheel,
                            const Surfaces *surfaces);

TyreContact tyre_contact_blend(const TyreContact *from, const TyreContact *to, float share);

/* From 0 for a tyre that grips to 1 for one that slides or spins as hard as any. */
float tyre_contact_sliding(const TyreContact *contact);

/* From 0 for dry ground and plain mud to 1 for standing water, which is wet ground that shines. */
float surface_wateriness(const SurfaceDef *surface);

static inline float tyre_sample_wetness(const TyreSample *sample) {
    return sample->contact.surface->wetness * (1 - sample->sheltered);
}

static inline float tyre_sample_time_s(const TyreSample *sample) {
    return (float)sample->number / CONTACT_SAMPLES_PER_SECOND;
}

/* How much soil its spray carries: 0 for paving and for water, and 1 for dirt. */
float surface_looseness(const SurfaceDef *surface);

/* From 0 for ground that a tyre rolls over to 1 for the sand and mud that it sinks into. */
float surface_softness(const SurfaceDef *surface);
