#include "core/jobs.h"

#include "core/maths.h"
#include "core/problems.h"
#include "core/watch.h"

#include <SDL_cpuinfo.h>
#include <SDL_thread.h>
#include <SDL_timer.h>

#include <stdatomic.h>

/* Each may hold a decoded image, so more would cost more memory than they save time. */
#define MOST_WORKERS 8

#define WAITING_NAP_MS 4

static _Thread_local struct {
    void (*call)(void *context);
    void *context;
} while_waiting;

typedef struct {
    Jobs *jobs;
    SDL_Thread *thread;
    int failed_item; /* or the count */
    Error error;
} Worker;

struct Jobs {
    JobWork work;
    void *context;
    Watch *watch; /* these two are the starting thread's */
    Problems *problems;
    int count;
    atomic_int next;
    atomic_int done;
    atomic_int failed_item; /* any one, or the count */
    Worker workers[MOST_WORKERS];
    int worker_count;
};

static int run_worker(void *data) {
    Worker *worker = data;
    Jobs *jobs = worker->jobs;
    watch_record(jobs->watch);
    problems_gather(jobs->problems);
    for (int item = jobs->next++; item < jobs->count; item = jobs->next++) {
        bool wanted = item < jobs->failed_item && item < worker->failed_item;
        if (wanted && !jobs->work(jobs->context, item, &worker->error)) {
            worker->failed_item = item;
            jobs->failed_item = item;
        }
        jobs->done++;
    }
    return 0;
}

Jobs *jobs_start(Arena *arena, int count, JobWork work, void *context) {
    Jobs *jobs = ARENA_NEW(arena, Jobs);
    *jobs = (Jobs){.work = work,
                   .context = context,
                   .watch = watch_recording(),
                   .problems = problems_gathering(),
                   .count = count,
                   .failed_item = count,
                   .worker_count = int_min(count, int_clamp(SDL_GetCPUCount(), 1, MOST_WORKERS))};
    for (int i = 0; i < jobs->worker_count; i++) {
        Worker *worker = &jobs->workers[i];
        *worker = (Worker){.jobs = jobs, .failed_item = count};
        worker->thread = SDL_CreateThread(run_worker, "worker", worker);
        if (!worker->thread) {
            run_worker(worker);
        }
    }
    return jobs;
}

int jobs_done_count(const Jobs *jobs) {
    return jobs->done;
}

void jobs_while_waiting(void (*waiting)(void *context), void *context) {
    while_waiting.call = waiting;
    while_waiting.context = context;
}

bool jobs_finish(Jobs *jobs, Error *error) {
    while (while_waiting.call && jobs->done < jobs->count) {
        while_waiting.call(while_waiting.context);
        SDL_Delay(WAITING_NAP_MS);
    }
    int first_failed = jobs->count;
    for (int i = 0; i < jobs->worker_count; i++) {
        Worker *worker = &jobs->workers[i];
        SDL_WaitThread(worker->thread, NULL);
        if (worker->failed_item < first_failed) {
            first_failed = worker->failed_item;
            *error = worker->error;
        }
    }
    return first_failed == jobs->count;
}
