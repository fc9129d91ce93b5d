#include "render/stage.h"

#include <string.h>

#define SIZE 64
#define PIXELS (SIZE * SIZE)
#define VIEW_M 6.4f
#define PIXEL_M (VIEW_M / SIZE)
#define SETTLING_FRAMES 12
#define SUPERSAMPLING 8
#define DISPLAY_GAMMA 2.2f

/* One glowing box, which is black but for its glow. */
typedef struct {
    Stage stage;
    int box;
} Set;

static Set set_open(RenderAntialias antialias, Vec3 glow) {
    Model *lamp = box_model((ModelMaterial){.emissive = glow, .roughness = 1});
    RendererDesc renderer = {.quality = QUALITY_HIGH, .antialias = antialias};
    Stage stage = stage_open(&(StageDesc){.renderer = renderer, .model = lamp});
    InstanceDesc box = {.transform = glms_mat4_identity(), .material = MATERIAL_BODY};
    return (Set){stage, world_add_instance(stage.world, &box)};
}

static void place_box(Set set, float across_pixels, Vec3 scale) {
    Mat4 transform = glms_translate_make(v3_add(stage_spot(), v3(across_pixels * PIXEL_M, 0, 0)));
    transform = glms_scale(glms_rotate_y(transform, radians(10)), scale);
    world_move_instance(set.stage.world, set.box, transform, false);
}

/* From straight above, with the ground filling the view. */
static Image shoot(Set set, int take, int size) {
    RenderCamera camera = camera_looking(v3_add_scaled(stage_spot(), V3_UP, VIEW_M), stage_spot());
    camera.fov_rad = 2 * atanf(0.5f);
    camera.take = take;
    return stage_shoot(set.stage, camera, size, size);
}

/* The box comes to the middle of the picture. Each call is a take of its own. */
static Image shoot_arrival(Set set, float pixels_a_frame, Vec3 scale) {
    static int take;
    take++;
    Image picture = {0};
    for (int to_go = SETTLING_FRAMES - 1; to_go >= 0; to_go--) {
        place_box(set, (float)to_go * pixels_a_frame, scale);
        picture = shoot(set, take, SIZE);
    }
    return picture;
}

static float green_at(const Image *image, int pixel) {
    return image->pixels[pixel * 4 + 1];
}

/* The RMS difference in levels, over the pixels of which the box covers only a part. */
static float edge_error(Image picture, Image large) {
    const float box_level = green_at(&large, (large.width + 1) * large.width / 2) - 3;
    float sum = 0;
    int edges = 0;
    for (int i = 0; i < PIXELS; i++) {
        float mean = 0;
        int covered = 0;
        for (int j = 0; j < SUPERSAMPLING * SUPERSAMPLING; j++) {
            int x = i % SIZE * SUPERSAMPLING + j % SUPERSAMPLING;
            int y = i / SIZE * SUPERSAMPLING + j / SUPERSAMPLING;
            float level = pixel_at(&large, x, y).g;
            mean += powf(level, DISPLAY_GAMMA) / (SUPERSAMPLING * SUPERSAMPLING);
            covered += level > box_level;
        }
        if (covered > 1 && covered < SUPERSAMPLING * SUPERSAMPLING - 1) {
            sum += square(green_at(&picture, i) - powf(mean, 1 / DISPLAY_GAMMA));
            edges++;
        }
    }
    assert_in_range(edges, SIZE, 4 * SIZE);
    return sqrtf(sum / (float)edges);
}

static void edges_come_close_to_a_supersampled_picture_still_or_moving(void **state) {
    (void)state;
    const Vec3 glow = v3(0.7f, 0.7f, 0.7f);
    const Vec3 slab = v3(1.3f, 0.2f, 1.3f);
    Set plain = set_open(ANTIALIAS_OFF, glow);
    place_box(plain, 0, slab);
    Image large = shoot(plain, 0, SIZE * SUPERSAMPLING);
    float jagged = edge_error(shoot(plain, 0, SIZE), large);
    stage_close(plain.stage);

    Set set = set_open(ANTIALIAS_TAA, glow);
    float still = edge_error(shoot_arrival(set, 0, slab), large);
    float moving = edge_error(shoot_arrival(set, 1.37f, slab), large);
    stage_close(set.stage);
    print_message("RMS error of edges: off %.1f, still %.1f, moving %.1f\n", (double)jagged,
                  (double)still, (double)moving);
    assert_between(still / jagged, 0, 0.3);
    assert_between(moving / jagged, 0, 0.45);
}

/* Two boxes differ only in their glow, so any difference away from them is a ghost. */
static void a_moving_box_leaves_no_ghost(void **state) {
    (void)state;
    const float speeds_pixels[] = {1.5f, 4.3f};
    const Vec3 size = v3(0.8f, 0.5f, 0.8f);
    const int reach_pixels = 14; /* its turned corner is 11 from the middle */
    Set dark = set_open(ANTIALIAS_TAA, v3(0, 0, 0));
    Image darks[COUNT_OF(speeds_pixels)];
    for (int i = 0; i < COUNT_OF(speeds_pixels); i++) {
        darks[i] = shoot_arrival(dark, speeds_pixels[i], size);
    }
    stage_close(dark.stage);

    Set bright = set_open(ANTIALIAS_TAA, v3(1, 1, 1));
    for (int i = 0; i < COUNT_OF(speeds_pixels); i++) {
        Image picture = shoot_arrival(bright, speeds_pixels[i], size);
        float ghost = 0;
        for (int at = 0; at < PIXELS; at++) {
            if (at % SIZE < SIZE / 2 - reach_pixels) {
                ghost = greater(ghost, fabsf(green_at(&picture, at) - green_at(&darks[i], at)));
            }
        }
        int middle = (PIXELS + SIZE) / 2;
        float box = green_at(&picture, middle) - green_at(&darks[i], middle);
        print_message("%.1f pixels a frame: the box differs by %.0f levels, its trail by %.0f\n",
                      (double)speeds_pixels[i], (double)box, (double)ghost);
        assert_between(box, 150, 255);
        assert_between(ghost / box, 0, 0.03);
    }
    stage_close(bright.stage);
}

/* A tall box stands at the side as the camera cuts, and then rushes off across the picture. */
static Image shoot_departure(Vec3 glow) {
    const float places_pixels[] = {16, 16, 8, 0, -8, -16};
    Set set = set_open(ANTIALIAS_TAA, glow);
    Image picture = {0};
    for (int frame = 0; frame < COUNT_OF(places_pixels); frame++) {
        place_box(set, places_pixels[frame], v3(0.4f, 1.5f, 0.4f));
        picture = shoot(set, frame > 0, SIZE);
    }
    stage_close(set.stage);
    return picture;
}

static void no_outline_stays_where_a_thing_stood_at_a_cut(void **state) {
    (void)state;
    Image dark = shoot_departure(v3(0, 0, 0));
    Image bright = shoot_departure(v3(1, 1, 1));
    float halves[2] = {0};
    for (int at = 0; at < PIXELS; at++) {
        float *most = &halves[at % SIZE >= SIZE / 2];
        *most = greater(*most, fabsf(green_at(&bright, at) - green_at(&dark, at)));
    }
    assert_between(greater(halves[0], halves[1]), 150, 255);

    /* The grain of the ground lets a trace of any history through. */
    assert_between(lesser(halves[0], halves[1]), 0, 20);
}

/* How far the brightest pixel of a row, near the middle, stands above the ground. */
static float wire_in_row(const Image *image, int row) {
    float brightest = 0;
    float darkest = UINT8_MAX;
    for (int x = SIZE / 2 - 5; x < SIZE / 2 + 5; x++) {
        brightest = greater(brightest, pixel_at(image, x, row).g);
        darkest = lesser(darkest, pixel_at(image, x, row).g);
    }
    return brightest - darkest;
}

static void a_wire_thinner_than_a_pixel_is_unbroken_and_steady(void **state) {
    (void)state;
    const int frames = 8;
    Set set = set_open(ANTIALIAS_TAA, v3(2, 2, 2));
    Mat4 wire = glms_translate_make(v3_add(stage_spot(), V3_UP));
    wire = glms_scale(glms_rotate_y(wire, radians(2)), v3(0.17f * PIXEL_M, 0.005f, 4));
    float faintest = UINT8_MAX;
    float flicker = 0;
    Image last = {0};
    for (int frame = -SETTLING_FRAMES; frame < frames; frame++) {
        world_move_instance(set.stage.world, set.box, wire, false);
        Image picture = shoot(set, 0, SIZE);
        for (int row = 0; frame >= 0 && row < SIZE; row++) {
            faintest = lesser(faintest, wire_in_row(&picture, row));
            flicker = greater(flicker, fabsf(wire_in_row(&picture, row) - wire_in_row(&last, row)));
        }
        last = picture;
    }
    stage_close(set.stage);
    print_message("the wire stands out by at least %.0f levels, and changes by at most %.0f\n",
                  (double)faintest, (double)flicker);
    assert_between(faintest, 25, 255);
    assert_between(flicker, 0, 22);
}

static void a_cut_or_a_jump_in_time_drops_the_history(void **state) {
    (void)state;
    const Vec3 size = v3(1, 1, 1);
    const Vec3 to_sun = v3_unit(v3(0.3f, 1, 0.2f));
    Set set = set_open(ANTIALIAS_TAA, v3(1, 1, 1));
    world_set_time(set.stage.world, 0, to_sun);
    place_box(set, 0, size);
    place_box(set, 0, size);
    Image first = shoot(set, 0, SIZE);
    Image second = shoot(set, 0, SIZE);
    Image after_cut = shoot(set, 1, SIZE);
    world_set_time(set.stage.world, 0.1f, to_sun);
    shoot(set, 1, SIZE);
    world_set_time(set.stage.world, 0, to_sun);
    world_set_time(set.stage.world, 0, to_sun);
    Image after_jump = shoot(set, 1, SIZE);
    stage_close(set.stage);

    assert_true(memcmp(first.pixels, second.pixels, PIXELS * 4) != 0);
    assert_memory_equal(first.pixels, after_cut.pixels, PIXELS * 4);
    assert_memory_equal(first.pixels, after_jump.pixels, PIXELS * 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_come_close_to_a_supersampled_picture_still_or_moving),
        cmocka_unit_test(a_moving_box_leaves_no_ghost),
        cmocka_unit_test(no_outline_stays_where_a_thing_stood_at_a_cut),
        cmocka_unit_test(a_wire_thinner_than_a_pixel_is_unbroken_and_steady),
        cmocka_unit_test(a_cut_or_a_jump_in_time_drops_the_history),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
