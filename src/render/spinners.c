#include "render/spinners.h"

#include "render/world_parts.h"

#include <assert.h>

static CageMesh room_for(Arena *arena, const Cage *cages, int count) {
    int point_count = 0;
    int index_count = 0;
    for (int i = 0; i < count; i++) {
        for (int detail = 0; detail < CAGE_DETAILS; detail++) {
            point_count += cages[i].meshes[detail].point_count;
            index_count += cages[i].meshes[detail].index_count;
        }
    }
    return (CageMesh){.points = ARENA_ARRAY(arena, Vec3, point_count),
                      .indices = ARENA_ARRAY(arena, uint32_t, index_count)};
}

/* Gives the span of its indices. */
static Span append(CageMesh *whole, const CageMesh *mesh) {
    Span span = {whole->index_count, mesh->index_count};
    for (int i = 0; i < mesh->index_count; i++) {
        whole->indices[whole->index_count++] = (uint32_t)whole->point_count + mesh->indices[i];
    }
    for (int i = 0; i < mesh->point_count; i++) {
        whole->points[whole->point_count++] = mesh->points[i];
    }
    return span;
}

void world_set_cages(Arena *arena, RenderWorld *world, const Cage *cages, int count) {
    Spinners *spinners = &world->spinners;
    assert(spinners->cage_count == 0);
    spinners->cages = ARENA_ARRAY(arena, StoredCage, count);
    spinners->cage_count = count;

    Arena scratch = {0};
    CageMesh whole = room_for(&scratch, cages, count);
    for (int i = 0; i < count; i++) {
        for (int detail = 0; detail < CAGE_DETAILS; detail++) {
            spinners->cages[i].indices[detail] = append(&whole, &cages[i].meshes[detail]);
            spinners->cages[i].extents[detail] = cage_extent(&cages[i].meshes[detail]);
        }
    }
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
