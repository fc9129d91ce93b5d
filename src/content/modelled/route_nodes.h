/* route_nodes.h: what a model's nodes named road_000 onward say of it. route.h follows them. */
#pragma once

#include "content/model.h"

#define ROUTE_LEAST_NODES 2

/* Whether it has enough of them for a route, and so is meant for a track or a module. */
bool route_is_named(const Model *model);

/* The model without the meshes of those that are there only to show where. */
Model route_without_markers(Arena *arena, const Model *model, float scale);
