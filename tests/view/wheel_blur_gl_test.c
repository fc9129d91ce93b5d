#include "view/studio.h"

#include "render/viewpoint.h"
#include "view/wheel_blur.h"

#include <string.h>

#define SIZE 256
#define PIXELS (SIZE * SIZE)
#define WHEEL_PIXELS 240
#define DISTANCE_M 4.0f
#define SUBJECT WHEEL_RL

#define SHUTTER_S (1.0f / 120)

/* The truth at the top speed is made of this many pictures. A slower wheel turns through the middle
 * part of the same arc, so its truth is made of the middle ones. */
#define TRUTH_PICTURES 72
#define TOP_KMH 60

/* The car hangs here, unturned, so that little else is drawn. */
#define CAR_PLACE v3(0, 2000, 0)

/* Where the camera stands, as a heading from the wheel. */
#define FROM_SIDE_DEG 90.0f
#define FROM_CORNER_DEG 135.0f
#define FROM_BEHIND_DEG 180.0f

enum {
    FAST,
    SLOW,
    SLOWEST,
    SPEED_COUNT
};

static const int SPEEDS_KMH[SPEED_COUNT] = {TOP_KMH, 20, 10};

static Studio studio;

static Studio studio_blurring(bool wheel_blur) {
    RendererDesc desc = {
        .quality = QUALITY_HIGH, .channel = CHANNEL_LIGHT, .wheel_blur = wheel_blur};
    return studio_open(&(StudioDesc){.renderer = desc});
}

static int open_studio(void **state) {
    studio_group_setup(state);
    studio = studio_blurring(true);
    return 0;
}

static int close_studio(void **state) {
    studio_close(studio);
    return studio_group_teardown(state);
}

static Vec3 hub_of(int wheel) {
    return v3_add(CAR_PLACE, studio_jackal.shape.hubs[wheel]);
}

static float spin_at(float speed_kmh) {
    return speed_kmh / KMH_PER_MPS / studio_jackal.shape.wheel_radius_m;
}

static RenderCamera camera_on(Vec3 target, float heading_deg, float height_m) {
    Vec3 back = v3_from_heading(radians(heading_deg));
    return (RenderCamera){.pose = {v3_add_scaled(target, back, DISTANCE_M),
                                   quat_facing(glms_vec3_negate(back), V3_UP)},
                          .fov_rad = 2 * atanf(height_m / 2 / DISTANCE_M)};
}

static RenderCamera close_up(float heading_deg) {
    float height_m = 2 * studio_jackal.shape.wheel_radius_m * SIZE / WHEEL_PIXELS;
    return camera_on(hub_of(SUBJECT), heading_deg, height_m);
}

static RaceFrame frame_with(int wheel, WheelFrame state) {
    RaceFrame frame = {.car_count = 1, .cars = {{.pose = {CAR_PLACE, glms_quat_identity()}}}};
    frame.cars[0].wheels[wheel] = state;
    return frame;
}

static Image shoot(Studio set, RenderCamera camera, float spin_radps) {
    RaceFrame frame = frame_with(SUBJECT, (WheelFrame){.spin_radps = spin_radps});
    return studio_shoot(set, &frame, camera, SIZE);
}

/* These two undo and redo the curve of CHANNEL_LIGHT. */

static float light_of_level(int level) {
    float shown = linear_of_srgb(lesser((float)level, UINT8_MAX - 0.25f) / UINT8_MAX);
    return shown / (1 - shown);
}

static uint8_t level_of_light(float light) {
    float shown = light / (1 + light);
    float srgb = shown <= 0.0031308f ? 12.92f * shown : 1.055f * powf(shown, 1 / 2.4f) - 0.055f;
    return (uint8_t)lroundf(srgb * UINT8_MAX);
}

/* Sharp pictures, taken evenly across the shutter time at the top speed. */
static const Image *shoot_turning(Arena *arena, RenderCamera camera) {
    Image *pictures = ARENA_ARRAY(arena, Image, TRUTH_PICTURES);
    for (int i = 0; i < TRUTH_PICTURES; i++) {
        float time_s = SHUTTER_S * (((float)i + 0.5f) / TRUTH_PICTURES - 0.5f);
        RaceFrame frame = frame_with(SUBJECT, (WheelFrame){.turn_rad = spin_at(TOP_KMH) * time_s});
        studio_draw(studio, &frame, camera, SIZE);
        pictures[i] = renderer_read(studio.renderer, arena);
    }
    return pictures;
}

/* The average, in linear light, of those that the shutter sees at this speed. */
static Image truth_of(Arena *arena, const Image *turning, int speed_kmh) {
    float lights[UINT8_MAX + 1];
    for (int level = 0; level < COUNT_OF(lights); level++) {
        lights[level] = light_of_level(level);
    }
    int count = TRUTH_PICTURES * speed_kmh / TOP_KMH;
    const Image *seen = &turning[(TRUTH_PICTURES - count) / 2];
    float *sums = ARENA_ARRAY(arena, float, PIXELS * 4);
    for (int i = 0; i < count; i++) {
        for (int at = 0; at < PIXELS * 4; at++) {
            sums[at] += lights[seen[i].pixels[at]];
        }
    }
    Image truth = image_create(arena, SIZE, SIZE);
    for (int at = 0; at < PIXELS * 4; at++) {
        truth.pixels[at] = level_of_light(sums[at] / (float)count);
    }
    return truth;
}

/* From the top left corner. */
static Vec2 pixel_of(const Viewpoint *viewpoint, Vec3 from_eye) {
    Vec4 clip = glms_mat4_mulv(viewpoint->to_clip, glms_vec4(from_eye, 1));
    return v2((1 + clip.x / clip.w) * SIZE / 2, (1 - clip.y / clip.w) * SIZE / 2);
}

static void fill_triangle(bool *mask, const Vec2 corners[3]) {
    /* A rasteriser moves each corner by up to a small part of a pixel. */
    const float snap_pixels = 1.0f / 16;
    Box box = box_empty();
    for (int i = 0; i < 3; i++) {
        box = box_grow(box, v3(corners[i].x, corners[i].y, 0));
    }
    for (int y = int_max((int)box.low.y, 0); y <= int_min((int)box.high.y, SIZE - 1); y++) {
        for (int x = int_max((int)box.low.x, 0); x <= int_min((int)box.high.x, SIZE - 1); x++) {
            bool inside = true;
            for (int i = 0; i < 3; i++) {
                Vec2 edge = glms_vec2_sub(corners[(i + 1) % 3], corners[i]);
                Vec2 offset = glms_vec2_sub(v2((float)x + 0.5f, (float)y + 0.5f), corners[i]);
                inside &= glms_vec2_cross(edge, offset) < snap_pixels * glms_vec2_norm(edge);
            }
            mask[y * SIZE + x] |= inside;
        }
    }
}

/* For each pixel, whether a wheel's cage covers it. */
static bool *cage_mask(RenderCamera camera, int wheel) {
    Viewpoint viewpoint = viewpoint_of(&camera, (PixelSize){SIZE, SIZE});
    CageMesh mesh = wheel_blur_cage(test_arena(), &studio_jackal, wheel).meshes[CAGE_FINE];
    Vec3 hub = v3_sub(hub_of(wheel), viewpoint.eye);
    bool *mask = ARENA_ARRAY(test_arena(), bool, PIXELS);
    for (int first = 0; first < mesh.index_count; first += 3) {
        Vec2 corners[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = pixel_of(&viewpoint, v3_add(hub, mesh.points[mesh.indices[first + i]]));
        }
        fill_triangle(mask, corners);
    }
    return mask;
}

/* In the 255 levels of the picture. */
static float rms_error(Image picture, Image truth, const bool *mask) {
    double sum = 0;
    int count = 0;
    for (int at = 0; at < PIXELS * 4; at++) {
        if (mask[at / 4] && at % 4 != 3) {
            sum += (double)square((float)(picture.pixels[at] - truth.pixels[at]));
            count++;
        }
    }
    assert_true(count > 0);
    return (float)sqrt(sum / count);
}

static bool differs(Image a, Image b, int pixel) {
    return memcmp(&a.pixels[pixel * 4], &b.pixels[pixel * 4], 4) != 0;
}

static int count_changes(Image a, Image b, const bool *mask, bool inside) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        count += mask[i] == inside && differs(a, b, i);
    }
    return count;
}

typedef struct {
    float sharp;
    float blurred;
    float half_arc;
    float double_arc;
} Errors;

typedef struct {
    const char *name;
    float heading_deg;
    bool measured;
    Errors errors[SPEED_COUNT];
} Angle;

static Angle side = {.name = "side", .heading_deg = FROM_SIDE_DEG};
static Angle corner = {.name = "45 degrees", .heading_deg = FROM_CORNER_DEG};
static Angle behind = {.name = "behind", .heading_deg = FROM_BEHIND_DEG};

/* It also checks that nothing changes outside the cage. */
static void measure(Angle *angle) {
    Arena scratch = {0};
    RenderCamera camera = close_up(angle->heading_deg);
    const bool *cage = cage_mask(camera, SUBJECT);
    const Image *turning = shoot_turning(&scratch, camera);
    Image sharp = shoot(studio, camera, 0);
    for (int speed = 0; speed < SPEED_COUNT; speed++) {
        float spin_radps = spin_at((float)SPEEDS_KMH[speed]);
        Image truth = truth_of(&scratch, turning, SPEEDS_KMH[speed]);
        Image blurred = shoot(studio, camera, spin_radps);
        Errors errors = {
            .sharp = rms_error(sharp, truth, cage),
            .blurred = rms_error(blurred, truth, cage),
            .half_arc = rms_error(shoot(studio, camera, spin_radps / 2), truth, cage),
            .double_arc = rms_error(shoot(studio, camera, spin_radps * 2), truth, cage),
        };
        print_message("%-10s %2d km/h: RMS sharp %5.2f, blurred %5.2f, half %5.2f, double %5.2f\n",
                      angle->name, SPEEDS_KMH[speed], (double)errors.sharp, (double)errors.blurred,
                      (double)errors.half_arc, (double)errors.double_arc);
        assert_int_equal(count_changes(sharp, blurred, cage, false), 0);
        angle->errors[speed] = errors;
    }
    angle->measured = true;
    arena_free(&scratch);
}

static Errors errors_from(Angle *angle, int speed) {
    if (!angle->measured) {
        measure(angle);
    }
    return angle->errors[speed];
}

static float error_left_by_blur(Angle *angle, int speed) {
    Errors errors = errors_from(angle, speed);
    return errors.blurred / errors.sharp;
}

static void from_the_side_blur_halves_the_error_and_its_arc_is_the_best(void **state) {
    (void)state;
    assert_between(error_left_by_blur(&side, FAST), 0, 0.5);
    Errors errors = errors_from(&side, FAST);
    assert_true(errors.blurred < errors.half_arc);
    assert_true(errors.blurred < errors.double_arc);
}

static void at_45_degrees_and_from_behind_blur_clearly_lowers_the_error(void **state) {
    (void)state;
    assert_between(error_left_by_blur(&corner, FAST), 0, 0.7);
    assert_between(error_left_by_blur(&behind, FAST), 0, 0.7);
}

static void at_low_speeds_blur_is_no_worse_than_none(void **state) {
    (void)state;
    for (int speed = SLOW; speed < SPEED_COUNT; speed++) {
        assert_between(error_left_by_blur(&side, speed), 0, 1);
        assert_between(error_left_by_blur(&corner, speed), 0, 1);
        assert_between(error_left_by_blur(&behind, speed), 0, 1);
    }
}

static void blur_grows_from_nothing_without_a_step(void **state) {
    (void)state;
    RenderCamera camera = close_up(FROM_SIDE_DEG);
    const bool *cage = cage_mask(camera, SUBJECT);
    Image sharp = shoot(studio, camera, 0);
    float whole = rms_error(shoot(studio, camera, spin_at(60)), sharp, cage);
    float last = 0;
    for (int step = 1; step <= 12; step++) {
        float change = rms_error(shoot(studio, camera, spin_at(0.5f * (float)step)), sharp, cage);
        assert_between((change - last) / whole, 0, 0.1);
        last = change;
    }
    assert_true(last > 0);
}

static void blur_takes_nothing_from_earlier_frames(void **state) {
    (void)state;
    RenderCamera camera = close_up(FROM_CORNER_DEG);
    Image pictures[2];
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        float frame_s = i == 0 ? 1.0f / 30 : 1.0f / 240;
        RaceFrame before = frame_with(SUBJECT, (WheelFrame){.turn_rad = -spin_at(60) * frame_s});
        studio_shoot(studio, &before, camera, SIZE);
        pictures[i] = shoot(studio, camera, spin_at(60));
    }
    assert_memory_equal(pictures[0].pixels, pictures[1].pixels, PIXELS * 4);
}

/* The car moves throughout, so a wheel without spin is a locked one. */
static void each_wheel_blurs_by_its_own_spin(void **state) {
    (void)state;
    const int wheels[] = {WHEEL_FL, WHEEL_RL};
    Vec3 middle = v3_lerp(hub_of(WHEEL_FL), hub_of(WHEEL_RL), 0.5f);
    RenderCamera camera = camera_on(middle, FROM_SIDE_DEG, 1.5f * studio_jackal.shape.wheelbase_m);
    RaceFrame parked = frame_with(SUBJECT, (WheelFrame){0});
    Image sharp = studio_shoot(studio, &parked, camera, SIZE);
    for (int i = 0; i < COUNT_OF(wheels); i++) {
        const bool *cage = cage_mask(camera, wheels[i]);
        const float speeds_kmh[] = {30, -120};
        float changes[COUNT_OF(speeds_kmh)];
        for (int j = 0; j < COUNT_OF(speeds_kmh); j++) {
            WheelFrame spinning = {.spin_radps = spin_at(speeds_kmh[j])};
            RaceFrame frame = frame_with(wheels[i], spinning);
            frame.cars[0].velocity_mps = v3(0, 0, 20);
            Image blurred = studio_shoot(studio, &frame, camera, SIZE);
            assert_int_equal(count_changes(sharp, blurred, cage, false), 0);
            changes[j] = rms_error(blurred, sharp, cage);
        }
        assert_between(changes[0] / changes[1], 0.2, 0.9);
    }
}

/* An upright glowing strip, a hand's breadth outside the wheel and to one side of its hub. */
static Studio studio_with_post(Vec3 glow) {
    static const uint32_t CORNERS[] = {0, 1, 3, 0, 3, 2};
    Arena *arena = test_arena();
    ModelMesh mesh = {.vertices = ARENA_ARRAY(arena, ModelVertex, 4),
                      .indices = arena_copy(arena, CORNERS, sizeof CORNERS),
                      .vertex_count = 4,
                      .index_count = COUNT_OF(CORNERS)};
    for (int i = 0; i < mesh.vertex_count; i++) {
        mesh.vertices[i] = (ModelVertex){.position = v3(0, i & 1 ? 1 : -1, i & 2 ? 0.2f : 0.14f),
                                         .normal = v3(1, 0, 0)};
    }
    ModelNode node = {.name = "post",
                      .parent = -1,
                      .to_model = glms_mat4_identity(),
                      .meshes = ARENA_NEW(arena, int),
                      .mesh_count = 1};
    ModelMaterial material = {.name = "post", .emissive = glow, .roughness = 1};
    Model model = {.path = "post",
                   .nodes = arena_copy(arena, &node, sizeof node),
                   .meshes = arena_copy(arena, &mesh, sizeof mesh),
                   .materials = arena_copy(arena, &material, sizeof material),
                   .node_count = 1,
                   .mesh_count = 1,
                   .material_count = 1};
    Vec3 place = v3_add(hub_of(SUBJECT), v3(studio_jackal.shape.wheel_width_m / 2 + 0.05f, 0, 0));
    Prop prop = {.transform = glms_translate_make(place)};

    Track *with_post = arena_copy(arena, &studio_track, sizeof studio_track);
    with_post->models = arena_copy(arena, &model, sizeof model);
    with_post->props = arena_copy(arena, &prop, sizeof prop);
    with_post->model_count = with_post->prop_count = 1;
    return studio_restaged(studio, with_post, &studio_jackal);
}

static void a_post_in_front_stays_sharp_and_leaves_no_halo(void **state) {
    (void)state;
    const int halo_pixels = 6;
    RenderCamera camera = close_up(FROM_SIDE_DEG);
    Studio red = studio_with_post(v3(4, 0, 0));
    Studio blue = studio_with_post(v3(0, 0, 4));
    Image sharp = shoot(red, camera, 0);
    Image sharp_blue = shoot(blue, camera, 0);
    Image blurred = shoot(red, camera, spin_at(60));
    Image blurred_blue = shoot(blue, camera, spin_at(60));
    scene_destroy(red.scene);
    scene_destroy(blue.scene);

    const bool *cage = cage_mask(camera, SUBJECT);
    bool *post = ARENA_ARRAY(test_arena(), bool, PIXELS);
    bool *beside = ARENA_ARRAY(test_arena(), bool, PIXELS);
    for (int i = 0; i < PIXELS; i++) {
        post[i] = differs(sharp, sharp_blue, i);
    }
    for (int i = halo_pixels; i < PIXELS - halo_pixels; i++) {
        beside[i] = cage[i] && !post[i] && (post[i - halo_pixels] || post[i + halo_pixels]);
    }
    assert_int_equal(count_changes(sharp, blurred, post, true), 0);
    assert_int_equal(count_changes(blurred, blurred_blue, post, false), 0);

    /* Nor does the post leave a band of sharp wheel beside it. */
    Image open = shoot(studio, camera, spin_at(60));
    assert_between(rms_error(blurred, open, beside) / rms_error(sharp, open, beside), 0, 0.7);
}

/* In the top view of a split frame, whose detail is not that of a whole one. */
static Image shoot_alone(RenderCamera camera, float spin_radps) {
    RaceFrame frame = frame_with(SUBJECT, (WheelFrame){.spin_radps = spin_radps});
    scene_update(studio.scene, &frame);
    renderer_begin(studio.renderer, (PixelSize){SIZE, RENDER_MOST_VIEWS * SIZE});
    scene_draw(studio.scene, 0, &camera, (ViewRect){0, 0, SIZE, SIZE});
    renderer_end(studio.renderer);
    return renderer_read(studio.renderer, test_arena());
}

static void each_view_of_a_split_frame_is_blurred_as_if_alone(void **state) {
    (void)state;
    const float headings_deg[RENDER_MOST_VIEWS] = {FROM_SIDE_DEG, FROM_CORNER_DEG, FROM_BEHIND_DEG,
                                                   FROM_SIDE_DEG - 30};
    RaceFrame frame = frame_with(SUBJECT, (WheelFrame){.spin_radps = spin_at(60)});
    scene_update(studio.scene, &frame);
    renderer_begin(studio.renderer, (PixelSize){SIZE, RENDER_MOST_VIEWS * SIZE});
    for (int view = 0; view < RENDER_MOST_VIEWS; view++) {
        RenderCamera camera = close_up(headings_deg[view]);
        scene_draw(studio.scene, view, &camera, (ViewRect){0, view * SIZE, SIZE, SIZE});
    }
    renderer_end(studio.renderer);
    Image split = renderer_read(studio.renderer, test_arena());

    for (int view = 0; view < RENDER_MOST_VIEWS; view++) {
        RenderCamera camera = close_up(headings_deg[view]);
        const uint8_t *part = &split.pixels[view * PIXELS * 4];
        assert_memory_equal(part, shoot_alone(camera, spin_at(60)).pixels, PIXELS * 4);
        assert_memory_not_equal(part, shoot_alone(camera, 0).pixels, PIXELS * 4);
    }
}

/* It leaves the studio with its blur switched off, and so comes last. */
static void at_rest_the_picture_is_that_with_blur_switched_off(void **state) {
    (void)state;
    RenderCamera camera = close_up(FROM_CORNER_DEG);
    Image at_rest = shoot(studio, camera, 0);
    studio_close(studio);
    studio = studio_blurring(false);
    assert_memory_equal(at_rest.pixels, shoot(studio, camera, 0).pixels, PIXELS * 4);
    assert_memory_equal(at_rest.pixels, shoot(studio, camera, spin_at(60)).pixels, PIXELS * 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_side_blur_halves_the_error_and_its_arc_is_the_best),
        cmocka_unit_test(at_45_degrees_and_from_behind_blur_clearly_lowers_the_error),
        cmocka_unit_test(at_low_speeds_blur_is_no_worse_than_none),
        cmocka_unit_test(blur_grows_from_nothing_without_a_step),
        cmocka_unit_test(blur_takes_nothing_from_earlier_frames),
        cmocka_unit_test(each_wheel_blurs_by_its_own_spin),
        cmocka_unit_test(a_post_in_front_stays_sharp_and_leaves_no_halo),
        cmocka_unit_test(each_view_of_a_split_frame_is_blurred_as_if_alone),
        cmocka_unit_test(at_rest_the_picture_is_that_with_blur_switched_off),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
