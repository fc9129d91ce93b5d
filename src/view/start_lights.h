/* start_lights.h: lights the lenses of a track's fixed props as the countdown runs.
 *
 * A lens is whatever has a material named signal_1, signal_2 or signal_3, and is modelled unlit. It
 * turns red at that count of the three, and green for a moment at the start. */
#pragma once

#include "render/world.h"
#include "sim/frame.h"

#define START_LIGHTS_MOST_PROPS 4

/* One for each count, and then green. */
#define START_LIGHTS_ASPECTS (COUNTDOWN_S + 1)
#define START_LIGHTS_MOST_SHAPES (START_LIGHTS_MOST_PROPS * START_LIGHTS_ASPECTS)

#define START_LIGHTS_DARK (-1)

typedef struct {
    const Prop *props[START_LIGHTS_MOST_PROPS];
    int prop_count;
    int first_shape;
    int instances[START_LIGHTS_MOST_SHAPES]; /* each prop's aspects in turn */
} StartLights;

/* Adds a glowing skin over the lenses to `shapes`, for each aspect, and counts them in. */
StartLights start_lights_create(Arena *arena, const Track *track, ShapeDesc *shapes,
                                int *shape_count);

/* Call it once, with the world that was made from those shapes. */
void start_lights_add(StartLights *lights, RenderWorld *world);

int start_lights_aspect(const RaceFrame *frame);

void start_lights_show(const StartLights *lights, RenderWorld *world, const RaceFrame *frame);
