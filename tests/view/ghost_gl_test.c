#include "view/studio.h"

#include <string.h>

#define SIZE 96
#define VIEW_M 16.0f
#define GHOST_ASIDE_M 7.0f

static Studio studio;
static RaceFrame frame = {.car_count = 1};
static float ghost_above_m;
static GhostSample samples[60];
static const Ghost GHOST = {samples, .count = COUNT_OF(samples)};

/* Both stand on the road, in the sun, and are seen from above with the ghost on the left. */
static Image shoot(int view, const Ghost *ghost, float aside_m) {
    RoadSample road = road_sample_at(&studio_track.road, 20);
    Vec3 place = v3_add(road_point(&road, 0), V3_UP);
    frame.cars[0] = (CarFrame){.pose = {place, glms_quat_identity()}, .lap_s = 1};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        samples[i].pose =
            (Pose){v3_add(place, v3(aside_m, ghost_above_m, 0)), glms_quat_identity()};
    }
    static int take;
    RenderCamera camera = {.pose = {v3_add(place, v3(GHOST_ASIDE_M / 2, 20, 0)),
                                    quat_facing(v3(0, -1, 0), v3(0, 0, 1))},
                           .ortho_height_m = VIEW_M,
                           .take = take++};
    scene_show_ghost(studio.scene, 0, ghost);
    scene_update(studio.scene, &frame);
    renderer_begin(studio.renderer, (PixelSize){SIZE, SIZE});
    scene_draw(studio.scene, view, &camera, (ViewRect){0, 0, SIZE, SIZE});
    renderer_end(studio.renderer);
    return renderer_read(studio.renderer, test_arena());
}

static bool are_same(Image a, Image b) {
    return memcmp(a.pixels, b.pixels, SIZE * SIZE * 4) == 0;
}

static void it_tints_its_own_outline_and_casts_no_shadow(void **state) {
    (void)state;
    Image without = shoot(0, NULL, 0);
    Image with = shoot(0, &GHOST, GHOST_ASIDE_M);
    Vec3 size = box_size(studio_jackal.model.bounds);
    int changed = 0;
    int bluer = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        const uint8_t *was = &without.pixels[i * 4];
        const uint8_t *is = &with.pixels[i * 4];
        if (memcmp(was, is, 3) != 0) {
            int row = i / SIZE;
            assert_near(((float)(i % SIZE) / SIZE - 0.5f) * VIEW_M, -GHOST_ASIDE_M / 2,
                        size.x / 2 + 0.4);
            assert_near(((float)row / SIZE - 0.5f) * VIEW_M, 0, size.z / 2 + 0.6);
            changed++;
            bluer += is[2] - is[0] > was[2] - was[0];
        }
    }
    float box_px = size.x * size.z * square(SIZE / VIEW_M);
    assert_between(changed, 0.4 * box_px, 1.1 * box_px);
    assert_between(bluer, 0.9 * changed, changed);
}

/* The player's car is under it. A solid ghost would look the same whatever that car's paint. */
static void what_is_behind_it_shows_through(void **state) {
    (void)state;
    ghost_above_m = 6;
    Image shots[2][2];
    for (int paint = 0; paint < 2; paint++) {
        scene_repaint(studio.scene, 0, paint ? v3(0.8f, 0, 0) : v3(0, 0, 0));
        shots[paint][0] = shoot(0, NULL, 0);
        shots[paint][1] = shoot(0, &GHOST, 0);
    }
    ghost_above_m = 0;
    double reddening[2] = {0};
    for (int i = 0; i < SIZE * SIZE * 4; i += 4) {
        for (int with = 0; with < 2; with++) {
            reddening[with] += shots[1][with].pixels[i] - shots[0][with].pixels[i];
        }
    }
    assert_between(reddening[1] / reddening[0], 0.2, 0.8);
}

static void it_is_not_in_another_view_nor_inside_the_players_car(void **state) {
    (void)state;
    Image without = shoot(0, NULL, 0);
    assert_true(are_same(shoot(1, &GHOST, GHOST_ASIDE_M), without));
    assert_true(are_same(shoot(0, &GHOST, 0.2f), without));
    assert_false(are_same(shoot(0, &GHOST, 3), without));
}

static int open_studio(void **state) {
    studio_group_setup(state);
    studio = studio_open(&(StudioDesc){
        .renderer = {.quality = QUALITY_LOW, .antialias = ANTIALIAS_OFF, .shadows = true}});
    return 0;
}

static int close_studio(void **state) {
    studio_close(studio);
    return studio_group_teardown(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tints_its_own_outline_and_casts_no_shadow),
        cmocka_unit_test(what_is_behind_it_shows_through),
        cmocka_unit_test(it_is_not_in_another_view_nor_inside_the_players_car),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
