#include "view/studio.h"

#include <string.h>

#define SIZE 120
#define VIEW_M 6.0f

/* The cart, as tools/art/test_rig.py makes it. Its body is a box with no vertices but its corners,
 * 1 m wide, 0.6 m high and 4 m long. */
#define CART "../tests/content/cart/car.json"
#define BODY_MIDDLE v3(0, 0.8f, 0)
#define BODY_TOP_M 1.1f
#define HUB v3(0.9f, 0.4f, 1.4f)
#define ARM_M 0.6f

#define IN_THE_AIR v3(0, 500, 0)
#define FAR_AWAY v3(0, 500, 3000)

enum {
    PLAIN,   /* no rig and no parts */
    RIGGED,  /* its arms swing */
    PANELLED /* its whole body is one part */
};

static Car carts[PANELLED + 1];
static Studio studio;
static RaceFrame frame;

static int open_studio(void **state) {
    Error error;
    assert_succeeds(car_load(test_arena(), asset_path(CART), &carts[RIGGED], &error), &error);
    carts[PLAIN] = carts[PANELLED] = carts[RIGGED];
    carts[PLAIN].linkage = (Linkage){0};
    CarShape *shape = &carts[PANELLED].shape;
    Vec3 centre = v3_sub(BODY_MIDDLE, shape->centre_in_model);
    shape->parts[shape->part_count++] = (CarPart){
        .node = model_find_node(&carts[PANELLED].model, "body"),
        .centre = centre,
        .bounds = box_around(centre, v3(0.5f, 0.3f, 2)),
    };

    studio_group_setup(state);
    Entrant entrants[] = {{.car = &carts[0]}, {.car = &carts[1]}, {.car = &carts[2]}};
    studio = studio_open(&(StudioDesc){.renderer = {.channel = CHANNEL_MATERIAL},
                                       .entrants = entrants,
                                       .entrant_count = COUNT_OF(entrants)});
    return 0;
}

static int close_studio(void **state) {
    studio_close(studio);
    return studio_group_teardown(state);
}

static void place_model(int cart, Vec3 origin) {
    frame.cars[cart].pose =
        (Pose){v3_add(origin, carts[cart].shape.centre_in_model), glms_quat_identity()};
}

/* The others are out of sight. */
static CarFrame *show_alone(int cart) {
    frame = (RaceFrame){.car_count = COUNT_OF(carts)};
    for (int i = 0; i < COUNT_OF(carts); i++) {
        place_model(i, i == cart ? IN_THE_AIR : FAR_AWAY);
    }
    return &frame.cars[cart];
}

static void add_dent(int cart, Vec3 in_model, Vec3 push_m, float reach_m) {
    DamageFrame *damage = &frame.cars[cart].damage;
    damage->dents[damage->dent_count++] =
        (Dent){v3_sub(in_model, carts[cart].shape.centre_in_model), push_m, reach_m};
}

/* From the right, so that the picture's x and y are the model's z and y. */
static Image shoot_side(void) {
    Pose pose = {v3_add(IN_THE_AIR, v3(-10, 0, 0)), quat_facing(v3(1, 0, 0), V3_UP)};
    return studio_shoot(studio, &frame, (RenderCamera){.pose = pose, .ortho_height_m = VIEW_M},
                        SIZE);
}

static bool body_at(const Image *image, float z_m, float y_m) {
    return is_body(studio_pixel(image, VIEW_M, v2(z_m, y_m)));
}

static int count_pixels(const Image *image, bool (*counts)(const uint8_t *)) {
    int count = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        count += counts(&image->pixels[i * IMAGE_CHANNELS]);
    }
    return count;
}

/* How far from a place the furthest pixel that differs is; 0 if none does. */
static float furthest_change_m(const Image *one, const Image *other, Vec2 from) {
    float furthest_m = 0;
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            Vec2 at = v2(((float)x + 0.5f) / SIZE - 0.5f, 0.5f - ((float)y + 0.5f) / SIZE);
            at = glms_vec2_scale(at, VIEW_M);
            if (memcmp(studio_pixel(one, VIEW_M, at), studio_pixel(other, VIEW_M, at), 3) != 0) {
                furthest_m = greater(furthest_m, glms_vec2_distance(at, from));
            }
        }
    }
    return furthest_m;
}

static void a_plain_box_dents_where_it_is_hit_by_as_much_and_nowhere_else(void **state) {
    (void)state;
    const float reach_m = 1.6f;
    CarFrame *car = show_alone(PLAIN);
    Image whole = shoot_side();
    int whole_calls = renderer_stats(studio.renderer).draw_calls;
    add_dent(PLAIN, v3(0, BODY_TOP_M, 0), v3(0, -0.15f, 0), reach_m);
    Image light = shoot_side();
    car->damage.dents[0].push_m.y = -0.4f;
    Image heavy = shoot_side();
    assert_int_equal(renderer_stats(studio.renderer).draw_calls, whole_calls);
    car->damage = (DamageFrame){0};
    Image rewound = shoot_side();

    /* The box's sides are 0.5 m from the blow, and so go in by 0.81 of its depth. */
    assert_true(body_at(&whole, 0, BODY_TOP_M - 0.06f));
    assert_false(body_at(&light, 0, BODY_TOP_M - 0.06f));
    assert_true(body_at(&light, 0, BODY_TOP_M - 0.18f));
    assert_false(body_at(&heavy, 0, BODY_TOP_M - 0.26f));
    assert_true(body_at(&heavy, 0, BODY_TOP_M - 0.39f));
    assert_between(furthest_change_m(&whole, &heavy, v2(0, BODY_TOP_M)), 0.8, reach_m);
    assert_near(furthest_change_m(&whole, &rewound, v2(0, 0)), 0, 0);
}

static void an_arm_swings_from_its_dented_pivot_and_keeps_its_wheel(void **state) {
    (void)state;
    const float lift_m = 0.1f;
    const float droop_m = 0.2f;
    CarFrame *car = show_alone(RIGGED);
    car->wheels[WHEEL_FL].travel_m = car->wheels[WHEEL_FR].travel_m = -droop_m;
    Image whole = shoot_side();
    Vec3 pivot = v3(0, HUB.y, HUB.z + ARM_M);
    add_dent(RIGGED, pivot, v3(0, lift_m, 0.3f), 30);
    Image dented = shoot_side();
    car->wheels[WHEEL_FL].travel_m = car->wheels[WHEEL_FR].travel_m = 0;
    Image level = shoot_side();

    /* Just outside the wheel the arm still leads to the hub, wherever that is. */
    assert_false(body_at(&whole, pivot.z + 0.2f, pivot.y + 0.04f));
    assert_true(body_at(&dented, pivot.z + 0.2f, pivot.y + 0.04f));
    assert_true(body_at(&dented, HUB.z + 0.47f, pivot.y - 0.06f));
    assert_false(body_at(&level, HUB.z + 0.47f, pivot.y - 0.06f));
    assert_int_equal(count_pixels(&dented, is_wheel), count_pixels(&whole, is_wheel));
}

static void tear_to(PartFrame *part, float height_m) {
    *part = (PartFrame){.torn = true,
                        .pose = {v3_add(IN_THE_AIR, v3(0, height_m, 0)), glms_quat_identity()}};
}

static void a_torn_part_is_where_its_pose_says_wherever_its_car_is(void **state) {
    (void)state;
    CarFrame *car = show_alone(PANELLED);
    PartFrame *part = &car->damage.parts[0];
    tear_to(part, 0);
    part->pose.position.z = -2.5f;
    part->pose.rotation = glms_quatv(PI / 2, v3(1, 0, 0));
    Image torn = shoot_side();
    place_model(PANELLED, FAR_AWAY);
    car->ghost = true;
    Image left = shoot_side();

    assert_false(body_at(&torn, 0, BODY_MIDDLE.y));
    assert_true(body_at(&torn, -2.5f, 1.85f) && body_at(&torn, -2.5f, -1.85f));
    float pixel_m2 = square(VIEW_M / SIZE);
    assert_near((float)count_pixels(&left, is_body) * pixel_m2, 4 * 0.6, 0.35);
}

static void a_loose_part_hangs_from_its_back_edge(void **state) {
    (void)state;
    show_alone(PANELLED)->damage.parts[0].looseness = 1;
    Image loose = shoot_side();
    assert_true(body_at(&loose, 1.8f, BODY_TOP_M + 0.06f));
    assert_false(body_at(&loose, -1.8f, BODY_TOP_M + 0.06f));
}

static void configure(RendererDesc desc) {
    Error error;
    assert_succeeds(renderer_configure(studio.renderer, &desc, &error), &error);
}

static void a_torn_part_has_its_own_velocity_though_its_car_is_reset(void **state) {
    (void)state;
    const float rise_m = 0.2f;
    configure((RendererDesc){.channel = CHANNEL_VELOCITY});
    CarFrame *car = show_alone(PANELLED);
    tear_to(&car->damage.parts[0], 2);
    shoot_side();
    tear_to(&car->damage.parts[0], 2 + rise_m);
    car->resets++;
    Image rising = shoot_side();
    assert_near(studio_pixel(&rising, VIEW_M, v2(0, 2 + rise_m))[1],
                128 + 255 * 8 * rise_m / VIEW_M, 2);
}

/* The cart hangs high over the road, and the camera is under it, so only its shadow shows. */
static void a_dent_shows_in_the_shadow(void **state) {
    (void)state;
    const float height_m = 3;
    const Vec3 nose = v3(0, BODY_MIDDLE.y, 2);
    configure((RendererDesc){.channel = CHANNEL_LIGHT, .shadows = true});
    Vec3 to_sun = sun_direction(studio_track.daytime);
    Vec3 ground = v3(90, 0, 0);
    RenderCamera camera = {
        .pose = {v3_add(ground, V3_UP), quat_facing(v3(0, -1, 0), v3(0, 0, 1))},
        .ortho_height_m = VIEW_M,
    };
    show_alone(PLAIN);
    Vec3 ahead = v3_add(nose, v3(0, 0, 0.6f));
    place_model(PLAIN, v3_sub(v3_add_scaled(ground, to_sun, height_m / to_sun.y), ahead));
    Image whole = studio_shoot(studio, &frame, camera, SIZE);
    add_dent(PLAIN, nose, v3(0, 0, 1), 3);
    Image drawn_out = studio_shoot(studio, &frame, camera, SIZE);
    assert_between((float)studio_pixel(&drawn_out, VIEW_M, v2(0, 0))[0] /
                       studio_pixel(&whole, VIEW_M, v2(0, 0))[0],
                   0.1, 0.85);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_box_dents_where_it_is_hit_by_as_much_and_nowhere_else),
        cmocka_unit_test(an_arm_swings_from_its_dented_pivot_and_keeps_its_wheel),
        cmocka_unit_test(a_torn_part_is_where_its_pose_says_wherever_its_car_is),
        cmocka_unit_test(a_loose_part_hangs_from_its_back_edge),
        cmocka_unit_test(a_torn_part_has_its_own_velocity_though_its_car_is_reset),
        cmocka_unit_test(a_dent_shows_in_the_shadow),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
