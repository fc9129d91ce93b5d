#include "view/studio.h"

#define SIZE 200
#define VIEW_M 4.0f

/* The cart, as tools/art/test_rig.py makes it, in its model's space. A front arm's pivot is clear
 * of the wheel and the body, seen from the side. */
#define CART "../tests/content/cart/"
#define ARM_M 0.6f
#define ARM_X_M 0.65f
#define HUB v3(0.9f, 0.4f, 1.4f)
#define DROOP_M 0.2f

#define IN_THE_AIR v3(0, 500, 0)

static Car cart;

/* Two cars, of which the first is out of sight. */
typedef struct {
    Studio studio;
    RaceFrame frame;
} Pair;

static int load_cart(void **state) {
    Error error;
    assert_succeeds(car_load(test_arena(), asset_path(CART "car.json"), &cart, &error), &error);
    return studio_group_setup(state);
}

/* The second has its model's origin at `place`. */
static Pair pair_open(RenderChannel channel, const Car *car, Vec3 place) {
    Entrant entrants[] = {{.car = car}, {.car = car}};
    StudioDesc desc = {
        .renderer = {.channel = channel, .quality = QUALITY_HIGH, .shadows = true},
        .entrants = entrants,
        .entrant_count = COUNT_OF(entrants),
    };
    Pair pair = {.studio = studio_open(&desc), .frame.car_count = COUNT_OF(entrants)};
    pair.frame.cars[0].pose = (Pose){v3(0, -5000, 0), glms_quat_identity()};
    pair.frame.cars[1].pose =
        (Pose){v3_add(place, car->shape.centre_in_model), glms_quat_identity()};
    return pair;
}

static Image shoot(Pair *pair, RenderCamera camera) {
    return studio_shoot(pair->studio, &pair->frame, camera, SIZE);
}

/* From the right of a car in the air, so that its front is to the right. It is centred on HUB. */
static Image shoot_side(Pair *pair) {
    Vec3 eye = v3_add(IN_THE_AIR, v3(-10, HUB.y, HUB.z));
    return shoot(pair, (RenderCamera){.pose = {eye, quat_facing(v3(1, 0, 0), V3_UP)},
                                      .ortho_height_m = VIEW_M});
}

static const uint8_t *pixel_at(const Image *image, Vec2 from_middle_m) {
    return studio_pixel(image, VIEW_M, from_middle_m);
}

/* In the side view: a place on a front arm, `along_m` from its pivot. */
static Vec2 on_arm(float along_m, float travel_m) {
    float swing_rad = asinf(travel_m / ARM_M);
    return v2(ARM_M - along_m * cosf(swing_rad), along_m * sinf(swing_rad));
}

static void set_front_travel(Pair *pair, float travel_m) {
    pair->frame.cars[1].wheels[WHEEL_FL].travel_m = travel_m;
    pair->frame.cars[1].wheels[WHEEL_FR].travel_m = travel_m;
}

static void an_arm_swings_and_takes_its_wheel_round_the_arc(void **state) {
    (void)state;
    Pair pair = pair_open(CHANNEL_MATERIAL, &cart, IN_THE_AIR);
    Image level = shoot_side(&pair);
    set_front_travel(&pair, -DROOP_M);
    Image drooping = shoot_side(&pair);
    studio_close(pair.studio);

    assert_false(is_body(pixel_at(&level, on_arm(0.15f, -DROOP_M))));
    assert_true(is_body(pixel_at(&drooping, on_arm(0.15f, -DROOP_M))));

    /* The physics would leave the back of the wheel where it was. */
    Vec2 back = v2(-0.39f, -DROOP_M);
    assert_true(is_wheel(pixel_at(&level, back)));
    assert_false(is_wheel(pixel_at(&drooping, back)));
    assert_true(is_wheel(pixel_at(&drooping, v2(-0.34f, -DROOP_M - 0.36f))));
}

static void a_swinging_arm_has_velocity_unless_the_car_was_reset(void **state) {
    (void)state;
    const float along_m = 0.15f;
    Pair pair = pair_open(CHANNEL_VELOCITY, &cart, IN_THE_AIR);
    set_front_travel(&pair, DROOP_M);
    shoot_side(&pair);
    set_front_travel(&pair, -DROOP_M);
    Image dropping = shoot_side(&pair);
    Image held = shoot_side(&pair);
    set_front_travel(&pair, 0);
    pair.frame.cars[1].resets++;
    Image reset = shoot_side(&pair);
    studio_close(pair.studio);

    Vec2 place = on_arm(along_m, -DROOP_M);
    float shown = 255 * 8 * 2 * place.y / VIEW_M;
    assert_near(pixel_at(&dropping, place)[1], 128 + shown, 6);
    assert_near(pixel_at(&held, place)[1], 128, 1);
    assert_near(pixel_at(&reset, on_arm(along_m, 0))[1], 128, 1);
}

/* A copy of the cart in which only one node shows. */
static const Car *cart_showing(const char *name) {
    Car *car = studio_copy_car(&cart);
    Model *model = &car->model;
    for (int i = 0; i < model->node_count; i++) {
        model->nodes[i].collision = i != model_find_node(model, name);
    }
    return car;
}

/* The bars hang high over the road, and the camera is under them, so only their shadow shows. */
static void the_shadow_of_an_arm_swings_with_it(void **state) {
    (void)state;
    const float height_m = 3;
    Vec3 to_sun = sun_direction(studio_track.daytime);
    Vec3 pivot = v3(ARM_X_M, HUB.y, HUB.z + ARM_M);
    Vec3 ground = v3(90, 0, 0);
    Vec3 place = v3_sub(v3_add_scaled(ground, to_sun, height_m / to_sun.y), pivot);
    RenderCamera camera = {
        .pose = {v3_add(ground, V3_UP), quat_facing(v3(0, -1, 0), v3(0, 0, 1))},
        .ortho_height_m = VIEW_M,
    };

    Pair pair = pair_open(CHANNEL_FINAL, cart_showing("bars"), place);
    Image level = shoot(&pair, camera);
    set_front_travel(&pair, -DROOP_M);
    Image drooping = shoot(&pair, camera);
    studio_close(pair.studio);

    /* The sun's ray through the end of the drooping arm meets the ground here. */
    Vec2 swung = on_arm(0.95f * ARM_M, -DROOP_M);
    Vec3 end = v3(0, swung.y, swung.x - ARM_M);
    Vec3 shade = v3_add_scaled(end, to_sun, -end.y / to_sun.y);
    Vec2 seen = v2(-shade.x, shade.z);
    assert_between((float)pixel_at(&drooping, seen)[0] / pixel_at(&level, seen)[0], 0.1, 0.85);
}

static void a_car_with_no_rig_has_its_wheels_where_the_physics_does(void **state) {
    (void)state;
    Car plain = cart;
    plain.linkage = (Linkage){0};
    Pair pair = pair_open(CHANNEL_MATERIAL, &plain, IN_THE_AIR);
    set_front_travel(&pair, -DROOP_M);
    Image drooping = shoot_side(&pair);
    studio_close(pair.studio);

    assert_true(is_wheel(pixel_at(&drooping, v2(-0.39f, -DROOP_M - 0.36f))));
    assert_true(is_body(pixel_at(&drooping, on_arm(0.15f, 0))));
}

static int triangles_at(Pair *pair, float view_m) {
    Vec3 eye = v3_add(IN_THE_AIR, v3(-10, 0, 0));
    shoot(pair,
          (RenderCamera){.pose = {eye, quat_facing(v3(1, 0, 0), V3_UP)}, .ortho_height_m = view_m});
    return renderer_stats(pair->studio.renderer).triangles;
}

static void a_car_that_is_small_on_screen_is_drawn_with_few_triangles(void **state) {
    (void)state;
    Pair pair = pair_open(CHANNEL_MATERIAL, &studio_jackal, IN_THE_AIR);
    int large = triangles_at(&pair, VIEW_M);
    int small = triangles_at(&pair, 10 * VIEW_M);
    pair.frame.cars[1].pose = pair.frame.cars[0].pose;
    large -= triangles_at(&pair, VIEW_M);
    small -= triangles_at(&pair, 10 * VIEW_M);
    studio_close(pair.studio);

    assert_between(small, 500, 4000);
    assert_between(large, 3 * small, model_triangle_count(&studio_jackal.model));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arm_swings_and_takes_its_wheel_round_the_arc),
        cmocka_unit_test(a_swinging_arm_has_velocity_unless_the_car_was_reset),
        cmocka_unit_test(the_shadow_of_an_arm_swings_with_it),
        cmocka_unit_test(a_car_with_no_rig_has_its_wheels_where_the_physics_does),
        cmocka_unit_test(a_car_that_is_small_on_screen_is_drawn_with_few_triangles),
    };
    return cmocka_run_group_tests(tests, load_cart, studio_group_teardown);
}
