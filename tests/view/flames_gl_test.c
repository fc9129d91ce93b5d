#include "view/studio.h"

#include <string.h>

#define SIZE 96
#define VIEW_M 6.0f

/* The car hangs here, unturned, clear of the ground. */
#define CAR_PLACE v3(0, 500, 0)

typedef struct {
    int changed;
    int fiery;
    float farthest_m; /* from the nearer of the pipes, across the picture */
} Changes;

static Vec3 mouth_of(const char *name) {
    int node = model_find_node(&studio_jackal.model, name);
    assert_true(node >= 0);
    return v3_sub(model_node_origin(&studio_jackal.model.nodes[node]),
                  studio_jackal.shape.centre_in_model);
}

static float distance_to_pipes_m(const Axes *camera, int x, int y) {
    Vec3 seen = v3_scale(v3(SIZE / 2.0f - (float)x, SIZE / 2.0f - (float)y, 0), VIEW_M / SIZE);
    Vec3 left = axes_to_local(camera, mouth_of("exhaust_L"));
    Vec3 right = axes_to_local(camera, mouth_of("exhaust_R"));
    left.z = right.z = 0;
    return lesser(v3_distance(seen, left), v3_distance(seen, right));
}

/* Between pictures taken before an upshift and 0.08 s after it. */
static Changes changes_on_upshift(Studio studio, Vec3 forward, Vec3 up) {
    RenderCamera camera = {
        .pose = {v3_add_scaled(CAR_PLACE, forward, -10), quat_facing(forward, up)},
        .ortho_height_m = VIEW_M};
    RaceFrame frame = {.car_count = 1};
    frame.cars[0] = (CarFrame){
        .pose = {CAR_PLACE, glms_quat_identity()}, .rpm = 6400, .gear = 2, .throttle = 1};
    scene_advance(studio.scene, &frame, INFINITY);
    Image before = studio_shoot(studio, &frame, camera, SIZE);
    frame.cars[0].gear++;
    scene_advance(studio.scene, &frame, 0);
    scene_advance(studio.scene, &frame, 0.08f);
    Image after = studio_shoot(studio, &frame, camera, SIZE);

    Axes axes = axes_of(camera.pose.rotation);
    Changes changes = {0};
    for (int i = 0; i < SIZE * SIZE; i++) {
        const uint8_t *pixel = &after.pixels[i * 4];
        if (memcmp(pixel, &before.pixels[i * 4], 4) != 0) {
            changes.changed++;
            changes.fiery += pixel[0] > 240 && pixel[1] > 150 && pixel[0] > pixel[2] + 20;
            changes.farthest_m =
                greater(changes.farthest_m, distance_to_pipes_m(&axes, i % SIZE, i / SIZE));
        }
    }
    return changes;
}

static void an_upshift_shows_fire_at_the_pipes_alone_from_every_side(void **state) {
    (void)state;
    Studio studio = studio_open(&(StudioDesc){.renderer = {.particles = true}});
    Changes sides[] = {
        changes_on_upshift(studio, v3(0, 0, 1), V3_UP),
        changes_on_upshift(studio, v3(1, 0, 0), V3_UP),
        changes_on_upshift(studio, v3(0, -1, 0), v3(0, 0, 1)),
    };
    studio_close(studio);
    for (int i = 0; i < COUNT_OF(sides); i++) {
        assert_between((float)sides[i].fiery * square(VIEW_M / SIZE), 0.03, 0.6);
        assert_between(sides[i].farthest_m, 0.3, 1.3);
    }
}

static void with_particles_off_nothing_is_drawn(void **state) {
    (void)state;
    Studio studio = studio_open(&(StudioDesc){.renderer = {.particles = false}});
    Changes changes = changes_on_upshift(studio, v3(0, 0, 1), V3_UP);
    studio_close(studio);
    assert_int_equal(changes.changed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_upshift_shows_fire_at_the_pipes_alone_from_every_side),
        cmocka_unit_test(with_particles_off_nothing_is_drawn),
    };
    return cmocka_run_group_tests(tests, studio_group_setup, studio_group_teardown);
}
