#include "core/problems.h"

#include "core/utf8.h"

#include <SDL_atomic.h>

#include <string.h>

#define TOO_MANY "There are more problems than these; mend some, and look again"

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
    Error plain;
    utf8_copy_plain(plain.message, sizeof plain.message, message);
    message = plain.message;

    SDL_AtomicLock(&lock);
    Problem **link = &problems->first;
    int count = 0;
    while (*link && count < PROBLEMS_MOST && strcmp((*link)->message, message) != 0) {
        link = &(*link)->next;
        count++;
    }
    if (!*link) {
        *link = ARENA_NEW(&problems->arena, Problem);
        (*link)->message =
            arena_printf(&problems->arena, "%s", count < PROBLEMS_MOST ? message : TOO_MANY);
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
