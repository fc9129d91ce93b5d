/* problems.h: gathers all that a load finds wrong, for a report or for the screen.
 *
 * A loader fails at its first fault. While a forgiving list is gathering, it passes over those that
 * it can, so that `roost check` names them all:
 *
 *     if (!read_prop(item, error) && !problems_forgive(error)) { return false; } */
#pragma once

#include "core/arena.h"

/* One more then stands for all the rest. */
#define PROBLEMS_MOST 1000

typedef enum {
    PROBLEM_WARNING, /* the game does without something, and goes on */
    PROBLEM_FAULT,   /* the game would refuse it */
} ProblemKind;

typedef struct Problem {
    ProblemKind kind;
    const char *message;
    struct Problem *next;
} Problem;

/* Zeroed, it is ready. Read it once nothing is gathering into it, and then free its arena. */
typedef struct {
    bool forgiving;
    Arena arena;
    Problem *first; /* in the order that they came, and each message once */
} Problems;

/* From now on the warnings of this thread, and of the jobs that it starts, go to `problems` in
 * place of standard error. Null ends that. Gives the list that was gathering before. */
Problems *problems_gather(Problems *problems);
Problems *problems_gathering(void);

void problems_add(Problems *problems, ProblemKind kind, const char *message);

/* Whether the fault has been taken down, and the caller should go on without what had it. */
bool problems_forgive(const Error *error);
