#include "app/display.h"

#include "core/clock.h"
#include "core/heap.h"
#include "session/intents.h"

#include <string.h>

static RaceViewDesc view_desc_of(const Display *display, const Session *session, float time_h,
                                 CameraKind camera) {
    RaceViewDesc desc = {
        .meeting = session_meeting(session),
        .renderer = display->renderer,
        .audio = display->desk.audio,
        .daytime = session->desc.content->track.daytime,
        .camera = camera,
    };
    desc.daytime.time_h = time_h;
    return desc;
}

static bool show(Display *display, const Session *session, float time_h, CameraKind camera,
                 Error *error) {
    RaceViewDesc desc = view_desc_of(display, session, time_h, camera);
    display->view = race_view_create(&display->view_arena, &desc, error);
    heap_trim();
    return display->view != NULL;
}

bool display_show_run(Display *display, const Run *run, Error *error) {
    float time_h = race_plan_time_h(&run->plan, &run->content->track);
    if (!show(display, run->session, time_h, run->options->camera, error)) {
        return false;
    }
    race_view_update(display->view, &run->current, 0);
    return true;
}

bool display_show_venue(Display *display, const Venue *venue, Error *error) {
    return show(display, venue->session, venue->playback.replay->info.time_h, CAMERA_CHASE, error);
}

void display_clear(Display *display) {
    if (display->view) {
        race_view_destroy(display->view);
        display->view = NULL;
    }
    arena_free(&display->view_arena);
    arena_free(&display->sound_arena);
}

static RendererDesc renderer_desc_of(const Options *options, const Settings *settings) {
    return (RendererDesc){
        .gl_loader = window_gl_function,
        .quality = settings->render.quality,
        .antialias = settings->render.aa,
        .channel = options->channel,
        .shadows = settings->render.shadows,
        .ssao = settings->render.ssao,
        .foliage = settings->render.foliage,
        .bloom = settings->render.bloom,
        .auto_exposure = settings->render.auto_exposure,
        .wheel_blur = settings->render.wheel_blur,
        .particles = settings->render.particles,
        .lamps = settings->render.lamps,
        .lamp_shadows = settings->render.lamp_shadows,
        .beams = settings->render.beams,
        .ssr = settings->render.ssr,
        .motion_blur = settings->render.motion_blur,
        .dof = settings->render.dof,
        .scale = settings->render.scale,
        .anisotropy = settings->render.anisotropy,
    };
}

bool display_configure(Display *display, const Options *options, const Settings *settings,
                       Error *error) {
    RendererDesc renderer = renderer_desc_of(options, settings);
    if (!renderer_configure(display->renderer, &renderer, error)) {
        return false;
    }
    display->drawing = renderer;
    return true;
}

bool display_open_empty(Display *display, const Options *options, const Settings *settings,
                        bool hidden, Error *error) {
    WindowDesc window = {
        .size = options->size,
        .title = "Roost",
        .fullscreen = settings->display.fullscreen && !hidden,
        .vsync = settings->display.vsync,
        .hidden = hidden,
    };
    RendererDesc renderer = renderer_desc_of(options, settings);
    *display =
        (Display){.drawing = renderer, .monitor.shows_performance = settings->ui.performance};
    display->window = window_open(&display->arena, &window, error);
    display->renderer = display->window ? renderer_create(&display->arena, &renderer, error) : NULL;
    return display->renderer && canvas_create(&display->arena, &display->canvas, error);
}

bool display_open(Display *display, const Run *run, Error *error) {
    return display_open_empty(display, run->options, run->session->desc.settings, true, error) &&
           display_show_run(display, run, error);
}

void display_close(Display *display) {
    speakers_close(&display->speakers);
    display_clear(display);
    sound_desk_close(&display->desk);
    if (display->canvas) {
        canvas_destroy(display->canvas);
    }
    if (display->renderer) {
        renderer_destroy(display->renderer);
    }
    if (display->window) {
        window_close(display->window);
    }
    arena_free(&display->arena);
}

bool display_restart(Display *display, Run *run, int players, Error *error) {
    Camera cameras[MAX_PLAYERS];
    LineGuideMode line_modes[MAX_PLAYERS];
    int camera_count = display->view->audience.count;
    memcpy(cameras, display->view->audience.cameras, sizeof cameras);
    memcpy(line_modes, display->view->line_modes, sizeof line_modes);

    display_clear(display);
    if (!run_restart(run, players, error) || !display_show_run(display, run, error)) {
        return false;
    }
    for (int i = 0; i < camera_count; i++) {
        display->view->audience.cameras[i].kind = cameras[i].kind;
        display->view->line_modes[i] = line_modes[i];
    }
    return true;
}

bool display_replace(Display *display, const Run *run, const Session *session, Error *error) {
    float time_h = race_plan_time_h(&run->plan, &session->desc.content->track);
    RaceViewDesc desc = view_desc_of(display, session, time_h, run->options->camera);
    desc.audio = NULL; /* the mixer has too few voices for two races */
    Arena arena = {0};
    RaceView *view = race_view_create(&arena, &desc, error);
    if (!view) {
        arena_free(&arena);
        return false;
    }
    const RaceView *old = display->view;
    memcpy(view->audience.cameras, old->audience.cameras, sizeof view->audience.cameras);
    memcpy(view->line_modes, old->line_modes, sizeof view->line_modes);
    timing_copy(view->hud.timing, old->hud.timing, desc.meeting.car_count);
    display_clear(display);
    display->view_arena = arena;
    display->view = view;
    return true;
}

void display_renew_sound(Display *display) {
    Audience *audience = &display->view->audience;
    audience_destroy(audience);
    arena_free(&display->sound_arena);
    audience->sound = audience_create(&display->sound_arena, &audience->meeting,
                                      display->desk.audio, audience->cameras[0].kind)
                          .sound;
}

void display_begin(Display *display, PixelSize size) {
    display->size = size;
    monitor_time_frame(&display->monitor, display->renderer, clock_wall_s());
    renderer_begin(display->renderer, size);
    canvas_begin(display->canvas);
}

void display_end(Display *display) {
    monitor_draw(&display->monitor, display->canvas, display->size);
    DrawList overlay = canvas_list(display->canvas);
    renderer_draw_overlay(display->renderer, &overlay);
    renderer_end(display->renderer);
}

void display_present(Display *display) {
    renderer_present(display->renderer);
    window_swap(display->window);
    monitor_watch_shaders(&display->monitor, clock_wall_s());
}

int display_settling_frames(const Display *display, const Options *options) {
    if (options->channel == CHANNEL_VELOCITY) {
        return 1; /* it is the change from one frame to the next */
    }
    int averaged = renderer_averages_frames(&display->drawing) ? options->settle : 0;
    return int_max(averaged, renderer_blurs_motion(&display->drawing) ? 1 : 0);
}

bool display_save(Display *display, const char *path, Error *error) {
    Arena scratch = {0};
    Image picture = renderer_read(display->renderer, &scratch);
    bool saved = image_save_png(&picture, path, error);
    arena_free(&scratch);
    return saved;
}

void display_draw(Display *display, const Session *session, PixelSize size) {
    if (display->view->show_intents) {
        intents_describe(session, false, display->view->intents);
    }
    display_begin(display, size);
    race_view_draw(display->view, size);
    race_view_draw_hud(display->view, display->canvas, size);
    display_end(display);
}
