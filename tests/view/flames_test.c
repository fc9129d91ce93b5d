#include "support/testing.h"

#include "view/effects/flames.h"

#define CENTRE_IN_MODEL v3(0, 0.5f, 0)
#define CAR_PLACE v3(100, 20, -300)
#define HIGH_RPM 6400
#define STEP_S (1.0f / 120)

/* Pipes 4 m apart that point straight up, on a car that faces +X, and so has its left at -Z. */
#define LEFT_MOUTH v3(99, 20.5f, -302)
#define RIGHT_MOUTH v3(99, 20.5f, -298)

typedef struct {
    Flames flames;
    CarFrame frame;
} Drive;

/* What was seen over a time. */
typedef struct {
    Box bounds; /* of the sprites' centres */
    float lit_s;
    int bursts;
    bool out_of_step; /* one pipe was seen burning without the other */
} Fire;

static ModelNode node_at(const char *name, float x_m) {
    return (ModelNode){.name = name,
                       .to_model = glms_rotate_x(glms_translate_make(v3(x_m, 1, -1)), -PI / 2)};
}

static Drive drive_with(const char *left_name, const char *right_name, float rpm, float throttle) {
    ModelNode nodes[] = {node_at("body", 0), node_at(left_name, 2), node_at(right_name, -2)};
    Car *car = ARENA_NEW(test_arena(), Car);
    car->model.nodes = arena_copy(test_arena(), nodes, sizeof nodes);
    car->model.node_count = COUNT_OF(nodes);
    car->shape.centre_in_model = CENTRE_IN_MODEL;
    car->tuning.engine.limit_rpm = 6800;
    Drive drive = {
        flames_create(test_arena(), car, 0),
        {.pose = {CAR_PLACE, quat_facing(v3(1, 0, 0), V3_UP)},
         .rpm = rpm,
         .gear = 3,
         .throttle = throttle},
    };
    flames_advance(&drive.flames, &drive.frame, 0);
    return drive;
}

static Drive drive_at(float rpm, float throttle) {
    return drive_with("exhaust_L", "Exhaust.001", rpm, throttle);
}

/* The list lasts until the next step. */
static const SpriteList *step(Drive *drive, float step_s) {
    static SpriteList list;
    list.count = 0;
    flames_advance(&drive->flames, &drive->frame, step_s);
    flames_show(&drive->flames, &drive->frame, &list);
    return &list;
}

static Fire watch(Drive *drive, float time_s) {
    Fire fire = {.bounds = box_empty()};
    bool was_lit = false;
    for (int i = 0; i < (int)(time_s / STEP_S); i++) {
        const SpriteList *list = step(drive, STEP_S);
        int on_left = 0;
        for (int j = 0; j < list->count; j++) {
            fire.bounds = box_grow(fire.bounds, list->all[j].centre);
            on_left += list->all[j].centre.z < CAR_PLACE.z;
        }
        bool lit = list->count > 0;
        fire.lit_s += lit ? STEP_S : 0;
        fire.bursts += lit && !was_lit;
        fire.out_of_step |= lit && (on_left == 0 || on_left == list->count);
        was_lit = lit;
    }
    return fire;
}

static Fire watch_shift(int gears, float speed_mps) {
    Drive drive = drive_at(HIGH_RPM, 1);
    drive.frame.velocity_mps = v3(speed_mps, 0, 0);
    drive.frame.gear += gears;
    return watch(&drive, 2);
}

static void nothing_burns_at_idle_or_on_a_steady_throttle(void **state) {
    (void)state;
    Drive drives[] = {drive_at(950, 0), drive_at(HIGH_RPM, 0), drive_at(HIGH_RPM, 0.3f),
                      drive_at(HIGH_RPM, 1)};
    for (int i = 0; i < COUNT_OF(drives); i++) {
        assert_int_equal(watch(&drives[i], 5).bursts, 0);
    }
}

static void nothing_burns_at_low_revs_or_on_taking_reverse(void **state) {
    (void)state;
    Drive slow = drive_at(2000, 1);
    slow.frame.throttle = 0;
    slow.frame.gear++;
    assert_int_equal(watch(&slow, 2).bursts, 0);

    Drive backing = drive_at(HIGH_RPM, 1);
    backing.frame.gear = -1;
    assert_int_equal(watch(&backing, 2).bursts, 0);
}

static void an_upshift_is_one_bang_out_of_both_pipes_but_not_in_step(void **state) {
    (void)state;
    Fire fire = watch_shift(1, 0);
    assert_int_equal(fire.bursts, 1);
    assert_between(fire.lit_s, 0.1, 0.25);
    assert_true(fire.out_of_step);

    assert_near(fire.bounds.low.z, LEFT_MOUTH.z, 0.15);
    assert_near(fire.bounds.high.z, RIGHT_MOUTH.z, 0.15);
    assert_near(box_centre(fire.bounds).x, LEFT_MOUTH.x, 0.1);
    assert_between(fire.bounds.low.y - LEFT_MOUTH.y, 0, 0.15);
    assert_between(fire.bounds.high.y - LEFT_MOUTH.y, 0.5, 1);
}

static void a_downshift_is_a_smaller_bang(void **state) {
    (void)state;
    Fire up = watch_shift(1, 0);
    Fire down = watch_shift(-1, 0);
    assert_int_equal(down.bursts, 1);
    assert_between(down.lit_s / up.lit_s, 0.5, 0.9);
    assert_between(box_size(down.bounds).y / box_size(up.bounds).y, 0.4, 0.85);
}

static void the_air_bends_a_flame_back(void **state) {
    (void)state;
    Fire fire = watch_shift(1, 30);
    assert_between(LEFT_MOUTH.x - fire.bounds.low.x, 0.4, 1.2);
    assert_near(fire.bounds.high.x, LEFT_MOUTH.x, 0.02);
}

static void lifting_off_at_high_revs_crackles_for_a_moment_and_differently_each_time(void **state) {
    (void)state;
    Drive drive = drive_at(HIGH_RPM, 1);
    const int lifts = 10;
    int bursts = 0;
    float shortest_s = INFINITY;
    float longest_s = 0;
    for (int i = 0; i < lifts; i++) {
        drive.frame.throttle = 0;
        Fire fire = watch(&drive, 1.1f);
        assert_between(fire.lit_s, 0.4, 1);
        bursts += fire.bursts;
        shortest_s = lesser(shortest_s, fire.lit_s);
        longest_s = greater(longest_s, fire.lit_s);

        assert_int_equal(watch(&drive, 2).bursts, 0);
        drive.frame.throttle = 1;
        assert_int_equal(watch(&drive, 1).bursts, 0);
    }
    assert_between(bursts, 2 * lifts, 8 * lifts);
    assert_true(longest_s > shortest_s + 0.05f);
}

static void opening_the_throttle_ends_a_crackle(void **state) {
    (void)state;
    Drive drive = drive_at(HIGH_RPM, 1);
    drive.frame.throttle = 0;
    watch(&drive, 0.05f);
    drive.frame.throttle = 1;
    assert_between(watch(&drive, 2).lit_s, 0.05, 0.16);
}

/* A shift and a lift at 0.125 s, which is the middle of a frame at each rate that is tried. */
static SpriteList *sprites_at(float time_s, int frames_per_second) {
    Drive drive = drive_at(HIGH_RPM, 1);
    float step_s = 1.0f / (float)frames_per_second;
    const SpriteList *list = NULL;
    for (int i = 1; i <= (int)lroundf(time_s / step_s); i++) {
        bool after = (float)i * step_s > 0.125f;
        drive.frame.gear = after ? 4 : 3;
        drive.frame.throttle = after ? 0 : 1;
        list = step(&drive, step_s);
    }
    return arena_copy(test_arena(), list, sizeof *list);
}

static void the_fire_is_the_same_at_any_frame_rate(void **state) {
    (void)state;
    int compared = 0;
    for (int tenths = 2; tenths < 10; tenths++) {
        const SpriteList *slow = sprites_at((float)tenths / 10, 20);
        const SpriteList *fast = sprites_at((float)tenths / 10, 180);
        assert_int_equal(slow->count, fast->count);
        for (int i = 0; i < slow->count; i++, compared++) {
            assert_near(v3_distance(slow->all[i].centre, fast->all[i].centre), 0, 0.001);
            assert_near(slow->all[i].frame, fast->all[i].frame, 0.01);
        }
    }
    assert_true(compared > 50);
}

static void even_the_slowest_frame_shows_a_shift(void **state) {
    (void)state;
    const float steps_s[] = {1.0f / 20, 1.0f / 4};
    for (int i = 0; i < COUNT_OF(steps_s); i++) {
        Drive drive = drive_at(HIGH_RPM, 1);
        drive.frame.gear--;
        assert_true(step(&drive, steps_s[i])->count > 4);
    }
}

static void a_reset_or_a_skip_puts_the_fire_out_and_lights_none(void **state) {
    (void)state;
    for (int resets = 0; resets <= 1; resets++) {
        Drive drive = drive_at(HIGH_RPM, 1);
        drive.frame.gear++;
        assert_int_equal(watch(&drive, 0.05f).bursts, 1);

        drive.frame.gear = 1;
        drive.frame.throttle = 0;
        drive.frame.resets = resets;
        assert_int_equal(step(&drive, resets ? STEP_S : INFINITY)->count, 0);
        assert_int_equal(watch(&drive, 1).bursts, 0);

        drive.frame.gear++;
        assert_int_equal(watch(&drive, 1).bursts, 1);
    }
}

static void a_car_with_no_exhaust_nodes_has_no_flames(void **state) {
    (void)state;
    Drive drive = drive_with("mirror", "no_exhaust", HIGH_RPM, 1);
    drive.frame.gear++;
    drive.frame.throttle = 0;
    assert_int_equal(watch(&drive, 1).bursts, 0);
}

static void fire_gives_an_orange_light_between_the_pipes_while_it_burns(void **state) {
    (void)state;
    static LampList lamps;
    Drive drive = drive_at(HIGH_RPM, 1);
    flames_light(&drive.flames, &drive.frame, &lamps);
    assert_int_equal(lamps.count, 0);

    drive.frame.gear++;
    step(&drive, 0);
    step(&drive, 0.05f);
    flames_light(&drive.flames, &drive.frame, &lamps);
    assert_int_equal(lamps.count, 1);
    const Lamp *fire = &lamps.all[0];
    assert_between(v3_distance(fire->position, v3_lerp(LEFT_MOUTH, RIGHT_MOUTH, 0.5f)), 0, 1.5);
    assert_true(fire->intensity_cd.r > 2 * fire->intensity_cd.b);

    step(&drive, 0.2f);
    step(&drive, 0.2f);
    lamps.count = 0;
    flames_light(&drive.flames, &drive.frame, &lamps);
    assert_int_equal(lamps.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fire_gives_an_orange_light_between_the_pipes_while_it_burns),
        cmocka_unit_test(nothing_burns_at_idle_or_on_a_steady_throttle),
        cmocka_unit_test(nothing_burns_at_low_revs_or_on_taking_reverse),
        cmocka_unit_test(an_upshift_is_one_bang_out_of_both_pipes_but_not_in_step),
        cmocka_unit_test(a_downshift_is_a_smaller_bang),
        cmocka_unit_test(the_air_bends_a_flame_back),
        cmocka_unit_test(lifting_off_at_high_revs_crackles_for_a_moment_and_differently_each_time),
        cmocka_unit_test(opening_the_throttle_ends_a_crackle),
        cmocka_unit_test(the_fire_is_the_same_at_any_frame_rate),
        cmocka_unit_test(even_the_slowest_frame_shows_a_shift),
        cmocka_unit_test(a_reset_or_a_skip_puts_the_fire_out_and_lights_none),
        cmocka_unit_test(a_car_with_no_exhaust_nodes_has_no_flames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
