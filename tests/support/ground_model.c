#include "support/ground_model.h"

#include "support/testing.h"

#include <string.h>

#define EIGHT_STEPS 160
#define EIGHT_NODES 14

static const char *listed(const char *list, const char *item) {
    return list ? arena_printf(test_arena(), "%s, %s", list, item) : item;
}

void ground_model_quad(GroundModel *model, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    Vec3 corners[] = {a, b, c, a, c, d};
    model->corners.arena = test_arena();
    bytes_write(&model->corners, corners, sizeof corners);
}

void ground_model_strip(GroundModel *model, GroundCourse *course, int steps, Vec2 from, Vec2 to) {
    for (int i = 0; i < steps; i++) {
        float near = (float)i / (float)steps;
        float far = (float)(i + 1) / (float)steps;
        ground_model_quad(model, v3_add_scaled(course(near, from.x), V3_UP, from.y),
                          v3_add_scaled(course(far, from.x), V3_UP, from.y),
                          v3_add_scaled(course(far, to.x), V3_UP, to.y),
                          v3_add_scaled(course(near, to.x), V3_UP, to.y));
    }
}

void ground_model_end_mesh(GroundModel *model, const char *node, const char *material) {
    Arena *arena = test_arena();
    int mesh = model->mesh_count++;
    size_t count = (model->corners.bytes.size - model->used) / sizeof(Vec3);
    model->accessors = listed(
        model->accessors, arena_printf(arena,
                                       "{\"bufferView\": 0, \"byteOffset\": %zu, \"count\": %zu, "
                                       "\"componentType\": 5126, \"type\": \"VEC3\"}",
                                       model->used, count));
    model->meshes = listed(
        model->meshes,
        arena_printf(arena,
                     "{\"primitives\": [{\"attributes\": {\"POSITION\": %d}, \"material\": %d}]}",
                     mesh, mesh));
    model->materials =
        listed(model->materials, arena_printf(arena, "{\"name\": \"%s\"}", material));
    model->nodes =
        listed(model->nodes, arena_printf(arena, "{\"name\": \"%s\", \"mesh\": %d}", node, mesh));
    model->node_count++;
    model->used = model->corners.bytes.size;
}

void ground_model_empty(GroundModel *model, const char *node, Vec3 at, float scale) {
    model->nodes = listed(
        model->nodes,
        arena_printf(test_arena(),
                     "{\"name\": \"%s\", \"translation\": [%g, %g, %g], \"scale\": [%g, %g, %g]}",
                     node, at.x, at.y, at.z, scale, scale, scale));
    model->node_count++;
}

const char *ground_model_save(const GroundModel *model, const char *name) {
    Arena *arena = test_arena();
    const char *roots = NULL;
    for (int i = 0; i < model->node_count; i++) {
        roots = listed(roots, arena_printf(arena, "%d", i));
    }
    const char *slash = strrchr(name, '/');
    Bytes data = model->corners.bytes;
    const char *path = scratch_file(
        arena_printf(arena, "%s.gltf", name),
        arena_printf(
            arena,
            "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [%s]}], "
            "\"nodes\": [%s], \"meshes\": [%s], \"materials\": [%s], \"accessors\": [%s], "
            "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": %zu}], "
            "\"buffers\": [{\"uri\": \"%s.bin\", \"byteLength\": %zu}]}",
            roots, model->nodes, model->meshes, model->materials, model->accessors, data.size,
            slash ? slash + 1 : name, data.size));
    Error error;
    assert_succeeds(
        file_write(scratch_path(arena_printf(arena, "%s.bin", name)), data.data, data.size, &error),
        &error);
    return path;
}

Vec3 ground_model_eight_course(float share, float left_m) {
    float turn = 2 * PI * share;
    Vec3 forward = v3_unit(v3(cosf(turn), 0, cosf(2 * turn)));
    float height_m = 6 * smooth_ramp(0.2f, 0.02f, fabsf(share - 0.5f));
    return v3_add_scaled(v3(70 * sinf(turn), height_m, 35 * sinf(2 * turn)),
                         v3_cross(V3_UP, forward), left_m);
}

GroundModel ground_model_eight(void) {
    GroundModel model = {0};
    ground_model_quad(&model, v3(-90, -0.05f, -60), v3(-90, -0.05f, 60), v3(90, -0.05f, 60),
                      v3(90, -0.05f, -60));
    ground_model_end_mesh(&model, "Plane", "Grass.001");
    for (int side = -1; side <= 1; side += 2) {
        /* The right half faces down, as it would if it had been mirrored. */
        ground_model_strip(&model, ground_model_eight_course, EIGHT_STEPS,
                           v2((float)side * 0.1f, 0), v2((float)side * 5, 0));
    }
    ground_model_end_mesh(&model, "Road.001", "OldAsphalt");
    ground_model_strip(&model, ground_model_eight_course, EIGHT_STEPS, v2(-0.1f, 0), v2(0.1f, 0));
    ground_model_end_mesh(&model, "Stripe", "white");
    for (int side = -1; side <= 1; side += 2) {
        ground_model_strip(&model, ground_model_eight_course, EIGHT_STEPS,
                           v2((float)side * 6, -0.3f), v2((float)side * 6, 1.2f));
    }
    ground_model_strip(&model, ground_model_eight_course, EIGHT_STEPS, v2(-6, 0), v2(-5, 0));
    ground_model_strip(&model, ground_model_eight_course, EIGHT_STEPS, v2(5, 0), v2(6, 0));
    ground_model_end_mesh(&model, "Walls and shoulders", "concrete");
    for (int i = 0; i < EIGHT_NODES; i++) {
        float share = fmodf(0.86f + (float)i / EIGHT_NODES, 1);
        ground_model_empty(&model, arena_printf(test_arena(), "road_%03d", i),
                           ground_model_eight_course(share, 2 * sinf(2.1f * (float)i)), 1);
    }
    return model;
}
