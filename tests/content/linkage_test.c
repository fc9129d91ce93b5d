#include "content/rig/fit.h"
#include "core/file.h"
#include "support/testing.h"

#include <string.h>

/* The cart, as tools/art/test_rig.py makes it. */
#define HALF_TRACK_M 0.9f
#define HALF_WHEELBASE_M 1.4f
#define WHEEL_RADIUS_M 0.4f
#define ARM_M 0.6f
#define MOST_SWING_RAD 0.36f
#define CAMBER_PER_SWING 0.1f

#define CUT(front_left, steer)                                                                     \
    "\"clips\": {\"travel_FL\": " front_left ", \"travel_FR\": [14, 26], "                         \
    "\"travel_RL\": [27, 39], \"travel_RR\": [40, 52], \"steer\": " steer "},"
#define WHOLE_CUT CUT("[1, 13]", "[53, 65]")

typedef struct {
    const char *model;
    const char *clips;
    const char *from; /* a name in the model to change, and another as long to change it to */
    const char *to;
    float travel_m;
    float lock_deg;
    float ackermann;
} Cart;

static void copy_model(const Cart *cart) {
    Bytes file = {0};
    Error error;
    const char *source = arena_printf(test_arena(), "../tests/content/cart/%s", cart->model);
    assert_succeeds(file_read(test_arena(), asset_path(source), &file, &error), &error);
    size_t length = cart->from ? strlen(cart->from) : 0;
    for (size_t i = 0; length > 0 && i + length <= file.size; i++) {
        if (memcmp(&file.data[i], cart->from, length) == 0) {
            memcpy(&file.data[i], cart->to, length);
        }
    }
    assert_succeeds(file_write(scratch_path(cart->model), file.data, file.size, &error), &error);
}

static const char *write_cart(Cart cart) {
    float travel_m = cart.travel_m > 0 ? cart.travel_m : 0.4f;
    copy_model(&cart);
    return scratch_file(
        "car.json", arena_printf(test_arena(),
                                 "{\"version\": 1, \"model\": \"%s\", %s"
                                 "\"steering\": {\"lock_deg\": %g, \"ackermann\": %g},"
                                 "\"front\": {\"suspension\": {\"travel_m\": 0.4}},"
                                 "\"rear\": {\"suspension\": {\"travel_m\": %g}}}",
                                 cart.model, cart.clips ? cart.clips : "",
                                 cart.lock_deg > 0 ? cart.lock_deg : 30, cart.ackermann, travel_m));
}

static Car load(const char *path) {
    Car car = {0};
    Error error;
    assert_succeeds(car_load(test_arena(), path, &car, &error), &error);
    return car;
}

static void assert_refused(Cart cart, const char *fault, const char *cure) {
    Car car;
    Error error;
    assert_false(car_load(test_arena(), write_cart(cart), &car, &error));
    assert_contains(error.message, fault);
    assert_contains(error.message, cure);
}

/* A trailing arm takes its hub round a circle, and so forwards as it leaves the level. */
static void assert_hub_on_its_arc(const Car *car, const LinkagePose *pose, int wheel,
                                  float travel_m, float steer_rad) {
    float side = wheel % 2 ? -1 : 1;
    bool front = wheel < WHEEL_RL;
    Vec3 centre = v3(side * HALF_TRACK_M, WHEEL_RADIUS_M, (front ? 1 : -1) * HALF_WHEELBASE_M);
    float swing_rad = asinf(travel_m / ARM_M);
    Vec3 expected = v3_add(centre, v3(0, travel_m, ARM_M * (1 - cosf(swing_rad))));

    Mat4 motion = linkage_hub_motion(&car->linkage, pose, wheel);
    assert_near(v3_distance(mat4_point(motion, centre), expected), 0, 0.0005);

    float turn_rad = front ? steer_rad : 0;
    float camber_rad = side * CAMBER_PER_SWING * swing_rad;
    Vec3 axle =
        v3(cosf(turn_rad) * cosf(camber_rad), cosf(turn_rad) * sinf(camber_rad), -sinf(turn_rad));
    assert_near(degrees(v3_distance(glms_vec3(motion.col[0]), axle)), 0, 0.1);
}

static void assert_follows_the_physics(Cart cart) {
    Car car = load(write_cart(cart));
    assert_near(v3_distance(box_size(car.model.bounds), v3(2.05f, 1.1f, 4)), 0.02, 0.03);

    LinkagePose pose = linkage_pose_create(test_arena(), &car.linkage);
    for (int travel = -10; travel <= 10; travel++) {
        for (int steer = -6; steer <= 6; steer++) {
            float travel_m = 0.02f * (float)travel;
            float amounts[RIG_CLIPS] = {travel_m, -travel_m, travel_m / 3, travel_m,
                                        radians(5 * (float)steer)};
            linkage_pose(&car.linkage, amounts, &pose);
            for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
                assert_hub_on_its_arc(&car, &pose, wheel, amounts[wheel], amounts[RIG_STEER]);
            }
        }
    }
    RigFit fit = fit_measure(&car);
    assert_int_equal(fit.joint_count, WHEEL_COUNT);
    assert_between(fit.joint_gap_m.error, 0, 0.01);
}

static void one_fbx_take_in_centimetres_with_z_up_follows_the_physics(void **state) {
    (void)state;
    assert_follows_the_physics((Cart){.model = "take.fbx", .clips = WHOLE_CUT});
}

static void one_gltf_take_with_sparse_keys_follows_the_physics(void **state) {
    (void)state;
    assert_follows_the_physics((Cart){.model = "take.glb", .clips = WHOLE_CUT});
}

static void named_fbx_clips_follow_the_physics(void **state) {
    (void)state;
    assert_follows_the_physics((Cart){.model = "clips.fbx"});
}

static void a_skin_bound_at_a_droop_rests_on_frame_0(void **state) {
    (void)state;
    const char *models[] = {"take.fbx", "take.glb"};
    for (int i = 0; i < COUNT_OF(models); i++) {
        Car car = load(write_cart((Cart){.model = models[i], .clips = WHOLE_CUT}));
        PointCloud bars =
            model_node_points(test_arena(), &car.model, model_find_node(&car.model, "bars"));
        Box bounds = box_empty();
        for (int j = 0; j < bars.count; j++) {
            bounds = box_grow(bounds, bars.points[j]);
        }
        assert_near(bounds.low.y, WHEEL_RADIUS_M - 0.03, 0.001);
        assert_near(bounds.low.z, -HALF_WHEELBASE_M, 0.001);
    }
}

static void past_the_end_of_a_clip_the_pose_stays_there(void **state) {
    (void)state;
    Car car = load(write_cart((Cart){.model = "clips.fbx"}));
    LinkagePose pose = linkage_pose_create(test_arena(), &car.linkage);
    linkage_pose(&car.linkage, (float[RIG_CLIPS]){1, -1, 0, 1, 2}, &pose);
    float end_m = ARM_M * sinf(MOST_SWING_RAD);
    assert_hub_on_its_arc(&car, &pose, WHEEL_FL, end_m, radians(32));
    assert_hub_on_its_arc(&car, &pose, WHEEL_FR, -end_m, radians(32));
    assert_hub_on_its_arc(&car, &pose, WHEEL_RR, end_m, 0);
}

static void what_a_rig_lacks_is_named_with_the_cure(void **state) {
    (void)state;
    assert_refused((Cart){.model = "clips.fbx", .from = "travel_RL", .to = "bounce_RL"},
                   "clips.fbx: has no clip named travel_RL", "export an action");
    assert_refused((Cart){.model = "take.fbx"}, "has no clip named travel_FL", "\"clips\"");
    assert_refused((Cart){.model = "clips.fbx", .from = "hub_FR", .to = "nub_FR"},
                   "has no helper bone named hub_FR", "wheel's centre");
    assert_refused((Cart){.model = "take.fbx", .clips = "\"clips\": {\"steer\": [53, 65]},"},
                   "car.json: clips.travel_FL", "first frame");
    assert_refused((Cart){.model = "take.fbx", .clips = CUT("[1, 13]", "[53, 70]")},
                   "ends on frame 65 at 30 frames a second", "clips.steer");
}

static void a_clip_must_move_its_hub_one_way_only(void **state) {
    (void)state;
    assert_refused((Cart){.model = "take.fbx", .clips = CUT("[0, 13]", "[53, 65]")},
                   "clip travel_FL does not raise or lower hub_FL one way only", "single sweep");
    assert_refused((Cart){.model = "take.fbx", .clips = CUT("[1, 13]", "[52, 65]")},
                   "clip steer does not turn hub_FL and hub_FR one way only", "single sweep");
    assert_refused((Cart){.model = "take.fbx", .clips = CUT("[14, 26]", "[53, 65]")},
                   "clip travel_FL does not raise or lower hub_FL;", "parent");
}

static void a_rig_must_reach_as_far_as_the_physics(void **state) {
    (void)state;
    assert_refused((Cart){.model = "clips.fbx", .travel_m = 0.5f},
                   "clip travel_RL moves hub_RL from -0.211 to +0.211 m",
                   "rear.suspension.travel_m");
    assert_refused((Cart){.model = "clips.fbx", .lock_deg = 35}, "from -32.0 to +32.0 degrees",
                   "steering.lock_deg");

    Car car = load(write_cart((Cart){.model = "clips.fbx"}));
    Error error;
    assert_false(
        car_retune(&car, write_cart((Cart){.model = "clips.fbx", .travel_m = 0.5f}), &error));
    assert_near(car.tuning.axles[AXLE_REAR].suspension.travel_m, 0.4, 1e-6);
}

/* The cart's wheels stay parallel, so all the Ackermann that the physics has is an error. */
static void the_fit_measures_each_wheel_against_its_own_angle(void **state) {
    (void)state;
    Car car = load(write_cart((Cart){.model = "clips.fbx", .ackermann = 1}));
    float expected_rad = square(radians(30)) * HALF_TRACK_M / (2 * HALF_WHEELBASE_M);
    assert_near(degrees(fit_measure(&car).steer_rad.error), degrees(expected_rad), 0.1);
}

static void the_fit_finds_an_open_joint(void **state) {
    (void)state;
    Car car = load(write_cart((Cart){.model = "clips.fbx"}));
    ModelNode *nodes = car.model.nodes;
    int foot = model_find_node(&car.model, "joint_RL_b");
    nodes[foot].name = "joint_lost_b";
    nodes[model_find_node(&car.model, "hub_RL")].name = "joint_RL_b";

    /* The strut's foot is 0.2 m along the arm from the hub, and 0.25 m inboard of it. */
    RigFit fit = fit_measure(&car);
    assert_near(fit.joint_gap_m.error, hypot(0.2, 0.25), 0.005);
    assert_string_equal(fit.joint_gap_m.bone, "joint_RL_a");
    assert_string_equal(fit.lone_joint, "joint_lost_b");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_fbx_take_in_centimetres_with_z_up_follows_the_physics),
        cmocka_unit_test(one_gltf_take_with_sparse_keys_follows_the_physics),
        cmocka_unit_test(named_fbx_clips_follow_the_physics),
        cmocka_unit_test(a_skin_bound_at_a_droop_rests_on_frame_0),
        cmocka_unit_test(past_the_end_of_a_clip_the_pose_stays_there),
        cmocka_unit_test(what_a_rig_lacks_is_named_with_the_cure),
        cmocka_unit_test(a_clip_must_move_its_hub_one_way_only),
        cmocka_unit_test(a_rig_must_reach_as_far_as_the_physics),
        cmocka_unit_test(the_fit_measures_each_wheel_against_its_own_angle),
        cmocka_unit_test(the_fit_finds_an_open_joint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
