/* mesh_split.h: levels of detail with enough vertices to be bent. */
#pragma once

#include "content/mesh_detail.h"

/* The same surfaces, with each edge halved until it is no longer than its level allows. The new
 * vertices come after the old. An edge between different bones is left whole. `unit_m` is the
 * length of one of the mesh's units. A `coarseness` of 1 suits a thin sheet, and 2 allows edges
 * twice as long. */
MeshDetail mesh_split(Arena *arena, const MeshDetail *detail, float unit_m, float coarseness);
