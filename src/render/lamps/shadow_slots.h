/* shadow_slots.h: which few of a view's lamps cast shadows.
 *
 * A spot matters by its share of the light on the cars that look large, and on what is just ahead
 * of the eye. A slot's shadow fades out before the slot changes hands, and then fades in. */
#pragma once

#include "render/instances.h"
#include "render/lamps/world_lamps.h"

#define MOST_SHADOW_SLOTS 8
#define SHADOW_FADE_S 0.35f

typedef struct {
    Lamp lamp;
    float strength; /* 0 to 1 */
    bool taken;
    bool moved; /* its lamp is not where it was in the last frame, or is a new one */
} ShadowSlot;

/* One view's. Zeroed, they are all free. */
typedef struct {
    ShadowSlot all[MOST_SHADOW_SLOTS];
} ShadowSlots;

typedef struct {
    const Viewpoint *viewpoint;
    const Instance *instances;
    int instance_count;
    int slot_count;
    float step_s;
    bool cut; /* the last frame has nothing to do with this one, so nothing fades */
} ShadowSearch;

/* Moves on by a frame, and writes the slots into `lamps->shadows`. */
void shadow_slots_advance(ShadowSlots *slots, const ShadowSearch *search, ViewLamps *lamps);
