#include "view/studio.h"

#include <string.h>

#define SIZE 160
#define VIEW_M 6.0f
#define PIXEL_M (VIEW_M / SIZE)

/* The car hangs here, unturned, clear of the ground. */
#define CAR_PLACE v3(0, 500, 0)

static Studio studio_showing(RenderChannel channel) {
    return studio_open(&(StudioDesc){.renderer = {.quality = QUALITY_HIGH, .channel = channel}});
}

static RaceFrame frame_at_rest(int car_count) {
    RaceFrame frame = {.car_count = car_count};
    for (int i = 0; i < car_count; i++) {
        frame.cars[i].pose =
            (Pose){v3_add(CAR_PLACE, v3(50.0f * (float)i, 0, 0)), glms_quat_identity()};
    }
    return frame;
}

/* With no perspective, centred on the first car's origin. */
static Image shoot(Studio studio, const RaceFrame *frame, Vec3 forward, Vec3 up) {
    RenderCamera camera = {
        .pose = {v3_add_scaled(CAR_PLACE, forward, -10), quat_facing(forward, up)},
        .ortho_height_m = VIEW_M};
    return studio_shoot(studio, frame, camera, SIZE);
}

static const uint8_t *pixel_at(const Image *image, float right_m, float up_m) {
    return studio_pixel(image, VIEW_M, v2(right_m, up_m));
}

/* The bounds of the pixels that differ, in metres to the right (x) and up (y) from the middle. */
static Box changes_between(const Image *a, const Image *b) {
    Box box = box_empty();
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            int at = (y * SIZE + x) * 4;
            if (memcmp(&a->pixels[at], &b->pixels[at], 4) != 0) {
                Vec3 place = v3((float)x - SIZE / 2.0f, SIZE / 2.0f - (float)y, 0);
                box = box_grow(box, v3_scale(place, PIXEL_M));
            }
        }
    }
    return box;
}

/* From above, the car's front is up and its left is left. */
static void steering_turns_only_the_front_wheels_and_to_the_left(void **state) {
    (void)state;
    Studio studio = studio_showing(CHANNEL_MATERIAL);
    RaceFrame frame = frame_at_rest(1);
    Image straight = shoot(studio, &frame, v3(0, -1, 0), v3(0, 0, 1));
    frame.cars[0].wheels[WHEEL_FL].steer_rad = frame.cars[0].wheels[WHEEL_FR].steer_rad = 0.6f;
    Image steered = shoot(studio, &frame, v3(0, -1, 0), v3(0, 0, 1));
    studio_close(studio);

    Vec3 hub = studio_jackal.shape.hubs[WHEEL_FL];
    float radius_m = studio_jackal.shape.wheel_radius_m;
    Box changes = changes_between(&straight, &steered);
    assert_near(changes.low.y, hub.z - radius_m, 0.15);
    assert_near(changes.high.y, hub.z + radius_m, 0.15);

    /* A wheel swings back as it steers, since its kingpin is inboard of it. */
    Vec3 nose = v3_add_scaled(hub, v3_from_heading(0.8f), 0.75f * radius_m);
    assert_false(is_wheel(pixel_at(&straight, -nose.x, nose.z)));
    assert_true(is_wheel(pixel_at(&steered, -nose.x, nose.z)));
}

/* From the front, the car's left is right. */
static void travel_drops_a_wheel_and_the_outer_end_of_its_wishbones(void **state) {
    (void)state;
    const float droop_m = 0.25f;
    Studio studio = studio_showing(CHANNEL_MATERIAL);
    RaceFrame frame = frame_at_rest(1);
    Image level = shoot(studio, &frame, v3(0, 0, -1), V3_UP);
    frame.cars[0].wheels[WHEEL_FL].travel_m = -droop_m;
    Image drooping = shoot(studio, &frame, v3(0, 0, -1), V3_UP);
    studio_close(studio);

    Vec3 hub = studio_jackal.shape.hubs[WHEEL_FL];
    Box changes = changes_between(&level, &drooping);
    assert_near(changes.low.y, hub.y - studio_jackal.shape.wheel_radius_m - droop_m, 2 * PIXEL_M);
    assert_between(changes.low.x, 0, hub.x - studio_jackal.shape.wheel_width_m);
}

/* From the car's right, its front is right. */
static void the_top_of_a_rolling_wheel_moves_forwards_unless_the_car_was_reset(void **state) {
    (void)state;
    Studio studio = studio_showing(CHANNEL_VELOCITY);
    RaceFrame frame = frame_at_rest(1);
    scene_update(studio.scene, &frame);
    frame.cars[0].wheels[WHEEL_FR].turn_rad = 0.3f;
    Image rolling = shoot(studio, &frame, v3(1, 0, 0), V3_UP);
    frame.cars[0].wheels[WHEEL_FR].turn_rad = 0;
    frame.cars[0].resets++;
    Image reset = shoot(studio, &frame, v3(1, 0, 0), V3_UP);
    studio_close(studio);

    Vec3 hub = studio_jackal.shape.hubs[WHEEL_FR];
    float arm_m = 0.75f * studio_jackal.shape.wheel_radius_m;
    float shown = 255 * 8 * arm_m * sinf(0.3f) / VIEW_M;
    assert_near(pixel_at(&rolling, hub.z, hub.y + arm_m)[0], 128 + shown, 5);
    assert_near(pixel_at(&rolling, hub.z, hub.y - arm_m)[0], 128 - shown, 5);
    assert_near(pixel_at(&reset, hub.z, hub.y + arm_m)[0], 128, 1);
}

static int count_blue(const Image *image) {
    int count = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        const uint8_t *pixel = &image->pixels[i * 4];
        count += pixel[2] > pixel[0] + 100 && pixel[2] > pixel[1] + 100;
    }
    return count;
}

static void cars_of_one_kind_each_wear_their_own_paint(void **state) {
    (void)state;
    Entrant entrants[] = {{.car = &studio_jackal, .paint = v3(1, 0, 0)},
                          {.car = &studio_jackal, .paint = v3(0, 0, 1)}};
    Studio studio = studio_open(&(StudioDesc){{.channel = CHANNEL_BASE_COLOUR},
                                              .entrants = entrants,
                                              .entrant_count = COUNT_OF(entrants)});
    RaceFrame frame = frame_at_rest(COUNT_OF(entrants));
    Image first = shoot(studio, &frame, v3(0, -1, 0), v3(0, 0, 1));
    Pose elsewhere = frame.cars[1].pose;
    frame.cars[1].pose = frame.cars[0].pose;
    frame.cars[0].pose = elsewhere;
    Image second = shoot(studio, &frame, v3(0, -1, 0), v3(0, 0, 1));
    studio_close(studio);

    float painted_m2 = (float)(count_blue(&second) - count_blue(&first)) * square(PIXEL_M);
    assert_between(painted_m2, 0.5, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steering_turns_only_the_front_wheels_and_to_the_left),
        cmocka_unit_test(travel_drops_a_wheel_and_the_outer_end_of_its_wishbones),
        cmocka_unit_test(the_top_of_a_rolling_wheel_moves_forwards_unless_the_car_was_reset),
        cmocka_unit_test(cars_of_one_kind_each_wear_their_own_paint),
    };
    return cmocka_run_group_tests(tests, studio_group_setup, studio_group_teardown);
}
