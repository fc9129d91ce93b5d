#include "render/world_parts.h"

RenderWorld *world_build(Arena *arena, const WorldDesc *desc, int anisotropy, Error *error) {
    RenderWorld *world = ARENA_NEW(arena, RenderWorld);
    GpuPool *pool = &world->pool;
    if (!landscape_create(arena, pool, desc->track, anisotropy, &world->ground, error) ||
        !shapes_create(arena, pool, desc, anisotropy, &world->shapes, error)) {
        world_destroy(world);
        return NULL;
    }
    world->instances = instances_create(arena, pool, &world->shapes, desc->most_instances);
    coats_create(&world->instances.coats, pool, desc->digits);

    world->daylight = daylight_of(desc->to_sun, world->ground.layers.mean_colour);
    world->daylight_block = buffer_create(pool, &world->daylight, sizeof world->daylight);
    world->ground.shade = land_shade_create(pool, &desc->track->terrain, world->daylight.to_light);
    return world;
}

void world_destroy(RenderWorld *world) {
    gpu_pool_free(&world->pool);
}

int world_add_instance(RenderWorld *world, const InstanceDesc *desc) {
    return instances_add(&world->instances, desc);
}

void world_move_instance(RenderWorld *world, int instance, Mat4 transform, bool jumped) {
    instances_move(&world->instances, instance, transform, jumped);
}

void world_pose_instance(RenderWorld *world, int instance, const Mat4 *motions, bool jumped) {
    instances_pose(&world->instances, instance, motions, jumped);
}

void world_set_ghostly(RenderWorld *world, int instance, bool ghostly) {
    world->instances.all[instance].ghostly = ghostly;
}
