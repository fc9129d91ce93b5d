#include "view/studio.h"

#include "session/session.h"
#include "support/tracks.h"
#include "view/camera.h"

#include <string.h>

#define SIZE 64
#define FRAMES 90
#define DRAWN_FRAMES 4 /* the last ones, by when there is dust */
#define TICKS_A_FRAME 2
#define FRAME_S (TICKS_A_FRAME * TICK_S)

static const CameraKind KINDS[RENDER_MOST_VIEWS] = {CAMERA_CHASE, CAMERA_SIDE, CAMERA_WHEEL,
                                                    CAMERA_OVERHEAD};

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
                                 sim_ground(session->sim), studio_track.start_m};
        for (int view = 0; view < RENDER_MOST_VIEWS; view++) {
            cameras[view].kind = KINDS[view];
            camera_follow(&cameras[view], &subject, FRAME_S);
            footage->cameras[i][view] = camera_look(&cameras[view], &subject, 1);
        }
    }
    footage->session = session;
    return footage;
}

/* Draws `count` of the stacked views from `first` on, and leaves the rest of the window black. */
static void play(Studio studio, const Footage *footage, int first, int count, Image *pictures) {
    Error error;
    const Session *session = footage->session;
    assert_succeeds(scene_add_tyre_effects(test_arena(), studio.scene, sim_ground(session->sim),
                                           session->entrants, &error),
                    &error);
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
    RendererDesc renderer = {.quality = QUALITY_MEDIUM,
                             .antialias = ANTIALIAS_TAA,
                             .shadows = true,
                             .ssao = true,
                             .foliage = true,
                             .bloom = true,
                             .auto_exposure = true,
                             .wheel_blur = true,
                             .particles = true};
    const Footage *footage = record_launch();
    Studio studio = studio_open(&(StudioDesc){.renderer = renderer});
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_every_effect_on_each_view_matches_its_camera_alone),
    };
    return cmocka_run_group_tests(tests, studio_group_setup, studio_group_teardown);
}
