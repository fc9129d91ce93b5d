#include "support/testing.h"

#include "view/wheel_blur.h"

#include <cglm/ray.h>

#define SIDES 24
#define SLACK_M 0.007f

/* A tyre of radius 0.45 m and width 0.3 m, with a rounded tread and a dish on its +X side. A
 * point's x is along the axle, and its y is the distance from it. */
static const Vec2 PROFILE[] = {
    {{0.04f, 0}},     {{0.04f, 0.2f}},  {{0.15f, 0.22f}},  {{0.15f, 0.4f}}, {{0.1f, 0.45f}},
    {{-0.1f, 0.45f}}, {{-0.15f, 0.4f}}, {{-0.15f, 0.22f}}, {{-0.15f, 0}},
};

static ModelMesh lathe(float scale) {
    int rings = COUNT_OF(PROFILE);
    ModelMesh mesh = {.vertices = ARENA_ARRAY(test_arena(), ModelVertex, rings * SIDES),
                      .indices = ARENA_ARRAY(test_arena(), uint32_t, rings * SIDES * 6),
                      .bounds = box_empty()};
    for (int i = 0; i < rings * SIDES; i++) {
        Vec2 point = glms_vec2_scale(PROFILE[i / SIDES], scale);
        float angle_rad = 2 * PI * (float)(i % SIDES) / SIDES;
        Vec3 position = v3(point.x, point.y * cosf(angle_rad), point.y * sinf(angle_rad));
        mesh.vertices[mesh.vertex_count++].position = position;
        mesh.bounds = box_grow(mesh.bounds, position);

        int next = i - i % SIDES + (i + 1) % SIDES;
        const int corners[] = {i, i + SIDES, next + SIDES, i, next + SIDES, next};
        for (int j = 0; j < COUNT_OF(corners) && i / SIDES < rings - 1; j++) {
            mesh.indices[mesh.index_count++] = (uint32_t)corners[j];
        }
    }
    return mesh;
}

/* The dishes face outwards, and the rear wheels are `rear_scale` times as large. Above 0,
 * `cage_scale` gives the front left wheel a blurcage of its own shape. */
static Car car_of(float rear_scale, float cage_scale) {
    const ModelMesh meshes[] = {lathe(1), lathe(rear_scale), lathe(cage_scale)};
    ModelNode *nodes = ARENA_ARRAY(test_arena(), ModelNode, WHEEL_COUNT + 1);
    static const int WHEEL_OF_NODE[] = {WHEEL_FL, WHEEL_FR, WHEEL_RL, WHEEL_RR, WHEEL_FL};
    Car car = {.shape = {.wheel_radius_m = 0.45f, .centre_in_model = v3(0, 0.6f, 0.2f)},
               .wheel_of_node = WHEEL_OF_NODE,
               .model = {.nodes = nodes,
                         .meshes = arena_copy(test_arena(), meshes, sizeof meshes),
                         .node_count = WHEEL_COUNT + (cage_scale > 0),
                         .mesh_count = COUNT_OF(meshes)}};
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        float side = wheel == WHEEL_FL || wheel == WHEEL_RL ? 1 : -1;
        int mesh = wheel_axle(wheel) == AXLE_FRONT ? 0 : 1;
        car.shape.hubs[wheel] = v3(side, -0.15f, mesh == 0 ? 1.4f : -1.4f);
        Vec3 hub = v3_add(car.shape.hubs[wheel], car.shape.centre_in_model);
        nodes[wheel] = (ModelNode){.parent = -1,
                                   .to_model = glms_scale(glms_translate_make(hub), v3(side, 1, 1)),
                                   .meshes = arena_copy(test_arena(), &mesh, sizeof mesh),
                                   .mesh_count = 1};
    }
    nodes[WHEEL_COUNT] = (ModelNode){.parent = WHEEL_FL,
                                     .to_model = nodes[WHEEL_FL].to_model,
                                     .meshes = arena_copy(test_arena(), &(int){2}, sizeof(int)),
                                     .cage_mesh_count = 1};
    return car;
}

/* How far a ray goes before it meets a triangle that faces it; infinite if it meets none. */
static float distance_to(const CageMesh *mesh, Vec3 from, Vec3 direction) {
    float least_m = INFINITY;
    for (int i = 0; i < mesh->index_count; i += 3) {
        Vec3 a = mesh->points[mesh->indices[i]];
        Vec3 b = mesh->points[mesh->indices[i + 1]];
        Vec3 c = mesh->points[mesh->indices[i + 2]];
        Vec3 normal = v3_cross(v3_sub(b, a), v3_sub(c, a));
        float distance_m;
        if (v3_dot(normal, direction) < 0 &&
            glm_ray_triangle(from.raw, direction.raw, a.raw, b.raw, c.raw, &distance_m)) {
            least_m = lesser(least_m, distance_m);
        }
    }
    return least_m;
}

/* How far out the mesh's face on one side is, at a distance from the axle. */
static float face_m(const CageMesh *mesh, float side, float radius_m) {
    return 1 - distance_to(mesh, v3(side, radius_m, 0.001f), v3(-side, 0, 0));
}

static float tread_m(const CageMesh *mesh, float x_m) {
    return 1 - distance_to(mesh, v3(x_m, 1, 0.001f), v3(0, -1, 0));
}

static void a_made_cage_follows_tread_sidewall_and_dish_on_both_sides_of_the_car(void **state) {
    (void)state;
    Car car = car_of(1, 0);
    for (int wheel = WHEEL_FL; wheel <= WHEEL_FR; wheel++) {
        float outwards = car.shape.hubs[wheel].x;
        CageMesh mesh = wheel_blur_cage(test_arena(), &car, wheel).meshes[CAGE_FINE];
        assert_between(face_m(&mesh, outwards, 0.1f) - 0.04f, 0, SLACK_M);
        assert_between(face_m(&mesh, outwards, 0.3f) - 0.15f, 0, SLACK_M);
        assert_between(face_m(&mesh, -outwards, 0.1f) - 0.15f, 0, SLACK_M);
        assert_between(tread_m(&mesh, 0) - 0.45f, 0, SLACK_M);
        assert_between(tread_m(&mesh, 0.125f) - 0.425f, 0, 1.5 * SLACK_M);
    }
}

static void the_jackals_cages_hold_its_wheels_at_each_detail(void **state) {
    (void)state;
    const int most_points = 400;
    Car car;
    Error error;
    assert_succeeds(car_load(test_arena(), asset_path("cars/jackal/car.json"), &car, &error),
                    &error);
    Cage cage = wheel_blur_cage(test_arena(), &car, WHEEL_RR);
    Vec3 hub = v3_add(car.shape.hubs[WHEEL_RR], car.shape.centre_in_model);
    PointCloud cloud =
        model_node_points(test_arena(), &car.model, model_find_node(&car.model, "wheel_RR"));
    assert_true(cloud.count > 0);
    for (int i = 0; i < cloud.count; i += 1 + cloud.count / most_points) {
        Vec3 point = v3_sub(cloud.points[i], hub);
        float radius_m = hypotf(point.y, point.z);
        for (int detail = 0; detail < CAGE_DETAILS; detail++) {
            assert_between(face_m(&cage.meshes[detail], 1, radius_m) - point.x, -0.002, 1);
            assert_between(face_m(&cage.meshes[detail], -1, radius_m) + point.x, -0.002, 1);
        }
    }
    assert_true(4 * cage.meshes[CAGE_COARSE].index_count < cage.meshes[CAGE_FINE].index_count);
    assert_true(2 * cage.meshes[CAGE_CRUDE].index_count < cage.meshes[CAGE_COARSE].index_count);
}

static void one_modelled_cage_is_mirrored_and_scaled_for_the_other_wheels(void **state) {
    (void)state;
    const float rear_scale = 1.2f;
    const float cage_scale = 1.1f;
    Car car = car_of(rear_scale, cage_scale);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        float scale = cage_scale * (wheel_axle(wheel) == AXLE_FRONT ? 1 : rear_scale);
        CageMesh mesh = wheel_blur_cage(test_arena(), &car, wheel).meshes[CAGE_FINE];
        assert_int_equal(mesh.point_count, COUNT_OF(PROFILE) * SIDES);
        assert_near(face_m(&mesh, car.shape.hubs[wheel].x, 0.1f), 0.04f * scale, 0.001);
        assert_near(tread_m(&mesh, 0), 0.45f * scale, 0.001);
    }
}

static void a_cage_that_was_modelled_inside_out_is_turned_outwards(void **state) {
    (void)state;
    Car car = car_of(1, 1.1f);
    ModelMesh *cage = &car.model.meshes[2];
    for (int i = 0; i < cage->vertex_count; i++) {
        cage->vertices[i].position.z *= -1;
    }
    for (int wheel = WHEEL_FL; wheel <= WHEEL_FR; wheel++) {
        CageMesh mesh = wheel_blur_cage(test_arena(), &car, wheel).meshes[CAGE_FINE];
        assert_near(tread_m(&mesh, 0), 0.495, 0.001);
    }
}

/* Both nodes show one triangle, which is a metre high. */
static void a_node_named_blurcage_is_no_part_of_what_is_drawn(void **state) {
    (void)state;
    const char *path = scratch_file(
        "caged.gltf",
        "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0, 1]}],"
        "\"nodes\": [{\"name\": \"wheel\", \"mesh\": 0},"
        "{\"name\": \"BlurCage.001\", \"mesh\": 0, \"scale\": [2, 2, 2]}],"
        "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}],"
        "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3,"
        "\"type\": \"VEC3\", \"min\": [0, 0, 0], \"max\": [1, 1, 0]}],"
        "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}],"
        "\"buffers\": [{\"byteLength\": 36, \"uri\": \"data:application/octet-stream;base64,"
        "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}");
    Model model;
    Error error;
    assert_succeeds(model_load(test_arena(), path, &model, &error), &error);
    const ModelNode *cage = &model.nodes[model_find_node(&model, "blurcage.001")];
    assert_int_equal(cage->cage_mesh_count, 1);
    assert_int_equal(model_triangle_count(&model), 1);
    assert_near(model.bounds.high.y, 1, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_made_cage_follows_tread_sidewall_and_dish_on_both_sides_of_the_car),
        cmocka_unit_test(the_jackals_cages_hold_its_wheels_at_each_detail),
        cmocka_unit_test(one_modelled_cage_is_mirrored_and_scaled_for_the_other_wheels),
        cmocka_unit_test(a_cage_that_was_modelled_inside_out_is_turned_outwards),
        cmocka_unit_test(a_node_named_blurcage_is_no_part_of_what_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
