/* bench.c: `roost bench`, the time that frames of a running race take to draw. */

#include "app/command.h"
#include "app/display.h"
#include "app/frame_times.h"
#include "app/more_lamps.h"
#include "app/report.h"
#include "app/skip.h"
#include "core/clock.h"

#include <sys/resource.h>

#define TICKS_A_FRAME 2 /* 1/60 s */
#define MS_PER_S 1000
#define KIB_PER_MIB 1024.0
#define BYTES_PER_MIB (1024.0 * 1024.0)

static const Field OPTIONS[] = {
    OPTION("frames", frames, FIELD_INT, "60", 1, 1e6, "how many to draw, 1/60 s apart"),
    OPTION("at", at_s, FIELD_FLOAT, "5", -COUNTDOWN_S, 1e5, "seconds after the green light"),
    OPTION("lamps-times", lamps_times, FIELD_INT, "1", 1, 100,
           "multiplies the track's lamps, spreading the copies round the lap"),
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write the figures to this JSON file"),
};

typedef struct {
    double first_frame_s;
    double *frames_ms;
    double *passes_ms[RENDER_MOST_PASSES]; /* each has a time for every frame */
    int count;
    RenderStats stats; /* of the last frame */
} Timings;

static void draw_and_wait(Display *display, const Run *run) {
    display_draw(display, run->session, run->options->size);
    renderer_wait(display->renderer);
}

/* The first frame, in which a driver may still be compiling, counts as part of starting up. */
static Timings measure(Run *run, Display *display, double began_s) {
    const Options *options = run->options;
    Timings timings = {.count = options->frames};
    timings.frames_ms = ARENA_ARRAY(&run->arena, double, timings.count);
    for (int pass = 0; pass < RENDER_MOST_PASSES; pass++) {
        timings.passes_ms[pass] = ARENA_ARRAY(&run->arena, double, timings.count);
    }
    renderer_rehearse(display->renderer);
    draw_and_wait(display, run);
    timings.first_frame_s = clock_wall_s() - began_s;
    skip_to(display->view, run, options->at_s);

    for (int frame = 0; frame < timings.count; frame++) {
        double frame_began_s = clock_wall_s();
        for (int tick = 0; tick < TICKS_A_FRAME; tick++) {
            run_ticks(run, 1, NULL, NULL);
            race_view_react(display->view, &run->current, &run->session->events);
        }
        race_view_update(display->view, &run->current, TICKS_A_FRAME * TICK_S);
        draw_and_wait(display, run);
        timings.frames_ms[frame] = (clock_wall_s() - frame_began_s) * MS_PER_S;

        timings.stats = renderer_stats(display->renderer);
        for (int pass = 0; pass < timings.stats.pass_count; pass++) {
            timings.passes_ms[pass][frame] = timings.stats.passes[pass].gpu_ms;
        }
    }
    return timings;
}

static double peak_rss_mib(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / KIB_PER_MIB;
}

static cJSON *report_of_timings(const Timings *timings) {
    const RenderStats *stats = &timings->stats;
    Spike spike = frame_times_worst_spike(timings->frames_ms, timings->count);
    double median_ms = frame_times_percentile_ms(timings->frames_ms, timings->count, 50);
    double p99_ms = frame_times_percentile_ms(timings->frames_ms, timings->count, 99);
    printf("%s\nframe: median %.2f ms, 99th percentile %.2f ms; %d draw calls, %d triangles\n",
           stats->gl_renderer, median_ms, p99_ms, stats->draw_calls, stats->triangles);
    printf("worst spike: frame %d took %.2f times the median of its neighbours\n", spike.frame + 1,
           spike.ratio);

    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "renderer", stats->gl_renderer);
    cJSON *frame = cJSON_AddObjectToObject(report, "frame_ms");
    cJSON_AddItemToObject(frame, "median", report_number(median_ms));
    cJSON_AddItemToObject(frame, "p99", report_number(p99_ms));
    cJSON_AddItemToObject(frame, "worst_spike", report_number(spike.ratio));
    cJSON_AddNumberToObject(frame, "worst_spike_frame", spike.frame + 1);
    cJSON *passes = cJSON_AddObjectToObject(report, "passes_ms");
    for (int pass = 0; pass < stats->pass_count; pass++) {
        double pass_ms = frame_times_percentile_ms(timings->passes_ms[pass], timings->count, 50);
        cJSON_AddItemToObject(passes, stats->passes[pass].name, report_number(pass_ms));
        printf("  %-12s%8.2f ms\n", stats->passes[pass].name, pass_ms);
    }
    cJSON_AddNumberToObject(report, "draw_calls", stats->draw_calls);
    cJSON_AddNumberToObject(report, "triangles", stats->triangles);
    cJSON_AddNumberToObject(report, "lights", stats->lights);
    cJSON_AddItemToObject(report, "texture_mib",
                          report_number((double)stats->texture_bytes / BYTES_PER_MIB));
    cJSON_AddItemToObject(report, "first_frame_seconds", report_number(timings->first_frame_s));
    cJSON_AddItemToObject(report, "peak_rss_mib", report_number(peak_rss_mib()));
    return report;
}

static Status bench(const Options *options, const Settings *settings, Error *error) {
    double began_s = clock_wall_s();
    Run run;
    Display display = {0};
    bool done = run_open(&run, options, settings, error) &&
                more_lamps_add(&run.arena, &run.content->track, options->lamps_times, error) &&
                display_open(&display, &run, error);
    if (done) {
        Timings timings = measure(&run, &display, began_s);
        done = report_save(report_of_timings(&timings), options->report, error);
    }
    display_close(&display);
    return status_of(run_close(&run, done, error));
}

const Subcommand BENCH_COMMAND = {
    .name = "bench",
    .summary = "Time the drawing of a running race; needs no display",
    .syntax = {.own = FIELD_TABLE(OPTIONS), .groups = OPTIONS_OF_A_RACE},
    .run = bench,
};
