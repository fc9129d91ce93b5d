/* baking.h: roads with no land round them, which are quick to make, and their lanes. */
#pragma once

#include "ai/line/lanes.h"

#define SITE_MOST_PROPS 4

/* A test may change any of it before it bakes. */
typedef struct {
    Track track;
    Car car; /* the Jackal */
    Prop props[SITE_MOST_PROPS];
    Model models[SITE_MOST_PROPS];
    ModelHulls hulls[SITE_MOST_PROPS];
} Site;

int site_surface(const char *name);

/* A stage starts and finishes 90 m from its ends. */
Site *site_create(const RoadPoint *points, int count, bool closed);

/* From the origin along +Z, a hairpin to the left, and back; the origin is mid-straight. */
Site *site_paperclip(float straight_m, float radius_m, float width_m);

/* It turns left. */
Site *site_circle(float radius_m, float width_m, float bank_deg, const char *surface);

/* A stage 12 m wide along +Z, through pairs of z and height. */
Site *site_straight(const Vec2 *heights_m, int count, const char *surface);

Prop *site_add_hull(Site *site, const Vec3 *corners, int count);
Prop *site_add_box(Site *site, Vec3 low, Vec3 high);

/* With every check that a race makes. */
bool site_try(const Site *site, Lane lane, RacingLine *out, Error *error);
RacingLine site_bake(const Site *site, Lane lane);
