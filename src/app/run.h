/* run.h: a race as the options ask for it, with its fixed-step clock and its output files. */
#pragma once

#include "app/audio_out.h"
#include "core/watch.h"
#include "session/online/joined_race.h"
#include "session/rewind.h"

/* Of a stall, no more than this counts. */
#define RUN_LONGEST_FRAME_S 0.25

/* What of a race's content can be read again without the rest. */
typedef enum {
    PART_CARS,
    PART_TRACK,
    PART_COUNT
} ContentPart;

typedef struct {
    Arena parts[PART_COUNT];
    Arena rest;
} ContentArenas;

typedef struct {
    const Options *options; /* for its script, its end and its outputs */
    RacePlan plan;
    Arena arena;                  /* what outlasts a restart */
    Arena race_arena;             /* what does not */
    ContentArenas content_arenas; /* these three, a reload may replace */
    Arena session_arena;
    Arena recording_arena;
    RaceContent *content;
    Watch *watches[PART_COUNT]; /* of the files that each was read from */
    InputScript script;
    Session *session;
    FILE *telemetry;
    AudioOut *audio_out;
    Recording *recording; /* these two may be null */
    Rewind *rewind;
    bool keeps_replays;
    JoinedRace *joined; /* online, once the client has entered it; the caller sets this */

    double owed_s;      /* real time that has not been simulated yet: less than a tick */
    RaceFrame previous; /* the last two ticks */
    RaceFrame current;
    double tick_cpu_s;

    void (*after_tick)(void *context); /* or null */
    void *context;
} Run;

/* Whether or not it succeeds, end with run_close. */
bool run_open_plan(Run *run, const RacePlan *plan, const Options *options, const Settings *settings,
                   Error *error);

/* The same, with the options' own plan. */
bool run_open(Run *run, const Options *options, const Settings *settings, Error *error);

/* From now on each race is kept among the user's replays, and one with one player can be rewound.
 * Call it before the first tick. */
void run_keep_past(Run *run);

/* Finishes the output files, and frees everything. Gives false if `so_far` is, or if that fails. */
bool run_close(Run *run, bool so_far, Error *error);

/* Back to the grid, in a new session. A new player takes the place of an AI driver. */
bool run_restart(Run *run, int players, Error *error);

/* The run's content with the `outdated` parts read from the files as they are now. Null on failure.
 * Any thread may call it. */
RaceContent *run_read_content(ContentArenas *arenas, const Run *run,
                              const bool outdated[PART_COUNT], Error *error);
void content_arenas_free(ContentArenas *arenas);

/* Goes on with that content and a session_succeed of it, and empties their arenas into its own.
 * Nothing earlier can be rewound to, and if the track is another the recording begins again. */
void run_take_over(Run *run, RaceContent *content, ContentArenas *arenas, Session *session,
                   Arena *session_arena);

/* Goes on with the cars of a race_content_retuned. */
void run_retune(Run *run, const RaceContent *retuned);

/* Runs ticks until `stop` says so. `devices` is as session_tick takes it. */
typedef bool RunStop(const Run *run);
void run_ticks(Run *run, int most_ticks, const DeviceInput *devices, RunStop *stop);

/* Runs the whole ticks that `elapsed_s` of real time owes. After a stall it drops time rather than
 * fall further behind. Gives the time that was kept. */
float run_advance(Run *run, double elapsed_s, const DeviceInput *devices);

/* Online, in place of that: runs the ticks that keep it in step with the server, and gives the time
 * by which the race has moved on. */
float run_follow(Run *run, const DeviceInput *devices);

/* Goes back by up to `by_s`, and gives the race as it should be drawn. It must have a `rewind`. */
void run_rewind(Run *run, float by_s, RaceFrame *out);

/* The race as it should be drawn now: between the last two ticks. */
void run_frame(const Run *run, RaceFrame *out);

/* Whether --seconds has been reached. */
bool run_out_of_time(const Run *run);
