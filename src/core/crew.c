#include "core/crew.h"

#include "core/maths.h"

#include <SDL_cpuinfo.h>
#include <SDL_mutex.h>
#include <SDL_thread.h>

/* A burst is too short for more to repay their waking. */
#define MOST_THREADS 3

struct Crew {
    SDL_Thread *threads[MOST_THREADS];
    SDL_cond *work_waits;
    SDL_cond *work_is_done;

    SDL_mutex *lock; /* of all that follows */
    CrewWork work;
    void *context;
    int count;
    int begun;
    int done;
    bool dismissed;
};

/* The lock is held before and after. */
static void take_items(Crew *crew) {
    while (crew->begun < crew->count) {
        int item = crew->begun++;
        SDL_UnlockMutex(crew->lock);
        crew->work(crew->context, item);
        SDL_LockMutex(crew->lock);
        if (++crew->done == crew->count) {
            SDL_CondSignal(crew->work_is_done);
        }
    }
}

static int serve(void *data) {
    Crew *crew = data;
    SDL_LockMutex(crew->lock);
    for (take_items(crew); !crew->dismissed; take_items(crew)) {
        SDL_CondWait(crew->work_waits, crew->lock);
    }
    SDL_UnlockMutex(crew->lock);
    return 0;
}

/* A thread that cannot be made only leaves more to the others. */
Crew *crew_create(Arena *arena) {
    Crew *crew = ARENA_NEW(arena, Crew);
    crew->lock = SDL_CreateMutex();
    crew->work_waits = SDL_CreateCond();
    crew->work_is_done = SDL_CreateCond();
    bool can_wait = crew->lock && crew->work_waits && crew->work_is_done;
    for (int i = 0; can_wait && i < int_min(SDL_GetCPUCount() - 1, MOST_THREADS); i++) {
        crew->threads[i] = SDL_CreateThread(serve, "crew", crew);
    }
    return crew;
}

void crew_destroy(Crew *crew) {
    SDL_LockMutex(crew->lock);
    crew->dismissed = true;
    SDL_CondBroadcast(crew->work_waits);
    SDL_UnlockMutex(crew->lock);
    for (int i = 0; i < MOST_THREADS; i++) {
        SDL_WaitThread(crew->threads[i], NULL);
    }
    SDL_DestroyCond(crew->work_is_done);
    SDL_DestroyCond(crew->work_waits);
    SDL_DestroyMutex(crew->lock);
}

void crew_run(Crew *crew, int count, CrewWork work, void *context) {
    SDL_LockMutex(crew->lock);
    crew->work = work;
    crew->context = context;
    crew->count = count;
    crew->begun = 0;
    crew->done = 0;
    SDL_CondBroadcast(crew->work_waits);
    take_items(crew);
    while (crew->done < count) {
        SDL_CondWait(crew->work_is_done, crew->lock);
    }
    SDL_UnlockMutex(crew->lock);
}
