/* Asks shaders/common/lamps.glsl for the light at places in view, through the clusters. */

#include "core/random.h"
#include "platform/window.h"
#include "render/lamps/lamp_buffers.h"
#include "render/plain_lamps.h"
#include "render/shader.h"
#include "render/stage.h"

#include <unistd.h>

#define PLACES 2000
#define RANDOM_LAMPS 500

static const char PROBE[] = "#version 450 core\n"
                            "#include \"common/lamps.glsl\"\n"
                            "layout(local_size_x = 1) in;\n"
                            "layout(std430, binding = 0) buffer Probes { vec4 probes[]; };\n"
                            "void main() {\n"
                            "    vec3 place = probes[gl_WorkGroupID.x].xyz;\n"
                            "    vec3 beamed;\n"
                            "    LampList list = lamps_at(place);\n"
                            "    probes[gl_WorkGroupID.x] =\n"
                            "        vec4(lamp_light_at(place, beamed), list.end - list.first);\n"
                            "}\n";

static Window *window;
static GpuPool pool;
static Gpu gpu;
static Crew *crew;
static GLuint program;
static GLuint probes;
static LampBuffers buffers;
static ViewLamps lamps = {.light_per_lux = 1};

static int open_context(void **state) {
    (void)state;
    Error error;
    window = window_open(test_arena(), &(WindowDesc){.size = {8, 8}, .hidden = true}, &error);
    assert_succeeds(window && gpu_start(&gpu, &pool, window_gl_function, &error), &error);
    scratch_file("shaders/probe.comp", PROBE);
    assert_int_equal(symlink(asset_path("../shaders/common"), scratch_path("shaders/common")), 0);
    ShaderDesc desc = {.compute = "probe.comp", .folder = scratch_path("shaders")};
    assert_succeeds(shader_load(&pool, &desc, &program, &error), &error);
    crew = crew_create(test_arena());
    probes = stream_create(&pool);
    buffers = lamp_buffers_create(test_arena(), &pool, CLUSTER_MOST_LAMPS);
    return 0;
}

static int close_context(void **state) {
    (void)state;
    unlink(scratch_path("shaders/common"));
    crew_destroy(crew);
    gpu_pool_free(&pool);
    gpu_stop(&gpu);
    window_close(window);
    return gpu.messages;
}

static void add_lamp(Lamp lamp) {
    lamps.shadows[lamps.count] = LAMP_NO_SHADOW;
    lamps.all[lamps.count++] = lamp;
}

/* Turns each place, which is measured from the eye, into its lux and the length of its list. */
static void probe(const Viewpoint *viewpoint, Vec4 *places, int count) {
    ring_begin_frame(&gpu.ring);
    lamp_buffers_fill(&buffers, &gpu.ring, crew, viewpoint, &lamps);
    size_t size = (size_t)count * sizeof *places;
    stream_fill(probes, places, size);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, probes);
    glUseProgram(program);
    glDispatchCompute((GLuint)count, 1, 1);
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glGetNamedBufferSubData(probes, 0, (GLsizeiptr)size, places);
}

static Vec3 random_in(Random *random, Vec3 half_size) {
    float x = random_between(random, -1, 1);
    float y = random_between(random, -1, 1);
    return v3_mul(v3(x, y, random_between(random, -1, 1)), half_size);
}

/* The last is so far off and so wide that it lies in the slice that has no end. */
static void scatter_lamps(Random *random) {
    lamps.count = 0;
    for (int i = 0; i < RANDOM_LAMPS; i++) {
        Lamp lamp = {.radius_m = 0.2f};
        lamp.position = random_in(random, v3(100, 25, 100));
        lamp.direction = v3_unit(random_in(random, v3(1, 1, 1)));
        lamp.intensity_cd = glms_vec3_abs(random_in(random, v3(900, 900, 900)));
        lamp.range_m = random_between(random, 2, 30);
        lamp.outer_rad = i % 3 == 0 ? 0 : random_between(random, 0.1f, PI / 2);
        lamp.inner_rad = lamp.outer_rad * random_between(random, 0, 0.8f);
        add_lamp(lamp);
    }
    add_lamp((Lamp){.position = v3(0, 0, 1500), .intensity_cd = v3(1e6f, 0, 0), .range_m = 500});
}

static Vec3 random_place_in_view(Random *random, const Viewpoint *viewpoint) {
    float depth_m = random_between(random, 0, 1) < 0.1f
                        ? random_between(random, 0, 2000)
                        : 150 * square(random_between(random, 0, 1));
    float spread = viewpoint->orthographic ? 1 : depth_m;
    Vec3 local = random_in(random, v3(viewpoint->half_size.x, viewpoint->half_size.y, 0));
    return axes_to_world(&viewpoint->axes, v3(local.x * spread, local.y * spread, depth_m));
}

static void compare_with_plain_loop(Random *random, RenderCamera camera, PixelSize size) {
    static Vec3 places[PLACES];
    static Vec4 found[PLACES];
    Viewpoint viewpoint = viewpoint_of(&camera, size);
    for (int i = 0; i < PLACES; i++) {
        places[i] = random_place_in_view(random, &viewpoint);
        found[i] = glms_vec4(places[i], 0);
    }
    probe(&viewpoint, found, PLACES);

    int lit = 0;
    float listed = 0;
    for (int i = 0; i < PLACES; i++) {
        Vec3 lux = plain_lux(lamps.all, lamps.count, v3_add(places[i], viewpoint.eye), v3(0, 0, 0));
        assert_near(v3_distance(glms_vec3(found[i]), lux), 0, 0.002 * v3_length(lux) + 0.001);
        lit += v3_length(lux) > 0;
        listed += found[i].w;
    }
    assert_between(lit, PLACES / 10.0, PLACES);
    assert_between(listed / PLACES, 0.1, RANDOM_LAMPS / 50.0);
}

static void clustered_light_equals_a_plain_loop_over_all_lamps(void **state) {
    (void)state;
    Random random = random_seeded(7, 0);
    scatter_lamps(&random);

    RenderCamera rolled = camera_looking(v3(-90, 30, 40), v3(0, 0, 0));
    rolled.pose.rotation = glms_quat_mul(rolled.pose.rotation, glms_quatv(0.6f, v3(0, 0, 1)));
    RenderCamera narrow = camera_looking(v3(20, 5, -130), v3(0, 0, 0));
    narrow.fov_rad = radians(8);
    compare_with_plain_loop(&random, camera_looking(v3(0, 2, -50), v3(0, 2, 0)),
                            (PixelSize){16, 9});
    compare_with_plain_loop(&random, rolled, (PixelSize){32, 9});
    compare_with_plain_loop(&random, narrow, (PixelSize){1, 1});
    compare_with_plain_loop(&random, camera_above(v3(0, -30, 0), 120), (PixelSize){4, 3});
}

/* At 10 m from lamps that are all in one spot. */
static Vec3 lux_of_crowd(void) {
    RenderCamera camera = camera_looking(v3(0, 0, 0), v3(0, 0, 1));
    Viewpoint viewpoint = viewpoint_of(&camera, (PixelSize){16, 9});
    Vec4 place = v4(0, 0, 20, 0);
    probe(&viewpoint, &place, 1);
    assert_near(place.w, CLUSTER_MOST_LAMPS, 0);
    return glms_vec3(place);
}

static Lamp lamp_of_crowd(Vec3 lux) {
    return (Lamp){.position = v3(0, 10, 20), .intensity_cd = v3_scale(lux, 100), .range_m = 400};
}

static void a_crowded_cluster_drops_its_dimmest(void **state) {
    (void)state;
    lamps.count = 0;
    for (int i = 0; i < CLUSTER_MOST_LAMPS; i++) {
        add_lamp(lamp_of_crowd(v3(0, 0, 1)));
        add_lamp(lamp_of_crowd(v3(2, 0, 0)));
        add_lamp(lamp_of_crowd(v3(0, 1.5f, 0)));
    }
    assert_near(v3_distance(lux_of_crowd(), v3(2 * CLUSTER_MOST_LAMPS, 0, 0)), 0, 0.05);
}

/* A green lamp brightens from under the dimmest of a full list to over the brightest. */
static void a_lamp_joins_a_full_cluster_without_a_jump(void **state) {
    (void)state;
    const int steps = 100;
    lamps.count = 0;
    for (int i = 0; i < CLUSTER_MOST_LAMPS; i++) {
        add_lamp(lamp_of_crowd(v3(1 + (float)i / CLUSTER_MOST_LAMPS, 0, 0)));
    }
    float last_lux = 0;
    for (int step = 0; step <= steps; step++) {
        lamps.count = CLUSTER_MOST_LAMPS;
        add_lamp(lamp_of_crowd(v3(0, lerp(0.9f, 2.1f, (float)step / (float)steps), 0)));
        float lux = lux_of_crowd().y;
        assert_between(lux - last_lux, 0, 0.1);
        last_lux = lux;
    }
    assert_near(last_lux, 2.1, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clustered_light_equals_a_plain_loop_over_all_lamps),
        cmocka_unit_test(a_crowded_cluster_drops_its_dimmest),
        cmocka_unit_test(a_lamp_joins_a_full_cluster_without_a_jump),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
