#include "content/rig/idle.h"
#include "support/sheet.h"
#include "support/testing.h"

/* A quarter turn about +Z in 2 s. */
#define CLIP(name, node, interpolation)                                                            \
    "{'name': '" name "', 'samplers': [{'input': 6, 'output': 7, 'interpolation': '" interpolation \
    "'}], 'channels': [{'sampler': 0, 'target': {'node': " #node ", 'path': 'rotation'}}]}"

static Idle *idle_of(const Sheet *sheet) {
    Model model = sheet_load(sheet);
    return idle_create(test_arena(), arena_copy(test_arena(), &model, sizeof model));
}

static void assert_carried(Idle *idle, int node, float time_s, Vec3 from, Vec3 to) {
    idle_pose(idle, time_s);
    assert_near(v3_distance(mat4_point(idle->motions[idle->bone_of_node[node]], from), to), 0,
                1e-4);
}

static void a_clip_loops_and_carries_what_lies_under_its_node(void **state) {
    (void)state;
    Idle *idle =
        idle_of(&(Sheet){.nodes = "{'name': 'a', 'mesh': 0, 'children': [1]},"
                                  "{'name': 'a', 'translation': [0, 5, 0], 'children': [2]},"
                                  "{'name': 'a', 'mesh': 0}",
                         .more = "'animations': [" CLIP("spin", 1, "LINEAR") "],"});
    assert_false(idle->moving[0]);
    assert_true(idle->moving[2]);
    const float times_s[] = {1, 3, -1, 601};
    for (int i = 0; i < COUNT_OF(times_s); i++) {
        assert_carried(idle, 2, times_s[i], v3(1, 5, 0), v3(sqrtf(0.5f), 5 + sqrtf(0.5f), 0));
    }
    assert_between(idle->reach_m, 1, 2);
}

static void a_stepped_clip_holds_each_key(void **state) {
    (void)state;
    Idle *idle = idle_of(&(Sheet){.more = "'animations': [" CLIP("tick", 0, "STEP") "],"});
    assert_carried(idle, 0, 1.9f, v3(1, 0, 0), v3(1, 0, 0));
}

static void a_mirrored_node_turns_about_its_own_axis(void **state) {
    (void)state;
    Idle *idle = idle_of(&(Sheet){.nodes = "{'mesh': 0, 'scale': [-1, 1, 1]}",
                                  .more = "'animations': [" CLIP("spin", 0, "LINEAR") "],"});
    assert_carried(idle, 0, 0, v3(-1, 1, 0), v3(-1, 1, 0));
    assert_carried(idle, 0, 1, v3(-1, 1, 0), v3(-sqrtf(2), 0, 0));
}

static void clips_play_together_unless_they_compete(void **state) {
    (void)state;
    // clang-format off
    Idle *idle = idle_of(&(Sheet){
        .nodes = "{'children': [1, 2]}, {'name': 'Fan', 'mesh': 0}, {'name': 'Vane', 'mesh': 0}",
        .more = "'animations': [" CLIP("FanAction", 2, "LINEAR") "," CLIP("VaneAction", 2, "LINEAR")
                "," CLIP("FanAction", 1, "LINEAR") "," CLIP("Idle", 1, "LINEAR") "],"});
    // clang-format on
    assert_int_equal(idle->clip_count, 2);
    assert_string_equal(idle->clips[0].name, "Idle");
    assert_string_equal(idle->clips[1].name, "VaneAction");
}

static void an_armature_with_its_own_clip_takes_no_other_objects(void **state) {
    (void)state;
    Idle *idle =
        idle_of(&(Sheet){.nodes = "{'name': 'Rig', 'children': [1]}, {'name': 'bone', 'mesh': 0}",
                         .more = "'animations': [" CLIP("FanAction", 0, "LINEAR") "," CLIP(
                             "RigAction", 1, "LINEAR") "],"});
    assert_int_equal(idle->clip_count, 1);
    assert_string_equal(idle->clips[0].name, "RigAction");
}

static void a_skinned_mesh_moves_with_its_bones_and_a_bare_bone_moves_nothing(void **state) {
    (void)state;
    Sheet sheet = {.attributes = "'POSITION': 0, 'JOINTS_0': 8, 'WEIGHTS_0': 9",
                   .nodes = "{'children': [1, 3]}, {'children': [2]}, {}, {'mesh': 0, 'skin': 0}",
                   .more = "'skins': [{'joints': [1, 2], 'inverseBindMatrices': 10}],"
                           "'animations': [" CLIP("bow", 2, "LINEAR") "],"};
    Idle *idle = idle_of(&sheet);
    assert_true(idle->moving[3]);
    const ModelMesh *mesh = &idle->model->meshes[0];
    for (int i = 0; i < mesh->vertex_count; i++) {
        Vec3 rest = mesh->vertices[i].position;
        assert_carried(idle, mesh->vertices[i].bones[0], 1, rest,
                       glms_vec3_rotate(rest, rest.y * PI / 4, v3(0, 0, 1)));
    }
    sheet.nodes = "{'children': [1, 3]}, {'children': [2]}, {}, {'mesh': 0}";
    assert_null(idle_of(&sheet));
}

#define TURN(sampler) "{'sampler': " #sampler ", 'target': {'node': 0, 'path': 'rotation'}}"

static void a_channel_that_is_given_again_is_stepped_once_or_as_its_last(void **state) {
    (void)state;
    const char *const more =
        "'animations': [{'samplers': [{'input': 6, 'output': 7, 'interpolation': 'STEP'}, "
        "{'input': 6, 'output': 7}], 'channels': [" TURN(0) ", " TURN(0) ", " TURN(
            0) "]}, "
               "{'samplers': [{'input': 6, 'output': 7, 'interpolation': 'STEP'}, "
               "{'input': 6, 'output': 7}], 'channels': [" TURN(0) ", " TURN(1) "]}],";
    Model model = sheet_load(&(Sheet){.more = more});
    assert_int_equal(model.clips[0].channels[0].rotations.count, 3);
    assert_int_equal(model.clips[1].channels[0].rotations.count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_loops_and_carries_what_lies_under_its_node),
        cmocka_unit_test(a_stepped_clip_holds_each_key),
        cmocka_unit_test(a_mirrored_node_turns_about_its_own_axis),
        cmocka_unit_test(clips_play_together_unless_they_compete),
        cmocka_unit_test(an_armature_with_its_own_clip_takes_no_other_objects),
        cmocka_unit_test(a_skinned_mesh_moves_with_its_bones_and_a_bare_bone_moves_nothing),
        cmocka_unit_test(a_channel_that_is_given_again_is_stepped_once_or_as_its_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
