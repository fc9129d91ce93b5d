/* take_search.h: finds in one long take where each of a rig's clips lies. */
#pragma once

#include "content/model.h"
#include "content/rig/take.h"

/* Marks the longest sweep of each hub, and of the steering. A clip whose hub is missing or stays
 * still is left as it was. */
void take_search(const Model *model, float frames_per_s, Take *take);
