#include "content/car.h"
#include "content/mesh_detail.h"
#include "support/testing.h"

/* The level that strays by 70 mm. The coarser ones are for rocks and cliffs. */
#define DISTANT mesh_detail_level(0.07f)
#define ROOM 20000

static ModelMesh empty_mesh(void) {
    return (ModelMesh){.vertices = ARENA_ARRAY(test_arena(), ModelVertex, ROOM),
                       .indices = ARENA_ARRAY(test_arena(), uint32_t, 6 * ROOM)};
}

/* Half of an open tube along Y, which has all of its UVs at `u`. */
static void add_half_tube(ModelMesh *mesh, Vec3 foot, float radius_m, float length_m,
                          float from_rad, float u) {
    const int sides = 24;
    const int rings = 6;
    uint32_t first = (uint32_t)mesh->vertex_count;
    for (int i = 0; i < (sides + 1) * rings; i++) {
        float share = (float)(i % (sides + 1)) / sides;
        Vec3 normal = v3_from_heading(fmodf(from_rad + PI * share, 2 * PI));
        Vec3 position = v3_add_scaled(foot, normal, radius_m);
        int ring = i / (sides + 1);
        position.y += length_m * (float)ring / (rings - 1);
        mesh->vertices[mesh->vertex_count++] =
            (ModelVertex){.position = position, .normal = normal, .uv = v2(u, 0)};

        const int corners[] = {0, 1, sides + 2, 0, sides + 2, sides + 1};
        for (int j = 0; share < 1 && ring < rings - 1 && j < COUNT_OF(corners); j++) {
            mesh->indices[mesh->index_count++] = first + (uint32_t)(i + corners[j]);
        }
    }
}

static void add_tube(ModelMesh *mesh, Vec3 foot, float radius_m, float length_m) {
    add_half_tube(mesh, foot, radius_m, length_m, 0, 0);
    add_half_tube(mesh, foot, radius_m, length_m, PI, 1);
}

static MeshDetail detail_alone(ModelMesh mesh, float unit_m) {
    ModelNode node = {.meshes = (int[]){0}, .mesh_count = 1};
    Model model = {.nodes = &node, .node_count = 1, .meshes = &mesh, .mesh_count = 1};
    return mesh_detail_create(test_arena(), &model, &mesh, unit_m);
}

static const ModelVertex *corner(const MeshDetail *detail, int level, int index) {
    return &detail->vertices[detail->indices[level][index]];
}

/* Its length is twice the triangle's area. */
static Vec3 facing_of(const MeshDetail *detail, int level, int first) {
    Vec3 start = corner(detail, level, first)->position;
    return v3_cross(v3_sub(corner(detail, level, first + 1)->position, start),
                    v3_sub(corner(detail, level, first + 2)->position, start));
}

/* Of the triangles whose first corner is beyond `from_x_m`. */
static float area_m2(const MeshDetail *detail, int level, float from_x_m) {
    float area = 0;
    for (int i = 0; i < detail->index_counts[level]; i += 3) {
        bool beyond = corner(detail, level, i)->position.x > from_x_m;
        area += beyond ? v3_length(facing_of(detail, level, i)) / 2 : 0;
    }
    return area;
}

/* Errors are averages over a neighbourhood and add up from level to level, hence the factor. */
static void a_level_stays_near_the_surface_and_keeps_to_its_side_of_a_seam(void **state) {
    (void)state;
    ModelMesh mesh = empty_mesh();
    add_tube(&mesh, v3(0, 0, 0), 1, 2);
    MeshDetail detail = detail_alone(mesh, 1);
    assert_between(detail.index_counts[DISTANT], 3, mesh.index_count / 10.0);

    const float tolerances_m[] = {0.003f, 0.01f, 0.04f, 0.1f};
    for (int i = 0; i < COUNT_OF(tolerances_m); i++) {
        int level = mesh_detail_level(tolerances_m[i]);
        for (int j = 0; j < detail.index_counts[level]; j++) {
            const ModelVertex *from = corner(&detail, level, j);
            const ModelVertex *to = corner(&detail, level, j - j % 3 + (j + 1) % 3);
            Vec3 middle = v3_flat(v3_lerp(from->position, to->position, 0.5f));
            assert_near(v3_length(middle), 1, 3 * tolerances_m[i]);
            assert_near(from->uv.x, to->uv.x, 0);
        }
    }
    assert_int_equal(mesh_detail_level(0.0005f), 0);
}

static void a_mesh_in_centimetres_is_simplified_as_much_as_one_in_metres(void **state) {
    (void)state;
    ModelMesh metres = empty_mesh();
    ModelMesh centimetres = empty_mesh();
    add_tube(&metres, v3(0, 0, 0), 1, 2);
    add_tube(&centimetres, v3(0, 0, 0), 100, 200);
    int count = detail_alone(metres, 1).index_counts[DISTANT];
    assert_near(detail_alone(centimetres, 0.01f).index_counts[DISTANT], count, 0.3 * count);
}

static void from_afar_a_bolt_goes_but_a_thin_bar_stays(void **state) {
    (void)state;
    ModelMesh mesh = empty_mesh();
    add_tube(&mesh, v3(0, 0, 0), 1, 2);
    add_tube(&mesh, v3(3, 0, 0), 0.02f, 2);
    add_tube(&mesh, v3(5, 0, 0), 0.005f, 0.01f);
    MeshDetail detail = detail_alone(mesh, 1);
    assert_between(area_m2(&detail, DISTANT, 2) / (2 * PI * 0.02f * 2), 0.4, 1);
    assert_near(area_m2(&detail, DISTANT, 4), 0, 0);
}

static void a_bush_of_small_leaves_does_not_go_bald(void **state) {
    (void)state;
    ModelMesh mesh = empty_mesh();
    for (int i = 0; i < 20; i++) {
        add_tube(&mesh, v3(0.1f * (float)i, 0, 0), 0.01f, 0.03f);
    }
    MeshDetail detail = detail_alone(mesh, 1);
    assert_between(area_m2(&detail, DISTANT, -1) / area_m2(&detail, 0, -1), 0.4, 1);
}

static void flat_lettering_keeps_its_outline(void **state) {
    (void)state;
    ModelMesh mesh = empty_mesh();
    add_half_tube(&mesh, v3(0, 0, 0), 1, 0.5f, 0, 0);
    for (int i = 0; i < mesh.vertex_count; i++) {
        Vec3 *at = &mesh.vertices[i].position;
        *at = v3_scale(v3_flat(*at), 1 + at->y); /* opens the half tube out into a letter C */
    }
    MeshDetail detail = detail_alone(mesh, 1);
    assert_near(area_m2(&detail, DISTANT, -2), area_m2(&detail, 0, -2), 1e-5);
}

static Car load_jackal(void) {
    Car car = {0};
    Error error;
    assert_succeeds(car_load(test_arena(), asset_path("cars/jackal/car.json"), &car, &error),
                    &error);
    return car;
}

static void the_jackal_comes_down_to_about_3000_triangles(void **state) {
    (void)state;
    Car car = load_jackal();
    int triangles = 0;
    for (int i = 0; i < car.model.node_count; i++) {
        const ModelNode *node = &car.model.nodes[i];
        for (int j = 0; j < node->mesh_count; j++) {
            const ModelMesh *mesh = &car.model.meshes[node->meshes[j]];
            triangles +=
                mesh_detail_create(test_arena(), &car.model, mesh, 1).index_counts[DISTANT] / 3;
        }
    }
    assert_between(triangles, 500, 4000);
}

static float mean_facing(const MeshDetail *detail, int level, int first, Vec3 normal) {
    float sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += v3_dot(corner(detail, level, first + i)->normal, normal);
    }
    return sum / 3;
}

static void no_wide_panel_of_the_jackal_is_shaded_as_if_it_faced_elsewhere(void **state) {
    (void)state;
    Car car = load_jackal();
    int level = mesh_detail_level(0.005f);
    int wide = 0;
    for (int i = 0; i < car.model.mesh_count; i++) {
        MeshDetail detail = mesh_detail_create(test_arena(), &car.model, &car.model.meshes[i], 1);
        for (int j = 0; j < detail.index_counts[level]; j += 3) {
            Vec3 facing = facing_of(&detail, level, j);
            if (v3_length(facing) / 2 > 0.02f) {
                assert_between(mean_facing(&detail, level, j, v3_unit(facing)), 0.3, 1.001);
                wide++;
            }
        }
    }
    assert_true(wide > 0);
}

/* A floor and a wall, in stripes 1 m wide that each take one texel of a palette. */
static void stripes_from_a_palette_keep_their_places(void **state) {
    (void)state;
    const int stripes = 16;
    ModelMesh mesh = empty_mesh();
    for (int i = 0; i < 2 * stripes; i++) {
        Vec3 out = i < stripes ? v3(0, 0, 1) : V3_UP;
        const uint32_t corners[] = {0, 1, 3, 0, 3, 2};
        for (int j = 0; j < COUNT_OF(corners); j++) {
            mesh.indices[mesh.index_count++] =
                (uint32_t)mesh.vertex_count + corners[i < stripes ? 5 - j : j];
        }
        for (int j = 0; j < 4; j++) {
            mesh.vertices[mesh.vertex_count++] =
                (ModelVertex){.position = v3_add_scaled(v3((float)(i % stripes + j % 2), 0, 0), out,
                                                        j > 1 ? 1 : 0),
                              .normal = v3(0, out.z, out.y),
                              .uv = v2((float)(i % stripes), 0)};
        }
    }
    MeshDetail detail = detail_alone(mesh, 1);
    for (int i = 0; i < detail.index_counts[DISTANT]; i++) {
        const ModelVertex *vertex = corner(&detail, DISTANT, i);
        assert_between(vertex->position.x - vertex->uv.x, 0, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_stays_near_the_surface_and_keeps_to_its_side_of_a_seam),
        cmocka_unit_test(a_mesh_in_centimetres_is_simplified_as_much_as_one_in_metres),
        cmocka_unit_test(from_afar_a_bolt_goes_but_a_thin_bar_stays),
        cmocka_unit_test(a_bush_of_small_leaves_does_not_go_bald),
        cmocka_unit_test(flat_lettering_keeps_its_outline),
        cmocka_unit_test(stripes_from_a_palette_keep_their_places),
        cmocka_unit_test(the_jackal_comes_down_to_about_3000_triangles),
        cmocka_unit_test(no_wide_panel_of_the_jackal_is_shaded_as_if_it_faced_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
