#include "render/spinners.h"

#include "render/world_parts.h"

#include <assert.h>

void world_set_cages(Arena *arena, RenderWorld *world, const Cage *cages, int count) {
    Spinners *spinners = &world->spinners;
    assert(spinners->cage_count == 0);
    spinners->cages = ARENA_ARRAY(arena, StoredCage, count);
    spinners->cage_count = count;

    Arena scratch = {0};
    CageMesh *parts = ARENA_ARRAY(&scratch, CageMesh, count * CAGE_DETAILS);
    int first_index = 0;
    for (int i = 0; i < count; i++) {
        for (int detail = 0; detail < CAGE_DETAILS; detail++) {
            const CageMesh *mesh = &cages[i].meshes[detail];
            parts[i * CAGE_DETAILS + detail] = *mesh;
            spinners->cages[i].indices[detail] = (Span){first_index, mesh->index_count};
            spinners->cages[i].extents[detail] = cage_extent(mesh);
            first_index += mesh->index_count;
        }
    }
    CageMesh whole = cage_mesh_join(&scratch, parts, count * CAGE_DETAILS);
    GpuPool *pool = &world->pool;
    spinners->points = buffer_create(pool, whole.points, (size_t)whole.point_count * sizeof(Vec3));
    spinners->indices =
        buffer_create(pool, whole.indices, (size_t)whole.index_count * sizeof(uint32_t));
    arena_free(&scratch);
}

int world_add_spinner(RenderWorld *world, int cage) {
    Spinners *spinners = &world->spinners;
    assert(spinners->count < WORLD_MOST_SPINNERS);
    assert(cage >= 0 && cage < spinners->cage_count);
    spinners->all[spinners->count] =
        (Spinner){.hub = glms_mat4_identity(), .cage = &spinners->cages[cage]};
    return spinners->count++;
}

void world_move_spinner(RenderWorld *world, int spinner, Mat4 hub, float spin_radps) {
    assert(spinner >= 0 && spinner < world->spinners.count);
    Spinner *moved = &world->spinners.all[spinner];
    moved->previous_hub = moved->hub;
    moved->hub = hub;
    moved->spin_radps = spin_radps;
}
