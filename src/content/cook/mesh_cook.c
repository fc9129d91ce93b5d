#include "content/cook/mesh_cook.h"

#define SAME_SIZE_SHARE 0.01f

static int first_alike(const MeshUse *uses, int use) {
    int first = 0;
    while (first < use &&
           (uses[first].mesh != uses[use].mesh ||
            fabsf(uses[first].unit_m - uses[use].unit_m) > SAME_SIZE_SHARE * uses[use].unit_m)) {
        first++;
    }
    return first;
}

MeshDetail *mesh_cook_all(Arena *arena, const MeshUse *uses, int count) {
    MeshDetail *details = ARENA_ARRAY(arena, MeshDetail, count);
    for (int i = 0; i < count; i++) {
        int first = first_alike(uses, i);
        details[i] = first < i
                         ? details[first]
                         : mesh_detail_create(arena, uses[i].model, uses[i].mesh, uses[i].unit_m);
    }
    return details;
}
