#include "render/pass_timer.h"

#include "render/fences.h"

#include <assert.h>
#include <string.h>

#define NS_PER_MS 1e6

void pass_timer_create(PassTimer *timer, const Gpu *gpu) {
    /* A software renderer draws all that shares a target tile by tile, which would mix passes. */
    timer->flushes = gpu->software;
    for (int frame = 0; frame < TIMER_FRAMES; frame++) {
        glCreateQueries(GL_TIMESTAMP, TIMER_MOST_MARKS, timer->frames[frame].queries);
    }
}

void pass_timer_destroy(PassTimer *timer) {
    for (int frame = 0; frame < TIMER_FRAMES; frame++) {
        glDeleteQueries(TIMER_MOST_MARKS, timer->frames[frame].queries);
    }
}

static void add_mark(PassTimer *timer, int pass) {
    TimedFrame *frame = &timer->frames[timer->newest];
    if (frame->count < TIMER_MOST_MARKS) {
        glQueryCounter(frame->queries[frame->count], GL_TIMESTAMP);
        frame->passes[frame->count++] = pass;
    }
    if (timer->flushes) {
        fences_end_run();
    }
}

void pass_timer_begin_frame(PassTimer *timer) {
    pass_timer_collect(timer);
    timer->newest = (timer->newest + 1) % TIMER_FRAMES;
    timer->frames[timer->newest].count = 0;
    timer->open = true;
    add_mark(timer, 0);
}

void pass_timer_mark(PassTimer *timer, const char *pass) {
    int index = 0;
    while (index < timer->pass_count && strcmp(timer->pass_names[index], pass) != 0) {
        index++;
    }
    if (index == timer->pass_count) {
        assert(index < RENDER_MOST_PASSES);
        timer->pass_names[timer->pass_count++] = pass;
    }
    add_mark(timer, index);
}

void pass_timer_end_frame(PassTimer *timer) {
    timer->open = false;
}

static bool is_finished(const TimedFrame *frame) {
    GLint available = GL_FALSE;
    if (frame->count > 0) {
        glGetQueryObjectiv(frame->queries[frame->count - 1], GL_QUERY_RESULT_AVAILABLE, &available);
    }
    return available;
}

static void read_frame(TimedFrame *frame, double pass_ms[RENDER_MOST_PASSES]) {
    memset(pass_ms, 0, RENDER_MOST_PASSES * sizeof *pass_ms);
    GLuint64 last_ns = 0;
    for (int i = 0; i < frame->count; i++) {
        GLuint64 now_ns;
        glGetQueryObjectui64v(frame->queries[i], GL_QUERY_RESULT, &now_ns);
        if (now_ns > last_ns) {
            pass_ms[frame->passes[i]] += last_ns ? (double)(now_ns - last_ns) / NS_PER_MS : 0;
            last_ns = now_ns;
        }
    }
    frame->count = 0;
}

void pass_timer_collect(PassTimer *timer) {
    int closed_frames = timer->open ? TIMER_FRAMES - 1 : TIMER_FRAMES;
    for (int i = 1; i <= closed_frames; i++) {
        TimedFrame *frame = &timer->frames[(timer->newest + i) % TIMER_FRAMES];
        if (is_finished(frame)) {
            read_frame(frame, timer->pass_ms);
        }
    }
}
