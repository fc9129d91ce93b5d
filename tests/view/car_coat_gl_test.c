#include "view/studio.h"

#include <string.h>

#define SIZE 192
#define VIEW_M 5.0f
#define CAR_HEIGHT_M 30.0f /* clear of the ground, so that all round it is black */

static RaceFrame parked(int car_count) {
    RaceFrame frame = {.car_count = car_count};
    for (int i = 0; i < car_count; i++) {
        frame.cars[i].pose =
            (Pose){v3(0, CAR_HEIGHT_M + 2 * VIEW_M * (float)i, 0), glms_quat_identity()};
    }
    return frame;
}

/* Level, from a bearing of which 0 is ahead of the car. */
static RenderCamera looking_at(const CarFrame *car, float bearing_rad) {
    Vec3 outwards = v3_from_heading(bearing_rad);
    Pose pose = {v3_add_scaled(car->pose.position, outwards, VIEW_M),
                 quat_facing(glms_vec3_negate(outwards), V3_UP)};
    return (RenderCamera){.pose = pose, .ortho_height_m = VIEW_M};
}

static Studio open_with(RenderChannel channel, const Entrant *entrants, int count) {
    return studio_open(&(StudioDesc){
        .renderer = {.channel = channel}, .entrants = entrants, .entrant_count = count});
}

static int count_pixels(const Image *image, bool (*counts)(const uint8_t *pixel)) {
    int count = 0;
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        count += counts(&image->pixels[i * 4]);
    }
    return count;
}

static int count_changed(const Image *first, const Image *second) {
    int count = 0;
    for (size_t i = 0; i < (size_t)first->width * (size_t)first->height; i++) {
        count += memcmp(&first->pixels[i * 4], &second->pixels[i * 4], 3) != 0;
    }
    return count;
}

static bool is_greenish(const uint8_t *pixel) {
    return pixel[1] > int_max(pixel[0], pixel[2]) + 2;
}

static bool is_bright_red(const uint8_t *pixel) {
    return pixel[0] > 240 && pixel[2] < 150;
}

static bool is_white(const uint8_t *pixel) {
    return pixel[2] > 240;
}

static size_t texture_bytes_of(int car_count) {
    Entrant entrants[MAX_CARS];
    for (int i = 0; i < car_count; i++) {
        Vec3 paint = v3((float)i / MAX_CARS, 0.1f, 1 - (float)i / MAX_CARS);
        entrants[i] = (Entrant){.car = &studio_jackal, .paint = paint, .number = i + 1};
    }
    Studio studio = open_with(CHANNEL_BASE_COLOUR, entrants, car_count);
    RaceFrame frame = parked(car_count);
    studio_draw(studio, &frame, looking_at(&frame.cars[0], 0), 8);
    size_t bytes = renderer_stats(studio.renderer).texture_bytes;
    studio_close(studio);
    return bytes;
}

static void sixteen_colours_take_the_texture_memory_of_one(void **state) {
    (void)state;
    size_t one = texture_bytes_of(1);
    size_t sixteen = texture_bytes_of(MAX_CARS);
    print_message("one car: %zu bytes of textures; sixteen: %zu\n", one, sixteen);
    assert_between(one, 1e6, 1e8);
    assert_int_equal(sixteen, one);
}

static void the_jackal_shows_no_green_at_any_distance(void **state) {
    (void)state;
    const Entrant entrants[] = {{.car = &studio_jackal, .paint = v3(0, 1, 0)},
                                {.car = &studio_jackal, .paint = v3(0.02f, 0.2f, 0.8f)},
                                {.car = &studio_jackal, .paint = v3(0.02f, 0.02f, 0.02f)}};
    Studio studio = open_with(CHANNEL_BASE_COLOUR, entrants, COUNT_OF(entrants));
    RaceFrame frame = parked(COUNT_OF(entrants));
    float bearing_rad = PI / 2;
    for (int size = 1024; size >= 16; size /= 2, bearing_rad += 2) {
        for (int car = 0; car < frame.car_count; car++) {
            Image image =
                studio_shoot(studio, &frame, looking_at(&frame.cars[car], bearing_rad), size);
            int green = count_pixels(&image, is_greenish);
            assert_between(green, car == 0, car == 0 ? INFINITY : 0);
        }
    }
    studio_close(studio);
}

static void each_car_bears_its_own_number(void **state) {
    (void)state;
    const int numbers[] = {0, 1, 8, 88, 88};
    Entrant entrants[COUNT_OF(numbers)];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        entrants[i] = (Entrant){.car = &studio_jackal, .number = numbers[i]};
    }
    Studio studio = open_with(CHANNEL_BASE_COLOUR, entrants, COUNT_OF(entrants));
    RaceFrame frame = parked(COUNT_OF(entrants));
    Image images[COUNT_OF(numbers)];
    int inked[COUNT_OF(numbers)];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        /* Each takes its turn in the same place, so that nothing but its number differs. */
        RaceFrame turn = frame;
        turn.cars[0].pose = frame.cars[i].pose;
        turn.cars[i].pose = frame.cars[0].pose;
        images[i] = studio_shoot(studio, &turn, looking_at(&turn.cars[i], PI / 2), 2 * SIZE);
        inked[i] = count_changed(&images[0], &images[i]);
    }
    studio_close(studio);

    assert_between(inked[1], 30, inked[2] * 0.8);
    assert_between(inked[3], inked[2] * 1.6, inked[2] * 2.3);
    assert_int_equal(count_changed(&images[3], &images[4]), 0);
}

static void braking_lights_the_tail_and_nothing_else(void **state) {
    (void)state;
    Studio studio = open_with(CHANNEL_EMISSIVE, NULL, 1);
    RaceFrame frame = parked(1);
    Image tails[2];
    Image fronts[2];
    for (int braking = 0; braking < 2; braking++) {
        frame.cars[0].brake = (float)braking;
        tails[braking] = studio_shoot(studio, &frame, looking_at(&frame.cars[0], PI), SIZE);
        fronts[braking] = studio_shoot(studio, &frame, looking_at(&frame.cars[0], 0), SIZE);
    }
    studio_close(studio);

    assert_int_equal(count_pixels(&tails[0], is_bright_red), 0);
    assert_between(count_pixels(&tails[1], is_bright_red), 30, 600);
    assert_between(count_pixels(&fronts[0], is_white), 30, 600);
    assert_int_equal(count_pixels(&fronts[0], is_white), count_pixels(&fronts[1], is_white));
}

static void only_the_helmet_moves_under_braking(void **state) {
    (void)state;
    Studio studio = open_with(CHANNEL_NORMAL, NULL, 1);
    RaceFrame frame = parked(1);
    RenderCamera side = looking_at(&frame.cars[0], PI / 2);
    Image upright = studio_shoot(studio, &frame, side, SIZE);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        frame.cars[0].velocity_mps.z -= GRAVITY_MPS2 * TICK_S;
        scene_advance(studio.scene, &frame, TICK_S);
    }
    Image leaning = studio_shoot(studio, &frame, side, SIZE);
    studio_close(studio);
    assert_between((float)count_changed(&upright, &leaning) * square(VIEW_M / SIZE), 0.02, 0.16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixteen_colours_take_the_texture_memory_of_one),
        cmocka_unit_test(the_jackal_shows_no_green_at_any_distance),
        cmocka_unit_test(each_car_bears_its_own_number),
        cmocka_unit_test(braking_lights_the_tail_and_nothing_else),
        cmocka_unit_test(only_the_helmet_moves_under_braking),
    };
    return cmocka_run_group_tests(tests, studio_group_setup, studio_group_teardown);
}
