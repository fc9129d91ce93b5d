#include "sim/dirt.h"

/* How far a car rolls on the dustiest or muddiest ground to become about two thirds dirty. */
#define DUSTING_M 1400.0f
#define MUDDYING_M 160.0f

#define LAID_DUST_MUD 0.08f /* what rain makes of dust */

/* A metre of wheelspin or sliding throws as much as this many of rolling. */
#define SLIDING_WEIGHT 3.0f

/* New dirt falls on the old too, so it changes the colour even of a full layer. */
static void spatter(DirtLayer *layer, Vec3 colour, float share) {
    if (share > 0) {
        layer->amount = lerp(layer->amount, 1, share);
        layer->colour = v3_lerp(layer->colour, colour, share / layer->amount);
    }
}

void dirt_step(Dirt *dirt, const Vehicle *vehicle, const VehicleState *state,
               const Surfaces *surfaces) {
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const WheelState *wheel = &state->wheels[i];
        if (wheel->load_n > 0) {
            const SurfaceDef *surface = &surfaces->defs[wheel->surface];
            float rolled_m =
                fabsf(state->drivetrain.wheel_radps[i]) * vehicle->shape->wheel_radius_m * TICK_S;
            float slip = saturate(fabsf(wheel->tyre.slip_ratio) + fabsf(wheel->tyre.side_slip));
            float thrown_m = rolled_m * lerp(1, SLIDING_WEIGHT, slip) / WHEEL_COUNT;
            float dust = surface->dust * surface_dryness(surface);
            float mud = surface->mud + LAID_DUST_MUD * (surface->dust - dust);
            spatter(&dirt->dust, surface->soil_colour, dust * thrown_m / DUSTING_M);
            spatter(&dirt->mud, surface->soil_colour, mud * thrown_m / MUDDYING_M);
        }
    }
}
