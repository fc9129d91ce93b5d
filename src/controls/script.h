/* script.h: a car's controls over time, from a CSV file of time,steer,throttle,brake,handbrake. */
#pragma once

#include "core/arena.h"
#include "sim/input.h"

typedef struct {
    int tick; /* since the green light */
    CarInput input;
} ScriptRow;

typedef struct {
    ScriptRow *rows;
    int count;
} InputScript;

bool script_load(Arena *arena, const char *path, InputScript *out, Error *error);

/* Each row holds until the next. Before the first, nothing is touched. */
CarInput script_input(const InputScript *script, int tick);
