/* survey.h: measures the lie of the land, for the rules that place layers and plants. */
#pragma once

#include "content/terrain.h"

/* One for each vertex. */
TerrainForm *land_survey(Arena *arena, const HeightField *land);
