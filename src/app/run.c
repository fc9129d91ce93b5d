#include "app/run.h"

#include "app/replay_files.h"
#include "app/telemetry.h"
#include "core/clock.h"
#include "core/file.h"
#include "core/jobs.h"

#include <string.h>

#define MOST_RECORDED_CAR_S (8 * 3600.0f)
#define MOST_FILLED_TICKS (30 * TICKS_PER_SECOND)
#define EXACT_TICK_S (1.0 / TICKS_PER_SECOND)

static bool end_race(Run *run, Error *error) {
    bool written = !run->telemetry || file_finish(run->telemetry, run->options->telemetry, error);
    written &= !run->audio_out || audio_out_close(run->audio_out, error);
    written &= replay_files_write(run, error);
    if (run->session) {
        session_destroy(run->session);
    }
    arena_free(&run->race_arena);
    arena_free(&run->session_arena);
    arena_free(&run->recording_arena);
    run->telemetry = NULL;
    run->audio_out = NULL;
    run->recording = NULL;
    run->rewind = NULL;
    run->session = NULL;
    return written;
}

static void write_telemetry(Run *run) {
    if (run->telemetry && run->session->sim->state.tick >= 0) {
        telemetry_write_row(run->telemetry, &run->current, &run->content->surfaces);
    }
}

static void begin_recording(Run *run) {
    if (!run->recording && (run->keeps_replays || run->options->record)) {
        float length_s = MOST_RECORDED_CAR_S / (float)run->current.car_count;
        run->recording = recording_create(&run->recording_arena, &run->current, length_s);
    }
    if (run->keeps_replays && run->session->desc.players == 1 && !run->session->desc.unofficial) {
        run->rewind = rewind_create(&run->session_arena, run->session, run->recording);
    }
}

void run_keep_past(Run *run) {
    run->keeps_replays = true;
    begin_recording(run);
}

static void describe_afresh(Run *run) {
    sim_describe(run->session->sim, &run->current);
    run->previous = run->current;
}

static bool begin_race(Run *run, const SessionDesc *desc, Error *error) {
    run->session = session_create(&run->session_arena, desc);
    run->owed_s = 0;
    run->tick_cpu_s = 0;
    describe_afresh(run);
    begin_recording(run);

    if (run->options->telemetry) {
        run->telemetry = file_create(run->options->telemetry, error);
        if (!run->telemetry) {
            return false;
        }
        telemetry_write_header(run->telemetry);
        write_telemetry(run);
    }
    if (run->options->audio_out) {
        run->audio_out = audio_out_open(&run->race_arena, run->session, run->options, error);
        return run->audio_out != NULL;
    }
    return true;
}

typedef struct {
    ContentArenas *arenas;
    const Run *run;
    const bool *outdated;
    RaceContentDesc desc;
    RaceContent *content;
} Reading;

/* The parts are read side by side, each into its own arena and its own fields. */
static bool read_part(void *context, int part, Error *error) {
    static bool (*const READERS[PART_COUNT])(Arena *, const RaceContentDesc *, RaceContent *,
                                             Error *) = {
        [PART_CARS] = race_content_read_cars, [PART_TRACK] = race_content_read_track};
    Reading *reading = context;
    Watch *outer = watch_record(reading->run->watches[part]);
    bool read = !reading->outdated[part] || READERS[part](&reading->arenas->parts[part],
                                                          &reading->desc, reading->content, error);
    watch_record(outer);
    return read;
}

RaceContent *run_read_content(ContentArenas *arenas, const Run *run,
                              const bool outdated[PART_COUNT], Error *error) {
    RaceContent *content = run->content ? arena_copy(&arenas->rest, run->content, sizeof *content)
                                        : ARENA_NEW(&arenas->rest, RaceContent);
    Reading reading = {arenas, run, outdated,
                       race_plan_content(&run->plan, (Library){run->options->assets}), content};
    bool read = jobs_finish(jobs_start(&arenas->rest, PART_COUNT, read_part, &reading), error) &&
                race_content_bake(&arenas->rest, content, error);
    return read ? content : NULL;
}

void content_arenas_free(ContentArenas *arenas) {
    for (int part = 0; part < PART_COUNT; part++) {
        arena_free(&arenas->parts[part]);
    }
    arena_free(&arenas->rest);
}

bool run_open_plan(Run *run, const RacePlan *plan, const Options *options, const Settings *settings,
                   Error *error) {
    *run = (Run){.options = options, .plan = *plan, .watches = {watch_create(), watch_create()}};
    if (options->inputs && !script_load(&run->arena, options->inputs, &run->script, error)) {
        return false;
    }
    run->content = run_read_content(&run->content_arenas, run, (bool[]){true, true}, error);
    SessionDesc session = session_desc_of(plan, run->content, settings);
    session.script = options->inputs ? &run->script : NULL;
    session.autopilot = options->autopilot;
    return run->content && begin_race(run, &session, error);
}

bool run_open(Run *run, const Options *options, const Settings *settings, Error *error) {
    RacePlan plan = options_plan(options, settings);
    return run_open_plan(run, &plan, options, settings, error);
}

bool run_close(Run *run, bool so_far, Error *error) {
    Error later_error;
    bool closed = end_race(run, so_far ? error : &later_error);
    content_arenas_free(&run->content_arenas);
    for (int part = 0; part < PART_COUNT; part++) {
        watch_destroy(run->watches[part]);
        run->watches[part] = NULL;
    }
    arena_free(&run->arena);
    return so_far && closed;
}

bool run_restart(Run *run, int players, Error *error) {
    SessionDesc desc = run->session->desc;
    desc.ai = int_max(desc.players + desc.ai - players, 0);
    desc.players = players;
    return end_race(run, error) && begin_race(run, &desc, error);
}

/* An empty one is of a part that was not read again, and replaces nothing. */
static void move_arena(Arena *to, Arena *from) {
    if (from->newest) {
        arena_free(to);
        *to = *from;
        *from = (Arena){0};
    }
}

void run_take_over(Run *run, RaceContent *content, ContentArenas *arenas, Session *session,
                   Arena *session_arena) {
    if (content->track_hash != run->content->track_hash ||
        session->sim->loose.count != run->session->sim->loose.count) {
        arena_free(&run->recording_arena);
        run->recording = NULL;
    }
    if (run->audio_out) {
        audio_out_follow(run->audio_out, session);
    }
    session_destroy(run->session);
    move_arena(&run->session_arena, session_arena);
    move_arena(&run->content_arenas.rest, &arenas->rest);
    for (int part = 0; part < PART_COUNT; part++) {
        move_arena(&run->content_arenas.parts[part], &arenas->parts[part]);
    }
    run->content = content;
    run->session = session;
    describe_afresh(run);
    begin_recording(run);
}

void run_retune(Run *run, const RaceContent *retuned) {
    race_content_retune(run->content, retuned);
    session_retune(run->session);
    if (run->rewind) {
        rewind_forget(run->rewind);
    }
}

/* Most of a frame is room for cars and props that a race does not have. */
static void copy_frame(const RaceFrame *from, RaceFrame *to) {
    memcpy(to, from, offsetof(RaceFrame, cars) + (size_t)from->car_count * sizeof *from->cars);
    to->prop_count = from->prop_count;
    memcpy(to->props, from->props, (size_t)from->prop_count * sizeof *from->props);
}

static void tick(Run *run, const DeviceInput *devices) {
    copy_frame(&run->current, &run->previous);
    if (run->joined) {
        prediction_tick(run->joined->prediction, devices);
        prediction_describe(run->joined->prediction, &run->current);
    } else {
        session_tick(run->session, devices);
        sim_describe(run->session->sim, &run->current);
    }
}

void run_ticks(Run *run, int most_ticks, const DeviceInput *devices, RunStop *stop) {
    double began_s = clock_cpu_s();
    for (int i = 0; i < most_ticks && !(stop && stop(run)); i++) {
        tick(run, devices);
        write_telemetry(run);
        if (run->recording) {
            recording_add(run->recording, &run->current, &run->session->events);
        }
        if (run->rewind) {
            rewind_keep(run->rewind);
        }
        if (run->audio_out) {
            audio_out_tick(run->audio_out, &run->current);
        }
        if (run->after_tick) {
            run->after_tick(run->context);
        }
    }
    run->tick_cpu_s += clock_cpu_s() - began_s;

    /* So that another program can follow it as it grows. */
    if (run->telemetry) {
        fflush(run->telemetry);
    }
}

bool run_out_of_time(const Run *run) {
    return (float)run->session->sim->state.tick >= roundf(run->options->seconds * TICKS_PER_SECOND);
}

float run_advance(Run *run, double elapsed_s, const DeviceInput *devices) {
    double kept_s = fmin(elapsed_s, RUN_LONGEST_FRAME_S);
    run->owed_s += kept_s;
    int ticks = (int)(run->owed_s / EXACT_TICK_S);
    run->owed_s -= ticks * EXACT_TICK_S;
    run_ticks(run, ticks, devices, run_out_of_time);
    return (float)kept_s;
}

/* A recording has a frame for every tick. It starts where the client first caught up, and again
 * after a long gap. */
static void take_up_leap(Run *run, int shown_tick) {
    describe_afresh(run);
    if (run->joined->leaps == 1 || run->session->sim->state.tick - shown_tick > MOST_FILLED_TICKS) {
        arena_free(&run->recording_arena);
        run->recording = NULL;
        begin_recording(run);
        return;
    }
    for (int i = shown_tick; run->recording && i < run->session->sim->state.tick; i++) {
        recording_add(run->recording, &run->current, NULL);
    }
}

float run_follow(Run *run, const DeviceInput *devices) {
    int shown_tick = (int)lrint((double)run->current.time_s * TICKS_PER_SECOND);
    if (shown_tick != run->session->sim->state.tick) {
        take_up_leap(run, shown_tick);
    }
    double owed_before_s = run->owed_s;
    run->owed_s = joined_race_owed_s(run->joined);
    int ticks = (int)(run->owed_s / EXACT_TICK_S);
    double moved_s = fmax(run->owed_s - owed_before_s, 0);
    run->owed_s -= ticks * EXACT_TICK_S;
    run_ticks(run, ticks, devices, NULL);
    return (float)moved_s;
}

void run_rewind(Run *run, float by_s, RaceFrame *out) {
    rewind_by(run->rewind, by_s, out);
    describe_afresh(run);
    run->owed_s = 0;
}

void run_frame(const Run *run, RaceFrame *out) {
    frame_blend(&run->previous, &run->current, (float)(run->owed_s / EXACT_TICK_S), out);
}
