/* track_physics.h: builds the physics' world from a track and its vehicles. Body i is vehicle i. */
#pragma once

#include "sim/vehicle/vehicle.h"

Physics *track_physics_create(Arena *arena, const Track *track, const Vehicle *vehicles, int count);
