#include "view/studio.h"

#include "session/session.h"
#include "support/tracks.h"
#include "view/camera.h"

#include <glad/gl.h>

#include <string.h>

#define SIZE 64
#define FRAMES 90
#define DRAWN_FRAMES 4 /* the last ones, by when there is dust */
#define TICKS_A_FRAME 2
#define MOST_PROGRAMS 4096
#define FRAME_S (TICKS_A_FRAME * TICK_S)

static const CameraKind KINDS[RENDER_MOST_VIEWS] = {CAMERA_CHASE, CAMERA_SIDE, CAMERA_WHEEL,
                                                    CAMERA_OVERHEAD};

static const RendererDesc EVERY_EFFECT = {.quality = QUALITY_MEDIUM,
                                          .antialias = ANTIALIAS_TAA,
                                          .shadows = true,
                                          .ssao = true,
                                          .foliage = true,
                                          .bloom = true,
                                          .auto_exposure = true,
                                          .wheel_blur = true,
                                          .particles = true};

/* A car leaving the grid, and what each camera makes of it. */
typedef struct {
    Session *session;
    RaceFrame frames[FRAMES];
    RenderCamera cameras[FRAMES][RENDER_MOST_VIEWS];
} Footage;

static const Footage *record_launch(void) {
    Error error;
    static Settings settings;
    settings = settings_defaults();
    RaceContentDesc content = {.track = track_file_square(), .car = "jackal"};
    SessionDesc desc = {.content = race_content_load(test_arena(), &content, &error),
                        .settings = &settings,
                        .mode = MODE_FREE_ROAM,
                        .difficulty = DIFFICULTY_PRO,
                        .laps = 1,
                        .players = 1,
                        .autopilot = true};
    assert_succeeds(desc.content != NULL, &error);
    Session *session = session_create(test_arena(), &desc);

    Footage *footage = ARENA_NEW(test_arena(), Footage);
    Camera cameras[RENDER_MOST_VIEWS] = {0};
    for (int i = 0; i < FRAMES; i++) {
        for (int tick = 0; tick < TICKS_A_FRAME; tick++) {
            session_tick(session, NULL);
        }
        sim_describe(session->sim, &footage->frames[i]);
        CameraSubject subject = {&footage->frames[i].cars[0], &studio_jackal, &studio_track.road,
                                 sim_ground(session->sim), .start_m = studio_track.start_m};
        for (int view = 0; view < RENDER_MOST_VIEWS; view++) {
            cameras[view].kind = KINDS[view];
            camera_follow(&cameras[view], &subject, FRAME_S);
            footage->cameras[i][view] = camera_look(&cameras[view], &subject, 1);
        }
    }
    footage->session = session;
    return footage;
}

static void add_tyre_effects(Studio studio, const Session *session) {
    Error error;
    assert_succeeds(scene_add_tyre_effects(test_arena(), studio.scene, sim_ground(session->sim),
                                           session->entrants, &error),
                    &error);
}

/* Draws `count` of the stacked views from `first` on, and leaves the rest of the window black. */
static void play(Studio studio, const Footage *footage, int first, int count, Image *pictures) {
    add_tyre_effects(studio, footage->session);
    for (int i = 0; i < FRAMES; i++) {
        scene_advance(studio.scene, &footage->frames[i], FRAME_S);
        if (i < FRAMES - DRAWN_FRAMES) {
            continue;
        }
        scene_update(studio.scene, &footage->frames[i]);
        renderer_begin(studio.renderer, (PixelSize){SIZE, RENDER_MOST_VIEWS * SIZE});
        for (int view = 0; view < count; view++) {
            scene_draw(studio.scene, view, &footage->cameras[i][first + view],
                       (ViewRect){0, (first + view) * SIZE, SIZE, SIZE});
        }
        renderer_end(studio.renderer);
        *pictures++ = renderer_read(studio.renderer, test_arena());
    }
}

static void assert_has_run(Renderer *renderer, const char *pass) {
    renderer_wait(renderer);
    RenderStats stats = renderer_stats(renderer);
    for (int i = 0; i < stats.pass_count; i++) {
        if (strcmp(stats.passes[i].name, pass) == 0) {
            return;
        }
    }
    assert_string_equal(pass, "one of the passes that ran");
}

static void with_every_effect_on_each_view_matches_its_camera_alone(void **state) {
    (void)state;
    const char *const passes[] = {"ssao",     "shadows", "wheel_blur", "dust",
                                  "exposure", "taa",     "bloom"};
    const Footage *footage = record_launch();
    Studio studio = studio_open(&(StudioDesc){.renderer = EVERY_EFFECT});
    Image split[DRAWN_FRAMES];
    play(studio, footage, 0, RENDER_MOST_VIEWS, split);
    for (int i = 0; i < COUNT_OF(passes); i++) {
        assert_has_run(studio.renderer, passes[i]);
    }

    for (int view = 0; view < RENDER_MOST_VIEWS; view++) {
        Studio fresh = studio_restaged(studio, &studio_track, &studio_jackal);
        Image alone[DRAWN_FRAMES];
        play(fresh, footage, view, 1, alone);
        scene_destroy(fresh.scene);
        int start = view * SIZE * SIZE * 4;
        for (int i = 0; i < DRAWN_FRAMES; i++) {
            assert_memory_equal(&alone[i].pixels[start], &split[i].pixels[start], SIZE * SIZE * 4);
        }
        assert_memory_not_equal(&alone[0].pixels[start], &alone[DRAWN_FRAMES - 1].pixels[start],
                                SIZE * SIZE * 4);
    }
    studio_close(studio);
    session_destroy(footage->session);
}

static RenderStats draw_in_window(Studio studio, const RenderCamera *camera, int window_size) {
    renderer_begin(studio.renderer, (PixelSize){window_size, window_size});
    scene_draw(studio.scene, 0, camera, (ViewRect){0, 0, SIZE, SIZE});
    renderer_end(studio.renderer);
    return renderer_stats(studio.renderer);
}

static void a_view_draws_less_when_it_has_a_quarter_of_the_window(void **state) {
    (void)state;
    const Footage *footage = record_launch();
    Studio studio = studio_open(&(StudioDesc){.renderer = EVERY_EFFECT});
    scene_update(studio.scene, &footage->frames[0]);
    int whole = draw_in_window(studio, &footage->cameras[0][0], SIZE).triangles;
    int quarter = draw_in_window(studio, &footage->cameras[0][0], 2 * SIZE).triangles;
    assert_in_range(quarter, 1, whole - 1);
    studio_close(studio);
    session_destroy(footage->session);
}

/* What the driver is asked, as heard by standing in for two of its functions. */
static struct {
    PFNGLLINKPROGRAMPROC link_program;
    PFNGLUSEPROGRAMPROC use_program;
    bool used[MOST_PROGRAMS];
    int links;
    int first_uses;
} driver;

static void GLAD_API_PTR hear_link(GLuint program) {
    driver.links++;
    driver.link_program(program);
}

static void GLAD_API_PTR hear_use(GLuint program) {
    assert_in_range(program, 0, MOST_PROGRAMS - 1);
    driver.first_uses += !driver.used[program];
    driver.used[program] = true;
    driver.use_program(program);
}

static void after_a_rehearsal_a_race_meets_no_new_program(void **state) {
    (void)state;
    const int frames_apart = 15;
    const Footage *footage = record_launch();
    RendererDesc renderer = EVERY_EFFECT;
    renderer.lamps = renderer.lamp_shadows = renderer.beams = true;
    Studio studio = studio_open(&(StudioDesc){.renderer = renderer});
    add_tyre_effects(studio, footage->session);
    driver.link_program = glLinkProgram;
    driver.use_program = glUseProgram;
    glLinkProgram = hear_link;
    glUseProgram = hear_use;

    /* With its back to the car, which has yet to move. */
    RenderCamera away = footage->cameras[0][0];
    away.pose.position = v3_add_scaled(away.pose.position, axes_of(away.pose.rotation).forward, 30);
    scene_update(studio.scene, &footage->frames[0]);
    renderer_rehearse(studio.renderer);
    draw_in_window(studio, &away, SIZE);
    int rehearsed = driver.first_uses;
    driver.links = 0;

    for (int i = 0; i < FRAMES; i++) {
        scene_advance(studio.scene, &footage->frames[i], FRAME_S);
        if ((i + 1) % frames_apart == 0) {
            scene_update(studio.scene, &footage->frames[i]);
            draw_in_window(studio, &footage->cameras[i][i % RENDER_MOST_VIEWS], SIZE);
        }
    }
    assert_in_range(rehearsed, 1, MOST_PROGRAMS);
    assert_int_equal(driver.first_uses, rehearsed);
    assert_int_equal(driver.links, 0);
    studio_close(studio);
    session_destroy(footage->session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_every_effect_on_each_view_matches_its_camera_alone),
        cmocka_unit_test(a_view_draws_less_when_it_has_a_quarter_of_the_window),
        cmocka_unit_test(after_a_rehearsal_a_race_meets_no_new_program),
    };
    return cmocka_run_group_tests(tests, studio_group_setup, studio_group_teardown);
}
