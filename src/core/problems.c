#include "core/problems.h"

#include <SDL_atomic.h>

#include <string.h>

static _Thread_local Problems *gathering;
static SDL_SpinLock lock;

Problems *problems_gather(Problems *problems) {
    Problems *before = gathering;
    gathering = problems;
    return before;
}

Problems *problems_gathering(void) {
    return gathering;
}

void problems_add(Problems *problems, ProblemKind kind, const char *message) {
    SDL_AtomicLock(&lock);
    Problem **link = &problems->first;
    while (*link && strcmp((*link)->message, message) != 0) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = ARENA_NEW(&problems->arena, Problem);
        (*link)->message = arena_printf(&problems->arena, "%s", message);
    }
    (*link)->kind = kind > (*link)->kind ? kind : (*link)->kind;
    SDL_AtomicUnlock(&lock);
}

bool problems_forgive(const Error *error) {
    if (!gathering || !gathering->forgiving) {
        return false;
    }
    problems_add(gathering, PROBLEM_FAULT, error->message);
    return true;
}
