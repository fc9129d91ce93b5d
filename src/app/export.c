#include "app/export.h"

#include "app/report.h"
#include "app/theatre.h"
#include "app/video.h"
#include "core/clock.h"

#define PROGRESS_EVERY_S 10.0

bool export_transport(const Options *options, const Replay *replay, Transport *out, Error *error) {
    *out = transport_of(replay);
    if (options->followed > replay->info.car_count) {
        return fail(error, "--follow is %d, but this race has %d cars", options->followed,
                    replay->info.car_count);
    }
    if (options->from_s > lesser(replay_end_s(replay), options->seconds)) {
        return fail(error, "--from is %g, which is after the end, at %g s", options->from_s,
                    lesser(replay_end_s(replay), options->seconds));
    }
    out->at_s = fmax(out->at_s, options->from_s);
    out->speed = options->speed;
    out->car = options->followed + DIRECTED;
    out->camera = options->replay_camera + DIRECTED;
    return true;
}

typedef struct {
    const Options *options;
    Display display;
    Projector projector;
    Transport transport;
    Video video;
    int64_t sound_frames; /* that have been written */
} Export;

static void draw(Export *export) {
    display_begin(&export->display, export->options->size);
    theatre_draw_replay(&export->projector, export->display.canvas, export->options->size);
    display_end(&export->display);
}

/* Comes up to the start through the frames that the picture needs before it. */
static void settle(Export *export) {
    Transport *transport = &export->transport;
    int frames = display_settling_frames(&export->display, export->options);
    double start_s = transport->at_s;
    transport->at_s -= (double)frames * HIDDEN_FRAME_S * transport->speed;
    projector_run(&export->projector, transport, 0);
    for (int left = frames; left > 0; left--) {
        draw(export);
        projector_run(&export->projector, transport,
                      (start_s - transport->at_s) / left / transport->speed);
    }
}

/* In steps of a tick or less, so that a sound starts when it should. */
static void play_frame(Export *export, int frame) {
    const Settings *settings = export->display.view->meeting.settings;
    int rate = export->options->frames_per_s;
    int steps = (TICKS_PER_SECOND + rate - 1) / rate;
    for (int step = 1; step <= steps; step++) {
        projector_run(&export->projector, &export->transport, 1.0 / rate / steps);
        sound_desk_update(&export->display.desk, settings, MUSIC_RACE,
                          lesser(export->transport.speed, 1));

        int64_t due = ((int64_t)frame * steps + step) * AUDIO_RATE_HZ / ((int64_t)rate * steps);
        int count = (int)(due - export->sound_frames);
        float stereo[(AUDIO_RATE_HZ / TICKS_PER_SECOND + 1) * AUDIO_CHANNELS];
        audio_render(export->display.desk.audio, stereo, count);
        wav_write(&export->video.sound, stereo, count);
        export->sound_frames = due;
    }
}

static void film(Export *export) {
    const Options *options = export->options;
    float end_s = lesser(replay_end_s(export->projector.playback->replay), options->seconds);
    double length_s = (end_s - export->transport.at_s) / export->transport.speed;
    int frames = int_max((int)lround(length_s * options->frames_per_s), 1);
    double told_s = clock_wall_s();
    bool fed = true;
    for (int frame = 0; fed && frame < frames; frame++) {
        Arena scratch = {0};
        draw(export);
        Image picture = renderer_read(export->display.renderer, &scratch);
        fed = video_add_picture(&export->video, &picture);
        arena_free(&scratch);
        play_frame(export, frame);
        if (clock_wall_s() > told_s + PROGRESS_EVERY_S) {
            told_s = clock_wall_s();
            printf("%d of %d frames\n", frame + 1, frames);
            fflush(stdout);
        }
    }
}

static bool open_view(Export *export, const Venue *venue, Error *error) {
    Display *display = &export->display;
    const Options *options = export->options;
    if (!display_open_empty(display, options, venue->session->desc.settings, true, error) ||
        (options->video &&
         !sound_desk_open(&display->arena, &venue->content->library, &display->desk, error)) ||
        !display_show_venue(display, venue, error)) {
        return false;
    }
    projector_open(&export->projector, display->view, &venue->playback);
    settle(export);
    return true;
}

static bool write_video(Export *export, const Venue *venue, Error *error) {
    const Options *options = export->options;
    if (!video_start(&export->video, options->video, options->size, options->frames_per_s, error)) {
        return false;
    }
    bool opened = open_view(export, venue, error);
    if (opened) {
        film(export);
    }
    return video_finish(&export->video, opened, error);
}

static bool write_picture(Export *export, const Venue *venue, Error *error) {
    if (!open_view(export, venue, error)) {
        return false;
    }
    draw(export);
    return display_save(&export->display, export->options->out, error);
}

bool export_pictures(const Venue *venue, const Options *options, Error *error) {
    Arena arena = {0};
    Export *export = ARENA_NEW(&arena, Export);
    export->options = options;
    bool done = export_transport(options, venue->playback.replay, &export->transport, error) &&
                (options->video ? write_video : write_picture)(export, venue, error);
    if (export->projector.view) {
        projector_close(&export->projector);
    }
    display_close(&export->display);
    arena_free(&arena);
    return done;
}

bool export_results(const Venue *venue, const Options *options, Error *error) {
    const Replay *replay = venue->playback.replay;
    float end_s = lesser(replay_end_s(replay), options->seconds);
    int end_tick = (int)lroundf(end_s * TICKS_PER_SECOND);
    RaceFrame frame;
    Tally tally = {venue->content->track_id, venue->session->entrants, &frame,
                   .state_hash = replay->info.state_hash};
    for (const ReplayEvent *at = replay->events; at < replay->events + replay->event_count; at++) {
        if (at->event.kind == EVENT_LAP || at->event.kind == EVENT_FINISHED) {
            playback_frame(&venue->playback, replay->info.first_tick + at->tick, &frame);
            const CarFrame *car = &frame.cars[at->event.car];
            tally.laps_s[at->event.car][int_max(car->laps_done - 1, 0)] = car->last_lap_s;
        }
    }
    playback_frame(&venue->playback, end_tick, &frame);
    report_print(&tally);
    return report_save(report_of_tally(&tally), options->report, error);
}
