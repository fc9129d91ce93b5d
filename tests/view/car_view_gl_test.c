#include "support/testing.h"
#include "support/tracks.h"

#include "platform/window.h"
#include "view/scene.h"

#define SIZE 200
#define VIEW_M 4.0f
#define PIXEL_M (VIEW_M / SIZE)

/* The cart, as tools/art/test_rig.py makes it, in its model's space. A front arm's pivot is clear
 * of the wheel and the body, seen from the side. */
#define CART "../tests/content/cart/"
#define ARM_M 0.6f
#define ARM_X_M 0.65f
#define HUB v3(0.9f, 0.4f, 1.4f)
#define DROOP_M 0.2f

#define IN_THE_AIR v3(0, 500, 0)

static Window *window;
static Surfaces surfaces;
static Track track;
static Car cart;
static Car jackal;

typedef struct {
    Renderer *renderer;
    Scene *scene;
    RaceFrame frame;
} Studio;

static int load_everything(void **state) {
    (void)state;
    Arena *arena = test_arena();
    Error error;
    const char *path = track_file_square();
    window = window_open(arena, &(WindowDesc){.size = {8, 8}, .hidden = true}, &error);
    bool loaded =
        window && surfaces_load(arena, asset_path("surfaces/surfaces.json"), &surfaces, &error) &&
        track_load(arena, &(TrackDesc){.path = path, .surfaces = &surfaces}, &track, &error) &&
        car_load(arena, asset_path(CART "car.json"), &cart, &error) &&
        car_load(arena, asset_path("cars/jackal/car.json"), &jackal, &error);
    assert_succeeds(loaded, &error);
    return 0;
}

static int close_window(void **state) {
    (void)state;
    window_close(window);
    return 0;
}

/* Two cars, of which the second has its model's origin at `place`, and the first is out of sight.
 */
static Studio studio_open(RenderChannel channel, const Car *car, Vec3 place) {
    Error error;
    RendererDesc desc = {.gl_loader = window_gl_function,
                         .channel = channel,
                         .quality = QUALITY_HIGH,
                         .shadows = true};
    Studio studio = {.renderer = renderer_create(test_arena(), &desc, &error)};
    assert_succeeds(studio.renderer != NULL, &error);
    Entrant entrants[] = {{.car = car}, {.car = car}};
    studio.scene = scene_create(test_arena(), studio.renderer, &track, track.daytime, entrants,
                                COUNT_OF(entrants), &error);
    assert_succeeds(studio.scene != NULL, &error);

    studio.frame.car_count = COUNT_OF(entrants);
    studio.frame.cars[0].pose = (Pose){v3(0, -5000, 0), glms_quat_identity()};
    studio.frame.cars[1].pose =
        (Pose){v3_add(place, car->shape.centre_in_model), glms_quat_identity()};
    return studio;
}

static void studio_close(Studio *studio) {
    scene_destroy(studio->scene);
    assert_int_equal(renderer_stats(studio->renderer).gl_messages, 0);
    renderer_destroy(studio->renderer);
}

static Image shoot(Studio *studio, RenderCamera camera) {
    scene_update(studio->scene, &studio->frame);
    renderer_begin(studio->renderer, (PixelSize){SIZE, SIZE});
    scene_draw(studio->scene, 0, &camera, (ViewRect){0, 0, SIZE, SIZE});
    renderer_end(studio->renderer);
    return renderer_read(studio->renderer, test_arena());
}

/* From the right of a car in the air, so that its front is to the right. It is centred on HUB. */
static Image shoot_side(Studio *studio) {
    Vec3 eye = v3_add(IN_THE_AIR, v3(-10, HUB.y, HUB.z));
    return shoot(studio, (RenderCamera){.pose = {eye, quat_facing(v3(1, 0, 0), V3_UP)},
                                        .ortho_height_m = VIEW_M});
}

static const uint8_t *pixel_at(const Image *image, Vec2 from_middle_m) {
    int x = (int)(SIZE / 2.0f + from_middle_m.x / PIXEL_M);
    int y = (int)(SIZE / 2.0f - from_middle_m.y / PIXEL_M);
    return &image->pixels[(y * SIZE + x) * 4];
}

static bool is_body(const uint8_t *pixel) {
    return pixel[0] == 255 && pixel[2] == 0;
}

static bool is_wheel(const uint8_t *pixel) {
    return pixel[0] == 0 && pixel[2] == 255;
}

/* In the side view: a place on a front arm, `along_m` from its pivot. */
static Vec2 on_arm(float along_m, float travel_m) {
    float swing_rad = asinf(travel_m / ARM_M);
    return v2(ARM_M - along_m * cosf(swing_rad), along_m * sinf(swing_rad));
}

static void set_front_travel(Studio *studio, float travel_m) {
    studio->frame.cars[1].wheels[WHEEL_FL].travel_m = travel_m;
    studio->frame.cars[1].wheels[WHEEL_FR].travel_m = travel_m;
}

static void an_arm_swings_and_takes_its_wheel_round_the_arc(void **state) {
    (void)state;
    Studio studio = studio_open(CHANNEL_MATERIAL, &cart, IN_THE_AIR);
    Image level = shoot_side(&studio);
    set_front_travel(&studio, -DROOP_M);
    Image drooping = shoot_side(&studio);
    studio_close(&studio);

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
    Studio studio = studio_open(CHANNEL_VELOCITY, &cart, IN_THE_AIR);
    set_front_travel(&studio, DROOP_M);
    shoot_side(&studio);
    set_front_travel(&studio, -DROOP_M);
    Image dropping = shoot_side(&studio);
    Image held = shoot_side(&studio);
    set_front_travel(&studio, 0);
    studio.frame.cars[1].resets++;
    Image reset = shoot_side(&studio);
    studio_close(&studio);

    Vec2 place = on_arm(along_m, -DROOP_M);
    float shown = 255 * 8 * 2 * place.y / VIEW_M;
    assert_near(pixel_at(&dropping, place)[1], 128 + shown, 6);
    assert_near(pixel_at(&held, place)[1], 128, 1);
    assert_near(pixel_at(&reset, on_arm(along_m, 0))[1], 128, 1);
}

/* A copy of the cart in which only one node shows. */
static const Car *cart_showing(const char *name) {
    Car *car = arena_copy(test_arena(), &cart, sizeof cart);
    Model *model = &car->model;
    model->nodes =
        arena_copy(test_arena(), model->nodes, (size_t)model->node_count * sizeof(ModelNode));
    for (int i = 0; i < model->node_count; i++) {
        model->nodes[i].collision = i != model_find_node(model, name);
    }
    return car;
}

/* The bars hang high over the road, and the camera is under them, so only their shadow shows. */
static void the_shadow_of_an_arm_swings_with_it(void **state) {
    (void)state;
    const float height_m = 3;
    Vec3 to_sun = sun_direction(track.daytime);
    Vec3 pivot = v3(ARM_X_M, HUB.y, HUB.z + ARM_M);
    Vec3 ground = v3(90, 0, 0);
    Vec3 place = v3_sub(v3_add_scaled(ground, to_sun, height_m / to_sun.y), pivot);
    RenderCamera camera = {
        .pose = {v3_add(ground, V3_UP), quat_facing(v3(0, -1, 0), v3(0, 0, 1))},
        .ortho_height_m = VIEW_M,
    };

    Studio studio = studio_open(CHANNEL_FINAL, cart_showing("bars"), place);
    Image level = shoot(&studio, camera);
    set_front_travel(&studio, -DROOP_M);
    Image drooping = shoot(&studio, camera);
    studio_close(&studio);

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
    Studio studio = studio_open(CHANNEL_MATERIAL, &plain, IN_THE_AIR);
    set_front_travel(&studio, -DROOP_M);
    Image drooping = shoot_side(&studio);
    studio_close(&studio);

    assert_true(is_wheel(pixel_at(&drooping, v2(-0.39f, -DROOP_M - 0.36f))));
    assert_true(is_body(pixel_at(&drooping, on_arm(0.15f, 0))));
}

static int triangles_at(Studio *studio, float view_m) {
    Vec3 eye = v3_add(IN_THE_AIR, v3(-10, 0, 0));
    shoot(studio,
          (RenderCamera){.pose = {eye, quat_facing(v3(1, 0, 0), V3_UP)}, .ortho_height_m = view_m});
    return renderer_stats(studio->renderer).triangles;
}

static void a_car_that_is_small_on_screen_is_drawn_with_few_triangles(void **state) {
    (void)state;
    Studio studio = studio_open(CHANNEL_MATERIAL, &jackal, IN_THE_AIR);
    int large = triangles_at(&studio, VIEW_M);
    int small = triangles_at(&studio, 10 * VIEW_M);
    studio.frame.cars[1].pose = studio.frame.cars[0].pose;
    large -= triangles_at(&studio, VIEW_M);
    small -= triangles_at(&studio, 10 * VIEW_M);
    studio_close(&studio);

    assert_between(small, 500, 4000);
    assert_between(large, 3 * small, model_triangle_count(&jackal.model));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arm_swings_and_takes_its_wheel_round_the_arc),
        cmocka_unit_test(a_swinging_arm_has_velocity_unless_the_car_was_reset),
        cmocka_unit_test(the_shadow_of_an_arm_swings_with_it),
        cmocka_unit_test(a_car_with_no_rig_has_its_wheels_where_the_physics_does),
        cmocka_unit_test(a_car_that_is_small_on_screen_is_drawn_with_few_triangles),
    };
    return cmocka_run_group_tests(tests, load_everything, close_window);
}
