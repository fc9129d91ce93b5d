#include "render/world_parts.h"

static bool add_light(Arena *arena, RenderWorld *world, Vec3 to_sun, Error *error) {
    SkyDesc sky = {world->track, world->ground.layers.mean_colour, to_sun};
    world->sky = sky_create(arena, &world->pool, &sky, error);
    return world->sky && world_lamps_create(arena, world->track, &world->lamps, error) &&
           land_shade_create(&world->pool, &world->track->terrain, &world->land_shade, error);
}

RenderWorld *world_build(Arena *arena, const WorldDesc *desc, Texturing texturing, Error *error) {
    RenderWorld *world = ARENA_NEW(arena, RenderWorld);
    GpuPool *pool = &world->pool;
    world->track = desc->track;
    world->crew = crew_create(arena);
    SceneryDesc scenery = {desc->track, world->crew, &world->ground, &world->shapes};
    world->anisotropy = texturing.anisotropy;
    if (!landscape_create(arena, pool, desc->track, texturing, &world->ground, error) ||
        !shapes_create(arena, pool, desc, texturing, &world->shapes, error) ||
        !scenery_create(arena, pool, &scenery, &world->scenery, error) ||
        !add_light(arena, world, desc->to_sun, error)) {
        world_destroy(world);
        return NULL;
    }
    world->water = water_sheets_create(pool, &desc->track->water);
    world->shores = shores_find(arena, desc->track);
    world->instances = instances_create(arena, pool, &world->shapes, desc->most_instances);
    world->glass = glass_create(arena, pool, &world->scenery, &world->instances);
    coats_create(&world->instances.coats, pool, desc->digits);
    if (!dents_create(&world->instances.dents, pool, error)) {
        world_destroy(world);
        return NULL;
    }
    return world;
}

void world_set_anisotropy(RenderWorld *world, int anisotropy) {
    if (anisotropy != world->anisotropy) {
        world->anisotropy = anisotropy;
        gpu_pool_set_anisotropy(&world->pool, anisotropy);
        landscape_set_anisotropy(&world->ground, anisotropy);
    }
}

void world_restand(RenderWorld *world, const Track *track) {
    Arena arena = {0};
    GpuPool *pool = &world->restood_pool;
    gpu_pool_free(pool);
    SceneryDesc desc = {track, world->crew, &world->ground, &world->shapes};
    world->scenery = scenery_restand(&arena, pool, &desc, &world->scenery);
    world->glass = glass_create(&arena, pool, &world->scenery, &world->instances);
    Error only_of_scatter;
    world_lamps_create(&arena, track, &world->lamps, &only_of_scatter);
    arena_free(&world->restood_arena);
    world->restood_arena = arena;
}

void world_destroy(RenderWorld *world) {
    gpu_pool_free(&world->restood_pool);
    arena_free(&world->restood_arena);
    gpu_pool_free(&world->pool);
    crew_destroy(world->crew);
}

void world_set_time(RenderWorld *world, float time_s, Vec3 to_sun) {
    world->previous_time_s = world->time_s;
    world->time_s = time_s;
    sky_set_sun(world->sky, to_sun);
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

void world_set_hidden(RenderWorld *world, int instance, bool hidden) {
    world->instances.all[instance].hidden = hidden;
}

void world_show_phantom(RenderWorld *world, Phantom phantom) {
    world->phantom = phantom;
}

void world_set_ghostly(RenderWorld *world, int instance, bool ghostly) {
    world->instances.all[instance].ghostly = ghostly;
}
