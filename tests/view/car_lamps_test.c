#include "support/testing.h"

#include "view/car_lamps.h"

#define CLOSE_BY v3(0, 2, -6)

/* A model that is 2 m wide and high and 4 m long, with a mesh of one point for each part. */
typedef struct {
    const char *material;
    Vec3 place;
} Part;

static Car *car_of(const Part *parts, int count) {
    Arena *arena = test_arena();
    Car *car = ARENA_NEW(arena, Car);
    Model *model = &car->model;
    *model = (Model){.nodes = ARENA_NEW(arena, ModelNode),
                     .meshes = ARENA_ARRAY(arena, ModelMesh, count),
                     .materials = ARENA_ARRAY(arena, ModelMaterial, count),
                     .node_count = 1,
                     .bounds = {v3(-1, 0, -2), v3(1, 2, 2)}};
    model->nodes[0] = (ModelNode){.parent = -1,
                                  .to_model = glms_mat4_identity(),
                                  .meshes = ARENA_ARRAY(arena, int, count),
                                  .mesh_count = count};
    for (int i = 0; i < count; i++) {
        ModelVertex vertex = {.position = parts[i].place};
        model->nodes[0].meshes[i] = i;
        model->materials[i].name = parts[i].material;
        model->meshes[i] = (ModelMesh){.vertices = arena_copy(arena, &vertex, sizeof vertex),
                                       .vertex_count = 1,
                                       .material = i};
    }
    return car;
}

/* The car stands unturned at the origin. The list lasts until the next call. */
static const LampList *lamps_of(const Car *car, float brake, Vec3 eye) {
    static LampList list;
    list.count = 0;
    CarLamps lamps = car_lamps_find(car);
    CarFrame frame = {.pose.rotation = glms_quat_identity(), .brake = brake};
    car_lamps_show(&lamps, &frame, 1, 0, eye, frame.pose.position, &list);
    return &list;
}

static float lux_at(const LampList *list, Vec3 place) {
    float sum = 0;
    for (int i = 0; i < list->count; i++) {
        sum += lamp_lux_at(&list->all[i], place);
    }
    return sum;
}

static int count_near(const LampList *list, Vec3 place) {
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        count += v3_distance(list->all[i].position, place) < 0.1f;
    }
    return count;
}

static void lamps_shine_from_the_lenses(void **state) {
    (void)state;
    const Part parts[] = {
        {"headlight", v3(0.6f, 0.7f, 1.9f)},     {"Headlight.001", v3(-0.6f, 0.7f, 1.9f)},
        {"headlight", v3(0, 1.9f, 0.3f)},        {"brake_light", v3(0.5f, 1.2f, -1.8f)},
        {"brake_light", v3(-0.5f, 1.2f, -1.8f)},
    };
    const LampList *list = lamps_of(car_of(parts, COUNT_OF(parts)), 0, CLOSE_BY);
    assert_int_equal(list->count, COUNT_OF(parts));
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_int_equal(count_near(list, parts[i].place), 1);
    }
}

static void a_car_with_no_lenses_lights_the_road_three_seconds_ahead(void **state) {
    (void)state;
    const LampList *list = lamps_of(car_of(NULL, 0), 0, CLOSE_BY);
    assert_between(lux_at(list, v3(0, 0, 3 * 30)), 3, 30);
    assert_between(lux_at(list, v3(10, 0, 14)), 10, 60);
    assert_near(lux_at(list, v3(0, 1, 0)), 0, 0);
}

static void a_headlamp_does_not_light_its_own_bonnet(void **state) {
    (void)state;
    const Part parts[] = {{"headlight", v3(0, 1, 0)}, {"paint", v3(0.3f, 0.9f, 2)}};
    const LampList *list = lamps_of(car_of(parts, COUNT_OF(parts)), 0, CLOSE_BY);
    assert_near(lux_at(list, parts[1].place), 0, 0.5);
    assert_between(lux_at(list, v3(0, 0, 10)), 20, 200);
}

static void the_pedal_brightens_the_tail_alone(void **state) {
    (void)state;
    const Car *car = car_of(NULL, 0);
    const Vec3 behind = v3(0, 0, -4);
    const Vec3 ahead = v3(0, 0, 20);
    float tail_lux = lux_at(lamps_of(car, 0, CLOSE_BY), behind);
    float head_lux = lux_at(lamps_of(car, 0, CLOSE_BY), ahead);
    const LampList *braking = lamps_of(car, 1, CLOSE_BY);
    assert_between(lux_at(braking, behind) / tail_lux, 4, 12);
    assert_near(lux_at(braking, ahead), head_lux, 0);
}

static void pairs_merge_with_distance_and_their_light_never_jumps(void **state) {
    (void)state;
    const Car *car = car_of(NULL, 0);
    const Vec3 beside = v3(1.5f, 0, -3);
    const LampList *list = lamps_of(car, 1, CLOSE_BY);
    int near_count = list->count;
    float lux = lux_at(list, beside);
    for (int away_m = 6; away_m < 60; away_m++) {
        list = lamps_of(car, 1, v3(0, 2, (float)-away_m));
        assert_near(lux_at(list, beside) / lux, 1, 0.04);
        lux = lux_at(list, beside);
    }
    assert_int_equal(near_count, 5);
    assert_int_equal(list->count, 3);
}

static void a_models_own_lights_take_the_place_of_the_usual_ones(void **state) {
    (void)state;
    Car *car = car_of(NULL, 0);
    Lamp own[] = {
        {v3(0, 1, 2), v3(0, 0, 1), v3(0, 0, 7000), .range_m = 60, .outer_rad = 0.4f},
        {v3(0, 1, -2), .intensity_cd = v3(90, 0, 0), .range_m = 5},
    };
    car->model.lamps = own;
    car->model.lamp_count = COUNT_OF(own);
    const LampList *list = lamps_of(car, 1, CLOSE_BY);
    assert_int_equal(list->count, 2);
    assert_near(list->all[0].intensity_cd.b, 7000, 1);
    assert_near(list->all[1].intensity_cd.r, 90, 0.1);
    assert_between(lamps_of(car, 0, CLOSE_BY)->all[1].intensity_cd.r, 5, 25);
}

static int part_named(const Car *car, const char *name) {
    int part = 0;
    while (car->shape.parts[part].node != model_find_node(&car->model, name)) {
        assert_true(++part < car->shape.part_count);
    }
    return part;
}

static void a_lamp_goes_out_with_its_part_or_when_it_is_crushed(void **state) {
    (void)state;
    static Car car;
    static LampList list;
    Error error;
    assert_succeeds(car_load(test_arena(), asset_path("cars/jackal/car.json"), &car, &error),
                    &error);
    CarLamps lamps = car_lamps_find(&car);
    Vec3 left_pod = car.shape.parts[part_named(&car, "loose_lamp_L")].centre;
    Vec3 right_pod = car.shape.parts[part_named(&car, "loose_lamp_R")].centre;
    const Vec3 far_ahead = v3(0, 0, 90);
    const Vec3 near_ahead = v3(0, 0, 15);

    CarFrame frame = {.pose.rotation = glms_quat_identity()};
    car_lamps_show(&lamps, &frame, 1, 0, CLOSE_BY, frame.pose.position, &list);
    assert_true(lux_at(&list, far_ahead) > 1);

    frame.damage.parts[part_named(&car, "light_bar")].torn = true;
    frame.damage.dents[0] = (Dent){v3_lerp(left_pod, right_pod, 0.5f), v3(0, 0, -0.04f), 1};
    frame.damage.dent_count = 1;
    list.count = 0;
    car_lamps_show(&lamps, &frame, 1, 0, CLOSE_BY, frame.pose.position, &list);
    assert_near(lux_at(&list, far_ahead), 0, 0);
    assert_true(lux_at(&list, near_ahead) > 1);

    frame.damage.dents[0].push_m.z = -0.25f;
    list.count = 0;
    car_lamps_show(&lamps, &frame, 1, 0, CLOSE_BY, frame.pose.position, &list);
    assert_near(lux_at(&list, near_ahead), 0, 0);
    assert_true(lux_at(&list, v3(0, 0, -4)) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lamps_shine_from_the_lenses),
        cmocka_unit_test(a_car_with_no_lenses_lights_the_road_three_seconds_ahead),
        cmocka_unit_test(a_headlamp_does_not_light_its_own_bonnet),
        cmocka_unit_test(the_pedal_brightens_the_tail_alone),
        cmocka_unit_test(pairs_merge_with_distance_and_their_light_never_jumps),
        cmocka_unit_test(a_models_own_lights_take_the_place_of_the_usual_ones),
        cmocka_unit_test(a_lamp_goes_out_with_its_part_or_when_it_is_crushed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
