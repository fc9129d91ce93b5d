/* picking.h: what lies under the pointer. `shown` may be null, and the ground is then level. */
#pragma once

#include "editor/sketch.h"
#include "view/wires.h"

typedef struct {
    bool found; /* if not, the ray goes to the sky, and `at` is far along it */
    Vec3 at;
    bool built; /* it is on a bridge or a model, and not on the land */
} GroundPick;

GroundPick pick_ground(const Draft *shown, Ray ray);

/* Where a ray meets the level plane at a height. False if it does not, or only very far off. */
bool pick_level(Ray ray, float height_m, Vec3 *out);

/* `kinds` has a bit for each ThingKind that counts. What has no model is picked within `reach_px`
 * of where it stands, before all else; a model by its triangles. Null for none. */
const Thing *pick_thing(const Things *things, const Draft *shown, const Wires *wires, Vec2 at_px,
                        unsigned kinds, float reach_px);
