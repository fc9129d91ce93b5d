/* lamp_shadows.h: the pass that draws a shadow map for each lamp that has a slot.
 *
 * All views take turns to use the maps. Each keeps maps of the scenery alone, which are drawn again
 * only when their lamps move, so a floodlight costs no more than the cars under it. */
#pragma once

#include "render/casters.h"
#include "render/lamps/shadow_slots.h"
#include "render/passes/shadow_maps.h"

typedef struct {
    int count; /* 0 for no shadows */
    int size;  /* of each map, in texels */
    int taps;
} LampShadowPlan;

/* One view's. It is zeroed whenever its pool is emptied. */
typedef struct {
    ShadowSlots slots;
    ShadowMaps scenery; /* made when it is first needed */
} LampShadowMemory;

typedef struct {
    LampShadowPlan plan;
    GpuPool *pool;
    ShadowMaps maps; /* of one texel, until a lamp first casts a shadow */
} LampShadowsPass;

typedef struct {
    const Casters *casters;
    RenderWorld *world;
    Vec3 eye;
    LampShadowMemory *memory;
    GpuPool *view_pool;
} LampShadowInputs;

LampShadowsPass lamp_shadows_pass_create(GpuPool *pool, const LampShadowPlan *plan);

/* Also binds them for shaders/common/lamp_shadow.glsl. Gives whether there are any. */
bool lamp_shadows_pass_draw(LampShadowsPass *pass, Gpu *gpu, const LampShadowInputs *inputs);
